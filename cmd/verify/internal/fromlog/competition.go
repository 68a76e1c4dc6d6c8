package fromlog

import (
	"cmp"
	"context"
	"encoding/hex"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
	"github.com/snakeproof/snakeproof/internal/x/xtime"
)

type competition struct {
	auditor
	id    string
	rules *event.Rules
	// final is the competition.final entry, and recorded has the standings that follow it in the log.
	final     event.Event
	recorded  []event.Standing
	cancelled bool
	// ended is true if the service said so before the log was read.
	ended bool
	// owed counts the openings and final standings that the log has lacked since owedSince.
	owed      int
	owedSince time.Time
}

// Competition checks a competition's standings.
func Competition(ctx context.Context, id string, log *logclient.Follower, progress Progress) (Report, error) {
	shown, err := log.Service.Competition(ctx, id)
	if err != nil {
		return Report{}, err
	}
	ended := shown.State != client.CompetitionUpcoming && shown.State != client.CompetitionOpen
	c := &competition{auditor: newAuditor(log, progress), id: id, ended: ended}
	c.apply = c.applyEntry
	if err := c.begin(ctx); err != nil {
		return Report{}, err
	}
	if c.rules == nil {
		return Report{}, logclient.Unsound("the service shows competition %s, and the log does not have it", id)
	}
	return c.confirm(ctx, c.pass)
}

func (c *competition) applyEntry(index int64, e *event.Event) error {
	switch ours := e.CompetitionID == c.id; {
	case ours && e.Type == event.CompetitionCreated:
		if c.rules != nil {
			return logclient.Unsound("entry %d changes the competition's rules", index)
		}
		c.adopt(e.Rules)
	case ours && e.Type == event.CompetitionChanged:
		if unfair := c.unfairChange(e); unfair != "" {
			return logclient.Unsound("entry %d changes the competition's rules, although %s", index, unfair)
		}
		c.adopt(e.Rules)
	case ours && e.Type == event.EntrantRemoved && !c.frozen:
		p := c.player(e.PlayerID)
		p.removed, p.moderatedAt = true, index
	case ours && e.Type == event.CompetitionCancelled && !c.frozen:
		c.cancelled = true
		for _, p := range c.players {
			p.removed, p.moderatedAt = true, index
		}
	case ours && e.Type == event.RunAccepted && e.Counted && !c.frozen:
		if broken := c.brokenRule(e); broken != "" {
			return logclient.Unsound("entry %d counts run %s, although %s", index, e.RunID, broken)
		}
		r, err := c.accept(index, e)
		if err != nil {
			return err
		}
		r.round = int32(e.Round)
	case ours && e.Type == event.RunOpened && c.runs[e.RunID] != nil:
		r := c.runs[e.RunID]
		digest, opens := openSeal(r.digest[:], e)
		if !r.sealed || !opens {
			return logclient.Unsound("entry %d does not open the seal of run %s", index, r.id)
		}
		r.sealed, r.game = false, e.Game
		copy(r.digest[:], digest)
	case ours && e.Type == event.CompetitionFinal && !c.frozen:
		if c.cancelled {
			return logclient.Unsound("entry %d makes the competition final, although it is cancelled", index)
		}
		if c.rules == nil || c.shared() && len(e.Games) != c.rules.Rounds {
			return logclient.Unsound("entry %d makes the competition final without the game of each round", index)
		}
		c.frozen, c.final = true, *e
	case ours && e.Type == event.CompetitionStandings:
		if !c.frozen || e.Offset != len(c.recorded) {
			return logclient.Unsound("entry %d has final standings out of order", index)
		}
		c.recorded = append(c.recorded, e.Standings...)
	default:
		return c.follow(index, e)
	}
	return nil
}

func (c *competition) adopt(rules *event.Rules) {
	c.rules, c.board = rules, rules.Board
	c.division, c.anyDivision = client.Division(rules.Division), rules.AdmitsPeople
}

// unfairChange says why an entry may not change the rules as it does, or is empty. The log has no tickets, so the
// first counted run stands for the first of them.
func (c *competition) unfairChange(e *event.Event) string {
	if c.rules == nil || c.frozen || c.cancelled {
		return "it is final, is cancelled or has not been created"
	}
	before, after := *c.rules, *e.Rules
	before.Mode, before.EndsAt = modeOf(&before), after.EndsAt
	switch slack := time.Second; { // The service reads its clock more than once.
	case len(c.runs) == 0:
	case before != after:
		return "a run had counted under the old ones"
	case e.At.Sub(c.rules.EndsAt) > slack, e.At.Sub(after.EndsAt) > slack:
		return "the old end or the new one had passed"
	}
	return ""
}

