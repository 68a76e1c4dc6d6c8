// The groups of rejected attempts, each with its cure, its attempts, and the way to accept them all.

import { make } from "../dom.js";
import { count, number, sentence, words } from "../words.js";
import { ask, badge, button, disclosure, pagedList, runLink, runTitle, timeView } from "./parts.js";
import { ACCEPTING, runRow } from "./run-panel.js";
import { get, send } from "./session.js";

/**
 * @typedef {{id: string, client: string | null, mode: string, code: string, likely_cause: string | null, runs: number,
 *   players: number, accepted: number, accepting: boolean, last_at: string, run_id: string}} Group
 */

const ROWS_PER_PAGE = 10;
const POLL_MS = 1000;

export function rejectionList() {
  return pagedList(async (cursor) => {
    /** @returns {Promise<{rejections: Group[], next_cursor: string | null}>} */
    const read = () => get("/v1/rejections", { limit: ROWS_PER_PAGE, cursor });
    const page = await read();
    const rows = page.rejections.map((group) =>
      groupRow(group, async () => (await read()).rejections.find(({ id }) => id === group.id)));
    return { rows, next: page.next_cursor };
  }, "No run has been rejected lately.");
}

/** @param {Group} group @param {() => Promise<Group | undefined>} readAgain */
function groupRow(group, readAgain) {
  const counts = make("small");
  const progress = make("span", { role: "status" });
  const accept = button("", async () => {
    const question = { ...ACCEPTING, title: `Accept ${count(group.runs - group.accepted, "run")}?` };
    await ask(question, async (_, reason) => show(await send("POST", `/v1/rejections/${group.id}/accept`, { reason })));
  });

  /** @param {Group} now */
  function show(now) {
    const left = now.runs - now.accepted;
    const passedOver = group.accepting && !now.accepting && left > 0;
    group = now;
    counts.replaceChildren(`${count(now.runs, "run")} by ${count(now.players, "player")} on ${now.mode} · last `,
      timeView(now.last_at));
    progress.replaceChildren(now.accepting ? badge("held", `Accepting: ${number(now.accepted)} so far`)
      : now.accepted > 0 ? badge("verified", `${left > 0 ? number(now.accepted) : "All"} accepted`) : "",
    passedOver ? " The rest came later, are of an earlier season, or are on a deal that is still secret." : "");
    accept.textContent = `Accept ${count(left, "run")}`;
    accept.hidden = now.code !== "claim_mismatch" || now.accepting || left === 0;
    if (now.accepting) setTimeout(poll, POLL_MS);
  }

  async function poll() {
    const now = row.isConnected && await readAgain().catch(() => group);
    if (now) show(now);
  }

  const summary = [make("strong", {}, make("bdi", {}, group.client ?? "No version given")), " ",
    badge("rejected", words(group.likely_cause ?? group.code)), " ", progress, counts];
  const row = make("li", { className: "rejection" }, disclosure(summary, () => cureView(group)), accept);
  show(group);
  return row;
}

/** @param {Group} group */
async function cureView({ id, run_id: runId, likely_cause: cause, code }) {
  /** @type {import("snakeproof").Audit} */
  const { detail, divergence } = await get(`/v1/runs/${runId}/audit`);
  const attempts = pagedList(async (cursor) => {
    /** @type {{runs: import("./types.js").Run[], next_cursor: string | null}} */
    const page = await get("/v1/runs", { rejection: id, limit: ROWS_PER_PAGE, cursor });
    const rows = page.runs.map((run) => runRow(run.id, [make("strong", {}, make("bdi", {}, run.player.name)),
      `, ${runTitle(run)} by the rules `, make("small", {}, timeView(run.submitted_at))]));
    return { rows, next: page.next_cursor };
  }, "These attempts are no longer kept.");
  void attempts.reload();
  return make("div", {},
    make("p", { className: "notice" }, !cause && "These may have different causes. In the latest: ",
      sentence(divergence?.detail ?? detail), " ", runLink(runId, "Watch it, with its audit")),
    code !== "claim_mismatch" && make("p", { className: "muted" },
      "These cannot be accepted, since their moves, and not only their scores, break the rules."),
    attempts.element);
}
