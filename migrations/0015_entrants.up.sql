SET LOCAL statement_timeout = 0;

ALTER TABLE competitions
    ADD invite        text NOT NULL DEFAULT '', -- empty unless it is private
    ADD admits_people boolean NOT NULL DEFAULT false, -- a bot contest that the human division can enter too
    ADD begun         boolean NOT NULL DEFAULT false, -- a ticket has been issued, so the rules are fixed
    ADD cancelled     boolean NOT NULL DEFAULT false;
-- A deleted player's attempts are gone, so any competition that has started may have issued a ticket.
UPDATE competitions SET begun = starts_at <= now() OR seq IN (SELECT competition FROM attempts);

-- Everyone who has taken a ticket, accepted the invitation, or been on a class list.
CREATE TABLE entrants (
    competition bigint NOT NULL,
    player      bigint NOT NULL,
    listed      boolean NOT NULL DEFAULT false, -- they were on a class list
    removed     boolean NOT NULL DEFAULT false,
    PRIMARY KEY (competition, player)
);
INSERT INTO entrants (competition, player) SELECT DISTINCT competition, player FROM attempts;
CREATE INDEX entrants_by_player ON entrants (player, competition);

-- An end can now move, so the time at which a seal opens is kept in the competition's row alone.
ALTER TABLE runs DROP sealed_until;
CREATE FUNCTION sealed_until(competition bigint) RETURNS timestamptz LANGUAGE sql STABLE STRICT
RETURN (SELECT closes_at FROM competitions WHERE seq = competition AND games IS NOT NULL);

ALTER TABLE openings ADD competition bigint;
UPDATE openings SET competition = (SELECT seq FROM competitions WHERE id = event ->> 'competition_id');
ALTER TABLE openings DROP due_at, ADD PRIMARY KEY (competition, run);

-- The score of each round, or -1 for one that was not played. It stays empty in final standings whose runs have been
-- ruled on or erased since.
ALTER TABLE totals ADD round_scores integer[] NOT NULL DEFAULT '{}';
UPDATE totals t SET round_scores = coalesce((
    SELECT array_agg(coalesce(best.score, -1) ORDER BY n)
    FROM competitions c, generate_series(1, c.rounds) n, LATERAL (
        SELECT max(score) AS score FROM runs WHERE player = t.player AND competition = c.seq AND round = n
            AND not_counted_reason IS NULL AND status = 'verified') best
    WHERE c.seq = t.competition HAVING sum(best.score) = t.score), '{}');
