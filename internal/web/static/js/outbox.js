// Finished runs wait here, across reloads, until there is a player to send them as and a service to take them.

import { SnakeproofError, verify } from "/snakeproof.js";
import { asMe, me, setMe } from "./identity.js";
import { names, read, remove, write } from "./storage.js";

/**
 * @typedef {{replay: import("/snakeproof.js").Replay, ticket?: string}} Kept
 * @typedef {{state: "sending" | "nameless" | "waiting"} | {state: "accepted", run: import("/snakeproof.js").Accepted}
 *   | {state: "refused", error: SnakeproofError}} News
 */

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;

/** This page's own runs. Another tab may send one first; sending it again just fetches the answer. @type {Map<string, Kept & {tell: (news: News) => void}>} */
const watched = new Map();
let sending = Promise.resolve();
let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;

/** Keeps a run and sends it when it can. @param {Kept} run @param {(news: News) => void} [tell] */
export function keep(run, tell = () => {}) {
  // Each run has a name of its own, so that tabs never overwrite one another's.
  const name = `outbox.${Date.now()}.${Math.random().toString(36).slice(2)}`;
  write(name, run);
  watched.set(name, { ...run, tell });
  tell({ state: me() ? "sending" : "nameless" });
  flush();
}

/** The highest score that waits to be sent. @param {string} board */
export function bestWaiting(board) {
  return waiting().reduce((best, { replay, score }) => (replay.board === board ? Math.max(best, score) : best), 0);
}

/** Sends what is waiting, after any attempt that is under way. */
export function flush() {
  sending = sending.then(sendAll).catch(reportError);
}

/** The waiting runs, oldest first. One that no longer verifies was edited, and is dropped. */
function waiting() {
  const all = new Set([...names().filter((name) => name.startsWith("outbox.")), ...watched.keys()]);
  return [...all].flatMap((name) => {
    /** @type {Kept} */
    const { replay, ticket } = watched.get(name) ?? read(name) ?? {};
    const { verdict, result } = verify(replay);
    if (verdict === "verified" && result) return [{ name, replay, ticket, score: result.score }];
    remove(name);
    return [];
  });
}

async function sendAll() {
  clearTimeout(retryTimer);
  if (!me()) return tellAll({ state: "nameless" });
  const api = asMe({ attempts: 1 });
  for (const { name, replay, ticket } of waiting()) {
    try {
      settle(name, { state: "accepted", run: await api.submit(replay, ticket) });
    } catch (error) {
      if (!(error instanceof SnakeproofError)) throw error;
      if (error.temporary || error.code === "http_error") return retryLater();
      if (error.status === 401) return me()?.token === api.token ? setMe(null) : flush();
      settle(name, { state: "refused", error });
    }
  }
  retryMs = FIRST_RETRY_MS;
}

function retryLater() {
  tellAll({ state: "waiting" });
  retryTimer = setTimeout(flush, retryMs);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

/** @param {string} name @param {News} news */
function settle(name, news) {
  const run = watched.get(name);
  remove(name);
  watched.delete(name);
  run?.tell(news);
}

/** @param {News} news */
function tellAll(news) {
  for (const run of watched.values()) run.tell(news);
}
