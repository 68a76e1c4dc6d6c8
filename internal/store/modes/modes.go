// Package modes keeps the modes and their seasons.
//
// Nothing here is cached, so a change works at once on every instance, and an idle mode costs nothing.
// Modes that have the same board share its lock, since a run is also compared with those of the others.
package modes

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/replay"
)

var validName = regexp.MustCompile(`^[a-z0-9-]{1,32}$`)

// Columns selects a mode from the tables in [Tables], for [Fields].
const Columns = `m.name, m.title, m.board, m.rules, coalesce(m.open, false), m.seq, ` + SeasonColumns

// Tables joins the mode m to its current season s.
const Tables = `modes m, LATERAL (SELECT * FROM seasons WHERE mode = m.name ORDER BY number DESC LIMIT 1) s`

// Fields says where [Columns] go.
func Fields(m *model.Mode) []any {
	return append([]any{&m.Name, &m.Title, (*store.Board)(&m.Board), &m.Rules, &m.Open, (*int32)(&m.FirstSeason)},
		SeasonFields(&m.Season)...)
}

// Some are modes: those that are named after a board by their size, and then the others by their age.
type Some []model.Mode

// query asks for the modes that a condition picks.
func query(tx *store.Tx, condition string, args ...any) store.Pending[Some] {
	var (
		m     model.Mode
		found Some
	)
	tx.Queue(`SELECT `+Columns+` FROM `+Tables+` WHERE `+condition+` ORDER BY m.seq`, args...).
		ForEach(Fields(&m), func() error {
			found, m = append(found, m), model.Mode{}
			return nil
		})
	return store.Later(tx, &found)
}

// All returns every mode.
func All(tx *store.Tx) (Some, error) { return query(tx, `true`)() }

// Named returns a mode. If there is none, the error has the given code.
func Named(tx *store.Tx, name string, missing model.Code) (*model.Mode, error) {
	found, err := query(tx, `m.name = ANY ($1)`, onlyValid(name))()
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, noMode(tx, missing)
	}
	return &found[0], nil
}

// noMode names the first few open modes.
func noMode(tx *store.Tx, code model.Code) error {
	names, err := store.Values[string](tx, `SELECT name FROM modes WHERE open ORDER BY seq LIMIT 8`)
	return cmp.Or(err, model.Refuse(code,
		"there is no such mode or ranked board here: use one that GET /v1/modes lists, such as %s",
		strings.Join(names, ", ")))
}

func onlyValid(names ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !validName.MatchString(name) })
}

// ForRuns asks for the modes that [Some.Choose] needs for runs on a board that ask for these names.
func ForRuns(tx *store.Tx, board engine.Board, names []string) store.Pending[Some] {
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	return query(tx, `m.name = ANY ($1::text[] || ARRAY(
		SELECT name FROM modes WHERE board = $3 AND open AND ($2 OR NOT EXISTS (SELECT FROM modes WHERE name = $3))))`,
		onlyValid(names...), slices.Contains(names, ""), board.String())
}

// Wish says in which mode a run should rank.
type Wish struct {
	// Name is empty if only the replay's rules can tell.
	Name string
	// Firm is false if the name was inferred from the board, which need not have a mode of its own.
	Firm bool
}

// Choose returns the wished-for mode if the replay fits it or, failing such a mode, the only open one that it fits.
func (some Some) Choose(wish Wish, r replay.Replay) (*model.Mode, error) {
	if i := slices.IndexFunc(some, func(m model.Mode) bool { return m.Name == wish.Name }); i >= 0 {
		return &some[i], some[i].Fits(r)
	} else if wish.Firm {
		return nil, model.Refuse(model.BoardNotRanked, "there is no such mode here: use one that GET /v1/modes lists")
	}
	var fitting []*model.Mode
	for i, m := range some {
		if m.Open && r.Diff(m.Board, m.Rules) == nil {
			fitting = append(fitting, &some[i])
		}
	}
	switch len(fitting) {
	case 0:
		return nil, model.Refuse(model.BoardNotRanked,
			"no open mode has this board and these rules: GET /v1/modes lists them, and an admin can create one")
	case 1:
		return fitting[0], nil
	}
	return nil, model.Refuse(model.BoardNotRanked,
		"several modes have this board and these rules, such as %s and %s: choose one with the parameter mode",
		fitting[0].Name, fitting[1].Name)
}
