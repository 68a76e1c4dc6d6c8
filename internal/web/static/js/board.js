// Draws a game on a canvas. The picture depends only on the scene, so a tick always looks the same.

import { reducedMotion } from "./dom.js";

/**
 * @typedef {import("snakeproof").Game} Game
 * @typedef {import("snakeproof").Cell} Cell
 * @typedef {{game: Game, tailWas?: Cell}} Snake
 * @typedef {Snake & {progress?: number, hideApple?: boolean, ghost?: Snake, gain?: string}} Scene
 *   While the snake glides, progress runs from 0 to 1 through its last move, which its tail began at tailWas.
 *   The gain is what the last apple shows in place of its points.
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {Record<typeof COLOURS[number], string>} Palette
 */

const COLOURS = /** @type {const} */ ([
  "field", "field-check", "snake-head", "snake-tail", "apple", "leaf", "ink", "focus",
]);
const ANGLES = { R: 0, D: Math.PI / 2, L: Math.PI, U: -Math.PI / 2 };
const SHADES = 32;
const MOST_BULGES = 8;
const POINTS_SHOWN_TICKS = 6;

// A listener for each board would keep every board that a page has ever shown in memory.
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  for (const canvas of document.querySelectorAll("canvas")) canvas.dispatchEvent(new Event("themechange"));
});

export class BoardView {
  #canvas;
  /** @type {Scene | undefined} */
  #scene;
  /** @type {Palette | undefined} */
  #palette;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    const redraw = () => {
      this.#palette = undefined;
      if (this.#scene) this.draw(this.#scene);
    };
    new ResizeObserver(redraw).observe(canvas);
    canvas.addEventListener("themechange", redraw);
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    const { game } = scene;
    const canvas = this.#canvas;
    const pen = canvas.getContext("2d");
    // Whole pixels to a cell keep the squares crisp.
    const cell = Math.ceil((canvas.clientWidth * devicePixelRatio) / Math.max(game.width, game.height));
    if (!pen || cell === 0) return;
    if (canvas.width !== cell * game.width) canvas.width = cell * game.width;
    if (canvas.height !== cell * game.height) canvas.height = cell * game.height;
    canvas.classList.toggle("wraps", game.rules.wrap);
    const palette = (this.#palette ??= readPalette(canvas));
    const gliding = scene.progress !== undefined && !game.over && !reducedMotion.matches;
    const progress = gliding ? Math.min(scene.progress ?? 1, 1) : 1;
    const sinceApple = game.ticks - (game.appleTicks.at(-1) ?? -Infinity) + progress;

    pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2); // one unit is a cell, and whole numbers are centres
    pen.lineCap = pen.lineJoin = "round";
    drawField(pen, palette, game);
    if (scene.ghost) drawGhost(pen, palette, scene.ghost.game, spineOf(scene.ghost, progress));
    const ripeness = gliding ? Math.min(sinceApple / 1.5, 1) : 1;
    if (game.apple && !scene.hideApple) drawApple(pen, palette, game.apple, ripeness);
    const spine = spineOf(scene, progress);
    drawBody(pen, palette, game, spine);
    drawFace(pen, palette, game, spine[0]);
    if (gliding && sinceApple < POINTS_SHOWN_TICKS) {
      const eatenAt = game.body[Math.floor(sinceApple - progress + 0.5)] ?? game.tail;
      drawGain(
        pen,
        palette,
        game,
        scene.gain ?? `+${game.rules.points ?? game.length}`,
        eatenAt,
        sinceApple / POINTS_SHOWN_TICKS,
      );
    }
  }
}

/** @param {Element} canvas */
function readPalette(canvas) {
  const style = getComputedStyle(canvas);
  return /** @type {Palette} */ (
    Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]))
  );
}

/**
 * The short way from one point to another, which may lead across an edge of a board that wraps.
 * @param {Game} game @param {Cell} from @param {Cell} to @returns {Cell}
 */
function way({ width, height }, [x0, y0], [x1, y1]) {
  return [x1 - x0 - width * Math.round((x1 - x0) / width), y1 - y0 - height * Math.round((y1 - y0) / height)];
}

/** The points that a snake passes through, head first. @param {Snake} snake @param {number} progress */
function spineOf({ game, tailWas }, progress) {
  /** @param {Cell} from @param {Cell} to @returns {Cell} */
  const glide = (from, to) => {
    const [dx, dy] = way(game, from, to);
    const left = tailWas && !game.over ? 1 - progress : 0;
    return [to[0] - dx * left, to[1] - dy * left];
  };
  const [head, ...rest] = game.body;
  return [glide(rest[0] ?? tailWas ?? head, head), ...rest, glide(tailWas ?? game.tail, game.tail)];
}

/** Mixes two colours written as #rrggbb. @param {string} from @param {string} to @param {number} part */
function blend(from, to, part) {
  const channels = [1, 3, 5].map(
    (at) => parseInt(from.slice(at, at + 2), 16) * (1 - part) + parseInt(to.slice(at, at + 2), 16) * part,
  );
  return `rgb(${channels.map(Math.round).join(" ")})`;
}

/** @param {Pen} pen @param {string} colour @param {number} x @param {number} y @param {number} radius */
function disc(pen, colour, x, y, radius) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/**
 * A line that leaves by one edge comes back at the other.
 * @param {Pen} pen @param {Game} game @param {string} colour @param {number} width @param {Cell[]} points
 */
