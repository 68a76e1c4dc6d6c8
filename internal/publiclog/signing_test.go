package publiclog_test

import (
	"crypto/sha256"
	"net/http"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
	"github.com/snakeproof/snakeproof/receipt"
)

func receiptOf(s Instance, runID string) []byte {
	s.T.Helper()
	return Try(s.Client.Receipt(s.Ctx, runID)).Must(s.T)
}

func receiptKeys(s Instance) []string {
	s.T.Helper()
	return Try(s.Client.ReceiptKeys(s.Ctx)).Must(s.T)
}

func TestAReceiptBindsARunOnEveryInstance(t *testing.T) {
	s := Start(t)
	s.Clock.Advance(1234567 * time.Nanosecond)
	adder, run := s.Entrant("adder", Parsed(t, Sample))

	opened := Try(receipt.Open(receiptOf(s, run.ID), Only(t, receiptKeys(s.Another())))).Must(t)

	Equal(t, "the receipt", opened, receipt.Receipt{
		RunID: run.ID, PlayerID: adder.ID, Result: SampleResult,
		SubmittedAt: run.SubmittedAt, ReplaySHA256: sha256.Sum256([]byte(Sample)),
	})
	Try(s.Client.Receipt(s.Ctx, s.Reject(adder, Eat(1)))).Refused(t, "conflict")
}

func TestOldReceiptsOutliveTheirKey(t *testing.T) {
	s := Start(t)
	_, run := s.Entrant("adder", Eat(1))
	saved, old := receiptOf(s, run.ID), Only(t, receiptKeys(s))

	rotated := Try(s.Another().Core.RotateKey(s.Ctx)).Must(t)

	Equal(t, "keys", receiptKeys(s), []string{rotated, old})
	Try(receipt.Open(saved, receiptKeys(s)...)).Must(t)
	Try(receipt.Open(receiptOf(s, run.ID), rotated)).Must(t)
}

func withKeyFile(t *testing.T) (option apitest.Option, verifier string) {
	key := Try(receipt.GenerateKey()).Must(t)
	option = apitest.WithService(func(c *service.Config) { c.ReceiptKey = key })
	return option, Try(receipt.NewSigner(key)).Must(t).VerifierKey()
}

// vouchedFor counts the keys that a watcher of the first would accept.
func vouchedFor(s Instance, first string) int {
	rotations := Try(checkpoint.SplitRotations(s.Get("/log/rotations").Is(s.T, http.StatusOK).Body)).Must(s.T)
	return len(Try(checkpoint.ParseKey(first)).Must(s.T).Successors(rotations))
}

func TestAKeyFromAFileRetiresAndErasesTheStoredOne(t *testing.T) {
	s := Start(t, Background)
	_, run := s.Entrant("adder", Eat(1))
	stored := Only(t, receiptKeys(s))
	Contains(t, s.Stored(), "PRIVATE+KEY")
	file, verifier := withKeyFile(t)

	withFile := s.Another(file)

	Try(receipt.Open(receiptOf(withFile, run.ID), verifier)).Must(t)
	Equal(t, "the keys that a watcher accepts", vouchedFor(s, stored), 2)
	for _, without := range []Instance{s, s.Another()} {
		Contains(t, Try(without.Client.Receipt(s.Ctx, run.ID)).Refused(t, "unavailable").Detail, "--receipt-key-file")
		Equal(t, "the keys", receiptKeys(without), []string{verifier, stored})
	}
	Lacks(t, "the database", s.Stored(), "PRIVATE+KEY")

	movedBack := Try(s.Core.RotateKey(s.Ctx)).Must(t)
	Try(receipt.Open(receiptOf(s, run.ID), movedBack)).Must(t)
	s.Another(file)
	Equal(t, "the keys that its watcher accepts", vouchedFor(s, movedBack), 1)
	Lacks(t, "the database", s.Stored(), "PRIVATE+KEY")
}

func TestAKeyThatWasLeftBehindIsErasedAndVouchesForNoOther(t *testing.T) {
	s := Start(t)
	stored := Only(t, receiptKeys(s))
	_, retiredIt := withKeyFile(t)
	Try(s.Database().Exec(s.Ctx, `INSERT INTO receipt_keys (verifier) VALUES ($1)`, retiredIt)).Must(t)
	file, _ := withKeyFile(t)

	s.Another(file)

	Equal(t, "the keys that its watcher accepts", vouchedFor(s, stored), 1)
	Lacks(t, "the database", s.Stored(), "PRIVATE+KEY")
}
