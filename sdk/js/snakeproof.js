// Snakeproof's SDK, for browsers and Node: the rules, a recorder, an API client, and on top of them Scoreboard, which
// adds a leaderboard to a game that has its own engine. It is one file, so that a game can keep a copy.

/**
 * @typedef {"U" | "R" | "D" | "L"} Key
 * @typedef {"queued" | "straight" | "reverse" | "queue_full" | "after_end"} Fate
 * @typedef {"unfinished" | "won" | "wall" | "self"} Outcome
 * @typedef {"steady" | "blitz"} Clock
 * @typedef {[x: number, y: number]} Cell
 * @typedef {{snake?: Cell[], wrap?: boolean, growth?: number, grow_late?: boolean, solid_tail?: boolean,
 *   points?: number | null, tick_ms?: number | null}} Rules
 *   How a game differs from version 1. With no `points` an apple is worth the new length, and with no `tick_ms` the
 *   clock sets the pace.
 * @typedef {{score: number, length: number, apples: number, ticks: number, last_apple_tick: number,
 *   outcome: Outcome}} Result
 * @typedef {Partial<Result> & {apple_ticks?: number[]}} Claim
 * @typedef {{board: string, game: number, clock?: Clock}} Deal
 * @typedef {Required<Deal> & {mode: string, rules?: Rules, ticket: string, start_within_ms: number}} Ticket
 * @typedef {Deal & {version?: 1 | 2, rules?: Rules, inputs: string, claim?: Claim}} Replay
 * @typedef {{verdict: "verified" | "rejected" | "invalid", code: string | null, detail?: string,
 *   result?: Result}} Report
 * @typedef {{name: string, detail: string}} Flag
 * @typedef {{id: string, name: string}} Player
 * @typedef {{id: string, player: Player, mode: string, season: number, board: string, game: number, clock?: Clock,
 *   status: string, result: Result, flags: Flag[], live: boolean, not_live_reason: string | null, refereed: boolean,
 *   not_refereed_reason: string | null, reviewed: boolean,
 *   submitted_at: string, history: Ruling[], client?: string, competition?: Participation, sealed?: boolean}} Run
 *   A sealed run has no `game`, except for its owner and moderators.
 * @typedef {{id: string, round: number, counted: boolean, reason: string | null}} Participation
 * @typedef {{action: string, by: {role: string, name?: string}, reason: string, at: string}} Ruling
 * @typedef {Run & {rank: number | null, personal_best: boolean, warnings?: string[], receipt: string,
 *   hold?: {message: string, move_releases: boolean}}} Accepted
 * @typedef {{stamp?: string, offset: number, count: number}} Reported
 *   How much of a log the service has: all before `offset`, and `count` ticks of the count that stands there.
 * @typedef {{rank: number, player: Player, run_id: string, game: number, score: number, length: number,
 *   last_apple_tick: number, outcome: Outcome, flags: Flag[], live: boolean, refereed: boolean, reviewed: boolean,
 *   submitted_at: string}} Entry
 * @typedef {{mode: string, season: number, board: string, total: number, entries: Entry[],
 *   next_cursor: string | null, prev_cursor: string | null}} Leaderboard
 * @typedef {Report & {result: Result, warnings?: string[], flags: Flag[],
 *   apples: {tick: number, cell: Cell, points: number}[],
 *   refused: {tick: number, key: Key, fate: Fate}[], refused_total: number,
 *   divergence: {tick: number | null, detail: string, likely_cause: string | null} | null}} Audit
 */

/** Milliseconds from one tick to the next on each clock. */
export const TICK_MS = Object.freeze({ steady: 120, blitz: 60 });

/** Milliseconds from one tick to the next in a deal or a replay. @param {{rules?: Rules, clock?: Clock}} deal */
export const tickMs = ({ rules, clock }) => rules?.tick_ms ?? TICK_MS[clock ?? "steady"];

const STEPS = { U: [0, -1], R: [1, 0], D: [0, 1], L: [-1, 0] };
const OPPOSITE = { U: "D", R: "L", D: "U", L: "R" };
const COUNTS = /** @type {const} */ (["score", "length", "apples", "ticks", "last_apple_tick"]);
const CLAIMS = /** @type {const} */ ([...COUNTS, "outcome", "apple_ticks"]);
const KEYS = ["version", "board", "rules", "game", "clock", "inputs", "claim", ...CLAIMS];
const CLOCKS = /** @type {const} */ (["steady", "blitz"]);
const MAX_GAME = 0xffffffff;
const MAX_TICKS = 10_000_000;
const REPORT_EVERY_MS = 2000;
const REPORT_TIMEOUT_MS = 3000;
const FIRST_TICK_POLL_MS = 100;

/** Everything the SDK refuses or is refused. `code` is stable; the message says what to do. */
export class SnakeproofError extends Error {
  /**
   * @param {string} code @param {string} message
   * @param {{status?: number, problem?: Record<string, any>, cause?: unknown}} [about]
   */
  constructor(code, message, { status, problem, cause } = {}) {
    super(message, { cause });
    this.name = "SnakeproofError";
    this.code = code;
    /** The HTTP status, when the service answered. */
    this.status = status;
    /** The service's whole answer; a rejection's has `result` and `run_id`. */
    this.problem = problem;
    /** Whether the same request may succeed later. */
    this.temporary = code === "unreachable" || code === "unexpected_answer" ||
      status === 408 || status === 429 || (status ?? 0) >= 500;
  }
}

