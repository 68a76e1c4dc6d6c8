
SELECT set_config('search_path', quote_ident(:'schema'), true), set_config('snakeproof.known', :'known', true);
DO $$
BEGIN
    IF to_regclass('schema_migrations') IS NULL OR to_regclass('receipt_keys') IS NULL THEN
        RAISE EXCEPTION 'the backup has no Snakeproof tables in the schema "%"', current_schema();
    END IF;
    IF (SELECT max(version) FROM schema_migrations) > current_setting('snakeproof.known')::bigint THEN
        RAISE EXCEPTION 'a later release made this backup; restore it with that release or a newer one';
    END IF;
    -- The public log has lost its end, so it must sign nothing more under its old name. A backup from
    -- before the log gets a new name when it is migrated.
    IF to_regclass('log') IS NOT NULL THEN
        UPDATE log SET origin = 'snakeproof/log/later/' || gen_random_uuid();
    END IF;
    -- A sign-in link may have been used since.
    IF to_regclass('sign_in_links') IS NOT NULL THEN
        DELETE FROM sign_in_links;
    END IF;
    -- A backup holds no statistics, and without them the first queries get bad plans.
    EXECUTE (
        SELECT 'ANALYZE ' || string_agg(oid::regclass::text, ', ') FROM pg_class
        WHERE relkind = 'r' AND relnamespace IN (quote_ident(current_schema())::regnamespace, pg_my_temp_schema()));
END $$;

-- The backup may be any release's, so this file keeps to the columns that all of them have. What needs today's schema
-- is written down for the service, which does it before it serves. So an interruption loses none of it.
CREATE TABLE IF NOT EXISTS restore_steps (
    seq     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    action  text NOT NULL,
    subject text NOT NULL
);
INSERT INTO restore_steps (action, subject) SELECT action, subject FROM old_steps ORDER BY seq;

-- A player is deleted only on evidence, since the old database may simply never have had them.
CREATE TEMP TABLE departed AS
SELECT id, id IN (SELECT player_id FROM old_history WHERE action = 'delete') AS by_moderator FROM players
WHERE id IN (
    SELECT player_id FROM old_deletions
    UNION SELECT player_id FROM old_history WHERE action = 'delete'
    UNION SELECT p.id FROM old_runs JOIN runs USING (id) JOIN players p ON p.seq = player WHERE old_runs.deleted);
INSERT INTO restore_steps (action, subject)
SELECT CASE WHEN by_moderator THEN 'remove_player' ELSE 'delete_player' END, id FROM departed;

-- A token does not say how old it is. So the old database's count only if it went on from the backup: it must know the
-- backup's signing key, its moderators, its latest player and its latest run.
CREATE TEMP TABLE outcome AS
SELECT knows_key, knows_key
    AND NOT EXISTS (SELECT id FROM moderators EXCEPT SELECT id FROM old_moderators)
    AND NOT EXISTS (
        (SELECT id FROM players ORDER BY seq DESC LIMIT 1)
        EXCEPT SELECT id FROM old_players EXCEPT SELECT id FROM departed)
    AND NOT EXISTS (
        (SELECT id FROM runs WHERE status <> 'rejected' ORDER BY seq DESC LIMIT 1) EXCEPT SELECT id FROM old_runs)
    AS carried_over, 0 AS tokens, 0 AS revoked, 0 AS keys, 0 AS suspended, 0 AS paused
FROM coalesce((SELECT verifier IN (SELECT verifier FROM old_keys) FROM receipt_keys ORDER BY seq DESC LIMIT 1), false)
    AS knows_key;

WITH changed AS (
    UPDATE players p SET token_hash = o.token_hash, token_salt = o.token_salt FROM old_players o, outcome
    WHERE carried_over AND o.id = p.id AND o.token_hash <> p.token_hash RETURNING 1)
UPDATE outcome SET tokens = (SELECT count(*) FROM changed);
UPDATE moderators m SET token_hash = o.token_hash FROM old_moderators o, outcome WHERE carried_over AND o.id = m.id;

WITH changed AS (
    UPDATE moderators m SET revoked_at = o.revoked_at FROM old_moderators o
    WHERE o.id = m.id AND o.revoked_at IS NOT NULL AND m.revoked_at IS NULL RETURNING 1)
UPDATE outcome SET revoked = (SELECT count(*) FROM changed);

-- Later keys are listed, so that their receipts stay valid, and the keys that they retired sign no more.
UPDATE outcome SET keys = (SELECT count(*) FROM old_keys WHERE verifier NOT IN (SELECT verifier FROM receipt_keys))
WHERE knows_key;
UPDATE receipt_keys SET signer = NULL FROM outcome
WHERE knows_key AND verifier IN (SELECT verifier FROM old_keys WHERE signer IS NULL);
INSERT INTO receipt_keys (verifier, signer)
SELECT verifier, signer FROM old_keys, outcome WHERE knows_key ORDER BY seq ON CONFLICT (verifier) DO NOTHING;
INSERT INTO restore_steps (action, subject)
SELECT 'add_rotation', note FROM old_rotations, outcome WHERE knows_key ORDER BY seq;

-- A moderator or a webhook goes on only if the old database shows that it should.
WITH added AS (
    INSERT INTO restore_steps (action, subject)
    SELECT 'suspend_moderator', id FROM moderators, outcome
    WHERE revoked_at IS NULL AND NOT (carried_over AND id IN (SELECT id FROM old_moderators WHERE NOT suspended))
    RETURNING 1)
UPDATE outcome SET suspended = (SELECT count(*) FROM added);
DO $$
BEGIN
    IF to_regclass('webhooks') IS NOT NULL THEN
        WITH added AS (
            INSERT INTO restore_steps (action, subject)
            SELECT 'pause_webhook', id FROM webhooks, outcome
            WHERE NOT (carried_over AND id IN (TABLE old_active_webhooks)) RETURNING 1)
        UPDATE outcome SET paused = (SELECT count(*) FROM added);
    END IF;
END $$;

-- The last line of output is the Report.
SELECT jsonb_build_object(
    'LatestRun', (SELECT submitted_at FROM runs ORDER BY seq DESC LIMIT 1),
    'CarriedOver', carried_over,
    'DeletedPlayers', (SELECT count(*) FROM departed), 'RevokedModerators', revoked, 'ReplacedTokens', tokens,
    'LaterKeys', keys, 'SuspendedModerators', suspended, 'PausedWebhooks', paused,
    'LostPlayers', (SELECT count(*) FROM old_players o WHERE NOT EXISTS (SELECT FROM players WHERE id = o.id)),
    'LostRuns', (SELECT count(*) FROM old_runs o WHERE NOT deleted AND NOT EXISTS (SELECT FROM runs WHERE id = o.id)),
    'LostActions', (
        SELECT count(*) FROM (
            SELECT action, player_id, taken_at FROM old_history
            WHERE action NOT IN ('delete', 'revoke_moderator', 'replace_token')
            EXCEPT ALL SELECT action, player_id, taken_at FROM history) lost))
FROM outcome;
COMMIT;
