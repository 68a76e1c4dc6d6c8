// Generated from snakeproof.js by `npm run declarations`. Do not edit.

/**
 * Reads a text log into its presses and its counts of ticks, in order.
 * @param {string} inputs @returns {(Key | number)[]}
 */
export function parseLog(inputs: string): (Key | number)[];
/**
 * Verifies a replay with a text log, here and at once. An unreadable one is `invalid`, not thrown.
 * @param {Replay} replay @returns {Report}
 */
export function verify(replay: Replay): Report;
/** A game number for play without a ticket. */
export function randomGame(): number;
/** A random key for `idempotencyKey`. Store it before a request whose answer must survive a reload. */
export function randomKey(): string;
/**
 * Asks for a name in a modal `<dialog class="snakeproof">`, and resolves to it, or to null if the player declines.
 * @param {string} question @returns {Promise<string | null>}
 */
export function nameDialog(question: string): Promise<string | null>;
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
export const TICK_MS: Readonly<{
    steady: 120;
    blitz: 60;
}>;
export function tickMs({ rules, clock }: {
    rules?: Rules;
    clock?: Clock;
}): number;
/** Everything the SDK refuses or is refused. `code` is stable; the message says what to do. */
export class SnakeproofError extends Error {
    /**
     * @param {string} code @param {string} message
     * @param {{status?: number, problem?: Record<string, any>, cause?: unknown}} [about]
     */
    constructor(code: string, message: string, { status, problem, cause }?: {
        status?: number;
        problem?: Record<string, any>;
        cause?: unknown;
    });
    code: string;
    /** The HTTP status, when the service answered. */
    status: number | undefined;
    /** The service's whole answer; a rejection's has `result` and `run_id`. */
    problem: Record<string, any> | undefined;
    /** Whether the same request may succeed later. */
    temporary: boolean;
}
/** One game under either version of the rules. Read its fields; change it only with `press` and `tick`. */
export class Game {
    /** @param {string} board such as "12x12" @param {number} number the game number @param {Rules} [rules] */
    constructor(board: string, number: number, rules?: Rules);
    board: string;
    number: number;
    width: number;
    height: number;
    /** Every rule, defaults included. @type {Readonly<Required<Rules>>} */
    rules: Readonly<Required<Rules>>;
    /** A snake that opens on one cell faces right, but may set off in any direction. @type {Key} */
    heading: Key;
    /** Turns waiting for a tick, the next one first. @type {Key[]} */
    queue: Key[];
    started: boolean;
    /** The snake's length, cells still owed included. */
    length: number;
    /** The cells that the snake has yet to grow. Its tail stays for that many ticks. */
    owed: number;
    ticks: number;
    /** The tick on which each apple was eaten. @type {number[]} */
    appleTicks: number[];
    /** @type {Outcome} */
    outcome: Outcome;
    get over(): boolean;
    get head(): Cell;
    get tail(): Cell;
    /** The cells that the snake is on, head first. */
    get body(): Cell[];
    /** The apple's cell, or null once the snake fills the board. */
    get apple(): Cell | null;
    /** @returns {Result} */
    get result(): Result;
    /**
     * The cell that a move leads to. It is off the board only if the rules do not wrap.
     * @param {Cell} from @param {Key} key @returns {Cell}
     */
    step(from: Cell, key: Key): Cell;
    /** Offers a direction to the two-deep queue. @param {Key} key @returns {Fate} */
    press(key: Key): Fate;
    /** Plays one tick. Before the first accepted press and after the end it does nothing and returns false. */
    tick(): boolean;
    /** An independent copy, for looking ahead or seeking back. @returns {Game} */
    clone(): Game;
}
/** A game that keeps its own input log. Send every press and tick through it, and draw from `game`. */
export class Recorder {
    /** Restores a saved game by simulating it, and throws unless it has a claim that holds. @param {Replay} saved */
    static resume(saved: Replay): Recorder;
    /** @param {Deal & {rules?: Rules}} deal */
    constructor({ board, rules, game, clock }: Deal & {
        rules?: Rules;
    });
    game: Game;
    /** Milliseconds from one tick to the next, by the rules or else by the clock. */
    tickMs: number;
    /** The clock with that pace, if there is one. @type {Clock} */
    clock: Clock;
    /** Records a press, whatever its fate. @param {Key} key */
    press(key: Key): Fate;
    /** Plays and records one tick, if the game is running. */
    tick(): boolean;
    /** The text log so far. */
    get inputs(): string;
    /**
     * The run so far with a full claim. JSON.stringify gives its canonical form.
     * @returns {Replay & {version: 1 | 2, claim: Claim}}
     */
    replay(): Replay & {
        version: 1 | 2;
        claim: Claim;
    };
}
/** Reports a game to the service while it is played, from a timer of its own. `Client.referee` makes one. */
export class Referee {
    /**
     * @param {(stamp: string | undefined, inputs: string) => Promise<{stamp: string}>} send
     * @param {{inputs: string}} recorder @param {Reported} [reported]
     */
    constructor(send: (stamp: string | undefined, inputs: string) => Promise<{
        stamp: string;
    }>, recorder: {
        inputs: string;
    }, reported?: Reported);
    /** What the service has acknowledged. Save it with the game, and give it to `Client.referee` to go on. */
    get reported(): {
        stamp?: string;
        offset: number;
        count: number;
    };
    /** Stops reporting. */
    stop(): void;
    /**
     * Stops reporting, and resolves to the stamp for `Client.submit`. It never rejects, and waits
     * only if the game ended before any report was answered.
     * @returns {Promise<string | undefined>}
     */
    finish(): Promise<string | undefined>;
}
/** A client for a Snakeproof service. Its methods reject with a SnakeproofError. */
export class Client {
    /**
     * @param {string} url such as "http://127.0.0.1:8080" or "https://example.com/snake"
     * @param {{token?: string, client?: string, attempts?: number, timeoutMs?: number}} [options]
     *   `client` labels each run with your game's version, such as "mygame/1.4.0". The timeout is for each attempt.
     */
    constructor(url: string, { token, client, attempts, timeoutMs }?: {
        token?: string;
        client?: string;
        attempts?: number;
        timeoutMs?: number;
    });
    url: string;
    token: string | undefined;
    client: string;
    attempts: number;
    timeoutMs: number;
    /**
     * Registers a player and acts as them from now on. Keep the token: it is the account.
     * @param {string} name @param {"human" | "bot"} [division] @param {{idempotencyKey?: string}} [options]
     * @returns {Promise<Player & {division: string, token: string}>}
     */
    register(name: string, division?: "human" | "bot", { idempotencyKey }?: {
        idempotencyKey?: string;
    }): Promise<Player & {
        division: string;
        token: string;
    }>;
    /**
     * Asks for a deal to play live. The answer suits `new Recorder`; start within `start_within_ms`.
     * @param {{mode?: string, board?: string, clock?: Clock, deal?: "new" | "daily"}} wanted a mode or a board
     * @returns {Promise<Ticket>}
     */
    ticket({ mode, board, clock, deal }: {
        mode?: string;
        board?: string;
        clock?: Clock;
        deal?: "new" | "daily";
    }): Promise<Ticket>;
    /**
     * Spends an attempt at a competition's round, and returns its ticket. Calling again with the same key spends none.
     * @param {string} competition its id @param {{round?: number, idempotencyKey?: string}} [options]
     * @returns {Promise<Ticket>}
     */
    attempt(competition: string, { round, idempotencyKey }?: {
        round?: number;
        idempotencyKey?: string;
    }): Promise<Ticket>;
    /**
     * Starts reporting a game, so that its run can be refereed.
     * @param {{inputs: string}} recorder a Recorder, or any object whose `inputs` is the text log so far
     * @param {string} ticket @param {Reported} [reported] a saved game's `Referee.reported`
     */
    referee(recorder: {
        inputs: string;
    }, ticket: string, reported?: Reported): Referee;
    /**
     * Submits a run and returns it with its receipt. Repeating the call is always safe.
     * @param {Replay} replay @param {string} [ticket] @param {string} [stamp] from `Referee.finish`
     * @param {{mode?: string, client?: string}} [labels] where it ranks, and what played it
     * @returns {Promise<Accepted>}
     */
    submit(replay: Replay, ticket?: string, stamp?: string, { mode, client }?: {
        mode?: string;
        client?: string;
    }): Promise<Accepted>;
    /**
     * Audits a replay in any spelling, or a file's bytes, and stores nothing.
     * @param {object | string | Blob} replay @returns {Promise<Audit & {replay: Replay}>}
     */
    verify(replay: object | string | Blob): Promise<Audit & {
        replay: Replay;
    }>;
    /**
     * One page of a leaderboard.
     * @param {string} board @param {Record<string, unknown>} [query] the API's parameters @returns {Promise<Leaderboard>}
     */
    leaderboard(board: string, query?: Record<string, unknown>): Promise<Leaderboard>;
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
    request(method: string, path: string, { query, body, repeatable, idempotencyKey, expect }?: {
        query?: Record<string, unknown>;
        body?: unknown;
        repeatable?: boolean;
        idempotencyKey?: string;
        expect?: (answer: any) => boolean;
    }): Promise<any>;
}
/** One run of a game that has its own engine. `Scoreboard.start` makes one. */
export class TrackedRun {
    /**
     * @param {Recorder} recorder @param {(problem: string) => void} warn
     * @param {(replay: Replay) => Promise<Finish>} end
     */
    constructor(recorder: Recorder, warn: (problem: string) => void, end: (replay: Replay) => Promise<Finish>);
    /** The first sign that the game and the mode differ, with its tick. @type {string | null} */
    disagreement: string | null;
    /** The apple's cell, to read as [x, y] or as {x, y}. @returns {Cell & {x: number, y: number}} */
    get apple(): Cell & {
        x: number;
        y: number;
    };
    /**
     * Call it on each tick, before the snake moves. A heading of null or [0, 0] is no tick.
     * @param {string | Point | null} heading a name such as "up", or a step such as [0, -1]
     * @param {{snake?: readonly Point[], score?: number}} [state] the game as it stands, to compare with the mode
     */
    tick(heading: string | Point | null, { snake, score }?: {
        snake?: readonly Point[];
        score?: number;
    }): void;
    /**
     * Ends the run with the game's own score, and sends it. It never rejects, and calling it again changes nothing.
     * @param {number} score @returns {Promise<Finish>}
     */
    finish(score: number): Promise<Finish>;
}
/** A mode's leaderboard, for a game that keeps its own loop, drawing and input. It works in the background. */
export class Scoreboard {
    /**
     * Makes a scoreboard, and waits a moment for a ticket, so that a game that starts at once is refereed.
     * @param {string} url @param {ScoreboardOptions} options
     */
    static open(url: string, options: ScoreboardOptions): Promise<Scoreboard>;
    /** @param {string} url @param {ScoreboardOptions} options */
    constructor(url: string, options: ScoreboardOptions);
    /** The client that acts as the player, for any other route. */
    api: Client;
    /** A line for the player about the latest run. */
    message: string;
    /** The ten best entries, once they have been fetched. @type {Entry[]} */
    top: Entry[];
    /** Starts a run, and abandons any that is unfinished. With no ticket at hand, the run ranks but is not live. */
    start(): TrackedRun;
    /** Registers the player, unless they are already. It is called with the answer to `askName`. @param {string} name */
    join(name: string): void;
    /** Stops the work in the background. Unsent runs stay stored. */
    close(): void;
}
export type Key = "U" | "R" | "D" | "L";
export type Fate = "queued" | "straight" | "reverse" | "queue_full" | "after_end";
export type Outcome = "unfinished" | "won" | "wall" | "self";
export type Clock = "steady" | "blitz";
export type Cell = [x: number, y: number];
/**
 * How a game differs from version 1. With no `points` an apple is worth the new length, and with no `tick_ms` the
 * clock sets the pace.
 */
