package leaderboards

import (
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

// MainSlot is a player's place on a season's all-time leaderboard of all runs.
func MainSlot(run *model.Run) Slot {
	return Slot{run.Player.Seq, Main(run.Season.Seq, run.Player.Division)}
}

// AppendEntries adds the entry that a run earns on each leaderboard where it counts, if it is its player's best there.
func AppendEntries(entries []Entry, run *model.Run) []Entry {
	if run.WhyNotRanked() != "" {
		return entries
	}
	position := Position{KeyOfRun(run), run.Seq}
	add := func(scope Scope, highest Tier) {
		for tier := range highest + 1 {
			leaderboard := Of(run.Season.Seq, run.Player.Division, tier, scope)
			entries = append(entries, Entry{Slot{run.Player.Seq, leaderboard}, position})
		}
	}
	tier := highestTier(run)
	add(AllTime, tier)
	for _, period := range []func(time.Time) Scope{Day, Week} {
		// Yesterday's run cannot be sent again to win today.
		if run.RepeatedAt == nil || period(*run.RepeatedAt) == period(run.SubmittedAt) {
			add(period(run.SubmittedAt), tier)
		}
	}
	// A refereed run's deal is its own, so only periods have a refereed tier.
	add(Game(run.Game), min(tier, LiveRuns))
	if run.Daily {
		add(Daily(run.SubmittedAt), min(tier, LiveRuns))
	}
	return entries
}

func highestTier(run *model.Run) Tier {
	awaitsReview := run.Player.Division == model.Human && len(run.Flags) > 0 && !run.Reviewed
	switch {
	case run.Refereed() && !awaitsReview:
		return RefereedRuns
	case run.Live():
		return LiveRuns
	}
	return AllRuns
}
