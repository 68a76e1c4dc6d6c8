SET LOCAL statement_timeout = 0;

-- New replays and events are packed before they are sent here. Package store defines how.
ALTER TABLE runs ADD replay_size integer; -- once unpacked; null for a replay that is stored as plain JSON
ALTER TABLE runs ALTER replay SET STORAGE EXTERNAL;
ALTER TABLE long_replays ALTER replay SET STORAGE EXTERNAL;

-- Half of a digest tells one player's runs of one game apart, and makes the largest index a quarter smaller.
ALTER TABLE runs DROP CONSTRAINT runs_player_game_digest_key;
CREATE UNIQUE INDEX runs_by_replay ON runs (player, game, substr(digest, 1, 15));
