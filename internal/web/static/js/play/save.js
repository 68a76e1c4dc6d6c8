// The game in progress, kept as a replay with a claim, so that restoring it is verifying it.

import { Recorder, SnakeproofError } from "/snakeproof.js";
import { keep } from "../outbox.js";
import { names, read, remove, write } from "../storage.js";

/** @typedef {import("./dealer.js").Dealt} Dealt */

/** @param {Recorder} recorder @param {Dealt} dealt */
export function save(recorder, { deal, ticket }) {
  if (recorder.game.ticks > 0) write("save", { replay: recorder.replay(), deal, ticket });
}

export function discardSave() {
  remove("save");
}

/** The saved game, if any. One that does not verify is thrown away. @returns {{recorder: Recorder, dealt: Dealt} | "damaged" | null} */
export function restore() {
  if (!names().includes("save")) return null;
  const saved = read("save");
  try {
    const recorder = Recorder.resume(saved?.replay);
    const { board, number, over } = recorder.game;
    const deal = saved.deal === "daily" || saved.deal === "number" ? saved.deal : "new";
    const ticket = typeof saved.ticket === "string" ? saved.ticket : undefined;
    if (!over) return { recorder, dealt: { board, game: number, clock: recorder.clock, deal, ticket } };
  } catch (error) {
    if (!(error instanceof SnakeproofError)) throw error;
  }
  discardSave();
  return "damaged";
}

/** Makes room for another game. Apples already eaten still count, as an unfinished run. */
export function retireSave() {
  const saved = restore();
  if (saved === null || saved === "damaged") return;
  if (saved.recorder.game.result.apples > 0) keep({ replay: saved.recorder.replay(), ticket: saved.dealt.ticket });
  discardSave();
}
