// Where the player stands on a board: the top five, their own best, and the next rival to pass.

import { find, make } from "../dom.js";
import { asAnyone, me } from "../identity.js";
import { number } from "../words.js";

/** @typedef {import("/snakeproof.js").Entry} Entry */

let latest = 0;

/** The player's all-time entry and a better one just above it, as far as they are known. @param {string} board @returns {Promise<{own?: Entry, rival?: Entry}>} */
export async function standing(board) {
  const id = me()?.id;
  if (!id) return {};
  /** @type {{entries?: Entry[]}} */
  const { entries = [] } = await asAnyone({ attempts: 1 })
    .request("GET", `/v1/leaderboards/${board}/players/${encodeURIComponent(id)}`, { query: { around: 5 } })
    .catch(() => ({}));
  const own = entries.find((entry) => entry.player.id === id);
  return { own, rival: entries.findLast((entry) => own && entry.score > own.score) };
}

/** Shows the top of the leaderboard that a deal competes on. @param {import("./dealer.js").Dealt} dealt */
export async function showPodium({ board, deal, game }) {
  const turn = ++latest;
  /** @type {[string, Record<string, string>]} */
  const [title, query] = deal === "daily" ? ["Today’s deal", { daily: "today" }] : deal === "number" ? [`Game #${game}`, { game: String(game) }] : ["All time", {}];
  const top = await asAnyone({ attempts: 1 }).leaderboard(board, { ...query, limit: 5 }).catch(() => null);
  if (turn !== latest) return;
  find("#podium").hidden = !top;
  Object.assign(find("#podium-link"), { textContent: `${title} on ${board}`, href: `/leaderboards/${board}`, search: String(new URLSearchParams(query)) });
  const rows = top?.entries.map(podiumRow) ?? [];
  find("#podium-entries").replaceChildren(...(rows.length > 0 ? rows : [make("li", { className: "muted" }, "No one yet. One apple takes first place.")]));
}

/** @param {Entry} entry */
function podiumRow({ rank, player, score, run_id: runId }) {
  return make("li", {},
    make("span", { className: `rank medal-${rank}` }, String(rank)),
    make("a", { href: `/runs/${runId}` }, make("bdi", {}, player.name)),
    player.id === me()?.id && make("span", { className: "badge" }, "you"),
    make("strong", {}, number(score)));
}