// modeOf allows for a competition that is older than modes.
func modeOf(rules *event.Rules) string { return cmp.Or(rules.Mode, rules.Board.String()) }

// openSeal returns the replay's hash from a run.opened entry, and whether it is the one that was sealed.
func openSeal(seal []byte, opened *event.Event) (digest []byte, ok bool) {
	salt, saltErr := hex.DecodeString(opened.Salt)
	digest, digestErr := hex.DecodeString(opened.ReplaySHA256)
	resealed := event.Seal(salt, digest)
	return digest, saltErr == nil && digestErr == nil && len(digest) == len(resealed) && slices.Equal(resealed[:], seal)
}

// brokenRule says which of the rules that the log can show a counted run breaks, or is empty.
func (c *competition) brokenRule(e *event.Event) string {
	rules := c.rules
	if rules == nil {
		return "its competition has not been created"
	}
	attempts := 1
	for r := c.player(e.PlayerID).latest; r != nil && rules.Attempts > 0; r = r.earlier {
		if int(r.round) == e.Round {
			attempts++
		}
	}
	mode, _ := e.ModeAndSeason()
	switch require := client.Requirement(rules.Require); {
	case mode != modeOf(rules), e.Board != rules.Board, e.Round < 1, e.Round > rules.Rounds:
		return "the competition has no such mode, board or round"
	case c.cancelled, c.player(e.PlayerID).removed:
		return "the competition was cancelled, or its player had been removed"
	case e.BotContest != rules.AdmitsPeople:
		return "a run must be marked bot_contest exactly when the competition admits people's programs"
	case c.shared() != (e.SealedSHA256 != ""):
		return "a run must be sealed exactly when the deals are shared"
	case e.At.Sub(rules.EndsAt).Seconds() > float64(rules.GraceSeconds):
		return "it came too late"
	case require == client.RequireLive && !e.Live, require == client.RequireRefereed && !e.Refereed:
		return "it is not " + rules.Require
	case rules.Attempts > 0 && attempts > rules.Attempts:
		return "its player had no attempt left"
	}
	return ""
}

func (c *competition) pass(ctx context.Context) (report Report, err error) {
	whole, err := c.listAll(func(at client.Cursor) (listing, client.Cursor, error) {
		page, err := c.log.Service.Standings(ctx, c.id, client.Page{Limit: pageSize, Cursor: at})
		part := listing{total: page.Total}
		for _, s := range page.Entries {
			part.rows = append(part.rows, row{
				player: s.Player, runID: s.RunID, rank: s.Rank, merit: merit{s.Score, s.Ticks},
				details: func(r *run) remote.Mismatches { return c.compareSums(s, r.player) },
			})
		}
		return part, page.NextCursor, err
	})
	if err == nil {
		err = c.awaitOwedEntries(ctx)
	}
	if err != nil {
		return report, err
	}
	shown, err := c.log.Service.Competition(ctx, c.id)
	if err != nil {
		return report, err
	}
	field := c.field()
	found := slices.Concat(c.compare(whole, field), c.compareRecorded(field))
	found.add(client.PlayerRef{}, "", c.compareRules(shown)...)

	var runs []*run
	for _, p := range c.players {
		runs = append(runs, p.bestRuns(c.ranks)...)
	}
	report = Report{Leaderboard: "competition " + c.id, Entries: len(whole.rows), NotChecked: notSimulated(runs)}
	for _, r := range runs {
		if r.sealed && (c.ended || c.frozen) {
			found.add(client.PlayerRef{ID: r.player.id}, r.id,
				remote.NewMismatch("seal", "unopened", "opened, since the competition has ended"))
		}
		if games := c.final.Games; !r.sealed && int(r.round) <= len(games) && r.game != games[r.round-1] {
			found.add(client.PlayerRef{ID: r.player.id}, r.id, remote.NewMismatch("game", r.game, games[r.round-1]))
		}
	}
	inReplays, err := c.checkReplays(ctx, runs)
	report.Differences = slices.Concat(found, inReplays)
	return report, err
}

// compareRules finds a deadline that was moved, or a cancellation that was made, with no entry in the log.
func (c *competition) compareRules(shown client.Competition) (ms remote.Mismatches) {
	ms.Compare("mode", shown.Mode, modeOf(c.rules))
	ms.Compare("cancelled", shown.State == client.CompetitionCancelled, c.cancelled)
	if !c.cancelled {
		ms.Compare("ends_at", shown.EndsAt.UTC().Format(time.RFC3339), c.rules.EndsAt.UTC().Format(time.RFC3339))
		ms.Compare("grace_seconds", shown.GraceSeconds, c.rules.GraceSeconds)
	}
	return ms
}

