package model

import (
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Mode is a name for a board and its rules, with leaderboards of its own. The board and the rules never change.
type Mode struct {
	Name, Title string
	Board       engine.Board
	Rules       engine.Rules
	// Open is false for a mode that takes no new run outside a competition that has begun.
	Open bool
	// Season is the current one. FirstSeason is the Seq of the first, which also numbers the mode.
	Season      Season
	FirstSeason SeasonSeq
}

// SeasonSeq numbers the seasons of all modes. Other tables refer to a season by it.
type SeasonSeq int32

// BoardSeason is the first season of the mode that is named after a board. All others are above [MaxBoardSeason].
func BoardSeason(board engine.Board) SeasonSeq { return SeasonSeq(board.Width*100 + board.Height) }

// MaxBoardSeason bounds [BoardSeason].
const MaxBoardSeason SeasonSeq = 9999

// Season is one set of a mode's leaderboards.
type Season struct {
	Seq    SeasonSeq
	Mode   string
	Number int
	// StartedAt is nil for a mode's first season.
	StartedAt *time.Time
}

// IsBoard reports whether the mode is named after its board, and so has version 1's rules.
func (m *Mode) IsBoard() bool { return m.Name == m.Board.String() }

// Fits refuses a replay that was not played on the mode's board and by its rules.
func (m *Mode) Fits(r replay.Replay) error {
	if differences := r.Diff(m.Board, m.Rules); differences != nil {
		return Refuse(WrongRules, "this replay was not played by the rules of the mode %s: its %v", m.Name, differences[0])
	}
	return nil
}

// CheckOpen refuses a mode that is closed.
func (m *Mode) CheckOpen() error {
	if !m.Open {
		return Refuse(BoardNotRanked, "the mode %s is closed, and takes no new runs: GET /v1/modes lists the others", m.Name)
	}
	return nil
}

// Clock checks the clock that a caller chose, and fills in the default. A mode with its own tick_ms has none.
func (m *Mode) Clock(chosen replay.Clock) (replay.Clock, error) {
	switch {
	case chosen != "" && chosen != replay.Steady && chosen != replay.Blitz:
		return "", Refuse(InvalidParameter, "clock must be steady or blitz")
	case m.Rules.TickMS == 0 && chosen == "":
		return replay.Steady, nil
	case m.Rules.TickMS == 0:
		return chosen, nil
	case chosen != "" && chosen.Interval() != m.Rules.Interval():
		return "", Refuse(InvalidParameter, "the mode %s has a tick of %d ms: leave out clock", m.Name, m.Rules.TickMS)
	}
	return "", nil
}
