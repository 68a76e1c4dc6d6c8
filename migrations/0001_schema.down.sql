-- The stock migrate command clears the version before it runs this file, so put it back before refusing.
-- From version 2 on, a trigger refuses before anything changes.
BEGIN;
UPDATE schema_migrations SET version = 1, dirty = false;
COMMIT;

DO $$ BEGIN
    RAISE EXCEPTION 'Snakeproof''s migrations cannot be undone; to go back, restore a backup';
END $$;
