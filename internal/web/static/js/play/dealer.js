// Gets the next game: from the service with a ticket when it can, and otherwise by itself.

import { randomGame } from "/snakeproof.js";
import { asAnyone, asMe, me } from "../identity.js";

/**
 * @typedef {{board: string, clock: import("/snakeproof.js").Clock, deal: "new" | "daily" | "number", game?: number}} Choice
 * @typedef {Choice & {game: number, ticket?: string, startBy?: number, notice?: string}} Dealt
 *   startBy is on the wall clock, which keeps counting while a laptop sleeps.
 */

/** A game that is not live is better than a wait. */
const IMPATIENT = { attempts: 1, timeoutMs: 4000 };

/** The ranked boards, or null if the service does not answer. @returns {Promise<{board: string, daily_game: number}[] | null>} */
export function rankedBoards() {
  return asAnyone(IMPATIENT).request("GET", "/v1/boards").then((answer) => answer.boards ?? null, () => null);
}

/** @param {Choice} choice @returns {Promise<Dealt>} */
export async function dealGame({ board, clock, deal, game }) {
  if (deal === "number") return { board, clock, deal, game: game ?? randomGame() };
  if (me()) {
    const askedAt = Date.now();
    const ticket = await asMe(IMPATIENT).ticket({ board, clock, deal }).catch(() => null);
    if (ticket?.game) return { board, clock, deal, game: ticket.game, ticket: ticket.ticket, startBy: askedAt + ticket.start_within_ms };
  }
  if (deal === "new") return { board, clock, deal, game: randomGame() };
  const daily = (await rankedBoards())?.find((ranked) => ranked.board === board);
  if (daily) return { board, clock, deal, game: daily.daily_game };
  return { board, clock, deal: "new", game: randomGame(), notice: "Today’s deal is not available, so this is a new game." };
}

/** Whether a ticket has waited too long for its run to be live. @param {Dealt} dealt */
export function isStale({ startBy }) {
  return startBy !== undefined && Date.now() > startBy;
}
