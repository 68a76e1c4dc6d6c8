// The card at the end of a run. It follows the run through the outbox.

import { backupForm } from "../backup.js";
import { placeIn } from "../competitions/progress.js";
import { copiesLink, download, factRows, find, make } from "../dom.js";
import { accountWithId, isSignedIn, me, updateAccount } from "../identity.js";
import { nameForm } from "../join.js";
import { accountHref, href } from "../paths.js";
import { Timeline } from "../watch/timeline.js";
import { lastWayOut } from "../watch/way-out.js";
import { ENDINGS, count, duration, hasCode, number, sentence, whyNotRefereed, words } from "../words.js";
import { bestOn, lookUp } from "./best.js";
import { fetchMode, modeNamed, noteSeason } from "./modes.js";
import { standingOf } from "./standing.js";

/**
 * @typedef {import("../outbox.js").Progress | {state: "practice"}} Progress
 * @typedef {import("snakeproof").Accepted & {hold?: Parameters<typeof heldNote>[0] | null}} Accepted
 * @typedef {object} Ending
 * @property {import("snakeproof").Replay} replay
 * @property {import("snakeproof").Result} result
 * @property {import("./dealer.js").Dealt} dealt
 * @property {string | null} owner
 * @property {number | null} bestBefore
 * @property {string} [lead] over the ghost, at the last apple of a race
 * @property {Progress} [progress]
 * @property {Accepted} [run]
 * @property {Awaited<ReturnType<typeof standingOf>>} [standing] in the daily challenge, or else of all time
 * @property {Awaited<ReturnType<typeof placeIn>>} [place] in the competition
 * @property {boolean} [missedItsDay]
 */

const STAMPS = {
  sending: "checking", nameless: "not sent", waiting: "kept", signed_out: "kept", elsewhere: "ended",
  refused: "not ranked", practice: "practice",
};

/** @type {Record<string, string | undefined>} */
const NOTES = {
  waiting: "The service is out of reach. This run is kept here, and will be sent when it is back.",
  elsewhere: "This run has been sent or discarded already.",
  practice: "Practice is not sent, and ranks nowhere.",
  disqualified: "A moderator has disqualified this run.",
};

/**
 * Why a run does not count in its competition, where that is not for want of being live or refereed.
 * @type {Record<string, string | undefined>}
 */
const NOT_COUNTED = {
  too_late: "it arrived after the end",
  ticket_used: "this attempt had already been played",
  removed: "the organiser has removed you",
};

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
  const name = `snakeproof-${run?.id ?? `${shown.dealt.mode}-${shown.dealt.competition ? "attempt" : replay.game}`}`;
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

/**
 * Opens the card, and returns the function that shows the run's progress.
 * @param {Ending} ending @param {(practice: import("./practice.js").Practice) => void} practise
 */
export function showEnd(ending, practise) {
  const { replay, dealt } = ending;
  shown = ending;
  // A competition's game is not offered again.
  const from = dealt.competition ? null : lastWayOut(new Timeline(replay));
  find("#end-lesson").hidden = from === null;
  if (from !== null) {
    find("#way-out").textContent = `tick ${number(from)} (${duration(replay, from)})`;
    find("#practise").onclick = () => practise({ replay, from, mode: dealt.mode });
  }
  find("#same-game").textContent = dealt.practice ? "Try again" : "This game again";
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
  const player = run && accountWithId(run.player.id);
  const banned = Boolean(player?.banned);
  const stamp = progress.state !== "accepted" ? STAMPS[progress.state] : banned ? "not ranked" : progress.run.status;
  Object.assign(find("#end-stamp"), { textContent: stamp, className: `stamp ${stamp === "verified" ? stamp : ""}` });
  find("#end-note").replaceChildren(...(banned ? banNote(player?.banReason) : note(shown, progress)));
  find("#end-facts").replaceChildren(...factRows(facts(shown, banned)));
  find("#end-watch", HTMLAnchorElement).href = watchAddress(shown);
  // The link to a run that is not stored holds its replay, and so a shared deal's number.
  find("#end-watch").hidden = find("#end-copy").hidden = !run && Boolean(shown.dealt.competition?.shared);
  find("#end-download").hidden = progress.state === "practice";
  find("#end-download").textContent = run ? "Download with receipt" : "Download";
  form.hidden = progress.state !== "nameless" || isSignedIn();
  if (!form.hidden) inviteName();
  showBackup(Boolean(run?.rank || run?.competition?.counted) && account?.id === run?.player.id && !account?.backedUp);
}

/** @param {string} [reason] */
const banNote = (reason) => [
  "You are banned, so this run ranks nowhere. ",
  ...(reason ? ["The reason: ", make("q", {}, make("bdi", {}, reason))] : []),
];

