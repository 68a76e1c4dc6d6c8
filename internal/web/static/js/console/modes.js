// The admin creates modes, gets the lines for their games, and renames, closes and empties them.

import { make } from "../dom.js";
import { href, SERVICE_URL } from "../paths.js";
import { flagsOffView } from "./evidence.js";
import { modeForm, RULE_NAMES } from "./mode-form.js";
import { ask, badge, button, disclosure, pagedList } from "./parts.js";
import { get, send } from "./session.js";

/** @typedef {import("./types.js").Mode} Mode */

/** @param {HTMLElement} section */
export function mount(section) {
  /** The mode that has just been made, which is shown first and open. */
  let newest = "";
  const list = pagedList(async () => {
    /** @type {{modes: Mode[]}} */
    const { modes } = await get("/v1/modes");
    modes.sort((a, b) => Number(b.name === newest) - Number(a.name === newest));
    return { rows: modes.map((mode) => modeRow(mode, mode.name === newest)), next: null };
  }, "There are no modes yet.");
  const creator = disclosure(["Create a mode"], () => modeForm(async ({ name }) => {
    [newest, creator.open] = [name, false];
    await list.reload();
    list.element.querySelector("summary")?.focus();
  }));
  Object.assign(creator, { id: "new-mode", className: "card" });
  section.append(
    make("p", { className: "muted intro" }, "A mode is a board and its rules, with leaderboards of its own."),
    creator, make("div", { className: "card" }, list.element));
  return list.reload;
}

/** @param {Mode} mode @param {boolean} open */
function modeRow(mode, open) {
  const path = `/v1/modes/${mode.name}`;
  const heading = make("span");

  /** @param {Mode} now */
  function show(now) {
    mode = now;
    heading.replaceChildren(make("strong", {}, make("bdi", {}, now.title)), " ",
      now.open ? "" : badge("held", "closed"), " ",
      make("small", {}, [...new Set([now.title, now.name, now.board]), `season ${now.season}`].slice(1).join(" · ")));
    openOrClose.textContent = now.open ? "Close" : "Open";
  }

  /**
   * The mode is read again however the dialog ends, since an answer may have been lost, or another tab been first.
   * @param {Parameters<typeof ask>[0]} question @param {(fields: FormData) => Promise<Mode>} write
   */
  async function change(question, write) {
    await ask(question, async (fields) => show(await write(fields)));
    await get(path).then(show, () => {});
  }

  const rename = button("Rename", () => change({
    title: `Rename ${mode.title}`, note: `Its name in links and code stays ${mode.name}.`, confirm: "Rename",
    fields: [make("label", { className: "field" }, "Title",
      make("input", { name: "title", value: mode.title, required: true, maxLength: 100 }))],
  }, (fields) => send("PATCH", path, { title: fields.get("title") })), "rename");
  const openOrClose = button("", () => {
    const [verb, note] = mode.open
      ? ["Close", "It keeps its leaderboards, and takes no new run outside a competition that has begun."]
      : ["Open", "It takes new runs again."];
    return change({ title: `${verb} ${mode.title}?`, note, confirm: verb },
      () => send("PATCH", path, { open: verb === "Open" }));
  }, "open");
  const newSeason = button("Start a new season", () => {
    const season = mode.season + 1;
    return change({
      title: `Start season ${season} of ${mode.title}?`, confirm: `Start season ${season}`, danger: true,
      note: `Its leaderboards start empty at once. Those of season ${season - 1} stay readable. This cannot be undone.`,
    }, () => send("POST", `${path}/seasons`, { season }));
  }, "danger");

  const details = disclosure([heading], () => make("div", { className: "mode" },
    make("p", {}, rulesInWords(mode)), ...flagsOffView(mode),
    make("p", { className: "row tools" }, rename, openOrClose, newSeason,
      make("a", { href: href(`/leaderboards/${mode.name}`) }, "Leaderboard")),
    make("h3", {}, "Add it to your game"),
    ...Object.entries(linesFor(mode)).map(([language, lines]) => codeView(language, lines)),
    make("p", {}, make("a", { href: href("/docs/integrating") }, "The guide"),
      " shows where each line goes. Give each release its own version, so a bad one stands out.")));
  details.open = open;
  show(mode);
  return make("li", {}, details);
}

/** @param {Mode} mode */
function rulesInWords({ rules }) {
  const changed = Object.entries(rules).map(([key, value]) => Object(RULE_NAMES)[key] +
    (value === true ? "." : `: ${Array.isArray(value) ? value.map((cell) => `(${cell})`).join(" ") : value}.`));
  return changed.join(" ") || "The standard rules.";
}

/** @param {Mode} mode */
function linesFor({ name, board, rules }) {
  const json = Object.keys(rules).length > 0 ? JSON.stringify(rules).replace(/(:|,(?="))/g, "$1 ") : "";
  return {
    JavaScript: [
      `// Save ${SERVICE_URL}/snakeproof.js beside your game.`,
      `import { Scoreboard } from "./snakeproof.js";`,
      `const scores = await Scoreboard.open("${SERVICE_URL}",`,
      `  { client: "${name}/1.0.0", mode: "${name}", board: "${board}"${json && `, rules: ${json}`} });`,
      "let run;",
      "run = scores.start();                  // when a game begins",
      "const [x, y] = run.apple;              // wherever you place an apple",
      "run.tick([dx, dy], { snake, score });  // on each tick, before the snake moves",
      "run.finish(score);                     // at the end; then draw scores.message and scores.top",
    ],
    Python: [
      `# Save ${SERVICE_URL}/snakeproof.py beside your game.`,
      "from snakeproof import Scoreboard",
      `scores = Scoreboard("${SERVICE_URL}",`,
      `    client="${name}/1.0.0", mode="${name}", board="${board}"` +
        `${json && `, rules=${json.replaceAll("true", "True")}`})`,
      "run = scores.start()                          # when a game begins",
      "x, y = run.apple                              # wherever you place an apple",
      "run.tick((dx, dy), snake=snake, score=score)  # on each tick, before the snake moves",
      "run.finish(score)                             # at the end; then draw scores.message and scores.top",
      "scores.type(event.unicode)                    # on each key, so that a new player can type a name",
    ],
  };
}

/** @param {string} language @param {string[]} lines */
function codeView(language, lines) {
  const code = make("pre", { tabIndex: 0 }, make("code", {}, lines.join("\n")));
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(lines.join("\n"));
      copy.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code); // there is no clipboard over plain HTTP
    }
  }, "quiet");
  return make("figure", { className: language.toLowerCase() },
    make("figcaption", { className: "axis" }, make("span", { className: "eyebrow" }, language), copy), code);
}
