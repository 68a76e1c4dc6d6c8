// The card at the end of a run. It follows the run through the outbox.

import { backupForm } from "../backup.js";
import { copiesLink, download, factRows, find, make } from "../dom.js";
import { isSignedIn, me, updateAccount } from "../identity.js";
import { nameForm } from "../join.js";
import { accountHref, href } from "../paths.js";
import { ENDINGS, count, number, sentence, whyNotRefereed } from "../words.js";
import { bestOn } from "./best.js";
import { rankedBoards } from "./dealer.js";
import { nextRival } from "./standing.js";

/**
 * @typedef {import("../outbox.js").Progress} Progress
 * @typedef {import("snakeproof").Accepted} Accepted
 * @typedef {object} Ending
 * @property {import("snakeproof").Replay} replay
 * @property {import("snakeproof").Result} result
 * @property {import("./dealer.js").Dealt} dealt
 * @property {number | null} bestBefore
 * @property {Progress} [progress]
 * @property {Accepted} [run]
 * @property {import("snakeproof").Entry} [rival]
 * @property {boolean} [missedItsDay]
 */

const STAMPS = { sending: "checking", nameless: "not sent", waiting: "kept", signed_out: "kept", elsewhere: "ended", refused: "not ranked" };

/** @type {Record<string, string | undefined>} */
const NOTES = {
  waiting: "The service is out of reach. This run is kept here, and will be sent when it is back.",
  elsewhere: "This run has been sent or discarded already.",
  held: "This run is held: it ranks once a moderator has looked at it. Your account page will show the ruling.",
  disqualified: "A moderator has disqualified this run.",
};

/** Why a run does not count in its competition, where that is not for want of being live or refereed. @type {Record<string, string | undefined>} */
const NOT_COUNTED = { too_late: "it arrived after the end", ticket_used: "this attempt had already been played" };

const LATE_STEERING_MS = 600;
/** A second Enter or click that was meant for a form comes within this. */
const DOUBLE_PRESS_MS = 1000;

const card = find("#end");
const form = nameForm(leaveForm);
const showBackup = backupForm(leaveForm);

/** @type {Ending | undefined} */
let shown;
let invited = false;
let formLeftAt = -Infinity;

copiesLink(find("#end-copy"), () => (shown ? watchAddress(shown) : href("/")));
find("#end-download").addEventListener("click", () => {
  if (!shown) return;
  const { replay, run } = shown;
  const name = `snakeproof-${run?.id ?? `${replay.board}-${shown.dealt.competition ? "attempt" : replay.game}`}`;
  download(`${name}.json`, JSON.stringify(replay));
  if (run) download(`${name}.receipt.txt`, run.receipt);
});
find("#backup-later").addEventListener("click", () => {
  const account = me();
  if (account) updateAccount(account, { backedUp: true });
  leaveForm();
});
addEventListener("playerchange", render);
addEventListener("accountcheck", render);

/** Opens the card, and returns the function that shows the run's progress. @param {Ending} ending */
export function showEnd(ending) {
  shown = ending;
  find("#end-cause").textContent = ENDINGS[ending.result.outcome];
  find("#end-score").textContent = number(ending.result.score);
  card.hidden = false;
  card.focus({ preventScroll: true });
  return (/** @type {Progress} */ progress) => {
    ending.progress = progress;
    if (progress.state === "accepted") void addContext(ending, (ending.run = progress.run));
    render();
  };
}

export function hideEnd() {
  shown = undefined;
  if (card.contains(document.activeElement)) find("#board").focus({ preventScroll: true });
  card.hidden = true;
}

/** Whether a key or a click is now meant for the card, and not for a form that has just left it. */
export const isEndSettled = () => !form.ariaBusy && performance.now() - formLeftAt >= DOUBLE_PRESS_MS;

function leaveForm() {
  formLeftAt = performance.now();
  card.focus({ preventScroll: true });
}

function render() {
  if (!shown?.progress) return;
  const { progress, run } = shown;
  const account = me();
  const banned = Boolean(run && account?.banned && account.id === run.player.id);
  const stamp = progress.state !== "accepted" ? STAMPS[progress.state] : banned ? "not ranked" : progress.run.status;
  Object.assign(find("#end-stamp"), { textContent: stamp, className: `stamp ${stamp === "verified" ? stamp : ""}` });
  find("#end-note").replaceChildren(...(banned ? banNote(account?.banReason) : note(shown, progress)));
  find("#end-facts").replaceChildren(...factRows(facts(shown, banned)));
  find("#end-watch", HTMLAnchorElement).href = watchAddress(shown);
  // The link to a run that is not stored holds its replay, and so a shared deal's number.
  find("#end-watch").hidden = find("#end-copy").hidden = !run && Boolean(shown.dealt.competition?.shared);
  find("#end-download").textContent = run ? "Download with receipt" : "Download";
  form.hidden = progress.state !== "nameless" || isSignedIn();
  if (!form.hidden) inviteName();
  showBackup(Boolean(run?.rank || run?.competition?.counted) && account?.id === run?.player.id && !account?.backedUp);
}

