package httpapi_test

import (
	"crypto/sha256"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/receipt"
)

func (s instance) receipt(runID string) []byte {
	s.t.Helper()
	return try(s.Client.Receipt(s.ctx, runID)).must(s.t)
}

func (s instance) receiptKeys() []string {
	s.t.Helper()
	return try(s.Client.ReceiptKeys(s.ctx)).must(s.t)
}

func TestAReceiptBindsARunOnEveryInstance(t *testing.T) {
	s := start(t)
	s.clock.Advance(1234567 * time.Nanosecond)
	adder, run := s.entrant("adder", parsed(t, sample))

	opened := try(receipt.Open(s.receipt(run.ID), only(t, s.another().receiptKeys()))).must(t)

	equal(t, "the receipt", opened, receipt.Receipt{
		RunID: run.ID, PlayerID: adder.ID, Result: sampleResult, SubmittedAt: run.SubmittedAt, ReplaySHA256: sha256.Sum256([]byte(sample)),
	})
	try(s.Client.Receipt(s.ctx, s.reject(adder, eat(1)))).refused(t, "conflict")
}

func TestOldReceiptsOutliveTheirKey(t *testing.T) {
	s := start(t)
	_, run := s.entrant("adder", eat(1))
	saved, old := s.receipt(run.ID), only(t, s.receiptKeys())

	rotated := try(s.another().Core.RotateKey(s.ctx)).must(t)

	equal(t, "keys", s.receiptKeys(), []string{rotated, old})
	try(receipt.Open(saved, s.receiptKeys()...)).must(t)
	try(receipt.Open(s.receipt(run.ID), rotated)).must(t)
}

func TestAKeyFromAFileSignsAndStaysListed(t *testing.T) {
	s := start(t, background)
	_, run := s.entrant("adder", eat(1))
	stored := only(t, s.receiptKeys())
	key := try(receipt.GenerateKey()).must(t)
	verifier := try(receipt.NewSigner(key)).must(t).VerifierKey()

	withFile := s.another(apitest.WithService(func(c *service.Config) { c.ReceiptKey = key }))

	try(receipt.Open(withFile.receipt(run.ID), verifier)).must(t)
	equal(t, "keys with the file", withFile.receiptKeys(), []string{verifier, stored})
	equal(t, "keys without it", s.receiptKeys(), []string{stored, verifier})
	lacks(t, "the database", s.stored(), key)
}
