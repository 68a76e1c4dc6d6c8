// Turns keys, swipes and the on-screen buttons into presses and commands.

import { find } from "../dom.js";
import { isTyping, keyName, takeKey, worksControl } from "../keyboard.js";

/**
 * @typedef {import("snakeproof").Key} Key
 * @typedef {"pause" | "new" | "again"} Command
 */

/** WASD goes by place on the keyboard, whatever the layout. @type {Record<string, Key | undefined>} */
const DIRECTIONS = {
  ArrowUp: "U",
  ArrowRight: "R",
  ArrowDown: "D",
  ArrowLeft: "L",
  KeyW: "U",
  KeyD: "R",
  KeyS: "D",
  KeyA: "L",
};

/** @type {Record<string, Command | undefined>} */
const COMMANDS = { " ": "pause", p: "pause", escape: "pause", enter: "new", n: "new", r: "again" };

const SWIPE_PX = 18;

/** @param {KeyboardEvent} event */
export const directionOf = ({ key, code }) => DIRECTIONS[key] ?? DIRECTIONS[code || `Key${key.toUpperCase()}`];

/** @param {(key: Key) => void} press @param {(command: Command) => void} command */
export function listenToControls(press, command) {
  addEventListener("keydown", (event) => {
    if (isTyping(event) || worksControl(event)) return;
    const key = directionOf(event);
    const wanted = COMMANDS[keyName(event)];
    if (!key && !wanted) return;
    takeKey(event);
    if (event.repeat) return;
    if (key) press(key);
    else if (wanted) command(wanted);
  });

  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#pad [data-key]"))) {
    const key = /** @type {Key} */ (button.dataset.key);
    // A click comes only on release, which is too late for a turn. One with no pointer behind it is the keyboard's.
    button.addEventListener("pointerdown", () => press(key));
    button.addEventListener("click", (event) => event.detail === 0 && press(key));
  }
  find("#pause").addEventListener("click", () => command("pause"));
  listenToSwipes(find("#board"), press);
}

/**
 * A stroke is one press however long it is, and another each time it bends.
 * @param {HTMLElement} surface @param {(key: Key) => void} press
 */
export function listenToSwipes(surface, press) {
  /** @type {{pointer: number, x: number, y: number, key?: Key} | undefined} */
  let stroke;
  surface.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    stroke = { pointer: pointerId, x: clientX, y: clientY };
  });
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (stroke?.pointer !== pointerId) return;
    const dx = clientX - stroke.x;
    const dy = clientY - stroke.y;
    const [along, across] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => b - a);
    if (along < SWIPE_PX) return;
    const key = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "R" : "L") : dy > 0 ? "D" : "U";
    const turns = key !== stroke.key && (!stroke.key || along > 2 * across); // a thumb's arc is not a bend
    if (turns) press(key);
    stroke = { pointer: pointerId, x: clientX, y: clientY, key: turns ? key : stroke.key };
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, ({ pointerId }) => {
      if (stroke?.pointer === pointerId) stroke = undefined;
    });
  }
}
