// A player's own disputes, in words.

import { make } from "./dom.js";
import { asMe } from "./identity.js";

/**
 * @typedef {{id: string, status: "open" | "closed", run_id: string, run: import("snakeproof").Run, opened_at: string,
 *   reasons: {reason: string}[], ruling: import("snakeproof").Ruling | null}} Dispute
 */

/** @typedef {{run_id: string, by_moderator: boolean}} ErasedRun */

/**
 * Those that the player raised and those about their runs, newest first.
 * @param {{limit: number, cursor?: string | null}} query
 * @returns {Promise<{disputes: Dispute[], erased?: ErasedRun[], next_cursor: string | null}>}
 */
export function myDisputes(query) {
  return asMe().request("GET", "/v1/me/disputes", { query, expect: (answer) => Array.isArray(answer?.disputes) });
}

/** How a run stands now, which a later ruling may have changed since its dispute closed. @param {Dispute["run"]} run */
function standing({ status, reviewed, history }) {
  if (status === "rejected") return "Closed";
  if (status === "disqualified") return "Run disqualified";
  if (status === "held") return "Run held";
  if (history.at(-1)?.action === "reinstate") return "Reinstated";
  return reviewed ? "Run kept" : "Run stands";
}

/** @param {Dispute} dispute */
export function outcomeView({ status, run }) {
  const { action, reason } = run.history.at(-1) ?? {};
  const state = make("span", { className: "badge" }, standing(run));
  if (status === "closed") return reason ? [state, " ", make("q", {}, make("bdi", {}, reason))] : [state];
  // An appeal, or an undo that has opened the dispute again, leaves a standing that is not yet final.
  if (run.status === "disqualified" || action === "reinstate") return [state, " for now: a moderator will look again."];
  const waiting = make("span", { className: "badge held" }, "Awaiting a ruling");
  return run.status === "held" ? [state, " ", waiting] : [waiting];
}
