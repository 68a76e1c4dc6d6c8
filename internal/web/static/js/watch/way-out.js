// When a lost game was lost: the last tick from which the snake could still reach its tail.
// The search plays copies of the game, so it knows no rule of its own.

/** @typedef {import("snakeproof").Game} Game */

const KEYS = /** @type {const} */ (["U", "R", "D", "L"]);
/** Finding the longest way round a pocket is hard in general, so the search for one gives up after this. */
const MOST_DETOUR_POSITIONS = 2000;

/**
 * The last tick from which the snake could reach its tail, or null if it did not crash or never could.
 * @param {import("./timeline.js").Timeline} timeline
 */
export function lastWayOut(timeline) {
  const { outcome, ticks } = timeline.result;
  if (outcome !== "wall" && outcome !== "self") return null;
  /** @param {number} tick */
  const isFree = (tick) => tick < 0 || canReachTail(timeline.at(tick).game);
  // A trapped snake stays trapped. So go back in growing strides to a tick on which it was free, and then bisect.
  let [free, trapped] = [ticks - 1, ticks];
  while (!isFree(free)) [free, trapped] = [Math.max(2 * free - ticks, -1), free];
  while (trapped - free > 1) {
    const middle = Math.floor((free + trapped) / 2);
    if (isFree(middle)) free = middle;
    else trapped = middle;
  }
  return free < 0 ? null : free;
}

/**
 * Whether the head can get to a cell that the snake now covers, from which it can follow its tail, or can win.
 * @param {Game} game
 */
export function canReachTail(game) {
  const start = game.clone();
  start.queue.length = 0; // A turn that is waiting may be the very mistake.
  // The first search passes each cell once in each direction. The second tries every path, since a detour may give
  // the body time to move away.
  return search(start, ({ head, heading }) => `${head} ${heading}`, Infinity) ||
    search(start, (position) => position, MOST_DETOUR_POSITIONS);
}

/**
 * Searches depth first, towards the tail.
 * @param {Game} start @param {(game: Game) => unknown} nameOf positions with one name count as one
 * @param {number} most
 */
function search(start, nameOf, most) {
  const covered = new Set(start.body.map(String));
  const [tailX, tailY] = start.tail;
  /** @param {Game} game */
  const distance = ({ head: [x, y] }) => Math.abs(x - tailX) + Math.abs(y - tailY);
  const seen = new Set();
  const stack = [start];
  for (let game; seen.size < most && (game = stack.pop()); ) {
    if (game !== start && (game.over || covered.has(String(game.head)))) return true;
    if (seen.has(nameOf(game))) continue;
    seen.add(nameOf(game));
    stack.push(...survivingMoves(game).sort((a, b) => distance(b) - distance(a)));
  }
  return false;
}

/** The game after each move that does not lose it. @param {Game} game */
function survivingMoves(game) {
  return KEYS.flatMap((key) => {
    const next = game.clone();
    const survives = next.press(key) !== "reverse" && next.tick() && (!next.over || next.outcome === "won");
    return survives ? [next] : [];
  });
}
