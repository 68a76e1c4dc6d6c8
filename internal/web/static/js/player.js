// A player's page leads its owner to their account, and lets anyone else follow the player.

import { find } from "./dom.js";
import { friends, me, setFriends } from "./identity.js";

const id = find("#player").dataset.id ?? "";
const button = find("#befriend");

function showFriendship() {
  button.textContent = friends().includes(id) ? "Remove from friends" : "Add to friends";
}

button.addEventListener("click", () => {
  setFriends(friends().includes(id) ? friends().filter((other) => other !== id) : [...friends(), id]);
  showFriendship();
});
showFriendship();
(me()?.id === id ? find("#manage") : button).hidden = false;
