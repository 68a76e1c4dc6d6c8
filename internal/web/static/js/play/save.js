// Games in progress, each kept as a replay with a claim, so that restoring it is verifying it.
//
// Every game has a save of its own, which names the page that holds it. Only that page writes to it or
// gives it up. A page lets go when it is left, and any page takes a game over by playing on.

import { randomKey, Recorder, SnakeproofError } from "../../../snakeproof.js";
import { enqueue } from "../outbox.js";
import { names, read, readInTab, remove, write, writeInTab } from "../storage.js";
import { Attempt } from "./attempt.js";
import { COMPETITION_ID } from "./dealer.js";

/** Version 1.0 kept its one save under this name alone. */
export const SAVES = "save";
const THIS_PAGE = randomKey();
const ABANDONED_AFTER_MS = 24 * 3_600_000;

/** Saves a game, and holds it. @param {Attempt} attempt */
export function save(attempt) {
  if (attempt.game.ticks === 0 || attempt.dealt.practice) return;
  const { dealt: { mode, deal, ticket, owner, dayEnds, competition }, recorder, referee, pace } = attempt;
  attempt.saveName ??= `${SAVES}.${randomKey()}`;
  write(attempt.saveName, {
    replay: recorder.replay(), mode, deal, ticket, owner, dayEnds, competition, reported: referee?.reported, pace,
    holder: THIS_PAGE, savedAt: Date.now(), search: location.search,
  });
  writeInTab("game", attempt.saveName);
}

/**
 * Who has a game: this page, another one, or no one; or it is gone, having ended elsewhere.
 * @param {string | undefined} name
 */
export function holderOf(name) {
  const saved = name === undefined ? { holder: THIS_PAGE } : read(name);
  if (!saved) return "gone";
  return saved.holder === THIS_PAGE ? "this" : saved.holder ? "other" : "none";
}

/** Lets another page resume a game without asking. @param {Attempt} attempt */
export function release({ saveName }) {
  if (saveName && holderOf(saveName) === "this") write(saveName, { ...read(saveName), holder: null });
}

/** @param {Attempt} attempt */
export function discardSave({ saveName }) {
  if (saveName) remove(saveName);
}

/** A saved game, or null if it does not verify, and then it is thrown away. @param {string} name */
export function restore(name) {
  const saved = read(name);
  try {
    const recorder = Recorder.resume(saved?.replay);
    const { board, number: game, over } = recorder.game;
    const deal = saved.deal === "daily" || saved.deal === "number" ? saved.deal : "new";
    const ticket = typeof saved.ticket === "string" ? saved.ticket : undefined;
    const owner = saved.owner ?? null;
    const dealt = {
      mode: typeof saved.mode === "string" ? saved.mode : board, // Earlier releases had only boards.
      board,
      rules: saved.replay.rules,
      game,
      clock: recorder.clock,
      deal,
      ticket,
      owner,
      dayEnds: saved.dayEnds,
      competition: saved.competition,
    };
    if (!over) {
      return Object.assign(new Attempt(dealt, { recorder, reported: saved.reported ?? undefined, pace: saved.pace }), {
        saveName: name,
      });
    }
  } catch (error) {
    if (!(error instanceof SnakeproofError)) throw error;
  }
  remove(name);
  return null;
}

/**
 * Gives up a game, unless another page holds it. Apples already eaten still count, as an unfinished run.
 * @param {string | undefined} name
 */
export function abandon(name) {
  if (name && ["this", "none"].includes(holderOf(name))) submitUnfinished(name);
}

/** @param {string} name */
function submitUnfinished(name) {
  const attempt = restore(name);
  attempt?.referee?.stop();
  if (attempt && attempt.game.result.apples > 0) enqueue(attempt.unsent());
  remove(name);
}

/**
 * A competition's page has only that competition's games, and the usual page has none of those.
 * @param {string} name
 */
const belongsHere = (name) => (read(name)?.competition?.id ?? null) === COMPETITION_ID;

/** The names of this page's saves, the latest first. */
const latestFirst = () =>
  names(SAVES)
    .filter(belongsHere)
    .sort((a, b) => (read(b)?.savedAt ?? 0) - (read(a)?.savedAt ?? 0));

export const thisTabsSave = () => readInTab("game");

/**
 * The save to resume as the page opens: this tab's own, or else the latest that no page holds. Others are given up
 * after a day.
 */
export function openingSave() {
  const all = latestFirst();
  const chosen = all.find((name) => name === thisTabsSave()) ?? all.find((name) => holderOf(name) !== "other");
  for (const name of all) {
    if (name !== chosen && Date.now() - read(name)?.savedAt > ABANDONED_AFTER_MS) submitUnfinished(name);
  }
  return chosen;
}

/** The latest save but one. Its tab may be open, or may have crashed. @param {string | undefined} except */
export const anotherSave = (except) => latestFirst().find((name) => name !== except);

/** Whether a game was being played at this very address. @param {string} name */
export const wasSavedHere = (name) => read(name)?.search === location.search;
