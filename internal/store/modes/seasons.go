package modes

import (
	"cmp"
	"errors"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
)

// maxSeasons keeps the seasons of all modes within the digits that a leaderboard's number has for them.
const maxSeasons = 900

// SeasonColumns selects the season s, for [SeasonFields].
const SeasonColumns = `s.seq, s.mode, s.number, s.started_at`

// SeasonFields says where [SeasonColumns] go.
func SeasonFields(s *model.Season) []any {
	return []any{(*int32)(&s.Seq), &s.Mode, &s.Number, &s.StartedAt}
}

// StartSeason gives a mode new leaderboards. No entry is touched, so their size does not matter.
// Unless wanted is 0, it must be the next season's number, so that two people do not start one each.
func StartSeason(tx *store.Tx, name string, wanted int) (*model.Mode, error) {
	m, err := Named(tx, name, model.NotFound)
	if err != nil {
		return nil, err
	}
	// The lock puts each run on its own side of the season's event. The mode may have moved on before we had it.
	tx.LockBoard(m.Board)
	if m, err = Named(tx, name, model.NotFound); err != nil {
		return nil, err
	}
	if m.Season.Number >= maxSeasons {
		return nil, model.Refuse(model.Conflict, "a mode has at most %d seasons: create another mode", maxSeasons)
	}
	number, now := m.Season.Number+1, tx.Now()
	if cmp.Or(wanted, number) != number {
		return nil, model.Refuse(model.Conflict, "this mode is in season %d already, so nothing was changed", number-1)
	}
	tx.Queue(`INSERT INTO seasons (mode, number, started_at) VALUES ($1, $2, $3)`, name, number, now)
	journal.Public.Append(tx, event.Event{Type: event.SeasonStarted, At: now, Mode: name, Season: number})
	return Named(tx, name, model.NotFound)
}

// SeasonOf returns one of a mode's seasons, or the current one if number is 0.
func SeasonOf(tx *store.Tx, m *model.Mode, number int) (season model.Season, err error) {
	if cmp.Or(number, m.Season.Number) == m.Season.Number {
		return m.Season, nil
	}
	err = tx.Row(`SELECT `+SeasonColumns+` FROM seasons s WHERE mode = $1 AND number = $2`, m.Name, number).
		Scan(SeasonFields(&season)...)
	if errors.Is(err, store.ErrNoRows) {
		err = model.Refuse(model.InvalidParameter, "season must be from 1 to %d, which is the current one", m.Season.Number)
	}
	return season, err
}

// SeasonBySeq returns a season, and its mode's board. Both are zero for a number that no season has.
func SeasonBySeq(tx *store.Tx, seq model.SeasonSeq) (season model.Season, board engine.Board, err error) {
	tx.Queue(`SELECT `+SeasonColumns+`, m.board FROM seasons s JOIN modes m ON m.name = s.mode WHERE s.seq = $1`,
		int32(seq)).
		Scan(append(SeasonFields(&season), (*store.Board)(&board))...)
	err = tx.Flush()
	return season, board, err
}

// LockSeason is [store.Tx.LockBoard] for a season's board.
func LockSeason(tx *store.Tx, seq model.SeasonSeq) error {
	_, board, err := SeasonBySeq(tx, seq)
	tx.LockBoard(board)
	return err
}
