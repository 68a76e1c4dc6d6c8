CREATE TABLE competitions (
    seq        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    id         text COLLATE "C" NOT NULL UNIQUE,
    name       text NOT NULL,
    board      text NOT NULL,
    clock      text NOT NULL,
    division   text NOT NULL,
    rounds     integer NOT NULL,
    games      bigint[],         -- one for each round; null for fresh deals
    attempts   integer NOT NULL, -- 0 for no limit
    require    text NOT NULL,
    starts_at  timestamptz NOT NULL,
    ends_at    timestamptz NOT NULL,
    closes_at  timestamptz NOT NULL, -- the end of the grace
    created_at timestamptz NOT NULL,
    final_at   timestamptz,
    -- While the final standings are going into the journal: how many are there, and the cursor for the rest.
    published      integer NOT NULL DEFAULT 0,
    publish_cursor text
);
CREATE INDEX competitions_not_final ON competitions (seq) WHERE final_at IS NULL;
CREATE INDEX competitions_to_publish ON competitions (seq) WHERE publish_cursor IS NOT NULL;

-- How many tickets a player has taken for a round, and the latest of them.
CREATE TABLE attempts (
    player      bigint NOT NULL,
    competition bigint NOT NULL,
    round       integer NOT NULL,
    used        integer NOT NULL,
    serial      bigint NOT NULL,
    issued_at   timestamptz NOT NULL,
    game        bigint NOT NULL,
    PRIMARY KEY (player, competition, round)
);

-- These are null for a run outside a competition. For one inside, digest is salted by its ticket,
-- so that one replay can be a run for each ticket.
ALTER TABLE runs
    ADD competition        bigint,
    ADD round              integer,
    ADD not_counted_reason text,
    ADD sealed_until       timestamptz, -- null unless the deal is shared
    ADD replay_digest      bytea;       -- SHA-256 of replay
CREATE INDEX runs_by_round ON runs (player, competition, round, score DESC, last_apple_tick, seq)
    WHERE competition IS NOT NULL AND not_counted_reason IS NULL AND status = 'verified';
CREATE INDEX runs_by_replay_digest ON runs (player, replay_digest) WHERE replay_digest IS NOT NULL;

ALTER TABLE disputes ADD competition bigint; -- which cannot become final while the dispute is open
CREATE INDEX disputes_by_competition ON disputes (competition) WHERE ruling IS NULL AND competition IS NOT NULL;

-- The sums behind each of a competition's entries. They are derived from the runs until it is final,
-- and then outlive both the runs and the player.
CREATE TABLE totals (
    player        bigint NOT NULL,
    competition   bigint NOT NULL,
    player_id     text COLLATE "C" NOT NULL,
    run           bigint NOT NULL, -- the latest of the runs that are summed
    run_id        text COLLATE "C" NOT NULL,
    score         bigint NOT NULL,
    ticks         bigint NOT NULL,
    rounds_played integer NOT NULL,
    wins          integer NOT NULL,
    all_ticks     bigint NOT NULL,
    squared_ticks bigint NOT NULL,
    PRIMARY KEY (player, competition)
) WITH (fillfactor = 85);

-- The events that open sealed runs, until they are due. They go into the journal even if the run is erased first.
CREATE TABLE openings (
    due_at timestamptz NOT NULL,
    run    bigint NOT NULL,
    event  jsonb NOT NULL,
    PRIMARY KEY (due_at, run)
);
