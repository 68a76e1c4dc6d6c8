// The lines above the board: the score, the deal, and whether the game is being refereed.

import { timeUntil } from "../competitions/progress.js";
import { find, make } from "../dom.js";
import { accountWithId, me } from "../identity.js";
import { rulesInWords } from "../mode-words.js";
import { waitingRuns } from "../outbox.js";
import { number } from "../words.js";
import { isTodays } from "./dealer.js";
import { modeNamed } from "./modes.js";
import { lead, practiceInWords } from "./practice.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */

const LOST = {
  late: "It still counts. Start sooner to earn “refereed”.",
  paused: "It still counts. Pause less to earn “refereed”.",
  disconnected: "It still counts. Stay online to earn “refereed”.",
};

/** @param {Attempt} attempt @param {number | null} best */
export function showScore({ game, dealt }, best) {
  const { score, length } = game.result;
  find("#best-label").textContent = dealt.practice?.ghost ? "Ghost" : "Best";
  find("#score").textContent = number(score);
  find("#length").textContent = number(length);
  find("#best").textContent = best === null ? "–" : number(dealt.practice ? best : Math.max(best, score));
  find("#best").classList.toggle("beaten", best !== null && best > 0 && score > best);
}

/** @param {import("./dealer.js").Dealt} dealt */
export function showRules(dealt) {
  const title = dealt.mode ? [make("strong", {}, make("bdi", {}, modeNamed(dealt.mode).title), ": ")] : [];
  find("#rules").replaceChildren(...title, rulesInWords(dealt));
}

/** @param {Attempt} attempt @param {boolean} paused */
export function showDeal(attempt, paused) {
  const { dealt, game, referee, pace } = attempt;
  // A shared number is a secret, which a screenshot or a stream should not give away.
  const daily = isTodays(dealt) ? "Daily challenge" : "Past challenge";
  const usual = dealt.practice ? "Practice" : dealt.deal === "daily" ? daily : "Game";
  find("#deal-label").textContent = dealt.competition ? "Round" : usual;
  find("#game").textContent = dealt.competition ? number(dealt.competition.round) : `#${dealt.game}`;
  const tier = find("#tier");
  const words = dealt.practice ? practiceInWords(attempt, dealt.practice) : whoseGame(attempt);
  tier.replaceChildren(...(game.over ? [] : (words ?? [tierInWords(attempt, paused)])));
  tier.classList.toggle("refereed", Boolean(referee && !pace?.lost));
  tier.classList.toggle("ahead", (lead(attempt) ?? 0) > 0);
  tier.classList.toggle("behind", (lead(attempt) ?? 0) < 0);
}

/** Names the owner of a game that was begun under another account. @param {Attempt} attempt */
function whoseGame({ owner, game }) {
  if (!game.started || owner === (me()?.id ?? null)) return null;
  if (!owner) return ["This game began before you signed in."];
  return ["This game and its best belong to ", make("bdi", {}, accountWithId(owner)?.name ?? "another account")];
}

/** @param {Attempt} attempt @param {boolean} paused */
function tierInWords({ dealt, game, referee, pace, slackMs }, paused) {
  if (me()?.banned) return "You are banned, so this run will rank nowhere.";
  if (dealt.competition && slackMs === 0) {
    return `This attempt can no longer count: it must be ${dealt.competition.require}.`;
  }
  if (dealt.competition && (slackMs === Infinity || (game.started && !paused))) {
    return "This attempt counts in the competition.";
  }
  if (dealt.competition) {
    return `It counts if you ${paused ? "go on" : "start"} within ${Math.floor(slackMs / 1000)} s.`;
  }
  if (isTodays(dealt)) return `Finish within ${timeUntil(dealt.dayEnds ?? 0)}. Everyone plays this one.`;
  if (dealt.deal === "daily") return "Its day is over: it counts on no daily leaderboard.";
  // On a phone, the notice about unsent runs is below the first screen.
  if (!me() && !pace && waitingRuns().length > 0) return "An earlier run awaits your name.";
  if (dealt.deal === "number") return "The same number always gives the same game.";
  if (!dealt.owner) return "Just play. You can add your name afterwards.";
  if (!referee) {
    return me()?.refused ? "This device is signed out, and will keep the run." : "The run is checked when it ends.";
  }
  if (pace?.lost) return LOST[pace.lost];
  return paused && pace
    ? `Refereed, if you go on within ${Math.floor(pace.slackMs / 1000)} s.`
    : "Refereed: the service follows as you play.";
}
