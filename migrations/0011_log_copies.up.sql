-- A logical copy of the database, such as pg_restore makes, may lack the end of the public log, and so must sign nothing
-- under the old origin. This row tells a copy from the original: it records the transaction that wrote it, as Postgres
-- does in xmin. A copy writes the row anew, and the two then differ. Physical replication, pg_upgrade and VACUUM keep both.
CREATE TABLE log_anchor (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    written_by xid NOT NULL DEFAULT pg_current_xact_id()::xid
);
INSERT INTO log_anchor DEFAULT VALUES;

-- An origin of this form is served under a path of its own.
ALTER TABLE log ALTER origin SET DEFAULT 'snakeproof/log/later/' || gen_random_uuid();
