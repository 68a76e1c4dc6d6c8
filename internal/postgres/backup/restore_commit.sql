
DO $$
DECLARE
    target text := current_setting('snakeproof.schema');
BEGIN
    IF (SELECT count(*) FROM pg_tables WHERE schemaname = target AND tablename IN ('schema_migrations', 'receipt_keys')) < 2 THEN
        RAISE EXCEPTION 'the backup has no Snakeproof tables in the schema "%"', target;
    END IF;
    -- The public log has lost its end, so it must sign nothing more under its old name. A backup from
    -- before the log gets a new name when it is migrated.
    IF to_regclass(format('%I.log', target)) IS NOT NULL THEN
        EXECUTE format('UPDATE %I.log SET origin = DEFAULT', target);
    END IF;
    -- A backup holds no statistics, and without them the first queries get bad plans.
    EXECUTE (SELECT 'ANALYZE ' || string_agg(format('%I.%I', schemaname, tablename), ', ') FROM pg_tables WHERE schemaname = target);
END $$;
COMMIT;
