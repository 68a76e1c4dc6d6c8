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
  await (await import("./page-tools.js")).mount(section);
  section.hidden = !isModerator();
}

addEventListener("moderatorchange", show);
await show();
