// The form that rules on a run. It tells the service what the moderator has seen, so that nothing is closed or
// overruled unread.

import { make, onSubmit } from "../dom.js";
import { readInTab, writeInTab } from "../storage.js";
import { count, hasCode, sentence } from "../words.js";
import { errorLine } from "./parts.js";
import { send } from "./session.js";

/**
 * @typedef {import("./types.js").Run} Run
 * @typedef {import("./types.js").Dispute} Dispute
 * @typedef {{run: Run, dispute?: Dispute}} Subject a run, with its open dispute if it has one
 * @typedef {{label: string, disqualifies?: boolean, done: string, usualReason?: string}} Choice
 */

const NOTHING_WRONG = "Nothing wrong was found.";

/** @satisfies {Record<string, Choice>} */
const CHOICES = {
  keep: { label: "Keep", done: "Kept the run", usualReason: NOTHING_WRONG },
  release: { label: "Release", done: "Released the run", usualReason: NOTHING_WRONG },
  disqualify: { label: "Disqualify", disqualifies: true, done: "Disqualified the run" },
  reinstate: { label: "Reinstate", done: "Reinstated the run" },
  uphold: { label: "Uphold", disqualifies: true, done: "Upheld the disqualification" },
  close: { label: "Close", done: "Closed the dispute", usualReason: "The run does not follow the rules." },
};

/** @param {Subject} subject @returns {(keyof CHOICES)[]} */
function choicesFor({ run, dispute }) {
  switch (run.status) {
    case "rejected": return dispute ? ["close"] : [];
    case "disqualified": return dispute ? ["reinstate", "uphold"] : ["reinstate"];
    case "held": return ["release", "disqualify"];
    default: return dispute || !run.reviewed ? ["keep", "disqualify"] : ["disqualify"];
  }
}

/**
 * Whether keeping and disqualifying mean the usual for a run, so that it can be ruled on with others.
 * @param {Run} run
 */
const isUndecided = ({ status }) => status === "verified" || status === "held";

/** @param {Subject} subject */
const seen = ({ run, dispute }) => ({ reasons_seen: dispute?.reasons.length ?? 0, rulings_seen: run.history.length });

/**
 * @param {Subject} subject @param {Dispute[]} others those that get the same ruling @param {Choice} choice
 * @param {{reason: string, ban: boolean, move_to_bot: boolean}} fields
 */
function rule({ run, dispute }, others, { disqualifies }, fields) {
  const body = { ...fields, ...seen({ run, dispute }) };
  const [decision, status] = disqualifies ? ["disqualify", "disqualified"] : ["keep", "verified"];
  const also = others.map((other) => ({ id: other.id, ...seen({ run: other.run, dispute: other }) }));
  return dispute
    ? send("POST", `/v1/disputes/${dispute.id}/ruling`, { decision, also, ...body })
    : send("PUT", `/v1/runs/${run.id}/status`, { status, ...body });
}

/** @param {unknown} error */
const isStale = (error) => hasCode(error, "conflict", "not_found", "deleted");

/** @param {string} name @param {Node | string} text */
const checkbox = (name, text) => make("label", { className: "check" }, make("input", { type: "checkbox", name }), text);

/**
 * @param {string} runId
 * @param {{ruled: (summary: string) => unknown, stale: () => Promise<string>}} on
 *   stale is called when the run has changed. It shows the change, and resolves to what the form should say.
 */
export function rulingForm(runId, on) {
  const draft = `draft.${runId}`;
  const reason = make("textarea",
    { name: "reason", rows: 3, value: readInTab(draft) ?? "", oninput: () => writeInTab(draft, reason.value) });
  const togetherText = make("span");
  const together = checkbox("together", togetherText);
  const toPlayer = [checkbox("bot", "Also move to the bot division"), checkbox("ban", "Also ban the player")];
  const buttons = make("div", { className: "row" });
  const failure = errorLine();
  const form = make("form", { className: "ruling" },
    // A disabled default button stops Enter on a checkbox from ruling.
    make("button", { disabled: true, hidden: true }),
    make("label", { className: "field" }, "Reason, shown with the run", reason),
    together, ...toPlayer, buttons, failure);
  /** @type {Subject} */
  let subject;
  /** @type {Dispute[]} */
  let others = [];

  onSubmit(form, async ({ submitter }) => {
    /** @type {Choice} */
    const choice = CHOICES[/** @type {keyof CHOICES} */ (submitter?.getAttribute("value"))];
    const fields = new FormData(form);
    const [ban, move, text, shown] = [fields.has("ban"), fields.has("bot"), reason.value.trim(), subject];
    const also = fields.has("together") ? others : [];
    const given = text || (!ban && !move && choice.usualReason);
    failure.textContent = given ? "" : "Give a reason first.";
    if (!given) return reason.focus();
    const warning = `Their runs will rank nowhere, and they will be shown this reason:\n\n${given}`;
    if (ban && !confirm(`Ban ${shown.run.player.name}? ${warning}`)) return;
    try {
      await rule(shown, also, choice, { reason: given, ban, move_to_bot: move });
    } catch (error) {
      failure.textContent = isStale(error) ? await on.stale().catch(sentence) : sentence(error);
      return;
    }
    const summary = [choice.done + (also.length > 0 ? `, and ruled the same on ${count(also.length, "other")}` : ""),
      ...(move ? ["Moved the player to the bot division"] : []), ...(ban ? ["Banned the player"] : [])];
    reason.value = "";
    form.reset();
    writeInTab(draft, "");
    await on.ruled(`${summary.join(". ")}.`);
  });

  /** @param {HTMLElement} label @param {boolean} offered */
  function offer(label, offered) {
    label.hidden = !offered;
    label.querySelector("input")?.toggleAttribute("disabled", !offered);
  }

  return {
    element: form,
    /**
     * Fits the form to a run as it now is, and keeps what was typed.
     * @param {Subject} now @param {Dispute[]} listed the player's other disputes that are on show
     */
    update(now, listed) {
      subject = now;
      others = isUndecided(now.run) ? listed.filter(({ run }) => isUndecided(run)) : [];
      togetherText.textContent = `Rule the same on ${count(others.length, "other run")} in this case`;
      offer(together, others.length > 0);
      for (const label of toPlayer) offer(label, now.run.status !== "rejected");
      const names = choicesFor(now);
      /** @type {Choice[]} */
      const choices = names.map((name) => CHOICES[name]);
      form.hidden = choices.length === 0;
      const [usual] = choices;
      reason.placeholder = usual?.usualReason ? `If empty, ${usual.label} says “${usual.usualReason}”` : "";
      // New buttons would lose the focus, or a click.
      if (String(names) === String([...buttons.querySelectorAll("button")].map(({ value }) => value))) return;
      buttons.replaceChildren(...choices.map(({ label, disqualifies }, i) =>
        make("button", { value: names[i], className: disqualifies ? "danger" : "primary" }, label)));
    },
  };
}
