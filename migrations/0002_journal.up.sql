-- The first release's instances write under this lock. Waiting for it lets a write in progress finish,
-- and every later one meets the triggers below.
SELECT pg_advisory_xact_lock(x'736e616b65'::bigint);

SET LOCAL statement_timeout = 0;
SET LOCAL work_mem = '64MB';

-- Its reads lock tables in any order. Giving way before a deadlock is detected keeps this transaction from being the victim.
DO $$
BEGIN
    LOOP
        BEGIN
            SET LOCAL lock_timeout = '200ms';
            LOCK players, runs, deleted_runs, stretches, entries, tallies, disputes, complaints, history, receipt_keys;
            EXIT;
        EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
            PERFORM pg_sleep(0.05);
        END;
    END LOOP;
    SET LOCAL lock_timeout = 0;
END $$;

-- Such an instance knows nothing of the journal, so it must not write. The error is one that it
-- answers with 503, and its clients try again elsewhere. WHEN spares all other writers the look at pg_locks.
CREATE FUNCTION refuse_first_release() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory' AND objsubid = 1
        AND (classid::bigint << 32) + objid::bigint = x'736e616b65'::bigint)
    THEN
        RAISE read_only_sql_transaction USING MESSAGE = 'a later release has upgraded this database; restart this instance on that release';
    END IF;
    RETURN NULL;
END $$;
DO $$
DECLARE
    guarded text;
BEGIN
    FOREACH guarded IN ARRAY ARRAY['players', 'runs', 'entries', 'tallies', 'disputes', 'complaints', 'history', 'receipt_keys'] LOOP
        EXECUTE format('CREATE TRIGGER refuse_first_release BEFORE INSERT OR UPDATE OR DELETE ON %I FOR EACH STATEMENT
            WHEN (current_setting(''idle_in_transaction_session_timeout'') = ''5s'') EXECUTE FUNCTION refuse_first_release()', guarded);
    END LOOP;
END $$;

-- The stock migrate command records a step by emptying schema_migrations and inserting the target as dirty.
-- Refusing a lower target stops "down" and "goto" before they change anything. "force" still works.
CREATE FUNCTION refuse_downgrade() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM set_config('snakeproof.schema_version', max(version)::text, true) FROM schema_migrations;
    ELSIF NEW.dirty AND NEW.version < nullif(current_setting('snakeproof.schema_version', true), '')::bigint THEN
        RAISE EXCEPTION 'Snakeproof''s migrations cannot be undone; to go back, restore a backup';
    END IF;
    RETURN NEW;
END $$;
CREATE TRIGGER note_version BEFORE TRUNCATE ON schema_migrations EXECUTE FUNCTION refuse_downgrade();
CREATE TRIGGER refuse_downgrade BEFORE INSERT ON schema_migrations FOR EACH ROW EXECUTE FUNCTION refuse_downgrade();

-- Accounts

ALTER TABLE players
    ADD deleted       boolean NOT NULL DEFAULT false, -- until a job has erased the rest
    ADD name_skeleton text COLLATE "C",               -- equal for names that look alike; the service fills it in for earlier names
    ADD name_waiver   bigint NOT NULL DEFAULT 0;      -- seq for such an earlier name, since those may look alike
CREATE UNIQUE INDEX players_by_name_skeleton ON players (name_skeleton, name_waiver);

CREATE TABLE friends (
    player bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    friend bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, friend)
);
CREATE INDEX friends_by_friend ON friends (friend);

-- The answers to writes that came with an Idempotency-Key. The first three columns tell nothing without that key.
CREATE TABLE stored_answers (
    id         bytea PRIMARY KEY,
    request    bytea NOT NULL,
    answer     bytea NOT NULL,
    expires_at timestamptz NOT NULL,
    caller_id  text COLLATE "C",
    player_id  text COLLATE "C" -- whom it is about
);
CREATE INDEX stored_answers_by_age ON stored_answers (expires_at);
CREATE INDEX stored_answers_by_caller ON stored_answers (caller_id) WHERE caller_id IS NOT NULL;
CREATE INDEX stored_answers_by_player ON stored_answers (player_id) WHERE player_id IS NOT NULL;

-- Runs. A writer locks the player's row itself, once for a whole batch, which makes the foreign key's check needless.

