package fairplay

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/fairplay/tickets"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func evidenceOf(t *testing.T, agent string, length int) *evidence.Evidence {
	t.Helper()
	r := testkit.Must(bot.Play(agent, engine.Board{Width: 12, Height: 12}, 1, bot.Options{StopAtLength: length}))(t)
	_, e := evidence.Examine(r)
	return e
}

func TestWhatIsFlaggedAndWhatIsHeld(t *testing.T) {
	plain, quick, tour := evidenceOf(t, "fixed", 5), evidenceOf(t, "greedy", 33), evidenceOf(t, "fixed", 100)
	for name, test := range map[string]struct {
		division model.Division
		facts    Facts
		flags    []string
		// The status with and without HoldFlagged.
		holding, lenient model.Status
	}{
		"plain":         {model.Human, Facts{Evidence: plain}, nil, model.Verified, model.Verified},
		"too quick":     {model.Human, Facts{Evidence: quick}, []string{"reaction"}, model.Held, model.Verified},
		"a quick bot":   {model.Bot, Facts{Evidence: quick}, []string{"reaction"}, model.Verified, model.Verified},
		"all rehearsed": {model.Human, Facts{Evidence: quick, ApplesReached: 30}, nil, model.Verified, model.Verified},
		"one apple rehearsed": {
			model.Human, Facts{Evidence: quick, ApplesReached: 1}, []string{"reaction"}, model.Held, model.Verified,
		},
		"rehearsed on a fresh ticket": {
			model.Human, Facts{Evidence: quick, ApplesReached: 30, Ticket: tickets.Verdict{Fresh: true}},
			[]string{"reaction"}, model.Held, model.Verified,
		},
		"a rehearsed tour": {
			model.Human, Facts{Evidence: tour, ApplesReached: 97}, []string{"cycle"}, model.Held, model.Verified,
		},
		"copied": {
			model.Human, Facts{Evidence: plain, Copied: &model.Flag{Name: evidence.FlagCopied}},
			[]string{"copied"}, model.Held, model.Verified,
		},
		"a bot's barred path": {
			model.Bot, Facts{Evidence: plain, Restriction: model.Restriction{Barred: true}}, nil, model.Held, model.Held,
		},
	} {
		for rules, want := range map[Rules]model.Status{{HoldFlagged: true}: test.holding, {}: test.lenient} {
			run := model.Run{Status: model.Verified, Player: model.Player{Division: test.division}}
			rules.Judge(&run, test.facts)
			flags := xslices.Map(run.Flags, func(f model.Flag) string { return f.Name })
			if run.Status != want || !slices.Equal(flags, test.flags) {
				t.Errorf("%s with %+v: got %s and %q", name, rules, run.Status, flags)
			}
		}
	}
}

func TestOnlyAPersonsRunsAddToTheirLedger(t *testing.T) {
	for division, adds := range map[model.Division]bool{model.Human: true, model.Bot: false} {
		run := model.Run{Status: model.Verified, Player: model.Player{Division: division}}
		if ledger := (Rules{}).Judge(&run, Facts{Evidence: evidenceOf(t, "greedy", 11)}); (ledger != nil) != adds {
			t.Errorf("the ledger of a %s is %x", division, ledger)
		}
	}
}

func TestWhyARunIsNotLive(t *testing.T) {
	late := tickets.Verdict{NotLive: model.TooSlow, NotRefereed: model.NotLive}
	for name, test := range map[string]struct {
		status model.Status
		facts  Facts
		want   model.NotLiveReason
	}{
		"on pace":       {model.Verified, Facts{}, ""},
		"late":          {model.Verified, Facts{Ticket: late}, model.TooSlow},
		"used and late": {model.Verified, Facts{Ticket: late, TicketUsed: true}, model.TicketUsed},
		"rejected":      {model.Rejected, Facts{TicketUsed: true}, model.RunRejected},
	} {
		run := model.Run{Status: test.status}
		test.facts.Evidence = evidenceOf(t, "fixed", 4)
		Rules{}.Judge(&run, test.facts)
		if run.NotLive != test.want || run.Refereed() != run.Live() {
			t.Errorf("%s: got %+v", name, run)
		}
	}
}
