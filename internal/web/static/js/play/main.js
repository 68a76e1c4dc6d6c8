// The game page: one game at a time, from the deal to the end card.

import { BoardView } from "../board.js";
import { find } from "../dom.js";
import { me } from "../identity.js";
import { enqueue } from "../outbox.js";
import { practiceHref } from "../paths.js";
import { checkAccount } from "../session.js";
import { names, onChangeElsewhere, read } from "../storage.js";
import { sentence } from "../words.js";
import { Attempt } from "./attempt.js";
import { bestOn, lookUp } from "./best.js";
import { listenToControls } from "./controls.js";
import { COMPETITION_ID, dealGame, endOfDay, renew } from "./dealer.js";
import { hideEnd, isEndSettled, showEnd } from "./end-card.js";
import { bestInRound, hideLobby, listenToLobby, refreshLobby, renderLobby, showLobby } from "./lobby.js";
import { assumeMode, learnModes, modeNamed } from "./modes.js";
import { ghostFrame, leadInWords, linkedPractice, startPractice } from "./practice.js";
import {
  abandon,
  anotherSave,
  discardSave,
  holderOf,
  openingSave,
  release,
  restore,
  save,
  SAVES,
  thisTabsSave,
  wasSavedHere,
} from "./save.js";
import {
  choiceAfter, currentChoice, linksElsewhere, listenToSettings, openingChoice, rememberChoice, showChoice,
} from "./settings.js";
import { soundApple, soundEnd } from "./sound.js";
import { showPodium, showStandings } from "./standing.js";
import { showDeal, showRules, showScore } from "./status.js";
import { Ticker } from "./ticker.js";

/**
 * @typedef {import("./dealer.js").Choice} Choice
 * @typedef {import("snakeproof").Key} Key
 * @typedef {keyof typeof PROMPTS} State
 */

const TOUCH = matchMedia("(pointer: coarse)").matches;
const PROMPTS = {
  dealing: "",
  lobby: "",
  ready: TOUCH ? "Swipe to start" : "Press an arrow key to start",
  running: "",
  paused: TOUCH ? "Paused. Steer to go on" : "Paused. Press Space, or steer",
  over: "",
};
/** Leaving the page saves too; this only bounds what a crash can lose. */
const SAVE_EVERY_TICKS = 8;
const HEARTBEAT_MS = 1000;

const view = new BoardView(find("#board", HTMLCanvasElement));
const ticker = new Ticker(tick);
const message = find("#play-message");

/** @type {State} */
let state = "dealing";
/** It is unset only until the first deal. @type {Attempt} */
let attempt;
/** Where the tail was before the move that is being drawn. @type {import("snakeproof").Cell | undefined} */
let tailWas;
/** Presses that came while a game was being dealt. @type {Key[]} */
let early = [];
/**
 * This tab's save, which a link led away from. It is given up once the linked game starts.
 * @type {string | undefined}
 */
let passedOver;
/** @type {number | null} */
let best = null;
let deals = 0;
let renewing = false;
let frame = 0;

const hasGame = () => state !== "dealing" && state !== "lobby";
const isInPlay = () => state === "running" || state === "paused";

/** @param {State} next */
function enter(next) {
  state = next;
  tailWas = undefined;
  find("#play").dataset.state = state;
  find("#prompt").textContent = PROMPTS[state];
  if (state === "running") ticker.start(attempt.recorder.tickMs);
  else ticker.stop();
  if (!hasGame()) return;
  const { apple, head, height } = attempt.game;
  // Never over what matters.
  find("#prompt").classList.toggle("high", (state === "ready" && apple ? apple : head)[1] > height / 2);
  showOtherGame();
  showTier();
  draw();
}

function draw() {
  cancelAnimationFrame(frame);
  // A pause must not buy time to plan for an apple that has only just appeared.
  view.draw({
    game: attempt.game, tailWas, progress: tailWas && ticker.progress, hideApple: state === "paused",
    ghost: ghostFrame(attempt), gain: leadInWords(attempt),
  });
  if (state === "running") frame = requestAnimationFrame(draw);
}

function showTier() {
  attempt.measurePace();
  showDeal(attempt, state === "paused");
}

function showBest() {
  if (!attempt) return;
  const { owner, dealt: { mode, competition, practice } } = attempt;
  if (practice) best = practice.ghost?.timeline.result.score ?? null;
  else if (competition) best = owner === me()?.id ? bestInRound(competition.round) : null;
  else best = bestOn(mode, owner);
  showScore(attempt, best);
}

/** Shows whose game it is and their best, which need not be the playing account's. */
function showOwner() {
  if (!hasGame()) return;
  showTier();
  showBest();
  void lookUp(attempt.dealt.owner).then(showBest);
}

