// The form for a new mode, beside a game that is played by the rules as they are typed.

import { Game, randomGame, tickMs } from "../../../snakeproof.js";
import { BoardView } from "../board.js";
import { make, onSubmit } from "../dom.js";
import { directionOf, listenToSwipes } from "../play/controls.js";
import { Ticker } from "../play/ticker.js";
import { ARROWS, ENDINGS, number, sentence } from "../words.js";
import { button, errorLine } from "./parts.js";
import { send } from "./session.js";

/** @typedef {import("snakeproof").Rules} Rules */

/** The form's words for the rules, in canonical order. */
export const RULE_NAMES = {
  snake: "Opening snake",
  wrap: "The walls wrap round",
  growth: "Cells per apple",
  grow_late: "It grows a tick after eating",
  solid_tail: "Following the tail is fatal",
  points: "Points per apple",
  tick_ms: "Milliseconds per move",
};

/** An error as a sentence that names a rule as the form does. @param {unknown} error */
const inFormWords = (error) => sentence(error).replace(/^rules\.(\w+)/, (rule, key) => Object(RULE_NAMES)[key] ?? rule);

/** Cells may be written with any brackets and separators. @param {string} text */
function readCells(text) {
  const numbers = (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
  const pairs = numbers.flatMap((x, i) => (i % 2 === 0 ? [[x, numbers[i + 1]]] : []));
  return /** @type {import("snakeproof").Cell[]} */ (pairs);
}

function preview() {
  const canvas = make("canvas", { className: "board", tabIndex: 0, role: "img", ariaLabel: "A game by these rules" });
  const view = new BoardView(canvas);
  const caption = make("p", { className: "muted" });
  const ticker = new Ticker(() => (canvas.offsetParent && game.tick() ? draw() : pause()));
  let game = new Game("12x12", 1);
  let running = false;

  function draw() {
    const score = `Score ${number(game.result.score)}`;
    view.draw({ game });
    caption.textContent = game.over ? `${ENDINGS[game.outcome]}. ${score}. Steer to play again.`
      : game.started ? `${score}, length ${number(game.length)}.` : "Try it: click the board, then use the arrow keys.";
  }

  function pause() {
    ticker.stop();
    running = false;
  }

  /** @param {string} board @param {Rules} rules */
  function deal(board, rules) {
    game = new Game(board, randomGame(), rules);
    pause();
    draw();
  }

  /** @param {import("snakeproof").Key} key */
  function press(key) {
    if (game.over) deal(game.board, game.rules);
    game.press(key);
    if (game.started && !running) ticker.start(tickMs(game));
    running = game.started;
  }

  const pad = /** @type {const} */ (["L", "U", "D", "R"]).map((key) => button(ARROWS[key], () => press(key)));
  const element = make("div", { className: "trial" }, canvas, make("div", { className: "row" }, ...pad), caption);
  element.addEventListener("keydown", (event) => {
    const key = directionOf(event);
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    press(key);
  });
  listenToSwipes(canvas, press);
  return { element, deal, game: () => game };
}

/** @param {(mode: import("./types.js").Mode) => unknown} created */
export function modeForm(created) {
  /** @param {string} name @param {number} min @param {number} max @param {Partial<HTMLInputElement>} more */
  const count = (name, min, max, more) =>
    make("input", { name, type: "number", min: `${min}`, max: `${max}`, ...more });
  /** @param {string} name @param {Partial<HTMLInputElement>} more */
  const text = (name, more) =>
    make("input", { name, autocomplete: "off", autocapitalize: "off", spellcheck: false, ...more });
  /** @param {string} label @param {HTMLInputElement} input @param {string} [hint] */
  const field = (label, input, hint) =>
    make("label", { className: hint ? "field whole" : "field" }, label, input, hint ? make("small", {}, hint) : null);

  const title = text("title", { required: true, maxLength: 100, placeholder: "My Snake", autocapitalize: "on" });
  const name = text("name", { required: true, maxLength: 32, placeholder: "my-snake" });
  const [width, height] = ["width", "height"].map((side) => count(side, 6, 96, { required: true, defaultValue: "20" }));
  const snake = text("snake", {});
  const counts = [
    count("growth", 1, 16, { placeholder: "1" }), count("points", 1, 10_000, { placeholder: "The length" }),
    count("tick_ms", 10, 1000, { placeholder: "120 or 60" }),
  ];
  const checks = ["wrap", "grow_late", "solid_tail"].map((rule) => make("input", { name: rule, type: "checkbox" }));
  const [trial, failure] = [preview(), errorLine()];

  const form = make("form", { className: "mode-form" },
    make("div", { className: "fields" },
      field("Title", title), field("Name in links", name), field("Width", width), field("Height", height),
      field(RULE_NAMES.snake, snake, "Its cells as x,y, head first. 0,0 is the top left."),
      ...counts.map((input) => field(Object(RULE_NAMES)[input.name], input)),
      ...checks.map((input) => make("label", { className: "check whole" }, input, Object(RULE_NAMES)[input.name]))),
    trial.element,
    make("div", { className: "finish" }, failure, make("button", { className: "primary" }, "Create the mode"),
      make("span", { className: "muted" }, "Its name, board and rules can never change.")));

  /** Starts the preview afresh. It returns what was typed, or null if that is no game. */
  function tryRules() {
    const board = `${width.valueAsNumber}x${height.valueAsNumber}`;
    /** @type {Rules} */
    const rules = Object.fromEntries([
      ...(snake.value.trim() ? [["snake", readCells(snake.value)]] : []),
      ...counts.filter(({ value }) => value).map((input) => [input.name, input.valueAsNumber]),
      ...checks.map((input) => [input.name, input.checked]),
    ]);
    try {
      trial.deal(board, rules);
      if (!rules.snake) snake.placeholder = trial.game().rules.snake.join("  ");
      failure.textContent = "";
      return { board, rules };
    } catch (error) {
      failure.textContent = inFormWords(error);
      return null;
    }
  }

  let suggested = "";
  title.addEventListener("input", () => {
    const untouched = name.value === suggested;
    suggested = (title.value.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? [])
      .join("-").slice(0, name.maxLength);
    if (untouched) name.value = suggested;
  });
  form.addEventListener("input", tryRules);
  onSubmit(form, async () => {
    const typed = tryRules();
    if (!typed) return;
    try {
      const mode = await send("POST", "/v1/modes", { name: name.value.trim(), title: title.value, ...typed });
      form.reset();
      suggested = "";
      tryRules();
      await created(mode);
    } catch (error) {
      failure.textContent = inFormWords(error);
    }
  });
  tryRules();
  return form;
}
