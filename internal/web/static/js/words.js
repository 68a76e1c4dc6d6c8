// The pages' words for the API's values.

import { SnakeproofError, tickMs } from "../../snakeproof.js";

/** @type {Record<import("snakeproof").Outcome, string>} */
export const ENDINGS = {
  won: "Filled the board",
  wall: "Hit the wall",
  self: "Bit itself",
  unfinished: "Left unfinished",
};

/** @type {Record<import("snakeproof").Key, string>} */
export const ARROWS = { U: "↑", R: "→", D: "↓", L: "←" };

/** @param {number} n */
export const number = (n) => n.toLocaleString("en");

/** @param {number} n @param {string} one @param {string} [many] */
export const count = (n, one, many = `${one}s`) => `${number(n)} ${n === 1 ? one : many}`;

/**
 * How long some ticks take to play. Keep format.go's copy the same.
 * @param {Parameters<typeof tickMs>[0]} deal @param {number} ticks
 */
export function duration(deal, ticks) {
  const ms = ticks * tickMs(deal);
  const [tenths, seconds] = [Math.round(ms / 100), Math.round(ms / 1000)];
  return tenths < 600 ? `${(tenths / 10).toFixed(1)} s` : `${number(Math.floor(seconds / 60))} min ${seconds % 60} s`;
}

/** @param {string} code */
export const words = (code) => code.replaceAll("_", " ");

/** @param {unknown} error @param {...string} codes */
export const hasCode = (error, ...codes) => error instanceof SnakeproofError && codes.includes(error.code);

/**
 * Why a run is not refereed, by the API's not_live_reason or not_refereed_reason. Keep format.go's copy the same.
 * @type {Record<string, string | undefined>}
 */
const NOT_REFEREED = {
  no_ticket: "the service did not deal this game",
  invalid_ticket: "the service did not deal this game",
  wrong_deal: "the service did not deal this game",
  wrong_player: "it was dealt to another player",
  ticket_used: "this game had already been played",
  too_fast: "it arrived sooner than it could have been played",
  too_slow: "it was paused for long, or arrived late",
  open_deal: "everyone can know this game beforehand",
  no_stamp: "it was not reported while it was played",
  invalid_stamp: "it was not reported while it was played",
  other_inputs: "it differs from what was reported during play",
  gap: "the connection was lost for more than 10 seconds",
  off_pace: "it was paused for too long, or did not keep its pace",
};

/** @param {import("snakeproof").Run} run */
export const whyNotRefereed = (run) =>
  NOT_REFEREED[run.not_live_reason ?? run.not_refereed_reason ?? ""] ?? "the service could not follow it";

/** One of the API's details, or an error, as a sentence. @param {unknown} detail */
export function sentence(detail) {
  if (hasCode(detail, "unreachable", "http_error", "unexpected_answer", "unavailable")) {
    return "The service cannot be reached right now. Try again in a moment.";
  }
  const text = detail instanceof Error ? detail.message : String(detail);
  // An address or a field keeps its case.
  const opening = /^[a-z]+ /.test(text) ? text[0].toUpperCase() : text.slice(0, 1);
  return `${opening}${text.slice(1).replace(/\.$/, "")}.`;
}
