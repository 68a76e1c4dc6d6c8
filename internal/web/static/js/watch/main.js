// The viewer, for a stored run or a file, alone or beside another run of the same game.

import { Game, tickMs } from "../../../snakeproof.js";
import { copiesLink, find, make, onSubmit, reducedMotion } from "../dom.js";
import { asAnyone } from "../identity.js";
import { rulesInWords } from "../mode-words.js";
import { duration, hasCode, number, sentence } from "../words.js";
import { auditView, flagsView, tickButton } from "./audit.js";
import { drawChart } from "./chart.js";
import { listenToDisputes } from "./dispute.js";
import { lessonView } from "./lesson.js";
import { Playback } from "./playback.js";
import { Screen } from "./screen.js";
import { addressOf, fromAddress, fromDocument, fromLink, fromRun } from "./sources.js";
import { verdictView } from "./verdict.js";

/** @typedef {import("./sources.js").Source} Source */

/** A file's replay travels in the address, and browsers refuse one much longer than this. */
const LONGEST_ADDRESS = 1_000_000;

const runId = document.getElementById("run")?.dataset.id;
const message = find("#viewer-message");

/** @type {Source[]} */
let sources = [];
/** @type {Screen[]} */
let screens = [];
let loads = 0;

const playback = new Playback((position, playing) => {
  for (const screen of screens) screen.show(position, playing);
  find("#elapsed").textContent = duration(sources[0]?.replay ?? {}, Math.ceil(position));
});

/** Makes the link under Share show what the viewer does. Its origin stays the service's public one. */
function shareSources() {
  const field = document.getElementById("run-link");
  const { search, hash } = new URL(addressOf(sources));
  if (field instanceof HTMLInputElement) field.value = field.defaultValue + search + hash;
}

/** Shows a tick that the audit names. @param {number} tick */
function seek(tick) {
  playback.seek(tick);
  find("#screens").scrollIntoView({ block: "nearest" });
}

/** @param {Source} source */
const gameOf = ({ replay }) => `game #${replay.game} on ${replay.board}`;

/** The pace changes nothing in a game. @param {Source} source */
const rulesOf = ({ replay }) => JSON.stringify({ ...new Game(replay.board, 1, replay.rules).rules, tick_ms: null });

/** @param {Source[]} next one source, or two @param {number} [tick] where to pause; without it, play */
function show(next, tick) {
  const [first, second] = next;
  if (next.length > 2) throw new Error("the viewer shows one replay, or two side by side");
  if (second && gameOf(first) !== gameOf(second)) {
    throw new Error(`only runs of one game can be compared: these are ${gameOf(first)} and ${gameOf(second)}`);
  }
  if (second && rulesOf(first) !== rulesOf(second)) {
    throw new Error("only runs of one game can be compared: these were played by different rules");
  }
  sources = next;
  screens = sources.map((source) => new Screen(source));
  const lastTick = Math.max(...sources.map(({ timeline }) => timeline.result.ticks));
  const fork = second ? first.timeline.forkTick(second.timeline) : null;

  Object.assign(find("#viewer"), { hidden: false, className: second ? "viewer pair" : "viewer" });
  find("#screens").replaceChildren(...screens.map(({ element }) => element));
  // The page itself explains its run.
  find("#verdicts").replaceChildren(...sources.slice(runId ? 1 : 0).flatMap((source) => verdictView(source) ?? []));
  find("#audits").replaceChildren(...sources.map(auditCard));
  find("#ticks").textContent = number(lastTick);
  find("#rules").textContent = first.replay.rules ? rulesInWords(first.replay) : "";
  find("#fork").replaceChildren(
    ...(!second
      ? []
      : fork === null
        ? ["The two runs never fork."]
        : ["The two runs fork on ", tickButton(fork, seek), "."]),
  );
  find("#lessons").replaceChildren(...sources.flatMap((source) => lessonView(source, seek, sources.length > 1)));
  drawChart(sources, lastTick, fork);
  find("#rivals").replaceChildren();
  void suggestRivals();
  shareSources();
  playback.load(lastTick, tickMs(first.replay));
  playback.seek(tick ?? 0);
  if (tick === undefined && !reducedMotion.matches) playback.toggle();
}

/** @param {Source} source */
function auditCard({ title, audit, run }) {
  const progress = make("p", { className: "muted busy", role: "status" }, "Auditing…");
  const card = make(
    "section",
    { className: "card audit" },
    make("h2", {}, "Audit", ...(sources.length > 1 ? [": ", make("bdi", {}, title)] : [])),
    progress,
  );
  void audit.then((answer) =>
    progress.replaceWith(
      ...auditView(answer, seek, run?.status),
      ...(answer instanceof Error ? [] : flagsView(answer.flags, seek)),
    ),
  );
  return card;
}

