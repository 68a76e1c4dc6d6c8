// A competition's page: its countdown, the player's own place, fresh standings, and the organiser's button.

import { isModerator, send } from "../console/session.js";
import { copiesLink, find, make, onAccountView, onSubmit } from "../dom.js";
import { asAnyone, me } from "../identity.js";
import { SAVES } from "../play/save.js";
import { names, read } from "../storage.js";
import { showLocalTimes } from "../times.js";
import { number, sentence } from "../words.js";
import { attemptsLeft, competitionPath, isEnterable, readProgress, timeLeft, timeToStart } from "./progress.js";

const REFRESH_MS = 5000;
const ADVICE = {
  upcoming: "Share this page’s link. It cannot be played yet.",
  open: "Share this page’s link. Once it has ended and every dispute in it is settled, you can make it final.",
  ended: "Settle every dispute in it, then make it final. No later ruling will move the standings.",
  final: "",
};

const id = find("#competition").dataset.id ?? "";
const youBadge = make("span", { className: "badge you" }, "you");
/** What the server last sent for each part that can change, so that an unchanged one keeps its focus. */
const served = new Map(
  [...document.querySelectorAll("[data-refreshed]")].map((part) => [part.id, part.cloneNode(true)]),
);
/** @type {import("./progress.js").Competition | undefined} */
let competition;
/** @type {import("./progress.js").Round[]} */
let rounds = [];
let readings = 0;

/**
 * Whether the visitor can start an attempt, now or later, or go on with one.
 * @param {import("./progress.js").Competition} of
 */
function hasGameToPlay(of) {
  const isSpent = rounds.length > 0 && rounds.every(({ left }) => left === 0);
  if (of.state === "upcoming" || (isEnterable(of) && !isSpent)) return true;
  const isSaved = names(SAVES).some((name) => read(name)?.competition?.id === id);
  return of.state === "open" && (isSaved || rounds.some((round) => timeToStart(of, round) > 0));
}

function showClock() {
  if (!competition) return;
  find("#time-left").textContent = timeLeft(competition);
  document.getElementById("enter")?.toggleAttribute("hidden", !hasGameToPlay(competition));
}

function showOrganiser() {
  find("#organiser").hidden = !isModerator() || !competition || competition.state === "final";
  find("#organiser-advice").textContent = competition ? ADVICE[competition.state] : "";
  find("#make-final", HTMLButtonElement).disabled = competition?.state !== "ended";
}

/** This page as the server now renders it. @returns {Promise<Document | null>} */
function servedAgain() {
  return new Promise((resolve) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "document" });
    request.addEventListener("loadend", () => resolve(request.status === 200 ? request.response : null));
    request.open("GET", location.href);
    request.send();
  });
}

/** @param {Document} page */
function showChanges(page) {
  for (const part of page.querySelectorAll("[data-refreshed]")) {
    if (served.get(part.id)?.isEqualNode(part)) continue;
    served.set(part.id, part.cloneNode(true));
    find(`#${part.id}`).replaceWith(part);
  }
}

/** A failure leaves the page as it is, until the next time. */
async function refresh() {
  const turn = ++readings;
  const player = me()?.id;
  const [progress, page, own] = await Promise.all([
    readProgress(id).catch(() => null),
    servedAgain(),
    player &&
      asAnyone({ attempts: 1 })
        .request("GET", `${competitionPath(id)}/standings`, { query: { players: player } })
        .catch(() => null),
  ]);
  if (turn !== readings || !progress) return;
  ({ competition, rounds } = progress);
  if (page) showChanges(page);
  const canPlay = rounds.length > 0 && competition.division === "human" && isEnterable(competition);
  find("#own-progress").textContent = [
    own?.entries?.[0] && `You are #${number(own.entries[0].rank)} of ${number(own.total)}.`,
    canPlay && attemptsLeft(rounds),
  ]
    .filter(Boolean)
    .join(" ");
  youBadge.remove();
  if (player) document.querySelector(`[data-player="${CSS.escape(player)}"] th`)?.append(youBadge);
  showLocalTimes();
  showClock();
  showOrganiser();
}

onSubmit(find("#final-form", HTMLFormElement), async () => {
  if (!confirm("Make these standings final? This cannot be undone.")) return;
  find("#final-error").textContent = "";
  await send("POST", `${competitionPath(id)}/final`).catch(
    (error) => (find("#final-error").textContent = sentence(error)),
  );
  await refresh();
});
copiesLink(find("#copy-competition"), () => location.pathname);
addEventListener("moderatorchange", showOrganiser);
document.addEventListener("visibilitychange", () => !document.hidden && refresh());
setInterval(showClock, 1000);
setInterval(() => !document.hidden && competition?.state !== "final" && refresh(), REFRESH_MS);
onAccountView(refresh);
