package main

import (
	"crypto/sha256"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/receipt"
)

// issue signs a receipt for the replay good with a new key.
func issue(t *testing.T, score int) (signed, verifierKey string) {
	t.Helper()
	key, err := receipt.GenerateKey()
	if err != nil {
		t.Fatal(err)
	}
	signer, err := receipt.NewSigner(key)
	if err != nil {
		t.Fatal(err)
	}
	note, err := signer.Sign(receipt.Receipt{
		RunID: "run-1", PlayerID: "player-1", SubmittedAt: time.Now(), ReplaySHA256: sha256.Sum256([]byte(good)),
		Result: engine.Result{Score: score, Length: 4, Apples: 1, Ticks: 13, LastAppleTick: 8, Outcome: engine.Wall},
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(note), signer.VerifierKey()
}

func TestReceipt(t *testing.T) {
	signed, key := issue(t, 4)
	untrue, otherKey := issue(t, 99)
	inFolderWith(t, map[string]string{
		"receipt": signed, "untrue": untrue, "edited": strings.Replace(signed, "score 4", "score 99", 1),
		"run": strings.ReplaceAll(good, ",", ",\r\n  "), "other": inflated, "two": good + good, "cut": cutShort,
	})
	for _, tc := range []struct {
		args     string
		status   status
		mentions string
	}{
		{"--key KEY receipt run", allWell, "run:       run-1"},
		{"--key KEY - run", allWell, "score 4"},
		{"--key OTHER --key KEY receipt run", allWell, "verified"},
		{"--key OTHER receipt run", differs, "signed by another key"},
		{"--key KEY edited run", differs, "changed after it was signed"},
		{"--key KEY receipt other", differs, "for another replay"},
		{"--key OTHER untrue run", differs, "score is 99 on the receipt and 4 by the rules"},
		{"--key nonsense receipt run", invalid, "--key: invalid key"},
		{"--key KEY run receipt", invalid, "run: malformed receipt: it is JSON"},
		{"--key KEY gone run", invalid, "gone: no such file"},
		{"--key KEY edited gone", invalid, "gone: unreadable"},
		{"--key KEY receipt cut", invalid, "cut: malformed"},
		{"--key KEY receipt two", invalid, "several replays"},
	} {
		t.Run(tc.args, func(t *testing.T) {
			args := strings.NewReplacer("KEY", key, "OTHER", otherKey).Replace("receipt " + tc.args)
			verify(t, signed, strings.Fields(args)...).want(t, tc.status, tc.mentions)
		})
	}
}
