package tickets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

// report is a piece of a log, and how much later than its play time it arrives.
type report struct {
	inputs string
	late   time.Duration
}

func ticksIn(d time.Duration) int { return int(d / replay.Steady.Interval()) }

// steadily returns n reports of about two seconds each, every one later than the last by drift.
func steadily(n int, drift time.Duration) []report {
	return slices.Repeat([]report{{"R" + strconv.Itoa(ticksIn(2*time.Second)), drift}}, n)
}

// play sends all reports but the last, which is what remains at the submission. log is the submitted one, by
// default what was reported.
func play(t *testing.T, game uint32, reports []report, log string, alter func(stamp string) string) Verdict {
	t.Helper()
	ticket, now := dealer.Issue("adder", mode, game, replay.Steady, issued), issued
	var stamp, whole string
	for i, r := range reports {
		_, ticks, err := parsePiece(r.inputs)
		now, whole = now.Add(time.Duration(ticks)*replay.Steady.Interval()+r.late), whole+r.inputs
		if err == nil && i < len(reports)-1 {
			stamp, err = dealer.Report("adder", ticket, stamp, r.inputs, now)
		}
		if err != nil || len(stamp) >= 1000 {
			t.Fatalf("report %d: stamp %q, %v", i, stamp, err)
		}
	}
	inputs, err := replay.ParseLog(cmp.Or(log, whole))
	if err != nil {
		t.Fatal(err)
	}
	if alter != nil {
		stamp = alter(stamp)
	}
	return dealer.Judge("adder", mode.Name, replay.Replay{Board: board, Game: game, Inputs: inputs}, ticket, stamp, now)
}

func TestWhatIsRefereed(t *testing.T) {
	const s = time.Second
	tenSeconds := ticksIn(10 * s)
	circling := slices.Repeat([]report{{"R" + strconv.Itoa(ticksIn(2*s)), -2 * s}}, 7)
	for name, test := range map[string]struct {
		reports []report
		log     string
		want    model.NotRefereedReason
	}{
		"at its pace":      {reports: steadily(100, 0)},
		"a late start":     {reports: append(steadily(1, 19*s), steadily(5, 0)...)},
		"a device 5% slow": {reports: steadily(300, 90*time.Millisecond)},
		"a stall of 5 s": {
			reports: slices.Concat(steadily(3, 0), steadily(1, 5*s), steadily(1, -5*s), steadily(3, 0)),
		},
		"a pause of 14 s":          {reports: slices.Concat(steadily(3, 0), steadily(1, 14*s), steadily(3, 0))},
		"a wait after the end":     {reports: append(steadily(3, 0), report{"", 30 * s})},
		"a piece of just 10 s":     {reports: []report{{"R" + strconv.Itoa(tenSeconds), 0}, {"D1", 0}}},
		"a count split in two":     {reports: []report{{"R7D1", 0}, {"4L2", 0}, {"U1", 0}}, log: "R7D5L2U1"},
		"presses at a piece's end": {reports: []report{{"R7DL", 0}, {"2", 0}, {"U1", 0}}, log: "R7DL2U1"},
		"presses alone, kept":      {reports: []report{{"R7", 0}, {"DL", 0}, {"2", 0}, {"U1", 0}}},
		"presses alone, resent":    {reports: []report{{"R7", 0}, {"DL", 0}, {"DL2", 0}, {"U1", 0}}, log: "R7DL2U1"},
		"an empty first report":    {reports: []report{{"", 0}, {"R7", 0}}},

		"no report":        {reports: steadily(1, 0), want: model.NoStamp},
		"another key":      {reports: []report{{"R7D1", 0}, {"1", 0}}, log: "R7U2", want: model.OtherInputs},
		"a press moved":    {reports: []report{{"R7D2", 0}, {"1", 0}}, log: "R6D4", want: model.OtherInputs},
		"a press added":    {reports: []report{{"R7D3", 0}, {"1", 0}}, log: "R7D2L2", want: model.OtherInputs},
		"fewer ticks":      {reports: []report{{"R7", 0}, {"", 0}}, log: "R6", want: model.OtherInputs},
		"one long report":  {reports: []report{{"R" + strconv.Itoa(tenSeconds+1), 0}, {"D1", 0}}, want: model.Gap},
		"a long remainder": {reports: []report{{"R1", 0}, {"D" + strconv.Itoa(tenSeconds+1), 0}}, want: model.Gap},
		"a pause of 16 s": {
			reports: slices.Concat(steadily(3, 0), steadily(1, 16*s), steadily(3, 0)), want: model.OffPace,
		},
		"sent early, then held":  {reports: slices.Concat(steadily(2, -s), steadily(1, 2*s)), want: model.OffPace},
		"solved, then caught up": {reports: slices.Concat(steadily(1, 19*s), circling), want: model.OffPace},
		"quarter speed, and circling to make the time fit": {
			reports: slices.Concat(steadily(14, 6*s), slices.Repeat(circling, 6)), want: model.OffPace,
		},
		"empty reports during a pause": {
			reports: slices.Concat(steadily(1, 0), slices.Repeat([]report{{"", 2 * s}}, 10), steadily(2, 0)),
			want:    model.OffPace,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got := play(t, 914, test.reports, test.log, nil); got.NotLive != "" || got.NotRefereed != test.want {
				t.Errorf("got %q and %q, want a live run and %q", got.NotLive, got.NotRefereed, test.want)
			}
		})
	}
}

func TestReasonsThatComeBeforeThePace(t *testing.T) {
	other, err := dealer.Report("adder", dealer.Issue("adder", mode, 914, replay.Steady, issued), "", "", issued)
	if err != nil {
		t.Fatal(err)
	}
	for want, got := range map[model.NotRefereedReason][]Verdict{
		model.NotLive:  {play(t, 914, steadily(2, time.Minute), "", nil)},
		model.OpenDeal: {play(t, dealer.DailyGame(mode.Name, issued), steadily(2, 0), "", nil)},
		model.InvalidStamp: {
			play(t, 914, steadily(2, 0), "", func(string) string { return other }),
			play(t, 914, steadily(2, 0), "", strings.ToUpper),
		},
	} {
		for _, verdict := range got {
			if verdict.NotRefereed != want {
				t.Errorf("got %+v, want %s", verdict, want)
			}
		}
	}
}

// However a log is cut in two, the reports must add up to it.
func FuzzReport(f *testing.F) {
	f.Add("R7D5L2", 4)
	f.Add("u,r 3DL", 3)
	f.Add("R0 00", 1)
	f.Fuzz(func(t *testing.T, text string, cut int) {
		ticket := dealer.Issue("adder", mode, 914, replay.Steady, issued)
		if _, err := dealer.Report("adder", ticket, "", text, issued); err != nil &&
			model.CodeOf(err) != model.InvalidParameter {
			t.Fatalf("%q: %v", text, err)
		}
		log, err := replay.ParseLog(text)
		if text = log.String(); err != nil || cut < 0 || cut >= len(text) ||
			(cut > 0 && text[cut] <= '9' && text[cut-1] <= '9') {
			return
		}
		var stamp string
		for _, piece := range []string{text[:cut], text[cut:]} {
			if stamp, err = dealer.Report("adder", ticket, stamp, piece, issued); err != nil {
				t.Fatalf("%q of %q: %v", piece, text, err)
			}
		}
		opened, _ := dealer.Open(ticket)
		if got := dealer.referee(opened, ticket, stamp, log, issued); got != "" && got != model.Gap && got != model.OffPace {
			t.Errorf("%q cut at %d is %s", text, cut, got)
		}
	})
}
