package web

import (
	"cmp"
	"fmt"
	"html/template"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/web/picture"
	"github.com/snakeproof/snakeproof/replay"
)

// formats are the functions that templates can call. None takes an interface: given a concrete type, a template
// follows a pointer to it and refuses anything else, where it would otherwise print an address.
var formats = template.FuncMap{
	"number":     func(n int) string { return grouped(int64(n)) },
	"number64":   grouped,
	"instant":    func(t time.Time) string { return t.UTC().Format(time.RFC3339) },
	"day":        func(t time.Time) string { return t.UTC().Format("2 Jan 2006") },
	"minute":     func(t time.Time) string { return t.UTC().Format("2 Jan 2006, 15:04 UTC") },
	"words":      func(code string) string { return strings.ReplaceAll(code, "_", " ") },
	"sentence":   sentence,
	"ending":     picture.Ending,
	"ruling":     ruling,
	"refereeing": refereeing,
	"duration":   duration,
	"stood":      stood,
	"paragraphs": paragraphs,
}

var english = message.NewPrinter(language.English)

// grouped writes a number with commas between its thousands.
func grouped(n int64) string { return english.Sprint(n) }

// duration is how long some ticks take to play. Keep the copy in words.js the same.
func duration(rules engine.Rules, clock replay.Clock, ticks int) string {
	d := time.Duration(ticks) * cmp.Or(rules.Interval(), clock.Interval())
	if tenths := d.Round(time.Second / 10); tenths < time.Minute {
		return fmt.Sprintf("%.1f s", tenths.Seconds())
	}
	d = d.Round(time.Second)
	return fmt.Sprintf("%s min %d s", grouped(int64(d/time.Minute)), d%time.Minute/time.Second)
}

// stood is how long a beaten record lasted, in its largest whole unit.
func stood(record client.Record) string {
	lasted := record.BeatenAt.Sub(record.SetAt)
	unit, name := time.Minute, "minute"
	switch {
	case lasted < time.Minute:
		return "under a minute"
	case lasted >= 24*time.Hour:
		unit, name = 24*time.Hour, "day"
	case lasted >= time.Hour:
		unit, name = time.Hour, "hour"
	}
	if lasted >= 2*unit {
		name += "s"
	}
	return grouped(int64(lasted/unit)) + " " + name
}

// sentence turns one of the API's details into a sentence.
func sentence(detail string) string {
	if detail == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(detail)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(detail[size:], ".") + "."
}

// rulings are the actions on a run, as they begin a sentence.
var rulings = map[string]string{
	"accept":     "Accepted after a rejection",
	"keep":       "Kept",
	"disqualify": "Disqualified",
	"reinstate":  "Reinstated",
	"hold":       "Held for review",
	"release":    "Released",
	"close":      "Dispute closed",
	"reopen":     "Ruling undone",
}

func ruling(action string) string {
	return cmp.Or(rulings[action], strings.ReplaceAll(action, "_", " "))
}

// notRefereed has the reasons why a run is not live or not refereed. Keep the copy in words.js the same.
var notRefereed = map[string]string{
	string(client.NoTicket):      "the service did not deal this game",
	string(client.InvalidTicket): "the service did not deal this game",
	string(client.WrongDeal):     "the service did not deal this game",
	string(client.WrongPlayer):   "it was dealt to another player",
	string(client.TicketUsed):    "this game had already been played",
	string(client.TooFast):       "it arrived sooner than it could have been played",
	string(client.TooSlow):       "it was paused for long, or arrived late",
	string(client.OpenDeal):      "everyone can know this game beforehand",
	string(client.NoStamp):       "it was not reported while it was played",
	string(client.InvalidStamp):  "it was not reported while it was played",
	string(client.OtherInputs):   "it differs from what was reported during play",
	string(client.Gap):           "the connection was lost for more than 10 seconds",
	string(client.OffPace):       "it was paused for too long, or did not keep its pace",
}

// refereeing says that a run earned the badge, or how one that was dealt for it could have. Of others it says nothing.
func refereeing(run client.Run) string {
	switch {
	case run.Refereed:
		return "It earned the refereed badge: the service followed it as it was played."
	case run.Status == client.Rejected || run.NotLiveReason == client.NoTicket || run.NotRefereedReason == client.OpenDeal:
		return ""
	}
	why := notRefereed[cmp.Or(string(run.NotLiveReason), string(run.NotRefereedReason))]
	return "A new game played in one go earns the refereed badge. This time, " +
		cmp.Or(why, "the service could not follow it") + "."
}
