-- One check keeps an outdated instance from writing. Every write begins by calling it with the last migration that its
-- program knows. The lock makes a migration and the writes take turns, so the answer holds until the commit.
-- The service answers this error with 503, and clients try again elsewhere.
CREATE FUNCTION require_schema(known bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    LOCK schema_migrations IN ROW SHARE MODE;
    IF EXISTS (SELECT FROM schema_migrations WHERE version > known) THEN
        RAISE read_only_sql_transaction
        USING MESSAGE = 'a later release has upgraded this database; restart this instance on that release';
    END IF;
    PERFORM set_config('snakeproof.schema_checked', 'on', true);
END $$;

-- The rest of this file leads the programs from before that check into it. No later table needs any of this.
DROP FUNCTION refuse_first_release CASCADE;

-- Their advisory locks tell their writes from those that an operator makes by hand.
CREATE FUNCTION check_unchecked_write() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_schema(0) FROM pg_locks
    WHERE pid = pg_backend_pid() AND locktype = 'advisory'
        AND (classid, objid) IN ((x'736e6b00'::int, 0), (x'73'::int, x'6e616b65'::int));
    RETURN NULL;
END $$;
DO $$
DECLARE
    guarded text;
BEGIN
    FOREACH guarded IN ARRAY '{
        attempts, barred_paths, competitions, complaints, deleted_runs, disputes, entries, former_names, friends,
        history, jobs, journal, key_rotations, log, log_tiles, long_replays, mark_records, moderators, openings,
        players, receipt_keys, runs, secrets, stats, stored_answers, stretches, tallies, totals, webhooks
    }'::text[] LOOP
        EXECUTE format('CREATE TRIGGER require_schema BEFORE INSERT OR UPDATE OR DELETE ON %I FOR EACH STATEMENT
            WHEN (current_setting(''snakeproof.schema_checked'', true) IS DISTINCT FROM ''on'')
            EXECUTE FUNCTION check_unchecked_write()', guarded);
    END LOOP;
END $$;

-- Their /readyz touches no table, so it meets no trigger. But it calls pg_advisory_xact_lock_shared($1, 0) with no type
-- on $1, for which Postgres prefers oid to the built-in function's integer. So that call now arrives here.
CREATE FUNCTION pg_advisory_xact_lock_shared(oid, integer) RETURNS void LANGUAGE sql RETURN require_schema(0);

-- A connection that has prepared the call already would go on with the built-in function. So end those that are between
-- two transactions, or in one of the service's; their pools connect again. A new database has no instance yet.
SELECT pg_stat_clear_snapshot();
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND usename = session_user AND EXISTS (SELECT FROM secrets)
    AND (query IN ('COMMIT', 'ROLLBACK', '-- ping')
        OR pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND classid = x'736e6b00'::int));
