package httpapi_test

import (
	"crypto/sha256"
	"testing"
	"time"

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
		RunID: run.ID, PlayerID: adder.ID, Result: SampleResult, SubmittedAt: run.SubmittedAt, ReplaySHA256: sha256.Sum256([]byte(Sample)),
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

func TestAKeyFromAFileSignsAndStaysListed(t *testing.T) {
	s := Start(t, Background)
	_, run := s.Entrant("adder", Eat(1))
	stored := Only(t, receiptKeys(s))
	key := Try(receipt.GenerateKey()).Must(t)
	verifier := Try(receipt.NewSigner(key)).Must(t).VerifierKey()

	withFile := s.Another(apitest.WithService(func(c *service.Config) { c.ReceiptKey = key }))

	Try(receipt.Open(receiptOf(withFile, run.ID), verifier)).Must(t)
	Equal(t, "keys with the file", receiptKeys(withFile), []string{verifier, stored})
	Equal(t, "keys without it", receiptKeys(s), []string{stored, verifier})
	Lacks(t, "the database", s.Stored(), key)
}
