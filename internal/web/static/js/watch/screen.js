// One run's board in the viewer, with its score, presses and queue on the tick in view.

import { BoardView } from "../board.js";
import { factRows, make } from "../dom.js";
import { ARROWS, ENDINGS, number } from "../words.js";

const FATES = {
  queued: "queued",
  straight: "straight on",
  reverse: "refused: reverse",
  queue_full: "refused: queue full",
  after_end: "after the end",
};
const MOST_PRESSES_SHOWN = 4;

export class Screen {
  #timeline;
  #view;
  #score = make("span", { className: "score" });
  #presses = make("span", { className: "presses" });
  #queue = make("span", { className: "queue" });
  #shownTick = -1;

  /** @param {import("./sources.js").Source} source */
  constructor({ title, timeline }) {
    const canvas = make("canvas", { className: "board", role: "img", ariaLabel: `The board of ${title}` });
    this.#timeline = timeline;
    this.#view = new BoardView(canvas);
    this.element = make("figure", { className: "screen" },
      make("figcaption", {}, make("bdi", {}, title), this.#score),
      canvas,
      make("dl", { className: "facts" }, ...factRows([["Presses", this.#presses], ["Queue", this.#queue]])));
  }

  /** @param {number} position in ticks; a fraction is part of the way through the next move @param {boolean} playing */
  show(position, playing) {
    const tick = Math.ceil(position);
    const { game, tailWas, presses, queue } = this.#timeline.at(tick);
    this.#view.draw({ game, tailWas, progress: playing && game.ticks === tick ? 1 - (tick - position) : undefined });
    if (game.ticks === this.#shownTick) return;
    this.#shownTick = game.ticks;

    const { score, length, ticks, outcome } = game.result;
    const state = ticks === this.#timeline.result.ticks ? ENDINGS[outcome] : `Length ${number(length)}`;
    this.#score.textContent = `Score ${number(score)} · ${state}`;
    const listed = presses.slice(0, MOST_PRESSES_SHOWN).map(({ key, fate }) => `${ARROWS[key]} ${FATES[fate]}`);
    if (presses.length > listed.length) listed.push(`${number(presses.length - listed.length)} more`);
    this.#presses.textContent = listed.join(", ") || "none";
    this.#queue.textContent =
      queue.map((key, i) => `${ARROWS[key]} ${i === 0 ? "taken" : "waits"}`).join(", ") || "empty";
  }
}
