SET LOCAL statement_timeout = 0;

-- A dispute no longer stores its run's flags in words. The service's other reasons become complaints.
ALTER TABLE disputes ADD flagged boolean NOT NULL DEFAULT false;
INSERT INTO complaints (dispute, reason, made_at)
SELECT seq, reason, opened_at FROM disputes, unnest(opening_reasons) AS reason WHERE reason NOT LIKE 'Flagged %';
WITH worded AS (DELETE FROM complaints WHERE player IS NULL AND reason LIKE 'Flagged %' RETURNING dispute)
UPDATE disputes SET flagged = true
WHERE opening_reasons[1] LIKE 'Flagged %' OR seq IN (SELECT dispute FROM worded);
ALTER TABLE disputes DROP opening_reasons;

-- One index finds a run's disputes, and lets only one of them be open.
DROP INDEX disputes_one_open, disputes_by_run;
CREATE UNIQUE INDEX disputes_by_run ON disputes (run, ruling) NULLS NOT DISTINCT;

-- A run that was kept or rejected holds up no final.
UPDATE disputes SET competition = NULL WHERE ruling IS NULL AND competition IS NOT NULL
AND (SELECT status = 'rejected' OR status = 'verified' AND reviewed FROM runs WHERE seq = run);

-- What a complainant is told once the run is erased with its player's account.
CREATE TABLE erased_disputes (
    player       bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    run_id       text COLLATE "C" NOT NULL,
    by_moderator boolean NOT NULL,
    erased_at    timestamptz NOT NULL,
    PRIMARY KEY (player, run_id)
);

-- What it takes to undo a ruling as a whole.
ALTER TABLE history
    ADD part_of      bigint, -- the first action of the same ruling
    ADD was_status   text,   -- with was_reviewed, the run as it was before; null in earlier releases
    ADD was_reviewed boolean NOT NULL DEFAULT false,
    ADD is_undo      boolean NOT NULL DEFAULT false;
CREATE INDEX history_by_ruling ON history (part_of) WHERE part_of IS NOT NULL;
