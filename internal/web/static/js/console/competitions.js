// The form that creates a competition, in the console and below the list of them, or edits one on its own page.

import { SnakeproofError } from "../../../snakeproof.js";
import { isEnterable } from "../competitions/progress.js";
import { make, onSubmit } from "../dom.js";
import { asAnyone } from "../identity.js";
import { href } from "../paths.js";
import { localMinute } from "../times.js";
import { sentence } from "../words.js";
import { send } from "./session.js";

/** @typedef {import("../competitions/progress.js").Competition} Competition */

const TWO_DAYS_MS = 48 * 3_600_000;
const styles = make("link", { rel: "stylesheet", href: href("/static/css/competitions.css") });

/** @type {Record<string, Record<string, string>>} */
const PRESETS = {
  "A refereed cup": { division: "human", deals: "fresh", require: "refereed", rounds: "3", attempts: "3" },
  "A cup on shared games": { division: "human", deals: "shared", require: "live", rounds: "1", attempts: "3" },
  "A bot contest": { division: "bot", deals: "shared", require: "verified", rounds: "100", attempts: "1" },
};

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
const field = (label, control, hint) =>
  make("label", { className: "field" }, label, control, hint !== undefined && make("small", {}, hint));

/** @param {string} name @param {Partial<HTMLInputElement>} properties */
const input = (name, properties) => make("input", { name, autocomplete: "off", ...properties });

/** @param {string} name @param {Record<string, string>} labels by value */
const select = (name, labels) =>
  make("select", { name }, ...Object.entries(labels).map(([value, label]) => make("option", { value }, label)));

/** A time as a datetime-local field writes it. @param {number} time */
const onLocalClock = (time) =>
  new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, "yyyy-mm-ddThh:mm".length);

/** @param {HTMLFormElement} form @returns {Record<string, unknown>} */
function requestOf(form) {
  const given = new FormData(form);
  const text = (/** @type {string} */ name) => String(given.get(name) ?? "");
  const time = (/** @type {string} */ name) => (text(name) ? new Date(text(name)).toISOString() : undefined);
  const games = text("games").match(/\d+/g)?.map(Number);
  return {
    name: text("name"),
    private: given.has("private"),
    mode: text("mode"),
    clock: text("clock") || undefined,
    division: text("division"),
    require: text("require"),
    starts_at: time("starts_at"),
    ends_at: time("ends_at"),
    grace_seconds: Math.round(60 * Number(text("grace"))),
    rounds: games?.length ?? Number(text("rounds")),
    deals: games ?? text("deals"),
    attempts: text("attempts") ? Number(text("attempts")) : null,
  };
}

/** The most that can be asked of the runs, given who plays and on which games. @param {FormData} given */
function usualRequirement(given) {
  if (given.get("division") === "bot") return "verified";
  return given.get("deals") === "fresh" && !given.get("games") ? "refereed" : "live";
}

/** The API's words in its refusals, and the form's own for them. @type {[RegExp, string][]} */
const OWN_WORDS = [
  [/^require cannot be refereed.*/, "a run on a shared game cannot be refereed: choose fresh games, or live runs"],
  [/^deals must be.*/, "each of the chosen game numbers must be from 1 to 4,294,967,295"],
  [/^deals has (\d+).*/, "there are $1 chosen game numbers, which is too many"],
  [/^rounds /, "the number of rounds "],
  [/\bname (?=and|must|is|has)/, "the name "],
  [/ends_at/g, "the end"],
  [/starts_at/g, "the start"],
  [/: GET \/.*/, ""],
];

/** A refusal in the form's words, with its times in the organiser's zone. @param {unknown} error */
export function inOwnWords(error) {
  if (!(error instanceof SnakeproofError) || error.temporary) return sentence(error);
  const detail = OWN_WORDS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), error.message);
  return sentence(detail.replaceAll(/\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)/g, localMinute));
}

const fields = () => [
  field("Name", input("name", { required: true, maxLength: 100 })),
  field("Starts", input("starts_at", { type: "datetime-local" }), "In your time zone. Leave it empty to start now."),
  field(
    "Ends",
    input("ends_at", { type: "datetime-local", required: true, value: onLocalClock(Date.now() + TWO_DAYS_MS) }),
    "In your time zone. No attempt starts after this.",
  ),
  field("Mode", select("mode", {})),
  field("Speed", select("clock", { steady: "Steady", blitz: "Blitz" })),
  field("For", select("division", { human: "People", bot: "Bots" })),
  field(
    "Rounds",
    input("rounds", { type: "number", min: "1", max: "1000", required: true }),
    "Each is one game. Their scores add up.",
  ),
  field(
    "Attempts at each round",
    input("attempts", { type: "number", min: "1", max: "1000000" }),
    "Leave it empty for no limit.",
  ),
  field(
    "Minutes of grace",
    input("grace", { type: "number", min: "0", max: "43200", step: "any", required: true, value: "15" }),
    "To finish a game after the end.",
  ),
  field(
    "Games",
    select("deals", { shared: "Shared: the same for everyone", fresh: "Fresh for each attempt" }),
    "A second account can learn a shared game.",
  ),
  field(
    "A run must be",
    select("require", { live: "Live", refereed: "Refereed", verified: "Verified, at any speed" }),
    "Refereed needs fresh games.",
  ),
  field(
    "Chosen game numbers",
    input("games", { pattern: "[\\d\\s,]*", placeholder: "Optional: 914, 7, 52" }),
    "One for each round, in place of Rounds and Games.",
  ),
  field(
    "Who can enter",
    make("span", { className: "tick" }, input("private", { type: "checkbox" }), "Private"),
    "Only your class list, and those with the invitation link.",
  ),
];

