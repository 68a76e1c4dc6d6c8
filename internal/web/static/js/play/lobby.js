// The game page in a competition: the card from which an attempt starts, and the panel beside the board.
// A ticket spends an attempt, so only the Start button takes one.

import { randomKey } from "../../../snakeproof.js";
import { attemptsLeft, isEnterable, localTime, readProgress, timeLeft, timeToStart } from "../competitions/progress.js";
import { find, make, onSubmit } from "../dom.js";
import { asMe, isSignedIn, me } from "../identity.js";
import { waitingRuns } from "../outbox.js";
import { accountHref, href } from "../paths.js";
import { read, write } from "../storage.js";
import { number, sentence } from "../words.js";
import { COMPETITION_ID } from "./dealer.js";
import { anotherSave } from "./save.js";

/**
 * @typedef {import("../competitions/progress.js").Competition} Competition
 * @typedef {import("../competitions/progress.js").Round} Round
 * @typedef {import("./dealer.js").Dealt} Dealt
 */

const card = find("#lobby");
const picker = find("#round", HTMLSelectElement);
const failure = find("#lobby-error");

/** @type {Competition | undefined} */
let competition;
/** @type {Round[]} */
let rounds = [];
/** Tickets whose games this page has left, which it does not offer again. @type {Set<string | undefined>} */
const left = new Set();
let barred = "";
let readings = 0;

const chosenRound = () => rounds.at(Number(picker.value) - 1);

/** The player's best score in a round, or null. @param {number} round */
export const bestInRound = (round) => rounds[round - 1]?.best_score ?? null;

/**
 * @param {Competition} of @param {number} round @param {import("../competitions/progress.js").Ticket} ticket
 * @param {number} takenAt @returns {Dealt}
 */
function dealtFrom(of, round, { mode, rules, board, clock, game, ticket }, takenAt) {
  return {
    mode, rules, board, clock, game, ticket, deal: "new", owner: me()?.id ?? null, takenAt,
    competition: { id: of.id, round, shared: of.deals === "shared", require: of.require, takenAt },
  };
}

/**
 * A round's attempt that was taken but not played, as after a reload or a lost answer, if it can still count.
 * @param {Round} [round]
 */
function unplayed(round) {
  if (!competition || !round?.ticket || !round.taken_at || timeToStart(competition, round) === 0) return undefined;
  const { ticket } = round.ticket;
  if (left.has(ticket) || waitingRuns().some((run) => run.ticket === ticket)) return undefined;
  return dealtFrom(competition, round.round, round.ticket, localTime(round.taken_at));
}

/** Brings the countdown and the Start button up to now. */
export function renderLobby() {
  if (!competition) return;
  const round = chosenRound();
  const resumes = Boolean(unplayed(round));
  const forPeople = competition.division === "human";
  for (const name of [find("#lobby-name"), find("#cup-link")]) name.textContent = competition.name;
  find("#lobby-time").textContent = find("#cup-time").textContent = timeLeft(competition);
  find("#lobby-attempts").textContent = find("#cup-attempts").textContent = !forPeople
    ? "This one is for bots."
    : barred || (round ? attemptsLeft([round]) : "");
  const ms = round && resumes && !anotherSave(undefined) ? timeToStart(competition, round) : Infinity;
  find("#lobby-countdown").textContent =
    ms === Infinity ? "" : `Your attempt counts if you start within ${Math.floor(ms / 1000)} s.`;
  find("#lobby-join").hidden = isSignedIn() || !forPeople;
  find("#round-field").hidden = rounds.length < 2;
  Object.assign(find("#start"), {
    hidden: !round || !forPeople || Boolean(barred),
    disabled: !resumes && (!isEnterable(competition) || round?.left === 0),
    textContent: resumes ? "Resume your attempt" : "Start an attempt",
  });
}

/**
 * Asks the service again. The picker then offers the round that most needs playing, unless `keepRound`.
 * @param {boolean} [keepRound]
 */
export async function refreshLobby(keepRound = false) {
  const turn = ++readings;
  try {
    const progress = await readProgress(COMPETITION_ID ?? "");
    if (turn !== readings) return;
    ({ competition, rounds, barred } = progress);
  } catch (error) {
    failure.textContent = sentence(error);
    return;
  }
  const next =
    rounds.find(unplayed) ?? rounds.find((round) => round.used === 0) ?? rounds.find((round) => round.left !== 0);
  const value = (keepRound && picker.value) || String(next?.round ?? 1);
  picker.replaceChildren(
    ...rounds.map(({ round, best_score: best }) =>
      make(
        "option",
        { value: String(round) },
        `${round} of ${rounds.length}${best === null ? "" : `, best ${number(best)}`}`,
      ),
    ),
  );
  picker.value = value;
  renderLobby();
}

/** @param {Dealt} [leaving] the game that was on the board */
export async function showLobby(leaving) {
  left.add(leaving?.ticket);
  failure.textContent = "";
  card.hidden = false;
  card.focus({ preventScroll: true }); // not the button, which a second Enter would press
  await refreshLobby();
}

export function hideLobby() {
  if (card.contains(document.activeElement)) find("#board").focus({ preventScroll: true });
  card.hidden = true;
}

/**
 * The key is stored by the attempt's number, so that a retry, a reload and a second tab all get the same ticket.
 * @param {Competition} of @param {Round} round
 */
async function takeAttempt(of, { round, used }) {
  const wanted = `${me()?.id} ${of.id} ${round} ${used + 1}`;
  const stored = read("attempt");
  const key = stored?.wanted === wanted ? stored.key : randomKey();
  write("attempt", { wanted, key });
  return dealtFrom(of, round, await asMe().attempt(of.id, { round, idempotencyKey: key }), Date.now());
}

/**
 * @param {() => boolean} resumeSave puts a saved attempt on the board, if there is one
 * @param {(dealt: Dealt) => void} play
 */
export function listenToLobby(resumeSave, play) {
  for (const link of [find("#cup-link", HTMLAnchorElement), find("#lobby-standings", HTMLAnchorElement)]) {
    link.href = href(`/competitions/${encodeURIComponent(COMPETITION_ID ?? "")}`);
  }
  find("#lobby-join", HTMLAnchorElement).href = accountHref();
  find("#play").classList.add("competing");
  find("#cup").hidden = false;
  picker.addEventListener("change", renderLobby);
  addEventListener("playerchange", () => refreshLobby());
  addEventListener("outboxchange", () => refreshLobby(true));
  addEventListener("pageshow", ({ persisted }) => persisted && refreshLobby(true));
  onSubmit(find("#lobby-form", HTMLFormElement), async () => {
    failure.textContent = "";
    await refreshLobby(true); // another tab or device may have started meanwhile
    const round = chosenRound();
    if (!competition || !round || failure.textContent || resumeSave()) return;
    try {
      play(unplayed(round) ?? (await takeAttempt(competition, round)));
    } catch (error) {
      failure.textContent = sentence(error);
    }
    void refreshLobby(true);
  });
}
