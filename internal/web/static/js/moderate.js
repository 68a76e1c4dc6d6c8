// The moderators' queue: each open dispute with its evidence beside the ruling.

import { SnakeproofError } from "/snakeproof.js";
import { BoardView } from "./board.js";
import { find, make, onSubmit } from "./dom.js";
import { asMe } from "./identity.js";
import { auditView, flagsView } from "./watch/audit.js";
import { fromRun } from "./watch/sources.js";
import { number, sentence, words } from "./words.js";

/**
 * @typedef {import("/snakeproof.js").Run & {history: {action: string, reason: string}[]}} Run
 * @typedef {{id: string, run: Run, rank: number | null, reasons: {player: import("/snakeproof.js").Player | null, reason: string}[]}} Dispute
 */

const TOKEN = "snakeproof.moderator";
const PAGE_SIZE = 10;
const message = find("#queue-message");
const queue = find("#queue");

/** @type {string | null} */
let cursor = null;

const asModerator = () => asMe({ token: sessionStorage.getItem(TOKEN) ?? "" });

/** @param {boolean} signedIn */
function showAccess(signedIn) {
  find("#sign-in").hidden = signedIn;
  find("#sign-out").hidden = !signedIn;
  find("#all-clear").hidden = !signedIn || queue.childElementCount > 0;
  find("#more").hidden = !signedIn || cursor === null;
}

function signOut() {
  sessionStorage.removeItem(TOKEN);
  queue.replaceChildren();
  showAccess(false);
}

/** @param {string | null} from a cursor, or null for the head of the queue */
async function load(from) {
  try {
    /** @type {{disputes: Dispute[], next_cursor: string | null}} */
    const page = await asModerator().request("GET", "/v1/disputes", { query: { limit: PAGE_SIZE, cursor: from } });
    // Rulings move ranks, so a later page may repeat a dispute that is already here.
    queue.append(...page.disputes.filter(({ id }) => !document.getElementById(`dispute-${id}`)).map(disputeCard));
    cursor = page.next_cursor;
    showAccess(true);
  } catch (error) {
    message.textContent = sentence(error);
    if (error instanceof SnakeproofError && !error.temporary) signOut();
  }
}

/** @param {Dispute} dispute */
function disputeCard(dispute) {
  const { run, rank } = dispute;
  const reasons = dispute.reasons.filter(({ player, reason }) => player || !run.flags.some(({ detail }) => reason.includes(detail))); // flags are shown below
  const card = find("article", HTMLElement, document.importNode(find("#dispute", HTMLTemplateElement).content, true));
  card.id = `dispute-${dispute.id}`;
  find(".watch", HTMLAnchorElement, card).href = `/runs/${run.id}`;
  find(".evidence", HTMLElement, card).append(
    make("h2", {}, make("a", { href: `/players/${run.player.id}` }, make("bdi", {}, run.player.name)), ` scored ${number(run.result.score)}`),
    make("p", { className: "muted" }, [
      rank === null ? "Unranked" : `Worth rank ${number(rank)}`, run.status, run.board, `game #${run.game}`, run.clock,
      run.live ? "live" : `not live (${words(run.not_live_reason ?? "")})`,
    ].join(" · ")),
    ...reasons.map(({ player, reason }) => make("blockquote", {}, make("bdi", {}, reason), make("cite", {}, make("bdi", {}, player?.name ?? "The service")))),
    ...flagsView(run.flags),
    ...run.history.map(({ action, reason }) => make("p", {}, `Earlier ruling, ${words(action)}: `, make("bdi", {}, reason))));

  const form = find("form", HTMLFormElement, card);
  const failure = find(".error", HTMLElement, form);
  void preview(card, run).catch((error) => (failure.textContent = sentence(error)));
  onSubmit(form, async ({ submitter }) => {
    const decision = submitter?.getAttribute("value") ?? "";
    try {
      await rule(dispute, decision, new FormData(form));
    } catch (error) {
      failure.textContent = sentence(error);
      return;
    }
    card.remove();
    message.replaceChildren(decision === "keep" ? "Kept the run of " : "Disqualified the run of ", make("a", { href: `/runs/${run.id}` }, make("bdi", {}, run.player.name)), ".");
    message.focus();
    if (queue.childElementCount === 0) await load(null);
  });
  return card;
}

/** @param {Dispute} dispute @param {string} decision @param {FormData} fields */
async function rule({ id, run }, decision, fields) {
  const reason = fields.get("reason");
  const change = { ...(fields.has("ban") && { banned: true }), ...(fields.has("bot") && { division: "bot" }) };
  // The player comes first: that change can be repeated, so a failure leaves the dispute open to try again.
  if (Object.keys(change).length > 0) await asModerator().request("PATCH", `/v1/players/${run.player.id}`, { body: { ...change, reason }, repeatable: true });
  await asModerator().request("POST", `/v1/disputes/${id}/ruling`, { body: { decision, reason } });
}

/** Adds the board, with a scrubber, and the audit. @param {HTMLElement} card @param {Run} run */
async function preview(card, run) {
  const { timeline, audit } = await fromRun(run.id);
  const view = new BoardView(find("canvas", HTMLCanvasElement, card));
  const scrubber = find("[type=range]", HTMLInputElement, card);
  /** @param {number} tick */
  const seek = (tick) => {
    scrubber.value = String(tick);
    view.draw({ game: timeline.at(tick).game });
  };
  scrubber.max = String(timeline.result.ticks);
  scrubber.addEventListener("input", () => seek(scrubber.valueAsNumber));
  seek(timeline.result.ticks);
  find(".evidence", HTMLElement, card).append(...auditView(await audit, seek));
}

onSubmit(find("#sign-in", HTMLFormElement), () => {
  const input = find("#token", HTMLInputElement);
  sessionStorage.setItem(TOKEN, input.value.trim());
  input.value = message.textContent = "";
  return load(null);
});
find("#sign-out").addEventListener("click", signOut);
find("#more").addEventListener("click", () => load(cursor));
if (sessionStorage.getItem(TOKEN)) await load(null);
else showAccess(false);