/** @param {HTMLFormElement} form @param {string} name */
const control = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @param {HTMLFormElement} form @param {Record<string, unknown>} values by the names of their controls */
function fill(form, values) {
  for (const [name, value] of Object.entries(values)) control(form, name).value = String(value ?? "");
}

/** @param {HTMLInputElement} element @param {boolean} isOffered */
function offer(element, isOffered) {
  element.disabled = !isOffered;
  element.closest("label")?.toggleAttribute("hidden", !isOffered);
}

/** Lists the open modes, and keeps the chosen one. @param {HTMLFormElement} form @param {string} [chosen] */
async function offerModes(form, chosen) {
  /** @type {{modes: {name: string, title: string, open: boolean, rules: Competition["rules"]}[]}} */
  const { modes } = await asAnyone().request("GET", "/v1/modes");
  const picker = control(form, "mode");
  picker.replaceChildren(...modes.filter(({ name, open }) => open || name === chosen).map(({ name, title }) =>
    make("option", { value: name, selected: name === chosen }, title)));
  const offerSpeed = () =>
    offer(control(form, "clock"), !modes.find(({ name }) => name === picker.value)?.rules.tick_ms);
  picker.addEventListener("change", offerSpeed);
  offerSpeed();
}

/**
 * @param {string} title @param {Node | null} above @param {(Node | string)[]} actions
 * @param {(form: HTMLFormElement) => Promise<void>} submit
 */
function makeForm(title, above, actions, submit) {
  const failure = make("p", { id: "competition-error", className: "error", role: "alert" });
  const form = make("form", { id: "competition-form", className: "card" },
    make("h2", {}, title), above,
    make("div", { className: "competition-fields" }, ...fields()),
    make("p", { className: "row" }, ...actions), failure);
  const fail = (/** @type {unknown} */ error) => void (failure.textContent = inOwnWords(error));
  form.addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.matches("[name=division], [name=deals], [name=games]")) {
      fill(form, { require: usualRequirement(new FormData(form)) });
    }
  });
  onSubmit(form, async () => {
    failure.textContent = "";
    await submit(form).catch(fail);
  });
  return { form, fail };
}

export function competitionForm() {
  const presets = make("p", { className: "row" }, "Start from:", ...Object.entries(PRESETS).map(([label, preset]) =>
    make("button", { type: "button", onclick: () => fill(form, { ...preset, games: "" }) }, label)));
  const { form, fail } = makeForm("Create a competition", presets, [
    make("button", { id: "create-competition", className: "primary" }, "Create it"),
    make("span", { className: "muted" }, "You can change its rules until someone plays."),
  ], async (given) => {
    const { id } = await send("POST", "/v1/competitions", requestOf(given));
    fill(given, { name: "" }); // So that a second click, or one after Back, makes no twin.
    location.assign(href(`/competitions/${id}`));
  });
  fill(form, Object.values(PRESETS)[0]);
  offerModes(form).catch(fail);
  return form;
}

/**
 * The form for what can still change. It sends only what was changed in it, and so undoes nothing from another tab.
 * @param {Competition} competition @param {() => void} close
 */
export function editForm(competition, close) {
  const { id, name, mode, clock, division, rounds, attempts, deals, require, state } = competition;
  const isFixed = competition.begun || state === "final";
  const note = isFixed ? make("p", { className: "muted" }, "The other rules are fixed, since play has begun.") : null;
  const { form, fail } = makeForm("Edit the competition", note, [
    make("button", { id: "save-competition", className: "primary" }, "Save"),
    make("button", { type: "button", onclick: close }, "Discard"),
  ], async (given) => {
    const wanted = requestOf(given);
    if (before.starts_at) wanted.starts_at ??= new Date().toISOString();
    const changes = Object.entries(wanted).filter(([key, value]) => value !== before[key]);
    await send("PATCH", `/v1/competitions/${id}`, Object.fromEntries(changes));
    close();
  });
  control(form, "mode").append(make("option", {}, mode));
  control(form, "private").checked = competition.private;
  fill(form, {
    name, clock: clock ?? "steady", division, rounds, attempts, deals, require, grace: competition.grace_seconds / 60,
    starts_at: onLocalClock(Date.parse(competition.starts_at)), ends_at: onLocalClock(Date.parse(competition.ends_at)),
  });
  offer(control(form, "clock"), Boolean(clock));
  if (isFixed) {
    for (const key of new FormData(form).keys()) offer(control(form, key), key === "name");
    offer(control(form, "private"), false);
    offer(control(form, "ends_at"), isEnterable(competition));
  } else {
    offerModes(form, mode).catch(fail);
  }
  const before = requestOf(form);
  return form;
}

/** @param {HTMLElement} section */
export function mount(section) {
  document.head.append(styles);
  section.append(
    make(
      "p",
      { className: "lead" },
      "Each competition’s own page has its standings, and lets you edit, end or cancel it, or add a class. ",
      make("a", { href: href("/competitions") }, "See all competitions"),
    ),
    competitionForm(),
  );
}
