// Takes over what earlier releases stored, under keys that every service on an origin shared.
//
// Those keys do not say whose they are. So an account, with its games and runs, moves only to the service that knows
// its id. What belongs to no account goes to the first service that is opened.

import { Client } from "../../snakeproof.js";
import { href, SERVICE_URL } from "./paths.js";
import { PREFIX, read, readInTab, write, writeInTab } from "./storage.js";
import { hasCode } from "./words.js";

const SHARED = "snakeproof.";

/** The values under the shared keys, by name. @returns {Map<string, any>} */
function sharedValues() {
  const values = new Map();
  for (const key of Object.keys(localStorage).filter((other) => other.startsWith(SHARED))) {
    try {
      values.set(key.slice(SHARED.length), JSON.parse(localStorage[key]));
    } catch {
      // We wrote only JSON, so this is someone else's.
    }
  }
  return values;
}

/** @param {string} name */
const isAccount = (name) => name === "player" || name.startsWith("account.");

/** @param {string} name */
const isGame = (name) => /^(save|outbox)\b/.test(name);

/** @param {Map<string, any>} values @returns {string[]} */
const accountIds = (values) => [...values].flatMap(([name, value]) => (isAccount(name) && value?.id) || []);

/** The id of the account that a value belongs to, or null. @param {string} name @param {Map<string, any>} values */
function ownerOf(name, values) {
  const value = values.get(name);
  if (isAccount(name)) return value?.id ?? null;
  // The first release stored no owner with a game, since a device had only one account.
  if (isGame(name) && value?.owner !== undefined) return value.owner;
  return isGame(name) || name === "friends" || name === "attempt" ? (values.get("player")?.id ?? null) : null;
}

/** What a value is stored as now. @param {string} name @param {Map<string, any>} values */
function converted(name, values) {
  const value = values.get(name);
  if (isGame(name)) return { [name]: { ...value, owner: ownerOf(name, values) } };
  if (!isAccount(name)) return { [name]: value };
  const { token, ...details } = value ?? {};
  const { id } = details;
  return { [`account.${id}`]: details, [`token.${id}`]: token, ...(name === "player" && { playing: id }) };
}

/** Moves the values that a test picks, and returns their names. @param {(name: string, owner: any) => boolean} picks */
function move(picks) {
  const values = sharedValues();
  const picked = [...values.keys()].filter((name) => picks(name, ownerOf(name, values)));
  // Full storage throws here, before anything is removed.
  for (const [name, value] of picked.flatMap((old) => Object.entries(converted(old, values)))) {
    if (read(name) === null) localStorage.setItem(PREFIX + name, JSON.stringify(value));
  }
  for (const name of picked) localStorage.removeItem(SHARED + name);
  return picked;
}

/**
 * Asks without the token. A service may have lost its data only for now, so a new tab asks again.
 * @param {string} id
 */
async function takeAccount(id) {
  if (readInTab(`foreign.${id}`)) return [];
  try {
    const expect = (/** @type {any} */ answer) => answer?.id === id;
    await new Client(SERVICE_URL, { attempts: 3 }).request("GET", `/v1/players/${encodeURIComponent(id)}`, { expect });
    return move((_, owner) => owner === id);
  } catch (error) {
    if (hasCode(error, "not_found")) writeInTab(`foreign.${id}`, "true");
    return [];
  }
}

/** A moderator's token was stored without an id, so the only test is to try it, once. @param {unknown} token */
async function takeModerator(token) {
  if (typeof token !== "string" || read("foreign.moderator")) return [];
  try {
    const expect = (/** @type {any} */ answer) => answer?.role === "moderator";
    await new Client(SERVICE_URL, { token, attempts: 3 }).request("GET", "/v1/moderator", { expect });
    return move((name) => name === "moderator");
  } catch (error) {
    if (hasCode(error, "unauthorized")) write("foreign.moderator", true);
    return [];
  }
}

/** A tab's storage may hold a moderator's token, which moves to the device, or the admin's, which must not stay. */
function clearTab() {
  const key = `${SHARED}moderator`;
  const token = sessionStorage.getItem(key);
  if (token?.startsWith("spm_")) localStorage.setItem(key, JSON.stringify(token));
  sessionStorage.removeItem(key);
}

async function takeOver() {
  clearTab();
  const values = sharedValues();
  const ids = accountIds(values);
  move((name, owner) => name !== "moderator" && !ids.includes(owner));
  const moved = (await Promise.all([...ids.map(takeAccount), takeModerator(values.get("moderator"))])).flat();
  // The game's page looks for a saved game only as it opens. Any other page follows a change as if another tab made it.
  if (location.pathname === href("/") && moved.some((name) => name.startsWith("save"))) location.reload();
  else if (moved.length > 0) dispatchEvent(new StorageEvent("storage"));
}

takeOver().catch(() => {}); // With storage blocked or full, everything stays where it is for the next page.
