// A competition as it stands for this player, by the service's clock.

import { asAnyone, asMe, isSignedIn } from "../identity.js";
import { LIVE_SLACK_MS } from "../play/dealer.js";
import { count } from "../words.js";

/**
 * @typedef {object} Competition
 * @property {string} id
 * @property {string} name
 * @property {"upcoming" | "open" | "ended" | "final"} state
 * @property {"human" | "bot"} division
 * @property {number} rounds
 * @property {"fresh" | "shared"} deals
 * @property {"verified" | "live" | "refereed"} require
 * @property {string} starts_at
 * @property {string} ends_at
 * @property {number} grace_seconds
 * @typedef {Required<import("snakeproof").Deal> & {ticket: string, start_within_ms: number}} Ticket
 * @typedef {{round: number, used: number, left: number | null, ticket: Ticket | null, taken_at: string | null,
 *   best_score: number | null}} Round
 */

/** How far the service's clock is ahead of this device's. Only a player's own read tells. */
let skewMs = 0;

/** One of the service's times, on this device's clock. @param {string} instant */
export const localTime = (instant) => Date.parse(instant) - skewMs;

/** @param {string} id */
export const competitionPath = (id) => `/v1/competitions/${encodeURIComponent(id)}`;

/**
 * The rounds are empty for a visitor with no name.
 * @param {string} id @returns {Promise<{competition: Competition, rounds: Round[]}>}
 */
export async function readProgress(id) {
  const [competition, own] = await Promise.all([
    asAnyone().request("GET", competitionPath(id)),
    isSignedIn() ? asMe().request("GET", `${competitionPath(id)}/attempts`) : null,
  ]);
  if (own) skewMs = Date.parse(own.now) - Date.now();
  return { competition, rounds: own?.rounds ?? [] };
}

/** @param {Competition} competition */
const closesAt = (competition) => localTime(competition.ends_at) + 1000 * competition.grace_seconds;

/** Whether an attempt can start now. @param {Competition} competition */
export function isEnterable({ state, starts_at: startsAt, ends_at: endsAt }) {
  return (
    (state === "open" || (state === "upcoming" && Date.now() >= localTime(startsAt))) && Date.now() < localTime(endsAt)
  );
}

/**
 * For how many more milliseconds a round's unspent ticket can be started, and count. It is 0 if there is none.
 * @param {Competition} competition @param {Round} round
 */
export function timeToStart(competition, { ticket, taken_at: takenAt }) {
  if (!ticket || !takenAt || Date.now() >= closesAt(competition)) return 0;
  return competition.require === "verified" ? Infinity : Math.max(0, localTime(takenAt) + LIVE_SLACK_MS - Date.now());
}

/** @param {number} time */
export function timeUntil(time) {
  const seconds = Math.max(0, Math.floor((time - Date.now()) / 1000));
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (minutes === 0) return `${seconds} s`;
  if (hours === 0) return `${minutes} min`;
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} days ${hours % 24} h`;
}

/** @param {Competition} competition */
export function timeLeft(competition) {
  if (competition.state === "final") return "The standings are final.";
  if (competition.state === "ended" || Date.now() >= closesAt(competition)) {
    return "It has ended, and awaits the final standings.";
  }
  if (isEnterable(competition)) return `${timeUntil(localTime(competition.ends_at))} left.`;
  if (Date.now() < localTime(competition.starts_at)) {
    return `It starts in ${timeUntil(localTime(competition.starts_at))}.`;
  }
  return `No new attempts. Those under way count for ${timeUntil(closesAt(competition))} more.`;
}

/** @param {Round[]} rounds */
export function attemptsLeft(rounds) {
  if (rounds.some(({ left }) => left === null)) return "No limit on attempts.";
  return `${count(rounds.reduce((sum, { left }) => sum + (left ?? 0), 0), "attempt")} left.`;
}
