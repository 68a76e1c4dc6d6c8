// A competition's page: its countdown, the player's own place, and fresh standings.

import { isModerator } from "../console/session.js";
import { copiesLink, find, make, onAccountView } from "../dom.js";
import { me } from "../identity.js";
import { rulesInWords } from "../mode-words.js";
import { SAVES } from "../play/save.js";
import { names, read } from "../storage.js";
import { showLocalTimes } from "../times.js";
import { number } from "../words.js";
import { attemptsLeft, isEnterable, keepInvitation, placeIn, readProgress, timeLeft, timeToStart } from "./progress.js";

const REFRESH_MS = 5000;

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
let barred = "";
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
  document.getElementById("enter")?.toggleAttribute("hidden", Boolean(barred) || !hasGameToPlay(competition));
}

/** Only a moderator downloads the organiser's tools. */
async function showOrganiser() {
  if (isModerator()) await (await import("./organiser.js")).show();
  if (isModerator()) return;
  find("#organiser").hidden = find("#sheet").hidden = true;
  for (const button of document.querySelectorAll(".remove")) button.remove();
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
  const [progress, page, place] = await Promise.all([
    readProgress(id).catch(() => null),
    servedAgain(),
    player ? placeIn(id, player) : undefined,
  ]);
  if (turn !== readings || !progress) return;
  ({ competition, rounds, barred } = progress);
  if (page) showChanges(page);
  const canPlay = rounds.length > 0 && competition.division === "human" && isEnterable(competition);
  const isAhead = competition.state === "upcoming" || competition.state === "open";
  find("#own-progress").textContent = [
    place && `You are #${number(place.rank)} of ${number(place.total)}.`,
    barred ? isAhead && !isModerator() && barred : canPlay && attemptsLeft(rounds),
  ]
    .filter(Boolean)
    .join(" ");
  Object.assign(find("#find-me"), { hidden: !place, href: place?.address ?? "" });
  find("#mode-rules").textContent = rulesInWords(competition);
  youBadge.remove();
  if (player) document.querySelector(`[data-player="${CSS.escape(player)}"] th a`)?.after(youBadge);
  showLocalTimes();
  showClock();
  await showOrganiser().catch(() => {});
}

function arrive() {
  keepInvitation(id);
  return refresh();
}

// For the organiser of a private competition, the link worth sharing is the invitation.
copiesLink(find("#copy-competition"), () =>
  (isModerator() && find("#invitation-link", HTMLInputElement).value) || location.pathname);
for (const type of ["moderatorchange", "competitionchange"]) addEventListener(type, refresh);
addEventListener("hashchange", arrive);
document.addEventListener("visibilitychange", () => !document.hidden && refresh());
setInterval(showClock, 1000);
setInterval(() => {
  if (!document.hidden && competition?.state !== "final" && competition?.state !== "cancelled") void refresh();
}, REFRESH_MS);
onAccountView(arrive);
