package leaderboards

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// LatestRuns reads a bounded number of a player's latest runs, newest first.
type LatestRuns func(tx *store.Tx, player int64) ([]*model.Run, error)

// refuseUnranked says why a player has no entry on the leaderboard.
func (v View) refuseUnranked(tx *store.Tx, player model.Player, latest LatestRuns) error {
	refuse := func(format string, args ...any) error {
		return model.Refuse(model.NotRanked, "this player has no entry on this leaderboard: "+format, args...)
	}
	switch {
	case player.Banned:
		return refuse("they are banned")
	case player.Division != v.Division:
		return refuse("they are in the %s division, not the %s one", player.Division, v.Division)
	}
	runs, err := latest(tx, player.Seq)
	if err != nil {
		return err
	}
	runs = slices.DeleteFunc(runs, func(run *model.Run) bool { return !v.wouldTake(*run) })
	if len(runs) == 0 {
		return refuse("they have no %s", v.describeRun())
	}
	// A held run matters more than a later one, since it may yet rank.
	run := runs[max(0, slices.IndexFunc(runs, func(run *model.Run) bool { return run.Status == model.Held }))]
	why := "it has yet to reach the leaderboard"
	if v.Tier > highestTier(run) {
		why = "it is flagged, so it counts as refereed once a moderator has kept it"
	} else if !v.takes(run) {
		why = "it repeats a run from before this period"
	}
	return refuse("their run %s does not count, since %s", run.ID, cmp.Or(run.WhyNotRanked(), why))
}

// wouldTake reports whether a run is of the leaderboard's season, tier and scope, whatever else keeps it off.
func (v View) wouldTake(run model.Run) bool {
	// Rejected runs are private, and a sealed run must not confirm a guess at its game.
	if run.Status == model.Rejected || run.Sealed && v.Game != 0 {
		return false
	}
	run.Status, run.Result.Apples, run.Reviewed = model.Verified, max(run.Result.Apples, 1), true
	run.RepeatedAt, run.Competition = nil, model.Participation{}
	return v.takes(&run)
}

func (v View) takes(run *model.Run) bool {
	return slices.ContainsFunc(AppendEntries(nil, run), func(e Entry) bool { return e.Leaderboard == v.leaderboard() })
}

// describeRun names the kind of run that the leaderboard takes.
func (v View) describeRun() string {
	words := [...]string{AllRuns: "", LiveRuns: "live ", RefereedRuns: "refereed "}[v.Tier] + "run that counts"
	switch {
	case v.Daily != "":
		words += " on the daily challenge of " + v.Daily
	case v.Game != 0:
		words += fmt.Sprint(" on game ", v.Game)
	case v.scope != AllTime:
		words += " for " + v.Period
	}
	return fmt.Sprintf("%s in season %d of %s", words, v.Season, v.Mode)
}
