// The modes that this page has heard of. There may be a thousand, so it asks for the first few and those it needs.

import { asAnyone } from "../identity.js";

/**
 * @typedef {{name: string, title: string, board: string, rules?: import("snakeproof").Rules, open: boolean,
 *   season?: number, daily_game?: number}} Mode
 *   One that the service has not described has no season and no daily game.
 */

/** A game that is not live is better than a wait. */
export const IMPATIENT = { attempts: 1, timeoutMs: 4000 };

/** Keep leaderboard.go's copy the same. */
const MODES_IN_TABS = 6;
const USUAL_BOARDS = ["12x12", "16x16", "20x20", "30x30"];

/** @type {Map<string, Mode>} */
const known = new Map();

/**
 * A name that the page has not heard of is taken for a board's, so that a game needs no service.
 * @param {string} name @returns {Mode}
 */
export const modeNamed = (name) => known.get(name) ?? { name, title: name, board: name, open: true };

/**
 * Takes a saved game's word for its mode, until the service gives its own.
 * @param {import("./dealer.js").Dealt} dealt
 */
export function assumeMode({ mode: name, board, rules }) {
  if (!known.has(name)) known.set(name, { name, title: name, board, rules, open: true });
}

/** @param {string} name @param {number} season as a leaderboard has just named it */
export const noteSeason = (name, season) => Object.assign(modeNamed(name), { season });

/**
 * A mode with a day's challenge, or null if the service does not answer or has no such mode.
 * @param {string} name @param {string} [day] @returns {Promise<Mode | null>}
 */
export async function fetchMode(name, day) {
  const mode = await asAnyone(IMPATIENT)
    .request("GET", `/v1/modes/${encodeURIComponent(name)}`, { query: { day }, expect: (got) => got?.name === name })
    .catch(() => null);
  if (mode && !day) known.set(name, mode);
  return mode;
}

/** Asks about those of some modes that the service has not described yet. @param {(string | null)[]} names */
export const learnModes = (names) =>
  Promise.all([...new Set(names)].map((name) => name && !modeNamed(name).daily_game && fetchMode(name)));

/** The names to offer, and whether the service has more. They are open, unless none is. */
export async function firstModes() {
  /** @type {Mode[] | undefined} */
  const modes = await asAnyone(IMPATIENT)
    .request("GET", "/v1/modes", { query: { limit: MODES_IN_TABS + 1 } })
    .then((answer) => answer?.modes, () => undefined);
  if (!modes?.length) return { names: USUAL_BOARDS, more: false };
  for (const mode of modes) known.set(mode.name, mode);
  const names = modes.filter(({ open }, i) => i === 0 || (open && i < MODES_IN_TABS)).map(({ name }) => name);
  return { names, more: names.length < modes.length };
}