/** @param {string} [reason] */
const banNote = (reason) => ["You are banned, so this run ranks nowhere. ", ...(reason ? ["The reason: ", make("q", {}, make("bdi", {}, reason))] : [])];

/** @param {Ending} ending @param {Progress} progress @returns {(Node | string)[]} */
function note({ run, dealt, rival, missedItsDay }, progress) {
  if (progress.state === "refused") return [sentence(progress.error)];
  if (progress.state === "signed_out") return ["This device is signed out, so the run is kept here. ", make("a", { href: accountHref() }, "Sign in to send it")];
  if (run?.status !== "verified") return [NOTES[run?.status ?? progress.state] ?? ""];
  if (run.competition?.counted) return [`It counts in round ${number(run.competition.round)}.`];
  if (run.competition) return [`It does not count in the competition: ${NOT_COUNTED[run.competition.reason ?? ""] ?? whyNotRefereed(run)}.`];
  const why = dealt.deal === "number" ? "you chose the game’s number" : dealt.owner ? whyNotRefereed(run) : "you had no name yet when it began";
  return [
    missedItsDay ? "It arrived after midnight UTC, so it counts on no daily leaderboard. " : "",
    run.refereed ? "" : `Not refereed: ${why}. `,
    ...(rival ? ["Next to pass: ", make("bdi", {}, rival.player.name), `, with ${number(rival.score)}.`] : []),
  ];
}

/** @param {Ending} ending @param {boolean} banned @returns {[string, Node | string][]} */
function facts(ending, banned) {
  const { replay, result, run, dealt: { competition } } = ending;
  if (competition) return [[`Round ${number(competition.round)}`, count(result.apples, "apple")]];
  const best = banned ? null : bestInWords(ending);
  /** @type {[string, Node | string][]} */
  const rows = [[`Game #${replay.game}`, count(result.apples, "apple")]];
  if (run?.rank) {
    const address = href(`/leaderboards/${run.board}/players/${run.player.id}#found`);
    rows.push([`Rank on ${run.board}`, make("a", { id: "end-rank", href: address }, `#${number(run.rank)}`)]);
  }
  if (best !== null) rows.push(["Personal best", best]);
  if (run?.live) rows.push(["Counts as", run.refereed ? "refereed" : "live"]);
  return rows;
}

/** The personal best, or null if it is not known. @param {Ending} ending */
function bestInWords({ replay, result: { score }, bestBefore, progress, run }) {
  if (progress?.state === "refused" || (run && run.player.id !== me()?.id)) return null;
  const best = bestOn(replay.board);
  if (best !== null && best > score) return number(best);
  const counts = run ? run.personal_best : true;
  if (bestBefore !== null && score > bestBefore && counts) return make("mark", {}, `${number(score)}, new!`);
  if (score > 0 && score === bestBefore) return `${number(score)}, equalled`;
  return run?.personal_best ? number(score) : best === null ? null : number(best);
}

/** Fetches what the submission's answer does not say. @param {Ending} ending @param {Accepted} run */
async function addContext(ending, run) {
  const [rival, boards] = await Promise.all([
    run.rank ? nextRival(run.board, run.player.id) : undefined,
    ending.dealt.deal === "daily" ? rankedBoards(run.submitted_at.slice(0, "yyyy-mm-dd".length)) : null,
  ]);
  ending.rival = rival;
  ending.missedItsDay = boards?.some((ranked) => ranked.board === run.board && ranked.daily_game !== run.game);
  render();
}

/**
 * Moves the caret to the name, where a keyboard player would otherwise type commands. It waits for
 * late steering to end, and does so only once, so that N and R keep working for those who stay nameless.
 */
function inviteName() {
  if (invited || !matchMedia("(pointer: fine), (pointer: none)").matches) return;
  invited = true;
  setTimeout(() => {
    if (document.activeElement === card && !form.hidden) find("#name").focus({ preventScroll: true });
  }, LATE_STEERING_MS);
}

/** A run that is not stored travels in the address itself. @param {Ending} ending */
function watchAddress({ replay, run }) {
  return href(run ? `/runs/${run.id}` : `/watch#${new URLSearchParams({ replay: JSON.stringify(replay) })}`);
}
