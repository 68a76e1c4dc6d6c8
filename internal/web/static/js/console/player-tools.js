// A player's name and standing, with the buttons that change them.

import { make, playerLink } from "../dom.js";
import { hasCode, sentence } from "../words.js";
import { ask, badge, button, errorLine } from "./parts.js";
import { get, send } from "./session.js";

/** @typedef {import("./types.js").Player} Player */

/** Tells every view of a player that they or their runs have changed. @param {string} id */
export function playerChanged(id) {
  const views = document.querySelectorAll(`[data-view-of="${CSS.escape(id)}"]`);
  for (const view of views) view.dispatchEvent(new Event("stale"));
  dispatchEvent(new Event("playerchange"));
}

/**
 * Calls back after each such change, while an element is in the page.
 * @param {string} id @param {HTMLElement} element @param {() => unknown} changed
 */
export function onPlayerChange(id, element, changed) {
  element.dataset.viewOf = id;
  element.addEventListener("stale", changed);
}

/** The changes that need only a yes. Each title goes before and after the player's name. */
const CHANGES = {
  ban: {
    label: "Ban", after: "", body: { banned: true },
    note: "Their runs will rank nowhere. They are shown the ban and its reason.",
  },
  unban: { label: "Unban", after: "", body: { banned: false }, note: "Their verified runs will rank again." },
  move_to_bot: {
    label: "Move", after: " to bots", body: { division: "bot" },
    note: "Their runs will rank in the bot division, and disputes that only flags opened are withdrawn.",
  },
  move_to_human: {
    label: "Move", after: " to humans", body: { division: "human" },
    note: "Their runs will rank in the human division, and each flagged one opens a dispute.",
  },
  lock_name: {
    label: "Lock", after: "", body: { name_locked: true },
    note: "Only a moderator will be able to change this name.",
  },
  unlock_name: {
    label: "Unlock", after: "", body: { name_locked: false },
    note: "They will be able to change their name again.",
  },
};

/**
 * Asks, and makes a change. Resolves to whether it was made.
 * @param {import("snakeproof").Player} player @param {keyof CHANGES} action
 */
function askToChange({ id, name }, action) {
  const { label, after, body, note } = CHANGES[action];
  return ask({ title: `${label} ${name}${after}?`, note, confirm: label, danger: action === "ban", reason: "optional" },
    (_, reason) => send("PATCH", `/v1/players/${id}`, { ...body, reason }));
}

/** @param {import("snakeproof").Player} player */
function askToRename({ id, name }) {
  const fields = [make("label", { className: "field" }, "New name",
    make("input", { name: "name", value: name, required: true, autocomplete: "off" }))];
  return ask({ title: `Rename ${name}?`, note: "Lock the name afterwards, or they can change it back.",
    confirm: "Rename", reason: "optional", fields },
    (given, reason) => send("PATCH", `/v1/players/${id}`, { name: given.get("name"), reason }));
}

/** @param {Player} player */
function askToDelete({ id, name }) {
  const note = "This erases their name, runs and replays, and cannot be undone. " +
    "A reason stays in the history, so leave their name out of it.";
  return ask({ title: `Delete ${name} for good?`, note, confirm: "Delete", danger: true, reason: "optional" },
    (_, reason) => send("DELETE", `/v1/players/${id}`, { reason }));
}

/** @param {import("snakeproof").Player | Player} known what is shown until the service has said more */
export function playerTools(known) {
  const heading = make("h2", {}, playerLink(known));
  const tools = make("div", { className: "row tools" });
  const failure = errorLine();
  const element = make("header", { className: "player-tools" }, heading, tools, failure);
  let reads = 0;

  /** @param {string} name @param {string} label @param {() => Promise<boolean>} act */
  function tool(name, label, act) {
    const onclick = async () => (await act()) && playerChanged(known.id);
    return Object.assign(button(label, onclick, name === "delete" ? "danger" : ""), { name });
  }

  /** @param {Player} player */
  function draw(player) {
    const focused = [...tools.children].findIndex((child) => child === document.activeElement);
    /** @param {keyof CHANGES} action @param {string} label */
    const change = (action, label) => tool(action, label, () => askToChange(player, action));
    const isBot = player.division === "bot";
    heading.replaceChildren(playerLink(player), " ", make("span", { className: "badges" },
      player.banned && badge("rejected", "banned"), isBot && badge("bot", "bot division"),
      player.name_locked && badge("locked", "name locked")));
    tools.replaceChildren(
      tool("rename", "Rename", () => askToRename(player)),
      player.name_locked ? change("unlock_name", "Unlock name") : change("lock_name", "Lock name"),
      isBot ? change("move_to_human", "Move to humans") : change("move_to_bot", "Move to bots"),
      player.banned ? change("unban", "Unban") : change("ban", "Ban"),
      tool("delete", "Delete", () => askToDelete(player)));
    tools.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  async function refresh() {
    const turn = ++reads;
    failure.replaceChildren();
    try {
      const player = await get(`/v1/players/${known.id}`);
      if (turn === reads) draw(player);
    } catch (error) {
      if (turn !== reads) return;
      const retry = button("Try again", refresh, "quiet");
      if (!hasCode(error, "not_found")) return failure.append(sentence(error), " ", retry);
      heading.replaceChildren("A deleted player");
      tools.replaceChildren();
    }
  }

  if ("banned" in known) draw(known);
  else void refresh();
  onPlayerChange(known.id, element, refresh);
  return element;
}
