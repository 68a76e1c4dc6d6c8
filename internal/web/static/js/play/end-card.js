// The card at the end of a run. It follows the run through the outbox.

import { copiesLink, download, factRows, find, make } from "../dom.js";
import { nameForm } from "../name-form.js";
import { ENDINGS, count, number, sentence } from "../words.js";
import { standing } from "./standing.js";

/**
 * @typedef {import("../outbox.js").News} News
 * @typedef {import("/snakeproof.js").Accepted} Accepted
 * @typedef {{replay: import("/snakeproof.js").Replay, result: import("/snakeproof.js").Result, bestBefore: number, run?: Accepted}} Ending
 */

const STAMPS = { sending: "checking", nameless: "not sent", waiting: "kept", refused: "not ranked" };

/** @type {Record<string, string | undefined>} */
const NOTES = {
  waiting: "The service is out of reach. This run is kept here, and will be sent when it is back.",
  held: "A moderator will look at this run before it ranks.",
  disqualified: "A moderator has disqualified this run.",
};

const LATE_STEERING_MS = 600;

const card = find("#end");
const form = nameForm(() => card.focus());

/** @type {Ending | undefined} */
let shown;
let invited = false;

copiesLink(find("#end-copy"), () => (shown ? watchAddress(shown) : "/"));
find("#end-download").addEventListener("click", () => {
  if (!shown) return;
  const { replay, run } = shown;
  const name = `snakeproof-${run?.id ?? `${replay.board}-${replay.game}`}`;
  download(`${name}.json`, JSON.stringify(replay));
  if (run) download(`${name}.receipt.txt`, run.receipt);
});

/** Opens the card, and returns the function that brings it news of the run. @param {Ending} ending */
export function showEnd(ending) {
  shown = ending;
  find("#end-cause").textContent = ENDINGS[ending.result.outcome];
  find("#end-score").textContent = number(ending.result.score);
  card.hidden = false;
  card.focus({ preventScroll: true });
  return (/** @type {News} */ news) => {
    if (shown === ending) showNews(ending, news);
  };
}

export function hideEnd() {
  shown = undefined;
  if (card.contains(document.activeElement)) find("#board").focus({ preventScroll: true });
  card.hidden = true;
}

/** @param {Ending} ending @param {News} news */
function showNews(ending, news) {
  const run = (ending.run = news.state === "accepted" ? news.run : undefined);
  const stamp = news.state === "accepted" ? news.run.status : STAMPS[news.state];
  Object.assign(find("#end-stamp"), { textContent: stamp, className: `stamp ${run?.status ?? ""}` });
  find("#end-note").textContent = news.state === "refused" ? sentence(news.error) : (NOTES[run?.status ?? news.state] ?? "");
  find("#end-watch", HTMLAnchorElement).href = watchAddress(ending);
  find("#end-download").textContent = run ? "Download with receipt" : "Download";
  form.hidden = news.state !== "nameless";
  if (!form.hidden) inviteName();
  showFacts(ending, ending.bestBefore);
  if (run?.rank) void showStanding(ending);
}

/**
 * Moves the caret to the name, where a keyboard player would otherwise type commands. It waits for
 * late steering to end, and does so only once, so that N and R keep working for those who stay nameless.
 */
function inviteName() {
  if (invited || !matchMedia("(pointer: fine), (pointer: none)").matches) return;
  invited = true;
  setTimeout(() => {
    if (document.activeElement === card && !form.hidden) find("#name").focus({ preventScroll: true });
  }, LATE_STEERING_MS);
}

/** @param {Ending} ending */
async function showStanding(ending) {
  const { own, rival } = await standing(ending.replay.board);
  if (shown !== ending || !own) return;
  showFacts(ending, own.score);
  if (rival) find("#end-note").append(" Next to pass: ", make("bdi", {}, rival.player.name), `, with ${number(rival.score)}.`);
}

/** @param {Ending} ending @param {number} best */
function showFacts({ replay, result, run }, best) {
  const isBest = run ? run.personal_best : result.score > best;
  /** @type {[string, Node | string][]} */
  const facts = [[`Game #${replay.game}`, count(result.apples, "apple")]];
  if (run?.rank) {
    facts.push([`Rank on ${run.board}`, make("a", { id: "end-rank", href: `/leaderboards/${run.board}/players/${run.player.id}#found` }, `#${number(run.rank)}`)]);
  }
  facts.push(["Personal best", isBest ? make("mark", {}, `${number(result.score)}, new!`) : number(best)]);
  if (run) facts.push(["Played live", run.live ? "yes" : run.not_live_reason === "no_ticket" ? "no ticket" : "no"]);
  find("#end-facts").replaceChildren(...factRows(facts));
}

/** A run that is not stored travels in the address itself. @param {Ending} ending */
function watchAddress({ replay, run }) {
  return run ? `/runs/${run.id}` : `/watch#${new URLSearchParams({ replay: JSON.stringify(replay) })}`;
}
