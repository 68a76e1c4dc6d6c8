// Past rulings, each with an undo. An undo is the opposite action, so the history keeps both.

import { make, playerLink } from "../dom.js";
import { hasCode } from "../words.js";
import { actionView, ask, button, disclosure, pagedList, quote, runLink, timeView } from "./parts.js";
import { askToChange, askToRename, onPlayerChange, playerChanged } from "./player-tools.js";
import { get, send } from "./session.js";

/** @typedef {import("./types.js").Action} Action */

const ACTIONS_PER_PAGE = 25;

/** @type {Record<string, Parameters<typeof askToChange>[1] | undefined>} */
const OPPOSITES = { ban: "unban", unban: "ban", lock_name: "unlock_name", unlock_name: "lock_name", move_to_bot: "move_to_human", move_to_human: "move_to_bot" };

/** Resolves to whether it was undone. @param {Action} action @param {import("snakeproof").Player} player */
function askToUndo({ action, at, run_id: runId, former_name: formerName }, player) {
  const opposite = OPPOSITES[action];
  if (opposite) return askToChange(player, opposite);
  if (action === "rename") return askToRename(player, formerName);
  const restores = action === "disqualify" || action === "hold";
  const confirm = restores ? (action === "hold" ? "Release" : "Reinstate") : "Disqualify";
  return ask({ title: `${confirm} this run of ${player.name}?`, note: "The reason is shown with the run.", confirm, danger: !restores, reason: "required" },
    async (_, reason) => {
      /** @type {import("snakeproof").Run} */
      const { history } = await get(`/v1/runs/${runId}`);
      // The list may be old, so the moderator has seen the run's rulings only as far as this one.
      const seen = { reasons_seen: 0, rulings_seen: history.findLastIndex((ruling) => ruling.action === action && ruling.at === at) + 1 };
      await send("PUT", `/v1/runs/${runId}/status`, { status: restores ? "verified" : "disqualified", reason, ...seen }).catch((error) => {
        throw hasCode(error, "conflict") ? new Error("this run has a later ruling or an open dispute: open the run, read it, and rule there") : error;
      });
    });
}

/** @param {Action} action @param {() => unknown} undone */
function actionRow(action, undone) {
  const { player_id: id = "", run_id: runId, subject_name: name = "", former_name: formerName } = action;
  const subject = id && name ? playerLink({ id, name }) : make("bdi", {}, name || (id && "A deleted player"));
  const undo = async () => (await askToUndo(action, { id, name })) && (playerChanged(id), undone());
  return make("li", {},
    make("div", {}, subject, ...(runId && name ? [" · ", runLink(runId, "run")] : []), ...(formerName ? [" · was ", quote(formerName)] : []),
      make("p", {}, ...actionView(action)), make("small", {}, timeView(action.at))),
    action.undoable === true && button("Undo", undo));
}

/** @param {string} [playerId] */
function historyList(playerId) {
  const list = pagedList(async (cursor) => {
    /** @type {{history: Action[], next_cursor: string | null}} */
    const page = await get("/v1/history", { player: playerId, limit: ACTIONS_PER_PAGE, cursor });
    return { rows: page.history.map((action) => actionRow(action, () => playerId ?? list.reload())), next: page.next_cursor };
  }, "No rulings yet.");
  if (playerId) onPlayerChange(playerId, list.element, list.reload);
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
  section.append(make("p", { className: "muted intro" }, "All that moderators have done, newest first. An undo is recorded too."), make("div", { className: "card" }, list.element));
  return list.reload;
}
