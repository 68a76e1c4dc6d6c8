package audit_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

var gamesEach = flag.Int("games", 60, "games that each faulty port plays; the docs have the rates for 1000")

// mistakes gives the right cause of each. Where it is "", any cause is a wrong one.
var mistakes = []struct {
	name  string
	cause audit.Cause
}{
	{"uses its own random numbers", audit.OwnRandomApples},
	{"takes draw % free", audit.DrawModulo},
	{"lists cells by column", audit.CellsByColumn},
	{"forgets the +1 in the draw", audit.EatenOffByOne},
	{"counts the apple being placed", audit.EatenOffByOne},
	{"does not mask the sum", audit.DrawNotWrapped},
	{"indexes a list that counts from 1", audit.IndexOffByOne},
	{"rounds the index up", audit.IndexOffByOne},
	{"starts in the centre", audit.CentreStart},
	{"grows a tick late", audit.GrowthLate},
	{"dies on the tail's cell", audit.TailFatal},
	{"wraps round the walls", audit.WallsWrap},
	{"scores one point", audit.FlatOnePoint},
	{"scores ten points", audit.FlatTenPoints},
	{"does not log the fatal tick", audit.FatalTickMissing},
	{"logs nothing of the fatal tick", audit.FatalTickMissing},
	{"counts ticks from 0", audit.TicksFromZero},
	{"keeps only the last press", audit.PressOverwritten},
	{"does not log its first press", audit.FirstPressMissing},
	{"has y growing upward", audit.UpDownSwapped},
	{"logs presses after the tick", audit.PressesLoggedLate},
	{"logs presses a tick early", audit.PressesLoggedEarly},

	{"starts a row too high", ""},
	{"starts on row H/3", ""},
	{"starts 2 long", ""},
	{"grows by two", ""},
	{"passes through itself", ""},
	{"scales the draw by all cells", ""},
	{"scores the old length", ""},
	{"stamps apples a tick late", ""},
	{"logs ticks after the end", ""},
	{forged, ""},
}

const forged = "is sound, with an edited claim"

// sent lists how much a client may tell the audit, from most to least.
var sent = []struct {
	name string
	// tolerance is the percentage of wrong causes allowed for mistakes with no code.
	tolerance float64
	trim      func(*replay.Replay)
}{
	{"with apple_cells", 3, func(*replay.Replay) {}},
	{"full claim", 3, func(r *replay.Replay) { r.AppleCells = nil }},
	{"no apple_ticks", 4, func(r *replay.Replay) { r.AppleCells, r.Claim.AppleTicks = nil, nil }},
	{"score only", 10, func(r *replay.Replay) { r.AppleCells, r.Claim = nil, replay.Claim{Score: r.Claim.Score} }},
}

var boards = []engine.Board{
	{Width: 12, Height: 12}, {Width: 20, Height: 20}, {Width: 17, Height: 15}, {Width: 8, Height: 6},
}

func playPort(t testing.TB, mistake string, number uint32) replay.Replay {
	t.Helper()
	r, err := newPort(mistake, boards[int(number)%len(boards)], number).play()
	if err != nil {
		t.Fatal(err)
	}
	if mistake == forged {
		forge(&r.Claim, rand.New(rand.NewPCG(3, uint64(number))))
	}
	return r
}

// forge adds up to three apples to a claim, and keeps its figures consistent.
func forge(c *replay.Claim, random *rand.Rand) {
	for range 1 + random.IntN(3) {
		*c.Apples++
		*c.Length++
		*c.Score += *c.Length
		c.AppleTicks = append(c.AppleTicks, 1+random.IntN(*c.Ticks))
	}
	slices.Sort(c.AppleTicks)
	*c.LastAppleTick = slices.Max(c.AppleTicks)
}

type rates struct{ rejected, named, wrong int }

func (r *rates) add(got, want audit.Cause) {
	r.rejected++
	switch got {
	case "":
	case want:
		r.named++
	default:
		r.wrong++
	}
}

func (r *rates) percent(n int) float64 { return 100 * float64(n) / float64(max(r.rejected, 1)) }

func (r *rates) String() string {
	return fmt.Sprintf("%5.1f%% %5.2f%% of %d", r.percent(r.named), r.percent(r.wrong), r.rejected)
}

// With -v, this prints the share of rejected runs that get the right cause, and a wrong one.
func TestRatesOfRightAndWrongCauses(t *testing.T) {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	printRow := func(name string, row []rates) {
		for i := range row {
			name += "\t" + row[i].String()
		}
		fmt.Fprintln(table, name)
	}
	for _, s := range sent {
		fmt.Fprint(table, "\t", s.name)
	}
	fmt.Fprintln(table)

	listed, unlisted := make([]rates, len(sent)), make([]rates, len(sent))
	for _, mistake := range mistakes {
		row, total := make([]rates, len(sent)), listed
		if mistake.cause == "" {
			total = unlisted
		}
		for number := range uint32(*gamesEach) {
			r := playPort(t, mistake.name, number+1)
			for i, s := range sent {
				s.trim(&r)
				if a := audit.Of(r); a.Verdict == replay.Rejected {
					_, cause := findings(t, a)
					row[i].add(cause, mistake.cause)
					total[i].add(cause, mistake.cause)
				}
			}
		}
		printRow(mistake.name, row)
		if best := row[0]; best.rejected == 0 || mistake.cause != "" && best.percent(best.named) < 80 {
			t.Errorf("a port that %s: %s", mistake.name, &best)
		}
	}
	printRow("all with a code", listed)
	printRow("all with none", unlisted)
	if err := table.Flush(); err != nil {
		t.Fatal(err)
	}
	t.Log("\n", text.String())

	for i, s := range sent {
		if l, u := listed[i], unlisted[i]; l.percent(l.wrong) > 0.5 || u.percent(u.wrong) > s.tolerance {
			t.Errorf("%s: too many wrong causes: %s, and %s", s.name, &l, &u)
		}
	}
}

// The rates mean something only if the port is right but for its mistake.
func TestAPortWithNoMistakeVerifies(t *testing.T) {
	for number := range uint32(100) {
		if a := audit.Of(playPort(t, "", number+1)); a.Verdict != replay.Verified || a.Warnings != nil {
			t.Errorf("game %d is %s: %s %q", number+1, a.Verdict, a.Detail, a.Warnings)
		}
	}
}
