package main

import (
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"sync"
	"sync/atomic"
	"text/tabwriter"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

// ticksPerReport is about two seconds of play, which is how often our clients report.
var ticksPerReport = int(2 * time.Second / replay.Steady.Interval())

// crowd is people who play in real time, and the answers that they get.
type crowd struct {
	*pool
	tickets, reports, runs answers
	// playing is how many games are in progress, and peak the most that have been.
	playing, peak, refereed atomic.Int64

	mu  sync.Mutex
	err error // the first fault of the benchmark itself
}

// ok records an error, if there is one.
func (c *crowd) ok(err error) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err == nil {
		c.err = err
	}
	return err == nil
}

// play takes a ticket, reports a game of up to so many reports at its true pace, and submits it. It returns the
// run's id if it was stored.
func (c *crowd) play(player visitor, deal client.Deal, reports int, due time.Time) (runID string) {
	var ticket client.Ticket
	body, ok := c.tickets.send(c.pool, due,
		player.post("/v1/tickets", fmt.Appendf(nil, `{"board":"%v","deal":%q}`, submittedBoard, deal)))
	if !ok || !c.ok(json.Unmarshal(body, &ticket)) {
		return ""
	}
	due = time.Now()
	run, err := bot.Play("greedy", submittedBoard, ticket.Game,
		bot.Options{Seed: uint64(due.UnixNano()), StopAtTick: reports * ticksPerReport})
	if !c.ok(err) {
		return ""
	}

	for now, peak := c.playing.Add(1), c.peak.Load(); now > peak && !c.peak.CompareAndSwap(peak, now); {
		peak = c.peak.Load()
	}
	var last struct{ Stamp string }
	var unreported string
	for piece, ticks := range pieces(run.Inputs) {
		due, unreported = due.Add(time.Duration(ticks)*replay.Steady.Interval()), unreported+piece
		time.Sleep(time.Until(due))
		body, ok := c.reports.send(c.pool, due, player.report(ticket.Ticket, last.Stamp, unreported))
		if ok && c.ok(json.Unmarshal(body, &last)) {
			unreported = ""
		}
	}
	c.playing.Add(-1)

	var stored client.Submission
	body, ok = c.runs.send(c.pool, time.Now(),
		player.post("/v1/runs?ticket="+ticket.Ticket+"&stamp="+last.Stamp, run.Canonical()))
	if ok && c.ok(json.Unmarshal(body, &stored)) && stored.Refereed {
		c.refereed.Add(1)
	}
	return stored.ID
}

func (v visitor) report(ticket, stamp, inputs string) []byte {
	return v.post("/v1/progress", fmt.Appendf(nil, `{"ticket":%q,"stamp":%q,"inputs":%q}`, ticket, stamp, inputs))
}

// pieces cuts a log into the text of each report, with its ticks.
func pieces(log replay.Log) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		var text []byte
		ticks := 0
		for input := range log.All() {
			if input.Ticks == 0 {
				text = append(text, input.Key.String()...)
			}
			for left := input.Ticks; left > 0; {
				n := min(left, ticksPerReport-ticks)
				text, ticks, left = fmt.Append(text, n), ticks+n, left-n
				if ticks == ticksPerReport {
					if !yield(string(text), ticks) {
						return
					}
					text, ticks = nil, 0
				}
			}
		}
		if ticks > 0 {
			yield(string(text), ticks)
		}
	}
}

type row struct {
	name string
	*answers
}

// print gives the percentiles of the games' requests, and of any others.
func (c *crowd) print(others ...row) error {
	out := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(out, "request\tmedian\t90th\t99th\tlongest\tanswers")
	for _, r := range append([]row{{"ticket", &c.tickets}, {"report", &c.reports}, {"run", &c.runs}}, others...) {
		fmt.Fprintf(out, "%s\t%.1f ms\t%.1f ms\t%.1f ms\t%.0f ms\t%s\n",
			r.name, r.percentile(50), r.percentile(90), r.percentile(99), r.percentile(100), r.tally())
	}
	c.ok(out.Flush())
	return c.err
}
