// Finds players by name, and a player or a run by its id or link. The search is in the address, as #find=TEXT.

import { make } from "../dom.js";
import { hasCode } from "../words.js";
import { historyOf } from "./history.js";
import { pagedList } from "./parts.js";
import { playerTools } from "./player-tools.js";
import { loadSubject, runPanel, runsOf } from "./run-panel.js";
import { get } from "./session.js";

const PLAYERS_PER_PAGE = 10;

/** @param {unknown} error */
const noneIfMissing = (error) => (hasCode(error, "not_found") ? null : Promise.reject(error));

/** @param {import("snakeproof").Player} player @param {Node | null} [run] */
const resultRow = (player, run = null) => make("li", {}, make("div", {}, playerTools(player), run, runsOf(player.id, "Runs"), historyOf(player.id)));

/** The run or the player that a text names by its id, or null. @param {string} text */
async function byId(text) {
  const id = /\/(?:runs|players)\/(\w+)/.exec(text)?.[1] ?? /^\w{26}$/.exec(text)?.[0];
  if (!id) return null;
  const subject = await loadSubject(id).catch(noneIfMissing);
  if (subject) return resultRow(subject.run.player, runPanel(subject).element);
  const player = await get(`/v1/players/${id}`).catch(noneIfMissing);
  return player && resultRow(player);
}

/** @param {HTMLElement} section */
export function mount(section) {
  const field = make("input", {
    id: "query", type: "search", required: true, spellcheck: false, autocapitalize: "off", placeholder: "Name, link or id", ariaLabel: "A name, or a link or an id",
  });
  let searched = "";
  const list = pagedList(async (cursor) => {
    const row = cursor === null && await byId(searched);
    if (row || searched.includes("://")) return { rows: row ? [row] : [], next: null };
    /** @type {{players: import("./types.js").Player[], next_cursor: string | null}} */
    const page = await get("/v1/players", { name: searched, limit: PLAYERS_PER_PAGE, cursor });
    return { rows: page.players.map((player) => resultRow(player)), next: page.next_cursor };
  }, "No player or run was found.");
  const form = make("form", { className: "row", role: "search" }, field, make("button", { className: "primary" }, "Find"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    location.hash = String(new URLSearchParams({ find: text }));
    if (text && text === searched) void list.reload();
  });
  section.append(make("p", { className: "muted intro" }, "Type the start of a player’s name, or paste the link or id of a player or a run."), make("div", { className: "card" }, form, list.element));

  return () => {
    const text = new URLSearchParams(location.hash.slice(1)).get("find");
    if (!text || text === searched) return field.focus();
    field.value = searched = text;
    return list.reload();
  };
}
