// Where the player stands in a mode: the top five, and the next rival to pass.

import { competitionPath } from "../competitions/progress.js";
import { find, make } from "../dom.js";
import { asAnyone, me } from "../identity.js";
import { href } from "../paths.js";
import { number } from "../words.js";
import { isTodays } from "./dealer.js";
import { modeNamed, noteSeason } from "./modes.js";

/** @typedef {import("snakeproof").Entry} Entry */

let latest = 0;

/**
 * A player's rank on a leaderboard, its address, and the nearest entry with a higher score, if one is close.
 * @param {import("snakeproof").Run} run @param {Record<string, string>} query
 */
export async function standingOf({ mode, player: { id } }, query) {
  const path = `/leaderboards/${mode}/players/${encodeURIComponent(id)}`;
  /** @type {{entries?: Entry[]}} */
  const { entries = [] } = await asAnyone({ attempts: 1 })
    .request("GET", `/v1${path}`, { query: { ...query, around: 5 } })
    .catch(() => ({}));
  const own = entries.find((entry) => entry.player.id === id);
  const rival = entries.findLast((entry) => own && entry.score > own.score);
  return { rank: own?.rank, rival, address: href(`${path}?${new URLSearchParams(query)}#found`) };
}

/** Shows the top of the leaderboard that a deal competes on. @param {import("./dealer.js").Dealt} dealt */
export async function showPodium(dealt) {
  const { mode, deal, game, competition } = dealt;
  if (competition) return showStandings(competition.id);
  const turn = ++latest;
  /** @type {[string | null, Record<string, string>]} */
  const [title, query] = isTodays(dealt)
    ? ["Daily challenge", { daily: "today" }]
    : deal === "new"
      ? [null, {}]
      : [`Game #${game}`, { game: String(game) }];
  const top = mode && await asAnyone({ attempts: 1 }).leaderboard(mode, { ...query, limit: 5 }).catch(() => null);
  if (turn !== latest) return;
  find("#podium").hidden = !top;
  if (!top) return;
  noteSeason(mode, top.season);
  Object.assign(find("#podium-link"), {
    textContent: `${title ?? (top.season > 1 ? `Season ${top.season}` : "All time")} on ${modeNamed(mode).title}`,
    href: href(`/leaderboards/${mode}`),
    search: String(new URLSearchParams(query)),
  });
  const rows = top.entries.map((entry) =>
    podiumRow(
      entry,
      make(
        "a",
        { className: "race", href: href(`/?race=${entry.run_id}`), ariaLabel: `Race ${entry.player.name}` },
        "Race",
      ),
    ),
  );
  find("#podium-entries").replaceChildren(
    ...(rows.length > 0 ? rows : [make("li", { className: "muted" }, "No one yet. One apple takes first place.")]),
  );
}

/** Shows the top of a competition's standings. @param {string} id */
export async function showStandings(id) {
  const turn = ++latest;
  const top = await asAnyone({ attempts: 1 })
    .request("GET", `${competitionPath(id)}/standings`, { query: { limit: 5 } })
    .catch(() => null);
  if (turn !== latest) return;
  find("#podium").hidden = !top?.entries?.length;
  Object.assign(find("#podium-link"), {
    textContent: "Standings",
    href: href(`/competitions/${encodeURIComponent(id)}`),
  });
  find("#podium-entries").replaceChildren(
    ...(top?.entries ?? []).map((/** @type {Entry} */ entry) => podiumRow(entry)),
  );
}

/** @param {Entry} entry @param {Node | null} [action] */
function podiumRow({ rank, player, score, run_id: runId }, action = null) {
  return make("li", {},
    make("span", { className: `rank medal-${rank}` }, String(rank)),
    player.name
      ? make("a", { href: href(`/runs/${runId}`) }, make("bdi", {}, player.name))
      : make("span", { className: "muted" }, "Deleted player"),
    player.id === me()?.id && make("span", { className: "badge" }, "you"),
    make("strong", {}, number(score)),
    action);
}
