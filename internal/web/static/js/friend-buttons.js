// Brings to life the buttons that add and remove friends: those with a player's id in data-friend.

import { find, onAccountView } from "./dom.js";
import { friendIds, setFriend } from "./friends.js";
import { me } from "./identity.js";
import { sentence } from "./words.js";

const failure = find("#friend-error");
let refreshes = 0;

/** @param {HTMLElement} button @param {boolean} isFriend */
export function showFriendship(button, isFriend) {
  button.textContent = isFriend ? "Remove friend" : "Add friend";
  button.hidden = button.dataset.friend === me()?.id;
  button.onclick = async () => {
    failure.textContent = "";
    try {
      await setFriend(button.dataset.friend ?? "", !isFriend);
      showFriendship(button, !isFriend);
      dispatchEvent(new Event("friendchange"));
    } catch (error) {
      failure.textContent = sentence(error);
    }
  };
}

async function refresh() {
  const turn = ++refreshes;
  const ids = await friendIds().catch(() => /** @type {string[]} */ ([]));
  if (turn !== refreshes) return;
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-friend]"))) {
    showFriendship(button, ids.includes(button.dataset.friend ?? ""));
  }
}

addEventListener("friendchange", refresh);
onAccountView(refresh);
