// The best entries of a leaderboard that no moderator has kept yet. A cheat who raises no flag is found here.

import { make } from "../dom.js";
import { number } from "../words.js";
import { pagedList, runBadges } from "./parts.js";
import { playerTools } from "./player-tools.js";
import { runRow, runsOf } from "./run-panel.js";
import { get } from "./session.js";

const ENTRIES_PER_PAGE = 25;

/** @type {Record<string, Record<string, string>>} */
const LEADERBOARDS = {
  "All time": {},
  "This week": { period: "this-week" },
  "Today": { period: "today" },
  "Daily deal": { daily: "today" },
  "Refereed, all time": { refereed: "true" },
  "Live, all time": { live: "true" },
};

/** @param {HTMLElement} section */
export function mount(section) {
  /** @type {import("./types.js").Mode[]} */
  let modes = [];
  const mode = make("select", { ariaLabel: "Mode", name: "mode", onchange: listSeasons });
  const season = make("select", { ariaLabel: "Season", name: "season" });
  function listSeasons() {
    const current = modes[mode.selectedIndex].season;
    const earlier = Array.from({ length: current - 1 }, (_, i) => new Option(`Season ${i + 1}`, `${i + 1}`));
    season.replaceChildren(new Option("This season", ""), ...earlier.reverse());
    season.hidden = current === 1;
  }
  const leaderboard = make(
    "select",
    { ariaLabel: "Leaderboard", name: "leaderboard" },
    ...Object.keys(LEADERBOARDS).map((name) => new Option(name)),
  );
  const list = pagedList(async (cursor) => {
    if (modes.length === 0) {
      ({ modes } = await get("/v1/modes"));
      const chosen = mode.value;
      mode.replaceChildren(...modes.map(({ name, title, open }) =>
        new Option(open ? title : `${title} (closed)`, name, false, name === chosen)));
      listSeasons();
    }
    /** @type {import("snakeproof").Leaderboard} */
    const page = await get(`/v1/leaderboards/${mode.value}`, {
      season: season.value || null,
      ...LEADERBOARDS[leaderboard.value],
      limit: ENTRIES_PER_PAGE,
      cursor,
    });
    return { rows: page.entries.filter(({ reviewed }) => !reviewed).map(entryRow), next: page.next_cursor };
  }, "Nothing at the top of this leaderboard awaits a review.");
  section.append(
    make(
      "p",
      { className: "muted intro" },
      "The best entries that nobody has reviewed. A careful cheat raises no flag, so look at these too.",
    ),
    make(
      "div",
      { className: "card" },
      make("p", { className: "row", onchange: list.reload }, mode, season, leaderboard),
      list.element,
    ),
  );
  return () => {
    modes = []; // one may have been made since, or have a new season
    return list.reload();
  };
}

/** @param {import("snakeproof").Entry} entry */
function entryRow(entry) {
  const { rank, player, score, run_id: runId } = entry;
  return runRow(
    runId,
    [
      make("span", { className: `rank medal-${rank}` }, number(rank)),
      " ",
      make("strong", {}, make("bdi", {}, player.name)),
      ` scored ${number(score)} `,
      runBadges(entry),
    ],
    () => make("div", {}, playerTools(player), runsOf(player.id, "All of this player’s runs")),
  );
}