export type Rules = {
    snake?: Cell[];
    wrap?: boolean;
    growth?: number;
    grow_late?: boolean;
    solid_tail?: boolean;
    points?: number | null;
    tick_ms?: number | null;
};
export type Result = {
    score: number;
    length: number;
    apples: number;
    ticks: number;
    last_apple_tick: number;
    outcome: Outcome;
};
export type Claim = Partial<Result> & {
    apple_ticks?: number[];
};
export type Deal = {
    board: string;
    game: number;
    clock?: Clock;
};
export type Ticket = Required<Deal> & {
    mode: string;
    rules?: Rules;
    ticket: string;
    start_within_ms: number;
};
export type Replay = Deal & {
    version?: 1 | 2;
    rules?: Rules;
    inputs: string;
    claim?: Claim;
};
export type Report = {
    verdict: "verified" | "rejected" | "invalid";
    code: string | null;
    detail?: string;
    result?: Result;
};
export type Flag = {
    name: string;
    detail: string;
};
export type Player = {
    id: string;
    name: string;
};
/**
 * A sealed run has no `game`, except for its owner and moderators.
 */
export type Run = {
    id: string;
    player: Player;
    mode: string;
    season: number;
    board: string;
    game: number;
    clock?: Clock;
    status: string;
    result: Result;
    flags: Flag[];
    live: boolean;
    not_live_reason: string | null;
    refereed: boolean;
    not_refereed_reason: string | null;
    reviewed: boolean;
    submitted_at: string;
    history: Ruling[];
    client?: string;
    competition?: Participation;
    sealed?: boolean;
};
export type Participation = {
    id: string;
    round: number;
    counted: boolean;
    reason: string | null;
};
export type Ruling = {
    action: string;
    by: {
        role: string;
        name?: string;
    };
    reason: string;
    at: string;
};
export type Accepted = Run & {
    rank: number | null;
    personal_best: boolean;
    warnings?: string[];
    receipt: string;
    hold?: {
        message: string;
        move_releases: boolean;
    };
};
/**
 * How much of a log the service has: all before `offset`, and `count` ticks of the count that stands there.
 */
