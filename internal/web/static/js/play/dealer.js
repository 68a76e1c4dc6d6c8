// Gets the next game: from the service with a ticket when it can, and otherwise by itself.

import { randomGame } from "../../../snakeproof.js";
import { asMe, me } from "../identity.js";
import { hasCode } from "../words.js";
import { fetchMode, IMPATIENT, modeNamed } from "./modes.js";

/**
 * @typedef {{mode: string, clock: import("snakeproof").Clock, deal: "new" | "daily" | "number", game?: number}} Choice
 * @typedef {{id: string, round: number, shared: boolean, require: string, takenAt: number}} Entry
 * @typedef {Choice & {board: string, rules?: import("snakeproof").Rules, game: number, owner: string | null,
 *   ticket?: string, takenAt?: number, renewAt?: number, dayEnds?: number, notice?: string, competition?: Entry,
 *   practice?: import("./practice.js").Practice}} Dealt
 *   The owner is the player to whom it was dealt. Times are on the wall clock, which keeps counting while a laptop
 *   sleeps. The mode is empty in practice on a file with rules of its own.
 */

/** The competition that this page plays in, or null. */
export const COMPETITION_ID = new URLSearchParams(location.search).get("competition") || null;
/** How far a live game may fall behind its ticket. The service allows 5 seconds more, for sending the run. */
export const LIVE_SLACK_MS = 40_000;

/** How long to go without a ticket before asking again. */
const RETRY_MS = 15_000;
const DAY_MS = 86_400_000;

/** The next midnight UTC. */
export const endOfDay = () => (Math.floor(Date.now() / DAY_MS) + 1) * DAY_MS;

/** Whether a game is a daily deal whose day has not ended. @param {Dealt} dealt */
export const isTodays = ({ deal, dayEnds = 0 }) => deal === "daily" && Date.now() < dayEnds;

/** @param {Choice} choice @returns {Promise<Dealt>} */
export async function dealGame({ mode, clock, deal, game }) {
  const owner = me()?.id ?? null;
  const { board, rules } = modeNamed(mode);
  const chosen = { mode, board, rules, clock, deal, owner };
  if (deal === "number") return { ...chosen, game: game ?? randomGame() };

  const askedAt = Date.now();
  const dayEnds = deal === "daily" ? endOfDay() : undefined;
  const wanted = { mode, deal, clock: rules?.tick_ms ? undefined : clock };
  let notice;
  const ticket = owner && (await asMe(IMPATIENT).ticket(wanted).catch((error) => {
    if (hasCode(error, "board_not_ranked")) notice = "This mode takes no new runs, so this game will rank nowhere.";
  }));
  const renewAt = Math.min(
    owner ? askedAt + (ticket ? ticket.start_within_ms : RETRY_MS) : Infinity,
    dayEnds ?? Infinity,
  );
  if (ticket) return { ...chosen, game: ticket.game, ticket: ticket.ticket, takenAt: askedAt, renewAt, dayEnds };
  if (deal === "new") return { ...chosen, game: randomGame(), renewAt, notice };
  const daily = (await fetchMode(mode))?.daily_game;
  if (daily) return { ...chosen, game: daily, renewAt, dayEnds, notice };
  return {
    ...chosen,
    deal: "new",
    game: randomGame(),
    notice: "The daily challenge is not available, so this is a random game.",
  };
}

/**
 * A fresh deal in place of one that has waited. If the service has nothing to give, the game stays the same.
 * @param {Dealt} dealt @returns {Promise<Dealt>}
 */
export async function renew(dealt) {
  const next = await dealGame(dealt);
  if (next.ticket || next.deal !== "new") return next;
  return { ...dealt, owner: next.owner, ticket: undefined, notice: undefined, renewAt: Date.now() + RETRY_MS };
}
