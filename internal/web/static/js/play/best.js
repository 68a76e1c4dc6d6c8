// A player's best score, worked out afresh each time from the service's last word and the unsent runs.

import { asAnyone, me } from "../identity.js";
import { waitingRuns } from "../outbox.js";
import { profile } from "../session.js";
import { modeNamed } from "./modes.js";

/** The owner of a game that was begun under another account. @type {import("../session.js").Profile | null} */
let other = null;

/** Asks the service about a game's owner, unless that is the account that plays. @param {string | null} owner */
export async function lookUp(owner) {
  if (!owner || owner === me()?.id) return;
  other = await asAnyone({ attempts: 1 }).request("GET", `/v1/players/${encodeURIComponent(owner)}`).catch(() => null);
}

/**
 * The best in a mode's current season, or null while the service has not said.
 * @param {string} mode @param {string | null} owner
 */
export function bestOn(mode, owner) {
  const stats = owner ? [profile(), other].find((player) => player?.id === owner)?.stats : [];
  if (!stats) return null;
  const unsent = waitingRuns()
    .filter((run) => run.owner === owner)
    .map((run) => ({ mode: run.mode ?? run.replay.board, season: run.season ?? 1, best: run.score }));
  const bests = [...stats, ...unsent].filter((item) => item.mode === mode);
  const current = Math.max(modeNamed(mode).season ?? 1, ...bests.map(({ season }) => season));
  return Math.max(0, ...bests.filter(({ season }) => season === current).map(({ best }) => best));
}
