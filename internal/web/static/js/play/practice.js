// Practice is a game that is neither saved nor submitted: a race with a run's ghost, or its last moments again.

import { SnakeproofError, verify } from "../../../snakeproof.js";
import { make } from "../dom.js";
import { asAnyone } from "../identity.js";
import { Timeline } from "../watch/timeline.js";
import { duration, number } from "../words.js";
import { Attempt } from "./attempt.js";
import { fetchMode } from "./modes.js";

/**
 * @typedef {import("snakeproof").Game} Game
 * @typedef {object} Practice
 * @property {import("snakeproof").Replay} replay
 * @property {string} [runId]
 * @property {string} [mode]
 * @property {number} [from] the tick at which the player takes over
 * @property {{name: string, timeline: Timeline}} [ghost] whom the player races
 */

/**
 * The practice that the page's address asks for, as practiceHref writes it, or null.
 * @returns {Promise<Practice | null>}
 */
export async function linkedPractice() {
  const query = new URLSearchParams(location.search);
  const runId = query.get("race") ?? query.get("practise");
  if (runId === null) return null;
  const { replay, name = "the ghost", mode } = await (runId ? storedRun(runId) : inlineRun());
  const from = Math.max(Math.floor(Number(query.get("tick"))) || 0, 0);
  const start = query.has("race") ? { ghost: { name, timeline: new Timeline(replay) } } : { from };
  return { replay, runId, mode, ...start };
}

/** It asks as anyone, so that not even its owner can practise a sealed game. @param {string} id */
async function storedRun(id) {
  const path = `/v1/runs/${encodeURIComponent(id)}`;
  const [run, replay] = await Promise.all([path, `${path}/replay`].map((part) => asAnyone().request("GET", part)));
  if ((await fetchMode(run.mode))?.open === false) throw new Error("its mode is closed");
  return { replay, name: run.player.name, mode: run.mode };
}

/** @returns {Promise<{replay: import("snakeproof").Replay, name?: string, mode?: string}>} */
async function inlineRun() {
  try {
    const replay = JSON.parse(new URLSearchParams(location.hash.slice(1)).get("replay") ?? "");
    if (verify(replay).verdict !== "invalid") return { replay };
  } catch {
    // Text that is not JSON gets the same words as any other that is no replay.
  }
  throw new SnakeproofError("malformed", "the link holds no replay; it may have been cut short");
}

/** @param {Practice} practice */
export function startPractice(practice) {
  const { replay, from = 0, ghost } = practice;
  const recorder = (ghost?.timeline ?? new Timeline(replay)).recorderAt(from);
  if (!ghost) practice.from = recorder.game.ticks; // A link may name a tick that the run does not have.
  const [{ board, rules, game }, { clock }] = [replay, recorder];
  const mode = practice.mode ?? (rules ? "" : board);
  return new Attempt({ mode, board, rules, game, clock, deal: "number", owner: null, practice }, { recorder });
}

/** The ghost on the tick that the game has reached, while it lasts. @param {Attempt} attempt */
export function ghostFrame({ dealt, game }) {
  const timeline = dealt.practice?.ghost?.timeline;
  return timeline && game.ticks <= timeline.result.ticks ? timeline.at(game.ticks) : undefined;
}

/**
 * By how many ticks the player ate their latest apple before the ghost ate as many. It is Infinity if the ghost never
 * did, and null before the first apple or outside a race.
 * @param {Attempt} attempt
 */
export function lead({ dealt, game: { appleTicks } }) {
  const ghostTicks = dealt.practice?.ghost?.timeline.appleTicks;
  const last = appleTicks.length - 1;
  return ghostTicks && last >= 0 ? (ghostTicks[last] ?? Infinity) - appleTicks[last] : null;
}

/** The lead in a word or three, or undefined if there is none to tell. @param {Attempt} attempt */
export function leadInWords(attempt) {
  const ticks = lead(attempt);
  if (ticks === null) return undefined;
  if (ticks === Infinity) return "ahead";
  if (ticks === 0) return "level";
  return `${duration(attempt.dealt.practice?.replay ?? {}, Math.abs(ticks))} ${ticks > 0 ? "ahead" : "behind"}`;
}

/** The line above the board. @param {Attempt} attempt @param {Practice} practice @returns {(Node | string)[]} */
export function practiceInWords(attempt, { replay, from = 0, ghost }) {
  if (!ghost) return [`Practice from ${duration(replay, from)}. It is not ranked.`];
  const [ticks, name] = [lead(attempt), make("bdi", {}, ghost.name)];
  if (ticks === null) return ["A practice race with ", name];
  const apple = `Apple ${number(attempt.game.appleTicks.length)}: `;
  if (ticks === Infinity) return [`${apple}further than `, name];
  return [`${apple}${leadInWords(attempt)}${ticks > 0 ? " of" : ticks === 0 ? " with" : ""} `, name];
}
