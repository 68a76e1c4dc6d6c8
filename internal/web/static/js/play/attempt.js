// One game from its deal to its end: the recorder, the reports that make it refereed, and its pace.

import { Recorder } from "../../../snakeproof.js";
import { accountWithId, asMe } from "../identity.js";
import { newcomer } from "../join.js";
import { LIVE_SLACK_MS } from "./dealer.js";
import { modeNamed } from "./modes.js";

/**
 * @typedef {import("./dealer.js").Dealt} Dealt
 * @typedef {{at: number, ticks: number, slackMs: number, lost?: "late" | "paused" | "disconnected"}} Pace
 *   When the pace was last measured, and how much longer the game could then have stood still and stayed refereed.
 */

// The service's limits for a refereed run. The page only predicts its answer.
const PAUSE_ALLOWANCE_MS = 15_000;
const SLOWNESS_ALLOWANCE = 0.05;
const LONGEST_GAP_MS = 10_000;

export class Attempt {
  /** The name under which it is saved, once it has been. @type {string | undefined} */
  saveName;
  /** @type {import("snakeproof").Referee | undefined} */
  referee;
  #lastStamp;
  #ticksAtLastStamp;

  /**
   * @param {Dealt} dealt @param {{recorder?: Recorder, reported?: import("snakeproof").Reported, pace?: Pace}} [saved]
   */
  constructor(dealt, { recorder = new Recorder(dealt), reported, pace } = {}) {
    this.dealt = dealt;
    this.recorder = recorder;
    this.game = recorder.game;
    this.pace = pace;
    this.#lastStamp = reported?.stamp;
    this.#ticksAtLastStamp = this.game.ticks;
    const token = dealt.owner && accountWithId(dealt.owner)?.token;
    if (token && dealt.ticket && dealt.deal === "new" && !dealt.competition?.shared) {
      this.referee = asMe({ token }).referee(recorder, dealt.ticket, reported);
    }
  }

  /** Brings `pace` up to now. */
  measurePace() {
    const { ticks, started } = this.game;
    if (!started) return;
    const { tickMs } = this.recorder;
    const at = Date.now();
    const late = at - (this.dealt.takenAt ?? at) > LIVE_SLACK_MS;
    /** @type {Pace} */
    const before = this.pace ?? { at, ticks, slackMs: PAUSE_ALLOWANCE_MS, lost: late ? "late" : undefined };
    const slackMs = Math.min(
      before.slackMs + (1 + SLOWNESS_ALLOWANCE) * tickMs * (ticks - before.ticks) - (at - before.at),
      PAUSE_ALLOWANCE_MS,
    );
    const { stamp } = this.referee?.reported ?? {};
    if (stamp !== this.#lastStamp) [this.#lastStamp, this.#ticksAtLastStamp] = [stamp, ticks];
    const disconnected = (ticks - this.#ticksAtLastStamp) * tickMs > LONGEST_GAP_MS;
    this.pace = {
      at,
      ticks,
      slackMs,
      lost: before.lost ?? (slackMs < 0 ? "paused" : disconnected ? "disconnected" : undefined),
    };
  }

  /** How much longer a competition's game may stand still and yet count. It is 0 once that is too late. */
  get slackMs() {
    const { competition } = this.dealt;
    if (!competition || competition.require === "verified") return Infinity;
    const playedMs = (1 + SLOWNESS_ALLOWANCE) * this.game.ticks * this.recorder.tickMs;
    const live = competition.takenAt + LIVE_SLACK_MS + playedMs - Date.now();
    const refereed =
      competition.require !== "refereed" || !this.pace ? Infinity : this.pace.lost ? 0 : this.pace.slackMs;
    return Math.max(0, Math.min(live, refereed));
  }

  /** Whose run it is. One begun with no name goes to a name chosen since. */
  get owner() {
    return this.dealt.owner ?? newcomer();
  }

  /** The run so far, for the outbox. @returns {import("../outbox.js").Unsent} */
  unsent() {
    const { recorder, owner, dealt, referee } = this;
    const { mode, ticket } = dealt;
    const { season } = modeNamed(mode);
    return { replay: recorder.replay(), mode, season, owner, ticket, stamp: referee?.reported.stamp };
  }
}
