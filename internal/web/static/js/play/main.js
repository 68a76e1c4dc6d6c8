// The game page: one game at a time, from the deal to the end card.

import { Recorder, TICK_MS } from "/snakeproof.js";
import { BoardView } from "../board.js";
import { find } from "../dom.js";
import { bestWaiting, keep } from "../outbox.js";
import { number } from "../words.js";
import { listenToControls } from "./controls.js";
import { dealGame, isStale } from "./dealer.js";
import { hideEnd, showEnd } from "./end-card.js";
import { discardSave, restore, retireSave, save } from "./save.js";
import { currentChoice, linksElsewhere, listenToSettings, openingChoice, rememberChoice, showChoice } from "./settings.js";
import { soundApple, soundEnd } from "./sound.js";
import { showPodium, standing } from "./standing.js";
import { Ticker } from "./ticker.js";

/**
 * @typedef {import("./dealer.js").Choice} Choice
 * @typedef {import("./dealer.js").Dealt} Dealt
 * @typedef {keyof typeof PROMPTS} State
 */

const TOUCH = matchMedia("(pointer: coarse)").matches;
const PROMPTS = {
  dealing: "",
  ready: TOUCH ? "Swipe to start" : "Press an arrow key to start",
  running: "",
  paused: TOUCH ? "Paused. Steer to go on" : "Paused. Press Space, or steer",
  over: "",
};
/** Leaving the page saves too; this only bounds what a crash can lose. */
const SAVE_EVERY_TICKS = 8;

const view = new BoardView(find("#board", HTMLCanvasElement));
const ticker = new Ticker(tick);
const message = find("#play-message");

/** @type {State} */
let state = "dealing";
/** @type {Recorder} */
let recorder;
/** @type {Dealt} */
let dealt;
/** Where the tail was before the move that is being drawn. @type {import("/snakeproof.js").Cell | undefined} */
let tailWas;
/** Presses that came while a game was being dealt. @type {import("/snakeproof.js").Key[]} */
let early = [];
let best = 0;
let deals = 0;
let frame = 0;

/** @param {State} next */
function enter(next) {
  state = next;
  tailWas = undefined;
  find("#play").dataset.state = state;
  find("#prompt").textContent = PROMPTS[state];
  if (state === "running") ticker.start(TICK_MS[recorder.clock]);
  else ticker.stop();
  if (state === "dealing") return;
  const { apple, height } = recorder.game;
  find("#prompt").classList.toggle("high", apple !== null && apple[1] > height / 2); // never over the apple
  draw();
}

function draw() {
  cancelAnimationFrame(frame);
  view.draw({ game: recorder.game, tailWas, progress: tailWas && ticker.progress });
  if (state === "running") frame = requestAnimationFrame(draw);
}

function showStatus() {
  const { score, length } = recorder.game.result;
  find("#score").textContent = number(score);
  find("#length").textContent = number(length);
  find("#best").textContent = number(Math.max(best, score));
  find("#best").classList.toggle("beaten", best > 0 && score > best);
  find("#deal-label").textContent = dealt.deal === "daily" ? "Today’s game" : "Game";
  find("#game").textContent = `#${dealt.game}`;
}

/** Puts a new or a restored game on the table. @param {Recorder} next @param {Dealt} nextDealt */
function seat(next, nextDealt) {
  best = Math.max(dealt?.board === nextDealt.board ? best : 0, bestWaiting(nextDealt.board));
  recorder = next;
  dealt = nextDealt;
  if (dealt.notice) message.textContent = dealt.notice;
  showStatus();
  enter(recorder.game.started ? "paused" : "ready");
  void showPodium(dealt);
  void standing(dealt.board).then(({ own }) => {
    if (!own || recorder !== next) return;
    best = Math.max(best, own.score);
    showStatus();
  });
}

/** @param {Choice} choice */
async function deal(choice) {
  const turn = ++deals;
  hideEnd();
  enter("dealing");
  const next = await dealGame(choice);
  if (turn !== deals) return;
  seat(new Recorder(next), next);
  for (const key of early.splice(0)) steer(key);
}

/** Leaves the game on the table for one that the player asked for. @param {Choice} choice */
function choose(choice) {
  pause();
  retireSave();
  message.textContent = "";
  early = [];
  showChoice(choice);
  rememberChoice(choice);
  void deal(choice);
}

/** @param {import("/snakeproof.js").Key} key */
function press(key) {
  if (state === "ready" && isStale(dealt)) void deal(dealt);
  if (state === "dealing") early.push(key);
  else if (state !== "over") steer(key);
}

/** @param {import("/snakeproof.js").Key} key */
function steer(key) {
  recorder.press(key);
  if (state === "running" || !recorder.game.started) return;
  if (state === "ready") retireSave();
  find("#board").focus({ preventScroll: true });
  enter("running");
}

function tick() {
  if (document.hidden) return pause();
  const { game } = recorder;
  tailWas = game.tail;
  recorder.tick();
  const ate = game.appleTicks.at(-1) === game.ticks;
  if (ate) showStatus();
  if (game.over) return finish();
  if (ate) soundApple(game.appleTicks.length - 1);
  if (ate || game.ticks % SAVE_EVERY_TICKS === 1) save(recorder, dealt);
}

function pause() {
  if (state !== "running") return;
  save(recorder, dealt);
  enter("paused");
}

function finish() {
  const { result } = recorder.game;
  const replay = recorder.replay();
  enter("over");
  soundEnd(result.outcome === "won");
  const tellCard = showEnd({ replay, result, bestBefore: best });
  best = Math.max(best, result.score);
  keep({ replay, ticket: dealt.ticket }, (news) => {
    tellCard(news);
    if (news.state === "accepted") void showPodium(dealt);
  });
  discardSave();
}

/** @param {import("./controls.js").Command} wanted */
function command(wanted) {
  if (wanted === "pause" && state === "paused") enter("running");
  else if (wanted === "pause") pause();
  else if (state !== "over") return; // a stray key must not end a game
  else if (wanted === "new") choose({ ...currentChoice(), deal: "new" });
  else choose({ board: dealt.board, clock: dealt.clock, game: dealt.game, deal: dealt.deal === "daily" ? "daily" : "number" });
}

listenToControls(press, command);
find("#new-game").addEventListener("click", () => command("new"));
find("#same-game").addEventListener("click", () => command("again"));
document.addEventListener("visibilitychange", () => document.hidden && pause());
addEventListener("blur", pause);
addEventListener("pagehide", pause);

const { choice, notice = "" } = await openingChoice();
const saved = restore();
message.textContent = saved === "damaged" ? "The saved game did not verify, so it was thrown away." : notice;
listenToSettings((next, submitted) => (submitted || (state !== "running" && state !== "paused") ? choose(next) : pause()));
if (saved && saved !== "damaged" && !linksElsewhere(saved.dealt, choice)) {
  early = [];
  showChoice({ ...choice, board: saved.dealt.board, clock: saved.dealt.clock });
  seat(saved.recorder, saved.dealt);
} else {
  showChoice(choice);
  await deal(choice);
}
