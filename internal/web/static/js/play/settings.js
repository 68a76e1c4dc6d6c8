// The choice of board, clock and deal: in the form, in the page's address and remembered.

import { Recorder } from "../../../snakeproof.js";
import { find, make } from "../dom.js";
import { isPointing } from "../keyboard.js";
import { href } from "../paths.js";
import { read, write } from "../storage.js";
import { sentence } from "../words.js";

/** @typedef {import("./dealer.js").Choice} Choice */

const form = find("#settings", HTMLFormElement);
const numberInput = find("#number", HTMLInputElement);

/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name));

/** @param {string} text */
const gameNumber = (text) => Number(/^\s*#?(\d+)\s*$/.exec(text)?.[1]);

/** The SDK's complaint about a choice, or "". @param {Choice} choice */
function faultIn({ board, clock, game = 1 }) {
  try {
    new Recorder({ board, clock, game });
    return "";
  } catch (error) {
    return sentence(error);
  }
}

/**
 * The first game's choice: what the address asks for, and else what was played last.
 * @param {import("./dealer.js").RankedBoard[] | null} ranked @returns {{choice: Choice, notice?: string}}
 */
export function openingChoice(ranked) {
  const remembered = read("settings");
  const boards = ranked?.map(({ board }) => board) ?? ["12x12", "16x16", "20x20", "30x30"];
  showBoards(boards);
  /** @type {Choice} */
  const usual = {
    board: boards.includes(remembered?.board) ? remembered.board : boards[0],
    clock: remembered?.clock === "blitz" ? "blitz" : "steady",
    deal: "new",
  };

  const query = new URLSearchParams(location.search);
  const game = query.get("game");
  /** @type {Choice} */
  const linked = {
    board: query.get("board") ?? usual.board,
    clock: /** @type {Choice["clock"]} */ (query.get("clock") ?? usual.clock),
    ...(game === null
      ? { deal: query.get("deal") === "daily" ? "daily" : "new" }
      : { deal: "number", game: gameNumber(game) }),
  };
  const fault = faultIn(linked);
  return fault
    ? { choice: usual, notice: `This link names no game, so here is a new one. ${fault}` }
    : { choice: linked };
}

/**
 * Whether the address asks for something other than this game.
 * @param {import("./dealer.js").Dealt} dealt @param {Choice} linked
 */
export function linksElsewhere(dealt, linked) {
  const query = new URLSearchParams(location.search);
  if (query.has("clock") && linked.clock !== dealt.clock) return true;
  if (!query.has("board") && linked.deal === "new") return false;
  return (
    linked.board !== dealt.board ||
    (linked.game ?? dealt.game) !== dealt.game ||
    (linked.deal === "daily" && dealt.deal !== "daily")
  );
}

/** @param {string[]} boards */
function showBoards(boards) {
  for (const board of boards) {
    const radio = make("input", { type: "radio", name: "board", value: board });
    find("#boards").append(make("label", {}, radio, board));
  }
}

/** @param {Choice} choice */
export function showChoice(choice) {
  if (!form.querySelector(`[value="${choice.board}"]`)) showBoards([choice.board]);
  for (const name of /** @type {const} */ (["board", "clock", "deal"])) {
    find(`[name=${name}][value="${choice[name]}"]`, HTMLInputElement, form).checked = true;
  }
  if (choice.deal === "number") numberInput.value = String(choice.game);
  find("#number-field").hidden = choice.deal !== "number";
}

/** Makes a reload, and the next visit, come back to this choice. @param {Choice} choice */
export function rememberChoice({ board, clock, deal, game }) {
  write("settings", { board, clock });
  history.replaceState(
    null,
    "",
    href({ new: "/", daily: `/?board=${board}&deal=daily`, number: `/?board=${board}&game=${game}` }[deal]),
  );
}

/** The form's choice, with no game if the number is missing or wrong. @returns {Choice} */
export function currentChoice() {
  const choice = /** @type {Choice} */ ({ board: chosen("board"), clock: chosen("clock"), deal: chosen("deal") });
  const numbered = { ...choice, game: gameNumber(numberInput.value) };
  return choice.deal === "number" && !faultIn(numbered) ? numbered : choice;
}

/**
 * The game to follow one that has ended: what the form was changed to meanwhile, or else a random one.
 * @param {import("./dealer.js").Dealt} ended @returns {Choice}
 */
export function choiceAfter(ended) {
  const choice = currentChoice();
  const { board, clock, deal, game = ended.game } = choice;
  const changed = board !== ended.board || clock !== ended.clock || deal !== ended.deal || game !== ended.game;
  return changed && (deal !== "number" || choice.game) ? choice : { ...choice, deal: "new" };
}

/**
 * @param {(choice: Choice,
 *   submitted: boolean) => void} choose called when a setting changes, and for the New game button
 */
export function listenToSettings(choose) {
  form.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "radio") return;
    const choice = currentChoice();
    const needsNumber = choice.deal === "number" && !choice.game;
    find("#number-field").hidden = choice.deal !== "number";
    if (!needsNumber) choose(choice, false);
    if (needsNumber && isPointing()) numberInput.focus({ preventScroll: true });
  });
  numberInput.addEventListener("input", () => numberInput.setCustomValidity(""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const choice = currentChoice();
    const needsNumber = choice.deal === "number" && !choice.game;
    numberInput.setCustomValidity(needsNumber ? "Type a game number from 1 to 4294967295." : "");
    if (!numberInput.reportValidity()) return;
    choose(choice, true);
    find("#board").focus({ preventScroll: true });
    scrollTo(0, 0); // the score, the board and the buttons fit the first screen
  });
}
