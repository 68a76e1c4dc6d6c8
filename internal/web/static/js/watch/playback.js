// The viewer's transport: play, pause, speed, steps and the scrubber.

import { find } from "../dom.js";
import { isTyping, takeKey, worksControl } from "../keyboard.js";

/** After a stall, or in a hidden tab, playback goes on from where it was. */
const LONGEST_FRAME_MS = 250;

export class Playback {
  #show;
  #position = 0;
  #lastTick = 0;
  #tickMs = 1;
  #playing = false;
  #frame = 0;
  #scrubber = find("#scrubber", HTMLInputElement);
  #tickInput = find("#tick", HTMLInputElement);
  #speed = find("#speed", HTMLSelectElement);
  #toggle = find("#toggle");

  /** @param {(position: number, playing: boolean) => void} show */
  constructor(show) {
    this.#show = show;
    this.#toggle.addEventListener("click", () => this.toggle());
    find("#back").addEventListener("click", () => this.seek(this.tick - 1));
    find("#forward").addEventListener("click", () => this.seek(this.tick + 1));
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    this.#tickInput.addEventListener("focus", () => this.seek(this.tick));
    this.#tickInput.addEventListener(
      "input",
      () => this.#tickInput.value !== "" && this.seek(this.#tickInput.valueAsNumber),
    );
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  get tick() {
    return Math.ceil(this.#position);
  }

  /** @param {number} lastTick @param {number} tickMs */
  load(lastTick, tickMs) {
    this.#lastTick = lastTick;
    this.#tickMs = tickMs;
    this.#scrubber.max = this.#tickInput.max = String(lastTick);
  }

  /** Pauses on a tick, or on the nearest that there is. @param {number} tick */
  seek(tick) {
    cancelAnimationFrame(this.#frame);
    this.#playing = false;
    this.#position = Math.min(Math.max(Math.round(tick) || 0, 0), this.#lastTick);
    this.#render();
  }

  toggle() {
    if (this.#playing) return this.seek(this.tick);
    if (this.tick === this.#lastTick) this.#position = 0;
    this.#playing = true;
    this.#advance(performance.now());
  }

  /** @param {number} since */
  #advance(since) {
    const now = performance.now();
    this.#position += (Math.min(now - since, LONGEST_FRAME_MS) * Number(this.#speed.value)) / this.#tickMs;
    if (this.#position >= this.#lastTick) return this.seek(this.#lastTick);
    this.#render();
    this.#frame = requestAnimationFrame(() => this.#advance(now));
  }

  #render() {
    const label = this.#playing ? "Pause" : "Play";
    if (this.#toggle.textContent !== label) this.#toggle.textContent = label;
    find("#viewer").classList.toggle("playing", this.#playing);
    this.#scrubber.value = String(this.tick);
    if (this.#tickInput.valueAsNumber !== this.tick) this.#tickInput.value = String(this.tick);
    this.#show(this.#position, this.#playing);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (this.#lastTick === 0 || isTyping(event) || worksControl(event)) return;
    const stride = event.shiftKey ? 10 : 1;
    if (event.key === "ArrowLeft") this.seek(this.tick - stride);
    else if (event.key === "ArrowRight") this.seek(this.tick + stride);
    else if (event.key === " ") this.toggle();
    else return;
    takeKey(event);
  }
}
