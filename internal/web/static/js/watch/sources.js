// Where the viewer's replays come from: a stored run, a file, or the page's own address.

import { SnakeproofError, verify } from "../../../snakeproof.js";
import { asModerator, isModerator } from "../console/session.js";
import { asAnyone, asMe } from "../identity.js";
import { href, parseURL } from "../paths.js";
import { sentence } from "../words.js";
import { Timeline } from "./timeline.js";

/**
 * @typedef {import("snakeproof").Replay} Replay
 * @typedef {{title: string, replay: Replay, timeline: Timeline, audit: Promise<import("snakeproof").Audit | Error>,
 *   run?: import("snakeproof").Run}} Source
 *   The replay plays without waiting for its audit, and even if that fails.
 */

/** @param {string} id @returns {Promise<Source>} */
export async function fromRun(id) {
  const path = `/v1/runs/${encodeURIComponent(id)}`;
  // Only a sealed run needs the token, and a stale one spoils nothing.
  const api = isModerator() ? asModerator() : asMe();
  const [run, replay] = await Promise.all([api.request("GET", path), api.request("GET", `${path}/replay`)]);
  const audit = api.request("GET", `${path}/audit`).catch((error) => error);
  return { title: run.player.name, replay, timeline: new Timeline(replay), audit, run };
}

/**
 * The service reads the document, since only it knows every spelling.
 * @param {string} title @param {Blob} document @returns {Promise<Source>}
 */
export async function fromDocument(title, document) {
  try {
    const audit = await asAnyone({ attempts: 2 }).verify(document);
    return { title, replay: audit.replay, timeline: new Timeline(audit.replay), audit: Promise.resolve(audit) };
  } catch (error) {
    if (!(error instanceof SnakeproofError)) throw error;
    const replay = error.temporary ? await plainReplay(document) : null;
    if (!replay) throw new Error(`“${title}” cannot be shown. ${sentence(error)}`, { cause: error });
    return { title, replay, timeline: new Timeline(replay), audit: Promise.resolve(error) };
  }
}

/**
 * The replay in a document that the SDK can read by itself, or null.
 * @param {Blob} document @returns {Promise<Replay | null>}
 */
async function plainReplay(document) {
  const replay = await new Response(document).json().catch(() => null);
  return verify(replay).verdict === "invalid" ? null : replay;
}

/**
 * The stored run that an address names, then the replays in its fragment, then the run named by `vs`.
 * @param {URL} address
 */
export function fromAddress({ pathname, searchParams, hash }) {
  const runId = /\/runs\/([^/]+)/.exec(pathname)?.[1];
  const inline = new URLSearchParams(hash.slice(1)).getAll("replay");
  const rival = searchParams.get("vs");
  return Promise.all([
    ...(runId ? [fromRun(runId)] : []),
    ...inline
      .slice(0, 2)
      .map((json, i) => fromDocument(inline.length > 1 ? `Replay ${i + 1}` : "Replay", new Blob([json]))),
    ...(rival ? [fromRun(rival)] : []),
  ]);
}

/** The first replay behind a link that this site made, or a run by its id. @param {string} text */
export async function fromLink(text) {
  if (/^[\w-]+$/.test(text)) return fromRun(text);
  const address = text.includes("/") && parseURL(text);
  const [source] = address ? await fromAddress(address) : [];
  if (!source) throw new Error("that is not a link to a run or a replay");
  return source;
}

/** The address that fromAddress reads back as these sources. @param {Source[]} sources @param {number} [tick] */
export function addressOf(sources, tick) {
  const url = new URL(href(sources[0].run ? `/runs/${sources[0].run.id}` : "/watch"), location.href);
  if (sources[1]?.run) url.searchParams.set("vs", sources[1].run.id);
  if (tick !== undefined) url.searchParams.set("tick", String(tick));
  url.hash = String(
    new URLSearchParams(sources.filter(({ run }) => !run).map(({ replay }) => ["replay", JSON.stringify(replay)])),
  );
  return url.href;
}
