// The player's best score, worked out afresh each time from the service's last word and the unsent runs.

import { me } from "../identity.js";
import { waitingRuns } from "../outbox.js";
import { profile } from "../session.js";

/** The best on a board, or null while the service has not said. @param {string} board */
export function bestOn(board) {
  const owner = me()?.id ?? null;
  const stats = owner ? profile()?.stats : [];
  if (!stats) return null;
  const unsent = waitingRuns().filter((run) => run.owner === owner && run.replay.board === board);
  return Math.max(stats.find((item) => item.board === board)?.best ?? 0, ...unsent.map(({ score }) => score));
}
