// Finished runs wait here, across reloads, until the service has answered for them. Each is sent
// only as its owner. "outboxchange" fires on the window when any tab adds or removes one.

import { randomKey, SnakeproofError, verify } from "../../snakeproof.js";
import { accountWithId, asMe } from "./identity.js";
import { noteRefusal } from "./session.js";
import { names, onChangeElsewhere, read, remove, write } from "./storage.js";

/**
 * @typedef {{replay: import("snakeproof").Replay, mode?: string, season?: number, owner: string | null,
 *   ticket?: string, stamp?: string}} Unsent
 *   The owner is a player's id, or null for a run played with no name. Earlier releases stored no mode or season.
 * @typedef {Unsent & {name: string, score: number}} Waiting
 * @typedef {{state: "sending" | "nameless" | "waiting" | "signed_out" | "elsewhere"}
 *   | {state: "accepted", run: import("snakeproof").Accepted} | {state: "refused", error: SnakeproofError}} Progress
 */

const PREFIX = "outbox.";
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
/** The statuses by which the service refuses the run itself, so that sending it again is useless. */
const FINAL_STATUSES = [400, 413, 422];

/**
 * This page's own runs. Another tab may send one first; sending it again just fetches the answer.
 * @type {Map<string, {run: Unsent, notify: (progress: Progress) => void}>}
 */
const watched = new Map();
/** Each run's score, or null if it does not verify. @type {Map<string, number | null>} */
const scores = new Map();
let sending = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

/**
 * Stores a run at once, and sends it when it can.
 * @param {Unsent} run
 * @param {{notify?: (progress: Progress) => void, lastStamp?: Promise<string | undefined>}} [options]
 */
export function enqueue(run, { notify = () => {}, lastStamp } = {}) {
  // Each run has a name of its own, so that tabs never overwrite one another's.
  const name = `${PREFIX}${Date.now()}.${randomKey()}`;
  write(name, run);
  watched.set(name, { run, notify });
  notify({ state: run.owner ? "sending" : "nameless" });
  sending = sending.then(() => lastStamp).then((stamp) => amend(name, { stamp: stamp ?? run.stamp }));
  changed();
  flush();
}

/** The stored runs, oldest first. One that no longer verifies was edited, and is dropped. @returns {Waiting[]} */
export function waitingRuns() {
  return names(PREFIX).flatMap((name) => {
    const run = read(name);
    if (!scores.has(name)) {
      const { verdict, result } = verify(run?.replay);
      scores.set(name, verdict === "verified" && result ? result.score : null);
    }
    const score = scores.get(name) ?? null;
    if (score === null) remove(name);
    return score === null ? [] : [{ ...read(name), name, score }];
  });
}

/** @param {Waiting[]} runs @param {string} owner */
export function reassignRuns(runs, owner) {
  for (const { name } of runs) amend(name, { owner });
  changed();
}

/** @param {Waiting[]} runs */
export function discardRuns(runs) {
  for (const { name } of runs) settle(name, { state: "elsewhere" });
}

/** Sends what is waiting, after any attempt that is under way. */
export function flush() {
  sending = sending.then(sendAll).catch(reportError);
}

async function sendAll() {
  clearTimeout(retryTimer);
  const stored = new Map(waitingRuns().map((run) => [run.name, run]));
  /** @type {Set<string>} */
  const failedOwners = new Set();
  for (const name of [...new Set([...stored.keys(), ...watched.keys()])].sort()) {
    const run = stored.get(name) ?? watched.get(name)?.run;
    const account = run?.owner ? accountWithId(run.owner) : null;
    if (run && account && !failedOwners.has(account.id) && (await send(name, run, account))) continue;
    if (account) failedOwners.add(account.id);
    const gone = !account && !stored.has(name);
    // One with no owner stays watched, since the news that another tab gave it one may be yet to come.
    if (gone && run?.owner) settle(name, { state: "elsewhere" });
    const signedOut = run?.owner && (!account || accountWithId(account.id)?.refused);
    watched
      .get(name)
      ?.notify({ state: gone ? "elsewhere" : signedOut ? "signed_out" : account ? "waiting" : "nameless" });
  }
  if (failedOwners.size > 0) retryTimer = setTimeout(flush, retryMs);
  retryMs = failedOwners.size > 0 ? Math.min(2 * retryMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
}

/**
 * Resolves to whether the service gave its answer.
 * @param {string} name @param {Unsent} run @param {import("./identity.js").Account} account
 */
async function send(name, { replay, mode, ticket, stamp }, account) {
  try {
    // A refereed run must arrive soon, so the first wait for an answer is short. It grows for a slow connection.
    const api = asMe({ token: account.token, attempts: 1, timeoutMs: 2 * retryMs });
    api.client = `site/${document.documentElement.dataset.version}`.slice(0, 64);
    settle(name, { state: "accepted", run: await api.submit(replay, ticket, stamp, { mode }) });
    return true;
  } catch (error) {
    if (!(error instanceof SnakeproofError)) throw error;
    if (error.code === "unauthorized") await noteRefusal(account);
    const final = error.code !== "http_error" && FINAL_STATUSES.includes(error.status ?? 0);
    if (final) settle(name, { state: "refused", error });
    return final;
  }
}

/** @param {string} name @param {Partial<Unsent>} change */
function amend(name, change) {
  const run = read(name);
  if (run) write(name, { ...run, ...change });
  Object.assign(watched.get(name)?.run ?? {}, change);
}

/** @param {string} name @param {Progress} progress */
function settle(name, progress) {
  const notify = watched.get(name)?.notify;
  remove(name);
  watched.delete(name);
  scores.delete(name);
  notify?.(progress);
  changed();
}

const changed = () => dispatchEvent(new Event("outboxchange"));

onChangeElsewhere(PREFIX, (name = "", json) => {
  const entry = watched.get(name);
  if (entry && json) entry.run = JSON.parse(json); // it may have been given an owner, and be gone from storage already
  changed();
  if (watched.size > 0) flush();
});
