// Adds to a leaderboard what only this browser knows: who the player is, and whom they follow.

import { find, make } from "./dom.js";
import { friends, me } from "./identity.js";

const player = me();
const address = find("#filters").dataset.address ?? "";

if (player) {
  const around = new URL(address, location.href);
  around.pathname += `/players/${encodeURIComponent(player.id)}`;
  around.searchParams.delete("players");
  around.hash = "found";
  Object.assign(find("#find-me"), { href: around.href, hidden: false });
  document.querySelector(`[data-player="${CSS.escape(player.id)}"] th`)?.append(" ", make("span", { className: "badge" }, "you"));
}

const friendsLink = document.getElementById("friends");
if (friendsLink && friends().length > 0) {
  const among = new URL(address, location.href);
  among.searchParams.set("players", [...new Set([...friends(), ...(player ? [player.id] : [])])].join(","));
  Object.assign(friendsLink, { href: among.href, hidden: false });
}
