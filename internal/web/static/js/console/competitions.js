// The form that creates a competition, in the console and below the list of competitions.

import { find, make, onSubmit } from "../dom.js";
import { asAnyone } from "../identity.js";
import { href } from "../paths.js";
import { sentence } from "../words.js";
import { send } from "./session.js";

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

/** @param {HTMLFormElement} form */
function requestOf(form) {
  const given = new FormData(form);
  const text = (/** @type {string} */ name) => String(given.get(name) ?? "");
  const time = (/** @type {string} */ name) => (text(name) ? new Date(text(name)).toISOString() : undefined);
  const games = text("games").match(/\d+/g)?.map(Number);
  return {
    name: text("name"),
    board: text("board"),
    clock: text("clock"),
    division: text("division"),
    require: text("require"),
    starts_at: time("starts_at"),
    ends_at: time("ends_at"),
    grace_seconds: 60 * Number(text("grace")),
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

export function competitionForm() {
  const boards = select("board", {});
  const failure = make("p", { id: "competition-error", className: "error", role: "alert" });
  const form = make("form", { id: "competition-form", className: "card" });
  const apply = (/** @type {Record<string, string>} */ preset) => {
    for (const [name, value] of Object.entries({ ...preset, games: "" })) {
      Object.assign(find(`[name=${name}]`, HTMLElement, form), { value });
    }
  };
  form.append(
    make("h2", {}, "Create a competition"),
    make(
      "p",
      { className: "row" },
      "Start from:",
      ...Object.entries(PRESETS).map(([label, preset]) =>
        make("button", { type: "button", onclick: () => apply(preset) }, label),
      ),
    ),
    make(
      "div",
      { className: "competition-fields" },
      field("Name", input("name", { required: true, maxLength: 100 })),
      field(
        "Starts",
        input("starts_at", { type: "datetime-local" }),
        "In your time zone. Leave it empty to start now.",
      ),
      field(
        "Ends",
        input("ends_at", { type: "datetime-local", required: true, value: onLocalClock(Date.now() + TWO_DAYS_MS) }),
        "No attempt starts after this.",
      ),
      field("Board", boards),
      field("Speed", select("clock", { steady: "Steady", blitz: "Blitz" })),
      field("For", select("division", { human: "People", bot: "Bots" })),
      field(
        "Rounds",
        input("rounds", { type: "number", min: "1", max: "1000", required: true }),
        "Each is one game. Their scores add up.",
      ),
      field("Attempts at each round", input("attempts", { type: "number", min: "1" }), "Leave it empty for no limit."),
      field(
        "Minutes of grace",
        input("grace", { type: "number", min: "0", required: true, value: "15" }),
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
    ),
    make(
      "p",
      { className: "row" },
      make("button", { id: "create-competition", className: "primary" }, "Create it"),
      make("span", { className: "muted" }, "Its rules cannot be changed afterwards."),
    ),
    failure,
  );
  apply(Object.values(PRESETS)[0]);
  form.addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.matches("[name=division], [name=deals], [name=games]")) {
      find("[name=require]", HTMLSelectElement, form).value = usualRequirement(new FormData(form));
    }
  });
  onSubmit(form, async () => {
    failure.textContent = "";
    try {
      const { id } = await send("POST", "/v1/competitions", requestOf(form));
      // So that a second click, or one after Back, makes no twin.
      find("[name=name]", HTMLInputElement, form).value = "";
      location.assign(href(`/competitions/${id}`));
    } catch (error) {
      failure.textContent = sentence(error);
    }
  });
  asAnyone()
    .request("GET", "/v1/boards")
    .then(
      (/** @type {{boards: {board: string}[]}} */ answer) =>
        boards.append(...answer.boards.map(({ board }) => make("option", {}, board))),
      (error) => (failure.textContent = sentence(error)),
    );
  return form;
}

/** @param {HTMLElement} section */
export function mount(section) {
  document.head.append(styles);
  section.append(
    make(
      "p",
      { className: "lead" },
      "Each competition’s own page has its standings, and makes it final. ",
      make("a", { href: href("/competitions") }, "See all competitions"),
    ),
    competitionForm(),
  );
}
