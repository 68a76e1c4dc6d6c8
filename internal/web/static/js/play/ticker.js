// The game's clock.

/** A tick this much of an interval late is a stall, not jitter. */
const STALL = 0.5;

/**
 * Ticks on a fixed schedule, so that timers' small delays never add up. After a stall the schedule
 * starts afresh: catching up would play moves that no one could see.
 */
export class Ticker {
  #tick;
  #timer = 0;
  #intervalMs = 1;
  #due = 0;

  /** @param {() => void} tick */
  constructor(tick) {
    this.#tick = tick;
  }

  /** How far the clock is from the last tick to the next, 0 to 1. */
  get progress() {
    return Math.min(Math.max(1 - (this.#due - performance.now()) / this.#intervalMs, 0), 1);
  }

  /** The first tick comes one interval from now. @param {number} intervalMs */
  start(intervalMs) {
    this.stop();
    this.#intervalMs = intervalMs;
    this.#schedule(performance.now() + intervalMs);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} due */
  #schedule(due) {
    this.#due = due;
    this.#timer = setTimeout(() => {
      const now = performance.now();
      this.#schedule((now - due > STALL * this.#intervalMs ? now : due) + this.#intervalMs);
      this.#tick();
    }, Math.ceil(due - performance.now()));
  }
}
