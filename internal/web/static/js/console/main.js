// The console's frame: the way in, and the tabs. A section stays in the page while another is shown, so it loses
// nothing.

import { passwordForm } from "../backup.js";
import { find, make, onSubmit } from "../dom.js";
import { nextHref } from "../paths.js";
import { codeIn, isHalfUsed, previewLink, useLink } from "../sign-in-links.js";
import { hasCode, number, sentence } from "../words.js";
import { SECTIONS } from "./sections.js";
import { get, isModerator, keepToken, signIn, signOut, whoAmI } from "./session.js";

const message = find("#console-message");
const tokenField = find("#token", HTMLInputElement);
const tabs = find("#sections");
const views = find("#section-views");
const offer = find("#offer", HTMLFormElement);
const offerPassword = passwordForm("moderator", () => offerPassword(null));

/** Those that the signed-in person may use. @type {import("./sections.js").Section[]} */
let sections = [];
/** What each section's mount returned, by its id. @type {Map<string, Promise<(() => unknown) | void>>} */
const mounted = new Map();
const heldBadge = make("span", { id: "held-runs", className: "badge held" });
let [checks, counts] = [0, 0];

/** @param {unknown} error */
function refusal(error) {
  if (hasCode(error, "unauthorized")) {
    return "This token is not known. It may have been revoked or replaced, or be another service’s. " +
      "See below for how to get a new one.";
  }
  return hasCode(error, "forbidden") ? "This is a player’s token, not a moderator’s." : sentence(error);
}

/** @param {import("./session.js").Actor | null} actor */
function showConsole(actor) {
  find("#way-in").hidden = actor !== null;
  offer.hidden = true;
  if (!actor) offerPassword(null);
  find("#retry").hidden = find("#sign-out").hidden = !isModerator();
  find("#signed-in-as").textContent = actor ? (actor.name ?? "The admin") : "";
  sections = actor ? SECTIONS.filter(({ adminOnly }) => !adminOnly || actor.role === "admin") : [];
  mounted.clear();
  tabs.hidden = actor === null;
  tabs.replaceChildren(...sections.map(({ id, title }) => make("a", { href: `#${id}` }, title)));
  views.replaceChildren(
    ...sections.map(({ id, title }) => make("section", { id: `section-${id}`, ariaLabel: title, hidden: true })),
  );
  if (actor) void showSection();
}

/** Puts the number of held runs on the tab of the cases. A failure leaves the last number. */
async function showHeld() {
  const turn = ++counts;
  /** @type {{held_runs: number} | null} */
  const answer = sections.length > 0 ? await get("/v1/moderator").catch(() => null) : null;
  if (!answer || turn !== counts) return;
  heldBadge.hidden = answer.held_runs === 0;
  heldBadge.textContent = `${number(answer.held_runs)} held`;
  tabs.querySelector("[href='#cases']")?.append(heldBadge);
}

async function checkToken() {
  const check = ++checks;
  if (!isModerator()) return showConsole(null);
  try {
    const actor = await whoAmI();
    if (check !== checks) return;
    message.textContent = "";
    const next = find("#backup").hidden && nextHref(); // leaving would lose the offer to save the password
    if (next) location.replace(next);
    else showConsole(actor);
  } catch (error) {
    if (check !== checks) return;
    message.textContent = refusal(error);
    // Not for a proxy's refusal, since the token cannot be shown again.
    if (hasCode(error, "unauthorized", "forbidden")) signOut();
    showConsole(null);
  }
}

async function showSection() {
  const wanted = location.hash.slice(1).split("=")[0];
  if (wanted === "main" && mounted.size > 0) return; // the link that skips to the content
  const section = sections.find(({ id }) => id === wanted) ?? sections[0];
  if (!section) return;
  void showHeld();
  const view = find(`#section-${section.id}`);
  for (const other of views.querySelectorAll(":scope > section")) other.toggleAttribute("hidden", other !== view);
  for (const tab of tabs.querySelectorAll("a")) tab.ariaCurrent = tab.hash === `#${section.id}` ? "page" : null;
  try {
    if (!mounted.has(section.id)) mounted.set(section.id, section.load().then(({ mount }) => mount(view)));
    await (await mounted.get(section.id))?.();
  } catch (error) {
    view.replaceChildren(
      make("p", { className: "error" }, `This section could not be shown; reload the page. ${sentence(error)}`),
    );
  }
}

const dropFragment = () => history.replaceState(null, "", location.pathname + location.search);

/** Runs a way of signing in, and shows the console or why not. @param {() => Promise<void>} enter */
async function tryToEnter(enter) {
  try {
    await enter();
  } catch (error) {
    message.textContent = refusal(error);
    showConsole(null);
    return;
  }
  await checkToken();
}

/** @param {string} code */
async function enterByLink(code) {
  const moderator = await useLink(code, "moderator");
  if (codeIn(location.hash)) dropFragment();
  offerPassword(moderator);
  keepToken(moderator.token);
}

/** What did not reach the service stays in its field, for another try. */
const submitToken = () => tryToEnter(async () => {
  const code = codeIn(tokenField.value);
  await (code ? enterByLink(code) : signIn(tokenField.value));
  tokenField.value = "";
});

/** Asks before using a link up, since a mail scanner may open it. @param {string} code */
async function offerLink(code) {
  checks++;
  try {
    const { name } = await previewLink(code, "moderator");
    showConsole(null);
    [message.textContent, find("#offer-name").textContent] = ["", name];
    [offer.hidden, find("#retry").hidden] = [false, true];
    find("#accept").focus();
  } catch (error) {
    // Someone who is signed in, and opens their link again, only wants the console.
    if (isModerator() && hasCode(error, "not_found")) return checkToken();
    message.textContent = sentence(error);
    showConsole(null);
  }
}

/** Acts on a sign-in link in the address, and reports whether there was one. */
function followSignInLink() {
  const code = codeIn(location.hash);
  if (code) {
    void (isHalfUsed(code) ? tryToEnter(() => enterByLink(code)) : offerLink(code));
    return true;
  }
  // A link from an earlier release holds the lasting token, which must leave the address.
  if (!location.hash.startsWith("#token=")) return false;
  tokenField.value = location.hash.slice("#token=".length);
  dropFragment();
  void submitToken();
  return true;
}

onSubmit(offer, () => tryToEnter(() => enterByLink(codeIn(location.hash) ?? "")));
onSubmit(find("#sign-in", HTMLFormElement), submitToken);
find("#retry button").addEventListener("click", checkToken);
find("#sign-out").addEventListener("click", () => {
  message.textContent = "";
  signOut();
});
addEventListener("playerchange", showHeld);
addEventListener("focus", showHeld);
addEventListener("moderatorchange", checkToken);
addEventListener("moderatorrefused", checkToken);
addEventListener("hashchange", () => followSignInLink() || showSection());
if (!followSignInLink()) await checkToken();
