package replay

import (
	"iter"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/engine"
)

// Log is an input log: every press in order, refused ones too, and the ticks
// between them. It is immutable, and equal logs are equal under ==.
type Log struct {
	text           string // canonical
	ticks, presses int
}

// Input is one token of a log: a press or a count of ticks.
type Input struct {
	Key   engine.Direction // the key pressed, if Ticks is 0
	Ticks int              // how many ticks pass, or 0 for a press
}

// ParseLog reads a log in the text form, such as "R7D6". Its error is an *[Error].
func ParseLog(text string) (Log, error) {
	var err *Error
	log, usual := readUsualLog(text)
	if !usual {
		log, err = readTextLog([]byte(text))
	}
	if err == nil {
		err = log.check()
	}
	if err != nil {
		return Log{}, err
	}
	return log, nil
}

// String returns the canonical text: capitals and counts, with no separators.
func (l Log) String() string { return l.text }

// Ticks returns the number of ticks in the log.
func (l Log) Ticks() int { return l.ticks }

// Presses returns the number of presses in the log.
func (l Log) Presses() int { return l.presses }

// All yields the presses and the counts of ticks, in order.
func (l Log) All() iter.Seq[Input] {
	return func(yield func(Input) bool) {
		for i := 0; i < len(l.text); {
			var input Input
			if c := l.text[i]; !isDigit(c) {
				input.Key = keyOf[c] - 1
				i++
			} else {
				for ; i < len(l.text) && isDigit(l.text[i]); i++ {
					input.Ticks = input.Ticks*10 + int(l.text[i]-'0')
				}
			}
			if !yield(input) {
				return
			}
		}
	}
}

func (l Log) check() *Error {
	switch {
	case len(l.text) > MaxBytes:
		return tooManyBytes(MaxBytes)
	case l.ticks == 0:
		return refuse(NoTicks,
			`the log has no tick: a letter is only a press, and the number after it counts the ticks; `+
				`write three moves right and two up as "R3U2", or as ["R","R","R","U","U"]`)
	}
	return nil
}

// keyOf holds one more than the direction of each letter, and 0 for other bytes.
var keyOf = [256]engine.Direction{
	'U': engine.Up + 1, 'R': engine.Right + 1, 'D': engine.Down + 1, 'L': engine.Left + 1,
	'u': engine.Up + 1, 'r': engine.Right + 1, 'd': engine.Down + 1, 'l': engine.Left + 1,
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// logWriter builds a canonical log from presses and ticks.
type logWriter struct {
	text           strings.Builder
	unwritten      int // ticks since the last press
	ticks, presses int
}

func (w *logWriter) press(key engine.Direction) {
	w.flush()
	w.text.WriteString(key.String())
	w.presses++
}

func (w *logWriter) tick(n int) {
	w.unwritten += n
	w.ticks += n
}

// soFar returns the log as it stands. More may be written afterwards.
func (w *logWriter) soFar() Log {
	text := w.text.String()
	if w.unwritten > 0 {
		text += strconv.Itoa(w.unwritten)
	}
	return Log{text, w.ticks, w.presses}
}

// finish returns the log without copying it. Nothing may be written afterwards.
func (w *logWriter) finish() Log {
	w.flush()
	return w.soFar()
}

func (w *logWriter) flush() {
	if w.unwritten > 0 {
		var digits [20]byte
		w.text.Write(strconv.AppendInt(digits[:0], int64(w.unwritten), 10))
		w.unwritten = 0
	}
}
