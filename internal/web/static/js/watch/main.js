// The viewer, for a stored run or a file, alone or beside another run of the same game.

import { TICK_MS } from "/snakeproof.js";
import { copiesLink, find, make, onSubmit, reducedMotion } from "../dom.js";
import { asAnyone } from "../identity.js";
import { number, sentence } from "../words.js";
import { auditView, flagsView, tickButton } from "./audit.js";
import { drawChart } from "./chart.js";
import { listenToDisputes } from "./dispute.js";
import { Playback } from "./playback.js";
import { Screen } from "./screen.js";
import { addressOf, fromAddress, fromDocument, fromRun } from "./sources.js";

/** @typedef {import("./sources.js").Source} Source */

/** A file's replay travels in the address, and browsers refuse one much longer than this. */
const LONGEST_ADDRESS = 1_000_000;

const runId = document.getElementById("run")?.dataset.id;
const message = find("#viewer-message");

/** @type {Source[]} */
let sources = [];
/** @type {Screen[]} */
let screens = [];

const playback = new Playback((position, playing) => screens.forEach((screen) => screen.show(position, playing)));

/** Shows a tick that the audit names. @param {number} tick */
function seek(tick) {
  playback.seek(tick);
  find("#screens").scrollIntoView({ block: "nearest" });
}

/** @param {Source} source */
const gameOf = ({ replay }) => `game #${replay.game} on ${replay.board}`;

/** @param {Source[]} next one source, or two @param {number} [tick] where to pause; without it, play */
function show(next, tick) {
  const [first, second] = next;
  if (next.length > 2) throw new Error("the viewer shows one replay, or two side by side");
  if (second && gameOf(first) !== gameOf(second)) throw new Error(`only runs of one game can be compared: these are ${gameOf(first)} and ${gameOf(second)}`);
  sources = next;
  screens = sources.map((source) => new Screen(source));
  const lastTick = Math.max(...sources.map(({ timeline }) => timeline.result.ticks));
  const parting = second ? first.timeline.partsFrom(second.timeline) : null;

  Object.assign(find("#viewer"), { hidden: false, className: second ? "viewer pair" : "viewer" });
  find("#screens").replaceChildren(...screens.map(({ element }) => element));
  find("#audits").replaceChildren(...sources.map(auditCard));
  find("#ticks").textContent = number(lastTick);
  find("#parting").replaceChildren(...(!second ? [] : parting === null ? ["The two runs never part."] : ["The two runs part on ", tickButton(parting, seek), "."]));
  drawChart(sources, lastTick, parting);
  void suggestRivals();
  playback.load(lastTick, TICK_MS[first.replay.clock ?? "steady"]);
  playback.seek(tick ?? 0);
  if (tick === undefined && !reducedMotion.matches) playback.toggle();
}

/** @param {Source} source */
function auditCard({ title, audit }) {
  const card = make("section", { className: "card audit" }, make("h2", {}, "Audit", ...(sources.length > 1 ? [": ", make("bdi", {}, title)] : [])));
  void audit.then((answer) => card.append(...auditView(answer, seek), ...(answer instanceof Error ? [] : flagsView(answer.flags))));
  return card;
}

/** Shows what the visitor asked for, or says in `failure` why not. @param {Promise<Source[]>} loading @param {HTMLElement} failure */
async function open(loading, failure) {
  failure.textContent = "";
  try {
    show(await loading);
    const address = addressOf(sources);
    history.replaceState(null, "", address.length <= LONGEST_ADDRESS ? address : location.pathname);
  } catch (error) {
    failure.textContent = sentence(error);
  }
}

/** @param {string} rivalId */
function compareWith(rivalId) {
  return open(Promise.all([sources[0], fromRun(rivalId)]), find("#compare-error"));
}

/** Offers the best other runs of this game. */
async function suggestRivals() {
  const shown = sources;
  const { board, game } = shown[0].replay;
  const tops = await Promise.all(["human", "bot"].map((division) =>
    asAnyone({ attempts: 1 }).leaderboard(board, { game, division, limit: 3 }).then(({ entries }) => entries, () => [])));
  if (shown !== sources) return;
  const rivals = tops.flat().filter((entry) => shown.every((source) => source.runId !== entry.run_id));
  find("#rivals").replaceChildren(
    ...rivals.map(({ player, score, run_id: id }) => make("button", { onclick: () => compareWith(id) }, make("bdi", {}, player.name), ` · ${number(score)}`)),
    ...(shown.length > 1 ? [make("button", { onclick: () => open(Promise.resolve([shown[0]]), message) }, "Stop comparing")] : []));
}

/** On a run's page a file plays beside the run. @param {FileList} files */
function openFiles(files) {
  const loading = [...files].slice(0, 3).map((file) => fromDocument(file.name, file));
  if (loading.length > 0) void open(Promise.all([...(runId ? sources.slice(0, 1) : []), ...loading]), message);
}

async function openAddress() {
  const tick = new URLSearchParams(location.search).get("tick");
  try {
    const linked = await fromAddress(runId);
    if (linked.length > 0) show(linked, tick === null ? undefined : Number(tick));
  } catch (error) {
    message.textContent = sentence(error);
    // A rival that is gone, or of another game, must not hide the run itself.
    if (runId) await fromRun(runId).then((run) => show([run], Number(tick)), () => {});
  }
}

copiesLink(find("#copy-tick"), () => addressOf(sources, playback.tick));
onSubmit(find("#compare-form", HTMLFormElement), () => {
  const typed = find("#rival", HTMLInputElement).value.trim();
  return compareWith(/\/runs\/([^/?#]+)/.exec(typed)?.[1] ?? typed);
});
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
