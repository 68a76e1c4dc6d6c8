package ledger

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/standings"
)

// placing is what decides the leaderboards on which a verified run counts.
type placing struct {
	player, run           int64
	bot                   bool
	board                 engine.Board
	game                  uint32
	length, lastAppleTick int
	live, daily           bool
	submittedAt           time.Time
	repeatedAt            *time.Time
}

// appendEntries adds the entry that the run offers to each leaderboard on which it counts.
func (p *placing) appendEntries(entries []standings.Entry) []standings.Entry {
	if p.length == openingLength {
		return entries
	}
	windows := append(make([]standings.Window, 0, 5), standings.AllTime, standings.Game(p.game))
	for _, period := range []func(time.Time) standings.Window{standings.Day, standings.Week} {
		// Yesterday's run cannot be sent again to win today.
		if p.repeatedAt == nil || period(*p.repeatedAt) == period(p.submittedAt) {
			windows = append(windows, period(p.submittedAt))
		}
	}
	if p.daily {
		windows = append(windows, standings.Daily(p.submittedAt))
	}
	entry := standings.Entry{
		Seat:     standings.Seat{Player: p.player},
		Position: standings.Position{Key: standings.KeyOf(p.length, p.lastAppleTick), Run: p.run},
	}
	for _, window := range windows {
		entry.Leaderboard = standings.Of(p.board, p.bot, false, window)
		entries = append(entries, entry)
		if p.live {
			entry.Leaderboard = standings.Of(p.board, p.bot, true, window)
			entries = append(entries, entry)
		}
	}
	return entries
}

// offersOf returns the entries that the stored runs of the players numbered first to last offer.
func offersOf(ctx context.Context, tx pgx.Tx, first, last int64) ([]standings.Entry, error) {
	rows, _ := tx.Query(ctx, `
		SELECT p.seq, r.seq, p.division = 'bot', r.board, r.game, r.length, r.last_apple_tick,
			r.not_live_reason IS NULL, r.daily, r.submitted_at, r.repeated_at
		FROM players p JOIN runs r ON r.player = p.seq
		WHERE p.seq BETWEEN $1 AND $2 AND r.player BETWEEN $1 AND $2 AND NOT p.banned AND r.status = 'verified'`, first, last)
	var (
		p      placing
		offers []standings.Entry
	)
	_, err := pgx.ForEachRow(rows, []any{
		&p.player, &p.run, &p.bot, (*boardColumn)(&p.board), &p.game, &p.length, &p.lastAppleTick, &p.live, &p.daily, &p.submittedAt, &p.repeatedAt,
	}, func() error {
		offers = p.appendEntries(offers)
		return nil
	})
	return offers, err
}

// reseat works out a player's entries afresh from their runs. Every ruling ends with it.
func reseat(ctx context.Context, tx pgx.Tx, player int64) error {
	offers, err := offersOf(ctx, tx, player, player)
	if err != nil {
		return err
	}
	return standings.Replace(ctx, tx, player, offers)
}
