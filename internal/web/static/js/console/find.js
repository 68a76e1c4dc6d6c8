// Lists all players, finds them by name, and finds a player or a run by its id or link.
// The search is in the address, as #find=TEXT.

import { make } from "../dom.js";
import { linkView } from "../sign-in-links.js";
import { hasCode } from "../words.js";
import { historyOf } from "./history.js";
import { ask, button, pagedList, quote, timeView } from "./parts.js";
import { playerTools } from "./player-tools.js";
import { loadSubject, runPanel, runsOf } from "./run-panel.js";
import { get, send } from "./session.js";

const PLAYERS_PER_PAGE = 10;

/** @param {unknown} error */
const noneIfMissing = (error) => (hasCode(error, "not_found") ? null : Promise.reject(error));

/** @typedef {import("snakeproof").Player & {created_at?: string, former_names?: string[]}} Found */

/** When a player joined, what they were called, and a way back into a lost account. @param {Found} player */
function accountView({ id, name, created_at: createdAt, former_names: formerNames = [] }) {
  const link = make("div", { role: "status" });
  const makeLink = () => ask({
    title: `Make a sign-in link for ${name}?`, confirm: "Make a link",
    note: "Whoever uses it gets the account, and the old password stops working. Be sure who is asking.",
  }, async () => link.replaceChildren(
    linkView(await send("POST", `/v1/players/${id}/sign-in-link`), "player", "Send this link to the player.")));
  return make("div", {}, make("p", { className: "muted account-facts" },
    ...(createdAt ? ["Joined ", timeView(createdAt), ". "] : []),
    ...formerNames.flatMap((former, i) => [i ? ", " : "Formerly ", quote(former)]), formerNames.length > 0 && ". ",
    button("Make a sign-in link", makeLink, "quiet")), link);
}

/** @param {Found} player @param {Node | null} [run] */
const resultRow = (player, run = null) => make("li", {},
  make("div", {}, playerTools(player), accountView(player), run, runsOf(player.id, "Runs"), historyOf(player.id)));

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
    id: "query",
    type: "search",
    spellcheck: false,
    autocapitalize: "off",
    placeholder: "Name, link or id",
    ariaLabel: "A name, or a link or an id",
  });
  /** @type {string | null} */
  let searched = null;
  const list = pagedList(async (cursor) => {
    const row = cursor === null && searched && await byId(searched);
    if (row || searched?.includes("://")) return { rows: row ? [row] : [], next: null };
    /** @type {{players: import("./types.js").Player[], next_cursor: string | null}} */
    const page = await get("/v1/players", { name: searched || null, limit: PLAYERS_PER_PAGE, cursor });
    return { rows: page.players.map((player) => resultRow(player)), next: page.next_cursor };
  }, "No player or run was found.");
  const form = make(
    "form",
    { className: "row", role: "search" },
    field,
    make("button", { className: "primary" }, "Find"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = field.value.trim();
    location.hash = String(new URLSearchParams({ find: text }));
    if (text === searched) void list.reload();
  });
  const intro = "All players are here, newest first. Type a word of a name that one has or had, " +
    "or paste the link or id of a player or a run.";
  section.append(
    make("p", { className: "muted intro" }, intro),
    make("div", { className: "card" }, form, list.element),
  );

  return () => {
    const text = new URLSearchParams(location.hash.slice(1)).get("find") ?? searched ?? "";
    field.focus();
    if (text && text === searched) return undefined;
    field.value = searched = text;
    return list.reload();
  };
}
