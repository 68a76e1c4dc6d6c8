package intake_test

import (
	"fmt"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/replay"
)

// greedy turns to each apple on the tick after it appears.
func greedy(t *testing.T, game uint32, apples int) replay.Replay {
	t.Helper()
	return Try(bot.Play("greedy", Small, game, bot.Options{StopAtLength: 3 + apples})).Must(t)
}

func TestOnlyTheApplesOfAnEarlierRankedRunAreExcused(t *testing.T) {
	s := Start(t, HoldFlagged)
	viper, _ := s.Entrant("viper", Parsed(t, `{"board":"12x12","game":1,"inputs":"R1"}`))

	first := s.Submit(viper, greedy(t, 1, 28))
	Equal(t, "the run after R1", first.Status, client.Held)
	Equal(t, "a run after one that was held", s.Submit(viper, greedy(t, 1, 29)).Status, client.Held)

	s.SetStatus(first.ID, client.Verified)
	Equal(t, "a run after one that ranks", s.Submit(viper, greedy(t, 1, 30)).Status, client.Verified)
	Try(s.Admin().StartSeason(s.Ctx, "12x12")).Must(t)
	Equal(t, "one in the next season", s.Submit(viper, greedy(t, 1, 31)).Status, client.Verified)
	s.Check()
}

func TestAnotherPlayersWholePathIsACopyFromTenApples(t *testing.T) {
	s := Start(t, HoldFlagged)
	early, game := s.Register("early"), uint32(0)
	for _, firstOfItsDeal := range []bool{true, false} { // The first run of a deal is found in another way.
		for _, n := range []int{9, 10, 18} {
			if game++; !firstOfItsDeal {
				s.Submit(early, Plan{Game: game, Apples: 1, Laps: 1}.Play())
			}
			r := Toured(t, game, 3+n)
			author, original := s.Entrant(fmt.Sprint("author ", game, " ", n), r)
			_, copied := s.Entrant(fmt.Sprint("copier ", game, " ", n), r)
			r.Clock = replay.Blitz

			Equal(t, "the author's repeat", Flagged(s.Submit(author, r).Flags, "copied"), "")
			if n < 10 {
				Equal(t, "a short path that two share", copied.Status, client.Verified)
				continue
			}
			Equal(t, "the copy", copied.Status, client.Held)
			Contains(t, Flagged(copied.Flags, "copied"), original.ID)
		}
	}
	s.Check()
}

func TestEvidenceIsCarriedOverRunsUntilOneIsKept(t *testing.T) {
	s := Start(t, HoldFlagged)
	viper := s.Register("viper")
	var last client.Submission
	for game := uint32(1); game <= 20 && last.Status != client.Held; game++ {
		last = s.Submit(viper, greedy(t, game, 8))
	}
	Equal(t, "the last of some runs that are each too short to tell", last.Status, client.Held)
	Contains(t, Flagged(last.Flags, "reaction"), "runs")
	Equal(t, "the same play by a new player", s.Submit(s.Register("mamba"), greedy(t, 99, 8)).Status, client.Verified)

	Equal(t, "the next run", s.Submit(viper, greedy(t, 97, 8)).Status, client.Held)
	s.SetStatus(last.ID, client.Verified)
	Equal(t, "the next run after a keep", s.Submit(viper, greedy(t, 98, 8)).Status, client.Verified)
}
