package fromlog

import (
	"errors"
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

const pageSize = 1000

// row is an entry of a leaderboard or of a competition's standings, as the service shows it.
type row struct {
	player client.PlayerRef
	runID  string
	rank   int
	merit
	// details compares the rest of what is shown with the run that the row names. It is nil if that is known to agree.
	details func(*run) remote.Mismatches
}

// listing is a table, or a part of one.
type listing struct {
	rows  []row
	total int
	// moreAbove and moreBelow are true if the table goes on beyond the rows.
	moreAbove, moreBelow bool
	// only, unless it is nil, has the ids of the players who were asked for.
	only []string
}

// listAll reads a table page by page.
func (a *auditor) listAll(page func(client.Cursor) (listing, client.Cursor, error)) (all listing, err error) {
	for cursor := client.Cursor(""); ; {
		part, next, err := page(cursor)
		if err != nil {
			return all, err
		}
		if cursor == "" {
			all = listing{total: part.total, rows: make([]row, 0, min(max(part.total, 0), len(a.players))+pageSize)}
		}
		all.rows = append(all.rows, part.rows...)
		a.progress("entries", int64(len(all.rows)), int64(all.total))
		if cursor = next; cursor == "" {
			return all, nil
		}
		if len(part.rows) == 0 || len(all.rows) > 2*len(a.players)+100*pageSize {
			return all, errors.New("the pages do not come to an end")
		}
	}
}

// compare holds a listing against the log. A wrong or missing entry shifts all the ranks below it,
// so those are compared only when the entries are right.
func (a *auditor) compare(l listing, f field) (found differences) {
	for _, p := range a.players {
		p.listed = false
	}
	var first, last standing
	for _, shown := range l.rows {
		r := a.runs[shown.runID]
		if r == nil {
			found.add(shown.player, shown.runID,
				remote.NewMismatch("run", "ranked", "absent, since the log has no such run that counts here"))
			continue
		}
		ms := a.compareRow(shown, r)
		r.player.listed = true
		if here := (standing{shown.merit, r}); len(ms) == 0 {
			if last.last == nil {
				first = here
			} else if here.compare(last) < 0 {
				ms.Compare("order", "below run "+last.last.id, "above it")
			}
			last = here
		}
		found.add(shown.player, shown.runID, ms...)
	}
	for _, s := range a.omitted(l, first, last) {
		found.add(client.PlayerRef{ID: s.last.player.id}, s.last.id,
			remote.Mismatch{Field: "entry", Shown: "absent", Expected: "ranked " + f.rankOf(s.merit).String()})
	}
	if len(found) > 0 {
		return found
	}
	for _, shown := range l.rows {
		if rank := f.rankOf(shown.merit); !rank.has(shown.rank) {
			found.add(shown.player, shown.runID, remote.NewMismatch("rank", shown.rank, rank))
		}
	}
	if !f.total().has(l.total) {
		found.add(client.PlayerRef{}, "", remote.NewMismatch("total", l.total, f.total()))
	}
	return found
}

func (a *auditor) compareRow(shown row, r *run) (ms remote.Mismatches) {
	if shown.details != nil {
		ms = shown.details(r)
	}
	ms.Compare("player", shown.player.ID, r.player.id)
	switch p := a.prospectOf(r.player); {
	case p.moved && p.best.last != nil:
		if shown.compare(p.best.merit) < 0 && len(ms) == 0 {
			ms.Compare("result", "better than the player's runs give", "no better")
		}
	case r.player.listed:
		ms.Compare("player", "listed again", "listed once")
	case !a.ranks(r):
		ms.Compare("run", "ranked", "absent, since by the log "+a.whyNotRanked(r))
	case p.best.last != r:
		ms.Compare("run", r.id, p.best.last.id+", by the log")
	}
	return ms
}

// omitted returns, in order, the standings that belong in a listing and are not there.
func (a *auditor) omitted(l listing, first, last standing) (missing []standing) {
	if first.last == nil && (l.moreAbove || l.moreBelow) {
		return nil
	}
	for _, p := range a.players {
		if p.listed || l.only != nil && !slices.Contains(l.only, p.id) {
			continue
		}
		prospect := a.prospectOf(p)
		s := prospect.best
		if prospect.moved || s.last == nil || l.moreAbove && s.compare(first) < 0 || l.moreBelow && s.compare(last) > 0 {
			continue
		}
		missing = append(missing, s)
	}
	slices.SortFunc(missing, standing.compare)
	return missing
}
