package modes

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	maxModes       = 1000
	maxTitleLength = 100
)

var looksLikeBoard = regexp.MustCompile(`^\d+x\d+$`)

// Create stores an open mode with a name, a title, a board and rules. The title is by default the name.
func Create(tx *store.Tx, m model.Mode) (*model.Mode, error) {
	m.Title, m.Rules = cmp.Or(strings.TrimSpace(m.Title), m.Name), m.Rules.Canonical(m.Board)
	if err := check(m); err != nil {
		return nil, err
	}
	tx.Lock("modes", "")
	var count, sameName int
	err := tx.Row(`SELECT count(*), count(*) FILTER (WHERE name = $1) FROM modes`, m.Name).Scan(&count, &sameName)
	switch {
	case err != nil:
		return nil, err
	case sameName > 0:
		return nil, model.Refuse(model.Conflict, "there is already a mode named %s: choose another name", m.Name)
	case count >= maxModes:
		return nil, model.Refuse(model.Conflict, "this service has %d modes, which is the most that it can have", maxModes)
	}
	if m.IsBoard() { // Its name says all that the log needs.
		m.FirstSeason = model.BoardSeason(m.Board)
	} else {
		journal.Public.Append(tx, event.Event{
			Type: event.ModeCreated, At: tx.Now(), Mode: m.Name, Board: m.Board, ModeRules: m.Rules,
		})
	}
	rules, _ := json.Marshal(m.Rules) // No rule's value can fail to marshal.
	tx.Queue(`
		WITH first AS (
			INSERT INTO seasons (seq, mode, number) VALUES (coalesce(@seq, nextval('seasons_seq_seq')), @name, 1) RETURNING seq)
		INSERT INTO modes (seq, name, title, board, rules, open) SELECT seq, @name, @title, @board, @rules, true FROM first`,
		store.Args{
			"seq":  store.OrNull(int32(m.FirstSeason)),
			"name": m.Name, "title": m.Title, "board": m.Board.String(), "rules": string(rules),
		})
	return Named(tx, m.Name, model.NotFound)
}

func check(m model.Mode) error {
	switch err := m.Rules.Validate(m.Board); {
	case !validName.MatchString(m.Name):
		return model.Refuse(model.InvalidParameter, "name must have 1 to 32 of a-z, 0-9 and -")
	case err != nil:
		return model.Refuse(model.InvalidParameter, "%v", err)
	case looksLikeBoard.MatchString(m.Name) && (!m.IsBoard() || m.Rules.Version(m.Board) != 1):
		return model.Refuse(model.InvalidParameter,
			"a name such as %s is only for the standard rules on that board: choose another name", m.Name)
	}
	return model.CheckLine("title", m.Title, maxTitleLength)
}

// Change sets a mode's title, and whether it is open. Either may be nil.
func Change(tx *store.Tx, name string, title *string, open *bool) (*model.Mode, error) {
	m, err := Named(tx, name, model.NotFound)
	if err != nil {
		return nil, err
	}
	if title != nil {
		title = new(strings.TrimSpace(*title))
		if err := model.CheckLine("title", *title, maxTitleLength); err != nil {
			return nil, err
		}
	}
	tx.LockBoard(m.Board) // No run that is under way can then arrive after the mode has closed.
	tx.Queue(`UPDATE modes SET title = coalesce($2, title), open = coalesce($3, open) WHERE name = $1`, name, title, open)
	return Named(tx, name, model.NotFound)
}

// LackBoards reports whether [AddBoards] has anything to do.
func LackBoards(tx *store.Tx, boards []engine.Board) (lacking bool, err error) {
	err = tx.Row(`SELECT NOT $1::text[] <@ ARRAY(SELECT name FROM modes) OR EXISTS (SELECT FROM modes WHERE open IS NULL)`,
		xslices.Map(boards, engine.Board.String)).Scan(&lacking)
	return lacking, err
}

// AddBoards creates the modes of those boards that have none. Of the modes that the upgrade made, it opens
// these boards' and closes the rest. It never overrules the admin.
func AddBoards(tx *store.Tx, boards []engine.Board) error {
	tx.Lock("modes", "")
	tx.Queue(`UPDATE modes SET open = name = ANY ($1) WHERE open IS NULL`, xslices.Map(boards, engine.Board.String))
	names, err := store.Values[string](tx, `SELECT name FROM modes`)
	for _, board := range boards {
		if err == nil && !slices.Contains(names, board.String()) {
			_, err = Create(tx, model.Mode{Name: board.String(), Board: board})
		}
	}
	return err
}
