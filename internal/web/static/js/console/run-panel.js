// A run with all that is known about it, beside the form that rules on it.

import { BoardView } from "../board.js";
import { make } from "../dom.js";
import { auditView, flagsView } from "../watch/audit.js";
import { Timeline } from "../watch/timeline.js";
import { ENDINGS, hasCode, number, sentence, whyNotRefereed } from "../words.js";
import { evidenceViews } from "./evidence.js";
import {
  actionView, ask, button, disclosure, errorLine, pagedList, runBadges, runLink, runTitle, statusLine, timeView,
} from "./parts.js";
import { onPlayerChange, playerChanged } from "./player-tools.js";
import { rulingForm } from "./ruling.js";
import { get, send } from "./session.js";

/**
 * @typedef {import("./types.js").Run} Run
 * @typedef {import("./types.js").Dispute} Dispute
 * @typedef {import("./ruling.js").Subject} Subject
 */

const RUNS_PER_PAGE = 10;

/** What is asked before one rejected attempt is accepted, or a whole group. */
export const ACCEPTING = /** @type {const} */ ({
  title: "Accept this run?", confirm: "Accept", reason: "required",
  note: "An accepted run gets the score that the rules give, and is judged like any other. " +
    "It does not count as live. Its player is told, with your reason.",
});

/** @param {string} runId @returns {Promise<Subject>} */
export async function loadSubject(runId) {
  const { disputes: [dispute] } = await get("/v1/disputes", { run: runId });
  return { dispute, run: dispute?.run ?? await get(`/v1/runs/${runId}`) };
}

/** A dispute's reasons, less those that only repeat a flag. @param {Dispute} dispute */
export function complaintsView({ run, reasons }) {
  const own = reasons.filter(({ player, reason }) => player || !reason.startsWith("Flagged "));
  return own.map(({ player, reason }) =>
    make("blockquote", {}, make("bdi", {}, reason),
      make("cite", {}, make("bdi", {}, player?.name ?? "The service"),
        player?.id === run.player.id && ", whose run it is")));
}

/** @param {Subject} subject @param {import("../watch/audit.js").Seek} seek */
function factsView({ run, dispute }, seek) {
  return [
    make("h3", {}, runLink(run.id, runTitle(run)), " ", runBadges(run)),
    make("p", { className: "muted" }, dispute?.rank ? `Worth rank ${number(dispute.rank)} · ` : "",
      `${ENDINGS[run.result.outcome]} · `,
      run.game ? `game #${run.game} · ` : "", run.clock ? `${run.clock} · ` : "", timeView(run.submitted_at),
      ...(run.client ? [" · sent by ", make("bdi", {}, run.client)] : []),
      !run.refereed && run.status !== "rejected" && ` · not refereed: ${whyNotRefereed(run)}`),
    ...run.history.map((action) => make("p", { className: "earlier" }, ...actionView(action))),
    ...(dispute ? complaintsView(dispute) : []),
    ...(run.status === "rejected" ? [] : flagsView(run.flags, seek)),
  ];
}

/** A board with a scrubber. @param {string} runId */
function preview(runId) {
  const canvas = make("canvas", { className: "board", role: "img", ariaLabel: "The run’s board" });
  const scrubber = make("input",
    { type: "range", min: "0", max: "0", ariaLabel: "Tick", oninput: () => seek(scrubber.valueAsNumber) });
  const view = new BoardView(canvas);
  /** @type {Timeline | undefined} */
  let timeline;
  /** @param {number} tick */
  function seek(tick) {
    scrubber.value = String(tick);
    if (timeline) view.draw({ game: timeline.at(scrubber.valueAsNumber).game });
  }
  async function load() {
    timeline = new Timeline(await get(`/v1/runs/${runId}/replay`));
    scrubber.max = String(timeline.result.ticks);
    seek(timeline.result.ticks);
  }
  return { element: make("div", { className: "preview" }, canvas, scrubber, runLink(runId, "Open in the viewer")),
    seek, load };
}

/**
 * Simulating a run is costly, so it waits until someone is about to look.
 * @param {Element} element @param {() => unknown} load
 */
function whenNear(element, load) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    load();
  }, { rootMargin: "100% 0px" });
  observer.observe(element);
}

/**
 * @param {Subject} subject
 * @param {{settled?: (outcome: (Node | string)[]) => void, seek?: import("../watch/audit.js").Seek}} [host]
 *   settled is told how the run's dispute or review ended, in the panel's place. A host with a seek has its own board.
 */