/** Takes away what was shown, so that it is not mistaken for what could not be. */
function clear() {
  playback.seek(0);
  playback.load(0, 1);
  sources = [];
  find("#viewer").hidden = true;
  find("#verdicts").replaceChildren();
}

/**
 * Shows progress while replays load. Resolves to null, even on failure, once others have been asked for.
 * @param {Promise<Source[]>} loading
 */
async function unlessSuperseded(loading) {
  const turn = ++loads;
  find("#viewer-progress").hidden = false;
  await Promise.allSettled([loading]);
  if (turn !== loads) return null;
  find("#viewer-progress").hidden = true;
  return loading;
}

/**
 * Shows what the visitor asked for, or says in `failure` why not.
 * @param {Promise<Source[]>} loading @param {HTMLElement} failure @param {Source[]} [fallback] what to show then
 */
async function open(loading, failure, fallback = sources) {
  failure.textContent = message.textContent = "";
  try {
    const next = await unlessSuperseded(loading);
    if (!next) return;
    show(next);
    find("#verdicts").scrollIntoView();
    find("#rival").blur(); // Space and the arrows work the replay again
  } catch (error) {
    if (fallback.length === 0) clear();
    else if (fallback.length < sources.length) show(fallback, 0);
    failure.textContent = sentence(error);
    failure.scrollIntoView({ block: "nearest" });
  }
  const address = sources.length > 0 ? addressOf(sources) : location.pathname;
  history.replaceState(null, "", address.length <= LONGEST_ADDRESS ? address : location.pathname);
}

/** @param {Promise<Source>} rival */
function compareWith(rival) {
  return open(Promise.all([sources[0], rival]), find("#compare-error"));
}

/** Offers the best other runs of this game. */
async function suggestRivals() {
  const shown = sources;
  const { replay: { board, rules, game }, run } = shown[0];
  // A secret number stays out of addresses, and a file with rules of its own names no mode.
  const divisions = run?.sealed || (rules && !run) ? [] : ["human", "bot"];
  const tops = await Promise.all(
    divisions.map((division) =>
      asAnyone({ attempts: 1 })
        .leaderboard(run?.mode ?? board, { game, season: run?.season, division, limit: 3 })
        .then(
          ({ entries }) => entries,
          () => [],
        ),
    ),
  );
  if (shown !== sources) return;
  const rivals = tops.flat().filter((entry) => shown.every((source) => source.run?.id !== entry.run_id));
  find("#rivals").replaceChildren(
    ...rivals.map(({ player, score, run_id: id }) =>
      make("button", { onclick: () => compareWith(fromRun(id)) }, make("bdi", {}, player.name), ` · ${number(score)}`),
    ),
    ...(shown.length > 1
      ? [make("button", { onclick: () => open(Promise.resolve([shown[0]]), message) }, "Stop comparing")]
      : []),
  );
}

/** On a run's page a file plays beside the run. @param {FileList} files */
function openFiles(files) {
  if (runId && sources.length === 0) {
    message.textContent = "This run is not shown, so nothing can play beside it. Open the file on the Watch page.";
    return;
  }
  const loading = [...files].slice(0, 3).map((file) => fromDocument(file.name, file));
  const kept = runId ? sources.slice(0, 1) : [];
  if (loading.length > 0) void open(Promise.all([...kept, ...loading]), message, kept);
}

async function openAddress() {
  message.textContent = "";
  const tick = new URLSearchParams(location.search).get("tick");
  try {
    const linked = await unlessSuperseded(fromAddress(new URL(location.href)));
    if (linked?.length) show(linked, tick === null ? undefined : Number(tick));
  } catch (error) {
    clear();
    // Or the page has said so.
    if (!hasCode(error, "sealed") || !document.getElementById("run-sealed")) message.textContent = sentence(error);
    // A rival that is gone, or of another game, must not hide the run itself.
    if (runId) {
      await unlessSuperseded(Promise.all([fromRun(runId)])).then(
        (run) => run && show(run, Number(tick)),
        () => {},
      );
    }
  }
}

copiesLink(find("#copy-tick"), () => addressOf(sources, playback.tick));
onSubmit(find("#compare-form", HTMLFormElement), () =>
  compareWith(fromLink(find("#rival", HTMLInputElement).value.trim())),
);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFiles(event.dataTransfer.files);
});
addEventListener("hashchange", () => location.hash.startsWith("#replay=") && openAddress());
if (runId) listenToDisputes(runId);
else {
  const picker = find("#files", HTMLInputElement);
  picker.addEventListener("change", () => {
    if (picker.files) openFiles(picker.files);
    picker.value = ""; // so that the same file, once mended, can be chosen again
  });
}
await openAddress();
