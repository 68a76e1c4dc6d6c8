package webhooks

import (
	"cmp"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/competitions"
	"github.com/snakeproof/snakeproof/internal/store/modes"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// message is the body of the standard format. It holds no game number, which may be secret, and no one's reason.
type message struct {
	Type      event.Type `json:"type"`
	Timestamp time.Time  `json:"timestamp"`
	Data      subject    `json:"data"`
}

// subject is what a message is about.
type subject interface {
	// announce returns the news in Discord's Markdown, and the link that goes with it, if there is one.
	announce(event.Type) (text, link string)
}

const testEvent event.Type = "webhook.test"

// aboutTest is the subject of a test.
type aboutTest struct {
	WebhookID string `json:"webhook_id"`
}

type player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// aboutRun is the subject of a record or a dispute.
type aboutRun struct {
	DisputeID string `json:"dispute_id,omitzero"`
	RunID     string `json:"run_id"`
	// Status is the run's just after the event.
	Status string `json:"status"`
	// Player and the details are nil if the run has been erased since.
	Player *player `json:"player"`
	*runDetails
}

type runDetails struct {
	Mode          string       `json:"mode"`
	Season        int          `json:"season"`
	Board         engine.Board `json:"board"`
	Division      string       `json:"division"`
	Score         int          `json:"score"`
	LastAppleTick int          `json:"last_apple_tick"`
	Live          bool         `json:"live"`
	Refereed      bool         `json:"refereed"`
	Flagged       bool         `json:"flagged"`
	URL           string       `json:"url,omitzero"`

	seasonIsOver bool
}

// aboutCompetition is the subject of a final result.
type aboutCompetition struct {
	CompetitionID string       `json:"competition_id"`
	Name          string       `json:"name"`
	Mode          string       `json:"mode"`
	Board         engine.Board `json:"board"`
	Division      string       `json:"division"`
	Entrants      int          `json:"entrants"`
	Top           []standing   `json:"top"`
	URL           string       `json:"url,omitzero"`
}

const topEntries = 10

type standing struct {
	Rank int `json:"rank"`
	// Player has no name once they are deleted.
	Player player `json:"player"`
	Score  int64  `json:"score"`
	Ticks  int64  `json:"ticks"`
}

// compose adds to an event what the journal does not keep. Names are looked up for each attempt, so an erased one
// is never sent.
func compose(tx *store.Tx, e event.Event, publicURL string) (m message, err error) {
	m = message{Type: e.Type, Timestamp: e.At}
	if e.Type == event.CompetitionFinal {
		m.Data, err = describeCompetition(tx, e.CompetitionID, publicURL)
	} else {
		m.Data, err = describeRun(tx, e, publicURL)
	}
	return m, err
}

func describeRun(tx *store.Tx, e event.Event, publicURL string) (aboutRun, error) {
	about := aboutRun{DisputeID: e.DisputeID, RunID: e.RunID, Status: e.Status}
	run, err := runs.ByID(tx, e.RunID)
	if code := model.CodeOf(err); code == model.Deleted || code == model.NotFound {
		return about, nil
	} else if err != nil {
		return about, err
	}
	mode, err := modes.Named(tx, run.Season.Mode, model.NotFound)
	if err != nil {
		return about, err
	}
	about.Player = &player{run.Player.ID, run.Player.Name}
	about.runDetails = &runDetails{
		Mode: run.Season.Mode, Season: run.Season.Number,
		Board: run.Board, Division: cmp.Or(e.Division, string(run.Player.Division)),
		Score: run.Result.Score, LastAppleTick: run.Result.LastAppleTick,
		Live: run.Live(), Refereed: run.Refereed(), Flagged: len(run.Flags) > 0,
		URL: link(publicURL, "/runs/"+run.ID), seasonIsOver: run.Season.Seq != mode.Season.Seq,
	}
	return about, nil
}

func describeCompetition(tx *store.Tx, id, publicURL string) (aboutCompetition, error) {
	c, err := competitions.ByID(tx, id)
	if err != nil {
		return aboutCompetition{}, err
	}
	page, err := competitions.Standings(tx, c, paging.Request{Limit: topEntries}, nil)
	return aboutCompetition{
		CompetitionID: c.ID, Name: c.Name, Mode: c.Mode.Name, Board: c.Mode.Board,
		Division: string(c.Division), Entrants: page.Total,
		URL: link(publicURL, "/competitions/"+c.ID),
		Top: xslices.Map(page.Entries, func(s competitions.Standing) standing {
			return standing{s.Rank, player{s.PlayerID, s.PlayerName}, s.Score, s.Ticks}
		}),
	}, err
}

func link(publicURL, path string) string {
	if publicURL == "" {
		return ""
	}
	return publicURL + path
}
