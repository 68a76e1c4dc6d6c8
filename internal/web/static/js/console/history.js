// Past rulings, each on one line with one undo, however many runs it covered. The history keeps the undo too.

import { make, playerLink } from "../dom.js";
import { count } from "../words.js";
import { actionView, ask, badge, button, disclosure, pagedList, quote, runLink, timeView } from "./parts.js";
import { onPlayerChange, playerChanged } from "./player-tools.js";
import { get, send } from "./session.js";

/** @typedef {import("./types.js").Action} Action */

const ACTIONS_PER_PAGE = 50;

/** One line for each kind of action in a ruling, with its runs. @param {Action[]} parts */
function partsView(parts) {
  return [...new Set(parts.map(({ action }) => action))].map((name) => {
    const same = parts.filter(({ action }) => action === name);
    const [{ former_name: formerName, subject_name: exists }] = same;
    const runs = same.flatMap(({ run_id: id, mode }) => (id && exists ? [{ id, mode }] : []));
    return make("p", {}, ...actionView(same[0]), ...(formerName ? [" · was ", quote(formerName)] : []),
      ...runs.flatMap(({ id, mode }, i) =>
        [" · ", runLink(id, `run${runs.length > 1 ? ` ${i + 1}` : ""}${mode ? ` on ${mode}` : ""}`)]));
  });
}

/** Resolves to whether it was undone. @param {Action[]} parts */
function askToUndo(parts) {
  const [{ ruling_id: id, subject_name: name }] = parts;
  const onRuns = parts.some(({ run_id: runId }) => runId);
  return ask({
    title: `Undo this for ${name}?`,
    note: onRuns
      ? "Each run is put back as it was, and its dispute opens again. The reason is shown with the run."
      : "The player is put back as they were.",
    fields: partsView(parts.filter(({ undoable }) => undoable)), confirm: "Undo", reason: "optional",
  }, (_, reason) => send("POST", `/v1/history/${id}/undo`, { reason }));
}

/**
 * A ruling's line, which takes its parts as they are read. After an undo it stays where it is.
 * @param {Action} last @param {(playerId: string) => void} undone
 */
function rulingRow(last, undone) {
  const { player_id: id = "", subject_name: name = "" } = last;
  /** @type {Action[]} */
  const parts = [];
  const [extent, lines] = [make("span"), make("div")];
  const undo = button("Undo", async () => {
    if (!await askToUndo(parts)) return;
    const done = Object.assign(badge("undone", "Undone"), { tabIndex: -1 });
    undo.replaceWith(done);
    done.focus({ preventScroll: true });
    undone(id);
  });
  const subject = id && name ? playerLink({ id, name }) : make("bdi", {}, name || (id && "A deleted player"));
  return {
    element: make("li", {}, make("div", {}, subject, extent, lines, make("small", {}, timeView(last.at))), undo),
    /** @param {Action} part */
    add(part) {
      parts.unshift(part);
      const runs = parts.filter(({ run_id: runId }) => runId).length;
      extent.textContent = (runs > 1 ? ` · ${count(runs, "run")}` : "") + (last.is_undo ? " · an undo" : "");
      lines.replaceChildren(...partsView(parts));
      undo.hidden = !parts.some(({ undoable }) => undoable);
    },
  };
}

/** @param {string} [playerId] */
function historyList(playerId) {
  /** @type {Map<string, ReturnType<typeof rulingRow>>} */
  let shown = new Map();
  let undoing = false;

  /** Every view of the player is read again but this one, which would lose its place. @param {string} id */
  function undone(id) {
    undoing = true;
    playerChanged(id);
    undoing = false;
  }

  const list = pagedList(async (cursor) => {
    if (cursor === null) shown = new Map();
    const rulings = shown;
    /** @type {{history: Action[], next_cursor: string | null}} */
    const page = await get("/v1/history", { player: playerId, limit: ACTIONS_PER_PAGE, cursor });
    const rows = [];
    for (const action of page.history) {
      const row = rulings.get(action.ruling_id) ?? rulingRow(action, undone);
      if (!rulings.has(action.ruling_id)) rows.push(row.element);
      rulings.set(action.ruling_id, row);
      row.add(action);
    }
    return { rows, next: page.next_cursor };
  }, "No rulings yet.");
  if (playerId) onPlayerChange(playerId, list.element, () => undoing || list.reload());
  return list;
}

/** @param {string} playerId */
export function historyOf(playerId) {
  const details = disclosure(["Past rulings"], () => {
    const list = historyList(playerId);
    void list.reload();
    return list.element;
  });
  details.className = "history-of";
  return details;
}

/** @param {HTMLElement} section */
export function mount(section) {
  const list = historyList();
  section.append(
    make("p", { className: "muted intro" }, "All that moderators have done, newest first. An undo is recorded too."),
    make("div", { className: "card" }, list.element));
  return list.reload;
}
