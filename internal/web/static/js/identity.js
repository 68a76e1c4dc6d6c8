// The accounts on this device, and which of them plays. Storage holds the only copy, so every tab sees the same.
// "playerchange" fires on the window whenever they change, in this tab or another.

import { Client } from "../../snakeproof.js";
import { SERVICE_URL } from "./paths.js";
import { names, read, remove, write } from "./storage.js";

/**
 * @typedef {object} Account
 * @property {string} id
 * @property {string} name
 * @property {string} token
 * @property {"replaced" | "unknown"} [refused] why the service last refused the token, which is kept all the same
 * @property {boolean} [banned]
 * @property {string} [banReason]
 * @property {string} [formerName] set until the player has seen that the name was changed elsewhere
 * @property {boolean} [backedUp] whether the player has answered the offer to save this token
 * @property {string} [replaceKey] the Idempotency-Key of a replacement that has had no answer
 * @property {string} [deleteKey] the same, of a deletion
 * @typedef {ConstructorParameters<typeof Client>[1]} Options
 */

/** @param {string} name @returns {Account | null} */
function accountAt(name) {
  const saved = read(name);
  return typeof saved?.id === "string" && typeof saved.token === "string" ? saved : null;
}

/** The account that plays. */
export const me = () => accountAt("player");

/** Whether there is an account that the service has not refused. */
export const isSignedIn = () => Boolean(me() && !me()?.refused);

/** The accounts that played here before another was signed in. */
export const otherAccounts = () => names("account.").flatMap((name) => accountAt(name) ?? []);

/** @param {string} id */
const storageName = (id) => (me()?.id === id ? "player" : `account.${id}`);

/** @param {string} id */
export const accountWithId = (id) => accountAt(storageName(id));

/** Makes an account the one that plays. The one before it stays on the device. @param {Account} account */
export function signIn(account) {
  const before = me();
  if (before && before.id !== account.id) write(`account.${before.id}`, before);
  write("player", account);
  remove(`account.${account.id}`);
  announce();
}

/** Changes an account, unless it has left the device or has a newer token. @param {Account} account @param {Partial<Account>} change */
export function updateAccount({ id, token }, change) {
  const stored = accountWithId(id);
  if (stored?.token !== token) return;
  write(storageName(id), { ...stored, ...change });
  announce();
}

/** @param {Account} account */
export function forgetAccount({ id }) {
  remove(storageName(id));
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
