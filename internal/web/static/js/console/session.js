// The moderator who is signed in here, for the console and for every page with tools for them.
// "moderatorchange" fires on the window when that changes, in this tab or another.
//
// A moderator's token stays on the device, since the admin can revoke it. The admin's stays in its tab's memory.

import { Client, randomKey, SnakeproofError } from "../../../snakeproof.js";
import { href, SERVICE_URL } from "../paths.js";
import { onChangeElsewhere, read, remove, write } from "../storage.js";
import { hasCode } from "../words.js";
import { adminToken, setAdminToken } from "./admin-token.js";

/** @typedef {{role: "moderator" | "admin", id?: string, name?: string}} Actor */

const STORAGE_NAME = "moderator";

/** @returns {string} */
function token() {
  const onDevice = read(STORAGE_NAME);
  return adminToken() || (typeof onDevice === "string" ? onDevice : "");
}

/** Whether there is a token here. Only the service knows whether it still works. */
export const isModerator = () => token() !== "";

/** The API with the moderator's token. */
export const asModerator = () => new Client(SERVICE_URL, { token: token(), attempts: 3 });

/** The console, which comes back to this page after a sign-in. */
export const signInHref = () => href(`/moderate?${new URLSearchParams({ next: location.pathname + location.search })}`);

/** Asks the service whose token this is. @param {Client} [api] @returns {Promise<Actor>} */
export const whoAmI = (api = asModerator()) =>
  api.request("GET", "/v1/moderator", { expect: (answer) => typeof answer?.role === "string" });

/** Checks and stores a token, which may come in quotes, or within a file or an old link. @param {string} pasted */
export async function signIn(pasted) {
  const text = pasted.trim();
  const given = /spm_[a-z2-7]{26}/.exec(text)?.[0] ?? text.replace(/^["'`‘’“”„«»](.*)["'`‘’“”«»]$/, "$1").trim();
  if (!/^[ -~]+$/.test(given)) {
    throw new Error("that is not a token: a token has only plain letters, digits and punctuation");
  }
  const { role } = await whoAmI(new Client(SERVICE_URL, { token: given, attempts: 3 }));
  keepToken(given, role);
}

/** Stores a token that is known to work. @param {string} given @param {Actor["role"]} [role] */
export function keepToken(given, role = "moderator") {
  setAdminToken(role === "admin" ? given : "");
  if (role !== "admin") write(STORAGE_NAME, given);
  announce();
}

export function signOut() {
  setAdminToken("");
  remove(STORAGE_NAME);
  announce();
}

/**
 * A read as the moderator.
 * @param {string} path @param {Record<string, string | number | boolean | null | undefined>} [query]
 */
export const get = (path, query) => asModerator().request("GET", path, { query }).catch(noteRefusal);

/**
 * The last write to each path, until it is answered.
 * @type {Map<string, {method: string, request: string, key: string}>}
 */
const unanswered = new Map();

/**
 * A write as the moderator. Sent again after a lost answer, it gets the first one's.
 * @param {string} method @param {string} path @param {object | string} [body]
 */
export async function send(method, path, body) {
  const request = JSON.stringify([method, body]);
  const earlier = unanswered.get(path);
  const key = earlier?.request === request ? earlier.key : randomKey();
  unanswered.set(path, { method, request, key });
  try {
    const answer = await asModerator().request(method, path, { body, idempotencyKey: key });
    // This write may have undone a change that was never answered. Only what creates something needs its key for
    // longer.
    for (const [other, earlierWrite] of unanswered) {
      if (other === path || earlierWrite.method !== "POST") unanswered.delete(other);
    }
    return answer;
  } catch (error) {
    if (error instanceof SnakeproofError && !error.temporary) unanswered.delete(path);
    return noteRefusal(error);
  }
}

/** @param {unknown} error @returns {never} */
function noteRefusal(error) {
  if (hasCode(error, "unauthorized")) dispatchEvent(new Event("moderatorrefused"));
  throw error;
}

let announced = token();

function announce() {
  if (announced === token()) return;
  announced = token();
  dispatchEvent(new Event("moderatorchange"));
}

onChangeElsewhere(STORAGE_NAME, announce);
