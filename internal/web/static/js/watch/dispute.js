// The form that opens a dispute about a run.

import { find, make, onSubmit } from "../dom.js";
import { asMe, me } from "../identity.js";
import { sentence } from "../words.js";

/** @param {string} runId */
export function listenToDisputes(runId) {
  const form = find("#dispute-form", HTMLFormElement);
  const answer = find("#dispute-answer");
  if (!me()) {
    form.hidden = true;
    answer.append("A dispute comes from a player. ", make("a", { href: "/account" }, "Choose a name"), " first.");
  }
  onSubmit(form, async () => {
    try {
      await asMe().request("POST", `/v1/runs/${runId}/disputes`, { body: { reason: find("#reason", HTMLTextAreaElement).value } });
      form.hidden = true;
      Object.assign(answer, { className: "notice", textContent: "Sent. The ruling will appear on this page." });
    } catch (error) {
      Object.assign(answer, { className: "error", textContent: sentence(error) });
    }
  });
}
