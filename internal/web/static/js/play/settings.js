// The choice of mode, clock and deal: in the form, in the page's address and remembered.

import { Recorder } from "../../../snakeproof.js";
import { find, make } from "../dom.js";
import { isPointing } from "../keyboard.js";
import { href } from "../paths.js";
import { read, write } from "../storage.js";
import { sentence } from "../words.js";
import { firstModes, learnModes, modeNamed } from "./modes.js";

/** @typedef {import("./dealer.js").Choice} Choice */

const form = find("#settings", HTMLFormElement);
const numberInput = find("#number", HTMLInputElement);

/** @param {string} name */
const chosen = (name) => String(new FormData(form).get(name));

/** @param {string} text */
const gameNumber = (text) => Number(/^\s*#?(\d+)\s*$/.exec(text)?.[1]);

/** Why a choice names no game, or "". @param {Choice} choice */
function faultIn({ mode, clock, game = 1 }) {
  const { board, rules } = modeNamed(mode);
  if (!/^\d+x\d+$/i.test(board)) return `The mode “${mode}” cannot be found.`;
  try {
    new Recorder({ board, rules, clock, game });
    return "";
  } catch (error) {
    return sentence(error);
  }
}

/** Whether new games can be played in a mode. @param {string} mode */
const isPlayable = (mode) => modeNamed(mode).open && !faultIn({ mode, clock: "steady", deal: "new" });

/**
 * The first game's choice: what the address asks for, and else what was played last.
 * @returns {Promise<{choice: Choice, notice?: string}>}
 */
export async function openingChoice() {
  const query = new URLSearchParams(location.search);
  const remembered = read("settings");
  // Earlier releases stored a board, whose mode has its name.
  const last = remembered?.mode ?? remembered?.board;
  const { names, more } = await firstModes();
  await learnModes([linkedMode(), last]);
  names.forEach(offerMode);
  find("#all-modes").hidden = !more;
  /** @type {Choice} */
  const usual = {
    mode: names.includes(last) || (modeNamed(last).season && isPlayable(last)) ? last : names[0],
    clock: remembered?.clock === "blitz" ? "blitz" : "steady",
    deal: "new",
  };

  const game = query.get("game");
  /** @type {Choice} */
  const linked = {
    mode: linkedMode() ?? usual.mode,
    clock: /** @type {Choice["clock"]} */ (query.get("clock") ?? usual.clock),
    ...(game === null
      ? { deal: query.get("deal") === "daily" ? "daily" : "new" }
      : { deal: "number", game: gameNumber(game) }),
  };
  const fault = faultIn(linked);
  if (fault) return { choice: usual, notice: `This link names no game, so here is a new one. ${fault}` };
  if (isPlayable(linked.mode)) return { choice: linked };
  const notice = isPlayable(usual.mode)
    ? `${modeNamed(linked.mode).title} is closed, so here is a game of another mode.`
    : "Every mode is closed, so no game is ranked for now.";
  return { choice: usual, notice };
}

/** An address may name a board, whose mode has its name. */
function linkedMode() {
  const query = new URLSearchParams(location.search);
  return query.get("mode") ?? query.get("board");
}

/**
 * Whether the address asks for something other than this game.
 * @param {import("./dealer.js").Dealt} dealt @param {Choice} linked
 */
export function linksElsewhere(dealt, linked) {
  if (new URLSearchParams(location.search).has("clock") && linked.clock !== dealt.clock) return true;
  if (linkedMode() === null && linked.deal === "new") return false;
  return (
    (linkedMode() ?? linked.mode) !== dealt.mode ||
    (linked.game ?? dealt.game) !== dealt.game ||
    (linked.deal === "daily" && dealt.deal !== "daily")
  );
}

/** @param {string} name */
function offerMode(name) {
  if (form.querySelector(`[name=mode][value="${CSS.escape(name)}"]`)) return;
  const radio = make("input", { type: "radio", name: "mode", value: name });
  find("#modes").append(make("label", { dir: "auto" }, radio, modeNamed(name).title));
}

/** A mode with a pace of its own has no choice of speed, and some choices need no number. */
function showFields() {
  find("#speed").hidden = Boolean(modeNamed(chosen("mode")).rules?.tick_ms);
  find("#number-field").hidden = chosen("deal") !== "number";
}

/** A mode that cannot be played leaves the form's as it is, or else as the first. @param {Choice} choice */
export function showChoice(choice) {
  const mode = isPlayable(choice.mode)
    ? choice.mode
    : String(new FormData(form).get("mode") ?? find("[name=mode]", HTMLInputElement).value);
  offerMode(mode);
  for (const [name, value] of Object.entries({ mode, clock: choice.clock, deal: choice.deal })) {
    find(`[name=${name}][value="${CSS.escape(value)}"]`, HTMLInputElement, form).checked = true;
  }
  if (choice.deal === "number") numberInput.value = String(choice.game);
  showFields();
}

/** Makes a reload, and the next visit, come back to this choice. @param {Choice} choice */
export function rememberChoice({ mode, clock, deal, game }) {
  write("settings", { mode, clock });
  const address = { new: "/", daily: `/?mode=${mode}&deal=daily`, number: `/?mode=${mode}&game=${game}` }[deal];
  history.replaceState(null, "", href(address));
}

/** The form's choice, with no game if the number is missing or wrong. @returns {Choice} */
export function currentChoice() {
  const choice = /** @type {Choice} */ ({ mode: chosen("mode"), clock: chosen("clock"), deal: chosen("deal") });
  const numbered = { ...choice, game: gameNumber(numberInput.value) };
  return choice.deal === "number" && !faultIn(numbered) ? numbered : choice;
}

/**
 * The game to follow one that has ended: what the form was changed to meanwhile, or else a random one.
 * @param {import("./dealer.js").Dealt} ended @returns {Choice}
 */
export function choiceAfter(ended) {
  const choice = currentChoice();
  const { mode, clock, deal, game = ended.game } = choice;
  const changed = mode !== (ended.mode || mode) || clock !== ended.clock || deal !== ended.deal || game !== ended.game;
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
    showFields();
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
