// The console's frame: the way in, and the tabs. A section stays in the page while another is shown, so it loses nothing.

import { find, make, onSubmit } from "../dom.js";
import { nextHref } from "../paths.js";
import { hasCode, sentence } from "../words.js";
import { SECTIONS } from "./sections.js";
import { isModerator, signIn, signOut, whoAmI } from "./session.js";

const message = find("#console-message");
const tokenField = find("#token", HTMLInputElement);
const tabs = find("#sections");
const views = find("#section-views");

/** Those that the signed-in person may use. @type {import("./sections.js").Section[]} */
let sections = [];
/** What each section's mount returned, by its id. @type {Map<string, Promise<(() => unknown) | void>>} */
const mounted = new Map();
let checks = 0;

/** @param {unknown} error */
function refusal(error) {
  if (hasCode(error, "unauthorized")) return "This token is not known. It may have been revoked, or be another service’s. See below for how to get a new one.";
  return hasCode(error, "forbidden") ? "This is a player’s token, not a moderator’s." : sentence(error);
}

/** @param {import("./session.js").Actor | null} actor */
function showConsole(actor) {
  find("#way-in").hidden = actor !== null;
  find("#retry").hidden = find("#sign-out").hidden = !isModerator();
  find("#signed-in-as").textContent = actor ? (actor.name ?? "The admin") : "";
  sections = actor ? SECTIONS.filter(({ adminOnly }) => !adminOnly || actor.role === "admin") : [];
  mounted.clear();
  tabs.hidden = actor === null;
  tabs.replaceChildren(...sections.map(({ id, title }) => make("a", { href: `#${id}` }, title)));
  views.replaceChildren(...sections.map(({ id, title }) => make("section", { id: `section-${id}`, ariaLabel: title, hidden: true })));
  if (actor) void showSection();
}

async function checkToken() {
  const check = ++checks;
  if (!isModerator()) return showConsole(null);
  try {
    const actor = await whoAmI();
    if (check !== checks) return;
    message.textContent = "";
    const next = nextHref();
    if (next) location.replace(next);
    else showConsole(actor);
  } catch (error) {
    if (check !== checks) return;
    message.textContent = refusal(error);
    if (hasCode(error, "unauthorized", "forbidden")) signOut(); // not for a proxy's refusal, since the token cannot be shown again
    showConsole(null);
  }
}

async function showSection() {
  const wanted = location.hash.slice(1).split("=")[0];
  if (wanted === "main" && mounted.size > 0) return; // the link that skips to the content
  const section = sections.find(({ id }) => id === wanted) ?? sections[0];
  if (!section) return;
  const view = find(`#section-${section.id}`);
  for (const other of views.querySelectorAll(":scope > section")) other.toggleAttribute("hidden", other !== view);
  for (const tab of tabs.querySelectorAll("a")) tab.ariaCurrent = tab.hash === `#${section.id}` ? "page" : null;
  try {
    if (!mounted.has(section.id)) mounted.set(section.id, section.load().then(({ mount }) => mount(view)));
    await (await mounted.get(section.id))?.();
  } catch (error) {
    view.replaceChildren(make("p", { className: "error" }, `This section could not be shown; reload the page. ${sentence(error)}`));
  }
}

/** A token that did not reach the service stays in its field, for another try. */
async function submitToken() {
  try {
    await signIn(tokenField.value);
    tokenField.value = "";
  } catch (error) {
    message.textContent = refusal(error);
    showConsole(null);
    return;
  }
  await checkToken();
}

/** Takes a sign-in link's token out of the address, and so out of the tab's history. It reports whether there was one. */
function followSignInLink() {
  if (!location.hash.startsWith("#token=")) return false;
  tokenField.value = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  void submitToken();
  return true;
}

onSubmit(find("#sign-in", HTMLFormElement), submitToken);
find("#retry button").addEventListener("click", checkToken);
find("#sign-out").addEventListener("click", () => {
  message.textContent = "";
  signOut();
});
addEventListener("moderatorchange", checkToken);
addEventListener("moderatorrefused", checkToken);
addEventListener("hashchange", () => followSignInLink() || showSection());
if (!followSignInLink()) await checkToken();
