-- The evidence that is carried over each player's runs. Package evidence defines the bytes.
CREATE TABLE ledgers (
    player   bigint PRIMARY KEY,
    evidence bytea NOT NULL
) WITH (fillfactor = 85);

-- Having sent any run of a deal no longer excuses a flag.
ALTER TABLE runs DROP played_before;

-- A whole path of ten apples or more is now a key by which a copy finds its original.
SET LOCAL statement_timeout = 0;
INSERT INTO stretches (hash, run)
SELECT marks[1], min(seq) FROM runs WHERE length >= 13 AND copy_keys <> '{}' GROUP BY 1 ON CONFLICT DO NOTHING;
