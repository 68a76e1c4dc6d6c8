package web

import (
	"html/template"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
)

// formats are the functions that templates can call.
var formats = template.FuncMap{
	"number":     func(n int) string { return message.NewPrinter(language.English).Sprint(n) },
	"instant":    func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	"day":        func(t time.Time) string { return t.UTC().Format("2 Jan 2006") },
	"minute":     func(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") },
	"words":      func(code string) string { return strings.ReplaceAll(code, "_", " ") },
	"sentence":   sentence,
	"ending":     func(o engine.Outcome) string { return endings[o] },
	"notLive":    notLive,
	"paragraphs": paragraphs,
}

var endings = map[engine.Outcome]string{
	engine.Won:        "Filled the board",
	engine.Wall:       "Hit the wall",
	engine.Self:       "Bit itself",
	engine.Unfinished: "Left unfinished",
}

// sentence turns one of the API's details into a sentence.
func sentence(detail string) string {
	if detail == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(detail)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(detail[size:], ".") + "."
}

func notLive(reason client.NotLiveReason) string {
	switch reason {
	case client.TooFast:
		return "sent sooner than it could have been played"
	case client.TooSlow:
		return "paused, slowed or sent late"
	default:
		return strings.ReplaceAll(string(reason), "_", " ")
	}
}
