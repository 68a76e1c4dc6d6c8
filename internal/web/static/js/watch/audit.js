// An audit in words, for the viewer and the moderators' queue.

import { make } from "../dom.js";
import { ARROWS, ENDINGS, count, number, sentence, words } from "../words.js";

/** @typedef {(tick: number) => void} Seek */

/** @param {number} tick @param {Seek} seek */
export function tickButton(tick, seek) {
  return make("button", { type: "button", className: "quiet", onclick: () => seek(tick) }, `tick ${number(tick)}`);
}

/**
 * One of the API's details as a sentence, in which each tick that it names leads there.
 * @param {unknown} detail @param {Seek} [seek]
 */
function withTicks(detail, seek) {
  const pieces = sentence(detail).split(/\btick (\d+)\b/);
  return pieces.map((piece, i) => (i % 2 === 0 ? piece : seek ? tickButton(Number(piece), seek) : `tick ${piece}`));
}

/** @param {import("snakeproof").Flag[]} flags @param {Seek} [seek] */
export function flagsView(flags, seek) {
  if (flags.length === 0) return [make("p", { className: "muted" }, "No flags.")];
  return flags.map(({ name, detail }) =>
    make("p", {}, make("span", { className: "badge flag" }, words(name)), " ", ...withTicks(detail, seek)),
  );
}

/**
 * All of an audit but its flags.
 * @param {import("snakeproof").Audit | Error} audit @param {Seek} seek
 * @param {string} [status] a stored run's, which outranks the verdict
 */
export function auditView(audit, seek, status) {
  if (audit instanceof Error) {
    return [make("p", { className: "error" }, `The audit is not available. ${sentence(audit)}`)];
  }
  const { verdict, detail, result, divergence, warnings = [], apples, refused, refused_total: refusedTotal } = audit;
  return [
    make(
      "p",
      {},
      make("span", { className: `badge ${status ?? verdict}` }, status ?? verdict),
      ` ${ENDINGS[result.outcome]} on `,
      tickButton(result.ticks, seek),
      `, with a score of ${number(result.score)} and a length of ${number(result.length)}. `,
      ...(detail ? withTicks(detail, seek) : []),
    ),
    ...(divergence ? [divergenceView(divergence, seek)] : []),
    ...warnings.map((warning) => make("p", { className: "muted" }, sentence(warning))),
    list(count(apples.length, "apple"), apples, ({ tick, cell, points }) => [
      tickButton(tick, seek),
      ` +${number(points)} at (${cell.join(", ")})`,
    ]),
    list(
      count(refusedTotal, "refused press", "refused presses") +
        (refusedTotal > refused.length ? `, the first ${number(refused.length)} listed` : ""),
      refused,
      ({ tick, key, fate }) => [tickButton(tick, seek), ` ${ARROWS[key]} ${words(fate)}`],
    ),
  ];
}

/** @param {NonNullable<import("snakeproof").Audit["divergence"]>} divergence @param {Seek} seek */
function divergenceView({ tick, detail, likely_cause: cause }, seek) {
  return make(
    "p",
    { className: "notice divergence" },
    make("strong", {}, "The game that recorded this leaves the rules"),
    ...(tick === null ? [] : [" on ", tickButton(tick, seek)]),
    ". ",
    ...withTicks(detail, seek),
    cause && ` Likely cause: ${words(cause)}.`,
  );
}

/**
 * A list that is built when it is opened, since it may have thousands of items.
 * @template T @param {string} summary @param {T[]} items @param {(item: T) => (Node | string)[]} describe
 */
function list(summary, items, describe) {
  if (items.length === 0) return make("p", { className: "muted" }, sentence(summary));
  const details = make("details", {}, make("summary", {}, summary));
  const build = () =>
    details.append(make("ul", { className: "events" }, ...items.map((item) => make("li", {}, ...describe(item)))));
  details.addEventListener("toggle", build, { once: true });
  return details;
}