/** @param {Ending} ending @param {Progress} progress @returns {(Node | string)[]} */
function note({ run, dealt, standing, missedItsDay }, progress) {
  if (progress.state === "refused") {
    const unranked = hasCode(progress.error, "board_not_ranked");
    return [unranked ? "This mode takes no new runs, so this one ranks nowhere." : sentence(progress.error)];
  }
  if (progress.state === "signed_out") {
    return [
      "This device is signed out, so the run is kept here. ",
      make("a", { href: accountHref() }, "Sign in to send it"),
    ];
  }
  if (progress.state === "nameless") {
    if (isSignedIn()) return ["It began before you signed in, so it is sent only if you agree."];
    return ["Played before? ", make("a", { href: accountHref() }, "Sign in")];
  }
  if (run?.hold) return heldNote(run.hold);
  if (run?.status !== "verified") return [NOTES[run?.status ?? progress.state] ?? ""];
  if (run.competition?.counted) return [`It counts in round ${number(run.competition.round)}.`];
  if (run.competition) {
    return [
      `It does not count in the competition: ${NOT_COUNTED[run.competition.reason ?? ""] ?? whyNotRefereed(run)}.`,
    ];
  }
  const rival = standing?.rival;
  return [
    missedItsDay ? "It arrived after its day had ended, so it counts on no daily leaderboard. " : "",
    run.refereed || dealt.deal !== "new" ? "" : howToEarnBadge(run, dealt),
    ...(rival ? ["Next to pass: ", make("bdi", {}, rival.player.name), `, with ${number(rival.score)}.`] : []),
  ];
}

/** @param {{message: string, move_releases: boolean}} hold */
function heldNote({ message, move_releases: moveReleases }) {
  const move = make("a", { href: href("/account#division") }, "Move to the bot division");
  return [sentence(words(message)), ...(moveReleases ? [" ", move] : [])];
}

/** @param {Accepted} run @param {import("./dealer.js").Dealt} dealt */
function howToEarnBadge(run, { owner }) {
  if (!owner) return "Your next game can earn the refereed badge. ";
  return `A game played in one go earns the refereed badge. This time, ${whyNotRefereed(run)}. `;
}

/** @param {Ending} ending @param {boolean} banned @returns {[string, Node | string][]} */
function facts(ending, banned) {
  const { replay, result, run, lead, place, dealt: { competition, practice } } = ending;
  const game = competition ? `Round ${number(competition.round)}` : `Game #${replay.game}`;
  /** @type {[string, Node | string][]} */
  const rows = [[game, count(result.apples, "apple")]];
  const owner = run?.player ?? accountWithId(ending.owner ?? "");
  if (owner && owner.id !== me()?.id) rows.push(["Played by", make("bdi", {}, owner.name)]);
  if (practice?.ghost) rows.push(["The ghost", count(practice.ghost.timeline.result.apples, "apple")]);
  if (lead) rows.push([`At apple ${number(result.apples)}`, lead]);
  if (place) {
    const rank = `#${number(place.rank)} of ${number(place.total)}`;
    rows.push(["Standings", make("a", { id: "end-rank", href: place.address }, rank)]);
  }
  if (competition || practice) return rows;
  const best = banned ? null : bestInWords(ending);
  rows.push(...rankRow(ending));
  if (best !== null) rows.push(["Personal best", best]);
  if (run?.live) rows.push(["Badge earned", run.refereed ? "refereed" : "live"]);
  return rows;
}

/** @param {Ending} ending @returns {[string, Node][]} */
function rankRow({ run, dealt, standing, missedItsDay }) {
  /** @param {number} rank @param {string} address */
  const link = (rank, address) => make("a", { id: "end-rank", href: address }, `#${number(rank)}`);
  if (!run?.rank) return [];
  if (dealt.deal !== "daily" || missedItsDay) {
    const address = href(`/leaderboards/${run.mode}/players/${run.player.id}#found`);
    return [[`Rank on ${modeNamed(run.mode).title}`, link(run.rank, address)]];
  }
  return standing?.rank ? [["Daily rank", link(standing.rank, standing.address)]] : [];
}

/** The personal best, or null if it is not known. @param {Ending} ending */
function bestInWords({ dealt, result: { score }, owner, bestBefore, progress, run }) {
  if (progress?.state === "refused" || run?.status === "held") return null;
  const best = bestOn(dealt.mode, run?.player.id ?? owner);
  if (best !== null && best > score) return number(best);
  const counts = run ? run.personal_best : true;
  if (bestBefore !== null && score > bestBefore && counts) return make("mark", {}, `${number(score)}, new!`);
  if (score > 0 && score === bestBefore) return `${number(score)}, equalled`;
  return run?.personal_best ? number(score) : best === null ? null : number(best);
}

/** Fetches what the submission's answer does not say. @param {Ending} ending @param {Accepted} run */
async function addContext(ending, run) {
  // A season that began during the game has no earlier best.
  if (run.season > (modeNamed(run.mode).season ?? run.season)) ending.bestBefore = 0;
  noteSeason(run.mode, run.season);
  const daily = run.submitted_at.slice(0, "yyyy-mm-dd".length);
  const wasDaily = ending.dealt.deal === "daily";
  const [mode] = await Promise.all([wasDaily && fetchMode(run.mode, daily), lookUp(run.player.id)]);
  if (mode) ending.missedItsDay = mode.daily_game !== run.game;
  if (run.competition) ending.place = await placeIn(run.competition.id, run.player.id);
  else if (run.rank) ending.standing = await standingOf(run, wasDaily && !ending.missedItsDay ? { daily } : {});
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
