// Where the viewer's replays come from: a stored run, a file, or the page's own address.

import { SnakeproofError, verify } from "/snakeproof.js";
import { asAnyone } from "../identity.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {import("/snakeproof.js").Replay} Replay
 * @typedef {{title: string, replay: Replay, timeline: Timeline, audit: Promise<import("/snakeproof.js").Audit | Error>, runId?: string}} Source
 *   The replay plays without waiting for its audit, and even if that fails.
 */

/** @param {string} id @returns {Promise<Source>} */
export async function fromRun(id) {
  const path = `/v1/runs/${encodeURIComponent(id)}`;
  const api = asAnyone();
  const [run, replay] = await Promise.all([api.request("GET", path), api.request("GET", `${path}/replay`)]);
  const audit = api.request("GET", `${path}/audit`).catch((error) => error);
  return { title: run.player.name, replay, timeline: new Timeline(replay), audit, runId: run.id };
}

/** The service reads the document, since only it knows every spelling. @param {string} title @param {Blob} document @returns {Promise<Source>} */
export async function fromDocument(title, document) {
  try {
    const audit = await asAnyone({ attempts: 2 }).verify(document);
    return { title, replay: audit.replay, timeline: new Timeline(audit.replay), audit: Promise.resolve(audit) };
  } catch (error) {
    if (!(error instanceof SnakeproofError)) throw error;
    const replay = error.temporary ? await plainReplay(document) : null;
    if (!replay) throw new Error(`“${title}” cannot be shown: ${error.message}`, { cause: error });
    return { title, replay, timeline: new Timeline(replay), audit: Promise.resolve(error) };
  }
}

/** The replay in a document that the SDK can read by itself, or null. @param {Blob} document @returns {Promise<Replay | null>} */
async function plainReplay(document) {
  const replay = await new Response(document).json().catch(() => null);
  return verify(replay).verdict === "invalid" ? null : replay;
}

/** The stored run, if any, then the replays in the address's fragment, then the run named by `vs`. @param {string} [runId] */
export function fromAddress(runId) {
  const inline = new URLSearchParams(location.hash.slice(1)).getAll("replay");
  const rival = new URLSearchParams(location.search).get("vs");
  return Promise.all([
    ...(runId ? [fromRun(runId)] : []),
    ...inline.slice(0, 2).map((json, i) => fromDocument(inline.length > 1 ? `Replay ${i + 1}` : "Replay", new Blob([json]))),
    ...(rival ? [fromRun(rival)] : []),
  ]);
}

/** The address that fromAddress reads back as these sources. @param {Source[]} sources @param {number} [tick] */
export function addressOf(sources, tick) {
  const url = new URL(sources[0].runId ? `/runs/${sources[0].runId}` : "/watch", location.href);
  if (sources[1]?.runId) url.searchParams.set("vs", sources[1].runId);
  if (tick !== undefined) url.searchParams.set("tick", String(tick));
  url.hash = String(new URLSearchParams(sources.filter(({ runId }) => !runId).map(({ replay }) => ["replay", JSON.stringify(replay)])));
  return url.href;
}