function showOtherGame() {
  find("#other-game").hidden = state !== "ready" || !anotherSave(attempt.saveName);
}

/** Puts a new or a restored game on the board. @param {Attempt} next */
function load(next) {
  attempt?.referee?.stop();
  attempt = next;
  hideLobby();
  if (next.dealt.notice) message.textContent = next.dealt.notice;
  if (holderOf(next.saveName) === "none") save(next);
  enter(next.game.started && !next.dealt.practice ? "paused" : "ready");
  showOwner();
  showRules(next.dealt);
  if (next.dealt.competition) void learnModes([next.dealt.mode]).then(() => showRules(attempt.dealt));
  void showPodium(next.dealt).then(showBest); // It may bring news of another season.
}

/** @param {Choice} choice */
async function deal(choice) {
  const turn = ++deals;
  hideEnd();
  enter("dealing");
  const dealt = await dealGame(choice);
  if (turn !== deals) return;
  load(new Attempt(dealt));
  for (const key of early.splice(0)) press(key);
}

/** Replaces a waiting deal that has grown old or is another player's, so that a press never has to. */
async function renewDeal() {
  if (state !== "ready" || renewing || document.hidden || COMPETITION_ID || attempt.dealt.practice) return;
  const { dealt } = attempt;
  if (Date.now() < (dealt.renewAt ?? Infinity) && dealt.owner === (me()?.id ?? null)) return;
  renewing = true;
  const next = await renew(dealt).finally(() => (renewing = false));
  if (state !== "ready" || attempt.dealt !== dealt) return;
  load(new Attempt(next));
}

/** Leaves the game on the board, if there is one, for the card from which a competition's attempts start. */
function leaveForLobby() {
  pause();
  abandon(attempt?.saveName);
  hideEnd();
  enter("lobby");
  message.textContent = find("#tier").textContent = "";
  void showLobby(attempt?.dealt);
}

/** Leaves the game on the board for one that the player asked for. @param {Choice} choice */
function choose(choice) {
  if (COMPETITION_ID) return leaveForLobby();
  pause();
  abandon(attempt?.saveName);
  message.textContent = "";
  early = [];
  showChoice(choice);
  rememberChoice(choice);
  void deal(choice);
}

/** @param {import("./practice.js").Practice} practice */
function practise(practice) {
  const next = startPractice(practice);
  hideEnd();
  message.textContent = "";
  early = [];
  showChoice(next.dealt);
  history.replaceState(null, "", practiceHref(practice, practice.from));
  load(next);
}

/** Shows a saved game, paused, and reports whether it could. @param {string | undefined} name */
function reopen(name) {
  const saved = name && restore(name);
  if (!saved) return false;
  assumeMode(saved.dealt);
  if (!COMPETITION_ID) showChoice({ ...currentChoice(), mode: saved.dealt.mode, clock: saved.dealt.clock });
  load(saved);
  return true;
}

/** Stops this page's copy of a game that another tab has taken over or ended. */
function followOtherTabs() {
  if (state === "ready") showOtherGame();
  if (!isInPlay() || holderOf(attempt.saveName) === "this") return;
  if (state === "running") enter("paused");
  if (holderOf(attempt.saveName) !== "gone") return;
  choose({ ...currentChoice(), deal: "new" });
  message.textContent = COMPETITION_ID
    ? "That attempt was ended in another tab."
    : "That game was ended in another tab, so here is a new one.";
}

/** Starts or resumes the clock, from wherever another tab has left the game. @param {Key} [key] */
function go(key) {
  if (holderOf(attempt.saveName) !== "this" && !reopen(attempt.saveName)) return followOtherTabs();
  if (key && attempt.recorder.press(key) === "reverse" && state === "ready") return;
  if (state === "ready") abandon(passedOver);
  if (state === "ready" && attempt.dealt.owner) void checkAccount(); // the best may have changed on another device
  save(attempt);
  find("#board").focus({ preventScroll: true });
  if (find("#board").getBoundingClientRect().top < 0) scrollTo(0, 0);
  enter("running");
}

/** @param {Key} key */
function press(key) {
  if (state === "dealing") early.push(key);
  else if (state === "running") attempt.recorder.press(key);
  else if (state === "ready" || state === "paused") go(key);
}

function tick() {
  if (document.hidden) return pause();
  const { game, recorder } = attempt;
  tailWas = game.tail;
  recorder.tick();
  const ate = game.appleTicks.at(-1) === game.ticks;
  if (ate) showScore(attempt, best);
  if (ate) showTier();
  if (ate && !game.over) soundApple(game.appleTicks.length - 1);
  if (!ate && !game.over && game.ticks % SAVE_EVERY_TICKS !== 1) return;
  if (holderOf(attempt.saveName) !== "this") followOtherTabs();
  else if (game.over) finish();
  else save(attempt);
}

