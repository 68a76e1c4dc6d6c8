package fairplay

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
)

func run(division model.Division, flags ...string) model.Run {
	r := model.Run{Status: model.Verified, Player: model.Player{Division: division}}
	for _, name := range flags {
		r.Flags = append(r.Flags, audit.Flag{Name: name, Detail: "Why."})
	}
	return r
}

func TestStatusAndComplaints(t *testing.T) {
	rehearsed := run(model.Human, evidence.FlagReaction)
	rehearsed.PlayedBefore = true
	rehearsedTour := run(model.Human, evidence.FlagCycle, evidence.FlagReaction)
	rehearsedTour.PlayedBefore = true
	for name, test := range map[string]struct {
		run   model.Run
		facts Facts
		// The status without and with HoldFlagged.
		status, holding model.Status
		complaints      string
	}{
		"plain":              {run(model.Human), Facts{}, model.Verified, model.Verified, ""},
		"flagged":            {run(model.Human, evidence.FlagReaction), Facts{}, model.Verified, model.Held, "Flagged reaction: Why."},
		"a flagged bot":      {run(model.Bot, evidence.FlagCycle), Facts{}, model.Verified, model.Verified, ""},
		"rehearsed":          {rehearsed, Facts{}, model.Verified, model.Verified, ""},
		"a rehearsed tour":   {rehearsedTour, Facts{}, model.Verified, model.Held, "Flagged cycle: Why."},
		"copied":             {run(model.Human), Facts{Copied: &audit.Flag{Name: evidence.FlagCopied, Detail: "Of x."}}, model.Verified, model.Held, "Flagged copied: Of x."},
		"a bot's own repeat": {run(model.Bot), Facts{Restriction: model.Restriction{DisqualifiedRunID: "x"}}, model.Held, model.Held, "Held: it repeats this player's disqualified run x."},
		"barred":             {run(model.Human), Facts{Restriction: model.Restriction{Barred: true}}, model.Held, model.Held, "Held: it repeats a run of a banned or deleted player."},
	} {
		for rules, want := range map[Rules]model.Status{{}: test.status, {HoldFlagged: true}: test.holding} {
			got := rules.Judge(test.run, test.facts)
			if got.Run.Status != want || strings.Join(got.Complaints, " ") != test.complaints {
				t.Errorf("%s with %+v: got %s and %q", name, rules, got.Run.Status, got.Complaints)
			}
		}
	}
}

func TestATicketIsSpentOnceAndNeverByARejectedRun(t *testing.T) {
	onPace, late := tickets.Verdict{Spends: new(tickets.Ticket)}, tickets.Verdict{Spends: new(tickets.Ticket), NotLive: model.TooSlow, NotRefereed: model.NotLive}
	for name, test := range map[string]struct {
		status  model.Status
		facts   Facts
		notLive model.NotLiveReason
		spends  bool
	}{
		"on pace":       {model.Verified, Facts{Ticket: onPace}, "", true},
		"late":          {model.Verified, Facts{Ticket: late}, model.TooSlow, true},
		"used and late": {model.Verified, Facts{Ticket: late, TicketUsed: true}, model.TicketUsed, false},
		"used":          {model.Verified, Facts{Ticket: onPace, TicketUsed: true}, model.TicketUsed, false},
		"rejected":      {model.Rejected, Facts{Ticket: onPace}, model.RunRejected, false},
	} {
		got := Rules{}.Judge(model.Run{Status: test.status}, test.facts)
		if got.Run.NotLive != test.notLive || got.SpendsTicket != test.spends || got.Run.Refereed() != got.Run.Live() {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
