// Pieces that the console's sections share.

import { make, onSubmit } from "../dom.js";
import { href } from "../paths.js";
import { localMinute } from "../times.js";
import { number, sentence, words } from "../words.js";

/** @typedef {import("./types.js").Run} Run */

/** @param {string} kind @param {string} [text] */
export const badge = (kind, text = kind) => make("span", { className: `badge ${kind}` }, text);

/** @param {string} text */
export const quote = (text) => make("q", {}, make("bdi", {}, text));

/** @param {string} text @param {() => unknown} onclick @param {string} [className] */
export const button = (text, onclick, className = "") => make("button", { type: "button", className, onclick }, text);

export const errorLine = () => make("p", { className: "error", role: "alert" });

export const statusLine = () => make("p", { className: "notice verified", role: "status", tabIndex: -1 });

/** @param {string} instant */
export const timeView = (instant) => make("time", { dateTime: instant }, localMinute(instant));

/**
 * A run's tier and flags, after its status if it has one.
 * @param {Pick<Run, "live" | "refereed" | "reviewed" | "flags"> & {status?: string}} run
 */
export function runBadges({ status, live, refereed, reviewed, flags }) {
  const kinds = [status, refereed ? "refereed" : live ? "live" : "", reviewed ? "reviewed" : ""]
    .flatMap((kind) => kind || []);
  return make("span", { className: "badges" }, ...kinds.map((kind) => badge(kind)),
    ...flags.map(({ name }) => badge("flag", words(name))));
}

/** @param {Run} run */
export const runTitle = ({ result, mode, season }) =>
  `${number(result.score)} on ${mode}${season > 1 ? `, season ${season}` : ""}`;

/** @param {string} id @param {string} text */
export const runLink = (id, text) => make("a", { href: href(`/runs/${id}`) }, text);

/** @type {Record<string, string | undefined>} */
const ACTIONS = {
  keep: "Kept", disqualify: "Disqualified", reinstate: "Reinstated", hold: "Held", release: "Released",
  close: "Dispute closed",
  reopen: "Ruling undone", accept: "Accepted after a rejection",
  ban: "Banned", unban: "Unbanned", rename: "Renamed", lock_name: "Name locked", unlock_name: "Name unlocked",
  move_to_bot: "Moved to the bot division", move_to_human: "Moved to the human division",
  replace_token: "Token replaced", delete: "Deleted",
  sign_in_link: "Sign-in link made", remove_entrant: "Removed as an entrant",
  add_moderator: "Moderator added", revoke_moderator: "Moderator revoked",
};

/** What was done, by whom and why. @param {import("snakeproof").Ruling} action */
export function actionView({ action, by, reason }) {
  return [make("strong", {}, ACTIONS[action] ?? words(action)), " by ", make("bdi", {}, by.name ?? "the admin"),
    ...(reason ? [": ", quote(reason)] : [])];
}

/**
 * A disclosure whose content is made when it is first opened.
 * @param {(Node | string)[]} summary @param {() => Node | Promise<Node>} content
 */
export function disclosure(summary, content) {
  const body = make("div");
  const details = make("details", {}, make("summary", {}, ...summary), body);
  let filled = false;
  details.addEventListener("toggle", async () => {
    if (!details.open || filled) return;
    filled = true;
    try {
      body.replaceChildren(await content());
    } catch (error) {
      filled = false;
      body.replaceChildren(make("p", { className: "error" }, sentence(error)));
    }
  });
  return details;
}

/**
 * A list that reads a page at a time. It is empty until it is reloaded.
 * @param {(cursor: string | null) => Promise<{rows: HTMLElement[], next: string | null}>} read @param {string} ifEmpty
 */
export function pagedList(read, ifEmpty) {
  const list = make("ul", { className: "items" });
  const empty = make("p", { className: "muted", hidden: true }, ifEmpty);
  const failure = errorLine();
  const more = button("More", () => load(cursor));
  more.hidden = true;
  /** @type {string | null} */
  let cursor = null;
  let loads = 0;

  /** @param {string | null} from */
  async function load(from) {
    const turn = ++loads;
    if (from === null) more.hidden = true; // its cursor belongs to the list that is being replaced
    const page = await read(from).catch(sentence);
    if (turn !== loads) return;
    if (typeof page === "string") {
      cursor = from;
      [failure.textContent, more.textContent, more.hidden] = [page, "Try again", false];
      return;
    }
    if (from === null) list.replaceChildren();
    list.append(...page.rows);
    cursor = page.next;
    [failure.textContent, more.textContent, more.hidden] = ["", "More", cursor === null];
    empty.hidden = list.childElementCount > 0;
  }
  return { element: make("div", { className: "paged" }, list, empty, failure, more), reload: () => load(null) };
}

/**
 * Asks before a change, in a dialog that stays open, with what was typed, until the change succeeds. Resolves to
 * whether it was made.
 * @param {{title: string, note: string, confirm: string, danger?: boolean,
 *   reason?: "optional" | "required", fields?: Node[]}} question
 * @param {(fields: FormData, reason: string | undefined) => Promise<unknown>} change
 * @returns {Promise<boolean>}
 */
export function ask({ title, note, confirm, danger, reason, fields = [] }, change) {
  const failure = errorLine();
  const dialog = document.body.appendChild(make("dialog", { className: "card" }));
  const form = make("form", {},
    make("h2", { id: "dialog-title" }, make("bdi", {}, title)), make("p", { className: "muted" }, note), ...fields,
    reason !== undefined && make("label", { className: "field" },
      reason === "required" ? "Reason" : "Reason (optional)",
      make("textarea", { name: "reason", rows: 2, required: reason === "required" })),
    failure,
    make("div", { className: "row" }, button("Cancel", () => dialog.close()),
      make("button", { type: "submit", className: danger ? "danger" : "primary" }, confirm)));
  dialog.append(form);
  dialog.setAttribute("aria-labelledby", "dialog-title");
  return new Promise((resolve) => {
    let made = Promise.resolve(false);
    onSubmit(form, async () => {
      const given = new FormData(form);
      failure.textContent = "";
      made = change(given, String(given.get("reason") ?? "").trim() || undefined)
        .then(() => true, (error) => !(failure.textContent = sentence(error)));
      if (await made) dialog.close();
    });
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(made);
    });
    dialog.showModal();
  });
}
