package receipt

import (
	"encoding/hex"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

const (
	headerPrefix = "snakeproof receipt "
	header       = headerPrefix + "v1"
	timeLayout   = "2006-01-02T15:04:05.000000Z"
)

// field is one line of the text, tied to the part of a Receipt that it holds.
type field struct {
	name   string
	takes  string // what the value must be, for error messages
	format func() string
	parse  func(value string) (ok bool)
}

func (r *Receipt) fields() []field {
	return slices.Concat(
		[]field{idField("run", &r.RunID), idField("player", &r.PlayerID)},
		resultFields(&r.Result),
		[]field{timeField("submitted_at", &r.SubmittedAt), hashField("replay_sha256", r.ReplaySHA256[:])},
	)
}

func resultFields(r *engine.Result) []field {
	return []field{
		numberField("score", &r.Score),
		numberField("length", &r.Length),
		numberField("apples", &r.Apples),
		numberField("ticks", &r.Ticks),
		numberField("last_apple_tick", &r.LastAppleTick),
		outcomeField("outcome", &r.Outcome),
	}
}

// formatText writes the text to be signed. It refuses a value that parseText would.
func formatText(r Receipt) (string, error) {
	var text strings.Builder
	text.WriteString(header + "\n")
	for _, f := range r.fields() {
		value := f.format()
		if err := f.set(value); err != nil {
			return "", err
		}
		text.WriteString(f.name + " " + value + "\n")
	}
	return text.String(), nil
}

func parseText(text string) (Receipt, error) {
	var r Receipt
	fields := r.fields()
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if lines[0] != header {
		return Receipt{}, fmt.Errorf("%w: it begins %.40q, and this program reads only %q", ErrMalformed, lines[0], header)
	}
	if len(lines) != 1+len(fields) {
		return Receipt{}, fmt.Errorf("%w: its text has %d lines, not %d", ErrMalformed, len(lines), 1+len(fields))
	}
	for i, f := range fields {
		value, ok := strings.CutPrefix(lines[1+i], f.name+" ")
		if !ok {
			return Receipt{}, fmt.Errorf("%w: line %d must begin with %q", ErrMalformed, 2+i, f.name)
		}
		if err := f.set(value); err != nil {
			return Receipt{}, err
		}
	}
	return r, nil
}

// set accepts only the spelling that format gives, so that a receipt has one text.
func (f field) set(value string) error {
	if !f.parse(value) || f.format() != value {
		return fmt.Errorf("%w: %s is %.80q, and must be %s", ErrMalformed, f.name, value, f.takes)
	}
	return nil
}

func idField(name string, id *string) field {
	return field{
		name:   name,
		takes:  "1 to 128 URL-safe characters",
		format: func() string { return *id },
		parse: func(value string) bool {
			*id = value
			return value != "" && len(value) <= 128 && url.QueryEscape(value) == value
		},
	}
}

func numberField(name string, n *int) field {
	return field{
		name:   name,
		takes:  "a whole number with no sign or leading zero",
		format: func() string { return strconv.Itoa(*n) },
		parse: func(value string) bool {
			var err error
			*n, err = strconv.Atoi(value)
			return err == nil && *n >= 0
		},
	}
}

func outcomeField(name string, outcome *engine.Outcome) field {
	return field{
		name:   name,
		takes:  "won, wall, self or unfinished",
		format: func() string { return string(*outcome) },
		parse: func(value string) bool {
			*outcome = engine.Outcome(value)
			return slices.Contains([]engine.Outcome{engine.Won, engine.Wall, engine.Self, engine.Unfinished}, *outcome)
		},
	}
}

func timeField(name string, t *time.Time) field {
	return field{
		name:   name,
		takes:  "a UTC time such as " + timeLayout,
		format: func() string { return t.UTC().Format(timeLayout) },
		parse: func(value string) bool {
			var err error
			*t, err = time.Parse(timeLayout, value)
			return err == nil
		},
	}
}

func hashField(name string, hash []byte) field {
	return field{
		name:   name,
		takes:  "64 lower-case hexadecimal digits",
		format: func() string { return hex.EncodeToString(hash) },
		parse: func(value string) bool {
			decoded, err := hex.DecodeString(value)
			copy(hash, decoded)
			return err == nil
		},
	}
}
