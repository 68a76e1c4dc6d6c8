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
CREATE INDEX rejections_by_player ON rejections (player, in_group);
CREATE INDEX rejections_to_audit ON rejections (run) WHERE cause IS NULL;

-- Those who change the counts take turns.
CREATE FUNCTION lock_rejections() RETURNS void LANGUAGE sql RETURN pg_advisory_xact_lock(x'736e6b10'::int, 0);

CREATE FUNCTION add_to_group(r rejections, sign integer) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE rejection_groups SET runs = runs + sign, accepted = accepted + sign * r.accepted::integer,
        players = players + CASE WHEN r.run <> ANY (ARRAY(
            SELECT run FROM rejections WHERE (player, in_group) >= (r.player, r.in_group)
                AND (player, in_group) <= (r.player, r.in_group) ORDER BY player, in_group LIMIT 2))
            THEN 0 ELSE sign END
    WHERE seq = r.in_group;
END $$;

-- Any update puts a rejection in its group, and pruning or erasing its run takes it out.
-- Only a BEFORE trigger sees the earlier rows of its statement and not the later ones, as the count of players needs.
CREATE FUNCTION count_rejection() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM lock_rejections();
    IF TG_OP = 'UPDATE' THEN
        INSERT INTO rejection_groups (client, mode, code, cause)
        SELECT coalesce(client, ''), (SELECT mode FROM seasons WHERE seq = season), rejection_code, coalesce(NEW.cause, '')
        FROM runs WHERE seq = NEW.run
        ON CONFLICT (client, mode, code, cause) DO UPDATE SET cause = excluded.cause RETURNING seq INTO NEW.in_group;
        PERFORM add_to_group(NEW, 1);
    END IF;
    PERFORM add_to_group(OLD, -1);
    DELETE FROM rejection_groups WHERE seq = OLD.in_group AND runs = 0;
    RETURN CASE TG_OP WHEN 'UPDATE' THEN NEW ELSE OLD END;
END $$;
CREATE TRIGGER count_rejection BEFORE UPDATE OR DELETE ON rejections FOR EACH ROW EXECUTE FUNCTION count_rejection();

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
