// A competition as it stands for this player, by the service's clock.

import { asAnyone, asMe, isSignedIn } from "../identity.js";
import { href } from "../paths.js";
import { LIVE_SLACK_MS } from "../play/dealer.js";
import { read, remove, write } from "../storage.js";
import { count, hasCode } from "../words.js";

/**
 * @typedef {object} Competition
 * @property {string} id
 * @property {string} name
 * @property {"upcoming" | "open" | "ended" | "final" | "cancelled"} state
 * @property {string} mode
 * @property {import("snakeproof").Rules} rules
 * @property {string} [clock]
 * @property {"human" | "bot"} division
 * @property {number | null} attempts
 * @property {boolean} private
 * @property {boolean} begun
 * @property {string} [invite]
 * @property {string[]} [blocked_by]
 * @property {number} rounds
 * @property {"fresh" | "shared"} deals
 * @property {"verified" | "live" | "refereed"} require
 * @property {string} starts_at
 * @property {string} ends_at
 * @property {number} grace_seconds
 * @typedef {import("snakeproof").Ticket & {mode: string}} Ticket
 * @typedef {{round: number, used: number, left: number | null, ticket: Ticket | null, taken_at: string | null,
 *   best_score: number | null}} Round
 */

/** How far the service's clock is ahead of this device's. Only a player's own read tells. */
let skewMs = 0;

/** One of the service's times, on this device's clock. @param {string} instant */
export const localTime = (instant) => Date.parse(instant) - skewMs;

/** @param {string} id */
export const competitionPath = (id) => `/v1/competitions/${encodeURIComponent(id)}`;

/** @type {Record<string, string | undefined>} */
const BARS = {
  uninvited: "To play, follow the invitation link from its organiser.",
  removed: "The organiser has removed you from it.",
};

/** Keeps the invitation in this page's address, since the visitor may have to join first. @param {string} id */
export function keepInvitation(id) {
  const invite = /^#invite=([a-z\d]+)/.exec(location.hash)?.[1];
  if (invite) write(`invite.${id}`, invite);
}

/** Reads the player's own attempts, after accepting an invitation that is waiting. @param {string} id */
async function readAttempts(id) {
  const own = await asMe().request("GET", `${competitionPath(id)}/attempts`);
  const invite = read(`invite.${id}`);
  if (invite && own.barred === "uninvited") {
    try {
      await asMe().request("POST", `${competitionPath(id)}/entrants`, { body: { invite } });
      delete own.barred;
    } catch (error) {
      if (!hasCode(error, "forbidden", "competition_closed")) throw error;
    }
  }
  if (invite) remove(`invite.${id}`);
  return own;
}

/**
 * The rounds are empty for a visitor with no name. `barred` says why they cannot enter, or is empty.
 * @param {string} id @returns {Promise<{competition: Competition, rounds: Round[], barred: string}>}
 */
export async function readProgress(id) {
  const [competition, own] = await Promise.all([
    asAnyone().request("GET", competitionPath(id)),
    isSignedIn() ? readAttempts(id) : null,
  ]);
  if (own) skewMs = Date.parse(own.now) - Date.now();
  const bar = own ? own.barred : competition.private && !read(`invite.${id}`) && "uninvited";
  return { competition, rounds: own?.rounds ?? [], barred: BARS[bar] ?? "" };
}

/**
 * A player's place in a competition, with the address that shows it, or undefined.
 * @param {string} id @param {string} player
 * @returns {Promise<{rank: number, total: number, address: string} | undefined>}
 */
export async function placeIn(id, player) {
  const own = await asAnyone({ attempts: 1 })
    .request("GET", `${competitionPath(id)}/standings`, { query: { players: player } })
    .catch(() => null);
  const address = href(`/competitions/${encodeURIComponent(id)}?${new URLSearchParams({ player })}#found`);
  return own?.entries?.[0] && { rank: own.entries[0].rank, total: own.total, address };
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
  if (competition.state === "cancelled") return "It has been cancelled.";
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
