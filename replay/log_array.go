package replay

import (
	"bytes"

	"github.com/snakeproof/snakeproof/engine"
)

var keyNames = [...]string{engine.Up: "up", engine.Right: "right", engine.Down: "down", engine.Left: "left"}

const namePrefix = "arrow"

// readArrayLog reads the array form of a log: an entry for each tick. No array
// within MaxBytes has MaxTicks entries.
func readArrayLog(array value) (Log, *Error) {
	var w logWriter
	w.text.Grow(len(array))
	var scratch []byte
	for entry := range array.elements() {
		wrong := entry
		if entry.isList() {
			wrong = nil
			for inner := range entry.elements() {
				if !pressAll(&w, inner, &scratch) {
					wrong = inner
					break
				}
			}
		} else if pressAll(&w, entry, &scratch) {
			wrong = nil
		}
		if wrong != nil {
			return Log{}, refuse(InvalidInputs, "inputs, entry %d: unexpected %s; %s",
				w.ticks+1, wrong, entryHint(wrong))
		}
		w.tick(1)
	}
	return w.finish(), nil
}

// pressAll writes the presses of null, a string of letters or a name, and
// reports whether v was one of those.
func pressAll(w *logWriter, v value, scratch *[]byte) bool {
	if !v.isString() {
		return v.isNull()
	}
	text := bytes.TrimSpace(v.textIn(scratch))
	if key, size := keyName(text); size > 0 && size == len(text) {
		w.press(key)
		return true
	}
	for _, c := range text {
		if keyOf[c] == 0 {
			return false
		}
		w.press(keyOf[c] - 1)
	}
	return true
}

// keyName returns the key whose name, such as "up" or "ArrowUp", text starts
// with, and the length of that name: 0 if there is none.
func keyName(text []byte) (key engine.Direction, size int) {
	if hasPrefixFold(text, namePrefix) {
		size = len(namePrefix)
	}
	for key := engine.Up; key <= engine.Left; key++ {
		if hasPrefixFold(text[size:], keyNames[key]) {
			return key, size + len(keyNames[key])
		}
	}
	return 0, 0
}

func hasKeyName(text []byte) bool {
	_, size := keyName(text)
	return size > 0
}

func entryHint(entry value) string {
	text := entry.word()
	switch {
	case entry.isNumber() || len(text) <= maxQuoted && bytes.ContainsAny(text, "0123456789"):
		return `an array has one entry for each tick; counts belong in the text form, such as "R7D6"`
	case len(text) > 0 && len(bytes.Trim(text, "WASDwasd")) == 0:
		return wasdHint
	}
	return `an entry is null, "", letters such as "UL", a name such as "up" or "ArrowUp", or an array of those`
}
