package runs

import (
	"github.com/snakeproof/snakeproof/internal/store"
)

// lastCounted is the SQL for the number of the last run that the activity includes.
const lastCounted = `(SELECT coalesce(max(last_run), 0) FROM activity)`

// Day is what was sent on one UTC day. Runs leaves out the rejected attempts.
type Day struct {
	Day                     string
	Players, Runs, Rejected int
}

// Activity returns the latest days, today last.
func Activity(tx *store.Tx, days int) ([]Day, error) {
	return store.Rows(tx, func(d *Day) []any { return []any{&d.Day, &d.Players, &d.Runs, &d.Rejected} }, `
		SELECT to_char(day, 'YYYY-MM-DD'), coalesce(players, 0), coalesce(runs, 0), coalesce(rejected, 0)
		FROM (SELECT $1::date - generate_series(0, $2::int - 1) AS day) days LEFT JOIN activity USING (day) ORDER BY day`,
		tx.Now().UTC(), days)
}

// HasUncounted reports whether [CountActivity] has anything to look at.
func HasUncounted(tx *store.Tx) (found bool, err error) {
	err = tx.Row(`SELECT coalesce(max(seq), 0) > ` + lastCounted + ` FROM runs`).Scan(&found)
	return found, err
}

// CountActivity adds up to limit new runs to their days, and returns how many. Runs commit out of order, so it
// waits at a gap in their numbers until no transaction could still fill it.
func CountActivity(tx *store.Tx, limit int) (counted int, err error) {
	tx.Lock("activity", "")
	tx.Queue(`DELETE FROM active_players WHERE (day, player) IN (
		SELECT day, player FROM active_players WHERE day < (SELECT max(day) - 1 FROM activity) LIMIT $1)`, limit)
	err = tx.Row(`
		WITH next AS (
			SELECT seq, player, status = 'rejected' AS rejected, (submitted_at AT TIME ZONE 'UTC')::date AS day,
				submitted_at > $1 AND lag(seq, 1, `+lastCounted+`) OVER (ORDER BY seq) < seq - 1 AS after_gap
			FROM runs WHERE seq > `+lastCounted+` ORDER BY seq LIMIT $2
		), counted AS (
			SELECT * FROM next WHERE seq < ALL (ARRAY(SELECT min(seq) FROM next WHERE after_gap GROUP BY after_gap))
		), newcomers AS (
			INSERT INTO active_players SELECT DISTINCT day, player FROM counted ON CONFLICT DO NOTHING RETURNING day
		), added AS (
			INSERT INTO activity AS a
			SELECT day, (SELECT count(*) FROM newcomers WHERE day = c.day),
				count(*) FILTER (WHERE NOT rejected), count(*) FILTER (WHERE rejected), max(seq)
			FROM counted c GROUP BY day
			ON CONFLICT (day) DO UPDATE SET players = a.players + excluded.players, runs = a.runs + excluded.runs,
				rejected = a.rejected + excluded.rejected, last_run = excluded.last_run
		) SELECT count(*) FROM counted`, tx.Now().Add(-2*store.Timeout), limit).Scan(&counted)
	return counted, err
}
