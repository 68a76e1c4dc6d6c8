// On a player's or a run's page, loads the moderator's tools for it. Other visitors never download them.

import { find, make } from "../dom.js";
import { href } from "../paths.js";
import { isModerator } from "./session.js";

const section = find("#moderation");
const styles = make("link", { rel: "stylesheet", href: href("/static/css/moderate.css") });

async function show() {
  section.hidden = true;
  if (!isModerator()) return;
  document.head.append(styles);
  await import("./page-tools.js").then(
    ({ mount }) => mount(section),
    () =>
      section.replaceChildren(
        make("p", { className: "error" }, "The moderator’s tools could not be loaded. Reload the page."),
      ),
  );
  section.hidden = !isModerator();
}

addEventListener("moderatorchange", show);
await show();
