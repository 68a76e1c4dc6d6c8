// A replay that can be looked at on any tick. It is simulated once, leaving snapshots of the game
// along the way, so that a seek replays only the ticks since the nearest one.

import { parseLog, Recorder } from "../../../snakeproof.js";

/**
 * @typedef {import("snakeproof").Game} Game
 * @typedef {import("snakeproof").Key} Key
 * @typedef {{key: Key, fate: import("snakeproof").Fate}} Press
 * @typedef {{game: Game, nextPress: number}} Position
 * @typedef {{game: Game, tailWas?: import("snakeproof").Cell, presses: Press[], queue: Key[]}} Frame
 *   The game after a tick, with the presses that came before that tick and the queue that it found.
 */

const MOST_SNAPSHOTS = 500;
const SHORTEST_INTERVAL = 128;

export class Timeline {
  /** Every press, and the tick that it belongs to. @type {Key[]} */
  #keys = [];
  /** @type {number[]} */
  #keyTicks = [];
  #replay;
  #interval;
  /** @type {Position[]} */
  #snapshots = [];
  /** @type {Position} */
  #position;
  /** @type {Frame} */
  #frame;
  /** The heading on each tick, as a character code. */
  #headings;

  /** @param {import("snakeproof").Replay} replay */
  constructor(replay) {
    this.#replay = replay;
    let logged = 0;
    for (const step of parseLog(replay.inputs)) {
      if (typeof step === "number") logged += step;
      else {
        this.#keys.push(step);
        this.#keyTicks.push(logged + 1);
      }
    }
    this.#interval = Math.max(SHORTEST_INTERVAL, Math.ceil(logged / MOST_SNAPSHOTS));
    this.#headings = new Uint8Array(logged + 1);
    /** The ticks with a refused press. @type {number[]} */
    this.refusedTicks = [];
    /** The score after each apple. @type {number[]} */
    this.appleScores = [];

    const { game } = new Recorder(replay);
    this.#position = { game, nextPress: 0 };
    this.#frame = { game, presses: [], queue: [] };
    for (let tick = 1; tick <= logged && game.ticks === tick - 1 && !game.over; tick++) {
      if (game.ticks % this.#interval === 0) this.#snapshots.push({ ...this.#position, game: game.clone() });
      this.#step();
      this.#headings[tick] = game.heading.charCodeAt(0);
      if (game.appleTicks.length > this.appleScores.length) this.appleScores.push(game.result.score);
      const isRefused = this.#frame.presses.some(({ fate }) => fate === "reverse" || fate === "queue_full");
      if (isRefused) this.refusedTicks.push(tick);
    }
    /** How the run stood when the rules stopped it, which for a rejected one may be before its log ends. */
    this.result = game.result;
    this.appleTicks = [...game.appleTicks];
  }

  /** The frame of a tick, or the last one. It is good until the next call. @param {number} wanted */
  at(wanted) {
    const tick = Math.min(wanted, this.result.ticks);
    const ahead = tick - this.#position.game.ticks;
    if (ahead < 0 || ahead > this.#interval) {
      const snapshot = this.#snapshots[Math.floor(Math.max(tick - 1, 0) / this.#interval)];
      this.#position = { ...snapshot, game: snapshot.game.clone() };
      this.#frame = { game: this.#position.game, presses: [], queue: [] };
    }
    while (this.#position.game.ticks < tick) this.#step();
    return this.#frame;
  }

  /**
   * A game that has made this one's moves up to a tick, or all but its last, and has no turn waiting.
   * @param {number} wanted
   */
  recorderAt(wanted) {
    const recorder = new Recorder(this.#replay);
    for (let tick = 1; tick <= Math.min(wanted, this.result.ticks - 1); tick++) {
      const heading = /** @type {Key} */ (String.fromCharCode(this.#headings[tick]));
      if (this.#headings[tick] !== this.#headings[tick - 1]) recorder.press(heading);
      recorder.tick();
    }
    return recorder;
  }

  /**
   * The first tick on which two runs of one game move differently, or null if they never do.
   * @param {Timeline} other
   */
  forkTick(other) {
    const shared = Math.min(this.result.ticks, other.result.ticks);
    for (let tick = 1; tick <= shared; tick++) if (this.#headings[tick] !== other.#headings[tick]) return tick;
    return this.result.ticks === other.result.ticks ? null : shared + 1;
  }

  #step() {
    const position = this.#position;
    const { game } = position;
    const presses = [];
    while (this.#keyTicks[position.nextPress] === game.ticks + 1) {
      const key = this.#keys[position.nextPress++];
      presses.push({ key, fate: game.press(key) });
    }
    this.#frame = { game, tailWas: game.tail, presses, queue: [...game.queue] };
    game.tick();
  }
}