function line(pen, game, colour, width, points) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (const [i, [x, y]] of points.entries()) {
    const before = points[i - 1] ?? [x, y];
    const [dx, dy] = way(game, before, [x, y]);
    if (Math.abs(x - before[0]) + Math.abs(y - before[1]) > 2) {
      pen.lineTo(before[0] + dx, before[1] + dy);
      pen.moveTo(x - dx, y - dy);
    }
    pen.lineTo(x, y);
  }
  pen.stroke();
}

/** @param {Pen} pen @param {Palette} palette @param {Game} game */
function drawField(pen, palette, { width, height }) {
  pen.fillStyle = palette.field;
  pen.fillRect(-0.5, -0.5, width, height);
  pen.fillStyle = palette["field-check"];
  for (let y = 0; y < height; y++) for (let x = y % 2; x < width; x += 2) pen.fillRect(x - 0.5, y - 0.5, 1, 1);
}

/** @param {Pen} pen @param {Palette} palette @param {Cell} cell @param {number} ripeness */
function drawApple(pen, palette, [x, y], ripeness) {
  const size = 0.4 + 0.6 * Math.sin((ripeness * Math.PI) / 2);
  disc(pen, palette.apple, x - 0.07 * size, y + 0.07, 0.32 * size);
  disc(pen, palette.apple, x + 0.07 * size, y + 0.07, 0.32 * size);
  disc(pen, "#ffffff70", x - 0.15 * size, y - 0.03, 0.075 * size);
  pen.fillStyle = palette.leaf;
  pen.beginPath();
  pen.ellipse(x + 0.12 * size, y - 0.32 * size, 0.17 * size, 0.08 * size, -0.6, 0, 2 * Math.PI);
  pen.fill();
}

/** @param {Pen} pen @param {Palette} palette @param {Game} game @param {Cell[]} spine head first */
function drawBody(pen, palette, game, spine) {
  const taper = Math.max(spine.length, SHADES / 2); // a short snake would otherwise look striped
  /** @param {number} i */
  const shade = (i) => blend(palette["snake-head"], palette["snake-tail"], i / taper);
  /** @param {number} i */
  const girth = (i) => 0.74 - 0.2 * (i / taper);
  const stride = Math.ceil(spine.length / SHADES);
  for (let i = stride * Math.floor((spine.length - 2) / stride); i >= 0; i -= stride) {
    line(pen, game, shade(i), girth(i), spine.slice(i, i + stride + 1));
  }
  // A swallowed apple stays where it was eaten, as a bulge, until the tail passes.
  const moves = game.ticks - (game.outcome === "wall" || game.outcome === "self" ? 1 : 0);
  for (const tick of game.appleTicks.slice(-MOST_BULGES)) {
    const i = moves - tick;
    if (i > 0 && i < spine.length - 2) disc(pen, shade(i - (i % stride)), ...spine[i], girth(i) / 2 + 0.07);
  }
}

/**
 * A ghost is faint, and a ring marks its own apple.
 * @param {Pen} pen @param {Palette} palette @param {Game} game @param {Cell[]} spine
 */
function drawGhost(pen, palette, game, spine) {
  pen.save();
  pen.globalAlpha = 0.28;
  line(pen, game, palette.focus, 0.62, spine);
  disc(pen, palette.focus, ...spine[0], 0.43);
  if (game.apple) {
    pen.lineWidth = 0.08;
    pen.beginPath();
    pen.arc(...game.apple, 0.22, 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.restore();
}

/** @param {Pen} pen @param {Palette} palette @param {Game} game @param {Cell} head */
function drawFace(pen, palette, game, head) {
  const dead = game.outcome === "wall" || game.outcome === "self";
  // The eyes turn as soon as a press is queued, a tick before the body can.
  const glance = ANGLES[game.queue[0] ?? game.heading] - ANGLES[game.heading];
  pen.save();
  pen.translate(...head);
  pen.rotate(ANGLES[game.heading]);
  disc(pen, palette["snake-head"], 0, 0, 0.43);
  for (const y of [-0.19, 0.19]) {
    disc(pen, "#ffffff", 0.1, y, 0.155);
    if (dead) for (const d of [-0.07, 0.07]) line(pen, game, "#10201a", 0.05, [[0.03, y + d], [0.17, y - d]]);
    else disc(pen, "#10201a", 0.1 + 0.06 * Math.cos(glance), y + 0.06 * Math.sin(glance), 0.085);
  }
  if (dead) line(pen, game, palette.apple, 0.16, [[0.46, -0.45], [0.46, 0.45]]);
  pen.restore();
}

/**
 * What the last apple gained, drifting up from where it was.
 * @param {Pen} pen @param {Palette} palette @param {Game} game @param {string} text @param {Cell} cell
 * @param {number} age
 */
function drawGain(pen, palette, game, text, [x, y], age) {
  const size = Math.max(game.width / 20, 0.6);
  pen.save();
  pen.globalAlpha = 1 - age * age;
  pen.font = "bold 20px system-ui, sans-serif";
  const margin = (pen.measureText(text).width / 2) * (size / 20);
  pen.translate(Math.min(Math.max(x, margin), game.width - 1 - margin), Math.max(y, 1.5) - 0.5 - age);
  pen.scale(size / 20, size / 20);
  pen.textAlign = "center";
  pen.fillStyle = palette.ink;
  pen.strokeStyle = palette.field;
  pen.lineWidth = 4;
  pen.strokeText(text, 0, 0);
  pen.fillText(text, 0, 0);
  pen.restore();
}
