SET LOCAL statement_timeout = 0;
SET LOCAL work_mem = '64MB';

ALTER TABLE runs ADD client text; -- the program that sent it, if that said

-- The kept attempts that have the same client, mode, code and likely cause. An empty text means none.
CREATE TABLE rejection_groups (
    seq      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    runs     integer NOT NULL DEFAULT 0,
    players  integer NOT NULL DEFAULT 0,
    accepted integer NOT NULL DEFAULT 0,
    client   text NOT NULL,
    mode     text COLLATE "C" NOT NULL,
    code     text NOT NULL,
    cause    text NOT NULL,
    UNIQUE (client, mode, code, cause)
);
CREATE INDEX rejection_groups_by_size ON rejection_groups (runs, seq);

-- One row for each rejected attempt. It is a table of its own, so that accepted runs pay for none of its indexes.
CREATE TABLE rejections (
    run      bigint PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    player   bigint NOT NULL,
    in_group bigint, -- null until it is counted
    accepted boolean NOT NULL DEFAULT false,
    cause    text    -- null until it is audited
);
INSERT INTO rejections (run, player) SELECT seq, player FROM runs WHERE status = 'rejected';
CREATE INDEX rejections_by_group ON rejections (in_group, run);
CREATE INDEX rejections_by_player ON rejections (in_group, player);
CREATE INDEX rejections_to_audit ON rejections (run) WHERE cause IS NULL;

-- Those who change the counts take turns.
CREATE FUNCTION lock_rejections() RETURNS void LANGUAGE sql RETURN pg_advisory_xact_lock(x'736e6b10'::int, 0);

-- This keeps the groups' counts as rejections move between them, and as their runs are pruned or erased.
CREATE FUNCTION count_rejections() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    came rejections[];
    change record;
BEGIN
    PERFORM lock_rejections() FROM old_rows LIMIT 1;
    IF TG_OP = 'UPDATE' THEN
        came = ARRAY(SELECT ROW(n.*)::rejections FROM new_rows n);
    END IF;
    FOR change IN
        WITH by_player AS (
            SELECT in_group, player, sum(sign) AS runs, sum(sign * accepted::integer) AS accepted
            FROM (SELECT *, 1 AS sign FROM unnest(came) UNION ALL SELECT *, -1 FROM old_rows) changes
            WHERE in_group IS NOT NULL GROUP BY in_group, player)
        -- A player counts while they have any run in the group. They have kept of them now, and had kept - runs.
        SELECT in_group, sum(runs) AS runs, sum(accepted) AS accepted, sum(sign(kept) - sign(kept - runs)) AS players
        FROM by_player p, LATERAL (SELECT count(*) AS kept FROM (
            SELECT FROM rejections WHERE in_group = p.in_group AND player BETWEEN p.player AND p.player
            ORDER BY player LIMIT greatest(p.runs, 0) + 1) few) counted
        GROUP BY in_group
    LOOP
        DELETE FROM rejection_groups WHERE seq = change.in_group AND runs + change.runs = 0;
        UPDATE rejection_groups
        SET runs = runs + change.runs, accepted = accepted + change.accepted, players = players + change.players
        WHERE seq = change.in_group;
    END LOOP;
    RETURN NULL;
END $$;
CREATE TRIGGER count_updated AFTER UPDATE ON rejections REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows
    EXECUTE FUNCTION count_rejections();
CREATE TRIGGER count_deleted AFTER DELETE ON rejections REFERENCING OLD TABLE AS old_rows
    EXECUTE FUNCTION count_rejections();

-- A moderator's order to accept a group's attempts, and how far it has come.
CREATE TABLE acceptances (
    in_group   bigint PRIMARY KEY REFERENCES rejection_groups ON DELETE CASCADE,
    after_run  bigint NOT NULL DEFAULT 0,
    last_run   bigint NOT NULL,
    actor_role text NOT NULL,
    actor_id   text NOT NULL,
    reason     text NOT NULL
);

-- What was sent on each UTC day. It has been counted as far as the highest last_run.
CREATE TABLE activity (
    day      date PRIMARY KEY,
    players  bigint NOT NULL,
    runs     bigint NOT NULL,
    rejected bigint NOT NULL,
    last_run bigint NOT NULL
);

-- Those who have been counted on the latest two days.
CREATE TABLE active_players (
    day    date NOT NULL,
    player bigint NOT NULL,
    PRIMARY KEY (day, player)
);

WITH daily AS (
    SELECT (submitted_at AT TIME ZONE 'UTC')::date AS day, player, max(seq) AS last_run,
        count(*) FILTER (WHERE status <> 'rejected') AS runs, count(*) FILTER (WHERE status = 'rejected') AS rejected
    FROM runs WHERE submitted_at > (SELECT submitted_at - interval '31 days' FROM runs ORDER BY seq DESC LIMIT 1)
    GROUP BY day, player
), latest AS (
    INSERT INTO active_players SELECT day, player FROM daily WHERE day >= (SELECT max(day) - 1 FROM daily)
)
INSERT INTO activity SELECT day, count(*), sum(runs), sum(rejected), max(last_run) FROM daily GROUP BY day;