ALTER TABLE runs
    DROP CONSTRAINT runs_player_fkey,
    ALTER replay DROP NOT NULL,                       -- null if it is in long_replays
    ADD not_refereed_reason text DEFAULT 'no_stamp',  -- null for a refereed run
    ADD reviewed      boolean NOT NULL DEFAULT false, -- a moderator has kept it
    ADD played_before boolean NOT NULL DEFAULT false, -- the player already had a run on this deal
    ADD journal_row   bigint,                         -- where its event is; for a run of the first release, null means seq / 256
    -- Package similar defines these. The service fills them in for earlier runs.
    ADD prefixes      bigint[] NOT NULL DEFAULT '{}',
    ADD fingerprint   bytea,
    ADD copy_keys     bigint[] NOT NULL DEFAULT '{}',
    ADD unindexed     boolean NOT NULL DEFAULT false;
CREATE UNIQUE INDEX runs_unindexed ON runs (game, board) WHERE unindexed;
CREATE INDEX runs_to_fingerprint ON runs (seq) WHERE fingerprint IS NULL AND status <> 'rejected' AND length > 3;

UPDATE runs SET reviewed = true WHERE status = 'verified' AND id IN (
    SELECT run_id FROM history WHERE action IN ('keep', 'reinstate') OR seq IN (SELECT ruling FROM disputes));

CREATE TABLE long_replays (
    player bigint NOT NULL,
    digest bytea NOT NULL,
    replay bytea NOT NULL,
    PRIMARY KEY (player, digest)
);

ALTER TABLE deleted_runs ADD by_moderator boolean NOT NULL DEFAULT false;

-- Hashes of the paths that banned and deleted players took. They outlive the runs, so nothing can rebuild them.
CREATE TABLE barred_paths (
    hash   bigint NOT NULL,
    player bigint NOT NULL,
    prefix boolean NOT NULL, -- of a path that went on for a few apples more
    PRIMARY KEY (hash, player, prefix)
);

-- Derived tables

-- It now has only the first run with each copy key. The keys come with the fingerprints.
TRUNCATE stretches;
ALTER TABLE stretches DROP CONSTRAINT stretches_pkey, ADD PRIMARY KEY (hash);

ALTER TABLE tallies
    ADD version    bigint NOT NULL DEFAULT 0, -- how often the node has been written
    ADD generation bigint NOT NULL DEFAULT 0, -- see package standings
    DROP CONSTRAINT tallies_pkey, ADD PRIMARY KEY (leaderboard, node, generation);

