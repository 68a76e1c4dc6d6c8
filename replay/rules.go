package replay

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
)

// ruleKeys names the rules, in canonical order.
var ruleKeys = [...]string{"snake", "wrap", "growth", "grow_late", "solid_tail", "points", "tick_ms"}

// ParseRules reads a rules object for a board, as forgivingly as [Parse] reads a replay's. No text
// at all, like null, is version 1's rules. The result is canonical, and the error is an *[Error].
func ParseRules(data []byte, board engine.Board) (engine.Rules, error) {
	if board.Validate() != nil {
		return engine.Rules{}, wrongField("board", wantBoard, board.String())
	}
	p := parser{scanner: scanner{data: bytes.TrimSpace(data)}}
	if len(p.data) > 0 {
		if err := p.rules(); err != nil {
			return engine.Rules{}, err
		}
	}
	if p.pos < len(p.data) {
		return engine.Rules{}, p.expected("nothing after the rules")
	}
	rules, err := p.fields.rules.read(board)
	if err != nil {
		return engine.Rules{}, err
	}
	return rules.Canonical(board), nil
}

// ruleFields holds the values of a rules object, not yet judged.
type ruleFields struct {
	whole   value
	values  [len(ruleKeys)]value
	unknown value // the first key that is no rule
}

func (p *parser) rules() (err *Error) {
	f := &p.fields.rules
	if p.peek() != '{' {
		f.whole, err = p.value()
		return err
	}
	start := p.pos
	err = p.object(foldedKeys, func(key value) *Error {
		v, err := p.value()
		if i := indexFold(ruleKeys[:], key.textIn(&p.keys.scratch)); i >= 0 {
			f.values[i] = v
		} else if f.unknown == nil {
			f.unknown = key
		}
		return err
	})
	f.whole = p.data[start:p.pos]
	return err
}

func (f *ruleFields) get(key string) value { return f.values[slices.Index(ruleKeys[:], key)] }

func (f *ruleFields) read(board engine.Board) (rules engine.Rules, err *Error) {
	switch {
	case f.whole.isUnset():
		return rules, nil
	case !f.whole.isObject() && !f.whole.isEmptyTable():
		return rules, wrongValue("rules", wantRules, f.whole)
	case f.unknown != nil:
		return rules, refuse(InvalidField, "rules has the unknown key %s; it takes %s",
			f.unknown, strings.Join(ruleKeys[:], ", "))
	}
	if rules.Snake, err = f.snake(board); err != nil {
		return rules, err
	}
	if rules.Wrap, err = f.truth("wrap"); err != nil {
		return rules, err
	}
	if rules.GrowLate, err = f.truth("grow_late"); err != nil {
		return rules, err
	}
	if rules.SolidTail, err = f.truth("solid_tail"); err != nil {
		return rules, err
	}
	rules.Growth, rules.Points, rules.TickMS = f.number("growth"), f.number("points"), f.number("tick_ms")
	return rules, f.refusal(rules.Validate(board))
}

func (f *ruleFields) snake(board engine.Board) (engine.Opening, *Error) {
	v := f.get("snake")
	if v.isUnset() {
		return engine.Opening{}, nil
	}
	if !v.isList() {
		return engine.Opening{}, wrongValue("rules.snake", wantSnake, v)
	}
	var cells []engine.Cell
	for entry := range v.elements() {
		cell, ok := readCell(entry)
		if !ok {
			return engine.Opening{}, refuse(InvalidField,
				"entry %d of rules.snake is not a cell; it takes %s", len(cells)+1, wantSnake)
		}
		if cells = append(cells, cell); len(cells) > board.Cells() {
			break // That is too many already, and the rest would only take up memory.
		}
	}
	snake, err := engine.NewOpening(cells...)
	return snake, f.refusal(err)
}

func (f *ruleFields) truth(key string) (bool, *Error) {
	v := f.get(key)
	if text := string(v); text == "true" || text == "false" {
		return text == "true", nil
	}
	word, err := readKeyword("rules."+key, "true or false", v, []string{"true", "false"})
	return word == "true", err
}

// number returns 0 for a rule that is not set. For a value that is no number above 0, it returns
// one that is out of range, so that the engine says what the rule takes.
func (f *ruleFields) number(key string) int {
	v := f.get(key)
	if n, ok := readCount(v); v.isUnset() || ok && n > 0 {
		return n
	}
	return -1
}

// refusal puts the engine's objection to a rule as the reader's other messages are put.
func (f *ruleFields) refusal(err error) *Error {
	if wrong, ok := errors.AsType[*engine.RuleError](err); ok {
		return wrongValue("rules."+wrong.Key, wrong.Want, f.get(wrong.Key))
	}
	return nil
}
