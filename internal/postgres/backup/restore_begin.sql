BEGIN;
SET client_min_messages = warning;
SELECT set_config('snakeproof.schema', :'schema', true);

-- Note what must not go back in time. The database may be empty, damaged or an earlier release's, so a table that
-- cannot be read counts as empty.
CREATE TEMP TABLE old_players (id text COLLATE "C", token_hash bytea, token_salt text);
CREATE TEMP TABLE old_deletions (player_id text COLLATE "C");
CREATE TEMP TABLE old_runs (id text COLLATE "C", deleted boolean);
CREATE TEMP TABLE old_history (action text, player_id text COLLATE "C", taken_at timestamptz);
CREATE TEMP TABLE old_moderators (id text COLLATE "C", token_hash bytea, revoked_at timestamptz, suspended boolean);
CREATE TEMP TABLE old_active_webhooks (id text COLLATE "C");
CREATE TEMP TABLE old_keys (seq bigint, verifier text, signer text);
CREATE TEMP TABLE old_rotations (seq bigint, note text);
CREATE TEMP TABLE old_steps (seq bigint, action text, subject text);
DO $$
DECLARE
    statement text;
BEGIN
    FOREACH statement IN ARRAY ARRAY[
        'INSERT INTO old_players SELECT id, token_hash, token_salt FROM players',
        $q$INSERT INTO old_deletions SELECT line::jsonb ->> 'player_id'
            FROM journal, string_to_table(convert_from(events, 'UTF8'), E'\n') line
            WHERE substr(events, 1, 1) = '{' -- The other rows are packed, and hold no deletion.
                AND position('"player.deleted"' IN events) > 0 AND line LIKE '%"player.deleted"%'$q$,
        $q$INSERT INTO old_runs SELECT id, false FROM runs WHERE status <> 'rejected'$q$,
        'INSERT INTO old_runs SELECT id, true FROM deleted_runs',
        'INSERT INTO old_history SELECT action, player_id, taken_at FROM history',
        $q$INSERT INTO old_moderators
            SELECT id, token_hash, revoked_at, to_jsonb(m) @> '{"suspended": true}' FROM moderators m$q$,
        'INSERT INTO old_active_webhooks SELECT id FROM webhooks WHERE due_at IS NOT NULL',
        'INSERT INTO old_keys SELECT seq, verifier, signer FROM receipt_keys',
        'INSERT INTO old_rotations SELECT seq, note FROM key_rotations',
        'INSERT INTO old_steps SELECT seq, action, subject FROM restore_steps'
    ] LOOP
        BEGIN
            EXECUTE statement;
        EXCEPTION WHEN undefined_table OR undefined_column OR data_exception OR system_error OR internal_error THEN
        END;
    END LOOP;
END $$;

-- Empty the schema. Dropping it would need its owner's rights, and would lose its grants.
DO $$
DECLARE
    statement text;
BEGIN
    FOREACH statement IN ARRAY ARRAY(
        SELECT format('DROP %s IF EXISTS %s CASCADE', object.type, object.identity)
        FROM pg_depend member
        JOIN pg_namespace ON refclassid = 'pg_namespace'::regclass AND refobjid = pg_namespace.oid,
        LATERAL pg_identify_object(classid, objid, 0) object
        WHERE nspname = current_setting('snakeproof.schema')
            AND classid IN ('pg_class'::regclass, 'pg_proc'::regclass, 'pg_type'::regclass, 'pg_collation'::regclass)
            -- A part of another object goes with that object, and a part of an extension stays.
            AND NOT EXISTS (
                SELECT FROM pg_depend part
                WHERE (part.classid, part.objid, part.objsubid) = (member.classid, member.objid, 0)
                    AND part.deptype IN ('i', 'e')
            )
    ) LOOP
        EXECUTE statement;
    END LOOP;
END $$;
