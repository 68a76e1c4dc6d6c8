// The lines above the board: the score, the deal, and whether the game is being refereed.

import { timeUntil } from "../competitions/progress.js";
import { find } from "../dom.js";
import { me } from "../identity.js";
import { waitingRuns } from "../outbox.js";
import { number } from "../words.js";
import { isTodays } from "./dealer.js";

/** @typedef {import("./attempt.js").Attempt} Attempt */

const LOST = {
  late: "Not refereed: this deal had waited too long.",
  paused: "No longer refereed: it was paused too long.",
  disconnected: "No longer refereed: the connection was lost.",
};

/** @param {Attempt} attempt @param {number | null} best */
export function showScore({ game }, best) {
  const { score, length } = game.result;
  find("#score").textContent = number(score);
  find("#length").textContent = number(length);
  find("#best").textContent = best === null ? "–" : number(Math.max(best, score));
  find("#best").classList.toggle("beaten", best !== null && best > 0 && score > best);
}

/** @param {Attempt} attempt @param {boolean} paused */
export function showDeal(attempt, paused) {
  const { dealt, game, referee, pace } = attempt;
  // A shared number is a secret, which a screenshot or a stream should not give away.
  find("#deal-label").textContent = dealt.competition ? "Round" : isTodays(dealt) ? "Today’s game" : dealt.deal === "daily" ? "Past daily game" : "Game";
  find("#game").textContent = dealt.competition ? number(dealt.competition.round) : `#${dealt.game}`;
  find("#tier").textContent = game.over ? "" : tierInWords(attempt, paused);
  find("#tier").classList.toggle("refereed", Boolean(referee && !pace?.lost));
}

/** @param {Attempt} attempt @param {boolean} paused */
function tierInWords({ dealt, game, referee, pace, slackMs }, paused) {
  if (me()?.banned) return "You are banned, so this run will rank nowhere.";
  if (dealt.competition && slackMs === 0) return `This attempt can no longer count: it must be ${dealt.competition.require}.`;
  if (dealt.competition && (slackMs === Infinity || (game.started && !paused))) return "This attempt counts in the competition.";
  if (dealt.competition) return `It counts if you ${paused ? "go on" : "start"} within ${Math.floor(slackMs / 1000)} s.`;
  if (isTodays(dealt)) return `Finish within ${timeUntil(dealt.dayEnds ?? 0)}. Shared, so not refereed.`;
  if (dealt.deal === "daily") return "Its day is over: it counts on no daily leaderboard.";
  // On a phone, the notice about unsent runs is below the first screen.
  if (!me() && !pace && waitingRuns().length > 0) return "Not refereed. An earlier run awaits your name.";
  if (dealt.deal === "number") return "Not refereed: you chose the game’s number.";
  if (!dealt.owner) return "Not refereed: that needs a name before the game.";
  if (!referee) return me()?.refused ? "Not refereed: this device is signed out." : "Not refereed: the service did not deal this game.";
  if (pace?.lost) return LOST[pace.lost];
  return paused && pace ? `Refereed, if you go on within ${Math.floor(pace.slackMs / 1000)} s.` : "Refereed: the service follows as you play.";
}
