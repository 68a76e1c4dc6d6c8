package ledger

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/standings"
)

// account is a player with the number by which other tables know them.
type account struct {
	seq int64
	client.Player
}

const accountColumns = `seq, id, name, division, banned, name_locked, created_at`

func (a *account) columns() []any {
	return []any{&a.seq, &a.ID, &a.Name, (*string)(&a.Division), &a.Banned, &a.NameLocked, &a.CreatedAt}
}

func (a *account) ref() client.PlayerRef { return client.PlayerRef{ID: a.ID, Name: a.Name} }

// seat is the player's place on a board's all-time leaderboard.
func (a *account) seat(board engine.Board) standings.Seat {
	return standings.Seat{Player: a.seq, Leaderboard: allTime(board, a.Division)}
}

func allTime(board engine.Board, division client.Division) standings.Leaderboard {
	return standings.Of(board, division == client.Bot, false, standings.AllTime)
}

var errNoPlayer = Refuse(NotFound, "there is no player with this id")

func playerByID(ctx context.Context, tx pgx.Tx, id string) (*account, error) {
	if !isID(id) {
		return nil, errNoPlayer
	}
	var a account
	err := tx.QueryRow(ctx, `SELECT `+accountColumns+` FROM players WHERE id = $1`, id).Scan(a.columns()...)
	if errors.Is(err, pgx.ErrNoRows) {
		return nil, errNoPlayer
	}
	return &a, err
}

func checkDivision(division client.Division) error {
	if division != client.Human && division != client.Bot {
		return Refuse(InvalidParameter, "division must be human or bot")
	}
	return nil
}

// Player returns a player with their statistics.
func (l *Ledger) Player(ctx context.Context, id string) (client.Player, error) {
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Player, error) {
		player, err := playerByID(ctx, tx, id)
		if err != nil {
			return client.Player{}, err
		}
		return player.withStats(ctx, tx)
	})
}

// withStats sums up the player's verified runs. They are not kept as counters, which every ruling would have to mend.
func (a *account) withStats(ctx context.Context, tx pgx.Tx) (client.Player, error) {
	rows, _ := tx.Query(ctx, `
		SELECT board, count(*), sum(length - 3), max(score), (array_agg(id ORDER BY score DESC, last_apple_tick, seq))[1],
			count(*) FILTER (WHERE outcome = 'won'), count(*) FILTER (WHERE outcome = 'wall'),
			count(*) FILTER (WHERE outcome = 'self'), count(*) FILTER (WHERE outcome = 'unfinished')
		FROM runs WHERE player = $1 AND status = 'verified'
		GROUP BY board ORDER BY string_to_array(board, 'x')::int[]`, a.seq)
	var seats []standings.Seat
	stats, err := pgx.CollectRows(rows, func(row pgx.CollectableRow) (s client.Stats, err error) {
		var wall, self, unfinished int
		err = row.Scan((*boardColumn)(&s.Board), &s.Runs, &s.Apples, &s.Best, &s.BestRunID, &s.Wins, &wall, &self, &unfinished)
		s.Ends = map[engine.Outcome]int{engine.Won: s.Wins, engine.Wall: wall, engine.Self: self, engine.Unfinished: unfinished}
		seats = append(seats, a.seat(s.Board))
		return s, err
	})
	if err != nil {
		return client.Player{}, err
	}
	held, err := standings.Find(ctx, tx, seats)
	for i, seat := range seats {
		if entry, ranked := held[seat]; ranked {
			stats[i].Rank = &entry.Rank
		}
	}
	player := a.Player
	player.Stats = stats
	return player, err
}
