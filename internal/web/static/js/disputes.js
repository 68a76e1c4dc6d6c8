// A player's own disputes, in words.

import { make } from "./dom.js";
import { asMe } from "./identity.js";

/**
 * @typedef {{id: string, status: "open" | "closed", run_id: string, run: import("snakeproof").Run, opened_at: string,
 *   reasons: {reason: string}[], ruling: import("snakeproof").Ruling | null}} Dispute
 */

/** Those that the player raised and those about their runs, newest first. @param {{limit: number, cursor?: string | null}} query @returns {Promise<{disputes: Dispute[], next_cursor: string | null}>} */
export function myDisputes(query) {
  return asMe().request("GET", "/v1/me/disputes", { query, expect: (answer) => Array.isArray(answer?.disputes) });
}

/** @param {Dispute} dispute */
export function outcomeView({ status, run, ruling }) {
  if (status === "open") return [make("span", { className: "badge held" }, "Awaiting a ruling")];
  if (!ruling) return [make("span", { className: "badge" }, "Withdrawn")];
  const outcome = run.status === "rejected" ? "Closed" : ruling.action === "disqualify" ? "Run disqualified" : "Run kept";
  return [make("span", { className: "badge" }, outcome), " ", make("q", {}, make("bdi", {}, ruling.reason))];
}
