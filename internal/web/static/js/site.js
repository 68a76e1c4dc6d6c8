// What every page does: mark the navigation, and send any runs that are waiting.

import { find } from "./dom.js";
import { me } from "./identity.js";
import { flush } from "./outbox.js";

function showNavigation() {
  const player = me();
  find("#you", HTMLAnchorElement).href = player ? `/players/${encodeURIComponent(player.id)}` : "/account";
  for (const link of /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".masthead nav a"))) {
    link.ariaCurrent = `${location.pathname}/`.startsWith(`${link.pathname}/`) ? "page" : null;
  }
}

addEventListener("playerchange", showNavigation);
addEventListener("playerchange", flush);
addEventListener("online", flush);
showNavigation();
flush();
