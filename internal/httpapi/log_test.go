package httpapi_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func init() {
	castExtras["tile"] = func(s Instance) string {
		Did(journal.Sequence(s.Ctx, s.Core.DB.Background)).Must(s.T)
		Try(publiclog.Publish(s.Ctx, s.Core.DB.Background)).Must(s.T)
		return "entries/000.p/1"
	}
}

func TestReplaysComeInBulkInOrder(t *testing.T) {
	s := Start(t)
	_, short := s.Entrant("adder", Eat(1))
	long := Plan{Laps: 3000, Apples: 2}.Play()
	mamba, stored := s.Entrant("mamba", long)
	gone, erased := s.Entrant("asp", Eat(3))
	Did(gone.API.DeletePlayer(s.Ctx, gone.ID)).Must(t)
	Try(s.Admin().ChangePlayer(s.Ctx, mamba.ID, client.PlayerChange{Banned: new(true)})).Must(t)

	Equal(t, "the replays",
		Try(s.Client.Replays(s.Ctx, []string{stored.ID, "nobody", erased.ID, short.ID})).Must(t), []client.RunReplay{
			{
				RunID: stored.ID, Status: client.Verified, Division: client.Human, Banned: true,
				Replay: json.RawMessage(long.Canonical()),
			},
			{RunID: "nobody"},
			{RunID: erased.ID},
			{RunID: short.ID, Status: client.Verified, Division: client.Human, Replay: json.RawMessage(Eat(1).Canonical())},
		})

	ids := strings.Fields(strings.Repeat(stored.ID+" ", 251))
	Equal(t, "how many fit an answer", len(Try(s.Client.Replays(s.Ctx, ids[:250])).Must(t)), 1<<20/len(long.Canonical()))
	Try(s.Client.Replays(s.Ctx, ids)).Refused(t, "invalid_parameter")
}