function pause() {
  if (state !== "running") return;
  enter("paused");
  if (holderOf(attempt.saveName) === "this") save(attempt);
}

function finish() {
  const { dealt, game: { result }, referee } = attempt;
  const run = attempt.unsent();
  enter("over");
  soundEnd(result.outcome === "won");
  const { replay, owner } = run;
  const ending = { replay, result, dealt, owner, bestBefore: bestOn(dealt.mode, owner), lead: leadInWords(attempt) };
  const showProgress = showEnd(ending, (practice) => isEndSettled() && practise(practice));
  if (dealt.practice) return showProgress({ state: "practice" });
  enqueue(run, {
    lastStamp: referee?.finish(),
    notify(progress) {
      showProgress(progress);
      if (progress.state === "accepted") void showPodium(attempt.dealt);
    },
  });
  discardSave(attempt);
}

/** @param {import("./controls.js").Command} wanted */
function command(wanted) {
  if (wanted === "pause") return state === "paused" ? go() : pause();
  if (state !== "over" || !isEndSettled()) return; // a stray key must not end a game, or dismiss its result
  if (wanted === "again" && COMPETITION_ID) return; // playing its number outside the competition would publish it
  const { mode, clock, game, deal: kind, practice } = attempt.dealt;
  if (COMPETITION_ID) leaveForLobby();
  else if (wanted === "new") choose(choiceAfter(attempt.dealt));
  else if (practice) practise(practice);
  else choose({ mode, clock, game, deal: kind === "daily" ? "daily" : "number" });
}

/** @param {Choice} choice @param {boolean} submitted */
function changeSettings(choice, submitted) {
  if (submitted || !isInPlay()) return choose(choice);
  pause();
  message.textContent = "That applies to the next game. Press New game to leave this one now.";
}

function heartbeat() {
  setTimeout(heartbeat, HEARTBEAT_MS);
  if (hasGame()) showTier();
  renderLobby();
  void renewDeal();
}

listenToControls(press, command);
find("#new-game").addEventListener("click", () => command("new"));
find("#same-game").addEventListener("click", () => command("again"));
find("#take-over").addEventListener("click", () => reopen(anotherSave(attempt.saveName)));
document.addEventListener("visibilitychange", () => (document.hidden ? pause() : renewDeal()));
addEventListener("blur", pause);
find("#number").addEventListener("focus", pause); // the field takes the keys that steer
addEventListener("pagehide", () => {
  pause();
  if (attempt) release(attempt);
});
addEventListener("playerchange", renewDeal);
addEventListener("playerchange", showOwner);
addEventListener("accountcheck", showBest);
addEventListener("outboxchange", () => (me() ? checkAccount() : showBest()));
onChangeElsewhere(SAVES, followOtherTabs);
addEventListener(
  "pageshow",
  () => state === "paused" && holderOf(attempt.saveName) === "none" && reopen(attempt.saveName),
);

async function openUsualGame() {
  const [{ choice, notice = "" }, practice] = await Promise.all([openingChoice(), linkedPractice().catch(sentence)]);
  await learnModes(names(SAVES).map((name) => read(name)?.mode));
  listenToSettings(changeSettings);
  heartbeat();
  if (practice && typeof practice !== "string") return practise(practice);
  const saveName = openingSave();
  const saved = saveName ? restore(saveName) : null;
  message.textContent = saveName && !saved ? "The saved game did not verify, so it was thrown away." : notice;
  if (practice) message.textContent = `That run cannot be practised. ${practice}`;
  if (saveName && saved && (wasSavedHere(saveName) || !linksElsewhere(saved.dealt, choice))) {
    const { mode, clock, game } = saved.dealt;
    assumeMode(saved.dealt);
    const daily = modeNamed(mode).daily_game;
    if (daily) saved.dealt.dayEnds = daily === game ? endOfDay() : 0;
    early = [];
    showChoice({ ...choice, mode, clock });
    load(saved);
  } else {
    saved?.referee?.stop();
    if (saveName === thisTabsSave()) passedOver = saveName;
    showChoice(choice);
    await deal(choice);
  }
}

/** @param {string} id */
async function openCompetition(id) {
  listenToLobby(() => reopen(anotherSave(undefined)), (dealt) => load(new Attempt(dealt)));
  find("#new-game").textContent = "Continue";
  find("#give-up").addEventListener(
    "click",
    () => confirm("Give this attempt up? Its apples so far still count.") && leaveForLobby(),
  );
  heartbeat();
  if (reopen(openingSave())) return refreshLobby().then(showBest);
  leaveForLobby();
  await showStandings(id);
}

await (COMPETITION_ID ? openCompetition(COMPETITION_ID) : openUsualGame());
