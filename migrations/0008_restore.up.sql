-- A restore suspends the moderators who may have been revoked since its backup, until the admin resumes them.
ALTER TABLE moderators ADD suspended boolean NOT NULL DEFAULT false;

-- What a restore has left for the service to do. The restore itself makes this table if its backup is older.
CREATE TABLE IF NOT EXISTS restore_steps (
    seq     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    action  text NOT NULL,
    subject text NOT NULL
);

ALTER TABLE webhooks
    ADD test_at        timestamptz, -- when the admin asked for a test that has yet to be sent
    -- The last time that the webhook gave a notice up, which later deliveries must not hide from the admin.
    ADD skipped_at     timestamptz,
    ADD skipped_reason text NOT NULL DEFAULT '';
