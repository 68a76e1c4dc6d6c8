// The form that opens a dispute about a run, and the state of the player's own dispute about it.

import { myDisputes, outcomeView } from "../disputes.js";
import { find, make, onAccountView, onSubmit } from "../dom.js";
import { asMe, isSignedIn } from "../identity.js";
import { nameForm } from "../join.js";
import { accountHref, href } from "../paths.js";
import { sentence } from "../words.js";

/** How many of the player's latest disputes are searched for one about this run. */
const SEARCHED = 200;

/** @param {string} runId */
export function listenToDisputes(runId) {
  const form = find("#dispute-form", HTMLFormElement);
  const reason = find("#reason", HTMLTextAreaElement);
  const failure = find("#dispute-error");
  let refreshes = 0;

  /** @param {import("../disputes.js").Dispute} [dispute] */
  function showState(dispute) {
    find("#dispute-state").replaceChildren(
      ...(dispute
        ? [...outcomeView(dispute), " ", make("a", { href: href("/account#disputes") }, "Your disputes")]
        : []),
    );
  }

  nameForm(() => reason.focus()).hidden = false;
  onAccountView(async () => {
    const turn = ++refreshes;
    form.hidden = !isSignedIn();
    find("#dispute-join").hidden = isSignedIn();
    find("#dispute-sign-in", HTMLAnchorElement).href = accountHref();
    const page = isSignedIn() ? await myDisputes({ limit: SEARCHED }).catch(() => null) : null;
    if (turn === refreshes) showState(page?.disputes.find((dispute) => dispute.run_id === runId));
  });
  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      const dispute = await asMe().request("POST", `/v1/runs/${runId}/disputes`, {
        body: { reason: reason.value },
        expect: (answer) => answer?.run_id === runId,
      });
      refreshes++;
      showState(dispute);
      form.reset();
      find("#dispute", HTMLDetailsElement).open = false;
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
}
