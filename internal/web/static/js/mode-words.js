// A mode's rules in a player's words.

import { count } from "./words.js";

/** @param {{rules?: import("snakeproof").Rules}} mode a mode, a deal or a replay */
export function rulesInWords({ rules = {} }) {
  const { snake, wrap, growth = 1, grow_late: late, solid_tail: solidTail, points, tick_ms: tickMs } = rules;
  const worth = points ? count(points, "point") : "your new length";
  return [
    wrap ? "Leave by one edge, and you come back at the other." : "Keep off the walls.",
    solidTail ? "Never run into yourself, not even the tip of your tail." : "Never run into yourself.",
    `Each apple scores ${worth}, and adds ${count(growth, "cell")}${late ? " a move later" : ""}.`,
    snake && `You start ${count(snake.length, "cell")} long.`,
    tickMs && `The snake moves ${count(Math.round(10_000 / tickMs) / 10, "cell")} a second.`,
  ].filter(Boolean).join(" ");
}