export function runPanel(subject, host = {}) {
  const { id, player } = subject.run;
  const board = host.seek ? null : preview(id);
  /** @param {number} tick */
  const seek = (tick) => (host.seek ?? board?.seek)?.(tick);
  const facts = make("div", { className: "run-facts" });
  const evidence = make("div", { className: "evidence" });
  const [status, failure] = [statusLine(), errorLine()];
  /** @type {Dispute[]} */
  let others = [];
  let reads = 0;

  /** @param {(Node | string)[]} outcome */
  function settle(outcome) {
    if (host.settled) host.settled(outcome);
    else status.replaceChildren(...outcome);
    playerChanged(player.id);
  }

  const form = rulingForm(id, {
    ruled: (summary) => settle([summary]),
    async stale() {
      const before = subject;
      const now = await loadSubject(id)
        .catch((error) => (hasCode(error, "not_found", "deleted") ? null : Promise.reject(error)));
      if (now) update(now);
      const ruling = now?.run.history.slice(before.run.history.length).at(-1);
      if (now?.dispute) {
        const complained = now.dispute.reasons.length > (before.dispute?.reasons.length ?? 0);
        const news = ruling ? "This run has a new ruling"
          : complained || others.length === 0 ? "A new complaint has arrived" : "Another run in this case has changed";
        if (others.length > 0) playerChanged(player.id);
        return `${news}, so your ruling was not made. Read it, and rule again.`;
      }
      const cause = ruling ? "Already decided" : now ? "The dispute was withdrawn" : "The run has been erased";
      settle([`${cause}, so nothing was changed. `, ...(ruling ? actionView(ruling) : [])]);
      return "";
    },
  });

  /** @param {Subject} now @param {Dispute[]} [listed] the player's other disputes that are on show */
  function update(now, listed = others) {
    [subject, others] = [now, listed];
    facts.replaceChildren(...factsView(subject, seek));
    form.update(subject, others);
  }

  /** A failure leaves the panel stale, which is caught when it rules. */
  async function refresh() {
    const turn = ++reads;
    const now = await loadSubject(id).catch(() => null);
    if (now && turn === reads) update(now);
  }

  async function loadEvidence() {
    failure.replaceChildren();
    try {
      await board?.load();
      const { run } = subject;
      evidence.replaceChildren(...(run.status === "rejected"
        ? [make("div", { className: "audit" }, ...auditView(await get(`/v1/runs/${id}/audit`), seek, run.status))]
        : evidenceViews(run, await get(`/v1/modes/${run.mode}`), await get(`/v1/runs/${id}/evidence`), seek)));
    } catch (error) {
      failure.append(`The evidence could not be loaded. ${sentence(error)} `,
        button("Try again", loadEvidence, "quiet"));
    }
  }

  const accept = button("Accept at the rules’ score", () => ask(ACCEPTING, async (_, reason) => {
    const made = await send("POST", `/v1/runs/${id}/accept`, { reason });
    status.replaceChildren("Accepted as ", runLink(made.id, runTitle(made)), " ", runBadges(made));
  }), "accept");
  const element = make("div", { className: board ? "run-panel" : "run-panel without-board" },
    facts, board?.element ?? null, make("div", { className: "findings" }, evidence, failure),
    make("div", { className: "decision" }, form.element, subject.run.code === "claim_mismatch" && accept, status));
  update(subject);
  whenNear(element, loadEvidence);
  if (!host.settled) onPlayerChange(player.id, element, refresh);
  return { element, update };
}

/**
 * A line that opens into a run's panel.
 * @param {string} runId @param {(Node | string)[]} summary @param {() => Node} [header]
 */
export function runRow(runId, summary, header) {
  return make("li", {},
    disclosure(summary, async () => make("div", {}, header?.() ?? null, runPanel(await loadSubject(runId)).element)));
}

/** All of a player's runs, newest first. @param {string} playerId @param {string} summary */
export function runsOf(playerId, summary) {
  const details = disclosure([summary], () => {
    const list = pagedList(async (cursor) => {
      /** @type {{runs: Run[], next_cursor: string | null}} */
      const page = await get(`/v1/players/${playerId}/runs`, { limit: RUNS_PER_PAGE, cursor });
      return { rows: page.runs.map(listedRun), next: page.next_cursor };
    }, "No runs yet.");
    void list.reload();
    return list.element;
  });
  details.className = "runs-of";
  return details;
}

/** @param {Run} run */
function listedRun(run) {
  const badges = make("span", {}, runBadges(run));
  const row = runRow(run.id,
    [make("strong", {}, runTitle(run)), " ", badges, " ", make("small", {}, timeView(run.submitted_at))]);
  let reads = 0;
  onPlayerChange(run.player.id, row, async () => {
    const turn = ++reads;
    const now = row.querySelector("details")?.open && await get(`/v1/runs/${run.id}`).catch(() => null);
    if (now && turn === reads) badges.replaceChildren(runBadges(now));
  });
  return row;
}
