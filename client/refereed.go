package client

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// NotRefereedReason says why a run is not refereed. It is empty, and null in JSON, for one that is.
type NotRefereedReason string

// The reasons why a run is not refereed.
const (
	NotLive      NotRefereedReason = "not_live"
	OpenDeal     NotRefereedReason = "open_deal" // the game number could be known before the ticket
	NoStamp      NotRefereedReason = "no_stamp"
	InvalidStamp NotRefereedReason = "invalid_stamp"
	OtherInputs  NotRefereedReason = "other_inputs" // the log does not begin with what was reported
	Gap          NotRefereedReason = "gap"          // one report covers more than 10 s of play
	OffPace      NotRefereedReason = "off_pace"
)

// MarshalJSON writes no reason as null.
func (r NotRefereedReason) MarshalJSON() ([]byte, error) { return stringOrNull(string(r)) }

const (
	reportEvery    = 2 * time.Second
	reportPatience = 3 * time.Second
)

// Progress reports the text log played since the report that gave stamp, and returns the next stamp.
// The first report has no stamp. It is tried once: after a failure, send the old stamp with all that
// was played since. A [LiveGame] does this by itself.
func (c *Client) Progress(ctx context.Context, ticket, stamp, inputs string) (string, error) {
	once := *c
	once.retries = 0
	body := map[string]string{"ticket": ticket, "stamp": stamp, "inputs": inputs}
	report := request{method: http.MethodPost, path: "/v1/progress", body: body}
	answer, err := call[struct{ Stamp string }](ctx, &once, report)
	return answer.Stamp, err
}

// LiveGame records a game on a ticket, and reports its progress in the background so that the run
// can be refereed. Call Tick at the pace of its clock. It is not safe for concurrent use.
type LiveGame struct {
	client   *Client
	ctx      context.Context
	ticket   string
	recorder *replay.Recorder

	stamp string
	// unreported is the log since stamp, with a zero byte for each tick.
	unreported []byte
	nextReport time.Time
	// answers is nil unless a report is in flight.
	answers chan reportAnswer
}

// reportAnswer has no stamp if the report failed.
type reportAnswer struct {
	stamp   string
	covered int
}

// Start takes a ticket and sets up its game, which should begin within 20 seconds. Reports stop when ctx ends.
func (c *Client) Start(ctx context.Context, r TicketRequest) (*LiveGame, error) {
	ticket, err := c.Ticket(ctx, r)
	if err != nil {
		return nil, err
	}
	setup := replay.Replay{Board: ticket.Board, Rules: ticket.Rules, Game: ticket.Game, Clock: ticket.Clock}
	recorder, err := setup.NewRecorder()
	if err != nil {
		return nil, err
	}
	return &LiveGame{client: c, ctx: ctx, ticket: ticket.Ticket, recorder: recorder}, nil
}

// Game returns the game, to draw or to steer by. Press and tick only through the LiveGame.
func (g *LiveGame) Game() *engine.Game { return g.recorder.Game() }

// Replay returns the run so far.
func (g *LiveGame) Replay() replay.Replay { return g.recorder.Replay() }

// Press is [replay.Recorder.Press].
func (g *LiveGame) Press(key engine.Direction) engine.Fate {
	g.unreported = append(g.unreported, key.String()...)
	return g.recorder.Press(key)
}

// Tick is [replay.Recorder.Tick]. It never waits for the network.
func (g *LiveGame) Tick() bool {
	if !g.recorder.Tick() {
		return false
	}
	g.unreported = append(g.unreported, 0)
	select {
	case answer := <-g.answers:
		g.take(answer)
	default:
	}
	if g.answers == nil && !time.Now().Before(g.nextReport) {
		g.report()
	}
	return true
}

// Submit sends the run, once the report in flight is answered. It may be called again after an error.
func (g *LiveGame) Submit(ctx context.Context) (Submission, error) {
	g.awaitReport(ctx)
	if g.answers == nil && g.stamp == "" { // even the shortest run needs a stamp
		g.report()
		g.awaitReport(ctx)
	}
	return g.client.SubmitStamped(ctx, g.Replay(), g.ticket, g.stamp)
}

func (g *LiveGame) awaitReport(ctx context.Context) {
	if g.answers != nil {
		select {
		case answer := <-g.answers:
			g.take(answer)
		case <-ctx.Done():
		}
	}
}

func (g *LiveGame) report() {
	stamp, inputs, covered, answers := g.stamp, logText(g.unreported), len(g.unreported), make(chan reportAnswer, 1)
	g.answers, g.nextReport = answers, time.Now().Add(reportEvery)
	go func() {
		ctx, cancel := context.WithTimeout(g.ctx, reportPatience)
		defer cancel()
		next, _ := g.client.Progress(ctx, g.ticket, stamp, inputs) // the next report makes up for a failure
		answers <- reportAnswer{next, covered}
	}()
}

func (g *LiveGame) take(answer reportAnswer) {
	g.answers = nil
	if answer.stamp == "" {
		// Soon, because a report may cover only so much play.
		g.nextReport = time.Now().Add(reportEvery / 4)
		return
	}
	g.stamp, g.unreported = answer.stamp, g.unreported[answer.covered:]
}

// logText writes each series of zero bytes as its count.
func logText(steps []byte) string {
	var text []byte
	ticks := 0
	for i, step := range steps {
		if step != 0 {
			text = append(text, step)
		} else if ticks++; i+1 == len(steps) || steps[i+1] != 0 {
			text, ticks = strconv.AppendInt(text, int64(ticks), 10), 0
		}
	}
	return string(text)
}
