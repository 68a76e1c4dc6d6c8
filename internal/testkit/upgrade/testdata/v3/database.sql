


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;


CREATE FUNCTION public.check_unchecked_write() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM require_schema(0) FROM pg_locks
    WHERE pid = pg_backend_pid() AND locktype = 'advisory'
        AND (classid, objid) IN ((x'736e6b00'::int, 0), (x'73'::int, x'6e616b65'::int));
    RETURN NULL;
END $$;



CREATE FUNCTION public.count_rejections() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION public.delete_complaints() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM complaints WHERE dispute = OLD.seq;
    RETURN NULL;
END $$;



CREATE FUNCTION public.delete_disputes() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM disputes WHERE run = OLD.seq;
    RETURN NULL;
END $$;



CREATE FUNCTION public.keep_history() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'UPDATE' THEN
        IF NEW.reason = '' AND OLD.player_id <> ''
            AND to_jsonb(NEW) - 'reason' = to_jsonb(OLD) - 'reason'
            AND NOT EXISTS (SELECT FROM players WHERE id = OLD.player_id)
        THEN
            RETURN NEW;
        END IF;
    END IF;
    RAISE EXCEPTION 'history is append-only';
END $$;



CREATE FUNCTION public.lock_rejections() RETURNS void
    LANGUAGE sql
    RETURN pg_advisory_xact_lock(('01110011011011100110101100010000'::"bit")::integer, 0);



CREATE FUNCTION public.require_schema(known bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    LOCK schema_migrations IN ROW SHARE MODE;
    IF EXISTS (SELECT FROM schema_migrations WHERE version > known) THEN
        RAISE read_only_sql_transaction
        USING MESSAGE = 'a later release has upgraded this database; restart this instance on that release';
    END IF;
    PERFORM set_config('snakeproof.schema_checked', 'on', true);
END $$;



CREATE FUNCTION public.pg_advisory_xact_lock_shared(oid, integer) RETURNS void
    LANGUAGE sql
    RETURN public.require_schema((0)::bigint);



CREATE FUNCTION public.refuse_downgrade() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        PERFORM set_config('snakeproof.schema_version', max(version)::text, true) FROM schema_migrations;
    ELSIF NEW.dirty AND NEW.version < nullif(current_setting('snakeproof.schema_version', true), '')::bigint THEN
        RAISE EXCEPTION 'Snakeproof''s migrations cannot be undone; to go back, restore a backup';
    END IF;
    RETURN NEW;
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;


CREATE TABLE public.competitions (
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    mode text NOT NULL COLLATE pg_catalog."C",
    clock text NOT NULL,
    division text NOT NULL,
    rounds integer NOT NULL,
    games bigint[],
    attempts integer NOT NULL,
    require text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    closes_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone NOT NULL,
    final_at timestamp with time zone,
    published integer DEFAULT 0 NOT NULL,
    publish_cursor text,
    invite text DEFAULT ''::text NOT NULL,
    admits_people boolean DEFAULT false NOT NULL,
    begun boolean DEFAULT false NOT NULL,
    cancelled boolean DEFAULT false NOT NULL
);



CREATE FUNCTION public.sealed_until(competition bigint) RETURNS timestamp with time zone
    LANGUAGE sql STABLE STRICT
    RETURN (SELECT competitions.closes_at FROM public.competitions WHERE ((competitions.seq = sealed_until.competition) AND (competitions.games IS NOT NULL)));



CREATE TABLE public.acceptances (
    in_group bigint NOT NULL,
    after_run bigint DEFAULT 0 NOT NULL,
    last_run bigint NOT NULL,
    actor_role text NOT NULL,
    actor_id text NOT NULL,
    reason text NOT NULL
);



CREATE TABLE public.active_players (
    day date NOT NULL,
    player bigint NOT NULL
);



CREATE TABLE public.activity (
    day date NOT NULL,
    players bigint NOT NULL,
    runs bigint NOT NULL,
    rejected bigint NOT NULL,
    last_run bigint NOT NULL
);



CREATE TABLE public.attempts (
    player bigint NOT NULL,
    competition bigint NOT NULL,
    round integer NOT NULL,
    used integer NOT NULL,
    serial bigint NOT NULL,
    issued_at timestamp with time zone NOT NULL,
    game bigint NOT NULL
);



CREATE TABLE public.barred_paths (
    hash bigint NOT NULL,
    player bigint NOT NULL,
    prefix boolean NOT NULL
);



ALTER TABLE public.competitions ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.competitions_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.complaints (
    seq bigint NOT NULL,
    dispute bigint NOT NULL,
    player bigint,
    reason text NOT NULL,
    made_at timestamp with time zone NOT NULL
);



ALTER TABLE public.complaints ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.complaints_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.deleted_runs (
    id text NOT NULL COLLATE pg_catalog."C",
    by_moderator boolean DEFAULT false NOT NULL
);



CREATE TABLE public.disputes (
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    leaderboard bigint NOT NULL,
    sort_key bigint NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    ruling bigint,
    player bigint NOT NULL,
    competition bigint,
    flagged boolean DEFAULT false NOT NULL
);



ALTER TABLE public.disputes ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.disputes_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.entrants (
    competition bigint NOT NULL,
    player bigint NOT NULL,
    listed boolean DEFAULT false NOT NULL,
    removed boolean DEFAULT false NOT NULL
);



CREATE TABLE public.entries (
    player bigint NOT NULL,
    leaderboard bigint NOT NULL,
    sort_key bigint NOT NULL,
    run bigint NOT NULL
);



CREATE TABLE public.erased_disputes (
    player bigint NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    by_moderator boolean NOT NULL,
    erased_at timestamp with time zone NOT NULL
);



CREATE TABLE public.former_names (
    action bigint NOT NULL,
    player bigint NOT NULL,
    name text NOT NULL
);



CREATE TABLE public.friends (
    player bigint NOT NULL,
    friend bigint NOT NULL
);



CREATE TABLE public.history (
    seq bigint NOT NULL,
    action text NOT NULL,
    actor_role text NOT NULL,
    actor_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    run_id text NOT NULL COLLATE pg_catalog."C",
    moderator_id text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL,
    taken_at timestamp with time zone NOT NULL,
    part_of bigint,
    was_status text,
    was_reviewed boolean DEFAULT false NOT NULL,
    is_undo boolean DEFAULT false NOT NULL
);



ALTER TABLE public.history ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.history_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.jobs (
    seq bigint NOT NULL,
    kind text NOT NULL,
    actor_role text NOT NULL,
    actor_id text NOT NULL,
    player bigint NOT NULL,
    player_id text NOT NULL,
    run bigint NOT NULL,
    run_id text NOT NULL,
    phase text NOT NULL,
    stage integer DEFAULT 0 NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    touched_at timestamp with time zone DEFAULT now() NOT NULL
);



ALTER TABLE public.jobs ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.jobs_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.journal (
    seq bigint NOT NULL,
    "position" bigint,
    size integer NOT NULL,
    stream text NOT NULL,
    events bytea NOT NULL
);
ALTER TABLE ONLY public.journal ALTER COLUMN events SET STORAGE EXTERNAL;



ALTER TABLE public.journal ALTER COLUMN seq ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.journal_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.key_rotations (
    seq bigint NOT NULL,
    note text NOT NULL
);



ALTER TABLE public.key_rotations ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.key_rotations_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.ledgers (
    player bigint NOT NULL,
    evidence bytea NOT NULL
)
WITH (fillfactor='85');



CREATE TABLE public.log (
    only_row boolean DEFAULT true NOT NULL,
    origin text DEFAULT ('snakeproof/log/later/'::text || gen_random_uuid()) NOT NULL,
    size bigint NOT NULL,
    root bytea NOT NULL,
    published_size bigint NOT NULL,
    published_root bytea NOT NULL,
    CONSTRAINT log_only_row_check CHECK (only_row)
);



CREATE TABLE public.log_anchor (
    only_row boolean DEFAULT true NOT NULL,
    written_by xid DEFAULT (pg_current_xact_id())::xid NOT NULL,
    CONSTRAINT log_anchor_only_row_check CHECK (only_row)
);



CREATE TABLE public.log_tiles (
    level integer NOT NULL,
    number bigint NOT NULL,
    hashes bytea NOT NULL
);
ALTER TABLE ONLY public.log_tiles ALTER COLUMN hashes SET STORAGE EXTERNAL;



CREATE TABLE public.long_replays (
    player bigint NOT NULL,
    digest bytea NOT NULL,
    replay bytea NOT NULL
);
ALTER TABLE ONLY public.long_replays ALTER COLUMN replay SET STORAGE EXTERNAL;



CREATE TABLE public.mark_records (
    player bigint NOT NULL,
    mark bigint NOT NULL,
    submitted_at timestamp with time zone NOT NULL,
    score integer NOT NULL
);



CREATE TABLE public.moderators (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    token_hash bytea NOT NULL,
    created_at timestamp with time zone NOT NULL,
    revoked_at timestamp with time zone,
    suspended boolean DEFAULT false NOT NULL
);



CREATE TABLE public.modes (
    seq integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL,
    board text NOT NULL,
    rules jsonb NOT NULL,
    open boolean
);



CREATE TABLE public.openings (
    run bigint NOT NULL,
    event jsonb NOT NULL,
    competition bigint NOT NULL
);



CREATE TABLE public.players (
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    name_key text NOT NULL COLLATE pg_catalog."C",
    division text NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    name_locked boolean DEFAULT false NOT NULL,
    token_hash bytea NOT NULL,
    external_id text COLLATE pg_catalog."C",
    token_salt text,
    created_at timestamp with time zone NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    name_skeleton text COLLATE pg_catalog."C",
    name_waiver bigint DEFAULT 0 NOT NULL,
    name_indexed boolean DEFAULT true NOT NULL,
    past_names text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT players_division_check CHECK ((division = ANY (ARRAY['human'::text, 'bot'::text])))
);



ALTER TABLE public.players ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.players_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.receipt_keys (
    seq bigint NOT NULL,
    verifier text NOT NULL,
    signer text
);



ALTER TABLE public.receipt_keys ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.receipt_keys_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.records (
    leaderboard bigint NOT NULL,
    sort_key bigint NOT NULL,
    run bigint NOT NULL,
    set_at timestamp with time zone NOT NULL
);



CREATE TABLE public.rejection_groups (
    seq bigint NOT NULL,
    runs integer DEFAULT 0 NOT NULL,
    players integer DEFAULT 0 NOT NULL,
    accepted integer DEFAULT 0 NOT NULL,
    client text NOT NULL,
    mode text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL,
    cause text NOT NULL
);



ALTER TABLE public.rejection_groups ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.rejection_groups_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.rejections (
    run bigint NOT NULL,
    player bigint NOT NULL,
    in_group bigint,
    accepted boolean DEFAULT false NOT NULL,
    cause text
);



CREATE TABLE public.restore_steps (
    seq bigint NOT NULL,
    action text NOT NULL,
    subject text NOT NULL
);



ALTER TABLE public.restore_steps ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.restore_steps_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.runs (
    seq bigint NOT NULL,
    player bigint NOT NULL,
    game bigint NOT NULL,
    submitted_at timestamp with time zone NOT NULL,
    score integer NOT NULL,
    length integer NOT NULL,
    ticks integer NOT NULL,
    last_apple_tick integer NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    board text NOT NULL,
    clock text NOT NULL,
    outcome text NOT NULL,
    status text NOT NULL,
    daily boolean NOT NULL,
    not_live_reason text,
    ticket bigint,
    repeated_at timestamp with time zone,
    rejection_code text,
    rejection_detail text,
    flags jsonb NOT NULL,
    marks bigint[] NOT NULL,
    digest bytea NOT NULL,
    replay bytea,
    not_refereed_reason text DEFAULT 'no_stamp'::text,
    reviewed boolean DEFAULT false NOT NULL,
    journal_row bigint,
    prefixes bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    fingerprint bytea,
    copy_keys bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    unindexed boolean DEFAULT false NOT NULL,
    competition bigint,
    round integer,
    not_counted_reason text,
    replay_digest bytea,
    season integer NOT NULL,
    apples integer NOT NULL,
    client text,
    replay_size integer,
    CONSTRAINT runs_status_check CHECK ((status = ANY (ARRAY['verified'::text, 'rejected'::text, 'held'::text, 'disqualified'::text])))
);
ALTER TABLE ONLY public.runs ALTER COLUMN replay SET STORAGE EXTERNAL;



ALTER TABLE public.runs ALTER COLUMN seq ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.runs_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE public.schema_migrations (
    version bigint NOT NULL,
    dirty boolean NOT NULL
);



CREATE TABLE public.search_terms (
    player bigint NOT NULL,
    past boolean NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C"
);



CREATE TABLE public.seasons (
    seq integer NOT NULL,
    mode text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    started_at timestamp with time zone
);



ALTER TABLE public.seasons ALTER COLUMN seq ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.seasons_seq_seq
    START WITH 10000
    INCREMENT BY 1
    NO MINVALUE
    MAXVALUE 922336
    CACHE 1
);



CREATE TABLE public.secrets (
    name text NOT NULL,
    value bytea NOT NULL
);



CREATE TABLE public.sign_in_links (
    token_hash bytea NOT NULL,
    code_hash bytea NOT NULL,
    sealed_token bytea,
    expires_at timestamp with time zone NOT NULL
);



CREATE TABLE public.stats (
    player bigint NOT NULL,
    runs bigint NOT NULL,
    apples bigint NOT NULL,
    wins bigint NOT NULL,
    walls bigint NOT NULL,
    selves bigint NOT NULL,
    season integer NOT NULL,
    best bigint[] NOT NULL
)
WITH (fillfactor='85');



CREATE TABLE public.stored_answers (
    id bytea NOT NULL,
    request bytea NOT NULL,
    answer bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    caller_id text COLLATE pg_catalog."C",
    player_id text COLLATE pg_catalog."C"
);



CREATE TABLE public.stretches (
    hash bigint NOT NULL,
    run bigint NOT NULL
);



CREATE TABLE public.tallies (
    leaderboard bigint NOT NULL,
    node bigint NOT NULL,
    bins bytea NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    generation bigint DEFAULT 0 NOT NULL
)
WITH (fillfactor='25', toast_tuple_target='8160');
ALTER TABLE ONLY public.tallies ALTER COLUMN bins SET STORAGE EXTERNAL;



CREATE TABLE public.totals (
    player bigint NOT NULL,
    competition bigint NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    run bigint NOT NULL,
    run_id text NOT NULL COLLATE pg_catalog."C",
    score bigint NOT NULL,
    ticks bigint NOT NULL,
    rounds_played integer NOT NULL,
    wins integer NOT NULL,
    all_ticks bigint NOT NULL,
    squared_ticks bigint NOT NULL,
    round_scores integer[] DEFAULT '{}'::integer[] NOT NULL
)
WITH (fillfactor='85');



CREATE TABLE public.webhooks (
    seq bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    events text[] NOT NULL,
    format text NOT NULL,
    secret text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    "position" bigint NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone,
    lease bigint DEFAULT 0 NOT NULL,
    leased_until timestamp with time zone,
    last_at timestamp with time zone,
    last_event text DEFAULT ''::text NOT NULL,
    last_status integer DEFAULT 0 NOT NULL,
    last_error text DEFAULT ''::text NOT NULL,
    test_at timestamp with time zone,
    skipped_at timestamp with time zone,
    skipped_reason text DEFAULT ''::text NOT NULL
);



ALTER TABLE public.webhooks ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.webhooks_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);






INSERT INTO public.active_players VALUES
	('2026-12-24', 1),
	('2026-12-24', 2);



INSERT INTO public.activity VALUES
	('2026-12-24', 2, 2, 1, 3);



INSERT INTO public.attempts VALUES
	(1, 1, 1, 1, -937249108009273066, '2026-12-25 12:00:06.24+00', 4144235591),
	(2, 1, 1, 1, 4355879770763012628, '2026-12-25 12:00:09.6+00', 4144235591),
	(1, 2, 1, 1, 8995585775528112053, '2026-12-25 14:00:12.96+00', 1720844925),
	(2, 2, 1, 1, 4664935102884603975, '2026-12-25 14:00:14.04+00', 1720844925),
	(1, 3, 1, 1, 5565732138992071167, '2026-12-25 16:00:15.12+00', 3527924349);






INSERT INTO public.competitions OVERRIDING SYSTEM VALUE VALUES
	(1, 'gxpdks23ml6p7r3syp4sg6ms76', 'Cup', '12x12', 'steady', 'human', 1, '{4144235591}', 2, 'live', '2026-12-25 12:00:06.24+00', '2026-12-25 13:00:06.24+00', '2026-12-25 13:15:06.24+00', '2026-12-25 12:00:06.24+00', '2026-12-25 14:00:12.96+00', 2, NULL, '', false, true, false),
	(2, 'a4c2zkxelkyw6sas5wtee7fdkc', 'Cup', '12x12', 'steady', 'human', 1, '{1720844925}', 2, 'live', '2026-12-25 14:00:12.96+00', '2026-12-27 14:00:12.96+00', '2026-12-27 14:15:12.96+00', '2026-12-25 14:00:12.96+00', NULL, 0, NULL, '', false, true, false),
	(3, 'xzupy4kvfafk5vusvrdpmyi23l', 'Club night', '12x12', 'steady', 'human', 1, NULL, 0, 'refereed', '2026-12-25 16:00:15.12+00', '2026-12-27 16:00:15.12+00', '2026-12-27 16:15:15.12+00', '2026-12-25 16:00:15.12+00', NULL, 0, NULL, '2mg5oz7pnv7lhwhizayrehrahx', false, true, false);



INSERT INTO public.complaints OVERRIDING SYSTEM VALUE VALUES
	(1, 2, 1, 'Too tidy.', '2026-12-24 12:00:00+00');



INSERT INTO public.deleted_runs VALUES
	('oxlt4nfm2v7xfnttnyr3a4uizk', true);



INSERT INTO public.disputes OVERRIDING SYSTEM VALUE VALUES
	(1, 'ymk45e6rwopzqkuguaisvrfqrd', 1, 12120000000000000, 66303559297, '2026-12-24 12:00:00+00', NULL, 1, NULL, true),
	(2, 'xfr7mtbwyidt75jh726a5bhmz3', 2, -12120000000000002, 68484595793, '2026-12-24 12:00:00+00', 2, 2, NULL, false),
	(3, 'ecypylgra35n6gsxcw5gv7c23q', 74, 12120000000000000, 67041759918, '2026-12-24 12:00:00+00', NULL, 2, NULL, true);



INSERT INTO public.entrants VALUES
	(1, 1, false, false),
	(1, 2, false, false),
	(2, 1, false, false),
	(2, 2, false, false),
	(3, 1, false, false);



INSERT INTO public.entries VALUES
	(1, 12120020000202652, 66303559297, 1),
	(1, 12120030000000914, 66303559297, 1),
	(1, 12120000000000000, 66303559297, 1),
	(1, 12120010020261224, 66303559297, 1),
	(4, 12121000000000000, 68652367879, 5),
	(4, 12121010020261224, 68652367879, 5),
	(4, 12121020000202652, 68652367879, 5),
	(4, 12121030000000001, 68652367879, 5),
	(5, 12121030000000002, 68635590669, 6),
	(5, 12121000000000000, 68635590669, 6),
	(5, 12121010020261224, 68635590669, 6),
	(5, 12121020000202652, 68635590669, 6),
	(6, 12121020000202652, 68652367877, 7),
	(6, 12121030000000003, 68652367877, 7),
	(6, 12121000000000000, 68652367877, 7),
	(6, 12121010020261224, 68652367877, 7),
	(7, 12121000000000000, 68635590670, 8),
	(7, 12121010020261224, 68635590670, 8),
	(7, 12121020000202652, 68635590670, 8),
	(7, 12121030000000004, 68635590670, 8),
	(8, 12121010020261224, 68652367877, 9),
	(8, 12121020000202652, 68652367877, 9),
	(8, 12121030000000005, 68652367877, 9),
	(8, 12121000000000000, 68652367877, 9),
	(9, 12121000000000000, 68635590674, 10),
	(9, 12121010020261224, 68635590674, 10),
	(9, 12121020000202652, 68635590674, 10),
	(9, 12121030000000006, 68635590674, 10),
	(10, 12121030000000007, 68652367884, 11),
	(10, 12121000000000000, 68652367884, 11),
	(10, 12121010020261224, 68652367884, 11),
	(10, 12121020000202652, 68652367884, 11),
	(11, 12121020000202652, 68635590670, 12),
	(11, 12121030000000008, 68635590670, 12),
	(11, 12121000000000000, 68635590670, 12),
	(11, 12121010020261224, 68635590670, 12),
	(12, 12121020000202652, 68652367880, 13),
	(12, 12121030000000009, 68652367880, 13),
	(12, 12121000000000000, 68652367880, 13),
	(12, 12121010020261224, 68652367880, 13),
	(13, 12121000000000000, 68635590673, 14),
	(13, 12121010020261224, 68635590673, 14),
	(13, 12121020000202652, 68635590673, 14),
	(13, 12121030000000010, 68635590673, 14),
	(14, 12121030000000011, 68652367877, 15),
	(14, 12121000000000000, 68652367877, 15),
	(14, 12121010020261224, 68652367877, 15),
	(14, 12121020000202652, 68652367877, 15),
	(15, 12121000000000000, 68635590690, 16),
	(15, 12121010020261224, 68635590690, 16),
	(15, 12121020000202652, 68635590690, 16),
	(15, 12121030000000012, 68635590690, 16),
	(16, 12121000000000000, 68652367883, 17),
	(16, 12121010020261224, 68652367883, 17),
	(16, 12121020000202652, 68652367883, 17),
	(16, 12121030000000013, 68652367883, 17),
	(17, 12121000000000000, 68635590683, 18),
	(17, 12121010020261224, 68635590683, 18),
	(17, 12121020000202652, 68635590683, 18),
	(17, 12121030000000014, 68635590683, 18),
	(18, 12121000000000000, 68652367874, 19),
	(18, 12121010020261224, 68652367874, 19),
	(18, 12121020000202652, 68652367874, 19),
	(18, 12121030000000015, 68652367874, 19),
	(19, 12121020000202652, 68635590682, 20),
	(19, 12121030000000016, 68635590682, 20),
	(19, 12121000000000000, 68635590682, 20),
	(19, 12121010020261224, 68635590682, 20),
	(20, 12121000000000000, 68652367877, 21),
	(20, 12121010020261224, 68652367877, 21),
	(20, 12121020000202652, 68652367877, 21),
	(20, 12121030000000017, 68652367877, 21),
	(21, 12121000000000000, 68635590664, 22),
	(21, 12121010020261224, 68635590664, 22),
	(21, 12121020000202652, 68635590664, 22),
	(21, 12121030000000018, 68635590664, 22),
	(22, 12121010020261224, 68652367879, 23),
	(22, 12121020000202652, 68652367879, 23),
	(22, 12121030000000019, 68652367879, 23),
	(22, 12121000000000000, 68652367879, 23),
	(23, 12121000000000000, 68635590676, 24),
	(23, 12121010020261224, 68635590676, 24),
	(23, 12121020000202652, 68635590676, 24),
	(23, 12121030000000020, 68635590676, 24),
	(24, 12121000000000000, 68652367877, 25),
	(24, 12121010020261224, 68652367877, 25),
	(24, 12121020000202652, 68652367877, 25),
	(24, 12121030000000021, 68652367877, 25),
	(25, 12121020000202652, 68635590668, 26),
	(25, 12121030000000022, 68635590668, 26),
	(25, 12121000000000000, 68635590668, 26),
	(25, 12121010020261224, 68635590668, 26),
	(26, 12121000000000000, 68652367879, 27),
	(26, 12121010020261224, 68652367879, 27),
	(26, 12121020000202652, 68652367879, 27),
	(26, 12121030000000001, 68652367879, 27),
	(27, 12121010020261224, 68635590669, 28),
	(27, 12121020000202652, 68635590669, 28),
	(27, 12121030000000002, 68635590669, 28),
	(27, 12121000000000000, 68635590669, 28),
	(28, 12121030000000003, 68652367877, 29),
	(28, 12121000000000000, 68652367877, 29),
	(28, 12121010020261224, 68652367877, 29),
	(28, 12121020000202652, 68652367877, 29),
	(29, 12121020000202652, 68635590670, 30),
	(29, 12121030000000004, 68635590670, 30),
	(29, 12121000000000000, 68635590670, 30),
	(29, 12121010020261224, 68635590670, 30),
	(30, 12121020000202652, 68652367877, 31),
	(30, 12121030000000005, 68652367877, 31),
	(30, 12121000000000000, 68652367877, 31),
	(30, 12121010020261224, 68652367877, 31),
	(31, 12121000000000000, 68635590674, 32),
	(31, 12121010020261224, 68635590674, 32),
	(31, 12121020000202652, 68635590674, 32),
	(31, 12121030000000006, 68635590674, 32),
	(32, 12121010020261224, 68652367884, 33),
	(32, 12121020000202652, 68652367884, 33),
	(32, 12121030000000007, 68652367884, 33),
	(32, 12121000000000000, 68652367884, 33),
	(33, 12121000000000000, 68635590670, 34),
	(33, 12121010020261224, 68635590670, 34),
	(33, 12121020000202652, 68635590670, 34),
	(33, 12121030000000008, 68635590670, 34),
	(34, 12121000000000000, 68652367880, 35),
	(34, 12121010020261224, 68652367880, 35),
	(34, 12121020000202652, 68652367880, 35),
	(34, 12121030000000009, 68652367880, 35),
	(35, 12121000000000000, 68635590673, 36),
	(35, 12121010020261224, 68635590673, 36),
	(35, 12121020000202652, 68635590673, 36),
	(35, 12121030000000010, 68635590673, 36),
	(36, 12121000000000000, 68652367877, 37),
	(36, 12121010020261224, 68652367877, 37),
	(36, 12121020000202652, 68652367877, 37),
	(36, 12121030000000011, 68652367877, 37),
	(37, 12121030000000012, 68635590690, 38),
	(37, 12121000000000000, 68635590690, 38),
	(37, 12121010020261224, 68635590690, 38),
	(37, 12121020000202652, 68635590690, 38),
	(38, 12121000000000000, 68652367883, 39),
	(38, 12121010020261224, 68652367883, 39),
	(38, 12121020000202652, 68652367883, 39),
	(38, 12121030000000013, 68652367883, 39),
	(39, 12121020000202652, 68635590683, 40),
	(39, 12121030000000014, 68635590683, 40),
	(39, 12121000000000000, 68635590683, 40),
	(39, 12121010020261224, 68635590683, 40),
	(40, 12121000000000000, 68652367874, 41),
	(40, 12121010020261224, 68652367874, 41),
	(40, 12121020000202652, 68652367874, 41),
	(40, 12121030000000015, 68652367874, 41),
	(41, 12121000000000000, 68635590682, 42),
	(41, 12121010020261224, 68635590682, 42),
	(41, 12121020000202652, 68635590682, 42),
	(41, 12121030000000016, 68635590682, 42),
	(42, 12121000000000000, 68652367877, 43),
	(42, 12121010020261224, 68652367877, 43),
	(42, 12121020000202652, 68652367877, 43),
	(42, 12121030000000017, 68652367877, 43),
	(43, 12121000000000000, 68635590664, 44),
	(43, 12121010020261224, 68635590664, 44),
	(43, 12121020000202652, 68635590664, 44),
	(43, 12121030000000018, 68635590664, 44),
	(44, 12121000000000000, 68652367879, 45),
	(44, 12121010020261224, 68652367879, 45),
	(44, 12121020000202652, 68652367879, 45),
	(44, 12121030000000019, 68652367879, 45),
	(45, 12121000000000000, 68635590676, 46),
	(45, 12121010020261224, 68635590676, 46),
	(45, 12121020000202652, 68635590676, 46),
	(45, 12121030000000020, 68635590676, 46),
	(46, 12121000000000000, 68652367877, 47),
	(46, 12121010020261224, 68652367877, 47),
	(46, 12121020000202652, 68652367877, 47),
	(46, 12121030000000021, 68652367877, 47),
	(47, 12121030000000022, 68635590668, 48),
	(47, 12121000000000000, 68635590668, 48),
	(47, 12121010020261224, 68635590668, 48),
	(47, 12121020000202652, 68635590668, 48),
	(48, 12121000000000000, 68652367879, 49),
	(48, 12121010020261224, 68652367879, 49),
	(48, 12121020000202652, 68652367879, 49),
	(48, 12121030000000001, 68652367879, 49),
	(49, 12121000000000000, 68635590669, 50),
	(49, 12121010020261224, 68635590669, 50),
	(49, 12121020000202652, 68635590669, 50),
	(49, 12121030000000002, 68635590669, 50),
	(50, 12121000000000000, 68652367877, 51),
	(50, 12121010020261224, 68652367877, 51),
	(50, 12121020000202652, 68652367877, 51),
	(50, 12121030000000003, 68652367877, 51),
	(51, 12121020000202652, 68635590670, 52),
	(51, 12121030000000004, 68635590670, 52),
	(51, 12121000000000000, 68635590670, 52),
	(51, 12121010020261224, 68635590670, 52),
	(52, 12121000000000000, 68652367877, 53),
	(52, 12121010020261224, 68652367877, 53),
	(52, 12121020000202652, 68652367877, 53),
	(52, 12121030000000005, 68652367877, 53),
	(53, 12121030000000006, 68635590674, 54),
	(53, 12121000000000000, 68635590674, 54),
	(53, 12121010020261224, 68635590674, 54),
	(53, 12121020000202652, 68635590674, 54),
	(54, 12121020000202652, 68652367884, 55),
	(54, 12121030000000007, 68652367884, 55),
	(54, 12121000000000000, 68652367884, 55),
	(54, 12121010020261224, 68652367884, 55),
	(55, 12121000000000000, 68635590670, 56),
	(55, 12121010020261224, 68635590670, 56),
	(55, 12121020000202652, 68635590670, 56),
	(55, 12121030000000008, 68635590670, 56),
	(56, 12121030000000009, 68652367880, 57),
	(56, 12121000000000000, 68652367880, 57),
	(56, 12121010020261224, 68652367880, 57),
	(56, 12121020000202652, 68652367880, 57),
	(57, 12121000000000000, 68635590673, 58),
	(57, 12121010020261224, 68635590673, 58),
	(57, 12121020000202652, 68635590673, 58),
	(57, 12121030000000010, 68635590673, 58),
	(58, 12121000000000000, 68652367877, 59),
	(58, 12121010020261224, 68652367877, 59),
	(58, 12121020000202652, 68652367877, 59),
	(58, 12121030000000011, 68652367877, 59),
	(59, 12121000000000000, 68635590690, 60),
	(59, 12121010020261224, 68635590690, 60),
	(59, 12121020000202652, 68635590690, 60),
	(59, 12121030000000012, 68635590690, 60),
	(60, 12121000000000000, 68652367883, 61),
	(60, 12121010020261224, 68652367883, 61),
	(60, 12121020000202652, 68652367883, 61),
	(60, 12121030000000013, 68652367883, 61),
	(61, 12121000000000000, 68635590683, 62),
	(61, 12121010020261224, 68635590683, 62),
	(61, 12121020000202652, 68635590683, 62),
	(61, 12121030000000014, 68635590683, 62),
	(62, 12121000000000000, 68652367874, 63),
	(62, 12121010020261224, 68652367874, 63),
	(62, 12121020000202652, 68652367874, 63),
	(62, 12121030000000015, 68652367874, 63),
	(63, 12121020000202652, 68635590682, 64),
	(63, 12121030000000016, 68635590682, 64),
	(63, 12121000000000000, 68635590682, 64),
	(63, 12121010020261224, 68635590682, 64),
	(64, 12121000000000000, 68652367877, 65),
	(64, 12121010020261224, 68652367877, 65),
	(64, 12121020000202652, 68652367877, 65),
	(64, 12121030000000017, 68652367877, 65),
	(65, 12121010020261224, 68635590664, 66),
	(65, 12121020000202652, 68635590664, 66),
	(65, 12121030000000018, 68635590664, 66),
	(65, 12121000000000000, 68635590664, 66),
	(66, 12121000000000000, 68652367879, 67),
	(66, 12121010020261224, 68652367879, 67),
	(66, 12121020000202652, 68652367879, 67),
	(66, 12121030000000019, 68652367879, 67),
	(67, 12121000000000000, 68635590676, 68),
	(67, 12121010020261224, 68635590676, 68),
	(67, 12121020000202652, 68635590676, 68),
	(67, 12121030000000020, 68635590676, 68),
	(68, 12121000000000000, 68652367877, 69),
	(68, 12121010020261224, 68652367877, 69),
	(68, 12121020000202652, 68652367877, 69),
	(68, 12121030000000021, 68652367877, 69),
	(69, 12121000000000000, 68635590668, 70),
	(69, 12121010020261224, 68635590668, 70),
	(69, 12121020000202652, 68635590668, 70),
	(69, 12121030000000022, 68635590668, 70),
	(1, 100000030000000914, 68669145125, 71),
	(1, 100000000000000000, 68669145125, 71),
	(1, 100000010020261224, 68669145125, 71),
	(1, 100000020000202652, 68669145125, 71),
	(2, 100000000000000000, 68652367916, 72),
	(2, 100000010020261224, 68652367916, 72),
	(2, 100000020000202652, 68652367916, 72),
	(2, 100000030000000914, 68652367916, 72),
	(1, 100010030000000914, 68618813504, 73),
	(1, 100010000000000000, 68618813504, 73),
	(1, 100010010020261224, 68618813504, 73),
	(1, 100010020000202652, 68618813504, 73),
	(1, 12120031047908081, 68618813475, 75),
	(1, 12120131047908081, 68618813475, 75),
	(1, 12120040020261225, 68618813475, 75),
	(1, 12120140020261225, 68618813475, 75),
	(2, 12120000000000000, 68618813457, 76),
	(2, 12120100000000000, 68618813457, 76),
	(2, 12120210020261225, 68618813457, 76),
	(2, 12120020000202652, 68618813457, 76),
	(2, 12120132820230299, 68618813457, 76),
	(2, 12120200000000000, 68618813457, 76),
	(2, 12120010020261225, 68618813457, 76),
	(2, 12120110020261225, 68618813457, 76),
	(2, 12120120000202652, 68618813457, 76),
	(2, 12120220000202652, 68618813457, 76),
	(2, 12120032820230299, 68618813457, 76),
	(1, 12120050000000001, 104190010447, 77),
	(2, 12120050000000001, 104190010447, 78),
	(1, 12120050000000002, 104190010428, 79),
	(2, 12120050000000002, 104190010428, 80),
	(1, 12120120000202652, 68618813470, 81),
	(1, 12120110020261225, 68618813470, 81),
	(1, 12120010020261225, 68618813470, 81),
	(1, 12120133527924349, 68618813470, 81),
	(1, 12120200000000000, 68618813470, 81),
	(1, 12120220000202652, 68618813470, 81),
	(1, 12120033527924349, 68618813470, 81),
	(1, 12120100000000000, 68618813470, 81),
	(1, 12120210020261225, 68618813470, 81),
	(1, 12120050000000003, 104190010449, 81);









INSERT INTO public.friends VALUES
	(1, 2);



INSERT INTO public.history OVERRIDING SYSTEM VALUE VALUES
	(1, 'add_moderator', 'admin', '', '', '', 'ug6ldwackfmciatgdbkh6mgexn', '', '2026-12-24 12:00:00+00', NULL, NULL, false, false),
	(2, 'disqualify', 'moderator', 'ug6ldwackfmciatgdbkh6mgexn', 'fv26swcdqpr646x26dfxbcdnev', '5pebwdotz2x7xpiowwpeawzkm3', '', 'A scripted run.', '2026-12-24 12:00:00+00', NULL, 'verified', false, false),
	(3, 'delete', 'moderator', 'ug6ldwackfmciatgdbkh6mgexn', 'nzg33gx4ceamohqhcz2a4hh4p6', '', '', '', '2026-12-24 12:00:00+00', NULL, NULL, false, false);






INSERT INTO public.journal VALUES
	(2, 0, 1, 'public', '\x28b52ffd410001b9009d0500f209201d60b175e0c3e3be8674da65486ca4bb400038cee4745ab4182e0000ce0508e2cf158281221a16d4adca3a281466e5c346dd183dc7e9658c52ce14e9fa66a79c59de4e2d3deffdca7cd722566df65d1763ffaa25870ed6e500041ecd66c494497901abcc7e31fac26d819f1c6cb2901ce281b3c94492f048debe5502afb16a740f00b864e7eedaa033805b4a64964ac9a33c5ae9a6c02041df10412cd84a8607444c4313a24306e2ac0962e809b80802'),
	(3, 1, 1, 'public', '\x28b52ffd410001a600450500a2891e1b70891b305f36b4a82cc545cee487eef413414b927d71fceb7f775980282ada07cec22ccf2470e1420c144e42c6586dfa84f932aa6e1fedfceaca0e776456ccece8b49c8ab8aff4a5ffec1536b362ab91641f675ae1f7bdf936eda1195a71cee6f3488100b9c49b73cdd29e7a09219a76ec4d1305298d4463030d00b0cb61d74d98758b9edb8c51d7864020415f1041cc6b25cc032226ac09d1210371d60431f4045c0401'),
	(4, 2, 1, 'public', '\x28b52ffd0100010d0300a40472756c362d31322d32345431323570656277646f747a3278377870696f7777706561777a6b6d3366763236737763647170723634367832366466786263646e65766469737175616c7d0a0710092e06a30a6e38a2c3046741183a8463261c40'),
	(5, 3, 1, 'public', '\x28b52ffd410001a40045050082c91e1c60a91b00b6c2778aefafb0bdb45c1854108cd9ae8888b6960641723080692a9a83ce1297172165650e140e5355edfe7b933579d5d6bfabe34f8e6dcd6da67acd3cf9e55befddadbe21ec39d2cb520f67eb580586905da58706d830ee9e23655791e2405a20f63d24e2f3c4173184322ff243881a4d01aba169ac0d00aecb61d64d58750bc96dbea86b432090a02f8820e6b512e6011113d684e89081386b82187a022e82'),
	(6, 4, 1, 'public', '\x7b2274797065223a22706c617965722e64656c65746564222c226174223a22323032362d31322d32345431323a30303a30305a222c22706c617965725f6964223a226e7a6733336778346365616d6f687168637a3261346868347036227d0a'),
	(7, 5, 1, 'public', '\x28b52ffd4100019f006d050082491f1d6007dd00628d333b46f462a8b4d97d700421ea6429b4a9466a08f212f083281adc2131f9e43d4177128698d2734ef95257cd922f6597eb9cb71d4d596b5e5b305e8d39dd9737764dacd2196ba8da2235e7c0723c74caf2cb4a438fbe6d186202b1e0d9774441e840f6ed3118b0f19d01709a799ae3350b49094d82030e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(8, 6, 1, 'public', '\x28b52ffd410001a100850500a2c91f1e6041eb00fcb3628c30a3c5acd4ca12a72208a4595b6823b1b0028005270281e731da3f09237451b168910a0ca9146d9ed8b66744e9faaed7a5ca146b2385fc6fbb5fcd952b9ed662edb59e916ded0a33c61c69a271262c2280d3cc5f5cc2c26ca70c262e3d299b0950c98c8785e9371d43b383ca94a7875034487a283a380e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(9, 7, 1, 'public', '\x28b52ffd4100019f0075050082891f1d702576705695b047d0885e64832859005615268a1bda48a9ed7f73051182e719fec5451e121ecd5a69302c4a3582dc10eae6ac784fac0a6fcdb6e937438cf9c15dca8ebcb5d7f7ddaac41c6caf7d5ba950cb200e7a9c4e59e42801f613361b631a860ce8a613c4d7730698511801b75e51d379441e4941134129a189e00e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(10, 8, 1, 'public', '\x28b52ffd410001a1008d0500a209201e500755000051b7bb014500606b29bde8b8ffa7b578d2bcf99073fff3bf78834261789c0ead54568815ab05189ce55ab2a7fed7f6ffd4b2687e06db2e1ac35e4f4eed7ab76aeb45c71aff72d91f47b70c63e2877950ab90298e2452da9786a01815ca81e6404a3cded0670be6a4c95601820821440b235346ba2a80975845b00e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(11, 9, 1, 'public', '\x28b52ffd4100019f005d050082c91e1c60b175003efee81ead061d9b49003b04b98e186a3687c11144094e04816521de193322f12105848c8098cc6f9ed29756dbb2abd53a35625da5eccd494cdf9fabaa7a9fc5de994abe96f1e7a4ed9e3294c8b65046f91afeef540e892121826c121821d275748a217943d9ced1d03801078033d9d60c788b35450a0e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(12, 10, 1, 'public', '\x28b52ffd410001a1007d0500a2891f1c70057a7655438a2a6b340137098a1ea71f728e233b25db51d508e70582a611fe19f388078c0b5bb63c10666a4b35d1481dd44efb277c6d4acd9c6bc7bef1bee2259efbb45eef07bde3ecf82367899dc15d4513e79881055f920438250df80ee34291acf121b3168a2f830a208ae9652ab5a888939e24e505403cf00e2a0e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(13, 11, 1, 'public', '\x28b52ffd410001a1006d0500a2091f1c70a16e007f72f5c0e016c542b6d6029d7e184da1a5a0441357c5eeb281691adc43a0a449be899a9a3918a05de765b8b7d7faf7b368f5de82f5fd9c397b6a19fc9abb539597bd2d5fd5949f63e65bb03f8b608b10400f7ff6719c284517418941c3150bf20fa2aa3da3faca726c2120625e59165f1b4dc22aa149ac0e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(14, 12, 1, 'public', '\x28b52ffd410001a1007d0500a2891f1d6007ec0085d8564df10ab8931019b043908047096d68bd4001c00dc70383a619dc70f078c73f024d4d4418a02ab6685ef6bd34a1dee4479de6d744a98b19b36ae7a4d39ffbebcc9af553a18cd6bcbc589763d214eb052a74b687c298375cdb25f97a303e5f5a64005c414cd113b5ca40c01340184471280b8a0894c40a0e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(15, 13, 1, 'public', '\x28b52ffd4100019f006d050082491f1d60317600f15f416b1d1ae210066ea7181d05b5f42665a65b0308567022812822604464b224c63219530121bb97fb53cdd5b666f5cdb99bd5f32ef3f7d2566dff10b2c4ddcbad4dae538a8dadf1e0eabf77181703dac94732e4d33577c7429cc92876184069968928858e0ecde50682d21cde3cdcf1c0d5416fb15a780e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(16, 14, 1, 'public', '\x28b52ffd410001a200850500b2c91f1c6085ea00768fdd0a8a9a50d195011b820e8c9a5d2131b4936429010f82c14080c5f1200cf28c6c6d5d00e1512d2de3b6ac356f5d40d7cc4ce86a6245784b8e39fbd5ea4b933bdf775ef7d22fa596b3f69e111a9b07bd24fe3f493ce0464711783d10a376e4f2d380d1544b4ba5912e1db81850338d458ab91ac03bac0e2b0e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(17, 15, 1, 'public', '\x28b52ffd410001a0007d050092891f1c70d70d0011f9f6fdbfd7e2fb5364054f5578a525e1a270bdffed0a2280aa22a22b7369966f24c63440ccb52044deb1c6de110f179fa91121ff7a0f9b2d2b37f7e7ae2374865bcd0f6577fdd6f67b645fa61ac96606bf53815126cf3d408d920e239d4aa4c787d9d0d194404fd2f83e1f21536a826ce9ac0ad616ab05070e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(18, 16, 1, 'public', '\x28b52ffd410001a2007d0500b2891f1d6009dc007f8d5eae01521b0649d6743b45c11a751265a6172800b8e17885c381602ee0100579a5595d4d00c221a56c51fb6caa7dd58d9eac391df65fe9933a5861a3f6f771dc713d1fe31d1d887819af0a25bea55bf3540b92cd74764c320142c29e233fd014431b12187b0cfaa5b93550b6cf1c385e2d3160b3482c520e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(19, 17, 1, 'public', '\x28b52ffd410001a200650500b2c91e1b80c70d805978b4e3e2f6d75744284d983e6c655756145232023b0c802822fc1d832848530c8888282018d5df6e5c4cb9b2e665e6ab93f19bfbaf9fd2301667b3c48e665565acb5a90cf82b3c9ae2e4091b02a7e37638502fcd7516a044795de6f9d334f97bbfe63ceb3db72c99384db2eec0bd8903cd22b158010e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(20, 18, 1, 'public', '\x28b52ffd410001a2007d0500b2891f1c70470fe011c871a417e5427f594f7055214ac4c444926550d584230280e721de0f682213281bc58a3940d0b496a1774fdc58fbbae4105a0cad83ccfffc552f5ffcd67f19ed78aa6133963af8a985697d43dbcb2ccdebacac3047718419199d8ed3d0efc8ea6be680c49786c79004e5441a32b57e5c628157d05cf0161e0e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(21, 19, 1, 'public', '\x28b52ffd410001a00085050092c91f1d60a5ea0042aa8d45199e81d4129bf9151d05aaa54dca4c37250038247282281a9e5198877240a5d9d5c130bbf5a962b76c29b7b35bb5f81faec6fefe9d3d175c3c9698ea5f89c1654fb95b83bd5ba11cd3a402012ecaa7794e9c03fd31893121c8d316a3611a20b623971b5c20e953420fa33ca825f1bf5709bdc42ae1010e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(22, 20, 1, 'public', '\x28b52ffd410001a200750500b2491f1c70a16e0022b5b67fdbe81234a24cb270fa214496ca2065400008025981691ade21305992b73c9b9b2918a0b2678ef75be3e3bdd274edbc0f5fdbface5ab8f7bb5cb65ab395dadeeafc2c5ba16b1ccb8c550ed3a2ec8247b8eecd176ca065084c32fb831c6445fe9a8e4e01785cc0220b3b5191a48ea9064612a9880d0e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(23, 21, 1, 'public', '\x28b52ffd410001a0007d050092891f1d50a93a0098f55ccbb71b2d46ec1c2a6366c3d8dec88a031c99a948800180692ae081c86449e282e85641219961b3b6ac1f39b0cc7d9b2a66057f7dc77838b7dc98bbdf554fa952ac19f4b7bebdf1b7fbc7f461bca1a324fc91b3591194cc8399c238e4fc82cb62f81b41075fd3a50679511aa25920486975c06bac1a2b0e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(24, 22, 1, 'public', '\x28b52ffd410001a00075050092491f1c6085ea103370d099ddcca8acc8800d4107c64662451e8074b84ac00382c140f0673431899fccb514406808b6af20d8e246cc9e95b6327d5bbcdfd4da768bd6e4bc0ff9f2e58654fbe6ec1a31f677a76d25a938e381c8bac0848ea37dbc6414429716572e448cd9304ee650ce0718f9bb28647998a7a600a583a681030e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(25, 23, 1, 'public', '\x28b52ffd410001a0008d05009209201d6007f5004e67a463920529a4b1d420d6306052266d226974ae6150021e832812227130b2caa23aff0b2030dd10f2a6b58d6085da5530bbc8d86bf77e932fd1f041e88abdf89cdc5762ea5becd51a5bd7efb16d23f09cb3ff745a17aa203895d818086414d0b920034a62b04ca6cbe848a41e0901c30f44d7c31bd03cf00e1e0e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(26, 24, 1, 'public', '\x28b52ffd410001a200750500b2491f1b70017a204d48bc2186dcb7659d7bfa1f8227a43535239daa0c802f81a611de035039259cccd9b32b10a8727516e3f787aef6090711839d88e31833c396da257f84dabff45473ed8d5f3d5f8cf77d33e46717a41d48f1913be1ae4aac9b1c4b2c3ea94b99ca5a9db17f25a3287297368d6848ea02d6a201efb06858010e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(27, 25, 1, 'public', '\x28b52ffd410001a00075050092491f1c70470f00ab825f54786d3540d3160cab0a518234ad25db85ea85230280e721de23352611264cf70688aad4f1b821f89e3cb5dac568395f67cd115b7746828ed6b27fc6cc68c776bd4f8d3df4cfb94e0d2d2ff498cd013ec79f7e813bc91ae52115c233d03a93263af411567c4da59725a764068d2b8757a0b8e02d560e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(28, 26, 1, 'public', '\x28b52ffd410001a2006d0500b2091f1d6007d500e009116d1b109346906451e4df7e258d99296929c49fe77903836912fa4898d22848f35c5d1d4060b9fcd53cece24516ccc96c34dfd742e48bda77fde35f4ec56a938956ccfe6e2adf1af837c79024458265e10411760c3a1046058ceaaf09448d911a6a068e68cec10bd3e7594a5bebae02f0c3d5a0010e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(29, 27, 1, 'public', '\x28b52ffd4100019f0075050082891f1e60317600fc438dec181d5a94802cb203830a028d5159a2706100c10a4e0481282ada99f8f0173819534111955adc57b7edc512d56dd9357973728adbc4316ee948b83966ed6eedb857f1524712b22b1d8ab14a83d248067a084fb2b705e7df71abd8ef13f39703dc07e0b83f536e841e013ddc330036bf3a506bac1a1c0e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(30, 28, 1, 'public', '\x28b52ffd410001a1008d0500a209201e60219b003003cfdc481f5ad5914e2957eafd3e296b975ada08aef8f4c00c81aa1a6047686996a48974e9ba6080163964e3296c56ec95b5f5dbff96ddad2dbad525dd202f236cb4c6ee5a6b5628748cb0f71eaf4f0066190360e14d6625e768a4e39e634ea665c40fa538994c92baa32ccc147b4669997242f435304e7c112c0e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(31, 29, 1, 'public', '\x28b52ffd4100019f0065050082091f1c702176c0d15b645f09146c016ea5053afd302d6e5226cbc4aa0a775981e719dc3b1a6441e032954a82a16176049b21e4ec57e13e3517cf7c2d53e70badee0757693f7a57df5fd796d36a903de6984a05af8c2d0032474b98a9dae34ede31de545646a98c348d05870000db83714a63df1d7ee5aa681ab0129a880e0e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(32, 30, 1, 'public', '\x28b52ffd410001a100850500a2c91f1d60852a00202f16a3dd022db6b1d340e9c57ff2c791e6cd89f08acf0ddc8269120e9199304964205ebc76204ce63ab6abfed9f67fd591687e46db260a3e9a5db9b5ecddab600fba56f01fb7fd3174cb07544c9b5715895089911ea76e5ce339a40cd006a24d1e720608544746af4a0579a2658d25428998df05c03bec1a5a0e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(33, 31, 1, 'public', '\x28b52ffd4100019f0075050082891f1d60a1ea807864968facde801d69a4ba0c4107c66e2e354f9074b824200281691ade98cda11c5179d65282a1617e159bc65e85cbde1c64cd16eb367daf8a7efa1e5d55d559e1defb6bedce297f6e6546d4b79c054afc2c0891d24aa4091740f456b6b3ccc780425220ce1868492267f2e4a6a5e4f80ae1ad1af012ab880e0e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(34, 32, 1, 'public', '\x28b52ffd410001a1007d0500a2891f1c70470f00074ce3bae82cad213f98ffaa42c4cd909692ed42f5c2110180e721fe4898282394942d5b0e108c6acbdbe8e42835d4fe0db756a966eff563df78df798de746add73b940ee418729f1c53ec18dc7583f214c5415213252cc0992caf72b95b1c5a671d1c96495008adfec78cff9aa690bdbad3bc82c4056fe1010e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(35, 33, 1, 'public', '\x28b52ffd410001a1007d0500a2891f1d702576c0fa15dce21f2568bf0ad105605561a2b2c4ec9405048085230282e7198a674488c047e6eaaa1286c8ecad9c7b7b8d3dbf2296ded9403d7bbe7cbda45c3fd68ce96e737b53cea96dbfa297336aff2593b68d0440d268dc811486f9c8461330e5a10824c8ac64ce97efdec02304cea996b838cef36a81975825540e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(36, 34, 1, 'public', '\x28b52ffd410001a100750500a2491f1d60b56e0003da760b436a34a6d75b44778a8255945c929476a70a8248c082692290a4c0b8e7fe398b8b39209865b0e1cded9dada6b3226a29ef5f4c5cd6ad7b1d4aa9f2477e46ba79efabb192c39b9bf572370187a634202d0ec05f6a6d7f0d903b02ca428a3e2f75c94cd613396fb9e5bc307388bed944c2669158b00e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(37, 35, 1, 'public', '\x28b52ffd4100019f0075050082891f1c70857a00ec09d6b2b149cd20ca4d4d4e3fe485304922491357c5ebbe822812227134529185f2b4b603a1e966ee70bd2ffe56cbbdab6eb59c6256ca35dbde7de7626c4975b3c738bd4e89f8c6058cbc0e3a67794c324c6632f03000f163be51df9c0f84548157a9e14070a150519d4ac47f31b4324c2578019a07dec1030e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(38, 36, 1, 'public', '\x28b52ffd410001a200850500b2c91f1c70891e30f7b5dc28f4418d7697340f48553876334922c972fcdfeb8980282a1098506551e2d2ac5dcb8182aa96987563d6dab70511b7bafb58ded4eaf8961c7b167dedfba677cff19bdd4bd195f267ed45766c353cee04c5c1f24e70931e88781e3367013ad0ea3892a10ea95c9c2750ce9eb5112a29a1f20a9a0d5ec3030e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(39, 37, 1, 'public', '\x28b52ffd410001a0007d050092891f1d5009eb204e517de1b09a314c2775a88c998d999c8e35076a64a66e8613856519fc8de810d7108990020c71973181a65042ebf851de9016ceb8ed6aac9161e5f4bf5eb53355a84d7f945ff55ad3ed9ddf20d503d84a8181b1ce2d6e72c8009450cec8ca4338e61e0409129e24617ef031f9e63caea1771b0d58431825380e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(40, 38, 1, 'public', '\x28b52ffd410001a200950500b249201e6007ec00fe3e00ab5423dc221425b406930e038c515921f1020500371c0f84c381782e1011883c6c366d5200222a96de666ab4caf65977babe5e8c967fe367e616cbced4df0eb967fb858c77e552ad667c624a9359da1d2fc2018d853d1c03a26221717d0e9e29687b28ec18d41f181b246003c5b0d224ac2c513360b5d02c380e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(41, 39, 1, 'public', '\x28b52ffd410001a200950500b249201d6007f5808990b4208b238aa80887514390eb407633c97440936429010f832812de1f10c22006137777374080ba9f39b7cbd56b778d357fcb25e219b3fffec404b11a3b4f5eb8d6ddeeae0dc500efd516866ae9a525685a17cb011b4ee870d747c2a44249416c45d69f75a1ca6b0efa3054c6d991d629253b03bc02cd03efb0020e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(42, 40, 1, 'public', '\x28b52ffd410001a2007d0500b2891f1e6007ac0068930ac84215284e8d1bae05ecebf39e484276f2060828df3c6f83e7195e1f322a112a535dfd8441a6a56c9b39bd31c4ea92db5d6cd5c1bf1fb7428bd79f72afa2194f21d88aa58c3fa530ad6eab481981b62005d36196e6bd23d884dfcd12b9c20ba39cce01126a384901fd50db24b2d90c1cd7023a7125380e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(43, 41, 1, 'public', '\x28b52ffd410001a00085050092c91f1d60a5ea008c1bb033c3d173332535730b6b188086db94996e4a007048e482691a1e3ca65c645ca05d1d0cb35b9f3276eb4db917bb658dff633378bdffe5cf0517cf95b3fea63cae3fb6dc425e6d14ccb92a7d1827c917c9e684813662878316469e0027368a9b878733a1c080140b73be823c9c48001da5b24ae8255689150e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(44, 42, 1, 'public', '\x28b52ffd410001a200950500b249201e6047ec303035e8930eed23c388de14839b243104b1935db9820500971c0c83e721de412691c9930d2bab120866d933b7f8bbd7f11eadbae6bc1d9eb8edfb5ac3bdbd5366a91b4bbacddbfa7aa66d2cab83996224b0b454c884058e613bc2b41c14851735a3f4b7debfd9c438190769278003a9df07281c2380a282d24251c1010e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(45, 43, 1, 'public', '\x28b52ffd410001a00085050092c91f1d70317ac06f44cd10dea0abc82857c8d75585a96492493bb3800010392c812822602c3013991271dc774030ddd07f71ef932de0778ed7a6ee049f7a2e65648c7bbd638f39b5b429bd3f744d3d77ab9fb3d77e9bc4415036ba30c83bc395e6f100283ef4205bc393e7430aad31914e558b017054da2a1bd4c14b682e780b150e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(46, 44, 1, 'public', '\x28b52ffd410001a00085050092c91f1d6007ec00f651ec8930bc525224d3d925001c8dddd88a5c8102802197030085c2e00fce28e3cb652d0d1866c1f6a9822d7687d97352a74cdfaaf78b9cf6ae728a9cf71d5fbedc27f5b7737387b1bf37ed8506475318e89ab910404281e14c6c4827db3d3010e6ff11250dc4442eca4cdfc0c62959100ec58a0492128a080e0e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(47, 45, 1, 'public', '\x28b52ffd410001a00075050092491f1b70570f10bb56daebf8e3a19b9126ac2a941292ec26c90157c52eb080281a5e16d4508ca934ee1b18e85a31f226b64eb6a9964de6f7adc1f5a06fea952bc2185b35f8cea99ba5a6dcfd62ceb57dcbfbddd6053e245d16343e8c4342d21c0b45e6403dea7bbecae20225503fb522452d3ca3e6a1bce3f00a1613bc44070e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(48, 46, 1, 'public', '\x28b52ffd410001a200950500b249201d70a57a0050939e0f16bb519116935dbeac2aac10c76e62dc8000b0704482281aa21f8c9cf2679336ed0e068635960ac7defc1b5b37e02bf7bd8c041d33ff5b0d5773a59ec715d983dd1e3b8bad70bcd1dba996b6266f71bac6e990075970e02989e2fbad3874feb30048ea5e76539b80faea84e801d12e0838ab08bcc42aa2080e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(49, 47, 1, 'public', '\x28b52ffd410001a0009d05009289201e5007e50100d08e9181c3ac19aeab2639eccc342348db5a86a9cd4cdf0c27832812a234ea911c4552c018030875ad17dba542be7ac516b74e0d3ebfbb4fce0f09557c6aec527a3bc1a0738b52398f4946089972899b40798f5207a90f3998016489f381e684b659ac954a726f8554605ad66e739fa78ec1785c2ad41cb07a681e5a0e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(50, 48, 1, 'public', '\x28b52ffd410001a2006d0500b2091f1e6007dc00f011aa007f779a200cdac481c85f0f3e682449349755f46de00684e7195a210c4bd84a9ca3a317062675af290fdbb891c66eee72effd38705d31f55d5ffdba8916696ed109b3af9a694f19ff466114586c9d4a65dd7d719400d61abe6a8bdbc0d2ac30600e8377d078f954c141708c24470078e28848010e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(51, 49, 1, 'public', '\x28b52ffd4100019f007d050082c91f1d70a57a80947c3bafdbeb2ffdbc65a409561556682531c964fafd872b8882691a3e1666b224c70231b68361761f31ae6ffc8bb9fec61e57c577051f6407993755386fd07dffdb437f6e5f1b0d65f0524533df87795f5fe3924a00d20d3025a0be6752aa380d52bf4a87cd0249510b38907a349987caf512c24b682678090f0e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(52, 50, 1, 'public', '\x28b52ffd410001a1005d0500a2891e1b70c70ad0b2a2a10d4917dc9248fa5585698985ec7ca5dfff58570480e719da214b94f1494691a20786451d6f4e4ddb6da1aeaccb7dfd4ded19528573ca9e5bcd8a0f4e6bedd95a6e0b6dc6c7b6d6187d263c9d86d030d60b7c1281f19a30085f0bc65328072fa903e7e3542359a667cb4651ca91209d3822360e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(53, 51, 1, 'public', '\x28b52ffd4100019f008d050052891f1e603576006cd8cd0cfa44ff55b1c3ed044105818230b9c91c740e418f010c822822603c1a44222f1fc6d48068763d3db794bcbd36e053bcc66bdeab29f44ecd1c7f31e5979eabafb7a05babda7d8b0d36a68c5dcee2a0643233e0501870008b9cd2f9e7e9bb80a2b43fd3eca1851f7818e6b2e89c38775411560b5505070f00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f020d1011c116026b9a10dd3010c74e10034ec00510'),
	(54, 52, 1, 'public', '\x28b52ffd410001a100750500a2491f1d603176c058feb9ab41748d74d458fc0e41aed3b494648e3d88620d2c0281e721be1996279f9373d32615100b2f77fdc8ff59fdff913be5cb08adae8c3d9c1fada4fceec960d6561bfbefb49f6d5bba4743cb280c4042b533ba439230504245222bbcf2531ab6b34c9c4e8036df9bf04390f82637326a1aac169a8a0e0e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(55, 53, 1, 'public', '\x28b52ffd4100019f0075050082891f1c70570f8040e5befb7aa3f0d57e266a38fd480829253199b0a8867044806922a47138c882cc05624c0508a75baaf97636dec8fd0f46d71cebe5b72ed56abef2e7efeebe5bd0e5fb6b0fa17ad96d9d31d7d953a3744e61545a4693d0669ef4fa871e6ac40ed51a0b04670ccf2b6b4097e8a5c6a50362262b4173c1aa68010e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(56, 54, 1, 'public', '\x28b52ffd410001a1008d0500a209201e603576008c310b53e01fd98a1f6a366f2b8a082db72933dd5a01e092830182e7211e1a8d9c324e8729d31d104d6a4bf1e356a81b6affcf97a6c4cc3976ecdbeaabd5f7cba8f17a470d9133e4dfced23a8baaca90b8f90e085936c93cdc004818c5c47581b7286ee0316ca9386769241ece0c28b8f9d623f0b04ae82d560b150e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(57, 55, 1, 'public', '\x28b52ffd410001a100750500a2491f1c70217640fc825fda507e0d48c948d7e9876965c9ee8407044020870581a6199a33e283ef21c0eaaa0e868850b32abadd397bf47a58fa6602f5ccf5eae5922ad831664c771971bb6a947cd9355e8d0ef72f8978620ee68d799c9fdea4cfa51366156fa694286d4126b278404146098fa29e5a30f627ab04b4c42aa1020e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(58, 56, 1, 'public', '\x28b52ffd410001a100750500a2491f1d6007ec00401bc63086510a5d5233bf8e20443f4484d2e2050a006e381e83e7199a03508c68bc58b0b9a98441514517efbddef326fd4e0d29f4fe3635977db92b865042ffb25f375feffb52a11c7b6f67dff665801d0e691550c6904907c3546a9600321a137e64717e9be638d6bcc962d18050e311d09a85554293e00e00abcbe1d44df8740bbd6dbed2b531e08fa0e38720c1b5924b3e043a0422e4a109d1210371d60431f4045c0401'),
	(59, 57, 1, 'public', '\x28b52ffd4100019f0075050082891f1d70a17a00e83f55a9208b854461a4753afd3015c224534a9ab82a76970581281aa0813c91890743195bc1f0b8afffa7dc2b76deaab96ff756ad99bb9baff55dd71a842cb5fb2a16a7c253321ce3e341def6da6c0a804a9327a3d2b89f9c4ce8e553381559a3d3b21d44bb2e4e12201fa6b0105c99cb412aefc099e0253e0e00a9cb09eaa67bba85de365fe9da18f047d0f14390e05ac9251f021d0211f2d084e89081386b82187a022e82'),
	(60, 58, 1, 'public', '\x28b52ffd410001a200950500b249201d6005dbc06a1886e2632a040b6a569721e8c0efae88ac54a760b84ac00382aa120a03994993c42662ca7407c26cb7b6b1dbe6dc3b66148f3133a1ab8b9b78b75efb169de9bbae7fbff1791f5cd1bbfd9b83b1110a05c026a2a869a71fcac22023a5020914cfd312c238d3007b1461cbf906221d89a55c621ff25905e01d56070f0e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(91, 89, 2, 'public', '\x28b52ffd41000130013d0700c2d0311e6087ea80409d465aa40561e36d299d20a82028a498502a893ba10a422460838769c9eeb85d3d5762c7dafb24f4cd6d2bd6b5085e7cc7f6d3b168c087f84481ec29e2e2dee0617811fad4b914f27e90b53c39f7542a9d67fe1a8361243c1a825924be4da242474c0b0237f1524681878d4439300e8c069fc20cc12ce2fd9add96559fb3de8ebe9e76f5bbacde084be9faba9451ae74d631a7d51231e37647ad544a55a48aa634d5d08558d45230a044c4226170250ec63801521ace312c0a505948545845834a08006a801ac736968c06946407787d976c8ab181386c0471e484430401'),
	(61, 59, 1, 'public', '\x28b52ffd410001a00075050092491f1d6029b003404d075b7cb163e8ab886c8d12c431489dc92e076c08b204440085c2d06e28eeb97fcb6e060c8a2a6303af36ed428d54ff66d18c5fd7b3b6879393fb72d59aa942697294ecaa2d3dedbdd9cf6642a41574844b6462a31161e63b25304cf49b468dc01c3c7e247d18881fbc47c0fe9dc1c67652400f7192e00e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(62, 60, 1, 'public', '\x28b52ffd410001a2007d0500b2891f1c6007eb006d8fc119439d406bd26d335c1230c37ab9d1361000dc703c83426170fe1488c047163e7c166050d03a8ef5b4e15dfcab5b7d5dab64943f4b9f56534b5b4f7f37e3aeec9529de5153a458f167a15519db78fe0290e0cda6248c0a668a6f32468ed00849b6f10c74240b6c1ea59c0371e3f1dd560378895522050e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(63, 61, 1, 'public', '\x28b52ffd410001a200750500b2491f1c70891b080d650df4bfc5e7460b49deab0a41cba54d0933e1ff5e570480282ada3be7312f616266660a0a87f9977baa4e8ddbd962dd94eff14bd73fffea7128a6dedb883366ee764e9206daa74492c4b66d3e0d5b42d446216b4cafbd7878dca240c890827868505e78942210b3b8b838885b62a3e2aa396035340d150e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(64, 62, 1, 'public', '\x28b52ffd410001a2009d0500b289201f5007d50100dc8085a8403f1b1a4bcca7daccece1a222a4ce1091331336c30983281adc8b0c221128676fef120666b9b2f498d736a6587f7d4ace923edc7d8e5f2b675fa7fcbc68866b055be16dac6b85cb5f4baab4491a2f471244254ef6004f82b87967b22760f9575e81c00131eb900b9c73e0f8d909d42031ee6a412db14a700e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(65, 63, 1, 'public', '\x28b52ffd410001a00075050092491f1d6007dd008b1fb0d3c50cd8a02662b80280a0df15591169a302801b8e0783281a9a81386f796e19c844c2e0ec62c3d6cfa55097f5b39532e6942b37c678312db4682bad5ea6d272b95af3a7a1bc5ef42f4cf804fc0390ec9ca411f4c3f8e1028da7f2984d3c39e28ffd01355081ffe2faa972289fbe9bc4c2269148700e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(66, 64, 1, 'public', '\x28b52ffd410001a200950500b249201d60317a00f15f58ef108519b4b1c6902e10008e5354d4142c0da258038b8128223e2275325332b7b999054465ee5d6cfdefb5437e621c3d423fa06a670f1b3320f48fdc4e3d778a994367b0bde367b05e47bbd5c9d2a728f6c9e4b27d846d84e832a3c1a1010d7d3593e5f9fa2cc26dcf52780ec0959037f51e380d16179c8a0e0e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(67, 65, 1, 'public', '\x28b52ffd410001a0006d050092091f1c6007ec405b3126accd285813bd06930e038c9a1659c1f6208ae5601e83e7115a61fcf10ef716e60c107eb77127dd646e01b4dd3525da458d118c9d2b94d24ded8aa9a28512a1e66ebe08c69e96b162abb300fa6aa820ee61d390a3250e3218f7948ffec93bb15986abaf5822d3fd0304497cf5e534055607cd81080e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(68, 66, 1, 'public', '\x28b52ffd410001a00075050092491f1c608705f88e1096356046007c51b4c0a57f8f487c42f76b7bc5c70333802822a2446c4293491fc61e20ec6a2c8fd558c3d46db671f876c9879cace01df301af62b34c91456e970c375dec0753eb38e3bb63ea324fc2e7d677e99fc2d0e0daba1068b32ca587eaa18241d6650fcee7721566224ee5a6c22b81f1e2aae80e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(69, 67, 1, 'public', '\x28b52ffd410001a0007d050092891f1c70470f0017a1032e087bc598b46cf3a90a575bd6dd92ed42f5c2110180e7215c0ea8a118af30dd1b20a85231f2a2b54eb64fbb9ef9796b503dd88bd84a15618c2c35e8cd88b1855a6ae76a39d7f6a966eed630e1c3da7e78931acbb3a62694f0341ec8aab3c0b8b328493a66531177107efe661a792c5e81e282b760010e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(70, 68, 1, 'public', '\x28b52ffd410001a200750500b2491f1b70c70e0061356cbdea1ff441a9346155a154401b59215b5435e18880e721de1f33ca08258314a90688c9cd68b5fd7ed8ac6f384c0d3265206fbb0b9d62aefa5372ffd463e7acdd3ebf5e6df53d6ba9912e04e74d2b242b9d61a9b21069a4c2fc18300b9bcc0cb2649c8e43c751cf95231e64d312246a12ac169a8a150e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(71, 69, 1, 'public', '\x28b52ffd410001a00075050092491f1d6007ec8045a86a9fa24d410b4a29bb1400043d61b22bc2234a10ee601e83e719dc1f112af029024a2561882931a70bbdf7f555295911374fefe5a8d35bb1cf1167ffb776a15a27bbdfd50ebd6b4ded42a9ccc21ec1f1e0c1b851cac62688d3aa4d2cd8a559641c7c0a8030bc480c88fa46a2860f3851b39094d024380e00aacb49eaa68bba85e0369fe9da180048d0014490d0b5124c3e043a0422e4a109d1210371d60431f4045c0401'),
	(72, 70, 1, 'public', '\x28b52ffd410001a2007d0500b2891f1f5031b501004776d942255eb42ed6b4f9ec00206289439912b098002088120181692a3a71ce635e63a0abab0f0a4797bf4b31fbf8a107b33223cd78c6b27d7335623ff99755b15a6541afd4feae2ec645f27f1a04112062ee021a4393b2652431c6da41ca922494f620f76ba74b5b0ea1b80363abe0a47745c81b57c60a0e00accb61d54d18750bc16d3ed3b5310090a0038820a16b25987c08740844c84313a24306e2ac0962e809b80802'),
	(74, 72, 1, 'public', '\x28b52ffd41000195008d0500324a201c6007ec007e08031aece8a14e9ad90502c0d1d05d11912b500070c3f1834261686e201ad078a82855aa00435c4dde5edbccbb48ced7731f75eacc6a15ebd9c98474d73ab61a233d8eb9325f79f4e8f2fb2f2a1835cab576a45f21345ed222cba1e26b322ee941d8ccfa1638467024bfc410627f7b029978f76f922860934844a40e009fcbe1ce4d78730b8d6dbeccb531608ea0e30ce10728481051170522a2a109d1210371d60431f4045c0401'),
	(75, 73, 1, 'public', '\x28b52ffd41000195009d050032ca201e6067dc003332ec2144e057b55892cc2e01e0686d292924fd4750b4123c018344a278a5b0a55956e364662640c1349b132e26ebf10913a9ed7344174aeed02be7716a8478b5a34238656feb81a99ffe5ed5f312bdc6eadb0f8d50cd7b6aeb17dbe61e0a86f7872d2296e161058c3fecca40c16947b12424460908020d2f20d1c033360e009fcbe1ce4d78730b8d6dbeccb531608ea0e30ce10728481051170522a2a109d1210371d60431f4045c0401'),
	(77, 75, 1, 'public', '\x28b52ffd4100019500950500424a201c708775106ef1e9b362347d6a929256a52a5c972499cd3a4e00881c16008703d13ee08e767c33a4a66a00e156b1f33f79631bcd730c938ca5ace9ff8a7ad1e32e3d8cd6dbb461f424eeb4becc88102295259d922c7a2b2ea8371cf4799a8587ac6309baa7ac3565905cc0ecb12620c69195aed609d61e4913f8b1082416580a0d0f009fcbe1ce4d78730b8d6dbeccb531608ea0e30ce1072804cc0d228ca240443434213a6420ce9a20869e808b20'),
	(79, 77, 1, 'public', '\x28b52ffd410001c800e50500c2ca221e70377500811f993d2952a3560812520b9eaaf0b6a4e6a6082b7c5572030e8584c5738ab136101d740f91e6663600a269dd75d441ebc7944ec7d75359ad85f4fbb3b4cff6b3881567ffac6dcbc69fb29326a4bc9c1525ca744aea2308ac13530e1283139f6263621e842a511674a4a0397f882391b08240fde11f1f8be380d8809246a6b12ad06b5835980e0098c4a09509827297c3b79b70ed16eadb7c67d7860023411f13416cda4a9027444c4314a2c31c88c326e0620d'),
	(80, 78, 1, 'public', '\x28b52ffd410001cc00850500628a201d7049da00b011012da205ac4c7149b2895585d59b9b4be4c9987855f570bd085ae128b003e1e0c134009a1acc645b4a4a8736d3e0cfa952fb830bcdd9751d274467151fae176dceb489fb2dcb9c8dd02f7fdf27eb685608d67a84163d181c3427347dc25a3a0c14684225bc123dccd0470c9d401af2f2003de3ce380a9817c742030d00cb0447bacb61dc4dd8760bf96dbeb46b43a091a0af8920566d25c81b22a6610ad1e10fc4611370b106'),
	(73, 71, 1, 'public', '\x28b52ffd01000155020074026d6f64652e63726561362d31322d32345431325a6172636164655f382c375d3137783135227d0a0b00215ba0660ddc6c1ccd12c1673bd259fecee452a6fb4e10039a20e44dd00410'),
	(76, 74, 1, 'public', '\x28b52ffd01000175010094012e73746172362d31322d32345431325a617263616465327d0a0600cd6b8a79ed0b065441a4422e1c130a0104'),
	(78, 76, 1, 'public', '\x28b52ffd410001b800ed050052ca211f6047ac000062a863ba63b0f9d65a62a4ba86a08351ca67923c36210d821c0c86e16413840382e3b12013e959a06ced6a00c4720eda3dea2ac68d4faaa9727bbe10764a7f8ab577d62a4e88b9b3773eeefbe69ad962c8da5bd256dc643c0c71327c4df3b5f9bea00c306496aba127d35749b00c040eca6782c842c3c8835bc9a12860b550543c10006fc98ed9b54d6708af94c82a152d477998d28d803e82b61e8298d64a587888d30944345813a24306e2ac0962e809b80802'),
	(81, 79, 1, 'public', '\x28b52ffd41000151002d050082881c1c60891580ad463e5b2147d03696c77108721a0e6ab1a802451164098880284a49b07a0763e333dc58378983cc7c369bd76295db810efc291fcf6685ebea1fc64e0b64f50e42b1752d7fabb922134f7a91eb7989bac1494453284151c74a9bd22a64105086428cc5b8db01a3339dc9f2c5161000e0104793e99a0ae889770c08e6d23b4a9cc95a8c2450b133742c04164807772d330fc46061c5351a84dc099a0002'),
	(84, 82, 1, 'public', '\x28b52ffd0100016d0300f245161b804907e0cb973249165a22fa0d344ed19125912d2ba802b09898c28045f27d6b266add9c41c045a994aaa803be5fe5d93aafaef81429be0f4bf90883271ce304bb20899c24ac185079241efb30bd0e4843abadd638830a010500ce4d9e0662b0ace22d066176422180'),
	(85, 83, 1, 'public', '\x28b52ffd4100014600b50500a24a24205049ec188c470c13ae2d6864cd204ba4c541ccb83b354114f9198263661e0930000b83a9783b846869de8817cb98d00e7adeb9a4c5c1f4fd419a14d356140dc6836f4f385253c0222ae992506864f29233260fa3fdc9d0bd41cb29a6086f52170a1827df30f32b2afe2093c8b039ec233a464c52021630ac62c7c1961a40d65865f033fedadbf30677def31e25368e0b0b0002ce311a35df4d37121691a3881c2eb825068131821816adb8c841989b508835'),
	(86, 84, 1, 'public', '\x28b52ffd41000151003d050082081d1d60a91340a41565a43d7983d0f3760ea100e08426e9e4e89511000b4e0480aa5a8b71ca30ca776efe76121618df70cf6dd6c2e9a73319ce2d45efb90556a70ceda116cc29c338c9a9ef8183e56f2ae16585423cd00f4fa23d640b1528ccd1985bcb212c9034a33143d9cf7744e9b4d39722f902100000114791e99a0ae889770c08e6d23b4a9cc95a8c2450b133742c04164807772d330fc46061c5351a84dc099a0002'),
	(89, 87, 1, 'public', '\x28b52ffd41000156003d0500c2c81d1d70691e800097b444dd7ef7067ab6f37f557130b205bac17c967ed6150180e74989d0f8a19caf3fe9e7fc3080b293afeeea336adc1e6da29d1123be5de1c6cfb8868c54e387d2ceea6e74ca4c6045a7a1d0efdbcb16c529771138d42e14880d4b1d4cb5941aa20a6c194b19886b7f879cb1c6dab4992f0f0000114791119b0af2c93bdb5ff8ac175c6224818a9da16321b0403ab86b997920060b2baed120e44ed00410'),
	(82, 80, 1, 'public', '\x28b52ffd410001f000150700c2cd2b205047d50100a6a1bcc5c8f52335b4158a5423aa5a8810a180fb8d905d55e9b0060007caad75286fd2caeea0c11aeeb10d1eda87a2ac3843dd82d980ed98f633d6626df66269f37665cf9bc45f11508c642b8221eac5483e8a50cbefecf23a0f5f3c3cb7718af6046f4e8b642006f2e9c87e3ef04c64608c8c66b40251bf8ec1c8e03969f591267f33b597b6893131684797ee26550a8f7b0c91fc42c1d253590edd1b702c642da43101d7088d11360f00f0c4e6e42448b129b25e461044b51c96da84a1b610c6e6ebb4363c21735cad191842c43444213acc81386c022ed6'),
	(83, 81, 1, 'public', '\x28b52ffd410001f1000d0700d28d2b205047d501806a3a2c4dfc463ac644327d84dccc426c26a4ce05747857553aac010007e9b54a12e6d69425cce12a17877277ada9b373c70a5ed79cf626cc19ab553bb6415f0763aeed45c382839f08473ecc4b8422a9e5c33489485c7c64e5d93cfc6a8ac985b8f60b7a460ab3388b0367645ec3815fe4e2f231d6d885a4e7a61094fd92c89b3762c6cd34f433785ec8a1f8ed8f7b0f866846825698f9a2fcc6231f01ab8852c8aa405bc22a81030f00f1c4e6ec2448b929b26e461054b51c9eda84a3b650c6e6fbb43644217360ad191843c4344c213afc81386c022ed6'),
	(87, 85, 1, 'public', '\x28b52ffd410001ef00fd0600b20d2b1f6067eb008868f61f174fed1fc26c682d84350cb0d6c80a25c5084d834070278483e354a9c64abd5645dd102fd7ca13b355945607f0f37d5e57f454b7b34ebfd88073a4bcb731e73efacf63287249da31d2719c5c12c4314e43dceb7fa559d327370a247e0259685b4fa002953f1824cdbd6142099f5c1853c799bcd25b166e31bc08e6d0332674321ca5f4665b74431738a3cc7df606810a6d04ab92c7bb0860d381d0b1496069415381030f00efc4e6dc2448a929b24e46109c5aeea436b1a82d99b1993dadad51c86c586b0ec610310d53880e7f200e9b808b35'),
	(88, 86, 1, 'public', '\x28b52ffd410001ef00050700b24d2b1f5031e5010010a12bcd053128da96927fe5cccc1176a2aae24f2066e637c3090003a98d6f669231e85ebb6407378fafa384df073ff8c623c77aae31f214c3e791b982abadc6ef656cff017c9b884b1ba613a192e4b4616a22522f2e8fffeb380b2d3bd032f867895637c8cc3bef17084cfb0beca453d2064158922c3b7578ea1d1fe9bc1e6e5c0b066fc7f23a4857ac43809416458e2d6480ecfeac8fa02a75a900a712c3489a1270ab58aae00f00efc4e6dc2448a929b24e46109c5aeea436b1a82d99b1993dadad51c86c586b0ec610310d53880e7f200e9b808b35'),
	(90, 88, 1, 'public', '\x28b52ffd4100011301fd0600e2cd2a1c60a1ea085b5555305e68f3e808bb140044388c8499c96f9040109c1550944c53c322ca45c9386a50b0f9494be39cf9c8b908ef3f0984d4c829621ef420a55998a606a70c9e17df47a9addd887ad8da6ffa4553c5adb384a93a5eefc61fade92e7bebeefa27bed8d186feb7e3b7d9fbaa2b6e7d0fa2093e0a5efd72726b32c2994df1c0889fc9608c5e205a8353c0c28515174f6402a3d91164d61b488d0b81b1882ac21660718037c0020f00942876612d32ba4cc4aebb1cc6dd846db790dfe64bbb36041a09fa9a0862d55682bc21621aa6101dfe401c3601176b');



INSERT INTO public.key_rotations OVERRIDING SYSTEM VALUE VALUES
	(1, 'snakeproof key rotation v1
snakeproof+42cd4fd6+AdvPVY1qC6IwiPjs3Av6/hNleEYPtzcq6a+10xmbkzI4

— snakeproof TzgXZGjeh9DwHl8X6S3NPKplkudIyEw6KkqmOkYdt0zB0CR7nnafF8AeglOjHfR7lcwwolgz1v3wSXxTtlQ2McshmQs=
');



INSERT INTO public.ledgers VALUES
	(2, '\x000000063f96413e'),
	(1, '\x000000073f32a10d');



INSERT INTO public.log VALUES
	(true, 'snakeproof/log/866b3abb-ea6d-48a0-9c84-84f4eb596609', 91, '\x047f7f23b4ceab458fedb9771328d47f11790e63a4617b7face7cee9cf1d4888', 91, '\x047f7f23b4ceab458fedb9771328d47f11790e63a4617b7face7cee9cf1d4888');



INSERT INTO public.log_anchor VALUES
	(true, '736');



INSERT INTO public.log_tiles VALUES
	(0, 0, '\xcdee7b54e6e0a4ae601c2416ca2f65e2ea6682363cac45643af6c23ee6e1e71f88a0bbe9ed37485877e6b9f643c5c7ace5486c6c51ecb49e5df0615a138ecf084a8415562cda30c69dea42a37a6da442974f373079abcb42ff4447818b371504d6ed4f9ac30e377971133212a8da29d82818ac0e03a874a43f67e957c2ca75f86b700cc98853b62c007c2b3867bd53e679c03524bb092178b7ceacc0bf3ed94219becbd3cc09ab045a0be01607153bfd55092653b5c0e37723ce7992b3c2a292acfe83e6101c9852c28438b285ac48937a57ef1a6f896249f8a6cdc37d0832f396642b8bbc4def846a649a9d5799ed619902e1a5734f3f486cc0323d43cb08fb5e42dc44bc4552a4e4d16c6a33da4cef4496f6b141f116114827d4f572f233b01bfb06c237acbb9a88ce73d92d3d8aa79b2784534fada90989a60f9f17450dcd3582d00323e2c7c65c8abd8f8d0589262594743f935f0494bcc7b8d84dce1031a680747624a0700e3fbe5c8f31b89b18f6c4a6242536846503958fce4459aee94f0aa899bd9b99ce9b4403bb01371d296771365072d6353f8c13a17286a15988789d52f8ddb5dc3809aedfa105dbe1d6f175a76244cdd9c1ab2cfb386e3022a438b4925d7b8ba7eafac7b5537d11332ec5c8dac86eb667242c12a445e01492d26ef0627be159cb798cf46b913650c666c390f0b486e645fe943a530d26a700104a2fd48e09afc49388cf7569a10914297d692a47bb7d80fb852edac2d19e8fecfcbdaf09eebcbfc487a2c55cd2a8872014c9f58a9dbeb70400645d90344631cccd7e3ad529b6f310ee5080c31c6ef167fe3d74a7292c413ea97fa2b23caa3b50f454a85a938e03ce4109aa25a4d163d3bcfaf5adf964e6b5bc680cc657fbf36deb6d98c443267c226c6bbf3c0b6144f9659578fcd50ccee234a29a815150d00c27ce29d59baf29ecbb4ede2d743b297326611e78f6e240d4e4a80e03204e023532182c8013d0082ad518da7440b63c109e850e7240c43e1949d18f9e3df08caf71aaf69356a12edf015d1e5ff33522931cd804c4f6576479be90ef04ac43a8a81c540a6de31dbd9c3190524317202e035c159b7c8dd13ab869cad8ae999599f974a221c354552861835925e69dd2b6addf55513dbc22e4e9c03492fb30a107f7ee6399fee5b5ca7b194005e6952562e50dd084209518281c122b4905b4f32b7683dfa332a622c42edca2fadab1f284ae37a8f2ec772feaa7010d2bc4d9896568a5f579c1d7ec8a58d9c44f70b2cde19ce67d3be9ef775f39f7ff15ffd0fe962f170c729643407f3e31162e5cb229a966b7e2c89013a133a01ea15f97e278dd6526f9703e4a10e67d966ed04c34cbca3ab39dcf297e045f4fc74afbc22795d5505f1956956ee70d78e5987dca3a162f97a5973a79b995ab0d779795746bc4dbd8a28a0c8e3c35e0dc5594db5518649573e5e3f0870ec03b61684789837088c42f27469ebfd798389057b6716f0004500dd0ed3ec4eb14dae7df81e23cc79dc0d30f3ee49158d5304b1230bb504d786c69ad643d62cd418718ce27aafc95e7d5e890b2a63d8f3fac52ab9d731d24f04df03eaf869e174ce128f2054c56b7f55139dbc3cf33a5a9e21e7c8f4fc1a260e8c1893eb2c0e6c5ee1779a5f0127242d9bdc8b9d214965fd7ed1f2bc32d7a306e81c58a74ac7870af6fa98076850a6d9739d62188e929413989341b646a1beb978990bc6ca69959dc167ef1055308c98d723340a0caf8f2c29b3a1181a8b0ecddc38cc3db99ed054fb1faf1fa544f107f36b6d1be6ba5e3c798a5c7e4bb2faf13761ab949328d9fd3c8da9ff2d21320bbdb95aaf8f17c3df2c620d9c3e4b032d0af4ed6880a9fcb29a93efe3a2bf138598c36be939249db6dd0fc2d429c6750c937c9624cd9dabe70f636e4d87997dbbcb3fd30fe7270bfca0e41e97b33d359434588ba9bc57912872796f3aabc5afee67f0ef5fea0389eaa35367dab018d02b87fbc12087f47cee384a3ab2d29c00923ed7568fb3acbfcaca0b6a403f909a6746beadd679ee70856c66d0325cc7c789716a58cdd64d6d8cc5e56327bcf27be325f7b0c76e4f213263d2a72afafff9a4d7bc56aadceae72716e861f171338188f051b3b34110fcfd9f0523a77bca4810515dbf00a8257a5423f5cf125fed7c5df2a038298406b4d5213806e0a2c522d2a0a8d414d1dfaf7d00335b3f5f242880f789a41e5115cc84fc1183998929d9c1244c30754678b2af77fbf8f5808b878d4a9aa3d1ce7bf1402531926b1825ae5ba5da9ff6c66644489b7e14664ffb9d4c93efb8b6868b12eaad449c97a8246ef306f5dc9daae43c5e5bcaba71af5da47d49acb90e1c5c596bd14b118cc434046da47d6128d7c6c97ae0a9fff2e3d4523626dc33c2911a848f38df53002980950069417347dc928d57ebd8c88d139663f5f57a98dafbfc5bfb699d05888981092c936c4964f681de5cff9b7137269931f0608399a1a9010eec5a24c5b28a91284f1b2201aead2f8e9f72a807bc63546c9f1af4ded0d95c56795ec06a1c454d5f2acbef8e23acb63436a050316f5b2787043b9b2159f657e90cede71c6c20fd1200453ffa6ff1b8282409cf4ffe615bc4da22a3e575fd9bb5d4a6278224505af649fccd31baa9179f7fb3f2505fd5e6cd250a8dc94b3c1f8626c26f0d6586193e9e4283adeedb150ef3766c37c38379333a2d53dfb323d4c7378eb76323f115c3e6cad0ed38e9e75b02f1649e87c23d0f6d38319e30e7991113f04c6a2d90516c63ec493f18b74914904d48e300239400554656c598e01bdd2e308018f574a3f6af8caae247a70230623b497a6e99464a3a1049c6dc32f4477d08c6f1429a5a417ef3d5ecf2a368f98015fce204172742f5487bc197d27ba63d75247f53d6d109ca5bd69f7dac0558cee97d0331348163d649551eb7039ae3c731c34f4ae9eb9d326484e3be2cbfbf75c7fd0516a2aec914f6c5bd8865c2e7351d2b6eeb6ba7a1e2be714fce6cf69714f3be7bcf6547e1a8019925a2f92f66a80ab2c8147ab3c3e70fa4afc60352349502aa00844017bc94ee9e71536dc7188b8b7b815804f60e4ab03f4c6fe179b6685934ef8f2310a29eaba0e47aa5b44533a61cf52287fe00e8833883f35fcb91a5eccbf6942e24161f1b9c717ffbf8cfb5c22c9529e92a7e361193bb384ece25e95bbb80386a83a2a15a9abb27b6ee75f075f2a23451884b87c8ecd503452e0c909d6ffe928b27bb9ef2690530ebd58780e6461da33484d29123f8069d51c2e6fae12ecb10a47ea2075692df780a357e8b8991e3a9b23f9d606ed4d7b6c09a66365bcc8689b7717ec19c9fdbdfa2addec2a1bd1ea2d5fa7db422df6b35b05357c2d6ceaee2d5d3f8d4db18c2924ba7903959a124ae8944ffe5f36488a14af0b95ac55f0dd3461011a9e1e97d07e871c28dcb046547f6d1b5b69e8af9e6999e97c355f11d53d0954195da5d13fc5da334ac4dbe5f384531a2af00b148971b214c7946fb64cd6e7583dc16e269e877c4e365c01bdd9b3fae8128c5a62312b211b0f3bedd4e3713b817bb91d9fbc5bd23a69f60c1ae50f1eeabdc53b655ebbdff89fc3ce0c8917c538cfe06f6c0c12d0b2cb8026c1a1c8d04e91eab84aa2bc45bfeaa13081b6691121a9339c3e718367120156bf1e9a753188d938a06b82e7fd7362eed06fe2f8bb5bda394a6a96136e3b62e6dce183b100aa3fedbbd492ddfbd1fd8e9c7115becd740465e1af16b3f374fe44065ca237f5ee5684ac7be8dbe381c8bb9a141e7c898db672137249c3020984ea39ef5376fd7b32dfffcf4afc8cfbc5b52706f94c7a7eb90d7e885c8aa4578697b28dbe10687faf51637ab4391d61bc72219388286af7834b56efe5aae5707f771ed36e9f573d1a16aed2e8da1bbf190d26a54bdc152810fc14005a473062fcc20df1348a39d9b03c798fa4f2fdc73e4662e730470105caaf4afe7f063b939fafd5e1fb74f0c012e6420f402c92c504458774117c3658b5b156447390f34e908a9d8acea79b1c061aefa576946b1ebb03c8ee595d392e6dd8b7c2560540802f88f71415ea5e3adffcba');






INSERT INTO public.mark_records VALUES
	(9, 7487215512325888420, '2026-12-24 12:00:00+00', 9),
	(26, 7694210636624092587, '2026-12-24 12:00:00+00', 4),
	(27, 2749151906860190024, '2026-12-24 12:00:00+00', 9),
	(28, 233975769575688914, '2026-12-24 12:00:00+00', 4),
	(29, 6584474323666549704, '2026-12-24 12:00:00+00', 9),
	(30, -6761791614693149767, '2026-12-24 12:00:00+00', 4),
	(31, 7487215512325888420, '2026-12-24 12:00:00+00', 9),
	(32, -6543945495056566449, '2026-12-24 12:00:00+00', 4),
	(33, -4454417518238946887, '2026-12-24 12:00:00+00', 9),
	(34, 5433973048234934471, '2026-12-24 12:00:00+00', 4),
	(35, -1541092995770296754, '2026-12-24 12:00:00+00', 9),
	(36, -5360241453043223253, '2026-12-24 12:00:00+00', 4),
	(37, -7527710403263156615, '2026-12-24 12:00:00+00', 9),
	(38, -8088011426120655531, '2026-12-24 12:00:00+00', 4),
	(39, 8232050442972938540, '2026-12-24 12:00:00+00', 9),
	(40, -6368875195054054433, '2026-12-24 12:00:00+00', 4),
	(41, -1665109973219034198, '2026-12-24 12:00:00+00', 9),
	(42, 633450127366242356, '2026-12-24 12:00:00+00', 4),
	(43, -5639094851458075447, '2026-12-24 12:00:00+00', 9),
	(44, -3008189231059170903, '2026-12-24 12:00:00+00', 4),
	(45, -543184224497554065, '2026-12-24 12:00:00+00', 9),
	(46, 7922279183613838642, '2026-12-24 12:00:00+00', 4),
	(47, -7869375667582751184, '2026-12-24 12:00:00+00', 9),
	(48, 7694210636624092587, '2026-12-24 12:00:00+00', 4),
	(49, 2749151906860190024, '2026-12-24 12:00:00+00', 9),
	(50, 233975769575688914, '2026-12-24 12:00:00+00', 4),
	(51, 6584474323666549704, '2026-12-24 12:00:00+00', 9),
	(52, -6761791614693149767, '2026-12-24 12:00:00+00', 4),
	(53, 7487215512325888420, '2026-12-24 12:00:00+00', 9),
	(54, -6543945495056566449, '2026-12-24 12:00:00+00', 4),
	(55, -4454417518238946887, '2026-12-24 12:00:00+00', 9),
	(56, 5433973048234934471, '2026-12-24 12:00:00+00', 4),
	(57, -1541092995770296754, '2026-12-24 12:00:00+00', 9),
	(58, -5360241453043223253, '2026-12-24 12:00:00+00', 4),
	(59, -7527710403263156615, '2026-12-24 12:00:00+00', 9),
	(60, -8088011426120655531, '2026-12-24 12:00:00+00', 4),
	(61, 8232050442972938540, '2026-12-24 12:00:00+00', 9),
	(62, -6368875195054054433, '2026-12-24 12:00:00+00', 4),
	(63, -1665109973219034198, '2026-12-24 12:00:00+00', 9),
	(64, 633450127366242356, '2026-12-24 12:00:00+00', 4),
	(65, -5639094851458075447, '2026-12-24 12:00:00+00', 9),
	(66, -3008189231059170903, '2026-12-24 12:00:00+00', 4),
	(67, -543184224497554065, '2026-12-24 12:00:00+00', 9),
	(68, 7922279183613838642, '2026-12-24 12:00:00+00', 4),
	(69, -7869375667582751184, '2026-12-24 12:00:00+00', 9),
	(2, 2269445973429519681, '2026-12-24 12:00:00+00', 4),
	(1, 9011066464767291115, '2026-12-24 12:00:00+00', 6),
	(2, 3935856976513886377, '2026-12-24 12:00:00+00', 5044),
	(2, -2601093918144840643, '2026-12-24 12:00:00+00', 5044),
	(2, 1631896267483240656, '2026-12-24 12:00:00+00', 5044),
	(2, 7087180994418022000, '2026-12-24 12:00:00+00', 5044),
	(2, -7489775399225750851, '2026-12-24 12:00:00+00', 5044),
	(2, -6374691770313513181, '2026-12-24 12:00:00+00', 5044),
	(2, 6221042418080239624, '2026-12-24 12:00:00+00', 5044),
	(2, 8393450630257059473, '2026-12-24 12:00:00+00', 5044),
	(2, -8209496146461333133, '2026-12-24 12:00:00+00', 5044),
	(2, -4328202024388832126, '2026-12-24 12:00:00+00', 5044),
	(2, 4182185955104684464, '2026-12-24 12:00:00+00', 5044),
	(2, -4213596598671654760, '2026-12-24 12:00:00+00', 5044),
	(2, 5274697050152690640, '2026-12-24 12:00:00+00', 5044),
	(2, -7088415336751569762, '2026-12-25 12:00:12.96+00', 15),
	(2, -4649597573954233649, '2026-12-25 14:00:15.12+00', 15);



INSERT INTO public.moderators VALUES
	('ug6ldwackfmciatgdbkh6mgexn', 'mongoose', '\xf56b552bd0eb8bbf23199de235d2e523def0b0ce092b3e61654784ba6f4ad61d', '2026-12-24 12:00:00+00', NULL, false);



INSERT INTO public.modes VALUES
	(1212, '12x12', '12x12', '12x12', '{}', true),
	(1616, '16x16', '16x16', '16x16', '{}', true),
	(2020, '20x20', '20x20', '20x20', '{}', true),
	(3030, '30x30', '30x30', '30x30', '{}', true),
	(10000, 'arcade', 'Arcade 🐍', '17x15', '{"wrap": true, "snake": [[8, 7]], "points": 1, "tick_ms": 100}', true);



INSERT INTO public.openings VALUES
	(79, '{"at": "0001-01-01T00:00:00Z", "game": 1720844925, "salt": "437013218b6aa6648032791c218c3c13", "type": "run.opened", "run_id": "46fo34gc2yikwa6e4stvaj7hal", "replay_sha256": "eb35b6b66ad17604030e86a0af4258f79e5b3c7e0549369114eb19884dae7dc1", "competition_id": "a4c2zkxelkyw6sas5wtee7fdkc"}', 2),
	(80, '{"at": "0001-01-01T00:00:00Z", "game": 1720844925, "salt": "d571fe1433da49fc240116c995070ee7", "type": "run.opened", "run_id": "rgrhxriet3aqys65zz4gymwsgd", "replay_sha256": "eb35b6b66ad17604030e86a0af4258f79e5b3c7e0549369114eb19884dae7dc1", "competition_id": "a4c2zkxelkyw6sas5wtee7fdkc"}', 2);



INSERT INTO public.players OVERRIDING SYSTEM VALUE VALUES
	(1, 'c4wannl6vs2xls7pvr46v5dzuf', 'adder', 'adder', 'human', false, false, '\xbac912ce14e1237cd3cce375720c98c5580d2132dac86418667ea1278dcbe501', NULL, NULL, '2026-12-24 12:00:00+00', false, 'adder', 0, true, '{}'),
	(2, 'fv26swcdqpr646x26dfxbcdnev', 'mamba', 'mamba', 'human', false, false, '\x9f6c9fe3ee1f6f44721bae1b9dad068d8e7c66d2f92045ad6622856515798a63', 'account-7', 'ir7breykcavdbjt6evqllsiqfg', '2026-12-24 12:00:00+00', false, 'rnarnba', 0, true, '{}'),
	(36, 'wkxmv6swuouogni74sf6d4hqlv', 'scripted 🐍 32', 'scripted 🐍 32', 'bot', false, false, '\x1560951a740a50d1807bcc0f51180ea2b24917199df71d11e11c4815bbdb3e3a', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 32', 0, true, '{}'),
	(4, 'dn3yxsraz6v3f2yz7l63nolekn', 'scripted 🐍 0', 'scripted 🐍 0', 'bot', false, false, '\x16705e506b3bcc830d40660bd5af73c25a5e7e16c65539ec7dfba4c1ca029104', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 o', 0, true, '{}'),
	(5, 'ssh4f7ic2fawkisbjewopynxg6', 'scripted 🐍 1', 'scripted 🐍 1', 'bot', false, false, '\xa26cbfda62103562b996a3f1a7004ced82e49b19e10bcc1eed77c06fc8b76683', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l', 0, true, '{}'),
	(6, 'uapikkvkuv7qd3lih6h72bvhcf', 'scripted 🐍 2', 'scripted 🐍 2', 'bot', false, false, '\x13ba98b9ded109de72e5a47896d7b6fc4f76f4ce6a4c3b361b5e4d874dd30881', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 2', 0, true, '{}'),
	(7, 'elus7rfcnalwqmd7lvkg3ocn7u', 'scripted 🐍 3', 'scripted 🐍 3', 'bot', false, false, '\x6fa2f0921edce06dbb7ae5742def42ec71d2543da77754516973387c0767db04', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 3', 0, true, '{}'),
	(8, 'n54msag5gohtwys2ddg7foiog2', 'scripted 🐍 4', 'scripted 🐍 4', 'bot', false, false, '\xbacb23a61a247a0cb7841632272c6410c7bcd9cf67a9336daa098a754e47f681', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 4', 0, true, '{}'),
	(9, 'lenxq4tunfadfhq6bkooef7wvb', 'scripted 🐍 5', 'scripted 🐍 5', 'bot', false, false, '\x2edf9190c61e8bf84b3bb403190a3710f039e1d6c981c123d8c83af2cd2f21b1', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 5', 0, true, '{}'),
	(10, 'fhl3dco7yotduyuqqr4rag2xou', 'scripted 🐍 6', 'scripted 🐍 6', 'bot', false, false, '\x5d1cb73012040792bf30522d2b860e7a1ce487e7b6e1cf9a864cee05c36f12f6', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 6', 0, true, '{}'),
	(11, 'tsn6d3v7bhefwaqi7ads4svca5', 'scripted 🐍 7', 'scripted 🐍 7', 'bot', false, false, '\xd524cda62c706d8cdb34b132314c32fe128fa22da85b0bb05d648c104d109a32', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 7', 0, true, '{}'),
	(12, 'x3t35outh7gb6abu6z3svsb4ye', 'scripted 🐍 8', 'scripted 🐍 8', 'bot', false, false, '\xa53234a4a430ec53003215648e51898970424a3650885a3c203c414be66d9101', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 8', 0, true, '{}'),
	(13, 'fmur7ztv7bjlrt2dhtksfftkby', 'scripted 🐍 9', 'scripted 🐍 9', 'bot', false, false, '\xb41e85db68eb31a9addc57ab53d11d3de031797b5f14ae8dd280bbe886d2be7b', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 9', 0, true, '{}'),
	(14, 'deogweolpow7rz2s6shlxv2fkl', 'scripted 🐍 10', 'scripted 🐍 10', 'bot', false, false, '\xd3765646289f6eff2b2d145658365c6b169bc0c2ade0a7b55c793993d5673b80', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 lo', 0, true, '{}'),
	(15, 'gjfietdkxl72qs7e224kp33tug', 'scripted 🐍 11', 'scripted 🐍 11', 'bot', false, false, '\x5fc45da9ac75389b98ec1f1b23dde0f554f372555cd9e69f133717e55b89fad4', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 ll', 0, true, '{}'),
	(16, '4fydks74enjzq2chfrczxafbh2', 'scripted 🐍 12', 'scripted 🐍 12', 'bot', false, false, '\xff675397cf0743a8943d105b4db28c56a0c62da77e624a4ddafabb7889eeca6c', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l2', 0, true, '{}'),
	(17, 'dvaj4esuwwpsajplcmwam2vpv6', 'scripted 🐍 13', 'scripted 🐍 13', 'bot', false, false, '\x861d535379640f2944cf63b4c6c05a02087bb189c128effab75a6ad1c2f4f5f9', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l3', 0, true, '{}'),
	(18, 'm4quepaykk5jjljc4xsjwduyrj', 'scripted 🐍 14', 'scripted 🐍 14', 'bot', false, false, '\x989ed5eb43e99b5d6af05479d4a46ba59e7fd1e17cc69f74b15cc55df8073406', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l4', 0, true, '{}'),
	(19, 'vfc772oko6vps3cbcc6szcma2x', 'scripted 🐍 15', 'scripted 🐍 15', 'bot', false, false, '\xf3475918c4fa9e3768366bfa5d617dc4319db5ed9906bc4715d6253671464cfe', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l5', 0, true, '{}'),
	(20, 'd6crvbom74ewivx6pwstbymrd5', 'scripted 🐍 16', 'scripted 🐍 16', 'bot', false, false, '\xe2073b3d2cfb2c27815665a9b1262a575e4ddc6aca3f65bad88aef72a8e0a8b3', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l6', 0, true, '{}'),
	(21, '3t3iaq25ortfkc2vvgupd3mgwh', 'scripted 🐍 17', 'scripted 🐍 17', 'bot', false, false, '\x1a4f6c76dc565cae15807f2e81992eead4e5666643c508d0a5d2c7f135c0c6a5', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l7', 0, true, '{}'),
	(22, 'rjkxgzlgtdqjcz3krnk6j7626a', 'scripted 🐍 18', 'scripted 🐍 18', 'bot', false, false, '\x8a2088d979c17f293a0082bc08bfbfa84a3eb6e7a5d1c33635fce61bc8585ed0', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l8', 0, true, '{}'),
	(23, 'us2zpekgtmp2zgrz74p74gekom', 'scripted 🐍 19', 'scripted 🐍 19', 'bot', false, false, '\x967c921729f060b66b0b7438cf3dfa8557bdfea5fec54fa8f95011a114469dd2', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 l9', 0, true, '{}'),
	(24, 'soxdqpkbkisk352reoeazdfyvl', 'scripted 🐍 20', 'scripted 🐍 20', 'bot', false, false, '\xa0d440183b9d1d113e99b97ecb3315bf8f330b09cfc363dd38e98d23c5365d84', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 2o', 0, true, '{}'),
	(25, 't3266mvx4wo4m3sf4hajjr46zz', 'scripted 🐍 21', 'scripted 🐍 21', 'bot', false, false, '\x8778552c7786c08c95185e68bbdadb20fe96f73a8f4ed821ee0b35a20723e9e6', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 2l', 0, true, '{}'),
	(26, 'iuwigds4d6ciirm2g7tglvxhtk', 'scripted 🐍 22', 'scripted 🐍 22', 'bot', false, false, '\x9a2976b8b459e26ee08bf76452cdd15bfd163aad872807db33b8cbecdfe4ebd9', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 22', 0, true, '{}'),
	(27, 'bupeltt7raqpn7qw5ltcmdvhpb', 'scripted 🐍 23', 'scripted 🐍 23', 'bot', false, false, '\xda95418d762f4280f1051a125377ab24202d8f49081970580f964b94e417509b', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 23', 0, true, '{}'),
	(28, '42tot3luegxck64eb5urkbhrfy', 'scripted 🐍 24', 'scripted 🐍 24', 'bot', false, false, '\xbfdeef20626d0e87c71fb3fe8a4ea407a8a1f15fb3f84ff65fc48c80dc056bf6', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 24', 0, true, '{}'),
	(29, 'k6tuotzludqa2f2vpqxnxthklv', 'scripted 🐍 25', 'scripted 🐍 25', 'bot', false, false, '\x027a075e7c9020e8c6b1f09fe2a32c7821de8e709b032ad877fe58f6007d1855', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 25', 0, true, '{}'),
	(30, 'xfdp2t6g2awq5bhym5ygjv5u4y', 'scripted 🐍 26', 'scripted 🐍 26', 'bot', false, false, '\x607b6d52fb488cda4cc920aa8470335d6a14ebc5c5ce2db41c1af57178f320b5', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 26', 0, true, '{}'),
	(31, 'xqxuzpa67nx67hqfrfniw4gzoo', 'scripted 🐍 27', 'scripted 🐍 27', 'bot', false, false, '\xd9691f5b178f8f9486d3d944e0bd4ea999c7890ad13737a62e99abe333e4a0df', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 27', 0, true, '{}'),
	(32, '5wpktulvh4sfrrp3kcvht3gtv2', 'scripted 🐍 28', 'scripted 🐍 28', 'bot', false, false, '\x9fa66d102d00114dd24613e58ac3bf5e8308bdf95d940b76b0748ab0f5509b77', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 28', 0, true, '{}'),
	(33, '3gw4gpucwj4f4aayfcliryzy23', 'scripted 🐍 29', 'scripted 🐍 29', 'bot', false, false, '\x45662ffcc6260f33a614801800cbf40b9d48ed71cba5f533aaae737380481b2a', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 29', 0, true, '{}'),
	(34, 'lyjzurrbygarh6jkcavmrmc2i7', 'scripted 🐍 30', 'scripted 🐍 30', 'bot', false, false, '\xe409ac98299d5ccd292e505dee84922b019493030af85c409d3b490f6bd24731', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 3o', 0, true, '{}'),
	(35, 'tspzmllqbxrex3u2v467jfz342', 'scripted 🐍 31', 'scripted 🐍 31', 'bot', false, false, '\xbc5a286849c55eea6051057e0398f55c4e71e16e36ea241c9f568c598889dcd7', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 3l', 0, true, '{}'),
	(37, 'aptfyw2ejxs5izvg4xs2knsdgc', 'scripted 🐍 33', 'scripted 🐍 33', 'bot', false, false, '\x10bd5d747ffda394fc29589b36b714e64f89f62ef0481c317eb089b4f8600b6a', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 33', 0, true, '{}'),
	(38, 'yvl4uzjsyjpvry42qpwp4phma4', 'scripted 🐍 34', 'scripted 🐍 34', 'bot', false, false, '\x82f1063200408f072931b7ce2ddcf86b73d9369a05ebfd35673a218936f14384', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 34', 0, true, '{}'),
	(39, '36n2ls6ee26m3qc236ertzuvlr', 'scripted 🐍 35', 'scripted 🐍 35', 'bot', false, false, '\x643289fbd3cc9cbecedaa7cbc75f88021de25c8a7d2c1b0e3455cda3adabcb9e', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 35', 0, true, '{}'),
	(40, '35pfrqtj3nubh7x2uol34ixdiz', 'scripted 🐍 36', 'scripted 🐍 36', 'bot', false, false, '\x61650a9c7045053c9848a44359778328daa466118992caff58f7d3de3d16fcfd', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 36', 0, true, '{}'),
	(41, '7fcnkr4o6mmlo3hkb5jvzhrg4n', 'scripted 🐍 37', 'scripted 🐍 37', 'bot', false, false, '\x37a5784652497593dc1adf35fe2ba9c315d999a9bf9670cd068ce95b5486f9f2', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 37', 0, true, '{}'),
	(42, '2tafmlvexy5vtq5gb7nsrlafdx', 'scripted 🐍 38', 'scripted 🐍 38', 'bot', false, false, '\xfb1b680ea9d17613aebe24d78722448eaaa210f5e39855251ccba9f8096a3e91', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 38', 0, true, '{}'),
	(43, 'wpgtaa3qapbiwdgzyhmusxchwr', 'scripted 🐍 39', 'scripted 🐍 39', 'bot', false, false, '\xa6b760af520aaa28fe3e166fee9b3ab4cd9ea547222af17671917b5cf7e85004', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 39', 0, true, '{}'),
	(44, '6d3w3gflsokumrb7qwcshe7exd', 'scripted 🐍 40', 'scripted 🐍 40', 'bot', false, false, '\x2a17fd922e415fdd516b137abb242332de232d39b266f7ddbe832d7fbb08ac5f', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 4o', 0, true, '{}'),
	(45, 'fnqxp7f2epopbwc3mymandt7xr', 'scripted 🐍 41', 'scripted 🐍 41', 'bot', false, false, '\xefc4dbc71c3cece015bd5b21b1ebdd7f58fff444e8bcb244935791af5c95a09b', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 4l', 0, true, '{}'),
	(46, 'ewwprwcggzygdpjmqijbsjvllb', 'scripted 🐍 42', 'scripted 🐍 42', 'bot', false, false, '\x9512a7025703343ff539e4580c90326a6e64b030436e845906d674c0fb01160c', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 42', 0, true, '{}'),
	(47, 'bfle2btligour233fo5e3fifj4', 'scripted 🐍 43', 'scripted 🐍 43', 'bot', false, false, '\x76155c27349b22ab8f085dacd1400cf82a112b1880cb9aed5ff682a0eb1119cd', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 43', 0, true, '{}'),
	(48, 'zgprlyystbzkl7xaqjwyq6pbzd', 'scripted 🐍 44', 'scripted 🐍 44', 'bot', false, false, '\xede03367315b21b4f2bd5952f1ebf2194bd670a1debd57746bbb10bd45a33847', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 44', 0, true, '{}'),
	(49, 'f7z32bhuo32ighnfgsdaavmvwt', 'scripted 🐍 45', 'scripted 🐍 45', 'bot', false, false, '\xa355fbbdc4b25fa01d79694e185c144d88f83c902372f4a3c8eb9f15c8c97f38', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 45', 0, true, '{}'),
	(50, 'yaf2cuftnpnovbzjrwpqplxman', 'scripted 🐍 46', 'scripted 🐍 46', 'bot', false, false, '\xabfd333368c4bc780a4c05d6aa00bd6ae8167b850a6d6c67f60efa41dd0b828f', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 46', 0, true, '{}'),
	(51, '6oi52dgblj2knktmmpflu43knv', 'scripted 🐍 47', 'scripted 🐍 47', 'bot', false, false, '\x7adb2c100cfbed4058c5d716c61e4a1b86c3ba7b1a8fd5bc19575bfdbdc3269d', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 47', 0, true, '{}'),
	(52, 'a2vozltc34ja54ljre3yl5m77d', 'scripted 🐍 48', 'scripted 🐍 48', 'bot', false, false, '\x8608873ecb36204ed87f7dde64c563ee960f87cabb261aff6b75650a7012628b', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 48', 0, true, '{}'),
	(53, 'bpqcya2fr6rowhajnosi3eejcn', 'scripted 🐍 49', 'scripted 🐍 49', 'bot', false, false, '\x0eef402c997ea78aa629a6f7ee5922c0637ad774d8366df2ab5e60bae0c856aa', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 49', 0, true, '{}'),
	(54, '55vic7zqayvbtdbvf3lvhfzlz5', 'scripted 🐍 50', 'scripted 🐍 50', 'bot', false, false, '\xeec3c2953e8dbbffe0c6d3da303e0b18a9c19fb15eb6777787cd7d1a6f104d3f', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 5o', 0, true, '{}'),
	(55, '6qn2vgr4w35bvl3vg6b2m27pel', 'scripted 🐍 51', 'scripted 🐍 51', 'bot', false, false, '\x2c5df6f9d6bdcd4c7f4bfb1c673613436b3fe28817c0bf8af9ffa50c63ff2d5f', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 5l', 0, true, '{}'),
	(56, 'iwmktdu6m6ztj2t6aokimcjuwx', 'scripted 🐍 52', 'scripted 🐍 52', 'bot', false, false, '\x29f6d94705f1504fc76d1d623161315793a1aca9b8492289ec5b0aa4cd089078', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 52', 0, true, '{}'),
	(57, 'lhv5rrdptjmmlb7kjg6s2yzzun', 'scripted 🐍 53', 'scripted 🐍 53', 'bot', false, false, '\x7cab9db3a0cbe8e54e0fffec56913b80654815b9578fceeafd4f63281c8a5100', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 53', 0, true, '{}'),
	(58, '3dyf4qt6x7dfv6oz4yzvzutzdk', 'scripted 🐍 54', 'scripted 🐍 54', 'bot', false, false, '\x19b6f37d5831e94eb6525cb7775f69e5c780bf84ea90f997c461c1d568afd9e4', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 54', 0, true, '{}'),
	(59, 'cvd54awho6wx54qscwhpilfehj', 'scripted 🐍 55', 'scripted 🐍 55', 'bot', false, false, '\x60bb76ad83224aec28c15961ea7fd389283b60765dac811b62f99f6fbea96f24', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 55', 0, true, '{}'),
	(60, 'vjx4mmjlhtruidi5u24m2o2ug3', 'scripted 🐍 56', 'scripted 🐍 56', 'bot', false, false, '\xc7d7b18a45e98f79e7a2ec02a5937eed69c4acb4957b0cf15c68383b0dc9c24f', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 56', 0, true, '{}'),
	(61, 'ccqkwauvct6z3wjcauhphxnv56', 'scripted 🐍 57', 'scripted 🐍 57', 'bot', false, false, '\x7baebbd951319cfcfd37669b75de6141c24e6ea660c3bd7f6165a6d77eb6b479', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 57', 0, true, '{}'),
	(62, '5aj4pim2arqagapt7ydjsf62kt', 'scripted 🐍 58', 'scripted 🐍 58', 'bot', false, false, '\x0bd798f0d845aed7eb597e66560a86a8af5ff3b07e4cd10246a3629499eed5db', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 58', 0, true, '{}'),
	(63, 'dopyoqreimozet2hdt2ukfbtll', 'scripted 🐍 59', 'scripted 🐍 59', 'bot', false, false, '\x116e665a27a967731a4bfcfb4753f61c86d119f04243e9209cec8c855a0a29ac', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 59', 0, true, '{}'),
	(64, 'lsbzsrnfvh3yldijdxosfjro7a', 'scripted 🐍 60', 'scripted 🐍 60', 'bot', false, false, '\x19d833d630c763081e51ef2766e8049b3b4346e30a2358657423d283a9053075', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 6o', 0, true, '{}'),
	(65, '2nns5pnmkrstly3jb2ntbrtuce', 'scripted 🐍 61', 'scripted 🐍 61', 'bot', false, false, '\x0c21a79c3de5dfd8361349f5ba29399fbd053cacc5e44094ab2755aa2df25401', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 6l', 0, true, '{}'),
	(66, 'ox5ljcsfksmxv6frisoayd7xbf', 'scripted 🐍 62', 'scripted 🐍 62', 'bot', false, false, '\x8f02114d6d32555e081bddb5aed58072df4efb3671c062ee096b014a883f1563', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 62', 0, true, '{}'),
	(67, 's7tughc7lnvjf4l26wbn4kqavc', 'scripted 🐍 63', 'scripted 🐍 63', 'bot', false, false, '\x948143282fc142b753cae8ce73ad6e195a23052e7ff074da2636ec7afc36f138', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 63', 0, true, '{}'),
	(68, '7o3zsx227yjl3g625x6bhifhwf', 'scripted 🐍 64', 'scripted 🐍 64', 'bot', false, false, '\xca07c172ba6a88466690c7f74ded0c7ef43735dfd8f6466c9fbe1fc21feb9d6a', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 64', 0, true, '{}'),
	(69, 'elkuhdcccyx4f4yfpozh2nxw33', 'scripted 🐍 65', 'scripted 🐍 65', 'bot', false, false, '\x9e847b616d9fc8cc3743eef31c4202f6a08a2505e8b8f94478e77c103290e7a7', NULL, NULL, '2026-12-24 12:00:00+00', false, 'scripted 🐍 65', 0, true, '{}');



INSERT INTO public.receipt_keys OVERRIDING SYSTEM VALUE VALUES
	(1, 'snakeproof+4f381764+ATKdzrQhCW5Y6i4RGWq3VVf07YVBwD7fO8z63NIUau5K', NULL),
	(2, 'snakeproof+42cd4fd6+AdvPVY1qC6IwiPjs3Av6/hNleEYPtzcq6a+10xmbkzI4', 'PRIVATE+KEY+snakeproof+42cd4fd6+AW9kII5dTK/aACStzIi7BXbOPL5AiuM98c950z/7kkOV');



INSERT INTO public.records VALUES
	(12120000000000000, 66303559297, 1, '2026-12-24 12:00:00+00'),
	(12121000000000000, 68652367879, 5, '2026-12-24 12:00:00+00'),
	(12121000000000000, 68635590669, 6, '2026-12-24 12:00:00+00'),
	(12121000000000000, 68635590664, 22, '2026-12-24 12:00:00+00'),
	(100000000000000000, 68669145125, 71, '2026-12-24 12:00:00+00'),
	(100000000000000000, 68652367916, 72, '2026-12-24 12:00:00+00'),
	(100010000000000000, 68618813504, 73, '2026-12-24 12:00:00+00'),
	(12120100000000000, 68618813475, 75, '2026-12-25 12:00:04.2+00'),
	(12120100000000000, 68618813457, 76, '2026-12-25 12:00:06.24+00'),
	(12120200000000000, 68618813457, 76, '2026-12-25 12:00:06.24+00');



INSERT INTO public.rejection_groups OVERRIDING SYSTEM VALUE VALUES
	(1, 1, 1, 0, 'upgrade.test/(devel)', '12x12', 'claim_mismatch', '');



INSERT INTO public.rejections VALUES
	(3, 2, 1, false, '');






INSERT INTO public.runs VALUES
	(1, 1, 914, '2026-12-24 12:00:00+00', 10434, 144, 1665, 1665, 'l2liemp7tpcvm3nqijpcmf7dmw', '12x12', 'steady', 'won', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[{"n": [[3, 1, 105, 0, 1389]], "name": "machine_precision"}]', '{8076419010723379975,-1832171654574876024,-2969703762947183048,-3770367386181879924,-3278619295160238545,2528217812335841415,6373861590019996212,-1446350179864820240,2819452586589294015,5076349998008375396,-3924574080581787033,4222941058052171305,-4624052228197808600,-4383053565100765231,-5193833791055721478,-3697388928948831791,1017346714994593066,4899585060276605260,-4502346507877897832,5923800945404897073,-7727955811314779985,-6935603953314849536}', '\xe5f7c8ddbb91ad206845292ab1d6ad3198f6a90f8f46d9151ba8800963e3100a', '\x28b52ffd610106065518003a49500916a0976000a83b178d44408d2a222e2252f6cfcd029406910092008c0096fc705e1894c61182ce0fc9a3d3860963a5d1c4870842570a5e900c49e38551d286c5a0458d1384ce8fe707e5e18591d21eb630a4f41841c33958797c0a5a9c90d2e4396829c3e248c2637286f3e894610b1b253d2e64388f97342e669c303e0b9f834e1a171ecf1965a7c789e305e1a58d8b0f0bc167a1e40d11c7200cedbc61e27861bcf4b005e1e451d21e1686e30baed915bb0f5c0b952a51697aa9bc6100010354658f03002830e391092cb75386d8a0c91661c359e8fc0c91c90fca418bb0a18c100fca23a55c08e153ccf8418b8f0b0b3e8f4f3a5accb0b0a3648d531e5a8421c278e7a07888385e88a00812fc938689a3858c4bc3db359e3248103a67f0226e5c0afee8fc30d1d3e3c263d2a384c7f3c3f28c4fe3c5a1651011c2a0a413c79509dc73e0da5de5aec1ae61aee66bf91af87a177a164a167a0b0d157a141a1e4a0eb520d441a899b5c6fab1fa56ba2a85ea846a10aab6aaa76a5295572da886a306472da35e5187a861a827549f7a532da0ca4d039b1e4dc34c834f2f9806c1f44c3a26bd924a496fa42452b934b0d48194eeb5bd522fd16bf35adef21b82b7ce3d7343b981dc931b883b0f070e08a02a77aa5ca972832af7a85ca2724de506546e9872832997a4dc4bb9e1e5fee506977b41b916944b47ae8fdc0ae40623578c5c237247c80d275702727de35218d76c5ca371031a9766dc20e35ac69d8f3bc1b817c495206e307143892b24ae8db873711d881b84bba1ee8adc9ddf3ddfbde02e057743b04b66f765f7633788dd10d80d2a7041009fe439a064083a31c0494e04935c8a17390f49f2a68d646216893192e1283aec30c9a5bce5887688d1108109c90346be2c63f02fc97e72f3ec91afc2e66337794ccdc368f29821f94ca18ca9b2fe64a6f9ec32b7483164b9cad289bc4d4dfe5e0d6d053a7a64adb5f2a835afd90680dc8c4551feddf238239f9e2d36b7033a563ec86cd06629625b39cbbf6e65842deb338a2ed96cbe447e11936de99acdc1f2cb22cb03b162182188a832669e480304', 'not_live', false, 2, '{-1082765296168589191,1858448494024065181,9102557536600796142,-7821345011981469307}', '\x014ac3c8c667d8865d41781096959202fa2519acc062b719c74caad87dbf0d5ae9f7479256902a008dd62eadbfd024dc2e9d369cdb70f9f1699439165ff265756bccd99f66589c6f62f053cea2375cb966b9dc6598b33d70b8a0370cc1fc9b2a977e405dba49a4972c8591a5123d0b8d0678813335dcdda0335b29ca9d92663e66c83794a4de6ae3cc6b3e146feb6bee5852593f404ce9651dcaedd47b0aa9fc8f8bcc57f775eb1a17693942d5cfb68f55e35cd4a30a54f2bece0c482a6086ae2c00fb3f1826e8080f9b112932783910e865b3f62cb9e59488486017d32341d3c8a5d74d8913b485e7d81bd38a3656e6bb85921576de7c3ff8a30a2a3cb0c448dbeb47269a93c6d26905b1ca402f22d7313792e9a8bdc96911cc1c', '{}', true, NULL, NULL, NULL, NULL, 1212, 141, 'upgrade.test/(devel)', 1798),
	(2, 2, 6, '2026-12-24 12:00:00+00', 99, 14, 81, 81, '5pebwdotz2x7xpiowwpeawzkm3', '12x12', 'steady', 'unfinished', 'disqualified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7408654967867781470}', '\xa3d897bbd17f9ff58e28ee352b64d09bb7bb1ee095e5fbed0d6551b6e9af467b', '\x28b52ffd01000145030092c51117a03719c706a646f6baa2fd1e68f2cb94421661ddbf8201492268d1863f7b1ad3660b8b8245b0ca43408cc3181c8556ab0d0c48e939be9ad1ed4718a0c8e977eb3d19742be7f40a005973c03019f8d4381cb5849f56b4c5325eda8693b4e451c6dc136982', 'not_live', false, 3, '{-47445261568618090,6226407311923201050,1387145046399666289,-1887483308186081814}', '\x01dbb8d07f5aa98a47a0c5d8a42cd705bbb15c7639b30e', '{}', true, NULL, NULL, NULL, NULL, 1212, 11, 'upgrade.test/(devel)', 248),
	(3, 2, 7, '2026-12-24 12:00:00+00', 15, 6, 32, 32, 'wugnimadzk3p26u45rbgo56z6f', '12x12', 'steady', 'unfinished', 'rejected', false, 'rejected', NULL, NULL, 'claim_mismatch', 'the claim differs from the simulation (score: claimed 9000, simulated 15)', '[]', '{}', '\xb3f01e2909215df004ce16bc4226131d17fc696ab2d945bb3a96334bdaf8de4a', '\x28b52ffd0100016d0200d40237523655364c3744384c325533393030303673223a3333323332756e66696e69736831322c32372c33325d7d7d0a004473802b19b8cf38ccb38475564860f9e26c23344b1265cc3d912608', 'not_live', false, NULL, '{}', NULL, '{}', false, NULL, NULL, NULL, NULL, 1212, 3, 'upgrade.test/(devel)', 204),
	(5, 4, 1, '2026-12-24 12:00:00+00', 4, 4, 7, 7, 'nbvyp7wgpdns3mkafcnakwkk5h', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7694210636624092587}', '\x6740352838e15642d6cd9dd166c96a03967ca2cbc36de31e629d4a75d29d5eef', '\x28b52ffd010001cd010094013152345533343473223a313737756e66696e697368375d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 7, '{}', '\x017bd4', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(6, 5, 2, '2026-12-24 12:00:00+00', 9, 5, 13, 13, 'rh4b5c2if6alpwhamjqnw75zma', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{2749151906860190024}', '\x1bccc69bad306e88a26884b9b5bd8efa3ee051a265c2282e83b32506ed3c4bd2', '\x28b52ffd01000125020044023255314c33443152375531393573223a3231333133756e66696e697368352c31335d7d7d0a003f73402a1978ce387cb3846b56a88f7c33db98cc924619c34fa4b102', 'not_live', false, 8, '{6008038175051360514}', '\x0107fc49ab', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(7, 6, 3, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'gqniodyv4rd5bwtrt6xye5coqa', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{233975769575688914}', '\x48159d9e9fb7143bd3c3a2ac0c6253fe66707ad2937a9c8461cd87c9a0096f0a', '\x28b52ffd010001cd010094013355314c34343473223a313535756e66696e697368355d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 9, '{}', '\x013cb1', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(8, 7, 4, '2026-12-24 12:00:00+00', 9, 5, 14, 14, 'iefhj4mvwjvxpn2kihhy2tiqdg', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{6584474323666549704}', '\x0ec429e4bd62fdd4769eb57188d52190d58c473826ab483f80ddd825dd80d6f8', '\x28b52ffd0100011d02003402345234553652324432393573223a3231343134756e66696e69736831302c31345d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 10, '{-8027718051328786008}', '\x01b9f7170e', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 194),
	(9, 8, 5, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'boacxkz3hg7k3bog7c6vyei7eo', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6761791614693149767}', '\xa0fe7064dc199c68acda937c0000cfcd0a631da082045767b98c42b026f08f1d', '\x28b52ffd010001cd010094013552334432343473223a313535756e66696e697368355d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 11, '{}', '\x015a2a', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(10, 9, 6, '2026-12-24 12:00:00+00', 9, 5, 18, 18, 'tq5aqblxgxrsu3v6lpth7argxs', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7487215512325888420}', '\x11f8a258a4da08a0e40ad739032dc126d129d8b3bb835517acdd90940643c367', '\x28b52ffd01000115020024023655354c3444365233393573223a3231383138756e66696e697368392c31385d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 12, '{5964545735981368779}', '\x01dbb8d07f', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(11, 10, 7, '2026-12-24 12:00:00+00', 4, 4, 12, 12, 'n2fu74kfmtzj4glkf22mfb52hr', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6543945495056566449}', '\xfa834a78de82b54a6ba8482219989e8c65e7a7ae9f609af5931f4f9bebaac68a', '\x28b52ffd010001e50100c4013752365536343473223a3131323132756e66696e69736831325d7d7d0a003973c02819f8cc381cb3845f56e88e7c2ddb18cb924419c34fa4b102', 'not_live', false, 13, '{}', '\x01f167', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 187),
	(12, 11, 8, '2026-12-24 12:00:00+00', 9, 5, 14, 14, 'hqjwjpnmrq75odt3tzhgwtbvdn', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-4454417518238946887}', '\x7486878cbe593f48ca8d7f71fc0300b588a8641214f8c050d37c2346cfa78c97', '\x28b52ffd0100011502002402385232443452345534393573223a3231343134756e66696e697368362c31345d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 14, '{3337416022840963436}', '\x01e51bc086', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(13, 12, 9, '2026-12-24 12:00:00+00', 4, 4, 8, 8, 'dvgbgucwpljr67uz6e4qlhunpl', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{5433973048234934471}', '\xc912dcf28ae004b027b744308dd99a1141749332239534436a9534a256a5c667', '\x28b52ffd010001cd010094013955344c34343473223a313838756e66696e697368385d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 15, '{}', '\x01474c', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(14, 13, 10, '2026-12-24 12:00:00+00', 9, 5, 17, 17, 'xei2gxoygmdrucuolu7m5xzdgx', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-1541092995770296754}', '\x8fb98c6556f3ba24cf2cac316c176f8c8a39c054312104447ade79c998294823', '\x28b52ffd01000125020044023130523744334c355532393573223a3231373137756e66696e69736831302c31375d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 16, '{-8081772291555997516}', '\x0144840780', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(15, 14, 11, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'pobombusctfq2engqrgvtby66q', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-5360241453043223253}', '\x52e6defb249b8e613e74808adb8e9ee761625baf94f6ad015fd83d395758fcaa', '\x28b52ffd010001d50100a401313152334432343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 17, '{}', '\x015a2a', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(16, 15, 12, '2026-12-24 12:00:00+00', 9, 5, 34, 34, 'ga7svqf4d3r4sgof5qtddyzbzn', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-7527710403263156615}', '\x593f8a751c5ef807fa1ee0cbfb31b197c96f6afe7067bd2e1bb9f49240b314d3', '\x28b52ffd01000135020064023132523744354c3131553131393573223a3233343334756e66696e69736831322c33345d7d7d0a004073802a19b8ce388cb3846d56c88f7c34dbd8cc929e32069f481304', 'not_live', false, 18, '{6136648057849610341}', '\x01add55816', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 197),
	(17, 16, 13, '2026-12-24 12:00:00+00', 4, 4, 11, 11, '7cbwh7jtxj2rrhkk6yxfkcded3', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-8088011426120655531}', '\xd3b5fa15ed025f4c88444bca838c2b69923e4ee727e93c6d8b7bc84d5861cc7e', '\x28b52ffd010001ed0100d401313352364435343473223a3131313131756e66696e69736831315d7d7d0a003a7300291938cd382cb3846156088f7c2edb58cb929c32069f481304', 'not_live', false, 19, '{}', '\x019164', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 188),
	(18, 17, 14, '2026-12-24 12:00:00+00', 9, 5, 27, 27, 'rjojevvtf4gpnf5gadxnejgyt4', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{8232050442972938540}', '\x13be95f17d28790bf47d8b09e61d296947e6de22fc13a933c5c164ab2566e3a1', '\x28b52ffd01000125020044023134523755364c384436393573223a3232373237756e66696e69736831332c32375d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 20, '{3834699670254506439}', '\x01e7518213', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(19, 18, 15, '2026-12-24 12:00:00+00', 4, 4, 2, 2, '4ccjlazdnqyzrs6rzpfa32rw4j', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6368875195054054433}', '\x19b70a463e2b67d92f958c47959d0303c96ccd63a8fcc3872b36431892b371d1', '\x28b52ffd010001d50100a401313544314c31343473223a313232756e66696e697368325d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 21, '{}', '\x01ca35', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(20, 19, 16, '2026-12-24 12:00:00+00', 9, 5, 26, 26, 'zayylzt7nh6reuqlezapfcx3ht', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-1665109973219034198}', '\x49684650b29d7c5aca5239ab3962edacc057cd5a63c8aceae251df87bbd67e9d', '\x28b52ffd01000125020044023136523644354c395536393573223a3232363236756e66696e69736831312c32365d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 22, '{8300062997761433702}', '\x019164bdba', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(21, 20, 17, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'zsgjwxlsfahpzbw6bqvx2cd46n', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{633450127366242356}', '\xac95c48b5c6abd7573313a322c9b784299eff5c6cd3443182bb7204fc142875d', '\x28b52ffd010001d50100a401313755344c31343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 23, '{}', '\x01e533', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(22, 21, 18, '2026-12-24 12:00:00+00', 9, 5, 8, 8, 'u66wqm4q3ftrxdb4kruigcuhmg', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-5639094851458075447}', '\xa2bdfd690cb6dafa40a63d8d0e36d12c733a2c13fe73e292c246f960c68957e3', '\x28b52ffd010001f50100e4013138523544324c31393573223a323838756e66696e697368372c385d7d7d0a003a7300291998661c9b5912322ba4473e986dec65094c19d34fa4b102', 'not_live', false, 24, '{-7128226097700558935}', '\x014a9aa09b', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 189),
	(23, 22, 19, '2026-12-24 12:00:00+00', 4, 4, 7, 7, 'y5kzy2svmhnliudi6jmi2gmqpl', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-3008189231059170903}', '\xd674a189954d97380566027db836ccbc4e16017ba4b88da22f513f8e915012cc', '\x28b52ffd010001d50100a401313944334c34343473223a313737756e66696e697368375d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 25, '{}', '\x019a5a', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(24, 23, 20, '2026-12-24 12:00:00+00', 9, 5, 20, 20, '6qcsilglnbt2irrui2e7gnzbaz', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-543184224497554065}', '\x91a7ed24a69d5e4b97cb5d3deb11e93c73bf444ac0837fa1fc8e259fe9e4a605', '\x28b52ffd01000115020024023230523744324c3131393573223a3232303230756e66696e697368372c32305d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc929d32069f481304', 'not_live', false, 26, '{-1489304486801696410}', '\x01b899b2a5', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(25, 24, 21, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'z4avjuklk6t5pl6ap2heozivnl', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7922279183613838642}', '\x0935ccde0d793ed617c58727ee7160af38ca170a97a1ac60261453a3aef092db', '\x28b52ffd010001d50100a401323144324c33343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 27, '{}', '\x019071', '{}', true, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(26, 25, 22, '2026-12-24 12:00:00+00', 9, 5, 12, 12, '3ccticuu6sjaeot73lnwdzmtxk', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-7869375667582751184}', '\x4b93a65992d546d7a591a15a922e2d33d6492f4cc23adbaa5aa85828d435692a', '\x28b52ffd0100011d02003402323255314c3155335237393573223a3231323132756e66696e697368322c31325d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 28, '{-881930837142668552}', '\x01ca40ec1f', '{}', true, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 194),
	(27, 26, 1, '2026-12-24 12:00:00+00', 4, 4, 7, 7, 'iknzud6vxqixs2tuveeryg2npf', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7694210636624092587}', '\x6740352838e15642d6cd9dd166c96a03967ca2cbc36de31e629d4a75d29d5eef', '\x28b52ffd010001cd010094013152345533343473223a313737756e66696e697368375d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 29, '{}', '\x017bd4', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(28, 27, 2, '2026-12-24 12:00:00+00', 9, 5, 13, 13, 'uk2g65whtehyligq2zpyfpagzr', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{2749151906860190024}', '\x1bccc69bad306e88a26884b9b5bd8efa3ee051a265c2282e83b32506ed3c4bd2', '\x28b52ffd01000125020044023255314c33443152375531393573223a3231333133756e66696e697368352c31335d7d7d0a003f73402a1978ce387cb3846b56a88f7c33db98cc924619c34fa4b102', 'not_live', false, 30, '{6008038175051360514}', '\x0107fc49ab', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(29, 28, 3, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'l2a5c4xac3gtuofebfqmxpo2bi', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{233975769575688914}', '\x48159d9e9fb7143bd3c3a2ac0c6253fe66707ad2937a9c8461cd87c9a0096f0a', '\x28b52ffd010001cd010094013355314c34343473223a313535756e66696e697368355d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 31, '{}', '\x013cb1', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(30, 29, 4, '2026-12-24 12:00:00+00', 9, 5, 14, 14, 'ds3xefma2mwqhlkvbwkpvjgskc', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{6584474323666549704}', '\x0ec429e4bd62fdd4769eb57188d52190d58c473826ab483f80ddd825dd80d6f8', '\x28b52ffd0100011d02003402345234553652324432393573223a3231343134756e66696e69736831302c31345d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 32, '{-8027718051328786008}', '\x01b9f7170e', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 194),
	(31, 30, 5, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'akndf4gg6s4h4htwmovp7cj3ml', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6761791614693149767}', '\xa0fe7064dc199c68acda937c0000cfcd0a631da082045767b98c42b026f08f1d', '\x28b52ffd010001cd010094013552334432343473223a313535756e66696e697368355d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 33, '{}', '\x015a2a', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(32, 31, 6, '2026-12-24 12:00:00+00', 9, 5, 18, 18, '3z6x62fu3wbdiqed6xug5lqpyk', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7487215512325888420}', '\x11f8a258a4da08a0e40ad739032dc126d129d8b3bb835517acdd90940643c367', '\x28b52ffd01000115020024023655354c3444365233393573223a3231383138756e66696e697368392c31385d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 34, '{5964545735981368779}', '\x01dbb8d07f', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(33, 32, 7, '2026-12-24 12:00:00+00', 4, 4, 12, 12, '4fxxqsq6uuin3fyecftfuuo7ri', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6543945495056566449}', '\xfa834a78de82b54a6ba8482219989e8c65e7a7ae9f609af5931f4f9bebaac68a', '\x28b52ffd010001e50100c4013752365536343473223a3131323132756e66696e69736831325d7d7d0a003973c02819f8cc381cb3845f56e88e7c2ddb18cb924419c34fa4b102', 'not_live', false, 35, '{}', '\x01f167', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 187),
	(34, 33, 8, '2026-12-24 12:00:00+00', 9, 5, 14, 14, '4tfxks7r7c5i5nuxv5e22r32nv', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-4454417518238946887}', '\x7486878cbe593f48ca8d7f71fc0300b588a8641214f8c050d37c2346cfa78c97', '\x28b52ffd0100011502002402385232443452345534393573223a3231343134756e66696e697368362c31345d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 36, '{3337416022840963436}', '\x01e51bc086', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(35, 34, 9, '2026-12-24 12:00:00+00', 4, 4, 8, 8, 'eyqqyxq5a6jix6yfzxocztgxyb', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{5433973048234934471}', '\xc912dcf28ae004b027b744308dd99a1141749332239534436a9534a256a5c667', '\x28b52ffd010001cd010094013955344c34343473223a313838756e66696e697368385d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 37, '{}', '\x01474c', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(36, 35, 10, '2026-12-24 12:00:00+00', 9, 5, 17, 17, 'tksgsd4tl4lgeh6angse6sqgww', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-1541092995770296754}', '\x8fb98c6556f3ba24cf2cac316c176f8c8a39c054312104447ade79c998294823', '\x28b52ffd01000125020044023130523744334c355532393573223a3231373137756e66696e69736831302c31375d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 38, '{-8081772291555997516}', '\x0144840780', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(37, 36, 11, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'bbdobi3wwmuamom66pp3ouyjk4', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-5360241453043223253}', '\x52e6defb249b8e613e74808adb8e9ee761625baf94f6ad015fd83d395758fcaa', '\x28b52ffd010001d50100a401313152334432343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 39, '{}', '\x015a2a', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(38, 37, 12, '2026-12-24 12:00:00+00', 9, 5, 34, 34, 'som6jum6t5r6lnasnwe2zv6mg4', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-7527710403263156615}', '\x593f8a751c5ef807fa1ee0cbfb31b197c96f6afe7067bd2e1bb9f49240b314d3', '\x28b52ffd01000135020064023132523744354c3131553131393573223a3233343334756e66696e69736831322c33345d7d7d0a004073802a19b8ce388cb3846d56c88f7c34dbd8cc929e32069f481304', 'not_live', false, 40, '{6136648057849610341}', '\x01add55816', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 197),
	(39, 38, 13, '2026-12-24 12:00:00+00', 4, 4, 11, 11, 'kq2vvwyxu4wuvxnrxhodlxmywe', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-8088011426120655531}', '\xd3b5fa15ed025f4c88444bca838c2b69923e4ee727e93c6d8b7bc84d5861cc7e', '\x28b52ffd010001ed0100d401313352364435343473223a3131313131756e66696e69736831315d7d7d0a003a7300291938cd382cb3846156088f7c2edb58cb929c32069f481304', 'not_live', false, 41, '{}', '\x019164', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 188),
	(40, 39, 14, '2026-12-24 12:00:00+00', 9, 5, 27, 27, 'hpxuaim3b4dek5m6x45g2zusif', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{8232050442972938540}', '\x13be95f17d28790bf47d8b09e61d296947e6de22fc13a933c5c164ab2566e3a1', '\x28b52ffd01000125020044023134523755364c384436393573223a3232373237756e66696e69736831332c32375d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 42, '{3834699670254506439}', '\x01e7518213', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(41, 40, 15, '2026-12-24 12:00:00+00', 4, 4, 2, 2, 'mif4kzl3tjmcssgfzwvesrhecp', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6368875195054054433}', '\x19b70a463e2b67d92f958c47959d0303c96ccd63a8fcc3872b36431892b371d1', '\x28b52ffd010001d50100a401313544314c31343473223a313232756e66696e697368325d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 43, '{}', '\x01ca35', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(42, 41, 16, '2026-12-24 12:00:00+00', 9, 5, 26, 26, 'pkk6mqdfb3whxcbgvsrkkurfdf', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-1665109973219034198}', '\x49684650b29d7c5aca5239ab3962edacc057cd5a63c8aceae251df87bbd67e9d', '\x28b52ffd01000125020044023136523644354c395536393573223a3232363236756e66696e69736831312c32365d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 44, '{8300062997761433702}', '\x019164bdba', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(43, 42, 17, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'j6k2walwjpgr6wufoewlqx7i2i', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{633450127366242356}', '\xac95c48b5c6abd7573313a322c9b784299eff5c6cd3443182bb7204fc142875d', '\x28b52ffd010001d50100a401313755344c31343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 45, '{}', '\x01e533', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(44, 43, 18, '2026-12-24 12:00:00+00', 9, 5, 8, 8, '67oy5n7cxhxf4srunqij4rpfff', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-5639094851458075447}', '\xa2bdfd690cb6dafa40a63d8d0e36d12c733a2c13fe73e292c246f960c68957e3', '\x28b52ffd010001f50100e4013138523544324c31393573223a323838756e66696e697368372c385d7d7d0a003a7300291998661c9b5912322ba4473e986dec65094c19d34fa4b102', 'not_live', false, 46, '{-7128226097700558935}', '\x014a9aa09b', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 189),
	(45, 44, 19, '2026-12-24 12:00:00+00', 4, 4, 7, 7, 'vvdnkf3qdzthlttw6xmxoc5taf', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-3008189231059170903}', '\xd674a189954d97380566027db836ccbc4e16017ba4b88da22f513f8e915012cc', '\x28b52ffd010001d50100a401313944334c34343473223a313737756e66696e697368375d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 47, '{}', '\x019a5a', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(46, 45, 20, '2026-12-24 12:00:00+00', 9, 5, 20, 20, 'xvg7qzhqzntbtlutu7ifaqikry', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-543184224497554065}', '\x91a7ed24a69d5e4b97cb5d3deb11e93c73bf444ac0837fa1fc8e259fe9e4a605', '\x28b52ffd01000115020024023230523744324c3131393573223a3232303230756e66696e697368372c32305d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc929d32069f481304', 'not_live', false, 48, '{-1489304486801696410}', '\x01b899b2a5', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(47, 46, 21, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'zspd7qhvlayxrx65wgklcsxxno', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7922279183613838642}', '\x0935ccde0d793ed617c58727ee7160af38ca170a97a1ac60261453a3aef092db', '\x28b52ffd010001d50100a401323144324c33343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 49, '{}', '\x019071', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(48, 47, 22, '2026-12-24 12:00:00+00', 9, 5, 12, 12, 'nhb3vcwe3bably34suix7idrml', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-7869375667582751184}', '\x4b93a65992d546d7a591a15a922e2d33d6492f4cc23adbaa5aa85828d435692a', '\x28b52ffd0100011d02003402323255314c3155335237393573223a3231323132756e66696e697368322c31325d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 50, '{-881930837142668552}', '\x01ca40ec1f', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 194),
	(49, 48, 1, '2026-12-24 12:00:00+00', 4, 4, 7, 7, 'gwd5qytosv6ycrm4vwunpc6qzd', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7694210636624092587}', '\x6740352838e15642d6cd9dd166c96a03967ca2cbc36de31e629d4a75d29d5eef', '\x28b52ffd010001cd010094013152345533343473223a313737756e66696e697368375d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 51, '{}', '\x017bd4', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(50, 49, 2, '2026-12-24 12:00:00+00', 9, 5, 13, 13, 'q5qvndtdu6o73ti2tgw34fjng3', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{2749151906860190024}', '\x1bccc69bad306e88a26884b9b5bd8efa3ee051a265c2282e83b32506ed3c4bd2', '\x28b52ffd01000125020044023255314c33443152375531393573223a3231333133756e66696e697368352c31335d7d7d0a003f73402a1978ce387cb3846b56a88f7c33db98cc924619c34fa4b102', 'not_live', false, 52, '{6008038175051360514}', '\x0107fc49ab', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(51, 50, 3, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'tabl6ae54pkhdu6oxf57qfa7mm', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{233975769575688914}', '\x48159d9e9fb7143bd3c3a2ac0c6253fe66707ad2937a9c8461cd87c9a0096f0a', '\x28b52ffd010001cd010094013355314c34343473223a313535756e66696e697368355d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 53, '{}', '\x013cb1', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(52, 51, 4, '2026-12-24 12:00:00+00', 9, 5, 14, 14, 'lny5uiljji5m46dy2wzult4z6k', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{6584474323666549704}', '\x0ec429e4bd62fdd4769eb57188d52190d58c473826ab483f80ddd825dd80d6f8', '\x28b52ffd0100011d02003402345234553652324432393573223a3231343134756e66696e69736831302c31345d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 54, '{-8027718051328786008}', '\x01b9f7170e', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 194),
	(53, 52, 5, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'fpuhyarycvnlg3mctxpakwboou', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6761791614693149767}', '\xa0fe7064dc199c68acda937c0000cfcd0a631da082045767b98c42b026f08f1d', '\x28b52ffd010001cd010094013552334432343473223a313535756e66696e697368355d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 55, '{}', '\x015a2a', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(54, 53, 6, '2026-12-24 12:00:00+00', 9, 5, 18, 18, 'veld7cnbmxnujfl4qubpi4e3cz', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7487215512325888420}', '\x11f8a258a4da08a0e40ad739032dc126d129d8b3bb835517acdd90940643c367', '\x28b52ffd01000115020024023655354c3444365233393573223a3231383138756e66696e697368392c31385d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 56, '{5964545735981368779}', '\x01dbb8d07f', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(55, 54, 7, '2026-12-24 12:00:00+00', 4, 4, 12, 12, 'qfasn76i6r3ntstpxbyovoydrq', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6543945495056566449}', '\xfa834a78de82b54a6ba8482219989e8c65e7a7ae9f609af5931f4f9bebaac68a', '\x28b52ffd010001e50100c4013752365536343473223a3131323132756e66696e69736831325d7d7d0a003973c02819f8cc381cb3845f56e88e7c2ddb18cb924419c34fa4b102', 'not_live', false, 57, '{}', '\x01f167', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 187),
	(56, 55, 8, '2026-12-24 12:00:00+00', 9, 5, 14, 14, '7jln2gginbaq467bexdw4cxtpc', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-4454417518238946887}', '\x7486878cbe593f48ca8d7f71fc0300b588a8641214f8c050d37c2346cfa78c97', '\x28b52ffd0100011502002402385232443452345534393573223a3231343134756e66696e697368362c31345d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc928832469e480304', 'not_live', false, 58, '{3337416022840963436}', '\x01e51bc086', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(57, 56, 9, '2026-12-24 12:00:00+00', 4, 4, 8, 8, 'whp7tk4glvnsmyjplw3uza3m3p', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{5433973048234934471}', '\xc912dcf28ae004b027b744308dd99a1141749332239534436a9534a256a5c667', '\x28b52ffd010001cd010094013955344c34343473223a313838756e66696e697368385d7d7d0a00377340281938661c8359122f2b7447be966d8c6549a28ce127d25801', 'not_live', false, 59, '{}', '\x01474c', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 184),
	(58, 57, 10, '2026-12-24 12:00:00+00', 9, 5, 17, 17, 'rmg5fkmm4vqmhecsm5bfu64wyq', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-1541092995770296754}', '\x8fb98c6556f3ba24cf2cac316c176f8c8a39c054312104447ade79c998294823', '\x28b52ffd01000125020044023130523744334c355532393573223a3231373137756e66696e69736831302c31375d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 60, '{-8081772291555997516}', '\x0144840780', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(59, 58, 11, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'bz5liffagnnreohjdqje2tiawd', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-5360241453043223253}', '\x52e6defb249b8e613e74808adb8e9ee761625baf94f6ad015fd83d395758fcaa', '\x28b52ffd010001d50100a401313152334432343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 61, '{}', '\x015a2a', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(60, 59, 12, '2026-12-24 12:00:00+00', 9, 5, 34, 34, 'cbfko2omwttoeciuqk5jhjbt6v', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-7527710403263156615}', '\x593f8a751c5ef807fa1ee0cbfb31b197c96f6afe7067bd2e1bb9f49240b314d3', '\x28b52ffd01000135020064023132523744354c3131553131393573223a3233343334756e66696e69736831322c33345d7d7d0a004073802a19b8ce388cb3846d56c88f7c34dbd8cc929e32069f481304', 'not_live', false, 62, '{6136648057849610341}', '\x01add55816', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 197),
	(61, 60, 13, '2026-12-24 12:00:00+00', 4, 4, 11, 11, '2cju3zd4xhluhlnxa26tkc6qme', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-8088011426120655531}', '\xd3b5fa15ed025f4c88444bca838c2b69923e4ee727e93c6d8b7bc84d5861cc7e', '\x28b52ffd010001ed0100d401313352364435343473223a3131313131756e66696e69736831315d7d7d0a003a7300291938cd382cb3846156088f7c2edb58cb929c32069f481304', 'not_live', false, 63, '{}', '\x019164', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 188),
	(62, 61, 14, '2026-12-24 12:00:00+00', 9, 5, 27, 27, '2hhitzo7ucgruufqng5szglyep', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{8232050442972938540}', '\x13be95f17d28790bf47d8b09e61d296947e6de22fc13a933c5c164ab2566e3a1', '\x28b52ffd01000125020044023134523755364c384436393573223a3232373237756e66696e69736831332c32375d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 64, '{3834699670254506439}', '\x01e7518213', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(63, 62, 15, '2026-12-24 12:00:00+00', 4, 4, 2, 2, 'r7b5bmgm3i7fnbazwrwgbciaha', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-6368875195054054433}', '\x19b70a463e2b67d92f958c47959d0303c96ccd63a8fcc3872b36431892b371d1', '\x28b52ffd010001d50100a401313544314c31343473223a313232756e66696e697368325d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 65, '{}', '\x01ca35', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(64, 63, 16, '2026-12-24 12:00:00+00', 9, 5, 26, 26, 'wuspazfuxqbjmv7ug4vsdvmki3', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-1665109973219034198}', '\x49684650b29d7c5aca5239ab3962edacc057cd5a63c8aceae251df87bbd67e9d', '\x28b52ffd01000125020044023136523644354c395536393573223a3232363236756e66696e69736831312c32365d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 66, '{8300062997761433702}', '\x019164bdba', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 195),
	(65, 64, 17, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'fab2szlpms77vzuen24o54xzys', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{633450127366242356}', '\xac95c48b5c6abd7573313a322c9b784299eff5c6cd3443182bb7204fc142875d', '\x28b52ffd010001d50100a401313755344c31343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 67, '{}', '\x01e533', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(66, 65, 18, '2026-12-24 12:00:00+00', 9, 5, 8, 8, 'crp3rqhfojtkf2qxs5rewvy2ry', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-5639094851458075447}', '\xa2bdfd690cb6dafa40a63d8d0e36d12c733a2c13fe73e292c246f960c68957e3', '\x28b52ffd010001f50100e4013138523544324c31393573223a323838756e66696e697368372c385d7d7d0a003a7300291998661c9b5912322ba4473e986dec65094c19d34fa4b102', 'not_live', false, 68, '{-7128226097700558935}', '\x014a9aa09b', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 189),
	(67, 66, 19, '2026-12-24 12:00:00+00', 4, 4, 7, 7, '5jevu7f2f2lzdlxvoj3mnrzdup', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-3008189231059170903}', '\xd674a189954d97380566027db836ccbc4e16017ba4b88da22f513f8e915012cc', '\x28b52ffd010001d50100a401313944334c34343473223a313737756e66696e697368375d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 69, '{}', '\x019a5a', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(68, 67, 20, '2026-12-24 12:00:00+00', 9, 5, 20, 20, 'ijkavnyihlcd3zzfczsin6ju55', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-543184224497554065}', '\x91a7ed24a69d5e4b97cb5d3deb11e93c73bf444ac0837fa1fc8e259fe9e4a605', '\x28b52ffd01000115020024023230523744324c3131393573223a3232303230756e66696e697368372c32305d7d7d0a003d73c02919f8cd385cb3846756688f7c31db18cc929d32069f481304', 'not_live', false, 70, '{-1489304486801696410}', '\x01b899b2a5', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 193),
	(69, 68, 21, '2026-12-24 12:00:00+00', 4, 4, 5, 5, 'syvag2lge2spsj36tjk2fidtsb', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{7922279183613838642}', '\x0935ccde0d793ed617c58727ee7160af38ca170a97a1ac60261453a3aef092db', '\x28b52ffd010001d50100a401323144324c33343473223a313535756e66696e697368355d7d7d0a00387380281958661c8b5912302b84473e976dac65494e19834fa40902', 'not_live', false, 71, '{}', '\x019071', '{}', false, NULL, NULL, NULL, NULL, 1212, 1, 'upgrade.test/(devel)', 185),
	(70, 69, 22, '2026-12-24 12:00:00+00', 9, 5, 12, 12, 'iyhj6ccqhkrh6fl5hdida3tfkv', '12x12', 'steady', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-7869375667582751184}', '\x4b93a65992d546d7a591a15a922e2d33d6492f4cc23adbaa5aa85828d435692a', '\x28b52ffd0100011d02003402323255314c3155335237393573223a3231323132756e66696e697368322c31325d7d7d0a003e73002a1938ce386cb3846956888f7c32db58cc929832a69f486305', 'not_live', false, 72, '{-881930837142668552}', '\x01ca40ec1f', '{}', false, NULL, NULL, NULL, NULL, 1212, 2, 'upgrade.test/(devel)', 194),
	(71, 1, 914, '2026-12-24 12:00:00+00', 3, 4, 37, 37, 't4faact2gldfaszw6l52pkbey4', '17x15', '', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{-3310442460307370415}', '\xfcf54303028cb3cbe0315d8be48431620bf898755c3e30a5f8ce69acba48a452', '\x28b52ffd41000136008d03007403323778313522382c375d313931345231443144314c555255333473223a3373223a33373337756e66696e697368382c32332c33375d7d7d15002feb808c32f094e5f0c926cdb1416dcb37b21b8bac64a060600a702ff83adf186bc628ec0486e14b58224c6c471e96eac9229f626305', 'not_live', false, 74, '{2518514356802997484}', '\x01d9dea1b08420', '{}', true, NULL, NULL, NULL, NULL, 10000, 3, 'upgrade.test/(devel)', 310),
	(72, 2, 914, '2026-12-24 12:00:00+00', 4, 5, 44, 44, 'xkoy5mbo4seuaupthc7wcmzswq', '17x15', '', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{2269445973429527121}', '\xc55d1dbd54205a6a4b78e2caf733ab71475d31193f58c1a6e342bd0574262b7a', '\x28b52ffd41000147009d0300b2830d14b05501076ee176fb5add7c8090b07dd2e631d627efb13f75e41059826dae014ef8ff83fb834b9e965ac9c8c8ea36669a058907150116003deb809332f09be570cd26adb2417bcb17b31bc3ac64c030600898075c06fecb77c39ae10a3b8d61981396b013db9187a57ab2c8a7d85801', 'not_live', false, 75, '{-3310442460307370415,2518514356802997484}', '\x01d9dea1b08420fec6', '{-737690980238370882}', false, NULL, NULL, NULL, NULL, 10000, 4, 'upgrade.test/(devel)', 327),
	(73, 1, 914, '2026-12-24 12:00:00+00', 6, 7, 64, 64, 'fcjdxi7bke7ae4bpe3pjdlvlcm', '17x15', '', 'unfinished', 'verified', false, 'no_ticket', NULL, NULL, NULL, NULL, '[]', '{9011066464767281659}', '\xa82882cc7e79dc95630d3de78c56b72f87d86ffe46c6b093055463d2de9ff4d2', '\x28b52ffd41000175000d040092840f15a0810a687c6da807437b0b85b8654adee45d2c4069efad279ae38f4a900c2c83638d090df07c1ee1f208a7e9f5aed1229514f27a9d6ee3a55844e0808e190065eb80a732f0afe570d7262db541239b2f6b3786b552fe24c25573803b10198805cc032e03ffe5bb61cd70859dc630cc094bd889edc8c3523d59e4536cac', 'not_live', false, 77, '{8067497704992138903,2269445973429527121,-3310442460307370415}', '\x01d9dea1b08420fec6649b35db', '{-737690980238370882}', false, NULL, NULL, NULL, NULL, 10001, 6, 'upgrade.test/(devel)', 373),
	(75, 1, 1047908081, '2026-12-25 12:00:04.2+00', 15, 6, 35, 35, 'tqoyo3lfqfakx3vwotlbiemubn', '12x12', 'steady', 'unfinished', 'verified', true, NULL, -6190667370534100460, NULL, NULL, NULL, '[]', '{3960269878890958592}', '\x3bc318919509f3e0e2edffdb4d827b50fe40f5f18cca310b2b795467b287a7c2', '\x28b52ffd0100019d0200340331303437393038303831523755324c3844335238553731353673223a3333353335756e66696e697368392c32302c33355d7d7d0a004b73402d1978d1383cb48483562861f9fe6cc33d4b52cc187c220d10', 'open_deal', false, 79, '{2279128049608741025}', '\x010cb989371248', '{}', true, NULL, NULL, NULL, NULL, 1212, 3, 'upgrade.test/(devel)', 210),
	(74, 2, 9, '2026-12-24 12:00:00+00', 5044, 100, 4782, 4782, 'hj7azlwxrlijn6pzoy7tl26fwn', '12x12', 'steady', 'unfinished', 'held', false, 'no_ticket', NULL, NULL, NULL, NULL, '[{"n": [[1, 0, 4782, 33, 144], [2, 3, 97, 0, 4638, 0]], "name": "cycle"}]', '{3935856976513886377,-2601093918144840643,1631896267483240656,7087180994418022000,-7489775399225750851,-6374691770313513181,6221042418080239624,8393450630257059473,-8209496146461333133,-4328202024388832126,4182185955104684464,-4213596598671654760,5274697050152690640}', '\xd5f239698cd78dfa9646a0d6b86a813d5470b985b633fcc4604a529536e4ee56', '\x28b52ffd6101d3123d0b0072244b169007d8ac99e18ef670501061a52dbd37ed34044352e9090902b6718e19e73bceb13a3bea24d76952a71c9d5674dae9bce9bcfd74fd34faf9fef4cd3934673fa7cd9c97395d3e6f7c9af524eae993534ece0e395d729ae524bba1fc86d21b9ed9706cc3fb18d6a8a14c0d3d68584343191ad6f850e643b319da33acf2f0e361c543bb0ec71dd2c970588654198ac8d076a6d0992f33ad86f90e535ce615992664daddb4de7c8dd98f3965d3c4665bb34e4cba2b875c595b791be5e82887aa3451297f79346575ca1397e5962752de1947194fc6d72835ba06ad83f3a29978767ace3ab3ac94964670506050306080601b1f17007020d25fc8254c4507176868e1217c33b8e8d09a68e1818a215af03085967051620a1e5a30d1c28716887051c285215a786861a2c587292e120000720e509f33583fce0e9d03b08f93887c9ca273e3e4d11e67a3f4b8e4e202c2fa80227a30b8e1a92f56c983b6f8e316d433f2441a20', 'not_live', false, 78, '{2597804903233742919,3296374653750630602,-1683020632139320718,-6813916434006840645}', '\x01e691cfb3bfbaaa3882e806e1394fd90d95c647f65450ea919f3a31196fa245da6e7d2349526acef2eda3ae447c37da1e359a1fb1a0e6ac44be9bcc5b3889c18f6202baa9ea14f491d9f2c4b2994423516a666159688ecfd661add983a943f6b46733b81a83d3291a3b39e3af793a136ba797fea5511cf1ae3b9d222ded3fe499ec1ce11f0c5cf39fbbce4fb142658fc758e9eca59f0c220b8034707f150c10169e747d37701f8c9e642cfe0b42eed4b7417d26af0a7cefca6324911225f884bdbf31', '{-5198323717272372158,8363048805058920563,-125829199847584535,8454750398729033163,5031793428686586785,5168797411850273082,3852359028370184187,4468596451822995346,174312639372822182,-5806855913830217467,-2807732063773020930,-4487777833013932100,1938598330341453239,8060571830980517423,-7424765249309162360,7991758174333410088,3891056897726767342,-6141446418895931675,4089163614727402282,-6179454235784784790,2991674460820184328,5812437425128488861,8545087173499852392,-107499254745524209}', false, NULL, NULL, NULL, NULL, 1212, 97, 'upgrade.test/(devel)', 5075),
	(76, 2, 2820230299, '2026-12-25 12:00:06.24+00', 15, 6, 17, 17, '2osozdko2dkf76vecvbz6lgras', '12x12', 'steady', 'unfinished', 'verified', false, NULL, 1448281502776337589, NULL, NULL, NULL, '[]', '{3299259812817472653}', '\xd3cc84828138a3cd642e10cb8791ac0e62f251e1728bb60721533890aa448f33', '\x28b52ffd0100017d0200f40232383230323330323939523455364c36443131353673223a3331373137756e66696e697368372c31342c31375d7d7d0a004773402c1978d038fcb3847b56a860f9ee6cc3394b78cc187c220d10', NULL, false, 80, '{1240254650461582757}', '\x017bd4aca8a145', '{}', true, NULL, NULL, NULL, NULL, 1212, 3, 'upgrade.test/(devel)', 206),
	(77, 1, 4144235591, '2026-12-25 12:00:09.6+00', 15, 6, 28, 28, 'ccygbpcgqjsouwr5rjb4x5eoen', '12x12', 'steady', 'unfinished', 'verified', false, NULL, -937249108009273066, NULL, NULL, NULL, '[]', '{-7088415336751569762}', '\x14ece2403e7c47008dc415cf877364f7eb74b9c49f2696fc18f5e74ca6749005', '\x28b52ffd010001850200040334313434323335353931553652364431314c3531353673223a3332383238756e66696e697368362c32312c32385d7d7d0a004873802c19b8d0380cb4847d56c860f9f26cc33a4b4ecc187c220d10', 'open_deal', false, 82, '{8681735510930266186}', '\x013b5c1f2d0de5', '{}', true, 1, 1, NULL, '\xaa98c812eb388f603b2184b4d4a23c79a4866d5a904d40ea6009586e924d9a76', 1212, 3, 'upgrade.test/(devel)', 207),
	(78, 2, 4144235591, '2026-12-25 12:00:12.96+00', 15, 6, 28, 28, 'mfrsnmcpogdjmpxqy2d6cfdsmv', '12x12', 'steady', 'unfinished', 'verified', false, NULL, 4355879770763012628, NULL, NULL, NULL, '[]', '{-7088415336751569762}', '\x7fd1f4493fe52950d38a4b2d1a5a2674afa6f155aff097612ef4b415566bb0dc', '\x28b52ffd010001850200040334313434323335353931553652364431314c3531353673223a3332383238756e66696e697368362c32312c32385d7d7d0a004873802c19b8d0380cb4847d56c860f9f26cc33a4b4ecc187c220d10', 'open_deal', false, 83, '{8681735510930266186}', '\x013b5c1f2d0de5', '{}', false, 1, 1, NULL, '\xaa98c812eb388f603b2184b4d4a23c79a4866d5a904d40ea6009586e924d9a76', 1212, 3, 'upgrade.test/(devel)', 207),
	(79, 1, 1720844925, '2026-12-25 14:00:14.04+00', 15, 6, 9, 9, '46fo34gc2yikwa6e4stvaj7hal', '12x12', 'steady', 'unfinished', 'verified', false, NULL, 8995585775528112053, NULL, NULL, NULL, '[]', '{-4649597573954233649}', '\xd9c47a30adb95e179a773f02a46e4af68751024961a37d560c70227f336c332d', '\x28b52ffd0100015d0200b40231373230383434393235523255334c32443231353673223a333939756e66696e697368322c352c395d7d7d0a004573c02b19f8671cf359123d2b54b07c77b6e19c253c660c3e910608', 'open_deal', false, 87, '{-501356812025290489}', '\x014c3adcd8b5f3', '{}', true, 2, 1, NULL, '\xeb35b6b66ad17604030e86a0af4258f79e5b3c7e0549369114eb19884dae7dc1', 1212, 3, 'upgrade.test/(devel)', 202),
	(80, 2, 1720844925, '2026-12-25 14:00:15.12+00', 15, 6, 9, 9, 'rgrhxriet3aqys65zz4gymwsgd', '12x12', 'steady', 'unfinished', 'verified', false, NULL, 4664935102884603975, NULL, NULL, NULL, '[]', '{-4649597573954233649}', '\xcbfe864242a1d3bd8a61896458279e0ea867ceafbc8bd4673fdc85a33f36ce0c', '\x28b52ffd0100015d0200b40231373230383434393235523255334c32443231353673223a333939756e66696e697368322c352c395d7d7d0a004573c02b19f8671cf359123d2b54b07c77b6e19c253c660c3e910608', 'open_deal', false, 88, '{-501356812025290489}', '\x014c3adcd8b5f3', '{}', false, 2, 1, NULL, '\xeb35b6b66ad17604030e86a0af4258f79e5b3c7e0549369114eb19884dae7dc1', 1212, 3, 'upgrade.test/(devel)', 202),
	(81, 1, 3527924349, '2026-12-25 16:00:18.72+00', 15, 6, 30, 30, 'cyhi5olx3vxlbubamn5w2mgzlc', '12x12', 'steady', 'unfinished', 'verified', false, NULL, 5565732138992071167, NULL, NULL, NULL, '[]', '{-2717105297535625725}', '\x30837097875e13da72fdce25535313f71018a0bc0ecec814cd0e7aa02e2a7e41', '\x28b52ffd0100019d020034033335323739323433343952325536523444364c39553331353673223a3333303330756e66696e697368382c31382c33305d7d7d0a004b73402d1978d1383cb48483562861f9fe6cc33d4b52cc187c220d10', NULL, false, 90, '{8871876149676522461}', '\x012aed4e1c2fb1', '{}', true, 3, 1, NULL, '\x1a1dea01af631f9cff083965abfa11103a2110cc9f8af52d006b6a1de0c7f0cf', 1212, 3, 'upgrade.test/(devel)', 210);



INSERT INTO public.schema_migrations VALUES
	(16, false);



INSERT INTO public.search_terms VALUES
	(1, false, 'adder'),
	(2, false, 'mamba'),
	(4, false, '0'),
	(4, false, 'scripted🐍0'),
	(5, false, '1'),
	(5, false, 'scripted🐍1'),
	(6, false, '2'),
	(6, false, 'scripted🐍2'),
	(7, false, '3'),
	(7, false, 'scripted🐍3'),
	(8, false, '4'),
	(8, false, 'scripted🐍4'),
	(9, false, '5'),
	(9, false, 'scripted🐍5'),
	(10, false, '6'),
	(10, false, 'scripted🐍6'),
	(11, false, '7'),
	(11, false, 'scripted🐍7'),
	(12, false, '8'),
	(12, false, 'scripted🐍8'),
	(13, false, '9'),
	(13, false, 'scripted🐍9'),
	(14, false, '10'),
	(14, false, 'scripted🐍10'),
	(15, false, '11'),
	(15, false, 'scripted🐍11'),
	(16, false, '12'),
	(16, false, 'scripted🐍12'),
	(17, false, '13'),
	(17, false, 'scripted🐍13'),
	(18, false, '14'),
	(18, false, 'scripted🐍14'),
	(19, false, '15'),
	(19, false, 'scripted🐍15'),
	(20, false, '16'),
	(20, false, 'scripted🐍16'),
	(21, false, '17'),
	(21, false, 'scripted🐍17'),
	(22, false, '18'),
	(22, false, 'scripted🐍18'),
	(23, false, '19'),
	(23, false, 'scripted🐍19'),
	(24, false, '20'),
	(24, false, 'scripted🐍20'),
	(25, false, '21'),
	(25, false, 'scripted🐍21'),
	(26, false, '22'),
	(26, false, 'scripted🐍22'),
	(27, false, '23'),
	(27, false, 'scripted🐍23'),
	(28, false, '24'),
	(28, false, 'scripted🐍24'),
	(29, false, '25'),
	(29, false, 'scripted🐍25'),
	(30, false, '26'),
	(30, false, 'scripted🐍26'),
	(31, false, '27'),
	(31, false, 'scripted🐍27'),
	(32, false, '28'),
	(32, false, 'scripted🐍28'),
	(33, false, '29'),
	(33, false, 'scripted🐍29'),
	(34, false, '30'),
	(34, false, 'scripted🐍30'),
	(35, false, '31'),
	(35, false, 'scripted🐍31'),
	(36, false, '32'),
	(36, false, 'scripted🐍32'),
	(37, false, '33'),
	(37, false, 'scripted🐍33'),
	(38, false, '34'),
	(38, false, 'scripted🐍34'),
	(39, false, '35'),
	(39, false, 'scripted🐍35'),
	(40, false, '36'),
	(40, false, 'scripted🐍36'),
	(41, false, '37'),
	(41, false, 'scripted🐍37'),
	(42, false, '38'),
	(42, false, 'scripted🐍38'),
	(43, false, '39'),
	(43, false, 'scripted🐍39'),
	(44, false, '40'),
	(44, false, 'scripted🐍40'),
	(45, false, '41'),
	(45, false, 'scripted🐍41'),
	(46, false, '42'),
	(46, false, 'scripted🐍42'),
	(47, false, '43'),
	(47, false, 'scripted🐍43'),
	(48, false, '44'),
	(48, false, 'scripted🐍44'),
	(49, false, '45'),
	(49, false, 'scripted🐍45'),
	(50, false, '46'),
	(50, false, 'scripted🐍46'),
	(51, false, '47'),
	(51, false, 'scripted🐍47'),
	(52, false, '48'),
	(52, false, 'scripted🐍48'),
	(53, false, '49'),
	(53, false, 'scripted🐍49'),
	(54, false, '50'),
	(54, false, 'scripted🐍50'),
	(55, false, '51'),
	(55, false, 'scripted🐍51'),
	(56, false, '52'),
	(56, false, 'scripted🐍52'),
	(57, false, '53'),
	(57, false, 'scripted🐍53'),
	(58, false, '54'),
	(58, false, 'scripted🐍54'),
	(59, false, '55'),
	(59, false, 'scripted🐍55'),
	(60, false, '56'),
	(60, false, 'scripted🐍56'),
	(61, false, '57'),
	(61, false, 'scripted🐍57'),
	(62, false, '58'),
	(62, false, 'scripted🐍58'),
	(63, false, '59'),
	(63, false, 'scripted🐍59'),
	(64, false, '60'),
	(64, false, 'scripted🐍60'),
	(65, false, '61'),
	(65, false, 'scripted🐍61'),
	(66, false, '62'),
	(66, false, 'scripted🐍62'),
	(67, false, '63'),
	(67, false, 'scripted🐍63'),
	(68, false, '64'),
	(68, false, 'scripted🐍64'),
	(69, false, '65'),
	(69, false, 'scripted🐍65');



INSERT INTO public.seasons VALUES
	(1212, '12x12', 1, NULL),
	(1616, '16x16', 1, NULL),
	(2020, '20x20', 1, NULL),
	(3030, '30x30', 1, NULL),
	(10000, 'arcade', 1, NULL),
	(10001, 'arcade', 2, '2026-12-24 12:00:00+00');



INSERT INTO public.secrets VALUES
	('deals', '\xaa53d7345878dce766118522865a1b6ab089d853da8a455a4e21b5d50ea934f1'),
	('tickets', '\x867a9b3c38e56f37c1ddcd8171941482a510c8766ac1692b1c1244e952a14182');



INSERT INTO public.sign_in_links VALUES
	('\xf56b552bd0eb8bbf23199de235d2e523def0b0ce092b3e61654784ba6f4ad61d', '\x010a1db2202185f3f8df92334b3765b3cfcb7468ac02fda5aab7a3d82d527151', NULL, '2026-12-31 12:00:00+00');



INSERT INTO public.stats VALUES
	(4, 1, 1, 0, 0, 0, 1212, '{-4,7,5}'),
	(5, 1, 2, 0, 0, 0, 1212, '{-9,13,6}'),
	(6, 1, 1, 0, 0, 0, 1212, '{-4,5,7}'),
	(7, 1, 2, 0, 0, 0, 1212, '{-9,14,8}'),
	(8, 1, 1, 0, 0, 0, 1212, '{-4,5,9}'),
	(9, 1, 2, 0, 0, 0, 1212, '{-9,18,10}'),
	(10, 1, 1, 0, 0, 0, 1212, '{-4,12,11}'),
	(11, 1, 2, 0, 0, 0, 1212, '{-9,14,12}'),
	(12, 1, 1, 0, 0, 0, 1212, '{-4,8,13}'),
	(13, 1, 2, 0, 0, 0, 1212, '{-9,17,14}'),
	(14, 1, 1, 0, 0, 0, 1212, '{-4,5,15}'),
	(15, 1, 2, 0, 0, 0, 1212, '{-9,34,16}'),
	(16, 1, 1, 0, 0, 0, 1212, '{-4,11,17}'),
	(17, 1, 2, 0, 0, 0, 1212, '{-9,27,18}'),
	(18, 1, 1, 0, 0, 0, 1212, '{-4,2,19}'),
	(19, 1, 2, 0, 0, 0, 1212, '{-9,26,20}'),
	(20, 1, 1, 0, 0, 0, 1212, '{-4,5,21}'),
	(21, 1, 2, 0, 0, 0, 1212, '{-9,8,22}'),
	(22, 1, 1, 0, 0, 0, 1212, '{-4,7,23}'),
	(23, 1, 2, 0, 0, 0, 1212, '{-9,20,24}'),
	(24, 1, 1, 0, 0, 0, 1212, '{-4,5,25}'),
	(25, 1, 2, 0, 0, 0, 1212, '{-9,12,26}'),
	(26, 1, 1, 0, 0, 0, 1212, '{-4,7,27}'),
	(27, 1, 2, 0, 0, 0, 1212, '{-9,13,28}'),
	(28, 1, 1, 0, 0, 0, 1212, '{-4,5,29}'),
	(29, 1, 2, 0, 0, 0, 1212, '{-9,14,30}'),
	(30, 1, 1, 0, 0, 0, 1212, '{-4,5,31}'),
	(31, 1, 2, 0, 0, 0, 1212, '{-9,18,32}'),
	(32, 1, 1, 0, 0, 0, 1212, '{-4,12,33}'),
	(33, 1, 2, 0, 0, 0, 1212, '{-9,14,34}'),
	(34, 1, 1, 0, 0, 0, 1212, '{-4,8,35}'),
	(35, 1, 2, 0, 0, 0, 1212, '{-9,17,36}'),
	(36, 1, 1, 0, 0, 0, 1212, '{-4,5,37}'),
	(37, 1, 2, 0, 0, 0, 1212, '{-9,34,38}'),
	(38, 1, 1, 0, 0, 0, 1212, '{-4,11,39}'),
	(39, 1, 2, 0, 0, 0, 1212, '{-9,27,40}'),
	(40, 1, 1, 0, 0, 0, 1212, '{-4,2,41}'),
	(41, 1, 2, 0, 0, 0, 1212, '{-9,26,42}'),
	(42, 1, 1, 0, 0, 0, 1212, '{-4,5,43}'),
	(43, 1, 2, 0, 0, 0, 1212, '{-9,8,44}'),
	(44, 1, 1, 0, 0, 0, 1212, '{-4,7,45}'),
	(45, 1, 2, 0, 0, 0, 1212, '{-9,20,46}'),
	(46, 1, 1, 0, 0, 0, 1212, '{-4,5,47}'),
	(47, 1, 2, 0, 0, 0, 1212, '{-9,12,48}'),
	(48, 1, 1, 0, 0, 0, 1212, '{-4,7,49}'),
	(49, 1, 2, 0, 0, 0, 1212, '{-9,13,50}'),
	(50, 1, 1, 0, 0, 0, 1212, '{-4,5,51}'),
	(51, 1, 2, 0, 0, 0, 1212, '{-9,14,52}'),
	(2, 3, 9, 0, 0, 0, 1212, '{-15,9,80}'),
	(1, 5, 153, 1, 0, 0, 1212, '{-10434,1665,1}'),
	(52, 1, 1, 0, 0, 0, 1212, '{-4,5,53}'),
	(53, 1, 2, 0, 0, 0, 1212, '{-9,18,54}'),
	(54, 1, 1, 0, 0, 0, 1212, '{-4,12,55}'),
	(55, 1, 2, 0, 0, 0, 1212, '{-9,14,56}'),
	(56, 1, 1, 0, 0, 0, 1212, '{-4,8,57}'),
	(57, 1, 2, 0, 0, 0, 1212, '{-9,17,58}'),
	(58, 1, 1, 0, 0, 0, 1212, '{-4,5,59}'),
	(59, 1, 2, 0, 0, 0, 1212, '{-9,34,60}'),
	(60, 1, 1, 0, 0, 0, 1212, '{-4,11,61}'),
	(61, 1, 2, 0, 0, 0, 1212, '{-9,27,62}'),
	(62, 1, 1, 0, 0, 0, 1212, '{-4,2,63}'),
	(63, 1, 2, 0, 0, 0, 1212, '{-9,26,64}'),
	(64, 1, 1, 0, 0, 0, 1212, '{-4,5,65}'),
	(65, 1, 2, 0, 0, 0, 1212, '{-9,8,66}'),
	(66, 1, 1, 0, 0, 0, 1212, '{-4,7,67}'),
	(67, 1, 2, 0, 0, 0, 1212, '{-9,20,68}'),
	(68, 1, 1, 0, 0, 0, 1212, '{-4,5,69}'),
	(69, 1, 2, 0, 0, 0, 1212, '{-9,12,70}'),
	(1, 1, 3, 0, 0, 0, 10000, '{-3,37,71}'),
	(2, 1, 4, 0, 0, 0, 10000, '{-4,44,72}'),
	(1, 1, 6, 0, 0, 0, 10001, '{-6,64,73}');



INSERT INTO public.stored_answers VALUES
	('\x24e438f2200730244ab3c18b625a16b53067c04659dd4418fd3885d3d2cc6b29', '\xf2244d0664fc41a020d2f07c27df8b7cd4a0f858cfd8e3becbcbadd962ef0f93', '\xacd231ec03736de7d8184465f85fb824916ba95f1ebfb504f83ffc2768e9446dec3a8eee7aa73afa921175d5e59f947f1d89c4bd81e009ac29a3515c937737e49a9d5fbf6428c9534fdbfb0e7cd94d1e21ecffc1bf0b9be8221eaf31b35d792dadb3d6acb592924a75358cf56611f92829a588cbef859b4e082104f1752310944dc31bedbfc2f601d44b3e9650746e165ecb26a4a178249402370b19fcc9e57dcaea01f8a7a36b3d626dc505bc5f3a8f88b286335427f5fea130bc6fe567850925247fc2416b4a2e9dae8a709758e61f6b6295ef80f7986e1772dd6e7beb31c3cacb8fcfcce4e9845554719fc752a05d1e4949bd0eaa099e86d581a7d50c921e5c44c98f27198af6d49d80b2816a403887283b875a0c6c217ebcf47a447abfb5987c3227e5178173a5a92df3ff47a948b5130f6ef9e6037f887d1f5377807823d14d1ecd0cdd5229f3f0a979384c973dd0d72045e3bb6f26e2a4bbe3a4b597fb3186dd89650c79f055e58001', '2026-12-25 12:00:00+00', NULL, 'c4wannl6vs2xls7pvr46v5dzuf'),
	('\xd0a72e890d384306386cda7506774a4a2d8cb6273a5f0d562a87db013658dde5', '\x63c85a63ac48ade3dd955b17adedfa364adaee9d6eddebb575a6bbdede02fe24', '\x6daf933bddeb59b21082d8a3fd83399a1bedd1ccf23cd239f3fdc42c2a7b51b6e9f7909ad84f4cdd9538699d639d9f9d383ae49887c6a35bab8f296a58848481d3a380ce389546cf588bd650b1c61f086609d84450499d2f311d276fd934f81446ed0cee67d1ff03a6b49fdd74693e799cb3e3635eb92b02875149ffd1493a89fd98f5a3a53dddc42e621011372d4d1e78e9a8d9c58b3e6005d78c7aa7f98adfc164e7d839d4946d548f62259e7b85a70f5f2a59f21d0ca1849d1bcf309db6bffd91449467554d547bd1c928d1434e41870a8bd82fef9f8e64f8a333a12f787f9e4eb7f35cbe7b9ffc9860a3faadc46c4ed498474be77cc619472875e4e5ac4125adc1170c867808bcbdfb390594930764fff62807c02bf66abd1bf6c775eaa898e3122a4c1585c934e9246a30845388ad866402d766d8c18025d6760f3b64de961cc220dfb917632848ae2e0a7d05d1500b56fb3811395938746470d538199df05eaf4efc4b0a1012e1c1bc54940fbd1ac091d4e2229004cd3a7816', '2026-12-25 12:00:00+00', NULL, 'fv26swcdqpr646x26dfxbcdnev'),
	('\xa949e6907350c235e329ee22e4bfa90e5c382081a8c7d04b59f7acf2a82f5309', '\x343070c139178406b70805d450047e0d21e1ec7c020e96436e3aac862da70e59', '\x2e9c75953e056b8cf488d9e51734bcb53214b6526ee0888827de1fa1f1743abadd6fa58477d204cbbf124f2097d82ed1e8584474a0e4e71fec992ba3ec70fc8230b83a1084216b96c8f1db1334dd667dd2ef766f48e75c087d633898433e379f7d94afeaf02be5fe912a4e495c8db3815ad66975c7e4e80346e631740a4e199b2367387c2305b93a1da106a8c9f282dbbcdb42a98c694e39b1e52655c06bf049c46798f107851053dfb443f7d4afc6b34b355556d20a3d3da736a6f598562c4ae9bb9c41de551141a58a3656aff3a7d0941694d4225a17b04d7c876bae4297c34d9bc24ca83ee0fdb0611746a95940dcff759a03e8400c13490f728c053855c83615e3fe6e7bcc95e153f797f2c616a8b71114879564701eb5fd01683febcecb8c7430b10a106f7aa092df0d95933a834b62460f11adaaa4485492668770df5c21f5d710ca5e2ef4ccb8513ee779510cf7728288f3e0d316c36ad310fb9a7f6775336462009a31ae9d6509716b7ca5753424', '2026-12-25 12:00:00+00', NULL, NULL),
	('\xce962215f144b553d3fc9e682ec966da377c6ba9810ac6eedcf2311979e569d0', '\x5ff20b64ac534578510dfe2c92f59e2a431cdfa9140671f81aaeb8f11e79b755', '\x6ba1c7da431516e203b5f13a7945dbe32d7cb141be34251337e3e7dcc058ce4c563eec48011a2a428a105de8ebecd4f23e62b0fcad8db977c266cf375ba2ce372d6700ee8de90c5ea23fa3c4a5fbb276a59fcfd4bec3d253787be87decfc248eb67e2ab6e81d04c295fecf', '2026-12-25 12:00:00+00', 'c4wannl6vs2xls7pvr46v5dzuf', 'fv26swcdqpr646x26dfxbcdnev'),
	('\x6bb835e37b279dd9f2ba02a4b32a659758bb2abe2cb1f3736a9a8b0d39371109', '\x11ded01c0f3bca757b30c9dbfe4aa491b53c2b4ad4bff51435569fde32efbad3', '\xeaa2e818005cefc2c98c2d98d036b9d72cf9c93431385e08f6fc4b5ffb2a500dbb22afd60c1ddb031d979fb23ff94337396f6a4e1481d15b990fa954754f356f0bcbc6c0e1b75751b59f492d14fd2a36dbc2d31167a4fc8c2a12fd724cdc77d2ea6ef5e3aad32a383327bf259970a3dfce167226e5c58bd857ce0f', '2026-12-25 12:00:00+00', 'ug6ldwackfmciatgdbkh6mgexn', 'fv26swcdqpr646x26dfxbcdnev'),
	('\x5c8019436eb44c8236fe744c4a93b321df461acadadefdb3e46df74b9e2e6fc6', '\xf6ee11476d90b774bee0121c3439c6316b540c503c6015db344a6f8770a7740d', '\x3d0e651fa24507eecaf3b2a243278df0fc8cddd06b214bc336fcd274befd266538150a9b54ac7407db1e2746f1f7f77e29a0d2cf67bfdecd33cdae064b48d37763d12f476dddf54a456caf5426a87248fa459344', '2026-12-25 12:00:00+00', NULL, NULL),
	('\x1ce0fdfde8b440fc29f4c5fc75731255a5b0ed4715ffc082615fc4ea07c347eb', '\x87b81d9e72d716eb22a02330ac0fdb7e3248dcd841b8f4acc4decba6767ceb03', '\xb583e8c2e2941b6aa438e254fe87a9ab2df57e8f9cc69cdf425679a7be6fca4a781fb9caf300a32c997319d654ea6e079122831292d449f57688dda323e0dfe7d90578e81784357cf5e869bac090057bcb046d513152ee18f6c09b30be1d8c0f3c0ffd0be103eed6ea118d19b4af006b354d257877de0d0292c2d9ee1ddba12f7d8b2b070c67f2c8c5394a7eb58780bc1e11e3f20d828e97dcbb9cc4e7c974f850ad23ec73b0e83501ef642b77b8bcbc6ab926da841929ea40ec893d9dc426c3df66b36601d3572d9e8f75ae2024e10f481baa2f50fda301cdce7e0b42c6c4b530b8ae6235551b04841ce221ca4132508580053eb67b3b1c7f2021abe322aa3554b4795e4bb5044b22b182c43556dbea5857e05e5f3f3871ddaca4314e85bd75be19b3832ae220cc68a024d298282f10b0ee8d8a16b860d423176459b7fa44d4b1e822e31c925592e925457bad334b0c31cfd0cf7da335ba004e5b45bf8cbf9473bdad1ecd05af22d2eeff02a6d79c47c2106010', '2026-12-25 12:00:00+00', NULL, 'dn3yxsraz6v3f2yz7l63nolekn'),
	('\x3b4fd2582fe09615d09b8cf53c79f217e388ada2a6d1597af1ab717d6b10a0fd', '\x6670444a2d521d123e80263e2ef133979c11d72d6a63a8375fb713d80f1b93a4', '\x45a8103170743806d437771497280bc8bcb2493bc5cf863d04b1512116c3019265f9be7cf97d0c0f60c277082e98dcd61a970982fa3a3085b214d0e0cd94ecb5e97cb887673f1044c9713b6030834ece85272a18f935d12e9dbc4eabb5873d128c0a49801d0664fb9be72936a26645f95176a074473437b666c62fe698fa1dfac1bf9500725fa1929c31d72e8f7ef8d71e0dc5ab41cbe00d788bf9a56d7d255595bd94377eb0220c462c00f0a149572c9306d2e62eb40e5296ebc4015a2bb37cdbe13da101810df2305465df83e77c74570b32253b3ce9a8a15aa626b9d036a74e55dabae58ff208723e53ace4cc45421e89676495479bfcf7a6a28a525e56c452f4d63b68b3d78461b2d6ebf8079f1a5a0c55cbfffc24cf77f6b0d0a5e3d5bf8ca911cce2cced1c6d3d8e12a61a437f40b07d31680fae5fded5f71d364a122944ba9df1a888b91a6ab291aefe20a9a649b3e807504218102c3ec5dbb1f49e9209f8a1bee04902f8891706c59e3db1c5669e472a', '2026-12-25 12:00:00+00', NULL, 'ssh4f7ic2fawkisbjewopynxg6'),
	('\x82548fd4c47742cb183448900716e6403a323a8099c58d80330285b7de5a51b2', '\x627eed17b395f4a0941758e56333e77d0e4f2e79bb17c049e3166c88bfb3dfc8', '\x8157a7945c73bcbc390bd09f38e22807cb48880c2e02a018b14eaf3564614ed7a93f08ab650e1314f1f0063bb5b0b1747db07482ce179d8acff65e81b7ea375b4860774df35019d110845c41786c11b91aadace8a41f0b62b4a8ff6785a964516ab9fc8024c51b5e189b08c702cfeaf6c78c764fb1f0a472ca02b4cd57d88ef893003402760f9f99450225846c61c741c4e37fa0439155ccbc4f86ac1fdc7f75c74bc8fc864dae1bc36e8aac04bbd5224bc06521274079c90b2cda53f19abf62db08dddba334e87cda0f2408517106881b919cb9abeaf06280d67cb62396ee094c7dba65499a285245392175f0e63a5059bcc0da0d0c80891fba190af233a6cd9833a356cb5ff5f0f9a14d98755073a524a4da9a034a12a47bf4d019a689d5545b1e7856a0b59ad94787c042b7f7aea1b18023e02f6103b14b6a9d14f104c25a1df7b2d7f9140e942358e61aae30883d4cc2c1631e80010be366ba2d423a70509a672dfa0d25b990b145266e797aaf4276249a98', '2026-12-25 12:00:00+00', NULL, 'uapikkvkuv7qd3lih6h72bvhcf'),
	('\xb5998e1afc7913426c07a091490fc8d7a5ef8eaf3e587b6c6eec6eeb7d1bb110', '\x389e6531f4bd3eddd36826cfb8950ae8c3e612c4300fa9b03efbcfacb13caea7', '\xc3083744c0c0898473b31ef6ca6bea507286bd86c85ecfa1a44614b150d17df4d329d6db019be17b79d7f850f1d15ee185898dcd8383ece68ac7237b0cc3f758d0ec450dbc62134d5f3f043c2b13a65a8af03a052ceeb46ba21c26c6d8f4a21bf04389de6a8acb0540ebc4330533c8f8266505501cb0ce0e4604daf02e2f309212fc590a32afd110d39ae7ac7e1b17cffa1f7920c13debe4b78b81713bea8d8bdfdbfae0d19e5d42ea89432d1680bfb417804c998661830cd11b5bd6daa14faf27a008967aa3628dd607e99a7ac283ea69460bb41a90781c332471a1bb82428b44569d51ff830aa796ed794f26d9982b61ec59ff062436685a7817e0be8804c93def38d4e9c975f81a6bfa408a9905580e57b585ca4e61774a381791b452611e02680dc99e050231c05d7ecec5eb62e8a2f1823d63d77296682bf0276b5bb29343e28c372ecc8145cb858341c6655e4dbed5185434a6eb758ca9df939295847e0ce6a1008fbe893a0e20bce153e82f76ee6135ca', '2026-12-25 12:00:00+00', NULL, 'elus7rfcnalwqmd7lvkg3ocn7u'),
	('\xca57799cb041ce4db46583fe2b0ef22393913cd86d0f81e0705355a0f84fce3f', '\x08c3f3b49788bd984c97532e720a97dbb3c26d3c97e94da1cc813109d7ac812d', '\x34760a17292c8f2290e709138b5cfe0c1fc46043bc52c0e1b1be9a83b1ec427119dcbf1f84c7577f7340ba2c47996df5af4f4285b593ed505e262af447809a386b8b35fa79f04b4776850431446b5e24a43a4a111e76ca392f010293440cc4c8c9c42250c3aa85eace176646508c4585477d4b1b471ee42257529f7e9c10503433a825bbec64b4391a827e1cb3e44ca0bf5cb0f176af9535d9c2213c83a254c15d6ccefe603494317845b3c3b8d57fe73d44d497f54238e0b9b605942e2aee07b86b47adeb2ff90a47c84ae98013b63363df434861f577737904090c2f757d604dd9f0d8a8b16701fae8744c419bac3251b079469cacc2732c3ee5c36783a1a7fd19766211592453ce27aa40184f21aa18597fb28bdb9d8e2d3fc95889a5ccd856477e7c6e3bd4024e2b4983ff315d4143ec37c609c53bfba544b4b7adad5b3e529ea2a310c024d4cef80361781ac4e6bb73f6f7994c34125c8dd53a295abe8aca9a7fc1c1cf133bcb8969d4f5a6c426879baa33', '2026-12-25 12:00:00+00', NULL, 'n54msag5gohtwys2ddg7foiog2'),
	('\x2fa5fe22b60cc729c99c869a1fccce01dccaf7b8f827d1305f21cb3994b73fe0', '\xdc376f4766df4221011f2b2cb97cef03dc52aebbf909888a0df2a62036cbcb9f', '\xcce9a6618b9259fd856bb6709d4fa30cc636f31ed8bdf445fbe85e480f575bd97f180ddf6e3cc24a4c943d5e8b4c7addf8921c60b695d5f4921a98ad431e75dc8c684eeafc8bee591a2f8f5bb082db650711ab17befffb10ad5a965f9c8ad8e831e747eccea9e630bf13e0137bc7ba03d5a5e1fcfac5147e4cfe23453f69cb5beff92801edef4412c028596a1777425ff2bcc9a1abed1bcb7fe412abfe1c4a6335f491f6a24cf096f6d079253cde4439343418dd3ff45196f60819d0c5759c0266678e564b7299e1fb214de78cd3a5bfcffbfc34b9faddf05860d2c3ea8d7f43abcc09c892f20a8c1f041a9f2517d32235bdf941a94a102c52e6bc600691a260781915d671a7d0389f91a4b3d1596e24f75f0c85ab54ce403357d52045497792a2118d3a62822b798c23937670c86a948673b11cd7bb924f12033e72f6ffe095f0ef23149aa7312a691d89197bb8f0c5dace4dedc87911925744b72518be2828bcba38bae86dfd1152fcf8256dd4226dae57edbf', '2026-12-25 12:00:00+00', NULL, 'lenxq4tunfadfhq6bkooef7wvb'),
	('\x25715b46515183231e0277b6bc7cc99f1143610613db0ecc86288e6cf04f474e', '\x35f920adb883f7f615b579e6b6ae0726b17f837ef05ce652fb3f8a3f8a4aaa1a', '\xa32ab536d1b98ae74729679daf7c191764e4c31dcdbf4a2b4571eff74f8b36d2ed74c23b8473be37311aa33b12a91ff833274d873de8680b03c6b99296c80f66b711fd1a3ca702a31e03cc1e10f62b66168f7f9397c6d9f5ed681b8a464c52199085c2bab056e550871249c7b5cc91ea189720cf2fd70685b89852d0750da1d2f8add3801f40926936c9acdf6b9a1bd6dc31c04d2f9bec219fc8336f0a2f676a4fe4a2a0e1c94920ef6e4e3b7b0471be229631e3668c289b1433281822816dcffb5d2769b638564d0dcb11d58675a8242034226370804e84e9ef04a2f95612ffc80d47cd23046bf66f2e14369598d79a55ae9029c82b6a4d147169506cf8c2f5902a6b8339b12e4af1afaa82a39b68811e70f62032fb3cff438454dc96e824201e334f916749ad22e9bed3a9bbdad66440bd6ab3957b0bded5d1ef790f71568a64ef73dad0a8fbabd73d57c15ed8f35a656cb797339870c24fe83341a17e1c798be8dc1640e0d620f95fd1695c53187f50a74d55', '2026-12-25 12:00:00+00', NULL, 'fhl3dco7yotduyuqqr4rag2xou'),
	('\xe69ffbf4131ece7b43a9b0459c496d8a7bd53d8bc593ab400a6d3970a9e1f176', '\xcd947820e6ed7a24c3fbf43ff4eeec4eb9655e82b82dd82e046ad4b515ea616a', '\x04947e57c7e0fa80055e1556e92f9886241a0e1e6378ed11f3ba2235c230423836aefef394bceed0a245473bcb88bb43d97ec20b3381b1dee937e1cb8bd210b47287e8adf5c70964794d1d274b64044c1a7a45d212aa50801e3d252df6d267b1450b68f5fcbf37143f35c9508ae8848a2292e518ece460f58da7c401c8ce44ba4f69e1020597b80bf7ed97648db721594c1dc15a56961497a0346f52a1392ec26b92cec9fee5459efbd80aa3ef0079440541781697bc55eeed94b91a1bd3fb1cdd9819b8a7a8192c416eccc116ad298f6bbb711804dd6ac3ab80a222079b4943785942a3b72e7a7b14337ab43d4f165bb6e99e1adae378702465fa31af91ab66626c1c0bee361cbd40b0cb6d24ecc1ac99f652e82b12cc27392384eb4e74e4cc7d61e0ef9eb119d12e617093ceb7dbfe16570999b219924706635e3b0f240cd85e5383ddd62fae5168eb9b40f1b619f32dc497b831f23dc7e8f442029656ba54fca35325ff396a269588a4a8a2ee6ad20bb3c294', '2026-12-25 12:00:00+00', NULL, 'tsn6d3v7bhefwaqi7ads4svca5'),
	('\x84c017433b56372bc0c225bdc7958084ea83b8f2d984b7dba5d7dce744700002', '\x4ce762814ca9f1aed4cbcdb941bb97949abb301c802ef27c6cb2e0c7e7b47b68', '\xd556c48583aef54042263cff7e6e723ce8c0fd6496e0dfbf0928484b8ed50fd42a2117cd8cf143b0c2f868ca4053dd325f66d75ee6a3b7ecc502be942993104d60c9651dbf269fadc2cb56b54876c7230da08034238d48c64ff01b5760c801ea7909a8f1cdb5b4ee09ca36daec98cfa89749968c3d2bd8b766b82d027cfc8254318b282c3d52572cc97211af0c9d0f34c5a4c5059869d4f7e2527457e1df7597c88da1457bd4b3a290a23d705047cfa09a517bb84642d96f027c1a5a0b602e548d057ca92f8d4b06f6dd07cd6e81df1eda0d41ec17e7f6f8e5aaa74e31529895aff402b2b181d57860d48166fdea4092a7bcd09bc6dbd9c86374151b9842c4780eac7f1f239ac166a31d6848fc73af2e018b47b58fa672cda0d1aaae8b6a1dce92d6da68c67b9fbf5b009b7f73872ec06194d5a199c6a48abc43e25081ca9af5a759a83d78b9ff1b04ea91e07316151bd385c4faa56904ddd25db332aa9a584ffb2da68349b543eb1845e0b1d475027b92157476', '2026-12-25 12:00:00+00', NULL, 'x3t35outh7gb6abu6z3svsb4ye'),
	('\x2e5790cf496d63ade7044ee4d7f4f7d61aaa5bdf66325e9bf0e9d8570a414193', '\x3acdcb7701d6aaebdc69b7dabfc19822c6ee62ab938b27460e642dd2952f2752', '\x65adc279d61fecadc52d9170151cd8a4ec4a9e20c053aef04c3edae0763af3d3d42c662f81295775943f5f3a225c530e69493d39af5270671efd3d59f6c4bea7d2f053a6cf1205f2e5bf543757c649068541fb7aeb26baf67b31c1a753e168fa8a0b0c9e218612e94fbed7b344a422ee1dc0052de3728fe32ec2e455fa33ba319c2978b927af3c1ef4d8526d379b3b906d15068fd24db1549a02455077e8c8636432182998ff8a31fdb42180f0ee6cb5fe4259de6e7317843520d9ddc2834baa272a7bef15896c0a2e1163816b95bd6824a89dea63805066e2e2c813981f24eee45b1f63ed1727c345d6398f1f179ec292b4ea5dc4b1993970a2f11a4ea09913b51969ccf3fc026ce53b4be040873eabafa189d6b2710db30abf4ffd25d3d4d15006de09384b765c5e906accd3928964adde8532289c35e00ada57155e9ea8cbda961f2bb03e81baeab5b3f9e1d84ea51cd8ae8d43fa5aca7babfe8b9e70d3f31490d88d069fa40a805447d117df85ea2f229ff6', '2026-12-25 12:00:00+00', NULL, 'fmur7ztv7bjlrt2dhtksfftkby'),
	('\xb1aa29567b209c04753445dd0694fcf3ee7e4ce9c2f0143e4b34f1b0057e7bf3', '\x27eeb66c5de12ed20766dc45830b676c58dc5fcd699c877642134c07b42cfe45', '\xadfd69d78e162eae2cceb2f82960376cb4682e39a6fdaf0714663b38fcf032525669fa01bd762c9121f66873146a42da045846abd93e609a0fb60ac332fcb45c5f96ada7527d1ac97ec08c8730903102d98ed8eae7c1395c92361befad472bdd1aa0bd2128a503fa330b86ac9b1d5dcd9cf94e57003276026280afa354bbf3d4dc7255666bb0c52c0bd33838151044f15a948b2f82a3dce30eeb5000de50e955f92da7abb41cf2cdc44b326607e82b3b627e1a2c82af719508db680ba140fa811ea91d3b0fcc6bc53dbbcaa072815f118e447f5fa5611f893dff53e46d6b36d044fee34b3e83d14096724db9d1e424001b8399acf0855d522b82763cbcc2ecfb9507bd679adc23da92e35183ea4460a1c34c69bf084be02c80e36cb77869af2b7c5780f3fa6d164f7e8f2d0cf03cd27faa7c34359287e48eed164ecb57041cc29568554ed84d6342a5dbc68781f04f0e923a691184768a228039d37d7be5e506187fd95c5029cb8182450eccfaa74b2b3cdb8aa04ea9470c', '2026-12-25 12:00:00+00', NULL, 'deogweolpow7rz2s6shlxv2fkl'),
	('\x2e727ebf106228eff57032942cbc42bda42ea91777ecbb569c22b121ffc56e60', '\x2d22b068ac5266e8ceb6127bac6e1b77318747b0f02ae144ff43f31279f660ca', '\x06fceba01132815c7ed856214604639aeadeb530c8facdac5479d963bb113a98b00f4c83f0ccb5cebcf1c5592eac388c7184d19b25e08000706f24b7c0bd545487c89db7c3782d88fd9ac8743869312a2b3027e9a3998f35d631ec1b6d7c4dc260a576b5f4b3f04fceba4f7d2611774450a2a50813f6714760250aaa62fd6df1e519c4a2609c80da0682c4da60719a53285c329a37e621206de9366149c2cf5c1c94e22a4c98a8bc98ea904f10b33fe0815fe6ecb48c6ebfd1944c5dd45610bba9463e6e4fa86c992e28a861039badb8a4d818c1346a844a16dd15bf89e537d5622f44cb7818d5b851770970ccfa23e6fbe7cd6bd4fc51e123677a457c1a99a932b12b70dd66c8fa8ac4654eb412a10ec9d3d5cb332f7aca1c58a627b96cd7c080ee967874116e2b68f927355a1a415a5e58b25a2d543c10e05942f9fd94ede909019d6109593b40ae1d00bf1aeab5aa812667adea6ce4f2afb309f39c6f05dfe40d580881740299479f89d49f3c0714019f484fa225f489', '2026-12-25 12:00:00+00', NULL, 'gjfietdkxl72qs7e224kp33tug'),
	('\xbb262251344bfb8915df3cb5042983d32c6c4eec91659ee4d2bc8021c8e1468c', '\x68f05f0b52caa32a81fd9885fe02502cc044c74af11342f0fdb083a47072e7b7', '\xc7d08ae98b1982e16d766668233934122d5ee6e825c170a59f124081c0fe5e4c2aa5bf97b47d0cf07edd03306f0b123477ada56226515d808bff017a48297936929f8d6665116931dd26ea61ffc412d48597498d0b34df13ee34472e84bebc4b40c9a0e596e4f61c266d2910da66b18e0e91f8dfe82b38d059326bce13641a49e24c5b4c26097cb6ab37f2cb28f9c962555a3608611e1fd0fdeefef5f73ecbed1fc3f5bad55e6c642f7f89ab69e58302d77448a1b0e8c3504f97ce558230dc084581a672cca7fc7ff2e578a22124c2678bb868099cbcfcd7731c962ab079a4ba0d3cbfa0933d5c10fa8431dd27f2a4713e1f2caf22c6ae2e5a248d70617fadaf12b4e97e8194bb3e6bf58ca86a5cb37222600c69875ce4e15389a6768b1e0bbbd405dbfd106e28bd7aefa4a8bccac0dd770c9401bd389ad17837e37a39d3adc8cfd8d8bd219cd13072f0bae9f9abbef4bff61cfcd2d767194f981dca6571430142b4c1cd4341384530b586b7ec8027d669f5cedbcc125254', '2026-12-25 12:00:00+00', NULL, '4fydks74enjzq2chfrczxafbh2'),
	('\x00e3e0f04d32e780d54858a1e13cd457474cbb3d03e56c1445014fd718dd0946', '\xa908e497f912142616dd5e756a64079627630f91b6e054a75cd76fa0231089f5', '\x53e32693dbe7041ab680872da019d90b9576c0a538cf03e5070b7a4a490787ee33f3596ebdcb6a6449357977c920256e2c201d4e3e229eb9af99d3ae7689cce1a01751a41797dc4f2c5396cc70e374c60deb39ca4659de8bac9d7cef8460650bc69e36eb93a18987b790c672643077d6d772678e6d8cd9d315b5800320b201d0001d1569adc7a2ee7d2a0d52197f77554fd532e8d24785277176dcd22586b9df33c033572a8e8bd312fc75bd09cc6e3f076941aca476beba0b485eb35034e02bb795b6e57392f9ea03751a4c36176686d853f4aa2e4c5c8cd25e589233ef1d6659887b62671763b3997791cc14ae8c1e9696a7f5cdee14e03778b9cc2017735a8f6d9e873a7b0ca9d386488dde375483b26f77004639b822d043a3d5a3ff3b15b065de9e1ec42839e7c0bae9b1a7faf081cc689dd42bc4b1e883e746e08a88982868d1739d136f7a42e73e7974ce0826759b2c3a575c387e60efe2299ae37f963e1ec1ee09a0215ae8ed204e46b51e2fa03b86ecd92ccab6', '2026-12-25 12:00:00+00', NULL, 'dvaj4esuwwpsajplcmwam2vpv6'),
	('\x2ebcb979ffb1cdb5bb3c14f925c43d893f215737bf32a4a603aab0287dd954d4', '\xc75cad88f7a02ecd8f236f3a8c77765cbaa9705392aa893cde354d2100713010', '\xb8f261a1c55532ca245d2145eeaa18e3b3a1d02c49d6ae0490aea8587f72c384f287d02dbe1832d90cfa9b08785d50563154489cab8d2dc2763e6fa768c1d95139b7599c3a4ef0debf563dda72faea241f65ed61fa897caf635b466dadedefa494a8dfa1b6a8c56d3a3aed647cd542ba5f314e7eeb2c700adb00a7de460b86b57933aeab60c82e8cae4a6b9d59e9a982957de2baf58189023fcf6c1db2c0004511f6908ec03cecd582beb6ff6ffc9b2d04a3b2bdadb926d38420111408f13a1a3c8da19b23b446ec34667f80f1150a0c3ca8fb10695dd535f3484052ae2770f9fd543dd13dae790d1c6580c6a94f78d4615bcfc7d988930188a8001c23ba715543e06213966a1567fa03a500fc58ef891a262720c3c098845a9841ae3c46a361f99b505eecc3faed14087f5fe159e11d0c671f183718393a13d52a3fcd9acffc5ba59b7159f4a655bc957868b6ed0520a693183c3b6b4e6c951c9c67a87bb002e2f77be3357039d42e5f0021078e74764d8cb0633fb11e3f', '2026-12-25 12:00:00+00', NULL, 'm4quepaykk5jjljc4xsjwduyrj'),
	('\x4090fda660fae5748a4ac929fc559dbe493261439ecd3a7526778f4ad3dce6aa', '\xbac162fdceb707f6c849885a5fbb2787175ceeed87cbec5e0dfc18a59ddd2786', '\x893fbc782d177f8b662581a9cb2cfc61c48fe4669de53207522acad534023ec3a8762db5c7a8ad37df7750236d482b1aeb656b8f95719e5d0986c0725b9b068bf51d759872b90744911f7a67a2d224142bb99562df3146f521bbe5b5a6fdb77aa11f582343f44d7305c2edc47dcc0597224091c6603b7130b9187c334b86c8cdaeaf8a5ef5f361a7cef83ad0dc5c3f8e38257a2beb0ac0891fe0a285e38517fd9a804c0638ea4b133981884b1b2521737473367cd19d48a021387ba5cdbb2c7b73bf44b1fc8078e19a00c3922f88578673a06922f739b5f8f26d5728f9c86eec4e2f87f606ab44fe961bb4930d226982a87efedae4ad9177214e3ca1cb7dbe26fc007884a8fccc340600244ebfa1a77ef1dfa677f8ee11f5d6a0bf4170d9015ec09351c22cb1f7a1b9b079277d5d940f669c64327a4751c1bcf11316882da8b71cf1285c8eb9275b9a2c2447d44b784e69a31b8ab61fc077508bcd398c3bb1639eb46687f0d65f44a8c91ebae186bd0c7a2b02bff260ea9a', '2026-12-25 12:00:00+00', NULL, 'vfc772oko6vps3cbcc6szcma2x'),
	('\x78145268b11435e386c311a3bf8c9b1165a855f370c8288870f7f3284b8b0070', '\xef0a77c7e630757cadc6d3ba6271950194afa0e36f13a0779511396974e2519d', '\x2136de10394c2a9b2c8472e80d7c6327294164a3ec8bc7f8162b484ff14456615cf37f44ec410acc8c67f6eff81b8be38a6eba56c744165df81785b0b6c34a947ef5b1271c592951ec472fa5861a991dec2da425bbe8c0f4da12e4814ba9b922240ed8e909e9102a1713f0f99f185915d0d59a07b42cbf5492605c053d98e719e3a8e20d01b37f20a7783d8487ab38de5a49bd5aae9c4427df71d8364673410cb29e037b72bbe478675d94641a28a5142ce2ed69d89cd890bc7daff961dc45163b4e6a8d7c68c878ac04c35c263491933a49e1e04ca0c55ab9607824a8de45b064160d3e37753822e5df0d975e97ea6f3b496c1511d2aae88ba132bd2a0c881a28d2fceb46939cfc12746ba7b54804cd6aa38978aaeb6fcb87deac7fc65c9252842ecd9b6ca0e99a9edb200b26efd69b096a229f1f84ac593ce849a25f454c135d3d10f6851025a33ed77d5dbdc379865220ba3885e437081171ff12faeabe04605413692608b26c4a3a81da6f62021a1cae33be91f3e1bf', '2026-12-25 12:00:00+00', NULL, 'd6crvbom74ewivx6pwstbymrd5'),
	('\x6a2c6f94e00c58d4c143ca1449c6bd22b0be093e1781ea154691b9f0d8c4ff05', '\x09fe19fd8e6eede85c2b33a8f57df1fa3d74f65521d0e61e212b9dac2ece00e7', '\x4e79c6912af13d8f58a42ebe94b3fee8802e7230e13c79878e08d45a5682f90ca423502cecfc0063e8e5a613243b8ce138a57358ba6926a14a1b7410615d2279b979fcfbaffe879912ed23cf07dfd99cc005e54107a968f26225d713f08f6399340eefdec0fe510fdd672bb8a4cd33669c9b937e6d1db76421c6e0ac89a80a808d6fa8c415d656325cb674783fd4e62d3f52cc7324dff36557d350d94b0f4ef167dc48484fde7dbbeae97984edfe8630ba78cc15d9f4410b8b9c9be30866f642ef7293eda41337dde73fae0c85d8c42e1fbc381e3df9be75649937093819eb14229c7c3b503cb74771e86b878b0169428ae109f5e1922c859216fc07f868608635f6be7af73ab4a9aad768555b7fd564c62d8f93427505644486fbd9179f4e1259d0ab164f832e5e1757f7db9ab3be345586cd6b4e6cd57aaab430a84209eeaf21acbf090d7f9465dbf5dd43dd5417dda2a09da8944df66282b07b814d0ebd84ce97ee6fb66000d34b2b6de3dc815595fd501f81c5ea03be', '2026-12-25 12:00:00+00', NULL, '3t3iaq25ortfkc2vvgupd3mgwh'),
	('\xac596fe41febe22b23872f943925b7b9abddc95f1ea875c2f2d448a4670be559', '\xea82dd07a5ebdf4ca0171bcd604599196be138e16d2b1a5597fdfd1c43c54593', '\xb36d165b0234514b44c42967e4bb2b823c096da4738ebbf1f1ad2cd68abf6209aac4bd41319933f2ec87b25a04be76dbdc150e638941a277f6eedddb6d51f3f565343dd811731cfa8e097e93111d318df913c221e819069e5ac3d29b83e0baa884f9cc27698c95ae28a399aa7bd2fcbc2d4b217a80283a316353739350412730c1ce4abe638527c7b5c30f6f7e4be66dc770b509f541c0bd9360afcf27deb8b56f06c3374d653ff17aec01ab3df0ea7a9bf32aa9f6f9022df33b583d77185afaf9bf609a74862766b32b584480ecf17d8e8c1900915ebf6410e225298fcae92399e950d924010e1d582bce71cf291121743805124b32e0a4a39691dea3aa8e44002afcfca8fcab8b2f8e46cbb47fd433e0de495bef6b83a58ca153c6fc40c55f27be0664a8e7821e20b3d572c79c2527c817d29d1e2c533d711ec90aa0fdf4a70e9e0be6ee3dbc1b3238135e5fdeb0473e2165373b7cc592521483da16ec2d0f86eff17a95feca9468ddd012bcb9d4c7c9fa5c3e2548bc65', '2026-12-25 12:00:00+00', NULL, 'rjkxgzlgtdqjcz3krnk6j7626a'),
	('\xc1095a2a51580b3d604388ebfe0c3ff9dad20963b025429fe7cd73c5da4c6b63', '\x78026b385a7a801eeff23857bf58db01de0f266641e5e53c26fe48751d7b4ab3', '\x06b1ac30b8ba219cb84ae91adc512b0c23b63280f6b6cda12ec2a2f3ec17cedcfb7a2596f0646308f16a4dafd768d3bf57fc33a333ac6b645e4589715558f588fcb0679a5d305b976cd84b2c406d7c971aeaf2e96a0c97423e870f6d00bfe4e06d492bb93e24730e77c7b0b0b7ee1a98434f490c326ece16a647a9436a16953c9f70a2cc0e13001e260024194c49b6f10f71b8fc5a78b4952c4e420e951f9eb8fd05bd20a32a58f32453bd88a6038c00d5ddb360f4caf33f6c718313a7609644f2d1f3ea46f5267707f8b317632a482a60eca341e3d09c379055c448c3f75e082a50c2653cbed389e676940bac7cbb852f2f29ef5bbb4746e7c5114027f1128d6d1b92ef461e7c4c59f783633ed87fb601696b79a8b4c2af398a81d9c0d6cfc15f4e17046840d12c260e07734bbfb62debefaf636122d9b94095fc88ad39e78d2da9ef88262e37401f5c4bc50de365eca8c62e286f8ea4eafe2e0798e3d66381f2dee96233584d1d4d63710883b9fdcc10553db888b7de6b', '2026-12-25 12:00:00+00', NULL, 'us2zpekgtmp2zgrz74p74gekom'),
	('\xe6f56525ece33c99d08163fbc8807f6fe91005ad0f3d01ef7a55bd4c482d2d37', '\xfde3bb7d77ffa97b71c9a15d84b74b37826b3ac3f9cae383903cd69cb3730fcb', '\x5eb27de5114aa0b14284b697e6cfcca372e188674212249a5c3ca22ddc13cd1ada98104b6fda60fa9f773ce2156fad273aeab2a4c61cf981d180d5cc18eb20efe275bbb733c84f0413637777aba94ad214ef8e83041e98c194539fc288e814d15fb1c0969a3b1ecef53e4477e71a9036240281d8b5a93b724c5c75d6ffdfc7547b2208a3d4a1704de218bc01fdeb4f03b0b378267f8e84266f6e56ba11521691db55a9ace97922ec9d1bef4e561ecb6d70c149cb51ea8b364857dd43912a6fb1a457d816e18171b404d5ab45874573318f818c81ee667686f7fac853a7a70b70c4090af05378107eab67b2ff92607353fde53eed263f346154b1ab6963e1556a599a1ae17ffa164bdf9f3768cae8692eb84bad15b9c8fc0bccc607bd9613c1955b498c50abff0761e4fa435178213e98b9aec88a9a7b04aa70881f0b6f8baed05d18872c4f2490aa9b39960194223e47cbb31489b80e47ae6a11c3d6e0467b1c55f2e3e4837299ebd80b3ac71fb0951b3313325c84bee6fe', '2026-12-25 12:00:00+00', NULL, 'soxdqpkbkisk352reoeazdfyvl'),
	('\x8509ac3f7725319fa19dae7856a571716e6961569675f571e9fb09a5b281905a', '\x834be21c5d30a8670a11e399d1e5d2d51ca26d1edd2ab38fc24b15f6c16fd739', '\x5e75ccc7741ceecf36497b33433cdf0a8573b1e2fab6e0210e07e5d2185eafb3b7dfdc313da459e1a715c5983a4d9286db26fec7a764f7788bcf94c1e1dbc6c9b79469ffd96ff6964b6abaa46af6a490bec1ed062a16524d2866bb02c7f9337545f607823ca4d94f1cbcc0d1f9a83636f00d6e11d8cf7e45458a5a3b8ad6be26e06d50eef930a9f449f17010c1a2423b95c517ed9768e0f190949ea982a881e8761260191d53df77351cbab35ec21ac77d2e2cb3aab7058bb2578a9b1856abff5e7da1d111c233bc4675edc1230cc9cbbb03fe0459d4922518731dec65ad77d7e404a57a7d6ae70a3da99c95a397104a4168307b029b39a7ddf3489bd0c4e8fe17710988a37f15f702464d0bdacc0548ddab23e621951284a4f664885c72c5f99b65f029c09af0c18bbfcc63fada46ad9916ea76d1c518b8640a8e8af57a710b166aa3c3c983d2a1991ef76751ec61689b4c379f3f419342392018d607ce20cba0a067076f0416e8acbab05a0fa2e3cb71865c0c3287d113', '2026-12-25 12:00:00+00', NULL, 't3266mvx4wo4m3sf4hajjr46zz'),
	('\x1f7098da28829d992fdd9f7ab5b19f52a1f8c2a1e0a3da8b56872d6ed36e7895', '\x8e83ddabbb10becdf5769a264440cd11f1fcf24c1b23b1f19498209ed79a90e0', '\xa89722c94230909a630b4ec470eab3abeb023fe721358d24f8c4829682c16eb00205b81a90c52a105f2ec2d5ab7340cbb8e4f8af92c972d80956ed84c3399c0e78437c20eaa51791b516ad949866dc1f26d5be57e25819b972eeddf835c06141e204adc2d8ae8a66e43b2d0eff6a5856c7420da167e50509ff28c30778d04e09b0cbd354abd41199b8fde47bed24d625cc5d681fd32bebbdb72edeaa8d254cad49d39ac6b93897cee2a903ee9dfa05be5467bdcc48c983b77ad3940ad3fdebadc9ff0d876c033fc78e3fee906d0095a9c4245084c65422ae94fa4df2f9c82775494bd7f22b3010ff05051003e67fa15f8c4d9630b0d83925b968091b9924636eee1e99214dd8277c0775f074aa48e8efa9b247c1604d294d228567a36270e7463d7ffcb7f61d3321b036b19c8fef17aae30ca3f30e8c194724c1b0452f02058055430218e79181282e0d83bdcb97c91f371eab35830f238595e548667bac366dac2fda21fab3df43b49b6f361845266eb31cbbd0f5f69870', '2026-12-25 12:00:00+00', NULL, 'iuwigds4d6ciirm2g7tglvxhtk'),
	('\x7883fff333bb1d371a0ed69cb20789d343476615ee07b0d32acd5c46c5bd9f9c', '\x587b4eebf5e9fe86996e27e4124e05c982c84aff642dee9365cd23f9d897a17d', '\x408c4153b3af696763f63b65f6c61d053f99120ebe86c13c49fdeab82194df704ba080f0a26600cddc0844cbd8f966ddde8e3b3a412276f952499bdb8de4f0e361e6c52319e9ba366b426f028cc39a4248c1cbd25320dc8f1e27d1e02945621689d579f29c7ff07e176dfef4449223930665edf62a136896622aea5fc4afd9bf92e279fc5524d3353c66eaf1e72993f6d87f0ef8e38d57f0695f650cc7c6184bd4bdddfb2c6ccd6a76bf6d869bc5ac074dc0bb967a407b0e0f09c2a48679369944190a37fb77829e608005a553042fb3bfa83352b2a67ff963fa9752d7c07afc0ed06722ae9d7ac5bc2b2ea8011356227105c600dfd372ef0b9e26099838b724b7677c70e0911998d1940aba731e4852c45db72baf744560106975d797fe5c2fa315bce1b584aa84657400e080c3ff8fd86aea3b6b398cd8706beb85ace5fd303ded0d3bd8f724272b5f75755558fbfff02dd733cafd2a53386be9a88fd896158b23a3c8f073268dfcdc17009c1697f535645211cd72f1d7', '2026-12-25 12:00:00+00', NULL, 'bupeltt7raqpn7qw5ltcmdvhpb'),
	('\xbb197b72fdd9a79ac725746f4b3752ef7dbe43d0cbb1d792a2ad2377d92d4031', '\x20aa7fc33fddc2ffb37ed7eccb39e230581fbe371f3aba377a982138bf84db7c', '\x511cb5b5b29e549ba03efc87778a016129ac50229f77e07c5b75db9d31a656966d642a09863c23a483fb9b8090214e583e9ab37520e786bee28503b9f392b81c61deb2a6ad9d5a173c5e627f886a20c510a1b83cdeb27fef77206dc5525e944f4d131cf4b31f045ea135be44b9f6756e747d1d02b70a098952a2056b78b69f1a61d7bca7aeb932ac867d1e3871544e4c5c3b2b568229cd416d086f21bd73b48f1808bbff8612d3d0bd94eb889b26a42fdc3e7d40366e6223e9941efe05b41eb85955ac829771db1a3f3faef0b24d7942c797bf89e0798eba0170f1db143e73a906b04f761436dd118b96db0c597b8521bbe05af601b131ec5499f252518cc4cc62a9f5b25bbe2322bd4b4dbc531ffe2909420c10739106ac2cf34ddb2ea27ecca8bff0091d1e01e97bceb37b23c936e60c6f8a4b5c33c338bbb6a9f6a9dbbc194b1146943f289acff67820c694a7af7cebf4f99318dc9281feda9469a62160c11b637b4f114181717f4a03d8000886cd48ba026026e0b203', '2026-12-25 12:00:00+00', NULL, '42tot3luegxck64eb5urkbhrfy'),
	('\x84e8e5454c353d9430c0a511b4cd667986cbbeb87676f0c92fb15c7edb80b2eb', '\xd818d0fbbd3c9a734b07c57afc7cf75a260b36b3f445b08861d6e1a64493f111', '\x570a53880d55271ccb9516cd46ffa1da91e2335c18c300e11499d42b2538123fb032c76b0889ed28e78b5d97ca3b31bf8ceea84107d122231f3d860e29e68f417993acf86554583e03de11cb97faee6d61cf24b78fe5270d60e69b81cdcd33acfa9b9c30c5a3525db48eead08548d6de2ffccc9934e6d59076085cd28646a3dc86d22509756e41e1e9611f1af0235d40f3f36e0d21a0a90c5864398504c2311077438aa9f0052918178ecdf24ce5ef8fba9ed099c434b695c92940e35fa873770035a53949b9ea76ee0775beb53005ddc3c6e161fa07695cd3501d53f99d213b5d2dd7727498e5aa18baf4e5f8af8cd8a3c71b4a148e016af0170a8edea4d90498d67997d176b70621625645bccaa875143acc406e446848369a2f66bad1524c6106e4870434a60759c18bc4f5977d5adf7e1761fceeca0f6ab231c043b42e20eb5a729d1f116ea5c9d1efacd68782270ef9c7ae657ee962d628c21f121dc88c949a564ef66710bce012752c4d5fe6a7f8f66d98a02c0205', '2026-12-25 12:00:00+00', NULL, 'k6tuotzludqa2f2vpqxnxthklv'),
	('\x8440af6adf2e8d15218c7b5cec85ed17f79741eec3e8e9e14dbeecef42df9270', '\xb52f744c7ebe775c7a58ea9275181393327c3e6c6d20e4606b49af61f29e3f19', '\x622043f1a2f636ac03640686bdf5b205d2e58ef0a0c3e48d59ac8dd8631918d0169a4a286f39f3cd86f9dbcb95e7fd83580f5d6e914ab887eefcf6dcb0bc4b23c991e5f7f132c94140c2cb2a71f0d572bd405523ceb977c00529dcf88f02cec7caae69a7aec9180c83a410e72a42a07951a4a7c335b12362153dc4b752755881551fd04bdf2838692d680ce3adb169b7997ead066ff540f2be29728d012f95bfd858ae319d37dae3fa9ae3799fc76a677cad4399a0084e95649e6e020c651e6562e1b88b6e464317d2711253f91a8796e633cfdba4add588ec9fefc4f63355a60113c27e582b2e987ae6904e781e7172f7003e80f5f00321e1b3b792cec889f3245611dc33d3086643fe9e54df6384c4a472dcd037e27e81d5ac10e3b362aed7dae4fa9756570cc237471495865652059c77a2bd3e5baaea6da129fef15b513ab6ee7bf515e181a3f839d8b1e2a21ba615568c39af9cba8441473a522b7352d0de6edd1cf34ecf141487d342712ab38fb9788be41b0cc614', '2026-12-25 12:00:00+00', NULL, 'xfdp2t6g2awq5bhym5ygjv5u4y'),
	('\xc4a18527230ddd78601e5830f6a969c8a2a77d7aff9b748a13978fb94a86bd85', '\x6a3973e25d81595ea4dcb51bcf5fe71ddc8fa542fcdf5cdf47962a965f774c0a', '\xdd26b3b28fd33b487bcf1becf47ffc23d83f30ab9bf9f23d669e27629aa3a0dbda50007372446e106dc29c93ec871e3c7c78653c0f0177ba5d18da149eb6e9538be263bb2ed5fe7dee96ce5aa1913f69ed391a877bc5d5f153809c96f53102d561b546ce084cce7c84a527c99acf9d8d96016b11e37bdf6ef5142e8c68a8a9918199cb8f7be4c6c642a0d99c0bc1fb3bd4eaa7a5c19a6a0c5c3cc91800b54c0d27d5c56ca700fba6e06f5f466c4ac7395971769f1b9387a711c5c06405adae0fea7bb265c7f26ac93f132771bd2919c2d0391e6287e8c551e31b3461ec12256bf5c9e76486df6cd55ae80c296372dab28b136ca3ee437aa9ec539d4ef174bd6b6101ae6652fd483aed10b113f34f4db2d27a332b38f4fa5a25dfd1752108d31a7b36fc8e1b7404c270e830ecb9361f92eb53df15d0cf7ef15d46156fd63de03dc97d7bca90f068cd63e91bdbdd4af569aaacf10003c6c9feb0b3e1a04350d2594b4d54e3c881a9a2d1f119e3c11c466bfcc819a331b26971', '2026-12-25 12:00:00+00', NULL, 'xqxuzpa67nx67hqfrfniw4gzoo'),
	('\x70af73da0fd1ea6f089b7fa5a313438dff5410da643ebca9932ac0aa24c8a16e', '\x7f91a8ef7f6fa1eea73a4cd12b906dd9bda857ab12537614f78c7b2eebe09d1f', '\x7e314ebe69444c5c7e8d082a30339db76a180e342758157e973bb9a2d6ec2cf6737503c08f833ae9e7e756dcc9156df9682b682e5e4707b738fe28e1229b652cddfba9a316cbf597508df77f0026da103f237ce671274b4d2ebf82e79a597f50d65ad3e1c518e7a6459067c04985dde10e1cf0c33cae8178aa3bd58dfaf8f7f726e9ad270e08fe642db13a90f17f444a65c0d7950b26d4500542b1e3305d521a8b6dd0b3edea8a07aa658c020c95ce4183e6c44699942c2607cbb4d345b6ccc154f9799ba73facda4eedcb6066ea0e31cf47e61230afa2b02b5d2f6a94f7409a8a574c485bc7b4be17592552660825c7255914663a44b74eaa0ace08ed6841faa0f5608b96d8db8d4758d8d856b1e0f7a3dc0a4dc2255f5ebcf45be2888f6a32f45ee4d2090b2758dcd05a003455e38faf6817d10a461e004dd4a5dbf07c2e7d2657159a2a5d345ab8008e21a817776f1a877f516739bf7d325378b04120de8e5f50d956ef4c41324f60ea99e9c83a1a2b2167daefb699cf', '2026-12-25 12:00:00+00', NULL, '5wpktulvh4sfrrp3kcvht3gtv2'),
	('\x8ba44fbdd3409e789053f4608bd2ed97e599445a4bd631aee4c34461e0f85eea', '\x32718558a97f9b42a9f8b8c5213f9fd782ca58f10fc7d5a48fcb757e96e4ef91', '\x68f02e31c517dbe7fbcddd84e0c774b3e0ca4779717c203194d0e3ae4b426ab347dfd44e9a47a4a68e7a60ccc47ad117254324d19948bcab0ad39ad98ddcb266d4803b95d68ae5513cdca118e749bf19bd1257ab66ac8836a3d1e461588b9e39dc6e1ea321741ff3ccfdae13145961d63b33ad4256a320d4547ffc1c6e35581b168a971cdbd1e66eb14d39244ad4ec1386d81a577ebd6d92f786b1fc6fee8d4f56b7f67b8c6d1d82e0c1415bd90a8c9ae6141929b79d56dd15c20c9c18e5572d11334c31fd414db62d9fa925642bb5dc63da374afabfd2d2fdaa99b9d4be5eccc672b2cd4fcaff39d87c9593fb31734af4fbc86215016d475fbfeca802bcb773d341a217a72fa3061a8f024906ce59a0aeed48d445c4a4d0beeb33825b097cb906a887fcad211ae3a239d7e52f80030138982059ca6bcff343a8b11f5e624e230df7f836d1386e80202aa348c89899c2fcc0bd343e1e548507f9f4d17e2d7830fa8cd9d216ea42895785381fc73b55c21ac533933960fa88', '2026-12-25 12:00:00+00', NULL, '3gw4gpucwj4f4aayfcliryzy23'),
	('\xfa9ed01cb7b12d02f54ec58205abe28b54810c36e66ad48785e7149415c0eeb6', '\x7a936ab18ff03b73214759c3e566f6a4c68ad00bcfc21ede26f68621ab5b3f1a', '\x5ca28fa378efb0a0e95d4e70517b7e3e674ff1b12668ccc0f5fdae8489a3b3b3ad466cb1e36e0ab6af5212b8468f8c1edd913ba1e0a35502c2ff45d7f93899a56e6ed5206af53ed9cb0c02fa2e578f1ffece3141c2a3f61f3d4f4b33208aecfa2e1ee92b794e8a5927c138f0e74095572f6c38e7b21a3bf9cdc1318e1d3be89057d642d35bfe58683d28e53b4b093332016e6d99c48b7088362f1a3f5a37c51a7d8e5b162c5d68a53d4a625e14d4c6a3b4df23fc210746b315cec40673b2ece89384592d391d93ec599799768406c1cb2b1d9805a79a767e6bbec982643ef3da3a99e5d57acc57724df4d39bb4ca3d8895c66a5434c13aa92279d318981c4b8e796e298b6bab3f7a3a3a6f4bb55f145e9b77282324a07093f5d2976a2448111ec3e28003714379635773a6dd8ae567b6fe91e58f013bf7a90733b716f8f198bbc88727e6e0efc94b1a4b692ff1f918efa35aa5a89fbdbcc755c1a8d6a6136a41c6e104efd206dd8f15e504b752e8d11c1e73d770a4f78f4c', '2026-12-25 12:00:00+00', NULL, 'lyjzurrbygarh6jkcavmrmc2i7'),
	('\xe8ac89cbb979f70beb3426fa7b06ebb9cb2c478a7dafcfe7a2a2ddad76789237', '\x4c743f73125775f21ff426fc44ece76c50cd4867637eee022ea2a32b3b14ba5f', '\x5f62520e1bd1a6719c134ed0c656d76ef6b127be7749c49600bcf53ae15b410a8afc3b6887cdd5182c3cde64e4e37883ed2d0dce320964c16a5388207b4a5ed117c9a410774690e9a1e6060b87ca7c2c40cc58992dbf19b550b4a90911e2913c0fef859b6e5ed2003a2949a4ec9d6fd3caae134214a63886c332fc32379952aff6e6db3c8c220fe5ddfec16399b1a90f53a0f6777e5acf4710cd28fefef7af624fffbdde1ff6175d729013da4afa004e8aed909caaaf6af07f3aa745b68556029014ae3fc516e1e6ed61e0deb755b8400abf5e5afa3fc7e3b300d4dc6f8e4305acb880f4664b7ba042f028c73bc4857aa4383e0e95efc9c80d291dec69f51bf68259c1f8afed200bd53a9c011dc1d160a0117dcb803a460fd69c922a84404404fdc936d9e1e823577bc6d52e005cf3fa322f1f6651fa5901e202377457baf27262e276c503c1de8a56c10f902839ebe4b1a074c120f8d02c60cce0a44ce35d3a55b6d81a5f962b3a6d9fecb074d97e7216e31a610d243b12', '2026-12-25 12:00:00+00', NULL, 'tspzmllqbxrex3u2v467jfz342'),
	('\x4e8a743cad3f3659beb008f163f0006f778913641915671fd690a92fc76d27f3', '\xc5497738b6c523430830724f11055706ccdfdc2c08ea89c0d8d886947366bc9f', '\x4f876a9728e2196eeeb5ace41ae4ab2365ea2144d256ac5125f99932e605fad56b19bec3a5043ca8ab9adfcdcb824be097d72c72cbccefb1d4c16b33ad2e69289bc70a4e7271551e05cc22e447cc1f990152e97602d4be5661397845e0c1e9deadabe57112415bf4250b4d003edb0eec6d0e50af0d3199ed739bd8920cdbcfcc91d3127ed7a7948ffe40939f25f9259a342de0888748f32f94df7fe5d4dc54c1f03181b96de14f7f8e33baec3d6e705f858b0f6199c7460fa1284e24caac64bdbe582822d0d27226b9867285649a57557e29a1c41c3556af4cc53df0ae46afe2bbbd5821ddf5f3489054dd22490fce6038cf53ea09cc90691a802f6fb30be33a47a2184b0ba53630445ebe29cea2db748ffa3a0757c0f4919b0da91fdf9010826dc66dc356e47dfd21ce84f4eca0414961c7e52f83c79fac01baf3310e2621378bfab2384b5b9bacadf851d26291dddd10e519d35967af746a3d4528d04a665b035cdde3d0c3efb83d32acb0ede0d6ffbaaa81dccc201539', '2026-12-25 12:00:00+00', NULL, 'wkxmv6swuouogni74sf6d4hqlv'),
	('\xbe9df2598961a85257d5c8aba0493de6411c885b49ef31b93134caac80cc5060', '\x941174dd3189125eb4a4d41427925e920eb888da4f6a1fdbfab39ddc44cfca83', '\xf66ef5f5c0fa22232ae67431191623d0da5778e83a910ebce4d12ad2574dde8169f9f4924e79abb55cd8c20f7547ec0e6197e2bb3a8273b6d0f81c0c431a3ca9937c285405eebe3b4ad1e676093298d6bf09e08b48d757636a5b2b3219607641bd3740f516d87db8b719fb4082d4e48bac1e32924295d9734143b77904fe6667dc903183cd22f003b60dcda750a023e0c37bc0ec2a1807de8b70ac0c6948301722b742a63ce98522d58451c3b3c3e2f676879ecb03348eb28cf52c96c12d553356423c5626921488cc2cd358cd01aa9488e40a2ad0025c53a8759085e7dcfaea47a589c15bfd39739aef81ed7c030005d714fa39cbcd477d06b47fa9acdca5c261b4c9494caba298adcee5a79a68ed26da2051f89749922f448ffc83bba5bcd3abbb19249b5328404ca0f5cfb1d500a807618aeaf5bc408d158500f13936b9d4156b25067f41774bdeb46f9f5278fc68dd6fd96eeb9fa813802fa81b9acd4bd1889c546a33ed4000f5f807eb13eef701a200865ebf1bc590', '2026-12-25 12:00:00+00', NULL, 'aptfyw2ejxs5izvg4xs2knsdgc'),
	('\xe2deeb2da3cac31e214eda2f529f54827410e090398d57ffd75d26db8b14e079', '\x591a5acfa8017041f053a2eabd61464217eb77844d99ae3a701d020d30b0c306', '\x818e73c53dc4c20a30abaca59b27a478830b4911a5fb37354ca03523584940bae7785aff336adb8046906988d5920e5610b53154924817ae25829addc1dffed63cfad42f36d362e59cbde93f0e95bdeafb11bd3728b6bab87ec0c7a8471c4c33c88c35eeaf0730372d43d5d69a490c77f2b8c7253cdd0143e6f86c896ccacf4d51061bf7facf00b9704dee00c06aab2917b310b4b4061214270fb17e22ffcd4c4920a5ba5f8da8c9ebc7ecf68cf17252a25c1765583feba0c1887eb0a73e69a47b5513c739bc3dd1e4100c828ef4efa416b4360e55c3bf350ef8b3da6f5c63a741133c4e9f9ab2d659680c470e3e293b1c2b91cc2fb29008e9a0e5fa04c64f9986f467e08bcbdbca0a6b91a5530d4c8e4aff0d995d3ba10894e2dd3e51b25a53f67616beffd7dbd7535d4e9b90a9f4cd73cd29040d15a5078c20782bd1e0b0c21ba36c2f5c3944519670f00e93255c9d2ddedb0c08746c38a74b8b009b6fbdd30894b88d3df97f5006d29317d9cbe3535ef39e10383d0a29', '2026-12-25 12:00:00+00', NULL, 'yvl4uzjsyjpvry42qpwp4phma4'),
	('\xc3cdd6435d8826321406e4b09ed724993387f63127fdec3964be7a3e61674d3c', '\xe9e3b296a109a8c31e25e2a329bdf1035cb37592fe1811ef8d1627af3250687b', '\x67ae602598f14da40cd0d16781e7408b687da74a14f0273d54646c63ae4597c5bc5459e500adf1514829d46c0d21b8cc10fb7a2da23d6906c6d63be98b586014634a29170db87c7724dc2a0262038403932189a034a2d2cd77113496fcedf57eca521b44de80003b097e35b66d68d66dbb68e5d58747a8f693562ca7daa63a94b73e9e7224f00b7c7c876df6eb61f89630951564da8c2289f4410a0e4a28c2e968b910f61747a0ff5d0ea376053ea2d1342d49038b281b4c5118ce9739ec9a2d2dbe5e7af25f238230f4f8cf76590ed381f1b9ee667811d9c272c314ee59fe539877aee19a58a332d120d346799abdf7fe7b4c366178bac54495fe5d21148663c1c5cb71584ceb5726a63fc108bb3823004abed7546e75e94c9be4a635f5f5312aa910e4b42565c9cea623f67afacd7d04aa1bc751b2344636ed4225f6798c0e54deb977ee47d1dab84e47877478471caaed4277647cb5b7966378479ad5b0e4550006b558018c10662cbfcb46b69c520c3a989db2040c30', '2026-12-25 12:00:00+00', NULL, '36n2ls6ee26m3qc236ertzuvlr'),
	('\x6f1246679dde691b371ada5659d27f3a8638a5147a39638c3bbc6c946602b9aa', '\xfd993962d7a035bf19065de4d4fd4fe4781c75644e349dea6f4c267ce34ce51e', '\x260a1e47d1f1e0f4cebab6f0a9c0893735aa1beff83cba484e0fc03a4c2e1564635b54ad0c0095d9e94272f98f8cfb0c8e04e3bf49a0782f0cce52b545b23b40d79774171f9ba31a1172132ffd768d265ffa447e9f4c9fc5c909ab1cc55399d29bcd18fb5bc91420a00bf355bb33d40e39154b23e00cb929e5fc43c9ff03104f01d5265ee027cac58e512f0a10ed0d48b9a9d522b9f1ea57520607c4d06ce206d55bf45ec451ed0d28e27fea2c9f6e23ea67879dce1d60f3e29c4951c62d9a1e274ee56dc90bb80a356d1e34aaf27c7570185f9de127f6ec042c1d3c872c12d763be5b447fa1cf4560b170b0db278f24514108a6e5e8b892656f61aed96d2b54fc4c8e956847f74951552f64914428a5ca8689d3e1c60934e875ca476733e6c9da8c5af260e1c4521615f101a9a206400248a11c342c096a278a63cd13b1c146bb89174fc66456f2052395a42579871d9590b2ca8767bdf7aa3db4684ccd54d885f0784eb45dae577c6f4f1e401f01b03f24375ab7788bcf', '2026-12-25 12:00:00+00', NULL, '35pfrqtj3nubh7x2uol34ixdiz'),
	('\x9b4624dc697422ce6efa8e34b933e3a7c1547faa4c1725b74bbf15aff3c63c81', '\x2bd8a7475348e843e7278953fb11971b87ae4e6de85b13dcddfd105583532e48', '\xe550f1025f266e519e4c49b1c97ca87318f874ba766f99efb6730738092a70d1a8cdbec78661ea81e1b36a8adce7c1bbb2289f4ef6d9ad61387c2f2c581db7a2430b15afccff2407a30dba74e7ea7ce54bfa39beb100d478c9fb486eb44ecbaf8f00ebcc02cd821526e7e8a89a28c877c76572dc473726e6d493ae8b4ef972b69a3dd5e3540f19647be575a357d1319428f1185d6a9f9ae49615fa96f76a2515a44b0bd0b5c2e4d44817011b6cb24f9e49daac43318e4924dcac9d57747b50daf869c9c5634c784481f974dbc5de4cdf38a691a46a54ca3d5c5e5b0dc491018597f286635095314b3db9b861bd3572451af6c8d56abcd5f9197313c66de3a824d002dd3fec7f337cc894d89c599dfd9fc61a775a88e0c091910129e2f2b17605f6bd15b91ad4fdc384167aa2ba77b835a3043dc24a4867d7ecfce5702c35fea81eeb9d4491dcfaf28d7047c5b3553973fd03a186c3914728089cb8700b992470c486462faeb1f7687e540d7a77b2bffe963f9a3b63c7bc45', '2026-12-25 12:00:00+00', NULL, '7fcnkr4o6mmlo3hkb5jvzhrg4n'),
	('\xda5fa164d06ad7163cbbf206c4a09db81e4afba416177c02e9281005660f7134', '\xe077bb146286cc8ae19f1ecf9b7c0432ac754485c34d0cdb159d450b29e28499', '\x3386a57f0d35a68eac1ba07b7f3e023bd1b095f5d4b43c2816a6c92b6a86c04a45cffb7b6a4a1f8d3f360f955c329d0608e9e5038bd49cf72e5413ba5576ab1c56ba1ccda264a64704a8c65f0ea58879ef5e5e4aaf3a21a1aff1719712b9e430fc738159fc38d6c94a82a4fd4b590cbd5d4935c2c70d78b86164afd44623b42840512dc72845f80a32d401a02e8b91dfb0556cc1a48cba087e57182befd86005eccab8fef517e455fe1bd61f54906f8b0521b46d3731dc110deaed3410bac24f534be73dd3a863170ef23436d077ce2f84fee37ab247b28b14e5164e1c12c734cf2b3255da02b224d733cb04dd483908a65cf89be800a2b3df091a99beed03fbdc8d61a364cf5a650d3a3e0d0814d2920bc01d761d57e162d6db025d88b1fd4fbd7137451ee44e0bf5855ae7d270b664f4fa4cfccebf5be06253278ebfef6819f180cdb361a41399df50d96a49b7cfc0a79bba278b85473f2bfc5b9a2f5bcadbe0e73e19b9a39f0698fadd3343aa82b2713da7210ca278bb', '2026-12-25 12:00:00+00', NULL, '2tafmlvexy5vtq5gb7nsrlafdx'),
	('\x084fb2e4488586687997068e87f68587dcba388d68f8bdcc832fd4ca8e4e96f0', '\xe120de7b81468ac615d94fb31cece57ae6bfd8d063783e84d337c364459776e6', '\xc56522f12f227fca5f3fb8e532a91fe28987646a45d6afaafbd3ac8bec5eb7d79ce584df9b398cf17606e18afdca46d31cc2071c40cc3ae580792c164be3d710b6d5fe49d64dbcbce98b6501fb9efbbca6ab8290d5dd6bdde6cc9c8a0ffb09cdaeed12665e568f4976ca44e466cf604fa7069867d55f8989b5d795cf82c3034aadb2d0f9cf7e2a6bc88d76042b292efc83cb8c946b4c609cba53bcc6b9957291ec83293d6c8b681e7e88967143d8fcab14b905559e3b32ce2953f06a3ab6ec44179cf78d9bb267be9a586dd2bf25bc413c171362e3b75f067cf3e8d172eb0102a291c3c9080b8879f458f5d891cd919647a57e4816303a3c41f33a9ae9024cb80cf8ca2ff068a1a61373f56fd5424f109ee620c4a150e6169a128b196ea46250e140cb2eeec9be71bbfdb43124d71aa720d3a33c3fe0e7c196bfbba022d8f3568a125b52e44a03ad70bfdc0653c77aa9c0ed32414795ce736632a20a7e440ceba38f5b2975484033b627db64843284d735bc2e3b1aac4b89', '2026-12-25 12:00:00+00', NULL, 'wpgtaa3qapbiwdgzyhmusxchwr'),
	('\x960adcdba559bf317027bfeece8fc5e6b67f143a8990455ad339e39c1bc1e303', '\xf9c16c843fdae119cac410ce242382c5a8883482fc95bcfd58670ebdbadb8ab9', '\xade325bbb4e626c71ef65e60fd0a56fe620812207506057070a31bee17b8bf40b29ac9a550411a1649065bf47b8da779d00b3d9132745b2e80a3fc27ada04de160483d47912619a2f755d26c01cef582e1664a90d9156a6157b6d48d1a23646301b7622102a20893bc4525decf152748da3e66ef4076d6f85b606ebb0a331fb543d22fb445e7607a6631dbe851d136d511e6d20050273d019c2c02252631941d4e24677a903722e65ba4474926a2057f5bedf893056496bd891a3285aa9f83d5d7f3e832f4a45ff6c57f82e7f739048a5c34ed68b2831614419c200df4f5bfd02eb31a5cc782bfe030ab77a0330f7ed350a060c4832314e3e6083763cc61e54bf764496c8783af538d0cf7dbe529e7cf6e00019f1934a127c0df05e6f4fe276bbf96da8bfd0657a0e5553e37c75a4754520123dc8cebc96e7fd134952398f81a8538529f1e94fb58b1108727a60edc2fe60dbd5e93484fa6c8f10aea5b2270a5d35fc67b9d9cf15b3e6b0a00533ff076d469b538f600cfa2', '2026-12-25 12:00:00+00', NULL, '6d3w3gflsokumrb7qwcshe7exd'),
	('\x89e15cbdbf02671ff8ed02d8c11e35dd921e3fa6f6fced21d4715c5a5106ab81', '\x78006912ed5e4c02c80613d8569f6d4919c266488138da9b9857f8b1e033ac01', '\xa693852aa4b1f9f094a8782c2649c80c6b29f49e043bae3a2dbb39dac8f470817acb94e43a1362e1272504945e0e8a32733dbb99ffbd50f1b961333d823e309b23b020bd942fe25cf2146423c5ebccdf721d9697c69c61e645fa21c493a164a13e8eae684d7930d5825f198f6b4afe2ddd3b7613e617dd84330ec56fdac7d0fd3030b963ad9652e7de870b941b9fafbf967f0ceb85504ca7ab7b354e065a89b43b8369390813ec2485057222b386df1f53a10a9ef7e3906055eeb8afbce1115b042582b8ee6bb0bb5ebdc15c15e34890d78159d1deed877320b5e345e7a9763930331fc65d5ecd36216847e7e5c24968e3849dcf3df640f1846595777b536b06d93b3d43d1522a2fe5f331aa28bd856f2bf3461a4f4a20f3438fba7bcbe635afacdcd8db0e2404e55e351b7558ae1b036bfe1836cf7cd2f3560f78cce45e059cbbe77b53a66d52a04b8c56ff6dd8497acfed33bfa4c91a7c26d2920be54e94751a226713375ecae6c384894d1d22828c6bb922ca3d8208f9', '2026-12-25 12:00:00+00', NULL, 'fnqxp7f2epopbwc3mymandt7xr'),
	('\x997716766eb7c28f3932c9b20b490a7622d4ac60909b14acc94d8ed10d5c279b', '\xfc9700f6e069421db522e7444713c8ded721de37f1aabe7d2389f6186e5eab58', '\x41e1ac7833abb43fed11b5993f57d4d2ea9031984969220bf30677d18be7314312adc08c24e04e150d4d2838dc44c168ad1d43c81ef4a9805445007ffea7df0726a023d308b7a1676a844abac6d8e790f70039dc8e2c0d3b8bf73bda0d8247c40b023a373687040fec5c318eb31e413996a49ead5ed67689f56343236e55440ee98421056682b996eb049eb5026b949e618cc649ceebc146065ccd32f6a98c78e31d5f349168574ca245851ebd1d3f1df5d2ff0f4ce5fda5f2fa50f1e27b7d099d3c5587b4cf49c02e30fef0b0e09584c678a84ef0f7c6ba7edf8920e05ecd7a1d2ded9b7001f7ffdcfa606dd63e0af8960be6381c39046ee24a9f43b7d919fd85e8cb3658eda0cb24450e30520944b2424d3f1c4a8d348276facd936a0d5e98351fa39eb9d87421ff5a750d129c814eb65528fd3d6a6cfe1cc118a0e8369590fe43c7e2ccb83a8768509a57c19c1900f601beceba97554223312e1551183e6c03fc18ba8221dc64762b2ab111127149ceaa7bba82e22e1e', '2026-12-25 12:00:00+00', NULL, 'ewwprwcggzygdpjmqijbsjvllb'),
	('\x0b38af580274fa41f0c83b36849ca57c4ff419b9c81f72bc1c3f88b7784e4e56', '\xdaa04e8cec9f02ff1d133a9255ef5b56a5c5772a9a638086f18d26214074fe32', '\xd624f17c35bf4293890e32adca271b737588cdb94df6cb095fce01007629d35b8f59621cb1548352b87dd42d064084ac993a589f668440210c61ac0701b3b04d94e9b21545100e3bbbb62fbddb9769162d16fea10265de6263e63d65c358ba6c85835c3aee8bd80ce5e2ee283ffcf931f0e88c256c14d7e3327ff2631160fe6b034465ea2c29f9fe8d990cd54a71ee698d4bd47f3f36d48716e3a93ba2eb5d092a9621e5c541a34aaf3ca4031d53c7f4102613e0ba4fc1c70a4326bddf972a52a982c18ea579dfd9559ad9095e1f062154ec133a80b99d69be3b6f169cab940e1a70359ce77106fa612cb083f0164778bc759ff333eef6214e655e66248f26613aa94dbd8729417d8c36fee44666d352fb8aec696eb292e7123c09e31e612608078e65a10282abd6a60ebbeb2f9c09a6db889985e2ce3e51f3e985abb733bb123702415d96898c2bda1a6aea040e3d3942c36ac85c0e5d767d658eb394a26de9813bd27da26a758dbf3c7fd5bab1b65e48d6da3d9459331a', '2026-12-25 12:00:00+00', NULL, 'bfle2btligour233fo5e3fifj4'),
	('\x9939bc80aaf283bd19e64e293ebea34132d88fac19a872f4a7d328304ce9b428', '\x95d844cfb5ee0d03c005b546045c6acfa5ef054f46b7453c6841bfc5d7846987', '\xc36a4b652f2c37ceb8aef0a73553722a3bfe4912e899e12842f8eb027d9ad76b4e1a69535f80e33af70f4cc41fc37cedf0c1d0082c1713b420d076666a85d8ab82968f0f4ff2fab2f6190e88625a529a1ef706afbf7c5da77efcd41e27d11155a8895008cba7a9423216e1e3a8315f5d8bba5c79256e42489e493ed4deb5ee7a5b8050b2be3f1c7e5726139ff9679b053b79ed6ad7789a24c3a349713f9ffdbab53017eccd75e9de688c4a0177afc3aff18f3769c8495d44032c8feec7c705e65a3aaf5ed50479245ef137582bf8dd6b6b754abc4dc1d180dd6243b2197886ec96509eb8f08ae65d99707be65682504c001f2151bda9c327e9c421a07f023601a27a63c9707a64aeec8145a31909455172a0230333287c193acc18160b8064cb4289519ec5b7e9786d5cc28fbf94e6b460d1c3f6160a43307072bc319202b6a0d35601385ade7c0853b2ac44789211d5d80f20ffe8019d552e945e5a41efd496958f06dae5c0573ed1b14c262a5d1aa7c74a10d5e116c965', '2026-12-25 12:00:00+00', NULL, 'zgprlyystbzkl7xaqjwyq6pbzd'),
	('\xf09431ee26b1272f71bedee9026a64216e02499cf61becc2ae26b096e62cb0a8', '\xc10cc0b38d15a55487ef845860dff18ce5f10166168b3a66dc7ce749f1b9b83a', '\x9f7808af6303a75f4032f8b0b1b10ff363bdde39b7c842cdf7eeb4392d2f32e6ef891bd44d2a04fc3d99d014877a8b6f2fb2e01ab73b0611b52e0e58e1e90d7fddae2da935f514a93073ba76ffaaab8983eaccc1805b49c1cbb23899e2f1c937bc32f5000607a43465f24c90f789da85f5edd558a93fec06f24ed63ff6b9d721a0401940420098762a8da2b3a5e03296e911742217952d0c730ca04dfb14896c976b95ed940aeb4ba65ce46d82aaf96a6208e76e116f72db364ea67a922cc856f541f94de6df289f5a5d78e12b7f14bd33ea98c8a17494f30709c2424e00c65d0ab9e816863a3e38d5fc6a5fe8634a223831cb0bc93883eb923f1f99a7fb30692c6458f58a82a0941a2a115683239cecf150ccbebf640fd80bc024a37eb3968bbdb90013fde4401b2878f511397f64a5cb68c1e081e1c8aabc8592e01db14c7ad59a3ce2972891c7b47d2e497ab05ec4424e5b06f6b4d2054cdc66803cdbfa02eb6eb0b12c8b4f0b8641e6f3e9f54db2b2f077f5adc5afbd', '2026-12-25 12:00:00+00', NULL, 'f7z32bhuo32ighnfgsdaavmvwt'),
	('\x37c340dec878c86caad3c0645dddbdb0e59742d25d33da7bf6aefdd0248f05b4', '\x3306dce4a68bae01980a87c4b37a59f832dbb1fe94101a96fc9573e4c4947b77', '\x55c13dd76076051bbaf8e2e0df54bdc6e0858942be542c14a1ae94363f0559f3b142abac9e468c4e68ca3f5b6ec59f072cfd6939420d27df6a22e5c3db0f016b6d79477f22ae31b6f49943dc8cd642536c49fd5bebd43c65365c777db3490f0da15399db22e8243ec7d840921cb804946097200414bd6af4a75e176a15d76d488bd243f215d36db2ce9a773e5bf91c3c8a77e8a647dc1393cd5f74bc1216c9c1008b1be7497fbab8416b5d00f97fe3450bc34b7b0b995a0f6c87b45f4ab9e63174bca295e63b4f1aa2249c81303a302e5115b4e1db68776c0a89bcf1c48e933a1279e0f99f53f042177c8d5eaf4f151d6da0d4beac70136f8b7fbabcee003ce1c8f637b0ad46755302b65d4581e664ebda81a7582bfac4d07f7689757b646d09a951f9628cdb3c980f02ef1783a282ef28b00ca8bc38ac3aab8a77d276825c260e4195f5c452223227ef1230160b01459c1fbff40f00b620b2bdb477dba6b9610070cf860afdb34678eb85adccbc468d861c120748bdc4b4', '2026-12-25 12:00:00+00', NULL, 'yaf2cuftnpnovbzjrwpqplxman'),
	('\x8cfb98f34da1934885db9c547646f00f948cf4871f12fcd5a4c782d59754ef37', '\xd22161bfcea276c4bc1b45efc48d6e6826ffd97d5354ebb860661f4a4a31e885', '\x339f35c328840eef27820cc416770ab26b81b663c4ea7b77ff6c083fdbee19b036eee364c00c98a46eddd3fd9cb63c4c5738ea519fa83fe7be94a7f7954144b4846817d529b4f9afc8ada8da76f937688cc57fc9a6086721657d1f28ad086879f7a09d63e73c5d62ce03ed723f823502074f760fad1dd84a1b818b86065ed99dd627f09351eb5720ea5abd5deafaab84937ce3c7aee2c6e36cc7bc7e16f15739293c029c84c152b715445ad0c167eb7836f9522a744d2d50c1fd0b536b571d091c3a4065cfb15f1cb5cae47a2fcbadb981a4099b5da15d67c0e0e414fef4f9ded29e09c36a61001fd216d900f5f5b36e3af9d0aca39bd6bc38d2acfd5c3dd5c7fff4b66caf8e2e519f9e6416311a7d4ae8862b462646ec2828ff4c45c76161beed6db9a7fa82f593dd12be85adb216142015179c6ed93a2ad30fc60a2c93372237d8ef2b810ec35bc68d177826abc452198532fbbc80335c34dd9dcecb37d552a4dffd613136bff50e1992456cf475a15a5c7fe1701b435d', '2026-12-25 12:00:00+00', NULL, '6oi52dgblj2knktmmpflu43knv'),
	('\xad407ae4efb766dc42834e16ca0e86083967c8c3cd9906f4f0d1903352fcc777', '\xae07ec29b74a277a7f29d0f3629fa38d006377a8da5601bfabef56090939fb3a', '\x7318ebaa533b910e64b1015d57a96e144aeeb80e1cace51cb2641a8634e8b4320c4185fc1eba742ca2555386b4d4bb228e1561cb6f633af1dcaf1d6b2bd8010cb58b99d85e0f1e50f84ad4a8a8b8b24fd216bc59635ff791bdb435a350c19d24413c89b04c18da0f3d40bf8039c5ffc9285f3810fa790f707c8179dac0c3f97fc1d64c95bcabe86153bb15b9a51850c3a89507b2836a72b6d87916cb95c28c14a34d72f1896b3b0dec86a398476d5f8b36385c948aea60bf0ceeb0785a112477b8df4e4c41c354644d970e5821b2bb4809659d52054a790e016dade5180ef562435ed0cb7acaa1309e515d5ff203a7280cd9949a4f0821f082e442feba3f8621a4b996773388bf116b51c32741275bfc684aca475a0c272687975e4a512204bd5492e04a6608d820bcab1defb3d16eaa3c57387168a29e2ad052ad4dc21eb57e131a46c2ba57778ae55c9dffe69d3ce31b78c2a55c863458d8e640b9d8d4bce2260caf2a26f6c68bdd0a136896f6de44d5ee6b12f0a278f3', '2026-12-25 12:00:00+00', NULL, 'a2vozltc34ja54ljre3yl5m77d'),
	('\x0d1d6ef8b1f1beb0aa732e8573952c75e2736a43cdc6ab3d10553932908077ef', '\xf3b903785abc1583ab2418a9ed2f71c57b808d9df60732de36965f0ebeca5e11', '\x818ab52f8ace5d26db7bbd2e751c5402473340d4fa44b1bec20c0fa717272ae69988a5b18f3ae425bfbf98a5fbfd971b39a4970fcc46b0777b066cfe379543bfb61bdd12e1936ca7b2613fde55e1e1abefd74018576e2c79ced1d4ca76ed19d1ee108d8969a9fc04a4fd24280ebdfd3c33541d8da1f0a12939dead6d7b6cd593779783f4915ea3327698041462ee7369cd5b520ecdbdd4c32360f762081b0898153768b4e1b2fd70bf89b45469e57d602d7cdfff0bc5735fc3cccc0317005b8e5712a29807069f082bddb0fd0491c8c9bb10980283959be261681dc21dd004be731f83012fa5f61dc75d789cb5ba841c8ef7122018eb1fa8662c8c773147bb82f0916bf484900b25f856594fc0bd3cd3c085775dc1dfafeafab521e90d14d4cea5c682b25f4e35a238114b48514fa04a24f0056d2e204916f858687e0646ed912280ae23cf3524996b7607eef89cb714a347841ba51cc8b5916d6634476e269bc454d55b1446a1450ca73176869b024fc7d236126626cab4', '2026-12-25 12:00:00+00', NULL, 'bpqcya2fr6rowhajnosi3eejcn'),
	('\x3176919d4f5a1848174a749b519e751826cc7b204891bfa88eb908c82d9fde2b', '\xbefaed405959f86f1a848db30ce5fbed1f5eb9e9731295d6cbe143fbc41403be', '\xb47b1aa77de6e00b1e3ba307d96c9e05f6ed18f7b81a2a4b8a60a29edb02799f3ca0a217f554099715155a6524d899d74c15c570921505ef231bd4263f79610c587113e1cb74d59e49749e1719c8a6b67ce2494f39984c61eb09faf6c57564142759b74dfba18b85c2c5e66b7f242694341bac771209be6e8bfe9de21b2ddfb59d4ad868ae3698f8ca2240772796db81a487aaf96baa868dced2dd961ee2bb5752d46d594a7b6e1cc76fa1784bf0d679742258204c282992dcce41c12703c48f29262379ac6a98050de0956a986e78e0c6c5cd5e7cf71ea3add49f2e37a18a7130a20d3b9d79e12c2b62a06bb62fd0a9a91683ae5f1bc73a9f1073e3464bc3ef9eb5566aeea0be5bd680be9732ff0ec3d6fd27bc5823951e9de19c0d5414fd050feb3d51fb7888e062063e9b687799d97b324c5de3d3cf27f28f7793b9de2bdedfff6efc225ac7b33ae05bf37a1243b58235bcc6171e203537803fcab803dfdaa3cc105167144409c39883b8056997822e6026a0ecc6c8b3', '2026-12-25 12:00:00+00', NULL, '55vic7zqayvbtdbvf3lvhfzlz5'),
	('\x2f3f5217ee2d5a2be8e120f020dce6aa2b264371feefe3a58edafcb81a85df2e', '\x723156fa0ae933201f9e26d8ce1d7f94042bf579bc524fcb38740622ca170ec9', '\xdfc5868974268c69d8cc42ed5550108940f1eae0d1d2d4791d9468674f53539a05a10fe30f1391af490eea9ec2c09088ff4e05ee1ef40166704e778ce079107909b2f2c12aafc248a7ea0f325b0c02e83d91d0f39b797fb8b9137763cb881dadd38d489415179f5adf43057ce05bc8802399923a10b3289d647c7d3c941d54eca27ff12c906c176da92abeceee842023ccca7c01463dce491ae7fb6caa8e7f75a7046862eb859e6c8d03a714282e544c5575d0def5ff7671fbc9ad97af689a05dce0954df8d73da8882fef01ceff019b8c0145ccb73fdcc5c9b4c0cc78eef80dba4999d7bbdd1037458a3827e7e8d4f4a6d4ac19499c511ebce7cde217510de91b90a1cee3209bf251cf53fcd97fc69b4197a3cb6dac3ff73ca041e7f6d24dd9d7b926cebe885c310635245bc1bccd0161ef868e46db11ff048be9045c9040bf70e35b46ebeff9cc40d2f429412a2a882a7ffcdbc3a07afee73b73856055aa673360805291720265f81417669969d54ca8db232e82e8d86e', '2026-12-25 12:00:00+00', NULL, '6qn2vgr4w35bvl3vg6b2m27pel'),
	('\x9aa701fa533b29c2af388842b138c1bcf150e660a4b70ca69d1e5d932163792a', '\xa6df3f0226b367ae393ac7350f1c8d42b9247c7a4359c4386b768ce8bf442a0f', '\x4833e50d66b7c159f977c600593b91f9d98277afc853d11aedfc8178fddc7b8d07564c28f1bd80197503021be3c6f0ee5ef762c4c39d3eeb6e92f5ec0779f33e68ead93c2df5e5d8420d934900869fbc8f0f13d971a90c32726312dc1428bd1cce324ba34fefc76969b3421538934f5f367868e8adfe40bd5390aa0d0035d3737a3593fe09fe0a857e6492d094a5ba3d1f6219a2d123309d43fdf93a85cff8241d7a2acc3f768fffe582e32dd0da75c62d136eb7ee6ff5856ed887debb8acb1f0bddb03fe2c6a6d4c223d4cb40d5361fd7a0a7f2d32bfa2fae8b8b73e9a5248b80fbf09795fc1e957aa43a32b3cfe89ba601a6df1b56595aaa1e7f88d1316aa0f754689e977cc8e4fe6986140aa33bcc49623f4a9b144eb4e922771c0fcb5fd30999e29bc7b1a19346428bd0ae2b68a03799e43168247b7ddc9f2c55ad115661bd655906a108f9cdc10d1a17fb75ddc115d1b3d3cc5423fa34154e7440b3c21f719571a40eb6cc77478779eaf6d066d2fc642aac73e2d27d', '2026-12-25 12:00:00+00', NULL, 'iwmktdu6m6ztj2t6aokimcjuwx'),
	('\x7c88132ff85bd192d661d082118551243d1f43706a8d40142e22b57e77e60fd9', '\xcd7dddeb751906ed38b7ca017c232a5d222e44f1462b06381502fd9172e3d0fa', '\x92da2c9344bb9ad60a1c457c631ee18610d1510ca503bc1942f5e4cfb28830be9a367dcf0af5cc6b81448b7942ba51261970e93f510e1bb8bd41db4e4eaff94c8bcc0bb186e6fb83f5a34dd93da3be33351ef5dfb9c8fa71ec798989aa7878e74753c82360fe22cafcdbde0b66af34d46302525eb3547fbb2a7d595dd87503ad40b4c3f9089726bdecde3498fd0196a6c26039435b0d91a03e3f3e039067c823b52d08442a6cd0dde5a292825f095fa795970c1011717d741f6eeb9e0339b1e22746cd70f4fd8e44b20b355257cd03f642facde963a26f6fe37c31c127805828f2cd9a57b0a1b3a9b2003c460c2edafa25979bbb8008aafe5ebb64743f081678833cc2484c025722c70ac2443492d435bcc6849026a3481809c00935648d02d1c77c8ee907428e549ff9b05ad4c14ae7f278447638c74b5ce67e0cff249dadbb65197edd9cf4294e7d7e87ab997dc19c234959c1d3bd79dbfe85b7ce5f9bcf815ef423f19e33092128ef7292304e674391c308c3a506c170', '2026-12-25 12:00:00+00', NULL, 'lhv5rrdptjmmlb7kjg6s2yzzun'),
	('\x01198a89be458635aa6162dec451e93f7908991d75be92e7b231a9e40d638d9f', '\xf280869dd057dddc23bde208e47207c76a94b174edece47c19f5b3f5211a4de0', '\xd4d031ba25fb4080d27bd699378872e516cfc5505301a6c93bf0f15e76ee35916366c437cb2cff0524f5fa662acd7fa947a7e5b19f9816b5393873e57f5c739588f678dcd04a4621155508e2dfcb3c09621e44f751d3a80a0d26cf9bd77171b3f96b265cbc5f27dab29f95f5cfcf4596f7f44075c58c2dd450e1f538ca3d8592a28679ec53ad8607aa09b3dde6b79f410619b36d71173938c652bd2cbd44fe5372d566351ca9a30c603c04945e7f683599b00fb2d2c5fa717c4ff74bb2f43f169b5685796deae7b2ea90e445fba311b29ec777d8e4f47e3e6a68cd14d29f2baf5fe93c4867f798cb722d8d1ffda9446d088ac5dc9e6cc9f66a9a01ad2628ceac4c609cd7299a3f1ef79e2a20aa1a37446b07e02ae412ab0061f7560f41dd6d3107d414243a9dec4966fc7a650160ea425d88baf5cb9a198435fe42fd5f6f415148564fd4ed0ae53de4cc7860a0a4fc5ac356ebc648ba2455631f26266558818d981ef441935127d2b4e54fc38ddb0cd92723f132f5636c9a', '2026-12-25 12:00:00+00', NULL, '3dyf4qt6x7dfv6oz4yzvzutzdk'),
	('\x2ff25dbcfb98e9868e3142701b82f538686b7c38a002ca9da418a383481abd23', '\xa6c2bf709272f49515d8fdb373a23395efd5142684aa2446e5d2575bbfb6364c', '\x6dc8e37825c3e2fa6590cfd874fbfc2dde12870f746043f0d1a22947489a8b9f10d41574eae9de40c3b3bfac14ec335bed7be0118ba63cfa5384e040a96f1e52db25740254979bcb221f38fc32e30d072715420c96585c20d2fc59f9d79995d8285360b18a620e86fa947b88fc39de2b5bf8ad60671e5ad3a4cedaf1dc1b7d94871e4d9e37cb070ea807cb3a49f9c6a0e1fce9fc70ba00d3d971e442af62b2f6d6c3412aeae46a44ab7d1e9d5d9d8b405c5899a6fdac6d29f21de8daf3d89c409cda618b6b00a636fcf494a290ea1c5593c00269f363abcf926f773b538c14a15741e08ac6e3c76fb251415caf196805671ece73d4d51949ddb75899d49de37275bc6b92500f0297e22c6bbbe3ab1000eca5ad8187f3183b230febd19883810ce139ab5974f2e7c9c192abf5d9aac87595eeee6dc30161d0d12f44ab43223e0df593ee0bd9e3fbc8184ac9ddc5a84f900d631b95ceb010717e472fd4f1d087c322525a7fa1b75cbb15ca6032c6d8ddaf70a60bdeaf501020', '2026-12-25 12:00:00+00', NULL, 'cvd54awho6wx54qscwhpilfehj'),
	('\x590702a00d785af498c71557989c418fafc8409fc6ba39ac12cb9a8d50554f26', '\x4077189ea78cb7f3f7aae7695787f0745cfbbce89780f2585d639099cc11251d', '\x6b0258d1a8c07309f3e07c7ab7830f94a1f194767a0ddacf8c2ba21ad825dca91ce5c8ff82d1c83a4acb16a1f10d92301087523b7da3f3ad389897e0efde8f457aa8635a83bf9448b68211f73d96ba85b93109e8aadb7fa49cac5ac4d352241a6f17a1deb92c73ef04b07fe5df1865810fa283afa900ce7b704e8710d93a96b5d04be66256805d8c1b16361270646d19941e084d461a87d7968771a6e528f5580c2347fdf856c54134261803420485aecae0b1525e1e5f21b9e6574136cacea1231b3f8aae289fba39f3f627e0ba0ab082b2c88f70ad9c817874d9a2753775deb2ea6a0284697452b117eb9372adb5c49fa59c85171edae39ac4e27126e628ffc7d22b41276e214026d58db301b6f2d3e899ec7946b9454c1b8c0930b9fb52670f037beee92f66286a3a10c55457bbea6362e6054884c3f6c3d751339c45d51261425bad6c225bd229fb2881191fab40487bdbe246cd2132e5d6282f5597c91e378ade96ad76ab2966480627e3476fb7e4de3a4c81270baf', '2026-12-25 12:00:00+00', NULL, 'vjx4mmjlhtruidi5u24m2o2ug3'),
	('\x5f35d5f48c961462851d54e6ea66646cc8b57e69b948b72e8a9b071811ee7469', '\xcec1c37a932a8af3f761a4871c81ee037313a9df2a39819ee42d248fa3f031fa', '\x14fbfded79a4db942d209aa18ff1f63065c61490c61e448dd600d6b8f2027d661db1f6faba59b8f31c570aebc20c9db8e47f32eef85eae669bcc446c4c815c8842517f4fe50ae06daf38b62a744fb2586ec5296c4b654d02e0091f43389e286e420ae1f1942a420e2fe721e7558d6932f8e89ff3403060eedb7da8d277ae20faa3fa66558c61cf1aed551f27e1f4a3eeb5c6879d75c6992f342f1dd198818a9aa98b4d0ba66d706875fdcaf38e700c63ddf6ba38b90eecbf9e80a75c620f4239e236445fc88e15e5a1a6b8da375c5d2c6604d4288f5f703d1fa16dbd051702b0329680b6ef9deabd122ea42b8990bdf8e00a36cd88f068ad767434b1991b55177ddb6f947d38ef9ce1a77bc9c2a72818de45abe4d84f4f97fb5e908ceb5462414b0a1bacc248fad04cd7a7eea77dc8857e0efffd2d8e02b69fedd4af1a39f9a00450bd0a8766bb8be63c3f0c7c9b8ccdffb9ac5a67d2ab96ba61d1c81e056e3ffaa6333c8d8b76e2cd0ce6bbe13bc0dcf6a1e069947b6820', '2026-12-25 12:00:00+00', NULL, 'ccqkwauvct6z3wjcauhphxnv56'),
	('\x30469a685940fa37b4106e049982cf90be21fb9aa47ceddff29e3d017df57db1', '\x199abb9919765ad90a5162dbf59e003ce967194463f55251b34c55435c588cf1', '\x67b3f7c4046d774c119e80badeb90571dd18438ab1e84d244c057f731f3c4be39cc39b79b8d74d1cbf92e21d2b50f0142f441b0aef22e3029c690b00034054cb4e0d93678133527fac0532b6cf445ea87818921ed4d169627133d3ce43070d57c76575d76463d17f2d416a1ae12c4c3c833d5f7f49a6bbb0f03d04ba8ab22c4340476c6dee1f069feec2d58dec5f897844a6b0dd68ab94724b341ed891d2113dd8d6d92a314eed4465a9d2f99846ef992a39f8d2de7696629cf055a04606e099482ed8186a3ca75eb95c3f7f826b7b9a83bc3ad17eddca9dea651ff53076151338a1337ab2cdb3aacf7205c0deb0ea6877b614fa779d31ce03e6fbcf678a4b8abfcfca4bdca62b9b69ce34feea3d9a01b870e7cb70fe9504d1ad260851025533dd69763580b79927eb6efa0185e56bd723068b80c1834b7d985c612de273e73bee52fe4f396daa44d4f8a0bf0aa1c7c1fb94f7d17d071bd27e647cecc3405ca7970ab3c9463d3732bdf4144043a016af0354ef320efbf862', '2026-12-25 12:00:00+00', NULL, '5aj4pim2arqagapt7ydjsf62kt'),
	('\x3008c642163b33f3b0eb86e011ecae102f2485ac063f7a2147a9d5a23d90b5a7', '\xb2462b4bf1ad9eb604f0a31246d0a115da7a14a4bee81e0286f7c90e3e9aeb8e', '\x43f8e5221eaa8223067ce458a4b190c5b0c97d2096c0cb819823b738c602f3800dfc4b87dc57f5156bcc265f7002df82989c942f10d168a1e2c525d3eabd269bca80215699bc570fe9d2a8a357905bebc9acfefd31e5fdb5d3583c79767fa3b7aa1b666809905081b041afe13a72639f1c6fb18100e313f50cf7f36700794614cde021ce1c77607beee0c9bab54ee7a1fcd745f32febd8b9b43ac7570eeb05bfa966208d7d1b3519b5f5fd54208de5781de51d99046d23a536f4772e4f965d4c7fe1705ebc89a1397f7d37749ac1909b8487de745437d938cd8fa814e69e4a2525934f278a012f81211e477d46ee8fe684eac6bcad31ff6f5af09659507bd8779c5687ce2b8b0bed6c86c28e0542bc407e5e930391ade97f38afde17c904deb03770a836f3c79d45c0111f35f5dc72010a413811ef3110223b43e4d0f87be7732b4fb45d4d41dd87d420f64212ffae2cfe0a809ddd39cb501203eb50bc929a0f29f13eba7bd2b2102b842c84c40f1d387d5774b1c651fe8a', '2026-12-25 12:00:00+00', NULL, 'dopyoqreimozet2hdt2ukfbtll'),
	('\xe3a98ba4d3254b031656262d123f0a3ed8e3b2ee2c4f175c57fa8e8023431279', '\x466df73e3d9b9bf0628ad872af0d904d3968702419dd11fb69dfba1b3fec5d9b', '\xf4b10ff0230ddf2734d6665bfd34e1cc337bee117e6ea0dc85098423a7ade132a9871be110db4a41788785144c467a9a4048439affb0530cb669d5e0303f01a0744f0ca263aff09e1ddda795b8de448075a76b741deb59cc3b6200ef6b2be151ee850afa001e1c522d285edcb2af94bc49cd16c87655b0eddf87dea3752c2920efbc23c793181d305fe440c089b57485ecdc9a8abcc3f7bc6e56c00756c00ca6ba17e4456ed6ff3047bf389433122ad93e4104951ce819153e1ce675c5e13155f29f3179b2a2b78d91ec2a715e33da103580e880ac273e36b0824ae75f4d5edf5e22754080a5319dac5b6aaef4b2f2858850ae34df820f78ea5c187296bcf9aafb5ed87e7b792053085fb42a6e32ab639e71d732ea185a86f353427390a5539c2fdcf8dac02732e32890c118fbdaaddec1c5d6a738f124691d8677fb5ae79c5701cd2e5f00fcea23d27911d3832536c4150541aea04c715b7ec17af82c1efa150aaca76dd5ef1658f9e9c5baef4b2ab2951659489d431575', '2026-12-25 12:00:00+00', NULL, 'lsbzsrnfvh3yldijdxosfjro7a'),
	('\x625ab849cce283edde7f4a0fafb25d3505127cd48365bdcef0a11ba767f52149', '\x9e541188cf9f078ca93379766a7cb977343a3cd420c12ee8c4f1bdb89b5d0ddd', '\x9c3b2851edea24503c3e6fbcb5932ad9589fbd14f544cf3ced5523179f14c1089f12ff01f904cd541d93dddea87c58c5ed1f8fbec2f6b52829bd9b1bf4e9f87cb72fd2a3d41bfda08def66de777dda3115971e1280b5bc41d770bb3d444ad56bc8fb7f491d910aaedbea99695e9f0f4b5667132f541df5f222e79d09b8a4284d420de9e19789b360023411341af870c16b98c9daba297c86a7b4666ed785d654b58725be50192c71e125d1a480c08871bbadec941a33f668379399ddd44740432a2cfd7df9e0ea689f324ef20b931df96a63144fb213411a5c4421b90eb7ab5dddd874af78364f1a59b31c6b14f2e6a053b957714dbd5f758ab5c4fde0315d1772ce9c76a4f1a1c4f9745cb60c38cf9004a25c02420c21831fd472860dc0e92c128ca172eff8cb27ffa4457ea74525432238ed8185b682639a374ab51d0cb5f49d80cb78a8e70f7052c57eb5188002482ccf625e0347d758cc731960060bcd760f0006718cbc73b68c6814acb25d6a8115d7fd206700f093', '2026-12-25 12:00:00+00', NULL, '2nns5pnmkrstly3jb2ntbrtuce'),
	('\x2b4f6db1cb8f0b4f589e4e1762261225465df3b6bbb9c3be6b92cbda9d457b6d', '\x52c4a54dccef673848a1502b4c0faaceabb9a4a164c1e70b2693e001a07a1aad', '\x5bee394a06f76b2392d49ee8e96ca6d499053da7b8a27b903cae7a8929f0f9bb3145ad581341c1d082d570f86a0821c1d23939a99c14836ba40cf9e84e87101573dbd0291c45e9eaec0456722619cd1d8f62d3bb2fcaab38989c79f644705c9c01ed55034f7bc9a6fe368ef244af41094839180e8cdea53ff3959ba08c4bdb73d07fe77d702b915557afaea35e366c0c1a84dce37a98bead187800a992bdb3b2edb8d318e3d7022f4293016b002c7f4d63961ad44ea90cdc4678381e248fd8037677d372381d6a7a7dcbe34817745e63c2a1cc18a1a5ed5013db9cab9c93e5365cf35ce7ffed986bfec713820932307db3106496a518337ccfe971b026a7ed660afff2d53daeb62f56923ea7486638711f0df367094de56f8654c94e61039d610279f1a62b632af734410e33298ee4ab91bbdfff775069cd7eca8c0a76b9178d75437b615262cc6d255ed577a0190e6305ced0f7f1b05b2609a5852eedc9aead2a3dca035f28976d0030e787a26cfc0487410727c12312a7', '2026-12-25 12:00:00+00', NULL, 'ox5ljcsfksmxv6frisoayd7xbf'),
	('\x1c8f6188169b23cb4141678c2e8c72d05dd8070bab776e0607e2b463e8b73ada', '\x357a99f712dcd1a9ff901039700549b27d7302abd782e808c041464ad6ec61f7', '\x4b595808f4c1ab74b4a71ed2e4d668642977a557b6e560999b5510f88f18ab421fc4a5e9a9ac79820956a190c50684b1e79d08f18271abdd16912814cb7acf41ad66bafb89d90455d049a2073f83641ae0f342511476ba8a04f9d4278c0c7015f3582a74b1f8cbd3f99353b23f211b84fabbf73a693d169e38f9ba8a237470f01ef249ddf5c10b6e80a12a0089372c695af7fc47c1d7ac3943d7f60f0ba072d40c85ab95d62e20b3e98b15f2161fdcf6e2f138ab9b39f87fb03b9b9e901599724e8707255aba7393247067a87ce900dbedc401d30f8ac6d263e978685f2f4574a6a8c8adc5e73e1e22c1c94dbe7a42873089875f38832df768df35ded079cd3e90b19fa84fb7d10f24c6dba195bafa6a207eb291f461ed0866b92b7cf14b2202d00e7edd0d8bd4fab78c3564f142da53dfb4d59510c4816b0c129f80a1639669a0f76e9ed9acdf0c69249bfc0713fc23d4eb9126ca29e83e60d3fc41d7254d0e162eaca775f533347e8b0b272e9eb10dc42c36b9b578c3bf', '2026-12-25 12:00:00+00', NULL, 's7tughc7lnvjf4l26wbn4kqavc'),
	('\xf036076073af81274ce406be82a8589cd11c23aed7b1a049e2244a1f555ab5a5', '\xe7470fb92de602f9ddc8de503b9270f1712ceb26318028b97cd69162baa28a2e', '\x8244df0d3972e0a20bf0985f231da36e0678470146190b8d1f62f8c65d5ad7cc1b2cd45352d81045d6fb1d2bae54435ea182ede752bd6df0eb0bc1284d47387ec0d082e20e45e4279487db6143c60917b0eb1cc68e0689bd07ae1fddae35bb61249ce05c2928e7a497ac1274835452db803a18043b1c26292036659df3ff0867519ad32640c53f2616713318c670a11685431868eec238529b84d40603b33b05011f7aaca1c77932905e6445386b5afea510d972e876f35da318b0b4b2fafad39ebe3d9b6e4fd894275a17a2914563a6b5d4bd2c673a816f44a1ce50c1401b65bde231a9655fcee3891eabe06c67cd6218f6b99f1297f6467a2d6140fdf43f640140c254c2129ce2b0bffcca6358249dc3ec7976355c3de79e4d1f6edee07aa227d3cae37220600eb3dab77cc3775d607b2eda708873e374609b4b42851a43515aced88abdf33f7547297b473d6a82dd4de40a8f86ced0b100fb9c9dd9daba66162a145c912db334b983fd3f640359f2c08d76d7857a6836', '2026-12-25 12:00:00+00', NULL, '7o3zsx227yjl3g625x6bhifhwf'),
	('\xaab3a79bb86527814443c085fba5ffbdbc63a2e3f535b141eb9e29cbbf2b36c6', '\x66fdb9e05432aebc2620ed10d82e153080c63c84d9ace0b7f9736c09ee492d6d', '\xdbf1206c970ce5622d4154e4869e7531ec3e5f24cb591889519b7a25bd4b6845503cb8d525b049f741aa8b488df80e72fa2c9a6a70aa0856a35f22f464ba072b9b56f35fc76b55c48d28a62d104f1df2412f385bb3f72812abf5dfd56cadf06a4303ff382993b2d2094dc5ee7e6273965052d673fafe76c589ed2cc4c3090d00667f31bd9e59b4644d92605736d7d891bae9fa23e5925b48c1e578b9e78479f27b9246a11ea3378f5a331b740e83db17fbb800608c9461882d348a8b2c9781054a5d50af4c5a93c17fe71621a31654aedfcaba3e826e7be92325ddf60b222cd2aacbe5940aad120fef451a06fb86ca1724d4afc2159aababac0125a3b1d2f0c0b5ea649064f9dffccf9239dc537fda60cef0a4e733da40194b08e8ecb1774ca501d569e5e5e934f34ba96a5320acd5a4b0dc3ed03a7c7d37553f3545b1c10a3ca54d6502f36b79afd7381dc9140b35f8675c78c06b9b5bc65560010294ea7a308e3ac5caf5958a6878d64afe9662ef77d0bb73f76dca8d34', '2026-12-25 12:00:00+00', NULL, 'elkuhdcccyx4f4yfpozh2nxw33'),
	('\x540eca11bc0efb6c0d556503a95ba3824b4e1bf7fdfaa0155f7b7a649f3598d9', '\x1d096f1f57c9f3ee9c70fee190fbdefaaf54a6f224dcde01ba24cc118a7c0b1a', '\x9f4ccbe44bae909dc4a82f1b97b8e265b17f171a90bdd2bdb088aba6869002bdc2fecba893e8e7950bfcd15e707a9b7535a4da434c2294c7102156f87a40ff389de4a91db7a59af94761ccecd699fe10f622782d891af593e8fc6007510c7d5d39559812a5565ae88bbd5ae40ccfce67cdfdff294fbf93dad9ce2f3b05475fdb38f19d16f2cc4f44f641f7815d01a5edf646ae4c84988b52d133735960ac7f8440f5f701be32508f80c560bf9a73d2bf870ca9c8420ff4cda550d061fd74f6da861085434764a4e4cb23ea4324b60e651ab295742b5b2a6b818e98f44ca11e3d2d2086103e1b6526f61b32d7360ecb7a8a5139db9d2ae4fec399b83408e03784f4f4356e241625955f477b7c45ade5e544992245b36e5f1cb7a1f32af5264a94b56bbfc2b6a70857e962a11dbacdb2950ffee1b6500b25830be37699dee25a70101928773c1feac56651dd1c5023722fb2bef2e303dd8fcdf26e87ecc7ae12a44b589ec50075444d4ee83de7ff8feb92c0f8e979d15860921f4bf24cf9dc085b40ab9a8c318fadc53d7b04e48fff2bfa8bc352ba757ac27edacac2f307179790a23995de36d1044348afd67036176452bfc77f62b43dc3737a9f4a089dfbf6fd2e2af83343c267cffd5ef4d079aaaeedec9c1d8f3058437bec06368d53eb47f82b4c8761b27e02dcceaf7b32823c83abe498b36bad891a9edb69ea1b14c3d574724ef560da40da1f27221b4aa9a37f23b0e9628eba84214f898cac9eed4b946c4c721c70b123291e62d8124a70ac159a80112c8f0847e037b7b66ed1ae2324c65b759d4091d471f194f46c704be2598bc9be0e1428c8c204f620c53ae8830d5c5cc949e7e44942f4a6b9f7713438685ad3664350bb4d65dfe58200653d67cf56e9b7064755f3e5eecdbbb3eac8b7a59a5aa6a5d6ff20a39bf519401e9dfdf29dbc32ccb39c311af3cce162e98f669bf3354a', '2026-12-25 12:00:00+00', NULL, NULL),
	('\xb74f4cf0a0f3a30bc1962253766aab23026f2674f48329952ab45d8083981602', '\x148c0ebd9159f65612cb21d642daea41e194bd7ccb8cb4befc50c8da2d869bd2', '\xa4930c78fe7c2a9db3cd1381db63e486ce3a8035ab2bb569194f07964f1cdfd69103478f9287848cc51501e7b05a5dbd6e0642256ee28f2b23ec5b095452e88279dd8e5ef3250e3efae64778b9614b6e33c8105f59e1cf341e4349ad2b24d0c849aca5018cc26dba4153e6c61e93572aba948a0d2149131e14701810e1fc0c92847d39608c719c6d38c38085e2e282ba309eb4995a0a9221f3d8216ed5e3861de127c5ac40515fd4dd11e87716f7439b193c223602ae59712237d6f03c80311613b332e30e5b2e608a344cca0c7e7f5482f2b973d8655e9662b91cfa59771cc334511053a3eb9da9b39339f2226e53b7a3e3312a55dc70349848e5d8f311f64172af60fe7364d7da86371fd60a1cea0ee296b919fa9f128c8dbb65aa9b802b06ee7482d00e9a3c6d829ae359c752059c1f0fdaac124adf09378d0de517f0324eba84fdd41815535d0ee5e49132dd3cb6f321468589479e98af00ea855a8773b0e2f81e5634cd0ed440b0a742e37a6dfd4c45fb0e8a5f1e9badd884303f0017e9787a0b0a133d0dcb4d3c83b0a462a9cb552c6e7ebd78787abb8dfa9af75563e4e8d23ecf8db607f021b3c49033862bf25914787bf93306fac4e31762257b4ec61b34df624f2dfaf012b037e46dbb89b9c5e6469602075e8b00434079a89d2e81eeb407508089d0e8fe620a03a115026668e6637f7454cdf31bc7e9a4f5c4b6a2b1cc7c30caf7a1279431be604bda8cf90bf61f48db53126cfb4c20bfcff4a05ffda035227a10c81ce08cf726a5a453d7f527fa9a9a21c03a6c6cafb30783b608530efc113885479ec9e615698064810f3dcd7f2f66a36d4772d14b1265b36d275eadc11a178a145a8354abd71c67bd354af901b7642dbca31548b68d577ac8b1d9fccfb85c2c11f9501fd0af826bae60c64faad08b825ff9915eb9370043c7e1a38473d99d15e3af32b3946c182579339510', '2026-12-25 12:00:00+00', NULL, NULL),
	('\x58d69bd6ca832a8727590ebd29df1fd2d40feac6d5fb2b062a6cdf400e5fb45c', '\xe1130fd35f8117153496cb3f1a5f6b6a4e7d63a53b898339583c62b97ee8a989', '\xfc1774d22e2d9e443f6bb7fda5356fe68614a4ac9120ce2affcc1962ebf839d0257b098cd9fc12723d7a017225516b3c7089c7c8e11c8e71ad77753927117825c61930304c57ab8f8fd15f036d8f0a12a4188936b7cf5c949a6fbe34e3b4086c186c9d6895db21ade11f0e5203efda63335f1ea72a7dbd219ee7a4f870dca48af8667a02a74002094f2ffa535bffc061601c795a31a785e6bfca4970466ecd67b1722a8fa07a03673551009d014e8e92f8b1df13d597f7d713e5f97284afaee9728b02633605e7e7cf17ba0a5ac72c78e4d2c7d2ea5ff2bb7a1d0efe104336524a2f36970f3a80e3b657c42ffb2667199f038d2b87fe6d1c5c4e3ee1c2fd0491f5d1202f4b0d484418bee7d869d839e70c1cf5ab00b797aeab83cdbce4ff47020cb0d9dc3578670e530dee2eb07fc9abc632714b6a2f3855580e2af5baa994bf453a0baac8f1628f6326a35c32991bc64f8b960bc22ae06fe256934dfff4003b6a9931a50ed1b94ec0edcee82f9cea708710ac47527fb7eeff2447bc645be192d0e33aec2dc2b139ca06b8c3bf26dd048a949b9fc95f56c69788d7ce4c69202f97846f8b5e6fdca37bba96a0e34d19b719b08b0ef4fab8d081347be9ac8e2b41026556348fd8c0c15d991d89696e1c3c06f6ee7d906ff66973865bf7321e9bd9afbdb10600400d348195bf6bf1c2d9f7450f7d158fd0421f46c95e71868adf845ceab94a39832c0c5c0c352f91020a65df7d37b43e443b3f9b290d94424cedfe76f4677470b3381b679c05cfee05b49b69dc68621f35961b31008e88704d694601fa39bc9d8dbc341dd8b892d89a509c5f29d5741830f6114bba705815c7625066271df34db21f8457', '2026-12-26 12:00:06.24+00', 'ug6ldwackfmciatgdbkh6mgexn', NULL),
	('\xef26fba2590408eaf5576fec8d9cb833d337ba9525cb0c42b1ad1dcdec4b4a44', '\xc12b792fba52b62efad7804ae24601972f35b106dc24ad576c145a904283c743', '\x52cfca18c03850e4837d3f0a7c9e2f58f48973d042132fb6d4c475bd621bfbf31929987d4b1ff320699c6412326df948b652c6fe03a483128663b7a7fe9b1be3b099eb6804f2d69221169bc8e7a9b685436ebe705d4985867b7bc7dea7ea1d877fefd3beb299d076da55f9e2dea367380b46427672c8c7360c7488e9b0a00660c3422f8665fdb70fc69643e2fa5d7d8ed76c2e6cec1595ac821b7d7c017dab89ff7e441323a3ea4a85e3f511a34696ca7d85d8074dd381593defa354aef405a7edc380626a370f71ba6ee5896d19e4562e8132eee00f1bedae270060cc0f9a41aeee1d337fd096e1b791a97eebb602d24cde9082e786a0c357c5ef4e72861e810020bfa8183c0fac56035bb728f86390ae557ddc7fe2edff3a9f82944a5c5ca73df121aad633723e7aeec35cf2ef13949dd4316aa100fdd38e9c737a5705338d1a7571155358', '2026-12-26 12:00:06.24+00', 'c4wannl6vs2xls7pvr46v5dzuf', NULL),
	('\x0bbaea5a17ac530d4ba64dd25ce8558af238731b96a901aaeb0f80ae7a968888', '\xea982bf452a429bc90a4f105c5aa085cd53d769eea82c899113997cdd608c421', '\xc4a190e9e44bf868761fe67979db68137ea171d4d7e0861c34cc7e1f8503a14f9347d6f476bf9ec94239a0c1c5e3a94b46a1287888ed467782f8660e764481046409d06d4180713f51ec5fc0a0d0b703412cedaa7f51e296f49ff09e4974c38e9044da07e353ecd03306e69da240d11729f8cfe2aa6d33fa68d81472ce890d5de72ab53866cd6c3db38b988b1904b36c27d0345f5b01dfb2c0487655b4d640737cbf51f8469ce02b81d73f872a6bbc77dc7d16b21605f8d334e0d7cae5aac0b9c6052795dea3ec675d75637b7e37acdcec6e7045e9caf07e64654c24a091b06416b050d472568219983cd3ac2cc65bfdaca86a4384b98728c211d83a8b682e2e251600856fe0c4e54e50f647a03dd63830c5b9b137f8ecfaf94e183ac1718148d83ca90c15bd0a937cc36b84180055a12f3c85585720b5c2b13400fe77873a5dcf8fc7dd622a', '2026-12-26 12:00:09.6+00', 'fv26swcdqpr646x26dfxbcdnev', NULL),
	('\x6a4c6969880649b1d3f22256f3c499349f330370a530027c4987fb9c67d6afcf', '\x5c0ace4ff4f2c37e46c0179fabf799a4721d6fc7c854ba4d4e80e41813b544e3', '\x1660051e4836484e31c0e2cd432b0e16289737ec83ea7dbf58caa393181209e017a20f4a896a5cdeb1f39069cfd78ab07266bf9f06c95cedf8322ac5d775dd2319b1cad0c4dea52d0bb3cccca63516cc77ec76c3a82ab2c5469f688f681f3b1f1b479e85958acd7d345f7f2e2e0b81438ff27c8e98fd40fb23586781ac0a3477e2e860e76714625e40708f13c4a5b4dace2daf3fcc2d959a211ed998026609a8cdf03feb8fbf006afe2143f1a96be4bccd9c5e2351256e8484e262148caa0188bc644f598ebe0cfcc5c3c45bae1e663b5542b2f35d45c41466431ffe8bf7b6cfd0d92c140b56f2731f11fcec8f5506c05a57be1e9085323cba838cc9bbca554d13f017b3f18da9c66c8c223791c0c23622420b0083e4acb842e30c7a7e5523d9c96a161f4159377fd3c5d20672faf9a8d10efdf0057f1b36d0102b31c88a0f6a1a964686864a383d8ebb04b6d92668a90d1642d7d8d78416f2de2b251eaeb0480858db454d6df88ba1201b07c2a94ff7fbc9396c9f9041771c772a3fff93fca94fe3ab0f4f5f1850df439e1adbdf0bd5f8882651532e5a91bb91ba3107367fe4ac7d8f29ceefa0f06da0f03e4ed3d1bb2211e120028cdc0a87e1adef6e9bb9e73903a700eac72f603b72091e69668a0e31b9bed8ab3394b4ba876135448f4e8a28449f5736b728bbaa7dd471792167baa3a202703074396a6c730589f91fd8d81c55f0cf6a966df07f6f20a057e779e73e8eb1d4f0fbeffe5cb032b7aed8640818c39379d63f9453e496858e2b462fa1c6b552499729d1cd158be6cf2aaabc79a186b41ed930b701ebd9ce1e815d93d15852cf2498d8cd540d4b6d551c8c2a63ac23ec1022394c6a6e3c3c060157658a2d83e27ebcdc', '2026-12-26 14:00:12.96+00', 'ug6ldwackfmciatgdbkh6mgexn', NULL),
	('\x1568bc6ddf989d51d2e23e2702e91ffa59910d356f631de592da82c2b1bb921a', '\x4d845ae1d03ff1458ebeff835a71954d8237ce547554f359bf1d8231de0ad9d6', '\xf6f6080cfa236921b2e3f8e2cf255aa575c7cc2d308040321b00e2cdb9a91c943c6810675cdd044c92cac8b4e232a9d79d25adc40728b58f51e1557f24c5046cb3f824e7abd188c5224da8778e86238e9ad840e15d9352b07a1e87eb90bc2599ae9e0ab25f29dbc001c2d0306a239cbc4eadcc45c36a9f55b41b8a35fb5f19727ce90fe883716e4f0d833222a9ff684903f0f20dec76fc9bda8e14d9a2fdf2879672badf5398d8f6c9f61c34820e0cf234ca73c53bfbfcc29d1a2ed393dceecaf8d21524d68f4f2e4710b095b4c116ab88744b57ea31222eb22b06e0d5bc1cc05cadee640644caca38e53e2f6c7971366465e6d37d2948701db43af3615e43e8f6488264c132679804c9fd1d18a7b8d14a736330c2bd76983ff5b3de6d411ce5b615325bc281c792e34e94e46db4cfd68e51a25ca7d9e63dd8d81bd7485891658ea2a60013eef70d4436a707075fa540948fb465db702ac9c9be4c90336bcb843c2f46d5a6ccda8d44a605173234c4670b301ee8f11b76a2de8751e6b6019490bb4d038a262da2e8bdcacc811df8736b91a48e3904465b7cd5b1fd5e7b1492d50ded0aa36af3d045677b6558768f231ea98ac3c942a47fd47b50bfe45c25bd27555ed89cde3cdd7b10b86a659e425167c1332d4f3de1007426ed0393a7249512e27190d8944edd874b2df6d8a5b391960b0325571c90742eaf79179b0632f14c546304a031325c0f5759aaa27ad6e08f4c3ec713517f61944929c28f82f82e5d91fd644bce122b7a1ffad9ddec8459faa38ce985b4ca9f7a098bb830da7d846f3ecc1aaa3562fe54f6b31df4a52de5e718f485534421dd9217e3c577a3046efde332e6e4bd1376347f', '2026-12-26 14:00:12.96+00', 'ug6ldwackfmciatgdbkh6mgexn', NULL),
	('\xba237f5e4519e132f5f4b7fd2f74a33bf476d3a70839509fc49c068a94daaa5d', '\xe36cab292e999cfc09b808ecb26e53f57f244db0a590fb5c30915c6da2a9fb42', '\xe7cccebfc16f2ed555fb2cfb692d2be6cddaa1dabacf3d84480c9f3c4097920aca3fbcef9eaf96e1882e8c6bb2a92f66ac0468e589b88ad5de6180e694778ebb9f882399c89a51ebb04607282f4e9ebe3b51362c364d563a6d8c500acd4723ca4213c4a09089497f6d9d8c0e04dfe0575d27cdb370e02190937758d3b878e45a0dc62fbad04bcbff5616b12420367d61e7e2fdecd13de86fc0d123353992eb1b5e4885b97043a3219d6c54de613c8c8c832968399e606e4d0e63719a2bad6b3244990897f46a515555e1a274703756e63f4d4e80658e7012c338994ac6e9dfac3aa9040fabaf4ff1f40524de14e6aa2e236c822d1c192b30a3e5e01641e0cd0d4f4aa9fc3e72670f52d29573cb4cc8ace9a2f88a01b1d640e52d53482c4bbe99be4d321e12e6cdb6d2062300271308ce63316d4c4929dbb181885a249f7ded87ac77669a56ff', '2026-12-26 14:00:12.96+00', 'c4wannl6vs2xls7pvr46v5dzuf', NULL),
	('\xf5b854071c88b91ac5fd011c0611d89fa3af75f5587119385a87747570c483b5', '\xb8d8041f144dde47d9b133b2c603898e25375da574ae158f78ddad285aa47c07', '\xdfe71b52873c6f6a6a88d8d83a40a4a982ca4ec1f193d556a47a2c27a9f4a88943ef2bdf7b14a5ce9e4de165e10b36cb8cc9bd2037e69f537041bc566f9e7a7d0ca31125bac8b17df233c48b3f4ca4806f15a3db68deff4ac96e3aa6c3e2ebc0d90ce57e8efcb8865a3cbeffe92f0c3ac334372777be4dec0311021c4a59a663e09bbbbdf820f300df08ce85c4c12b913b13db0760eb6c9d992c09af4caa751e72453deae80a18e4e622ff484f4c2bccb8b471da2a87f7e903aac76005b63006ead187e27d1cd89f8df5ccfdaffc15de9ac41682bc947167a0c2529f046b2672acfaa9aed0fd7d683829a506867d8fac3554ab85be0058de75fc4d08fe950eb69d6e608f5f3214ce74769cc860e8337afe0705f1e500edf4da5cf4de1c19246915d0a889c8a63a4b78f9ff1d5759f55dc1b962903b275346a51b19b4681e5996b651c438b420', '2026-12-26 14:00:14.04+00', 'fv26swcdqpr646x26dfxbcdnev', NULL),
	('\xc9e5f873f0d8f7be2ea74a4b10e5c7bd7f551cdd89b1d9f47193a14fcbe593b4', '\x9690f38f95d3c199dc5d7cb31110069fc2cf2a6eda05e8afad7deff54f5d04c7', '\xae98eef12afd060f2c10530441ba062579d5a2e84d324def2d83a95eba113c75446b4f8dabbcef4721fd435c32b8c681f64d3c872ca3f9ad88e00adfbac79b7f8af897e6c833cfa4db016b9f5855ee1d2cdd25a285741eb8df32390a8faee347ded7ee59bf5be8866ef67bf49c29c4048dbce573005891b399192faa2dcb474c55e6e069d7d53ade243ff01e8fb06552117f3edda404e98354dd4596d32340a0c74026ddc12b9e991dbf0c3057d72abdeea8641fc2517ba49a8d1ee3ac44cee470c9827bafa6b333b1b59f850ed6d9ae497b48c477a6a0638fd8d8f584134672cb682432d25d1b6746fa4eb0bf35c9a79d852913dcd1cf54da0b4529e79cf44b8eb7e069355693b8b3f62f56c100e6014c24ab7ff09e349a03868d6ec4984ae2c6eecc0157e96a4ab9ad381dcba96cf075694addfbf17a00fc3351ac227b5c0f158d73885b912852fb1953ee01f18f361701eba29a94e7a7f4d7f932f276a020f6d5a8f255352ae7b2231435946d829f54907ef0bcffd73e6447d213500fefbd30d17ce58dfea7d99dc686babc4a48156aabfdb5f852e596b257bd90a290390726ea70c13015356f194d5c49e65b8c85980a57976cfd20a4d65b76b2659b3e5f6144fd9b7261ee33580b732cf360e0e81dcf8bceeb976c2a5a5f32f04d91b24cfdd7dd8966f659f767e700a17f90c7ee0b9c7bf22eddd9b4b6ecdd169edf7bd742d802648be826edf8e8c27ec516aadf4a23ece2cb57db2f9941b3102961155980a679e92d6208299db72f30d25231f3f37cc09af60c834693c8e509d0af1f261f7262c958c64c99492d447287f1faf507f327012b40e3bdbc5c10f82ce2fe7bdb9d5a33e2fe39aed704750724219075bb01aaf16966ba3c6153ad835132cec93e716d34499f5908482185befeadb936bd073692cbd69234f6f69a1fbbf970f2708f5777091da77656', '2026-12-26 16:00:15.12+00', 'ug6ldwackfmciatgdbkh6mgexn', NULL),
	('\xd67cf776f9aa70310d8a68e141d82a8bc4687d374847fbee19eb76b9a59bad9f', '\x9ce8bcbfa36a482b5a0a3912da448bada41ef1d300d81781749d88308afcfa2b', '\x9eaaa5930a4d93a77442b5a3b1351c82c53f80a64ea0763bbc41cbab554ab00fc8f19ee857f1035800728546713a97ac8974e600828cf95688ef554a7b02a4b399efb04c', '2026-12-26 16:00:15.12+00', 'c4wannl6vs2xls7pvr46v5dzuf', NULL),
	('\xcacb2d1715dd62713eac432f29dd7fa0442c9f6fc60a039bb3fc43f370333719', '\x7fae2d7145d65afbf1c0fbfd5782b0e2370dce5b3bfaf898705892203d9415bc', '\xd98f8452726d372f4249dc7ad36687027da4a437072927ce6d1a1c1648031e94e8812aecd4ac0e8c31aba53cd12672074589c60e7249e28735f6b48d641c629a8f42cf0870379dc925247105ede62517ea2222a72ff34ffac5e6902474215ccc61fb9097ca437b3ec5bd5b8a07380a7e79aa315419f8cc992817a2d51edfc90c5736ec8cd6cc9b86fec6a788fe32196235c9317c3d58d7c5a44ed37d8e0d99918ac7383ddfea09d32421f1378056e8089ed4cebc79caecedd9ddf3f77af495e559e6929b9e7102385f5f924569482e9d64bc80b9c9f86b6587f7307eed16d74e11a788167bb86301c2249c83b837ebfa95fe658a58db970f22b01e4c1b2f22da455f6899afc9be46460c4cf8856b0ec6190f3f986ceb9674ff3bff4d0d659864951c3c0a5c7290b3e243e20fc037cc5f97d0b991cd9681af9824e4e5a36e929173e148a9b988', '2026-12-26 16:00:15.12+00', 'c4wannl6vs2xls7pvr46v5dzuf', NULL),
	('\x080c1c297e4aa0151902ff1f999043848a01210ee83f79473703c21538ea3065', '\x5ba994ff1ee0b30a84bb16e2cacb83be0d1430d6958c9f5980d81e8b3fa8c1ca', '\xedcbf9c42407e69e9b92a379ab1b731a168e5e0df7a3b9fd7bc921898bd7f20cb59199e8166a73989afec30a2f82364d619d1c33e36bddb657932c0a5a56e8429ea5be86', '2026-12-26 16:00:18.72+00', 'c4wannl6vs2xls7pvr46v5dzuf', NULL);



INSERT INTO public.stretches VALUES
	(-737690980238370882, 72),
	(-7424765249309162360, 74),
	(-6179454235784784790, 74),
	(-6141446418895931675, 74),
	(-5806855913830217467, 74),
	(-5198323717272372158, 74),
	(-4487777833013932100, 74),
	(-2807732063773020930, 74),
	(-125829199847584535, 74),
	(-107499254745524209, 74),
	(174312639372822182, 74),
	(1938598330341453239, 74),
	(2991674460820184328, 74),
	(3852359028370184187, 74),
	(3891056897726767342, 74),
	(3935856976513886377, 74),
	(4089163614727402282, 74),
	(4468596451822995346, 74),
	(5031793428686586785, 74),
	(5168797411850273082, 74),
	(5812437425128488861, 74),
	(7991758174333410088, 74),
	(8060571830980517423, 74),
	(8363048805058920563, 74),
	(8454750398729033163, 74),
	(8545087173499852392, 74);



INSERT INTO public.tallies VALUES
	(12121000000000000, 0, '\x888080d8ff0103040301030106030301030203060301030703e0ffff0703030f0206010303030103', 2, 0),
	(12121000000000000, -1, '\x0042', 2, 0),
	(12121010020261224, 0, '\x888080d8ff0103040301030106030301030203060301030703e0ffff0703030f0206010303030103', 2, 0),
	(12121010020261224, -1, '\x0042', 2, 0),
	(12121020000202652, 0, '\x888080d8ff0103040301030106030301030203060301030703e0ffff0703030f0206010303030103', 2, 0),
	(12121020000202652, -1, '\x0042', 2, 0);



INSERT INTO public.totals VALUES
	(1, 1, 'c4wannl6vs2xls7pvr46v5dzuf', 77, 'ccygbpcgqjsouwr5rjb4x5eoen', 15, 28, 1, 0, 28, 784, '{15}'),
	(2, 1, 'fv26swcdqpr646x26dfxbcdnev', 78, 'mfrsnmcpogdjmpxqy2d6cfdsmv', 15, 28, 1, 0, 28, 784, '{15}'),
	(1, 2, 'c4wannl6vs2xls7pvr46v5dzuf', 79, '46fo34gc2yikwa6e4stvaj7hal', 15, 9, 1, 0, 9, 81, '{15}'),
	(2, 2, 'fv26swcdqpr646x26dfxbcdnev', 80, 'rgrhxriet3aqys65zz4gymwsgd', 15, 9, 1, 0, 9, 81, '{15}'),
	(1, 3, 'c4wannl6vs2xls7pvr46v5dzuf', 81, 'cyhi5olx3vxlbubamn5w2mgzlc', 15, 30, 1, 0, 30, 900, '{15}');






SELECT pg_catalog.setval('public.competitions_seq_seq', 3, true);



SELECT pg_catalog.setval('public.complaints_seq_seq', 1, true);



SELECT pg_catalog.setval('public.disputes_seq_seq', 3, true);



SELECT pg_catalog.setval('public.history_seq_seq', 3, true);



SELECT pg_catalog.setval('public.jobs_seq_seq', 2, true);



SELECT pg_catalog.setval('public.journal_seq_seq', 91, true);



SELECT pg_catalog.setval('public.key_rotations_seq_seq', 1, true);



SELECT pg_catalog.setval('public.players_seq_seq', 69, true);



SELECT pg_catalog.setval('public.receipt_keys_seq_seq', 2, true);



SELECT pg_catalog.setval('public.rejection_groups_seq_seq', 1, true);



SELECT pg_catalog.setval('public.restore_steps_seq_seq', 1, false);



SELECT pg_catalog.setval('public.runs_seq_seq', 81, true);



SELECT pg_catalog.setval('public.seasons_seq_seq', 10001, true);



SELECT pg_catalog.setval('public.webhooks_seq_seq', 1, false);



ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_pkey PRIMARY KEY (in_group);



ALTER TABLE ONLY public.active_players
    ADD CONSTRAINT active_players_pkey PRIMARY KEY (day, player);



ALTER TABLE ONLY public.activity
    ADD CONSTRAINT activity_pkey PRIMARY KEY (day);



ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (player, competition, round);



ALTER TABLE ONLY public.barred_paths
    ADD CONSTRAINT barred_paths_pkey PRIMARY KEY (hash, player, prefix);



ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_id_key UNIQUE (id);



ALTER TABLE ONLY public.competitions
    ADD CONSTRAINT competitions_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.complaints
    ADD CONSTRAINT complaints_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.deleted_runs
    ADD CONSTRAINT deleted_runs_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_id_key UNIQUE (id);



ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (competition, player);



ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (player, leaderboard);



ALTER TABLE ONLY public.erased_disputes
    ADD CONSTRAINT erased_disputes_pkey PRIMARY KEY (player, run_id);



ALTER TABLE ONLY public.former_names
    ADD CONSTRAINT former_names_pkey PRIMARY KEY (action);



ALTER TABLE ONLY public.friends
    ADD CONSTRAINT friends_pkey PRIMARY KEY (player, friend);



ALTER TABLE ONLY public.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.key_rotations
    ADD CONSTRAINT key_rotations_note_key UNIQUE (note);



ALTER TABLE ONLY public.key_rotations
    ADD CONSTRAINT key_rotations_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.ledgers
    ADD CONSTRAINT ledgers_pkey PRIMARY KEY (player);



ALTER TABLE ONLY public.log_anchor
    ADD CONSTRAINT log_anchor_pkey PRIMARY KEY (only_row);



ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (only_row);



ALTER TABLE ONLY public.log_tiles
    ADD CONSTRAINT log_tiles_pkey PRIMARY KEY (level, number);



ALTER TABLE ONLY public.long_replays
    ADD CONSTRAINT long_replays_pkey PRIMARY KEY (player, digest);



ALTER TABLE ONLY public.mark_records
    ADD CONSTRAINT mark_records_pkey PRIMARY KEY (player, mark, score);



ALTER TABLE ONLY public.moderators
    ADD CONSTRAINT moderators_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.moderators
    ADD CONSTRAINT moderators_token_hash_key UNIQUE (token_hash);



ALTER TABLE ONLY public.modes
    ADD CONSTRAINT modes_pkey PRIMARY KEY (name);



ALTER TABLE ONLY public.modes
    ADD CONSTRAINT modes_seq_key UNIQUE (seq);



ALTER TABLE ONLY public.openings
    ADD CONSTRAINT openings_pkey PRIMARY KEY (competition, run);



ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_external_id_key UNIQUE (external_id);



ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_id_key UNIQUE (id);



ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);



ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_token_hash_key UNIQUE (token_hash);



ALTER TABLE ONLY public.receipt_keys
    ADD CONSTRAINT receipt_keys_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.receipt_keys
    ADD CONSTRAINT receipt_keys_verifier_key UNIQUE (verifier);



ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (leaderboard, sort_key, run);



ALTER TABLE ONLY public.rejection_groups
    ADD CONSTRAINT rejection_groups_client_mode_code_cause_key UNIQUE (client, mode, code, cause);



ALTER TABLE ONLY public.rejection_groups
    ADD CONSTRAINT rejection_groups_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.rejections
    ADD CONSTRAINT rejections_pkey PRIMARY KEY (run);



ALTER TABLE ONLY public.restore_steps
    ADD CONSTRAINT restore_steps_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_id_key UNIQUE (id);



ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.schema_migrations
    ADD CONSTRAINT schema_migrations_pkey PRIMARY KEY (version);



ALTER TABLE ONLY public.search_terms
    ADD CONSTRAINT search_terms_pkey PRIMARY KEY (player, past, term);



ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_mode_number_key UNIQUE (mode, number);



ALTER TABLE ONLY public.seasons
    ADD CONSTRAINT seasons_pkey PRIMARY KEY (seq);



ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);



ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_code_hash_key UNIQUE (code_hash);



ALTER TABLE ONLY public.sign_in_links
    ADD CONSTRAINT sign_in_links_pkey PRIMARY KEY (token_hash);



ALTER TABLE ONLY public.stats
    ADD CONSTRAINT stats_pkey PRIMARY KEY (player, season);



ALTER TABLE ONLY public.stored_answers
    ADD CONSTRAINT stored_answers_pkey PRIMARY KEY (id);



ALTER TABLE ONLY public.stretches
    ADD CONSTRAINT stretches_pkey PRIMARY KEY (hash);



ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (leaderboard, node, generation);



ALTER TABLE ONLY public.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (player, competition);



ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_id_key UNIQUE (id);



ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (seq);



CREATE INDEX competitions_not_final ON public.competitions USING btree (seq) WHERE (final_at IS NULL);



CREATE INDEX competitions_to_publish ON public.competitions USING btree (seq) WHERE (publish_cursor IS NOT NULL);



CREATE INDEX complaints_by_dispute ON public.complaints USING btree (dispute, seq);



CREATE INDEX complaints_by_player ON public.complaints USING btree (player, dispute) WHERE (player IS NOT NULL);



CREATE INDEX disputes_by_competition ON public.disputes USING btree (competition) WHERE ((ruling IS NULL) AND (competition IS NOT NULL));



CREATE INDEX disputes_by_player ON public.disputes USING btree (player, seq);



CREATE UNIQUE INDEX disputes_by_run ON public.disputes USING btree (run, ruling) NULLS NOT DISTINCT;



CREATE INDEX disputes_closed ON public.disputes USING btree (ruling) WHERE (ruling IS NOT NULL);



CREATE INDEX disputes_open_by_player ON public.disputes USING btree (player, leaderboard, sort_key, seq) WHERE (ruling IS NULL);



CREATE INDEX disputes_queue ON public.disputes USING btree (leaderboard, sort_key, seq) WHERE (ruling IS NULL);



CREATE INDEX entrants_by_player ON public.entrants USING btree (player, competition);



CREATE INDEX entries_in_order ON public.entries USING btree (leaderboard, sort_key, run);



CREATE INDEX former_names_by_player ON public.former_names USING btree (player);



CREATE INDEX friends_by_friend ON public.friends USING btree (friend);



CREATE INDEX history_by_player ON public.history USING btree (player_id, seq);



CREATE INDEX history_by_ruling ON public.history USING btree (part_of) WHERE (part_of IS NOT NULL);



CREATE INDEX history_by_run ON public.history USING btree (run_id, seq);



CREATE INDEX jobs_by_player ON public.jobs USING btree (player, seq);



CREATE UNIQUE INDEX journal_in_order ON public.journal USING btree (stream, "position") WHERE ("position" IS NOT NULL);



CREATE INDEX journal_waiting ON public.journal USING btree (stream, seq) WHERE ("position" IS NULL);



CREATE INDEX modes_by_board ON public.modes USING btree (board);



CREATE UNIQUE INDEX players_by_name_skeleton ON public.players USING btree (name_skeleton, name_waiver);



CREATE INDEX players_to_index ON public.players USING btree (seq) WHERE (NOT name_indexed);



CREATE UNIQUE INDEX receipt_keys_one_signer ON public.receipt_keys USING btree ((true)) WHERE (signer IS NOT NULL);



CREATE INDEX rejection_groups_by_size ON public.rejection_groups USING btree (runs, seq);



CREATE INDEX rejections_by_group ON public.rejections USING btree (in_group, run);



CREATE INDEX rejections_by_player ON public.rejections USING btree (in_group, player);



CREATE INDEX rejections_to_audit ON public.rejections USING btree (run) WHERE (cause IS NULL);



CREATE INDEX runs_by_player ON public.runs USING btree (player, seq);



CREATE UNIQUE INDEX runs_by_replay ON public.runs USING btree (player, game, substr(digest, 1, 15));



CREATE INDEX runs_by_replay_digest ON public.runs USING btree (player, replay_digest) WHERE (replay_digest IS NOT NULL);



CREATE INDEX runs_by_round ON public.runs USING btree (player, competition, round, score DESC, last_apple_tick, seq) WHERE ((competition IS NOT NULL) AND (not_counted_reason IS NULL) AND (status = 'verified'::text));



CREATE UNIQUE INDEX runs_by_ticket ON public.runs USING btree (ticket, player) WHERE (ticket IS NOT NULL);



CREATE INDEX runs_disqualified ON public.runs USING btree (player, game) WHERE (status = 'disqualified'::text);



CREATE INDEX runs_to_fingerprint ON public.runs USING btree (seq) WHERE ((fingerprint IS NULL) AND (status <> 'rejected'::text) AND (apples > 0));



CREATE INDEX runs_to_prune ON public.runs USING btree (submitted_at) WHERE (status = 'rejected'::text);



CREATE UNIQUE INDEX runs_unindexed ON public.runs USING btree (game, board) WHERE unindexed;



CREATE INDEX search_terms_by_term ON public.search_terms USING btree (past, term, player);



CREATE INDEX sign_in_links_by_expiry ON public.sign_in_links USING btree (expires_at);



CREATE INDEX stored_answers_by_age ON public.stored_answers USING btree (expires_at);



CREATE INDEX stored_answers_by_caller ON public.stored_answers USING btree (caller_id) WHERE (caller_id IS NOT NULL);



CREATE INDEX stored_answers_by_player ON public.stored_answers USING btree (player_id) WHERE (player_id IS NOT NULL);



CREATE TRIGGER append_only BEFORE DELETE OR UPDATE ON public.history FOR EACH ROW EXECUTE FUNCTION public.keep_history();



CREATE TRIGGER count_deleted AFTER DELETE ON public.rejections REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION public.count_rejections();



CREATE TRIGGER count_updated AFTER UPDATE ON public.rejections REFERENCING OLD TABLE AS old_rows NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION public.count_rejections();



CREATE TRIGGER delete_complaints AFTER DELETE ON public.disputes FOR EACH ROW EXECUTE FUNCTION public.delete_complaints();



CREATE TRIGGER delete_disputes AFTER DELETE ON public.runs FOR EACH ROW EXECUTE FUNCTION public.delete_disputes();



CREATE TRIGGER never_emptied BEFORE TRUNCATE ON public.history FOR EACH STATEMENT EXECUTE FUNCTION public.keep_history();



CREATE TRIGGER note_version BEFORE TRUNCATE ON public.schema_migrations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_downgrade();



CREATE TRIGGER refuse_downgrade BEFORE INSERT ON public.schema_migrations FOR EACH ROW EXECUTE FUNCTION public.refuse_downgrade();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.attempts FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.barred_paths FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.competitions FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.complaints FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.deleted_runs FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.disputes FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.entries FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.former_names FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.friends FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.history FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.jobs FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.journal FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.key_rotations FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.log FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.log_tiles FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.long_replays FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.mark_records FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.moderators FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.openings FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.players FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.receipt_keys FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.runs FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.secrets FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.stats FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.stored_answers FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.stretches FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.tallies FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.totals FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



CREATE TRIGGER require_schema BEFORE INSERT OR DELETE OR UPDATE ON public.webhooks FOR EACH STATEMENT WHEN ((current_setting('snakeproof.schema_checked'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.check_unchecked_write();



ALTER TABLE ONLY public.acceptances
    ADD CONSTRAINT acceptances_in_group_fkey FOREIGN KEY (in_group) REFERENCES public.rejection_groups(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.complaints
    ADD CONSTRAINT complaints_player_fkey FOREIGN KEY (player) REFERENCES public.players(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.disputes
    ADD CONSTRAINT disputes_ruling_fkey FOREIGN KEY (ruling) REFERENCES public.history(seq);



ALTER TABLE ONLY public.erased_disputes
    ADD CONSTRAINT erased_disputes_player_fkey FOREIGN KEY (player) REFERENCES public.players(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.former_names
    ADD CONSTRAINT former_names_player_fkey FOREIGN KEY (player) REFERENCES public.players(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.friends
    ADD CONSTRAINT friends_friend_fkey FOREIGN KEY (friend) REFERENCES public.players(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.friends
    ADD CONSTRAINT friends_player_fkey FOREIGN KEY (player) REFERENCES public.players(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.modes
    ADD CONSTRAINT modes_seq_fkey FOREIGN KEY (seq) REFERENCES public.seasons(seq);



ALTER TABLE ONLY public.rejections
    ADD CONSTRAINT rejections_run_fkey FOREIGN KEY (run) REFERENCES public.runs(seq) ON DELETE CASCADE;



ALTER TABLE ONLY public.search_terms
    ADD CONSTRAINT search_terms_player_fkey FOREIGN KEY (player) REFERENCES public.players(seq) ON DELETE CASCADE;




