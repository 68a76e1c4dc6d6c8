package receipt_test

import (
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/receipt"
)

func newSigner(t *testing.T, key string) *receipt.Signer {
	t.Helper()
	signer, err := receipt.NewSigner(key)
	if err != nil {
		t.Fatal(err)
	}
	return signer
}

func freshSigner(t *testing.T) *receipt.Signer {
	t.Helper()
	key, err := receipt.GenerateKey()
	if err != nil {
		t.Fatal(err)
	}
	return newSigner(t, key)
}

func TestSignAgreesWithAnotherImplementation(t *testing.T) {
	signer := newSigner(t, signerKey+"\r\n") // as read from a file
	if got := signer.VerifierKey(); got != verifierKey {
		t.Errorf("verifier key = %s, want %s", got, verifierKey)
	}

	r := exampleReceipt()
	r.SubmittedAt = r.SubmittedAt.Add(999 * time.Nanosecond).In(time.FixedZone("", 9*60*60)) // neither is signed
	signed, err := signer.Sign(r)
	if err != nil || string(signed) != signedExample(t) {
		t.Errorf("got error %v and:\n%s\nwant:\n%s", err, signed, signedExample(t))
	}
}

// Half of all keys have a "+" in their base64, which also parts a key's fields.
func TestGeneratedKeysOpenTheirOwnReceipts(t *testing.T) {
	for range 30 {
		signer := freshSigner(t)
		signed, err := signer.Sign(exampleReceipt())
		if err != nil {
			t.Fatal(err)
		}
		if got, err := receipt.Open(signed, signer.VerifierKey()); err != nil || got != exampleReceipt() {
			t.Fatalf("with key %s: got %+v, %v", signer.VerifierKey(), got, err)
		}
	}
}

func TestNewSignerRefusesABadKeyWithoutQuotingIt(t *testing.T) {
	for _, key := range []string{
		"", verifierKey, signerKey[:len(signerKey)-4], strings.Replace(signerKey, "AQAB", "AQAC", 1),
	} {
		_, err := receipt.NewSigner(key)
		wantError(t, err, receipt.ErrInvalidKey, "PRIVATE+KEY+NAME")
		if err != nil && strings.Contains(err.Error(), "AgMEBQYH") {
			t.Errorf("the error quotes the secret: %v", err)
		}
	}
}

func TestSignRefusesWhatOpenWould(t *testing.T) {
	for mention, spoil := range map[string]func(*receipt.Receipt){
		`run is ""`:         func(r *receipt.Receipt) { r.RunID = "" },
		`run is "a\tb"`:     func(r *receipt.Receipt) { r.RunID = "a\tb" },
		`player is "a\nsco`: func(r *receipt.Receipt) { r.PlayerID = "a\nscore 9" },
		`score is "-1"`:     func(r *receipt.Receipt) { r.Result.Score = -1 },
		`outcome is ""`:     func(r *receipt.Receipt) { r.Result.Outcome = "" },
		`submitted_at is`:   func(r *receipt.Receipt) { r.SubmittedAt = r.SubmittedAt.AddDate(10_000, 0, 0) },
	} {
		r := exampleReceipt()
		spoil(&r)
		_, err := newSigner(t, signerKey).Sign(r)
		wantError(t, err, receipt.ErrMalformed, mention)
	}
}