-- Sums of each player's verified runs.
CREATE TABLE stats (
    player bigint NOT NULL,
    runs   bigint NOT NULL,
    apples bigint NOT NULL,
    wins   bigint NOT NULL,
    walls  bigint NOT NULL,
    selves bigint NOT NULL,
    board  text NOT NULL,
    best   bigint[] NOT NULL -- {-score, last apple's tick, run}
) WITH (fillfactor = 85);
INSERT INTO stats (player, board, runs, apples, wins, walls, selves, best)
SELECT player, board, count(*), sum(length - 3), count(*) FILTER (WHERE outcome = 'won'),
    count(*) FILTER (WHERE outcome = 'wall'), count(*) FILTER (WHERE outcome = 'self'), min(ARRAY[-score, last_apple_tick, seq])
FROM runs WHERE status = 'verified' GROUP BY player, board;
ALTER TABLE stats ADD PRIMARY KEY (player, board);

-- Moderation

ALTER TABLE disputes
    ADD player bigint, -- whose run it is
    ADD opening_reasons text[]; -- the service's complaints about a new run, which are too common to have rows of their own
UPDATE disputes SET player = (SELECT player FROM runs WHERE seq = run);
ALTER TABLE disputes ALTER player SET NOT NULL;
CREATE INDEX disputes_by_player ON disputes (player, seq);
DROP INDEX complaints_by_player;
CREATE INDEX complaints_by_player ON complaints (player, dispute) WHERE player IS NOT NULL;

-- Every flagged run opens a dispute under its board's lock, and checking these two keys was a third of that work.
-- Their writers already hold the rows that they refer to, so only the cascades are kept.
ALTER TABLE disputes DROP CONSTRAINT disputes_run_fkey;
ALTER TABLE complaints DROP CONSTRAINT complaints_dispute_fkey;
CREATE FUNCTION delete_disputes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM disputes WHERE run = OLD.seq;
    RETURN NULL;
END $$;
CREATE TRIGGER delete_disputes AFTER DELETE ON runs FOR EACH ROW EXECUTE FUNCTION delete_disputes();
CREATE FUNCTION delete_complaints() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM complaints WHERE dispute = OLD.seq;
    RETURN NULL;
END $$;
CREATE TRIGGER delete_complaints AFTER DELETE ON disputes FOR EACH ROW EXECUTE FUNCTION delete_complaints();

-- The work that follows a ruling, a ban, a move or a deletion, and how far it has come.
CREATE TABLE jobs (
    seq        bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind       text NOT NULL,
    actor_role text NOT NULL,
    actor_id   text NOT NULL,
    player     bigint NOT NULL,
    player_id  text NOT NULL,
    run        bigint NOT NULL, -- 0 unless it follows a ruling
    run_id     text NOT NULL,
    phase      text NOT NULL,
    stage      integer NOT NULL DEFAULT 0,
    position   bigint NOT NULL DEFAULT 0,
    touched_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX jobs_by_player ON jobs (player, seq);

-- The paths of the players who are banned already have yet to be barred.
INSERT INTO jobs (kind, actor_role, actor_id, player, player_id, run, run_id, phase, touched_at)
SELECT 'ban_changed', 'admin', '', seq, id, 0, '', 'review', 'epoch' FROM players WHERE banned;

-- The journal. Package journal explains the order, and package event the JSON.

CREATE TABLE journal (
    seq      bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
    position bigint, -- of the first event in its stream; given after the commit
    size     integer NOT NULL,
    stream   text NOT NULL,
    events   bytea NOT NULL -- one on each line
);
ALTER TABLE journal ALTER events SET STORAGE EXTERNAL; -- compressing would keep a board's lock for longer

-- It starts with the accepted runs as they now stand, and then the bans.
CREATE FUNCTION pg_temp.event_time(at timestamptz) RETURNS text LANGUAGE sql STABLE
RETURN to_char(at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"');

INSERT INTO journal (seq, stream, size, events)
SELECT r.seq / 256, 'public', count(*), convert_to(string_agg(concat(
    '{"type":"run.accepted","at":"', pg_temp.event_time(r.submitted_at), '","run_id":"', r.id, '","player_id":"', p.id,
    '","division":"', p.division, '","status":"', r.status, '"', CASE WHEN r.reviewed THEN ',"reviewed":true' END,
    ',"board":"', r.board, '","game":', r.game, ',"clock":"', r.clock, '","replay_sha256":"', encode(r.digest, 'hex'),
    '","result":{"score":', r.score, ',"length":', r.length, ',"apples":', r.length - 3, ',"ticks":', r.ticks,
    ',"last_apple_tick":', r.last_apple_tick, ',"outcome":"', r.outcome, '"}',
    CASE WHEN r.not_live_reason IS NULL THEN ',"live":true' END, CASE WHEN r.flags <> '[]' THEN ',"flagged":true' END,
    CASE WHEN r.daily THEN ',"daily":true' END, ',"repeated_at":"' || pg_temp.event_time(r.repeated_at) || '"', E'}\n'
), '' ORDER BY r.seq), 'UTF8')
FROM runs r JOIN players p ON p.seq = r.player WHERE r.status <> 'rejected' GROUP BY r.seq / 256;
SELECT setval('journal_seq_seq', coalesce(max(seq), 0) + 1) FROM journal;

INSERT INTO journal (stream, size, events)
SELECT 'public', 1, convert_to(concat('{"type":"player.banned","at":"', pg_temp.event_time(coalesce(
    (SELECT max(taken_at) FROM history WHERE player_id = p.id AND action = 'ban'), now())), '","player_id":"', p.id, E'"}\n'), 'UTF8')
FROM players p WHERE banned ORDER BY seq;
DROP FUNCTION pg_temp.event_time;

CREATE UNIQUE INDEX journal_in_order ON journal (stream, position) WHERE position IS NOT NULL;
CREATE INDEX journal_waiting ON journal (stream, seq) WHERE position IS NULL;
