// The moderators' queue: each open dispute with its evidence beside the ruling.

import { SnakeproofError } from "../../snakeproof.js";
import { BoardView } from "./board.js";
import { find, make, onSubmit } from "./dom.js";
import { asMe } from "./identity.js";
import { href } from "./paths.js";
import { auditView, flagsView } from "./watch/audit.js";
import { fromRun } from "./watch/sources.js";
import { number, sentence, words } from "./words.js";

/**
 * @typedef {import("snakeproof").Run & {history: {action: string, reason: string}[]}} Run
 * @typedef {{id: string, run: Run, rank: number | null, reasons: {player: import("snakeproof").Player | null, reason: string}[]}} Dispute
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
    // A ban or a move requeues disputes, so a later page may repeat one that is already here.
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
  find(".watch", HTMLAnchorElement, card).href = href(`/runs/${run.id}`);
  find(".evidence", HTMLElement, card).append(
    make("h2", {}, make("a", { href: href(`/players/${run.player.id}`) }, make("bdi", {}, run.player.name)), ` scored ${number(run.result.score)}`),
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
  /** The decision, once the service has it. A retry then repeats only the change to the player. */
  let decision = "";
  onSubmit(form, async ({ submitter }) => {
    const fields = new FormData(form);
    const reason = fields.get("reason");
    const change = { ...(fields.has("ban") && { banned: true }), ...(fields.has("bot") && { division: "bot" }) };
    const changesPlayer = Object.keys(change).length > 0;
    try {
      // The ruling comes first, because a move to the bot division withdraws a dispute that only a flag opened.
      decision ||= await rule(dispute, submitter?.getAttribute("value") ?? "", reason);
      if (changesPlayer) await asModerator().request("PATCH", `/v1/players/${run.player.id}`, { body: { ...change, reason }, repeatable: true });
    } catch (error) {
      failure.textContent = (decision ? "The ruling stands, but the player is unchanged. " : "") + sentence(error);
      return;
    }
    if (changesPlayer) queue.replaceChildren(); // their other disputes have moved or gone
    card.remove();
    message.replaceChildren(decision === "keep" ? "Kept the run of " : "Disqualified the run of ", make("a", { href: href(`/runs/${run.id}`) }, make("bdi", {}, run.player.name)), ".");
    message.focus();
    if (queue.childElementCount === 0) await load(null);
  });
  return card;
}

/** Resolves to the decision. @param {Dispute} dispute @param {string} decision @param {FormDataEntryValue | null} reason */
async function rule({ id }, decision, reason) {
  await asModerator().request("POST", `/v1/disputes/${id}/ruling`, { body: { decision, reason } });
  return decision;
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
  find(".evidence", HTMLElement, card).append(...auditView(await audit, seek, run.status));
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
