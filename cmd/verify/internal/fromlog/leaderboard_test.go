package fromlog

import (
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

func TestWhereARunCounts(t *testing.T) {
	type query = client.LeaderboardQuery
	board, friday := engine.Board{Width: 12, Height: 12}, time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	thursday := friday.AddDate(0, 0, -1)
	refereed, forBots := query{Division: client.Human, Refereed: true}, query{Division: client.Bot, Refereed: true}
	for name, tc := range map[string]struct {
		query  query
		change func(*event.Event)
		counts bool
	}{
		"refereed":         {refereed, func(*event.Event) {}, true},
		"only live":        {refereed, func(e *event.Event) { e.Refereed = false }, false},
		"flagged":          {refereed, func(e *event.Event) { e.Flagged = true }, false},
		"flagged and kept": {refereed, func(e *event.Event) { e.Flagged, e.Reviewed = true, true }, true},
		"a flagged bot":    {forBots, func(e *event.Event) { e.Flagged, e.Division = true, "bot" }, true},
		"flagged, among the live": {query{Division: client.Human, Live: true}, func(e *event.Event) { e.Flagged = true },
			true},
		"held":     {refereed, func(e *event.Event) { e.Status = "held" }, false},
		"no apple": {refereed, func(e *event.Event) { e.Result.Apples = 0 }, false},
		"sealed": {refereed, func(e *event.Event) { e.SealedSHA256, e.ReplaySHA256 = e.ReplaySHA256, "" },
			false},
		"yesterday's, for today": {query{Division: client.Human, Period: "2026-12-25"},
			func(e *event.Event) { e.RepeatedAt = &thursday }, false},
		"yesterday's, this week": {query{Division: client.Human, Period: "2026-W52"},
			func(e *event.Event) { e.RepeatedAt = &thursday }, true},
		"another mode":       {refereed, func(e *event.Event) { e.Mode = "wrap" }, false},
		"another season":     {refereed, func(e *event.Event) { e.Season = 2 }, false},
		"not the daily deal": {query{Division: client.Human, Daily: "2026-12-25"}, func(*event.Event) {}, false},
	} {
		e := event.Event{
			Type: event.RunAccepted, At: friday, RunID: "run", PlayerID: "player", Division: "human", Status: "verified",
			Board: board, Game: 914,
			ReplaySHA256: strings.Repeat("00", 32), Result: engine.Result{Score: 4, Apples: 1}, Live: true, Refereed: true,
		}
		tc.change(&e)
		l := newLeaderboard(scope{mode: "12x12", board: board, query: tc.query}, new(logclient.Follower), nil)
		if err := l.applyEntry(0, &e); err != nil {
			t.Fatal(err)
		}
		if counts := l.field().total().most == 1; counts != tc.counts {
			t.Errorf("%s: counts is %v", name, counts)
		}
	}
}

// FuzzALog feeds lines to the readers of a leaderboard, a competition and a receipt, none of which may panic.
func FuzzALog(f *testing.F) {
	const at, hash = `"at":"2026-12-25T09:30:00Z"`, "07fb30187e92fd9ab3c81b78209424222cbeb0b28f957a63647e224aa568d9dd"
	f.Add(`{"type":"competition.created",` + at + `,"competition_id":"c",` +
		`"rules":{"board":"12x12","division":"human","rounds":2,"ends_at":"2027-01-01T00:00:00Z"}}
{"type":"run.accepted",` + at + `,"run_id":"r","player_id":"p","division":"human","status":"verified",` +
		`"board":"12x12","replay_sha256":"` + hash +
		`","result":{"score":4,"apples":1},"competition_id":"c","round":1,"counted":true}
{"type":"run.ruled",` + at + `,"run_id":"r","status":"held"}
{"type":"player.banned",` + at + `,"player_id":"p"}
{"type":"competition.final",` + at + `,"competition_id":"c","entrants":1}
{"type":"competition.standings",` + at + `,"competition_id":"c","standings":[{"rank":1,"player_id":"p"}]}
{"type":"run.opened",` + at + `,"competition_id":"c","run_id":"r","salt":"00"}`)
	f.Fuzz(func(t *testing.T, lines string) {
		whole := scope{mode: "12x12", query: client.LeaderboardQuery{Division: client.Human}}
		l := newLeaderboard(whole, new(logclient.Follower), nil)
		c := &competition{auditor: newAuditor(new(logclient.Follower), nil), id: "c"}
		r := &tracker{history: newHistory()}
		r.receipt.RunID, r.receipt.PlayerID = "r", "p"
		for i, line := range strings.Split(lines, "\n") {
			var e event.Event
			if logclient.ParseEntry([]byte(line), &e) != nil {
				continue
			}
			for _, apply := range []logclient.Use{l.applyEntry, c.applyEntry, r.apply} {
				if err := apply(int64(i), &e); err != nil && !logclient.IsUnsound(err) {
					t.Errorf("%s is refused without blaming the log: %v", line, err)
				}
			}
		}
		c.compareRecorded(c.field())
		l.began = int64(len(lines))
		if f := l.field(); len(l.omitted(listing{}, standing{}, standing{})) != f.total().most {
			t.Errorf("an empty leaderboard does not lack all %v entries", f.total())
		}
	})
}
