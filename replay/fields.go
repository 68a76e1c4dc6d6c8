package replay

import (
	"bytes"
	"fmt"
	"math"
	"slices"

	"github.com/snakeproof/snakeproof/engine"
)

// What each field takes, as messages put it.
const (
	wantVersion    = "the whole number 1 or 2"
	wantBoard      = `columns by rows, each from 6 to 96 and at most 4,096 cells in all, such as "12x12"`
	wantRules      = `an object such as {"wrap":true}`
	wantSnake      = "an array of cells [x,y] that count from 0, head first, such as [[4,6],[3,6]]"
	wantGame       = "a whole number from 1 to 4294967295"
	wantClock      = `"steady" or "blitz"`
	wantInputs     = `text such as "R7D6", or an array with an entry for each tick`
	wantClaim      = `an object such as {"score":4}`
	wantCount      = "a whole number from 0 to 2^53-1"
	wantOutcome    = `"won", "wall", "self" or "unfinished"`
	wantAppleTicks = "an array of the ticks on which apples were eaten"

	smallestReplay = `{"board":"12x12","game":914,"inputs":"R7D6"}`
)

// fields holds the values of a document's known keys, not yet judged.
type fields struct {
	version, board, game, clock, inputs, appleCells value

	rules ruleFields

	log    Log // what inputs reads as
	logErr *Error

	claim               value // only if it is not an object
	figures             [len(figureKeys)]value
	outcome, appleTicks value
	usualTicks          []int // in place of appleTicks, if they are read already
}

func (f *fields) setClaimed(key string, v value) {
	switch i := slices.Index(figureKeys[:], key); {
	case i >= 0:
		f.figures[i] = v
	case key == "outcome":
		f.outcome = v
	case key == "apple_ticks":
		f.appleTicks = v
	}
}

func (f *fields) replay() (r Replay, err *Error) {
	version, err := readVersion(f.version)
	if err != nil {
		return r, err
	}
	if r.Board, err = readBoard(f.board); err != nil {
		return r, err
	}
	if version == 1 {
		if err = f.checkVersion1(r.Board); err != nil {
			return r, err
		}
	}
	if r.Rules, err = f.rules.read(r.Board); err != nil {
		return r, err
	}
	if r.Game, err = readGame(f.game); err != nil {
		return r, err
	}
	if r.Clock, err = readKeyword("clock", wantClock, f.clock, []Clock{Steady, Blitz}); err != nil {
		return r, err
	}
	if !f.inputs.isString() && !f.inputs.isList() {
		return r, wrongValue("inputs", wantInputs, f.inputs)
	}
	if r.Claim, err = f.readClaim(r.Board); err != nil {
		return r, err
	}
	if f.logErr != nil {
		return r, f.logErr
	}
	r.Rules, r.Clock = r.canonicalRules()
	r.Inputs = f.log
	return r, r.Inputs.check()
}

// readVersion returns 0 if the document leaves its version to be told from what it has.
func readVersion(v value) (int, *Error) {
	switch n, whole := wholeNumber(v.word()); {
	case v.isUnset() || whole && (n == 1 || n == 2):
		return int(n), nil
	case whole:
		return 0, refuse(UnsupportedVersion, "version %s is not supported; this reader knows versions 1 and 2", v)
	}
	return 0, wrongValue("version", wantVersion, v)
}

func (f *fields) checkVersion1(board engine.Board) *Error {
	switch {
	case !f.rules.whole.isUnset():
		return refuse(InvalidField, `version 1 has no rules; write "version":2, or leave the version out`)
	case engine.Rules{}.Version(board) != 1:
		return refuse(InvalidField, `board is %s, and version 1 has no side above 64; write "version":2`, f.board)
	}
	return nil
}

func readBoard(v value) (engine.Board, *Error) {
	width, height := v.word(), v.word()
	for _, times := range [...]string{"x", "X", "×"} {
		if before, after, found := bytes.Cut(width, []byte(times)); found {
			width, height = before, after
			break
		}
	}
	side := func(text []byte) int {
		n, _ := wholeNumber(bytes.TrimSpace(text))
		return int(max(0, min(n, math.MaxInt16)))
	}
	board := engine.Board{Width: side(width), Height: side(height)}
	if board.Validate() != nil {
		return board, wrongValue("board", wantBoard, v)
	}
	return board, nil
}

func readGame(v value) (uint32, *Error) {
	n, _ := wholeNumber(bytes.TrimSpace(bytes.TrimPrefix(v.word(), []byte("#"))))
	if n < 1 || n > math.MaxUint32 {
		return 0, wrongValue("game", wantGame, v)
	}
	return uint32(n), nil
}

// readKeyword returns one of choices, or "" if v is unset.
func readKeyword[Keyword ~string](field, want string, v value, choices []Keyword) (Keyword, *Error) {
	if v.isUnset() {
		return "", nil
	}
	if i := indexFold(choices, v.word()); i >= 0 {
		return choices[i], nil
	}
	return "", wrongValue(field, want, v)
}

func readCount(v value) (int, bool) {
	n, whole := wholeNumber(v.word())
	return int(n), whole && isCount(n)
}

func (f *fields) readClaim(board engine.Board) (c Claim, err *Error) {
	if !f.claim.isUnset() && !f.claim.isEmptyTable() {
		return c, wrongValue("claim", wantClaim, f.claim)
	}
	for i, figure := range c.figures() {
		if v := f.figures[i]; !v.isUnset() {
			n, ok := readCount(v)
			if !ok {
				return c, wrongValue("claim."+figureKeys[i], wantCount, v)
			}
			*figure = &n
		}
	}
	if c.Outcome, err = readKeyword("claim.outcome", wantOutcome, f.outcome, outcomes); err != nil {
		return c, err
	}
	switch {
	case f.usualTicks == nil:
		c.AppleTicks, err = readAppleTicks(f.appleTicks, board)
	case len(f.usualTicks) > board.Cells():
		err = tooManyAppleTicks(board)
	default:
		c.AppleTicks = f.usualTicks
	}
	return c, err
}

func readAppleTicks(v value, board engine.Board) ([]int, *Error) {
	if v.isUnset() {
		return nil, nil
	}
	if !v.isList() {
		return nil, wrongValue("claim.apple_ticks", wantAppleTicks, v)
	}
	ticks := make([]int, 0, min(bytes.Count(v, []byte(","))+1, board.Cells()))
	for entry := range v.elements() {
		if len(ticks) == board.Cells() {
			return nil, tooManyAppleTicks(board)
		}
		tick, ok := readCount(entry)
		if !ok {
			return nil, wrongAppleTick(len(ticks), entry.String())
		}
		ticks = append(ticks, tick)
	}
	return ticks, nil
}

func wrongValue(field, want string, v value) *Error {
	if v == nil {
		return refuse(InvalidField, "%s is missing; it takes %s", field, want)
	}
	return wrongField(field, want, v.String())
}

func wrongField(field, want, got string) *Error {
	return refuse(InvalidField, "%s is %s; it takes %s", field, got, want)
}

func wrongAppleTick(index int, got string) *Error {
	return wrongField(fmt.Sprintf("entry %d of claim.apple_ticks", index+1), wantCount, got)
}

func tooManyAppleTicks(board engine.Board) *Error {
	return refuse(InvalidField, "claim.apple_ticks has more entries than the board's %d cells; it takes %s",
		board.Cells(), wantAppleTicks)
}
