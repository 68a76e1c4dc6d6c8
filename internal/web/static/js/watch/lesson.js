// What the viewer offers to learn from a replay: where it was lost, and a race against it.

import { make } from "../dom.js";
import { practiceHref } from "../paths.js";
import { duration } from "../words.js";
import { tickButton } from "./audit.js";
import { lastWayOut } from "./way-out.js";

/**
 * @param {import("./sources.js").Source} source @param {import("./audit.js").Seek} seek
 * @param {boolean} named whether another replay is shown too
 */
export function lessonView({ title, replay, timeline, run }, seek, named) {
  const tick = lastWayOut(timeline);
  const origin = { replay, runId: run?.id };
  const line = make("p", { className: "lesson" });
  if (tick !== null) {
    line.append("The snake could last reach its tail from ", tickButton(tick, seek), ` (${duration(replay, tick)}). `);
    // Practice would show a sealed game's number.
    const playable = !run?.sealed && !(run && document.querySelector("#run[data-closed]"));
    if (playable) line.append(make("a", { href: practiceHref(origin, tick) }, "Practise from there"), ". ");
  }
  // A stored run's own page has a button for the race.
  if (!run) line.append(make("a", { href: practiceHref(origin) }, "Race its ghost"), ".");
  if (!line.hasChildNodes()) return [];
  if (named) line.prepend(make("strong", {}, make("bdi", {}, title), ": "));
  return [line];
}
