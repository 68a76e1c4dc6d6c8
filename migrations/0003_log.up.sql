-- The public log: a Merkle tree over the journal's public stream. Package publiclog explains the two steps by which it grows.

CREATE TABLE log (
    only_row       boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    origin         text NOT NULL DEFAULT 'snakeproof/log/' || gen_random_uuid(), -- set to DEFAULT again after a restore
    size           bigint NOT NULL, -- of the tree in log_tiles
    root           bytea NOT NULL,
    published_size bigint NOT NULL, -- of the largest tree that is known to be durable
    published_root bytea NOT NULL
);
INSERT INTO log (size, root, published_size, published_root) VALUES (0, sha256(''), 0, sha256(''));

CREATE TABLE log_tiles (
    level  integer NOT NULL,
    number bigint NOT NULL,
    hashes bytea NOT NULL, -- up to 256; they are only ever appended to
    PRIMARY KEY (level, number)
);
ALTER TABLE log_tiles ALTER hashes SET STORAGE EXTERNAL; -- hashes do not compress

-- Signed notes in which a retired key names its successor.
CREATE TABLE key_rotations (
    seq  bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    note text NOT NULL UNIQUE
);
