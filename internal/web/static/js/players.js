// The page that finds players by name also lists the visitor's friends.

import { find, make, onAccountView, playerLink } from "./dom.js";
import { showFriendship } from "./friend-buttons.js";
import { friends } from "./friends.js";
import { isSignedIn } from "./identity.js";
import { sentence } from "./words.js";

let refreshes = 0;

/** @param {import("snakeproof").Player} friend */
function friendRow(friend) {
  const button = make("button");
  button.dataset.friend = friend.id;
  showFriendship(button, true);
  return make("li", {}, playerLink(friend), button);
}

async function showFriends() {
  const turn = ++refreshes;
  const note = find("#friends-note");
  try {
    const all = await friends();
    if (turn !== refreshes) return;
    find("#friend-list").replaceChildren(...all.map(friendRow));
    if (all.length === 0)
      note.textContent = "No one yet. Find a player by name, and add them. They are not asked or told.";
    else
      note.textContent = isSignedIn()
        ? "They are kept with your account."
        : "They are kept in this browser until you choose a name.";
  } catch (error) {
    note.textContent = sentence(error);
  }
  find("#my-friends").hidden = false;
}

addEventListener("friendchange", showFriends);
onAccountView(showFriends);
