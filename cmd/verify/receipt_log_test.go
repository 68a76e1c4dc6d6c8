package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// receiptCheck saves a run's receipt and replay, and returns the check of them against the service.
func receiptCheck(t *testing.T, s *apitest.Service, owner *client.Client, runID string) func() outcome {
	t.Helper()
	signed, key := testkit.Must(owner.Receipt(t.Context(), runID))(t), testkit.Must(owner.ReceiptKeys(t.Context()))(t)[0]
	replayFile := filepath.Join(t.TempDir(), "run.json")
	testkit.Must(0, os.WriteFile(replayFile, testkit.Must(owner.Replay(t.Context(), runID))(t), 0o600))(t)
	return func() outcome {
		return verify(t, string(signed), "receipt", "--key", key, "--service", s.URL, "-", replayFile)
	}
}

func TestAReceiptTellsWhatBecameOfItsRun(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t)
	run, admin := runs[3], s.Admin()
	check := receiptCheck(t, s, s.Client, run.ID)
	check().want(t, allWell, "log:       entry 3 of snakeproof/log/", "now:       verified\n")

	testkit.Must(s.Core.RotateKey(t.Context()))(t)
	testkit.Must(admin.SetRunStatus(t.Context(), run.ID, client.Disqualified, "a test"))(t)
	testkit.Must(admin.ChangePlayer(t.Context(), run.Player.ID, client.PlayerChange{Banned: new(true)}))(t)
	check().want(t, allWell, "a ruling made it disqualified (entry 4)", "its player was banned (entry 5)",
		"now:       disqualified, but not ranked")

	testkit.Must(0, admin.DeletePlayer(t.Context(), run.Player.ID))(t)
	check().want(t, allWell, "its player was deleted (entry 6)", "now:       erased")
}

func TestABrokenPromiseFailsTheReceipt(t *testing.T) {
	t.Parallel()
	s, runs := fourPlayers(t)
	var checks []func() outcome
	for _, run := range runs {
		checks = append(checks, receiptCheck(t, s, s.Client, run.ID))
	}
	rewriteLog(t, s, `"score":30`, `"score":29`)
	checks[0]().want(t, differs, "contradicts the receipt: score is shown as 29, and should be 30")
	rewriteLog(t, s, runs[1].ID, "another")
	checks[1]().want(t, differs, "is not among the 4 entries")
	editDatabase(t, s, `DELETE FROM runs WHERE id = $1`, runs[2].ID)
	checks[2]().want(t, differs, "the log records no deletion")
	editDatabase(t, s, `UPDATE players SET banned = true WHERE name = 'mamba'`)
	checks[3]().want(t, differs, "banned is shown as true")
}

func TestARunLoggedWhereItCannotRankFailsTheReceipt(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	check := receiptCheck(t, s, s.Client, enter(t, s, "adder", 5).ID)
	for _, lie := range []struct{ truth, instead, want string }{
		{`"board":"12x12"`, `"board":"16x16"`, "board is shown as 16x16"},
		{`"game":914`, `"game":915`, "game is shown as 915"},
		{`"replay_sha256"`, `"sealed_sha256"`, "entry 0 cannot be read"},
		{`"replay_sha256"`, `"competition_id":"c","sealed_sha256"`, "competition is shown as none"},
	} {
		rewriteLog(t, s, lie.truth, lie.instead)
		check().want(t, differs, lie.want)
		rewriteLog(t, s, lie.instead, lie.truth)
	}
	check().want(t, allWell)
}
