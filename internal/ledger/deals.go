package ledger

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/standings"
)

// CheckBoard refuses a board that has no leaderboards here.
func (l *Ledger) CheckBoard(board engine.Board) error {
	if slices.Contains(l.config.Boards, board) {
		return nil
	}
	names := make([]string, len(l.config.Boards))
	for i, ranked := range l.config.Boards {
		names[i] = ranked.String()
	}
	return Refuse(BoardNotRanked, "this board is not ranked here: use one of %s", strings.Join(names, ", "))
}

// Boards returns the ranked boards with their deals for a day that has begun, by default today.
func (l *Ledger) Boards(day string) ([]client.RankedBoard, error) {
	now := l.now()
	start, err := standings.ParseDay(cmp.Or(day, "today"), now)
	if err != nil {
		return nil, Refuse(InvalidParameter, "day %v", err)
	}
	if start.After(now) {
		return nil, Refuse(InvalidParameter, "day is in the future: a deal is secret until its UTC day begins")
	}
	boards := make([]client.RankedBoard, len(l.config.Boards))
	for i, board := range l.config.Boards {
		boards[i] = client.RankedBoard{Board: board, MaxScore: board.MaxScore(), DailyGame: l.dailyGame(board, start)}
	}
	return boards, nil
}

// dailyGame is a board's deal for t's UTC day. Past deals are derived again on demand, so this must never change.
func (l *Ledger) dailyGame(board engine.Board, t time.Time) uint32 {
	return gameFrom(keyedHash(l.secrets.deals, []byte(board.String()+" "+t.UTC().Format(time.DateOnly))))
}

// gameFrom turns eight random bytes into a game number.
func gameFrom(random []byte) uint32 {
	return uint32(binary.BigEndian.Uint64(random)%math.MaxUint32) + 1
}
