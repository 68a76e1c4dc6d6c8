// The pictures of a run's evidence: its readings, its pace, and the nearest earlier run.

import { make } from "../dom.js";
import { href } from "../paths.js";
import { count, duration, number, sentence, words } from "../words.js";
import { badge, runLink } from "./parts.js";

/**
 * @typedef {import("./types.js").Run} Run
 * @typedef {import("./types.js").Mode} Mode
 * @typedef {import("../watch/audit.js").Seek} Seek
 */

/** What each reading counts. docs/flags.md has the methods. @type {Record<string, string | undefined>} */
const MEANINGS = {
  laps: "Identical laps of the whole board, in a row",
  tour: "Apples reached along one tour, with shortcuts",
  roundabouts: "Apples reached by driving every 2x2 block one way round",
  "one-way lanes": "Apples reached by driving each column or row one way only",
  "no pockets": "Apples reached without ever cutting off free cells",
  "quick turns": "Apples reached with steering too busy for hands",
  reaction: "Turns for a new apple before anyone could see it. 4 is a chance of 1 in 10,000.",
  foresight: "New apples fell near the head, as a solver arranges. 4 is a chance of 1 in 10,000.",
  "reaction over runs": "The reaction evidence of all this player’s runs until now. Keeping a run starts it afresh.",
};

// The pace's view box, which is stretched to fit.
const WIDTH = 1000;
const HEIGHT = 100;

/** The flags that a mode cannot raise, so that nobody reads their absence as a clean run. @param {Mode} mode */
export function flagsOffView({ flags_off: off }) {
  return off.map(({ flag, partly, reason }) => make("p", { className: "flags-off" },
    badge("held", `${words(flag)} is ${partly ? "partly " : ""}off`), ` ${sentence(reason)}`));
}

/** @param {Run} run @param {Mode} mode @param {import("./types.js").Evidence} evidence @param {Seek} seek */
export function evidenceViews(run, mode, { readings, pace, nearest }, seek) {
  return [
    ...(readings.length > 0
      ? [
          figure(
            "readings",
            "Signs of a program",
            ...readings.map(readingView),
            note("The line is where a flag is raised."),
          ),
        ]
      : []),
    figure("pace", "Apples over time", ...paceView({ ...run, rules: mode.rules }, pace, seek)),
    figure("nearest", "Nearest earlier run", ...nearestView(run, nearest)),
    ...flagsOffView(mode),
  ];
}

/** @param {string} className @param {string} caption @param {...Node} children */
const figure = (className, caption, ...children) =>
  make("figure", { className }, make("figcaption", { className: "eyebrow" }, caption), ...children);

/** @param {...(Node | string)} children */
const note = (...children) => make("p", { className: "muted" }, ...children);

/**
 * A bar that ends at twice its threshold, so that all the thresholds line up.
 * @param {import("./types.js").Reading} reading
 */
function readingView({ name, value, threshold }) {
  const shown = number(Math.floor(value * 10) / 10);
  return make(
    "div",
    { className: value >= threshold ? "reading over" : "reading", title: MEANINGS[name] ?? "" },
    make("span", {}, name),
    make(
      "span",
      { className: "gauge" },
      make("progress", { value: Math.max(value, 0), max: 2 * threshold, ariaHidden: "true" }),
    ),
    make("span", {}, make("strong", {}, shown), ` / ${number(threshold)}`),
  );
}

/** @param {Run & Pick<Mode, "rules">} run @param {import("./types.js").Pace} pace @param {Seek} seek */
function paceView(run, { ticks, points, idling }, seek) {
  const apples = points.at(-1)?.apples ?? 0;
  /** @param {number} tick */
  const x = (tick) => ((WIDTH * tick) / Math.max(ticks, 1)).toFixed(1);
  const steps = points.map((p) => `H${x(p.tick)}V${(HEIGHT * (1 - p.apples / apples)).toFixed(1)}`);
  const curve = `M0 ${HEIGHT}${steps.join("")}H${WIDTH}`;
  const chart = svg("svg", {
    viewBox: `0 -4 ${WIDTH} ${HEIGHT + 8}`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": `${count(apples, "apple")} in ${duration(run, ticks)}`,
  });
  chart.append(
    svg("path", {
      class: "idle",
      d: idling.map(({ from, to }) => `M${x(from - 1)} -4H${x(to)}V${HEIGHT + 4}H${x(from - 1)}Z`).join(""),
    }),
    svg("path", { class: "curve", d: curve }),
  );
  chart.addEventListener("click", ({ clientX }) => {
    const { left, width } = chart.getBoundingClientRect();
    seek(Math.round((ticks * (clientX - left)) / width));
  });
  const idle = idling.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  const [longest] = [...idling].sort((a, b) => b.to - b.from - (a.to - a.from));
  return [
    chart,
    make(
      "p",
      { className: "axis muted" },
      make("span", {}, "0"),
      make("span", {}, `${count(apples, "apple")} in ${duration(run, ticks)}`),
    ),
    longest
      ? make(
          "p",
          { className: "idling" },
          `Circled for ${duration(run, idle)}, ${Math.round((100 * idle) / ticks)}% of the run. `,
          make("a", { href: href(`/runs/${run.id}?tick=${longest.from}`) }, "Watch the longest"),
        )
      : note("No idle circling."),
  ];
}

/** @param {Run} run @param {import("./types.js").Evidence["nearest"]} nearest */
function nearestView(run, nearest) {
  if (!nearest) return [note("No similar run by another player was found on this game.")];
  const { run_id: id, shared_legs: shared, legs } = nearest;
  return [
    make("progress", { value: shared, max: legs, ariaHidden: "true" }),
    make(
      "p",
      {},
      `${number(shared)} of ${count(legs, "path")} from apple to apple ${shared === 1 ? "is" : "are"} the same as in `,
      runLink(id, "another player’s run"),
      ".",
    ),
    make("a", { className: "button", href: href(`/runs/${run.id}?vs=${id}`) }, "Compare"),
  ];
}

/** @param {string} tag @param {Record<string, string>} attributes */
function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
