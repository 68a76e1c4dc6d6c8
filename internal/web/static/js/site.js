// What every page does: check the account, show its notices, and send whatever is waiting.

import { find, onAccountView } from "./dom.js";
import "./double-tap.js";
import { uploadFriends } from "./friends.js";
import { isSignedIn, me } from "./identity.js";
import { finishJoining } from "./join.js";
import "./notices.js";
import { flush } from "./outbox.js";
import { href } from "./paths.js";
import { checkAccount } from "./session.js";
import { showLocalTimes } from "./times.js";

function showNavigation() {
  find("#you", HTMLAnchorElement).href = href(
    isSignedIn() ? `/players/${encodeURIComponent(me()?.id ?? "")}` : "/account",
  );
  const links = [.../** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".masthead nav a"))];
  const here = location.pathname.replace(/\/?$/, "/");
  const current = links.findLast(({ pathname }) => here === pathname || here.startsWith(`${pathname}/`));
  for (const link of links) link.ariaCurrent = link === current ? "page" : null;
}

function catchUp() {
  flush();
  void checkAccount().then(uploadFriends);
}

showLocalTimes();
onAccountView(showNavigation);
onAccountView(catchUp);
addEventListener("online", catchUp);
addEventListener("focus", checkAccount);
document.addEventListener("visibilitychange", () => !document.hidden && !document.hasFocus() && checkAccount());
void finishJoining();
