// The plot of score over ticks that lies under the scrubber, with a lane for apples and one for refused presses.

import { find, make } from "../dom.js";
import { number } from "../words.js";

// Places in the SVG's view box, which is stretched to fit.
const WIDTH = 1000;
const HEIGHT = 140;
const PLOT_TOP = 8;
const PLOT_BOTTOM = 96;
const APPLE_LANE = 110;
const REFUSED_LANE = 130;

/** @param {import("./sources.js").Source[]} sources @param {number} lastTick @param {number | null} fork */
export function drawChart(sources, lastTick, fork) {
  const top = Math.max(...sources.map(({ timeline }) => timeline.result.score));
  /** @param {number} tick */
  const x = (tick) => Math.round((WIDTH * tick) / Math.max(lastTick, 1));
  /** @param {number} score */
  const y = (score) => (PLOT_BOTTOM - ((PLOT_BOTTOM - PLOT_TOP) * score) / Math.max(top, 1)).toFixed(1);
  /**
   * One mark for each place, however many ticks fall on it.
   * @param {number[]} ticks @param {(at: number) => string} shape
   */
  const marks = (ticks, shape) => [...new Set(ticks.map(x))].map(shape).join("");

  const paths = sources.flatMap(({ timeline: { appleTicks, appleScores, refusedTicks, result } }, i) => {
    const offset = sources.length === 1 ? 0 : 9 * i - 4.5;
    const steps = appleTicks.map((tick, eaten) => `H${x(tick)}V${y(appleScores[eaten])}`);
    const curve = `M0 ${y(0)}${steps.join("")}H${x(result.ticks)}`;
    return [
      path("area", `${curve}V${y(0)}Z`),
      path(i === 0 ? "curve" : "curve second", curve),
      path("apples", marks(appleTicks, (at) => `M${at} ${APPLE_LANE + offset}h0`)),
      path("refused", marks(refusedTicks, (at) => `M${at} ${REFUSED_LANE + offset - 4}v8`)),
      path("finish", `M${x(result.ticks)} ${y(result.score)}h0.01`),
    ];
  });
  if (fork !== null) paths.push(path("fork", `M${x(fork)} 0V${HEIGHT}`));
  find("#chart", SVGSVGElement).replaceChildren(...paths);
  find("#chart-top").textContent = number(top);
  find("#chart-legend").replaceChildren(
    ...sources.map(({ title }, i) =>
      make("bdi", { className: i === 0 ? "curve" : "curve second" }, sources.length === 1 ? "Score" : title),
    ),
    make("span", { className: "finish" }, "End"),
    ...(fork === null ? [] : [make("span", { className: "fork" }, "They fork")]),
  );
}

/** @param {string} className @param {string} shape */
function path(className, shape) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("class", className);
  element.setAttribute("d", shape);
  return element;
}
