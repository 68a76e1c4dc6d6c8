// Adds to a leaderboard what only this browser knows: who the player is, and who their friends are.

import { find, make, onAccountView } from "./dom.js";
import { friendIds } from "./friends.js";
import { isSignedIn, me } from "./identity.js";
import { href } from "./paths.js";
import { sentence } from "./words.js";

const youBadge = make("span", { className: "badge you" }, "you");

function showPlayer() {
  const id = isSignedIn() ? me()?.id : undefined;
  const findMe = find("#find-me", HTMLAnchorElement);
  findMe.hidden = !id;
  youBadge.remove();
  if (!id) return;
  const around = new URL(findMe.dataset.leaderboard ?? "", location.href);
  around.pathname += `/players/${encodeURIComponent(id)}`;
  around.hash = "found";
  findMe.href = around.href;
  document.querySelector(`[data-player="${CSS.escape(id)}"] th`)?.append(youBadge);
}

/** The server cannot know who is looking, so the Friends view names them in its address, which this keeps current. */
async function showFriends() {
  const note = document.getElementById("friends-note");
  if (!note) return;
  try {
    const ids = await friendIds();
    const players = [...new Set([...ids, ...(isSignedIn() ? [me()?.id] : [])])].sort().join(",");
    const address = new URL(location.href);
    if ((address.searchParams.get("players") ?? "") !== players) {
      address.searchParams.set("players", players);
      return location.replace(address);
    }
    note.replaceChildren(
      ids.length === 0 ? "You have added no friends yet. " : "",
      make("a", { href: href("/players") }, "Add or remove friends"),
    );
  } catch (error) {
    note.textContent = `Your friends could not be fetched. ${sentence(error)}`;
  }
}

onAccountView(showPlayer);
onAccountView(showFriends);
