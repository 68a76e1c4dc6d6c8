-- A restore suspends the moderators who may have been revoked since its backup, until the admin resumes them.
ALTER TABLE moderators ADD suspended boolean NOT NULL DEFAULT false;

-- The last time that a webhook gave a notice up, which later deliveries must not hide from the admin.
ALTER TABLE webhooks
    ADD skipped_at     timestamptz,
    ADD skipped_reason text NOT NULL DEFAULT '';
