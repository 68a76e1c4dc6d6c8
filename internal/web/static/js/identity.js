// The accounts on this device, and which of them plays. Storage holds the only copy, so every tab sees the same.
// "playerchange" fires on the window whenever they change, in this tab or another.
//
// A tab that has waited in a dialog reads storage as it was before. So each account has keys of its own, and its token
// has one apart from the rest: whatever such a tab writes cannot cost another account, or a newer token.

import { Client } from "../../snakeproof.js";
import { SERVICE_URL } from "./paths.js";
import { names, read, remove, write } from "./storage.js";
import "./take-over.js";

/**
 * @typedef {object} Account
 * @property {string} id
 * @property {string} name
 * @property {string} token
 * @property {"replaced" | "unknown"} [refused] why the service last refused the token, which is kept all the same
 * @property {boolean} [banned]
 * @property {string} [banReason]
 * @property {{runs: number, reason: string, at: string}} [accepted] rejected runs that were accepted, until it is read
 * @property {string} [toldUntil] the time of the last acceptance that the player has read of
 * @property {string} [formerName] set until the player has seen that the name was changed elsewhere
 * @property {boolean} [backedUp] whether the player has answered the offer to save this token
 * @property {string} [replaceKey] the Idempotency-Key of a replacement that has had no answer
 * @property {string} [deleteKey] the same, of a deletion
 * @typedef {ConstructorParameters<typeof Client>[1]} Options
 */

/** @param {string | null} id @returns {Account | null} */
export function accountWithId(id) {
  const details = read(`account.${id}`);
  const token = read(`token.${id}`);
  return id && details?.id === id && typeof token === "string" ? { ...details, token } : null;
}

/** The account that plays. */
export const me = () => accountWithId(read("playing"));

/** Whether there is an account that the service has not refused. */
export const isSignedIn = () => Boolean(me() && !me()?.refused);

/** The accounts that played here before another was signed in. */
export function otherAccounts() {
  const ids = names("account.").map((name) => name.slice("account.".length));
  return ids.filter((id) => id !== read("playing")).flatMap((id) => accountWithId(id) ?? []);
}

/**
 * Stores an account, and makes it the one that plays. The one before it stays on the device.
 * @param {Account} account
 */
export function signIn({ token, ...details }) {
  write(`token.${details.id}`, token);
  write(`account.${details.id}`, details);
  switchTo(details.id);
}

/** @param {string} id of an account on this device */
export function switchTo(id) {
  write("playing", id);
  announce();
}

/**
 * Changes an account, unless it has left the device or has a newer token.
 * @param {Account} account @param {Partial<Account>} change
 */
export function updateAccount({ id, token }, { token: newToken, ...change }) {
  if (accountWithId(id)?.token !== token) return;
  if (newToken) write(`token.${id}`, newToken);
  write(`account.${id}`, { ...read(`account.${id}`), ...change });
  announce();
}

/** @param {Account} account */
export function forgetAccount({ id }) {
  remove(`token.${id}`);
  remove(`account.${id}`);
  announce();
}

/** The API with the token of the account that plays, or the one given. @param {Options} [options] */
export const asMe = (options) => new Client(SERVICE_URL, { token: me()?.token, attempts: 3, ...options });

/** The API for public reads, which a stale token must not spoil. @param {Options} [options] */
export const asAnyone = (options) => new Client(SERVICE_URL, { attempts: 3, ...options });

const snapshot = () => JSON.stringify([me(), otherAccounts()]);
let announced = snapshot();

function announce() {
  if (announced === snapshot()) return;
  announced = snapshot();
  dispatchEvent(new Event("playerchange"));
}

addEventListener("storage", announce);
addEventListener("pageshow", announce); // a page in the back/forward cache hears no storage events
