-- Each player's open disputes, in the order of the queue.
CREATE INDEX disputes_open_by_player ON disputes (player, leaderboard, sort_key, seq) WHERE ruling IS NULL;

-- The name that a moderator's rename replaced, so that it can be undone. Unlike the history, it goes with the player.
CREATE TABLE former_names (
    action bigint PRIMARY KEY, -- the history's row
    player bigint NOT NULL REFERENCES players ON DELETE CASCADE,
    name   text NOT NULL
);
CREATE INDEX former_names_by_player ON former_names (player);
