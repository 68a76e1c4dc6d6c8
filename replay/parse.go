package replay

import (
	"bytes"
	"fmt"
)

// Parse reads exactly one replay, in any form that the format forgives. The
// warnings name what was ignored, and come with an error too, as a misspelt key
// may explain it. The error is an *[Error]. The result does not refer to data.
func Parse(data []byte) (r Replay, warnings []string, err error) {
	return ParseLimit(data, MaxBytes)
}

// ParseLimit is [Parse] with a lower limit on size than [MaxBytes]. The limit
// counts after decompression, which stops there.
func ParseLimit(data []byte, maxBytes int) (Replay, []string, error) {
	text, err := decode(data, max(0, min(maxBytes, MaxBytes)))
	return Document{text: text, err: err}.Parse()
}

// Document is the text of one replay, not yet read, as [Split] yields it.
type Document struct {
	// Index counts from 1 in a source that holds several. It is 0 if the source
	// holds only one.
	Index int

	text   []byte // UTF-8
	origin position
	err    *Error // why there is no text
}

// Parse reads the document as [Parse] does. Lines and columns in a message are
// those of the whole source.
func (d Document) Parse() (Replay, []string, error) {
	if d.err != nil {
		return Replay{}, nil, d.err
	}
	p := parser{scanner: scanner{data: d.text, origin: d.origin}}
	if err := p.document(); err != nil {
		return Replay{}, nil, err
	}
	r, err := p.fields.replay()
	if err != nil {
		return Replay{}, p.warnings, err
	}
	var warning string
	if r.AppleCells, warning = readAppleCells(p.fields.appleCells, r.Board); warning != "" {
		p.warnings = append(p.warnings[:min(len(p.warnings), maxWarnings-1)], warning)
	}
	return r, p.warnings, nil
}

const maxWarnings = 20

// parser passes over a document once and sorts its values into fields. It stops
// only for bad syntax and for limits: other faults are judged afterwards, in the
// order of their codes and not of the keys.
type parser struct {
	scanner
	fields   fields
	warnings []string
}

func (p *parser) document() *Error {
	p.skipPadding()
	switch c := p.peek(); {
	case p.pos == len(p.data):
		return p.malformed(p.pos, "the document is empty; a replay looks like "+smallestReplay)
	case c == '[':
		// Nesting past the limit is reported as soon as it is met, here too.
		start := p.pos
		if err := p.skip(); err != nil && err.Code == TooLarge {
			return err
		}
		return p.malformed(start, "expected one replay, which is a JSON object, found an array")
	case c == '"':
		return p.malformed(p.pos,
			"expected a JSON object, found a string; the replay may have been encoded as JSON twice")
	case c != '{':
		return p.expected("a JSON object")
	}
	if err := p.object(foldedKeys, p.member); err != nil {
		return err
	}
	p.skipPadding()
	switch {
	case p.peek() == '{':
		return p.malformed(p.pos, "expected exactly one replay, found the start of another")
	case p.pos < len(p.data):
		return p.expected("nothing after the replay")
	}
	return nil
}

func (p *parser) skipPadding() {
	for size := 1; size > 0; p.pos += size {
		p.peek()
		size = paddingSize(p.data[p.pos:])
	}
}

var (
	topKeys   = []string{"version", "board", "rules", "game", "clock", "inputs", "claim", "apple_cells"}
	claimKeys = append(figureKeys[:], "outcome", "apple_ticks")
)

func (p *parser) member(key value) (err *Error) {
	f := &p.fields
	switch p.known(key, topKeys, "") {
	case "version":
		f.version, err = p.value()
	case "board":
		f.board, err = p.value()
	case "rules":
		err = p.rules()
	case "game":
		f.game, err = p.value()
	case "clock":
		f.clock, err = p.value()
	case "inputs":
		err = p.inputs()
	case "claim":
		if p.peek() == '{' {
			return p.object(foldedKeys, p.claimMember)
		}
		f.claim, err = p.value()
	case "apple_cells":
		f.appleCells, err = p.value()
	default:
		err = p.skip()
	}
	return err
}

func (p *parser) claimMember(key value) *Error {
	name := p.known(key, claimKeys, " in claim")
	if name == "apple_ticks" && p.peek() == '[' {
		if ticks, size := readUsualTicks(p.data[p.pos:]); size > 0 {
			p.fields.usualTicks = ticks
			p.pos += size
			return nil
		}
	}
	v, err := p.value()
	p.fields.setClaimed(name, v)
	return err
}

// known returns the one of names that key stands for, or warns and returns "".
func (p *parser) known(key value, names []string, where string) string {
	text := key.textIn(&p.keys.scratch)
	if i := indexFold(names, text); i >= 0 {
		return names[i]
	}
	if len(p.warnings) < maxWarnings {
		warning := fmt.Sprintf("unknown key %s%s is ignored", key, where)
		if indexFold(topKeys, text) >= 0 {
			warning += "; it belongs beside the claim"
		} else if indexFold(ruleKeys[:], text) >= 0 {
			warning += "; it belongs in rules"
		}
		p.warnings = append(p.warnings, warning)
	}
	return ""
}

func (p *parser) inputs() (err *Error) {
	f := &p.fields
	if p.peek() == '"' && p.usualInputs() {
		return nil
	}
	if f.inputs, err = p.value(); err != nil {
		return err
	}
	switch {
	case f.inputs.isString():
		f.log, f.logErr = readTextLog(f.inputs.text())
	case f.inputs.isArray():
		f.log, f.logErr = readArrayLog(f.inputs)
	}
	if f.logErr != nil && f.logErr.Code == TooLarge {
		return f.logErr
	}
	return nil
}

// usualInputs consumes a string if it holds a log of the usual kind. Such a log
// is also valid JSON, so the scanner is spared the longest part of the document.
func (p *parser) usualInputs() bool {
	text, _, closed := bytes.Cut(p.data[p.pos+1:], []byte(`"`))
	if !closed || bytes.IndexByte(text, '\\') >= 0 {
		return false
	}
	log, usual := readUsualLog(string(text))
	if usual {
		p.fields.inputs, p.fields.log = p.data[p.pos:][:len(text)+2], log
		p.pos += len(text) + 2
	}
	return usual
}