func (c *competition) shared() bool { return client.Deals(c.rules.Deals) == client.SharedDeals }

// awaitOwedEntries catches up with the log. The openings of seals and the final standings are written
// in steps after the end, so it waits for as long as they keep coming.
func (c *competition) awaitOwedEntries(ctx context.Context) error {
	const maxStall = 5 * time.Second
	for {
		if err := c.log.CatchUp(ctx, c.apply); err != nil {
			return err
		}
		owed := max(0, c.final.Entrants-len(c.recorded))
		for _, r := range c.runs {
			if r.sealed && (c.ended || c.frozen) {
				owed++
			}
		}
		if owed != c.owed {
			c.owed, c.owedSince = owed, time.Now()
		}
		if owed == 0 || time.Since(c.owedSince) > maxStall {
			return nil
		}
		if err := xtime.Sleep(ctx, pollInterval); err != nil {
			return err
		}
	}
}

func notSimulated(runs []*run) (notes []string) {
	var erased, sealed int
	for _, r := range runs {
		if r.player.erased {
			erased++
		} else if r.sealed {
			sealed++
		}
	}
	if sealed > 0 {
		notes = append(notes,
			fmt.Sprintf("the replays of sealed runs (%d), which stay secret until the competition has ended", sealed))
	}
	if erased > 0 {
		notes = append(notes,
			fmt.Sprintf("the replays of erased runs (%d), whose results were checked against the log alone", erased))
	}
	return notes
}

func wins(runs []*run) (n int) {
	for _, r := range runs {
		if r.result.Outcome == engine.Won {
			n++
		}
	}
	return n
}

func (c *competition) compareSums(shown client.Standing, p *player) (ms remote.Mismatches) {
	runs := p.bestRuns(c.ranks)
	if len(runs) == 0 || c.prospectOf(p).moved {
		return nil
	}
	sums := standingOf(runs...)
	ms.Compare("score", shown.Score, sums.score)
	ms.Compare("ticks", shown.Ticks, sums.ticks)
	ms.Compare("rounds_played", shown.RoundsPlayed, len(runs))
	ms.Compare("wins", shown.Wins, wins(runs))
	ms.Compare("losses", shown.Losses, len(runs)-wins(runs))

	var mean, squares float64
	for _, r := range runs {
		mean += float64(r.result.Ticks) / float64(len(runs))
	}
	for _, r := range runs {
		squares += (float64(r.result.Ticks) - mean) * (float64(r.result.Ticks) - mean)
	}
	compareRounded := func(field string, shown, exact float64) {
		if math.Abs(shown-exact) > 0.001 {
			ms.Compare(field, shown, fmt.Sprintf("%.3f", exact))
		}
	}
	compareRounded("mean_ticks", shown.MeanTicks, mean)
	compareRounded("sd_ticks", shown.SDTicks, math.Sqrt(squares/float64(max(len(runs)-1, 1))))
	return ms
}

// compareRecorded holds the final standings that the log records against those that its runs give.
func (c *competition) compareRecorded(f field) (found differences) {
	if !c.frozen {
		return nil
	}
	if !f.total().has(c.final.Entrants) {
		found.add(client.PlayerRef{}, "", remote.NewMismatch("entrants in the log", c.final.Entrants, f.total()))
	}
	if len(c.recorded) != c.final.Entrants {
		found.add(client.PlayerRef{}, "", remote.NewMismatch("final standings in the log", len(c.recorded), c.final.Entrants))
	}
	seen := map[string]bool{}
	for _, s := range c.recorded {
		runs := c.player(s.PlayerID).bestRuns(c.ranks)
		sums := standingOf(runs...)
		expected := event.Standing{
			Rank: s.Rank, PlayerID: s.PlayerID, Score: sums.score, Ticks: sums.ticks,
			RoundsPlayed: len(runs), Wins: wins(runs),
		}
		if rank := f.rankOf(sums.merit); !rank.has(s.Rank) {
			expected.Rank = rank.least
		}
		var ms remote.Mismatches
		if seen[s.PlayerID] || len(runs) == 0 {
			ms.Compare("final standing in the log", fmt.Sprintf("%+v", s), "absent")
		} else {
			ms.Compare("final standing in the log", fmt.Sprintf("%+v", s), fmt.Sprintf("%+v", expected))
		}
		seen[s.PlayerID] = true
		found.add(client.PlayerRef{ID: s.PlayerID}, "", ms...)
	}
	return found
}