/** @param {string} field @param {string} takes */
const invalidField = (field, takes) => new SnakeproofError("invalid_field", `${field} takes ${takes}`);
/** @param {unknown} value @returns {value is number} */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** MurmurHash3's 32-bit finalizer. @param {number} x */
function mix(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** @param {unknown} value @param {number} least @param {number} most */
const isWithin = (value, least, most) => isCount(value) && value >= least && value <= most;

/** The key that leads from a cell to the next, if they are neighbours. @param {Cell} from @param {Cell} to */
const keyBetween = ([x, y], to) =>
  /** @type {Key[]} */ (Object.keys(STEPS)).find((key) => x + STEPS[key][0] === to[0] && y + STEPS[key][1] === to[1]);

/** Version 1's rules, in canonical order. @param {number} width @param {number} height @returns {Required<Rules>} */
function defaultRules(width, height) {
  const x = Math.floor(width / 3), y = Math.floor(height / 2);
  return {
    snake: [[x, y], [x - 1, y], [x - 2, y]],
    wrap: false, growth: 1, grow_late: false, solid_tail: false, points: null, tick_ms: null,
  };
}

/** Checks rules, and fills in their defaults. @param {unknown} given @param {number} width @param {number} height */
function readRules(given, width, height) {
  if (!isObject(given)) throw invalidField("rules", 'an object such as {"wrap":true}');
  const rules = defaultRules(width, height);
  for (const [key, value] of Object.entries(Object(given))) {
    if (!Object.hasOwn(rules, key)) throw invalidField("rules", `${Object.keys(rules).join(", ")}, and not "${key}"`);
    Object(rules)[key] = value ?? Object(rules)[key];
  }
  for (const key of /** @type {const} */ (["wrap", "grow_late", "solid_tail"])) {
    if (typeof rules[key] !== "boolean") throw invalidField(`rules.${key}`, "true or false");
  }
  const ranges = /** @type {const} */ ([["growth", 1, 16], ["points", 1, 10_000], ["tick_ms", 10, 1000]]);
  for (const [key, least, most] of ranges) {
    if (isWithin(rules[key] ?? least, least, most)) continue;
    throw invalidField(`rules.${key}`, `a whole number from ${least} to ${most}`);
  }
  return Object.freeze({ ...rules, snake: readSnake(rules.snake, width, height) });
}

/** Checks and copies an opening. @param {Cell[]} snake @param {number} width @param {number} height */
function readSnake(snake, width, height) {
  /** @param {Cell} cell */
  const onBoard = (cell) => cell?.length === 2 && isWithin(cell[0], 0, width - 1) && isWithin(cell[1], 0, height - 1);
  if (!Array.isArray(snake) || !isWithin(snake.length, 1, 32) || !Array.from(snake).every(onBoard)) {
    throw invalidField("rules.snake", "1 to 32 cells [x,y] on the board, head first");
  }
  const names = snake.map(String), covered = new Set(names).size;
  if (!snake.slice(1).every((cell, i) => (i + 1 < covered ? keyBetween(cell, snake[i]) : names[i + 1] === names[i]))) {
    throw invalidField("rules.snake", "each cell next to the one before, and none twice unless it repeats the last");
  }
  return snake.map(([x, y]) => /** @type {Cell} */ ([x, y]));
}

/** One game under either version of the rules. Read its fields; change it only with `press` and `tick`. */
export class Game {
  /** The snake's cells as y * width + x, in a ring whose newest entry is at #front. */
  #ring;
  #front = -1;
  #occupied;
  #apple = -1;
  #hasHeading;

  /** @param {string} board such as "12x12" @param {number} number the game number @param {Rules} [rules] */
  constructor(board, number, rules) {
    const [, width, height] = (typeof board === "string" && /^([1-9]\d?)x([1-9]\d?)$/.exec(board) || []).map(Number);
    if (!isWithin(width, 6, 96) || !isWithin(height, 6, 96) || width * height > 4096) {
      throw invalidField("board", '"WxH", each side from 6 to 96, with at most 4,096 cells');
    }
    if (!isWithin(number, 1, MAX_GAME)) throw invalidField("game", `a whole number from 1 to ${MAX_GAME}`);
    this.board = board;
    this.number = number;
    this.width = width;
    this.height = height;
    /** Every rule, defaults included. @type {Readonly<Required<Rules>>} */
    this.rules = readRules(rules ?? {}, width, height);
    const { snake } = this.rules;
    const heading = keyBetween(snake[1] ?? snake[0], snake[0]);
    this.#hasHeading = heading !== undefined;
    /** A snake that opens on one cell faces right, but may set off in any direction. @type {Key} */
    this.heading = heading ?? "R";
    /** Turns waiting for a tick, the next one first. @type {Key[]} */
    this.queue = [];
    this.started = false;
    /** The snake's length, cells still owed included. */
    this.length = snake.length;
    /** The cells that the snake has yet to grow. Its tail stays for that many ticks. */
    this.owed = 0;
    this.ticks = 0;
    /** The tick on which each apple was eaten. @type {number[]} */
    this.appleTicks = [];
    /** @type {Outcome} */
    this.outcome = "unfinished";
    this.#ring = new Uint16Array(width * height);
    this.#occupied = new Uint8Array(width * height);
    for (const [x, y] of [...snake].reverse()) {
      if (this.#occupied[y * width + x]) this.owed++;
      else this.#enter(y * width + x);
    }
    this.#placeApple();
  }

  get over() { return this.outcome !== "unfinished"; }
  get head() { return this.#cell(this.#segment(0)); }
  get tail() { return this.#cell(this.#segment(this.#covered - 1)); }
  /** The cells that the snake is on, head first. */
  get body() { return Array.from({ length: this.#covered }, (_, i) => this.#cell(this.#segment(i))); }
  /** The apple's cell, or null once the snake fills the board. */
  get apple() { return this.#apple < 0 ? null : this.#cell(this.#apple); }

  /** @returns {Result} */
  get result() {
    const { length, ticks, outcome, appleTicks, rules } = this;
    const apples = appleTicks.length;
    const score = apples * (rules.points ?? (rules.snake.length + rules.growth + length) / 2);
    return { score, length, apples, ticks, last_apple_tick: appleTicks.at(-1) ?? 0, outcome };
  }

  /**
   * The cell that a move leads to. It is off the board only if the rules do not wrap.
   * @param {Cell} from @param {Key} key @returns {Cell}
   */
  step(from, key) {
    const x = from[0] + STEPS[key][0], y = from[1] + STEPS[key][1];
    return this.rules.wrap ? [(x + this.width) % this.width, (y + this.height) % this.height] : [x, y];
  }

  /** Offers a direction to the two-deep queue. @param {Key} key @returns {Fate} */
  press(key) {
    if (typeof key !== "string" || !Object.hasOwn(STEPS, key)) {
      throw new SnakeproofError("invalid_inputs", 'a press is "U", "D", "L" or "R"');
    }
    const last = this.queue.at(-1) ?? (this.#hasHeading || this.started ? this.heading : null);
    if (this.over) return "after_end";
    if (OPPOSITE[key] === last) return "reverse";
    this.started = true;
    if (key === last) return "straight";
    if (this.queue.length === 2) return "queue_full";
    this.queue.push(key);
    return "queued";
  }

  /** Plays one tick. Before the first accepted press and after the end it does nothing and returns false. */
  tick() {
    if (!this.started || this.over) return false;
    const { growth, grow_late: growLate, solid_tail: solidTail } = this.rules;
    this.ticks++;
    this.heading = this.queue.shift() ?? this.heading;
    const [x, y] = this.step(this.head, this.heading);
    const target = y * this.width + x;
    const tail = this.#segment(this.#covered - 1);
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) this.outcome = "wall";
    else if (this.#occupied[target] && (target !== tail || this.owed > 0 || solidTail)) this.outcome = "self";
    if (this.over) return true;

    const eats = target === this.#apple;
    if (this.owed > 0 || (eats && !growLate)) this.owed--;
    else this.#occupied[tail] = 0;
    this.#enter(target);
    if (eats) {
      this.length += growth;
      this.owed += growth;
      this.appleTicks.push(this.ticks);
      if (this.#covered === this.#ring.length) this.outcome = "won";
      this.#placeApple();
    }
    return true;
  }

  /** An independent copy, for looking ahead or seeking back. @returns {Game} */
  clone() {
    const lists = { queue: [...this.queue], appleTicks: [...this.appleTicks] };
    const copy = Object.assign(new Game(this.board, this.number), this, lists);
    copy.#ring.set(this.#ring);
    copy.#occupied.set(this.#occupied);
    copy.#front = this.#front;
    copy.#apple = this.#apple;
    copy.#hasHeading = this.#hasHeading;
    return copy;
  }

  get #covered() { return this.length - this.owed; }

  /** @param {number} fromHead */
  #segment(fromHead) { return this.#ring[(this.#front - fromHead + this.#ring.length) % this.#ring.length]; }

  /** @param {number} index @returns {Cell} */
  #cell(index) { return [index % this.width, Math.floor(index / this.width)]; }

  /** @param {number} index */
  #enter(index) {
    this.#occupied[index] = 1;
    this.#front = (this.#front + 1) % this.#ring.length;
    this.#ring[this.#front] = index;
  }

  #placeApple() {
    const draw = mix(mix(this.number) + Math.imul(0x9e3779b9, this.appleTicks.length + 1));
    let skip = Math.floor((draw * (this.#ring.length - this.#covered)) / 2 ** 32);
    this.#apple = this.#occupied.findIndex((taken) => !taken && skip-- === 0);
  }
}

/**
 * Reads a text log into its presses and its counts of ticks, in order.
 * @param {string} inputs @returns {(Key | number)[]}
 */
export function parseLog(inputs) {
  /** @type {(Key | number)[]} */
  const steps = [];
  let ticks = 0;
  for (const { 0: token, 1: key, 2: count, index } of inputs.matchAll(/([UDLRudlr])|(\d+)|[^\t-\r ,]/g)) {
    if (!key && (!count || typeof steps.at(-1) === "number")) {
      const fault = count
        ? "a second count with no press before it"
        : `${JSON.stringify(token)}, not U, D, L, R or a count of ticks`;
      throw new SnakeproofError("invalid_inputs", `inputs: position ${index + 1} holds ${fault}`);
    }
    steps.push(key ? /** @type {Key} */ (key.toUpperCase()) : Number(count));
    ticks += Number(count ?? 0);
    if (ticks > MAX_TICKS) throw new SnakeproofError("too_large", `inputs: a log holds at most ${MAX_TICKS} ticks`);
  }
  if (ticks === 0) {
    throw new SnakeproofError("no_ticks", 'inputs: the log has no tick; write "R3U2" for three moves right and two up');
  }
  return steps;
}

/** A game that keeps its own input log. Send every press and tick through it, and draw from `game`. */
export class Recorder {
  #inputs = "";
  #ticksSincePress = 0;

  /** @param {Deal & {rules?: Rules}} deal */
  constructor({ board, rules, game, clock }) {
    this.game = new Game(board, game, rules);
    if (!CLOCKS.includes(clock ?? "steady")) throw invalidField("clock", '"steady" or "blitz"');
    /** Milliseconds from one tick to the next, by the rules or else by the clock. */
    this.tickMs = tickMs({ rules, clock });
    /** The clock with that pace, if there is one. @type {Clock} */
    this.clock = CLOCKS.find((name) => TICK_MS[name] === this.tickMs) ?? "steady";
  }

  /** Restores a saved game by simulating it, and throws unless it has a claim that holds. @param {Replay} saved */
  static resume(saved) {
    const recorder = open(saved);
    if (Object.keys(claimed(saved)).length === 0) {
      throw invalidField("claim", "the state of the saved game, as Recorder.replay writes it");
    }
    const { code, detail } = simulate(recorder, saved);
    if (code) throw new SnakeproofError(code, String(detail));
    return recorder;
  }

  /** Records a press, whatever its fate. @param {Key} key */
  press(key) {
    const fate = this.game.press(key);
    this.#inputs += (this.#ticksSincePress || "") + key;
    this.#ticksSincePress = 0;
    return fate;
  }

  /** Plays and records one tick, if the game is running. */
  tick() {
    const played = this.game.tick();
    if (played) this.#ticksSincePress++;
    return played;
  }

  /** The text log so far. */
  get inputs() { return this.#inputs + (this.#ticksSincePress || ""); }

  /**
   * The run so far with a full claim. JSON.stringify gives its canonical form.
   * @returns {Replay & {version: 1 | 2, claim: Claim}}
   */
  replay() {
    const { board, width, height, rules, number, result, appleTicks } = this.game;
    const hasClock = TICK_MS[this.clock] === this.tickMs;
    const defaults = Object(defaultRules(width, height));
    const changed = Object.entries({ ...rules, tick_ms: hasClock ? null : this.tickMs })
      .filter(([key, value]) => String(value) !== String(defaults[key]));
    return {
      version: changed.length > 0 || isWide(this.game) ? 2 : 1,
      board,
      ...(changed.length > 0 && { rules: structuredClone(Object.fromEntries(changed)) }),
      game: number,
      ...(hasClock && { clock: this.clock }),
      inputs: this.inputs,
      claim: { ...result, apple_ticks: [...appleTicks] },
    };
  }
}

/** Whether a board is too large for version 1. @param {Game} game */
const isWide = ({ width, height }) => Math.max(width, height) > 64;

/** The fields that a replay claims. @param {Replay} replay @returns {Claim} */
function claimed({ claim }) {
  return Object.fromEntries(
    CLAIMS.map((field) => [field, claim?.[field] ?? null]).filter(([, value]) => value !== null));
}

/** Checks a replay's fields, and returns a recorder at its opening. @param {Replay} replay */
function open(replay) {
  if (!isObject(replay)) throw new SnakeproofError("malformed", "a replay is one object");
  if (!Number.isInteger(replay.version ?? 1)) throw invalidField("version", "1 or 2");
  if (!isWithin(replay.version ?? 1, 1, 2)) throw new SnakeproofError("unsupported_version", "only 1 and 2 are known");
  const recorder = new Recorder(replay);
  if (replay.version === 1 && (replay.rules || isWide(recorder.game))) {
    throw invalidField("version", "2 in a replay that has rules, or a side above 64");
  }
  if (typeof replay.inputs !== "string") {
    throw invalidField("inputs", 'text such as "R7D6"; Client.verify reads the array form');
  }
  if (!isObject(replay.claim ?? {})) throw invalidField("claim", "an object");
  // The service reads "Claim" as "claim", so passing over it here could verify what the service rejects.
  const respelled = Object.keys({ ...replay, ...replay.claim })
    .find((key) => !KEYS.includes(key) && KEYS.includes(key.trim().toLowerCase()));
  if (respelled) throw invalidField(JSON.stringify(respelled), "lower case; Client.verify reads other spellings");

  const claim = claimed(replay);
  const { outcome = "unfinished", apple_ticks: appleTicks = [] } = claim;
  for (const field of COUNTS) {
    if (!isCount(claim[field] ?? 0)) throw invalidField(`claim.${field}`, "a whole number, 0 or more");
  }
  if (!["unfinished", "won", "wall", "self"].includes(outcome)) {
    throw invalidField("claim.outcome", '"unfinished", "won", "wall" or "self"');
  }
  const cells = recorder.game.width * recorder.game.height;
  if (!Array.isArray(appleTicks) || !appleTicks.every(isCount) || appleTicks.length > cells) {
    throw invalidField("claim.apple_ticks", "a list of ticks, at most one for each cell");
  }
  return recorder;
}

/** Plays a replay's log and compares its claim. @param {Recorder} recorder @param {Replay} replay @returns {Report} */
function simulate(recorder, replay) {
  const { game } = recorder;
  /** @param {string} code @param {string} detail @returns {Report} */
  const rejected = (code, detail) => ({ verdict: "rejected", code, detail, result: game.result });
  for (const step of parseLog(replay.inputs)) {
    if (typeof step === "string") recorder.press(step);
    else for (let i = 0; i < step; i++) {
      if (game.over) {
        return rejected("ticks_after_end",
          `the run ended on tick ${game.ticks} (${game.outcome}), but the log has more ticks`);
      }
      if (!recorder.tick()) return rejected("clock_not_started", "a tick comes before the press that starts the clock");
    }
  }
  /** @type {Record<string, unknown>} */
  const simulated = { ...game.result, apple_ticks: game.appleTicks };
  const differences = Object.entries(claimed(replay))
    .filter(([field, value]) => String(value) !== String(simulated[field]))
    .map(([field, value]) =>
      `${field}: claimed ${JSON.stringify(value)}, simulated ${JSON.stringify(simulated[field])}`);
  return differences.length > 0
    ? rejected("claim_mismatch", differences.join("; "))
    : { verdict: "verified", code: null, result: game.result };
}

/**
 * Verifies a replay with a text log, here and at once. An unreadable one is `invalid`, not thrown.
 * @param {Replay} replay @returns {Report}
 */
export function verify(replay) {
  try {
    return simulate(open(replay), replay);
  } catch (error) {
    if (!(error instanceof SnakeproofError)) throw error;
    return { verdict: "invalid", code: error.code, detail: error.message };
  }
}

/** A game number for play without a ticket. */
export function randomGame() {
  return 1 + Math.floor(Math.random() * MAX_GAME);
}

/** A random key for `idempotencyKey`. Store it before a request whose answer must survive a reload. */
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Reports a game to the service while it is played, from a timer of its own. `Client.referee` makes one. */
export class Referee {
  #send;
  #recorder;
  /** @type {Reported} */
  #reported;
  /** @type {Promise<void> | undefined} */
  #inFlight;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #stopped = false;

  /**
   * @param {(stamp: string | undefined, inputs: string) => Promise<{stamp: string}>} send
   * @param {{inputs: string}} recorder @param {Reported} [reported]
   */
  constructor(send, recorder, reported = { offset: 0, count: 0 }) {
    this.#send = send;
    this.#recorder = recorder;
    this.#reported = reported;
    this.#schedule(FIRST_TICK_POLL_MS);
  }

  /** What the service has acknowledged. Save it with the game, and give it to `Client.referee` to go on. */
  get reported() { return { ...this.#reported }; }

  /** Stops reporting. */
  stop() {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  /**
   * Stops reporting, and resolves to the stamp for `Client.submit`. It never rejects, and waits
   * only if the game ended before any report was answered.
   * @returns {Promise<string | undefined>}
   */
  async finish() {
    this.stop();
    if (!this.#reported.stamp) await (this.#inFlight ?? this.#report());
    return this.#reported.stamp;
  }

  /** @param {number} delayMs */
  #schedule(delayMs) {
    this.#timer = setTimeout(async () => {
      const sentAt = performance.now();
      this.#inFlight = this.#report();
      const awaitsFirstTick = !this.#inFlight && !this.#reported.stamp;
      await this.#inFlight;
      this.#inFlight = undefined;
      if (!this.#stopped) {
        const untilNextMs = Math.max(sentAt + REPORT_EVERY_MS - performance.now(), 0);
        this.#schedule(awaitsFirstTick ? FIRST_TICK_POLL_MS : untilNextMs);
      }
    }, delayMs);
    Object(this.#timer).unref?.(); // an abandoned game must not keep Node running
  }

  /** Sends all that was played since the last answer, if any tick was. A failure leaves it for the next report. */
  #report() {
    const { stamp, offset, count } = this.#reported;
    const played = this.#recorder.inputs.slice(offset).replace(/\D+$/, ""); // a press waits for its tick
    const last = /\d+$/.exec(played);
    const piece = played.replace(/^\d+/, (ticks) => String(Number(ticks) - count || ""));
    if (!last || piece === "") return undefined;
    return this.#send(stamp, piece).then(
      (answer) => { this.#reported = { stamp: answer.stamp, offset: offset + last.index, count: Number(last[0]) }; },
      () => {});
  }
}

/** A test for an answer that has text under a key. @param {string} key */
const hasText = (key) => (/** @type {any} */ answer) => typeof answer?.[key] === "string";

/** A client for a Snakeproof service. Its methods reject with a SnakeproofError. */
export class Client {
  /**
   * @param {string} url such as "http://127.0.0.1:8080" or "https://example.com/snake"
   * @param {{token?: string, client?: string, attempts?: number, timeoutMs?: number}} [options]
   *   `client` labels each run with your game's version, such as "mygame/1.4.0". The timeout is for each attempt.
   */
  constructor(url, { token, client = "snakeproof-js/1.1.0", attempts = 5, timeoutMs = 15_000 } = {}) {
    this.url = new URL(url).href.replace(/\/+$/, "");
    this.token = token;
    this.client = client;
    this.attempts = attempts;
    this.timeoutMs = timeoutMs;
  }

  /**
   * Registers a player and acts as them from now on. Keep the token: it is the account.
   * @param {string} name @param {"human" | "bot"} [division] @param {{idempotencyKey?: string}} [options]
   * @returns {Promise<Player & {division: string, token: string}>}
   */
  async register(name, division = "human", { idempotencyKey } = {}) {
    const player = await this.request("POST", "/v1/players",
      { body: { name, division }, idempotencyKey, expect: hasText("token") });
    this.token = player.token;
    return player;
  }

  /**
   * Asks for a deal to play live. The answer suits `new Recorder`; start within `start_within_ms`.
   * @param {{mode?: string, board?: string, clock?: Clock, deal?: "new" | "daily"}} wanted a mode or a board
   * @returns {Promise<Ticket>}
   */
  ticket({ mode, board, clock, deal = "new" }) {
    return this.request("POST", "/v1/tickets",
      { body: { mode, board, clock, deal }, repeatable: true, expect: hasText("ticket") });
  }

  /**
   * Spends an attempt at a competition's round, and returns its ticket. Calling again with the same key spends none.
   * @param {string} competition its id @param {{round?: number, idempotencyKey?: string}} [options]
   * @returns {Promise<Ticket>}
   */
  attempt(competition, { round = 1, idempotencyKey } = {}) {
    return this.request("POST", "/v1/tickets",
      { body: { competition, round }, idempotencyKey, expect: hasText("ticket") });
  }

  /**
   * Starts reporting a game, so that its run can be refereed.
   * @param {{inputs: string}} recorder a Recorder, or any object whose `inputs` is the text log so far
   * @param {string} ticket @param {Reported} [reported] a saved game's `Referee.reported`
   */
  referee(recorder, ticket, reported) {
    const impatient = new Client(this.url, { token: this.token, attempts: 1, timeoutMs: REPORT_TIMEOUT_MS });
    return new Referee(
      (stamp, inputs) => impatient.request("POST", "/v1/progress",
        { body: { ticket, stamp, inputs }, repeatable: true, expect: hasText("stamp") }),
      recorder, reported);
  }

  /**
   * Submits a run and returns it with its receipt. Repeating the call is always safe.
   * @param {Replay} replay @param {string} [ticket] @param {string} [stamp] from `Referee.finish`
   * @param {{mode?: string, client?: string}} [labels] where it ranks, and what played it
   * @returns {Promise<Accepted>}
   */
  async submit(replay, ticket, stamp, { mode, client = this.client } = {}) {
    const run = await this.request("POST", "/v1/runs", {
      body: replay, query: { ticket, stamp, mode, client }, repeatable: true,
      expect: (answer) => hasText("id")(answer) && isObject(answer.result),
    });
    const receipt = await this.request("GET", `/v1/runs/${encodeURIComponent(run.id)}/receipt`, {
      expect: (answer) => String(answer).startsWith("snakeproof receipt "),
    });
    return { ...run, receipt };
  }

  /**
   * Audits a replay in any spelling, or a file's bytes, and stores nothing.
   * @param {object | string | Blob} replay @returns {Promise<Audit & {replay: Replay}>}
   */
  verify(replay) {
    return this.request("POST", "/v1/verify", { body: replay, repeatable: true, expect: hasText("verdict") });
  }

  /**
   * One page of a leaderboard.
   * @param {string} board @param {Record<string, unknown>} [query] the API's parameters @returns {Promise<Leaderboard>}
   */
  leaderboard(board, query) {
    return this.request("GET", `/v1/leaderboards/${encodeURIComponent(board)}`,
      { query, expect: (answer) => Array.isArray(answer?.entries) });
  }

  /**
   * Calls any route, and returns its JSON or text. A temporary failure is retried, with back-off and as
   * Retry-After asks.
   * A write carries an Idempotency-Key, unless `repeatable: true` says that it needs none. With `repeatable: false`,
   * only a 429 is retried. `expect` tells the service's answer from a proxy's, where the media type cannot.
   * @param {string} method @param {string} path
   * @param {{query?: Record<string, unknown>, body?: unknown, repeatable?: boolean, idempotencyKey?: string,
   *   expect?: (answer: any) => boolean}} [options]
   * @returns {Promise<any>}
   */
  async request(method, path, { query = {}, body, repeatable, idempotencyKey, expect = () => true } = {}) {
    const url = new URL(this.url + path);
    for (const [name, value] of Object.entries(query)) {
      if ((value ?? null) !== null) url.searchParams.set(name, String(value));
    }
    const raw =
      typeof body === "string" || body instanceof Blob || body instanceof ArrayBuffer || ArrayBuffer.isView(body);
    const key = idempotencyKey ?? (repeatable || method === "GET" ? undefined : randomKey());
    const headers =
      { ...(this.token && { Authorization: `Bearer ${this.token}` }), ...(key && { "Idempotency-Key": key }) };
    const init = { method, headers, body: raw ? /** @type {BodyInit} */ (body) : JSON.stringify(body) };
    for (let attempt = 1; ; attempt++) {
      const { value, error, retryAfterMs = 0 } = await this.#attempt(url, init, expect);
      if (!error) return value;
      const worthRetrying = error.temporary && (repeatable !== false || error.status === 429) && retryAfterMs <= 60_000;
      if (!worthRetrying || attempt >= this.attempts) throw error;
      const backoffMs = Math.min(250 * 2 ** attempt, 10_000) * (0.5 + Math.random() / 2);
      await new Promise((resolve) => setTimeout(resolve, retryAfterMs + backoffMs));
    }
  }

  /**
   * @param {URL} url @param {RequestInit} init @param {(answer: any) => boolean} expect
   * @returns {Promise<{value?: any, error?: SnakeproofError, retryAfterMs?: number}>}
   */
  async #attempt(url, init, expect) {
    try {
      const response = await fetch(url, { ...init, signal: AbortSignal.timeout(this.timeoutMs) });
      const { status } = response;
      const mediaType = response.headers.get("Content-Type") ?? "";
      const text = await response.text();
      const value = text && mediaType.includes("json") ? JSON.parse(text) : text;
      if (response.ok) {
        // The API never answers with a page, and only a read can give plain text.
        const plausible =
          status === 204 || mediaType.includes("json") || (init.method === "GET" && !mediaType.includes("html"));
        if (plausible && expect(value)) return { value };
        const message = `something other than the service answered at ${this.url}`;
        return { error: new SnakeproofError("unexpected_answer", message, { status }) };
      }
      const problem = mediaType.includes("problem+json") && isObject(value) ? value : {};
      const message = problem.detail ?? `${this.url} answered ${status}`;
      const error = new SnakeproofError(problem.code ?? "http_error", message, { status, problem });
      return { error, retryAfterMs: 1000 * Number(response.headers.get("Retry-After")) || 0 };
    } catch (cause) {
      return { error: new SnakeproofError("unreachable", `${this.url} cannot be reached`, { cause }) };
    }
  }
}

/**
 * @typedef {readonly number[] | {x: number, y: number}} Point A cell or a step, as [x, y] or {x, y}.
 * @typedef {{status: "verified" | "held" | "disqualified" | "rejected" | "unsent" | "skipped", message: string,
 *   answer?: Accepted}} Finish
 *   What became of a run. The message is for the player. An unsent run is kept, and one with no score is skipped.
 * @typedef {{mode: string, client: string, replay: Replay, ticket?: string, stamp?: string}} Unsent
 * @typedef {{getItem(key: string): string | null, setItem(key: string, value: string): void,
 *   removeItem(key: string): void, key(index: number): string | null, length: number}} WebStorage
 * @typedef {object} ScoreboardOptions
 * @property {string} mode
 * @property {string} board
 * @property {Rules} [rules] The game's own rules, by which it gets apples even when the service is down.
 * @property {Clock} [clock] For a mode with no `tick_ms`.
 * @property {string} [client] The game's name and release, such as "mygame/1.4.0".
 * @property {"human" | "bot"} [division]
 * @property {string} [token] A player's token from a studio's own accounts. No name is asked for.
 * @property {(question: string) => Promise<string | null> | string | null} [askName] In place of `nameDialog`.
 * @property {(problem: string) => void} [onProblem] Told what the developer must mend, in place of the console.
 * @property {WebStorage} [storage] In place of `localStorage`.
 */

const MAX_UNSENT = 20;
const OPENING_WAIT_MS = 1500;
const SYNC_EVERY_MS = 5000;
const TICKET_RENEWAL_MS = 12_000;
const TICKET_LIFE_MS = 40_000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 15_000;
/** A scoreboard tries again by a timer of its own, so each request gives up soon. */
const IN_BACKGROUND = { attempts: 2, timeoutMs: 10_000 };

const NAME_QUESTION = "Your name for the leaderboard:";
const TAKEN_QUESTION = "That name is taken. Try another:";
const SIGNED_OUT_QUESTION = "The leaderboard no longer knows you. Your name:";
const SENDING = "Sending your score...";
const ACCEPTED = "A score of yours that was refused now counts.";
const UNSENT_NAMELESS = "Your score is kept until you give a name.";
const UNSENT_OFFLINE = "Your score is kept, and will be sent later.";

/** @param {unknown} point @returns {Cell} */
const pair = (point) => [Object(point).x ?? Object(point)[0], Object(point).y ?? Object(point)[1]];

/** The key for a game's heading, or undefined if the snake stands still. @param {string | Point | null} heading */
function keyFor(heading) {
  const [x, y] = pair(heading || [0, 0]);
  if (x === 0 && y === 0) return undefined;
  const name = /^(?:arrow)?(up?|d(?:own)?|l(?:eft)?|r(?:ight)?)$/i.exec(String(heading))?.[1];
  const key = name?.[0].toUpperCase() ?? keyBetween([0, 0], [Math.sign(x), Math.sign(y)]);
  if (key) return /** @type {Key} */ (key);
  throw new SnakeproofError("invalid_inputs",
    `a heading is a name such as "up", or a step such as [0, -1], and not ${JSON.stringify(heading)}`);
}

/** One run of a game that has its own engine. `Scoreboard.start` makes one. */
export class TrackedRun {
  #recorder;
  #warn;
  #end;
  /** @type {Cell} */
  #head;
  /** @type {Cell} */
  #apple;
  /** The ticks that the game went on to play, after the mode could follow it no further. */
  #strayed = "";
  #ticks = 0;
  /** @type {Promise<Finish> | undefined} */
  #finish;

  /**
   * @param {Recorder} recorder @param {(problem: string) => void} warn
   * @param {(replay: Replay) => Promise<Finish>} end
   */
  constructor(recorder, warn, end) {
    this.#recorder = recorder;
    this.#warn = warn;
    this.#end = end;
    this.#head = recorder.game.head;
    this.#apple = recorder.game.apple ?? this.#head;
    /** The first sign that the game and the mode differ, with its tick. @type {string | null} */
    this.disagreement = null;
  }

  /** The apple's cell, to read as [x, y] or as {x, y}. @returns {Cell & {x: number, y: number}} */
  get apple() {
    const [x, y] = this.#apple;
    return Object.assign(/** @type {Cell} */ ([x, y]), { x, y });
  }

  /**
   * Call it on each tick, before the snake moves. A heading of null or [0, 0] is no tick.
   * @param {string | Point | null} heading a name such as "up", or a step such as [0, -1]
   * @param {{snake?: readonly Point[], score?: number}} [state] the game as it stands, to compare with the mode
   */
  tick(heading, { snake, score } = {}) {
    const key = keyFor(heading), { game } = this.#recorder;
    if (!key || this.#finish) return;
    if (game.outcome === "wall") this.#disagree('the snake hits a wall, but your game goes on: check "wrap"');
    if (game.outcome === "self") this.#disagree('the snake hits itself, but your game goes on: check "solid_tail"');
    if (this.#strayed && !game.over) this.#disagree("your snake turns straight back, which no mode allows");
    this.#compare(snake, score);
    this.#ticks++;
    // Many games let a snake die by turning back, so that alone is no disagreement.
    const turns = !game.started || key !== game.heading;
    if (game.over || this.#strayed || (turns && this.#recorder.press(key) === "reverse")) this.#strayed += `${key}1`;
    else this.#recorder.tick();
    if (this.#strayed || (game.over && game.outcome !== "won")) this.#moveHead(key);
    else [this.#head, this.#apple] = [game.head, game.apple ?? this.#apple];
  }

  /**
   * Ends the run with the game's own score, and sends it. It never rejects, and calling it again changes nothing.
   * @param {number} score @returns {Promise<Finish>}
   */
  finish(score) {
    if (this.#finish) return this.#finish;
    this.#compare(undefined, score);
    const replay = this.#recorder.replay();
    // If the scores differ, the service gets all that the game did, so that its audit can name the cause.
    const disputed = { ...replay, inputs: replay.inputs + this.#strayed, claim: { score } };
    return (this.#finish = this.#end(score === replay.claim.score ? replay : disputed));
  }

  /** @param {readonly Point[] | undefined} snake @param {number | undefined} score */
  #compare(snake, score) {
    if (this.disagreement) return;
    const { game } = this.#recorder;
    if (snake) {
      // Games keep the head at either end, and some repeat the tail to grow.
      const theirs = new Set(snake.map((cell) => `(${pair(cell)})`));
      const ours = new Set(game.body.map((cell) => `(${cell})`));
      const extra = [...theirs].find((cell) => !ours.has(cell)), lacks = [...ours].find((cell) => !theirs.has(cell));
      const rule = this.#ticks === 0 ? '"snake"' : '"growth" and "grow_late"';
      if (extra) this.#disagree(`your snake is on ${extra}, and the mode's is not: check ${rule}`);
      if (lacks) this.#disagree(`the mode's snake is on ${lacks}, and yours is not: check ${rule}`);
    }
    if (score !== undefined && score !== game.result.score) {
      this.#disagree(`your score is ${JSON.stringify(score)}, and the mode's is ${game.result.score}: check "points"`);
    }
  }

  /** @param {string} how */
  #disagree(how) {
    if (this.disagreement) return;
    this.disagreement = `your game and the mode disagree on tick ${this.#ticks}: ${how}`;
    this.#warn(this.disagreement);
  }

  /** Follows a head that the mode has lost, so that the game still gets apples. @param {Key} key */
  #moveHead(key) {
    const { game } = this.#recorder, { width, height } = game, [x, y] = game.step(this.#head, key);
    this.#head = [(x + width) % width, (y + height) % height];
    while (String(this.#apple) === String(this.#head)) this.#apple = [randomGame() % width, randomGame() % height];
  }
}

/** JSON values under a prefix in a browser's storage, or in memory where that is missing, forbidden or full. */
class Shelf {
  /** @type {Map<string, any>} */
  #memory = new Map();
  #prefix;
  #storage;

  /** @param {string} prefix @param {WebStorage} [storage] */
  constructor(prefix, storage) {
    this.#prefix = prefix;
    this.#storage = storage;
  }

  /** @param {string} name */
  get(name) {
    return this.#memory.get(name) ?? this.#use((storage) => JSON.parse(storage.getItem(this.#prefix + name) ?? "null"));
  }

  /** @param {string} name @param {object} value */
  set(name, value) {
    this.#memory.set(name, value);
    this.#use((storage) => {
      storage.setItem(this.#prefix + name, JSON.stringify(value));
      this.#memory.delete(name); // so that another tab's change is seen
    });
  }

  /** @param {string} name */
  remove(name) {
    this.#memory.delete(name);
    this.#use((storage) => storage.removeItem(this.#prefix + name));
  }

  /** The runs that wait to be sent, oldest first. @returns {[string, Unsent][]} */
  runs() {
    const keys = this.#use((storage) => Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? "")) ?? [];
    const names = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => key.slice(this.#prefix.length));
    return [...names, ...this.#memory.keys()].sort()
      .flatMap((name) => (this.get(name)?.replay?.claim ? [[name, this.get(name)]] : []));
  }

  /** @template T @param {(storage: WebStorage) => T} act */
  #use(act) {
    try {
      return act(this.#storage ?? globalThis.localStorage);
    } catch {
      return undefined;
    }
  }
}

/** @param {Unsent} run */
const scoreOf = (run) => run.replay.claim?.score ?? 0;

/** A mode's leaderboard, for a game that keeps its own loop, drawing and input. It works in the background. */
export class Scoreboard {
  #options;
  #shelf;
  /** @type {{ticket: string, game: number, at: number} | undefined} */
  #deal;
  /** @type {{referee?: Referee} | undefined} */
  #playing;
  /**
   * This page's runs that have no answer yet.
   * @type {Map<string, {run: Unsent, lastStamp?: Promise<string | undefined>, tell: (finish: Finish) => void}>}
   */
  #awaited = new Map();
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  #syncs = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #retryMs = FIRST_RETRY_MS;
  #question = NAME_QUESTION;
  #asking = false;
  /** A player who gives no name is asked again only for a better score than this. */
  #declinedAt = 0;
  /** @type {string | undefined} */
  #refusedToken;
  #topIsStale = true;
  #hasReadNews = false;
  #closed = false;
  #warned = new Set();

  /**
   * Makes a scoreboard, and waits a moment for a ticket, so that a game that starts at once is refereed.
   * @param {string} url @param {ScoreboardOptions} options
   */
  static async open(url, options) {
    const scores = new Scoreboard(url, options);
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, OPENING_WAIT_MS);
      void scores.#work.then(() => resolve(clearTimeout(timer)));
    });
    return scores;
  }

  /** @param {string} url @param {ScoreboardOptions} options */
  constructor(url, options) {
    if (typeof options?.mode !== "string") throw invalidField("mode", "the name of a mode");
    void new Recorder({ ...options, game: 1 }); // Rules that cannot be read are refused now, and not in a frame.
    this.#options = options;
    /** The client that acts as the player, for any other route. */
    this.api = new Client(url, { ...IN_BACKGROUND, client: options.client });
    const owner = options.token?.slice(-8) ?? options.division ?? "human";
    this.#shelf = new Shelf(`snakeproof-scoreboard ${this.api.url} ${owner} `, options.storage);
    /** A line for the player about the latest run. */
    this.message = "";
    /** The ten best entries, once they have been fetched. @type {Entry[]} */
    this.top = [];
    this.#sync();
  }

  /** Starts a run, and abandons any that is unfinished. With no ticket at hand, the run ranks but is not live. */
  start() {
    const deal = this.#deal && Date.now() - this.#deal.at < TICKET_LIFE_MS ? this.#deal : undefined;
    const recorder = new Recorder({ ...this.#options, game: deal?.game ?? randomGame() });
    const playing = { referee: deal && this.api.referee(recorder, deal.ticket) };
    this.#playing?.referee?.stop();
    this.#playing = playing;
    this.#deal = undefined;
    if (deal) this.#sync();
    return new TrackedRun(recorder, (problem) => this.#warn(problem), (replay) => {
      if (this.#playing === playing) this.#playing = undefined;
      return this.#keep(replay, deal?.ticket, playing.referee);
    });
  }

  /** Registers the player, unless they are already. It is called with the answer to `askName`. @param {string} name */
  join(name) {
    // The key is stored first, so that a lost answer never costs the player their name.
    if (this.#isNameless) this.#shelf.set("joining", { name, key: randomKey() });
    if (this.#awaited.size > 0) this.message = SENDING;
    this.#declinedAt = -1; // If the name is refused, they are asked again even with no run to send.
    this.#sync();
  }

  /** Stops the work in the background. Unsent runs stay stored. */
  close() {
    this.#closed = true;
    this.#playing?.referee?.stop();
    clearTimeout(this.#timer);
  }

  /** @returns {string | undefined} */
  get #token() { return this.#options.token ?? this.#shelf.get("player")?.token; }

  get #isNameless() { return !this.#options.token && (!this.#token || this.#token === this.#refusedToken); }

  /** @param {Replay} replay @param {string} [ticket] @param {Referee} [referee] @returns {Promise<Finish>} */
  #keep(replay, ticket, referee) {
    const run = { mode: this.#options.mode, client: this.api.client, replay, ticket, stamp: referee?.reported.stamp };
    if (replay.claim?.score === 0) {
      referee?.stop();
      return Promise.resolve({ status: "skipped", message: (this.message = "") });
    }
    const name = `run-${Date.now()}-${randomKey()}`;
    this.#shelf.set(name, run);
    for (const [worst] of this.#shelf.runs().sort(([, a], [, b]) => scoreOf(b) - scoreOf(a)).slice(MAX_UNSENT)) {
      if (worst !== name) this.#forget(worst, { status: "unsent", message: UNSENT_OFFLINE });
    }
    this.message = SENDING;
    return new Promise((tell) => {
      this.#awaited.set(name, { run, lastStamp: referee?.finish(), tell });
      void this.#ask();
      this.#sync();
    });
  }

  /** @param {string} name @param {Finish} finish */
  #forget(name, finish) {
    this.#awaited.get(name)?.tell(finish);
    this.#shelf.remove(name);
    this.#awaited.delete(name);
  }

  /** Asks for a name if a run needs one, but never in the middle of a game. */
  async #ask() {
    const best = Math.max(0, ...[...this.#awaited.values()].map(({ run }) => scoreOf(run)));
    if (!this.#isNameless || this.#shelf.get("joining") || this.#asking || this.#playing) return;
    if (best <= this.#declinedAt) return;
    const { askName = globalThis.document ? nameDialog : () => null } = this.#options;
    this.#asking = true;
    try {
      const name = await askName(this.#question);
      if (name) this.join(name);
      else this.#declinedAt = best;
    } catch (error) {
      this.#warn(`askName failed: ${error}`);
    }
    this.#asking = false;
    this.#sync();
  }

  /** Does all that is due, after any work that is under way, and sets the timer for the next time. */
  #sync() {
    const turn = ++this.#syncs, isNeedless = () => this.#closed || turn !== this.#syncs;
    clearTimeout(this.#timer);
    this.#work = this.#work.then(async () => {
      if (isNeedless()) return;
      let failed = false;
      for (const step of [this.#register, this.#takeTicket, this.#sendRuns, this.#fetchTop, this.#readNews]) {
        await step.call(this).catch((error) => (failed = this.#noteFailure(error) || failed));
      }
      if (isNeedless()) return;
      const message = this.#isNameless && !this.#shelf.get("joining") ? UNSENT_NAMELESS : UNSENT_OFFLINE;
      if (this.#awaited.size > 0) this.message = message;
      if (!this.#asking) for (const { tell } of this.#awaited.values()) tell({ status: "unsent", message });
      this.#timer = setTimeout(() => this.#sync(), failed ? this.#retryMs * (0.5 + Math.random() / 2) : SYNC_EVERY_MS);
      this.#retryMs = failed ? Math.min(2 * this.#retryMs, LAST_RETRY_MS) : FIRST_RETRY_MS;
      Object(this.#timer).unref?.();
    });
  }

  /** Returns true, since the step must be tried again later. @param {SnakeproofError} error */
  #noteFailure(error) {
    if (error.code === "unauthorized" && this.#refusedToken !== this.api.token) {
      // The token is not erased: it is the only copy, and the fault may be the service's.
      this.#refusedToken = this.api.token;
      this.#question = SIGNED_OUT_QUESTION;
      void this.#ask();
    }
    if (!error.temporary) this.#warn(error.message);
    return true;
  }

  async #register() {
    const joining = this.#shelf.get("joining");
    try {
      if (!joining) return;
      const { id, name, token } = await new Client(this.api.url, IN_BACKGROUND)
        .register(joining.name, this.#options.division, { idempotencyKey: joining.key });
      const former = this.#shelf.get("player");
      if (former && former.id !== id) this.#shelf.set(`former-${former.id}`, former);
      this.#shelf.set("player", { id, name, token });
      this.#shelf.remove("joining");
    } catch (error) {
      const { code, message } = /** @type {SnakeproofError} */ (error);
      if (code !== "name_taken" && code !== "invalid_name") throw error;
      this.#shelf.remove("joining");
      this.#question = code === "name_taken" ? TAKEN_QUESTION : `That name will not do: ${message}. Try another:`;
      void this.#ask();
    } finally {
      this.api.token = this.#token;
    }
  }

  /** Keeps a fresh ticket at hand, so that `start` need not wait for one. */
  async #takeTicket() {
    const { mode, clock } = this.#options, at = Date.now();
    if (!this.api.token || globalThis.document?.hidden || at - (this.#deal?.at ?? 0) < TICKET_RENEWAL_MS) return;
    const { ticket, game } = await this.api.ticket({ mode, clock });
    this.#deal = { ticket, game, at };
    this.#refusedToken = undefined;
  }

  async #sendRuns() {
    if (this.#isNameless || !this.api.token) return;
    // Another tab may have sent one of this page's runs. Sending it again fetches the answer.
    const runs = new Map(this.#shelf.runs());
    for (const [name, { run, lastStamp }] of this.#awaited) runs.set(name, { ...run, stamp: await lastStamp });
    for (const [name, run] of runs) {
      const finish = await this.#send(run);
      this.#forget(name, finish);
      this.message = finish.message;
    }
  }

  /** @param {Unsent} run @returns {Promise<Finish>} */
  async #send({ replay, ticket, stamp, mode, client }) {
    try {
      const answer = await this.api.submit(replay, ticket, stamp, { mode, client });
      if (["too_fast", "wrong_deal"].includes(answer.not_live_reason ?? "")) {
        this.#warn(`a run was not live (${answer.not_live_reason}): check that "tick_ms" is the game's real pace`);
      }
      this.#topIsStale = true;
      const ranked = answer.personal_best ? `A new best! You are number ${answer.rank}.` : "Your score was sent.";
      const message = answer.hold?.message ?? ranked;
      return { status: /** @type {Finish["status"]} */ (answer.status), message, answer };
    } catch (error) {
      const { code, status = 0, message } = /** @type {SnakeproofError} */ (error);
      if (code === "http_error" || ![400, 413, 422].includes(status)) throw error;
      this.#warn(`a run was refused (${code}): ${message}`);
      return { status: "rejected", message: "The leaderboard could not accept this score." };
    }
  }

  async #fetchTop() {
    if (!this.#topIsStale) return;
    const { mode, division } = this.#options;
    this.top = (await this.api.leaderboard(mode, { division, limit: 10 })).entries;
    this.#topIsStale = false;
  }

  /** Says, once, that a moderator has accepted a rejected run. A game's players may never see the service's pages. */
  async #readNews() {
    if (this.#hasReadNews || this.#isNameless || this.message) return;
    const at = (await this.api.request("GET", "/v1/me")).accepted?.[0]?.at;
    this.#hasReadNews = true;
    if (!at || at === this.#shelf.get("told")?.at || this.message) return;
    this.#shelf.set("told", { at });
    this.message = ACCEPTED;
  }

  /** @param {string} problem */
  #warn(problem) {
    const { onProblem = (text) => console.warn(`Snakeproof: ${text}`) } = this.#options;
    if (!this.#warned.has(problem)) queueMicrotask(() => onProblem(problem));
    this.#warned.add(problem);
  }
}

/**
 * Asks for a name in a modal `<dialog class="snakeproof">`, and resolves to it, or to null if the player declines.
 * @param {string} question @returns {Promise<string | null>}
 */
export function nameDialog(question) {
  const { document } = globalThis;
  /** @param {string} tag @param {object} properties @param {(Node | string)[]} children @returns {any} */
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };
  const input = element("input", { required: true, autocomplete: "nickname", style: "font: inherit; width: 95%" });
  const dialog = element("dialog", { className: "snakeproof", ariaLabel: question },
    element("form", { method: "dialog" },
      element("label", {}, element("p", {}, question), input),
      element("p", {}, element("button", { value: "save" }, "Save"), " ",
        element("button", { formNoValidate: true }, "Not now"))));
  // The game must not steer or restart by what is typed here.
  for (const type of ["keydown", "keypress", "pointerdown", "mousedown", "touchstart", "click"]) {
    dialog.addEventListener(type, (/** @type {Event} */ event) => event.stopPropagation());
  }
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "save" ? input.value : null);
  }));
}