export type Reported = {
    stamp?: string;
    offset: number;
    count: number;
};
export type Entry = {
    rank: number;
    player: Player;
    run_id: string;
    game: number;
    score: number;
    length: number;
    last_apple_tick: number;
    outcome: Outcome;
    flags: Flag[];
    live: boolean;
    refereed: boolean;
    reviewed: boolean;
    submitted_at: string;
};
export type Leaderboard = {
    mode: string;
    season: number;
    board: string;
    total: number;
    entries: Entry[];
    next_cursor: string | null;
    prev_cursor: string | null;
};
export type Audit = Report & {
    result: Result;
    warnings?: string[];
    flags: Flag[];
    apples: {
        tick: number;
        cell: Cell;
        points: number;
    }[];
    refused: {
        tick: number;
        key: Key;
        fate: Fate;
    }[];
    refused_total: number;
    divergence: {
        tick: number | null;
        detail: string;
        likely_cause: string | null;
    } | null;
};
/**
 * A cell or a step, as [x, y] or {x, y}.
 */
export type Point = readonly number[] | {
    x: number;
    y: number;
};
/**
 * What became of a run. The message is for the player. An unsent run is kept, and one with no score is skipped.
 */
export type Finish = {
    status: "verified" | "held" | "disqualified" | "rejected" | "unsent" | "skipped";
    message: string;
    answer?: Accepted;
};
export type Unsent = {
    mode: string;
    client: string;
    replay: Replay;
    ticket?: string;
    stamp?: string;
};
export type WebStorage = {
    getItem(key: string): string | null;
    setItem(key: string, value: string): void;
    removeItem(key: string): void;
    key(index: number): string | null;
    length: number;
};
export type ScoreboardOptions = {
    mode: string;
    board: string;
    /**
     * The game's own rules, by which it gets apples even when the service is down.
     */
    rules?: Rules | undefined;
    /**
     * For a mode with no `tick_ms`.
     */
    clock?: Clock | undefined;
    /**
     * The game's name and release, such as "mygame/1.4.0".
     */
    client?: string | undefined;
    division?: "human" | "bot" | undefined;
    /**
     * A player's token from a studio's own accounts. No name is asked for.
     */
    token?: string | undefined;
    /**
     * In place of `nameDialog`.
     */
    askName?: ((question: string) => Promise<string | null> | string | null) | undefined;
    /**
     * Told what the developer must mend, in place of the console.
     */
    onProblem?: ((problem: string) => void) | undefined;
    /**
     * In place of `localStorage`.
     */
    storage?: WebStorage | undefined;
};
