package receipt

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"strings"

	"golang.org/x/mod/sumdb/note"
)

const (
	keyName         = "snakeproof"
	signerKeyPrefix = "PRIVATE+KEY+"
)

// GenerateKey returns a new signer key. It is a secret: publish only the
// [Signer.VerifierKey].
func GenerateKey() (signerKey string, err error) {
	signerKey, _, err = note.GenerateKey(rand.Reader, keyName)
	if err != nil {
		return "", fmt.Errorf("generating a receipt key: %w", err)
	}
	return signerKey, nil
}

// Signer issues receipts under one key. It is safe for concurrent use.
type Signer struct {
	signer      note.Signer
	verifierKey string
}

// NewSigner reads a key from [GenerateKey], ignoring white space around it. An
// error wraps [ErrInvalidKey] and never quotes the key.
func NewSigner(signerKey string) (*Signer, error) {
	signerKey = strings.TrimSpace(signerKey)
	signer, err := note.NewSigner(signerKey)
	if err != nil {
		return nil, fmt.Errorf("%w: a signer key is one line, %sNAME+ID+KEY, and this is not one or is damaged",
			ErrInvalidKey, signerKeyPrefix)
	}
	verifierKey, err := verifierKeyOf(signerKey)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrInvalidKey, err)
	}
	return &Signer{signer: signer, verifierKey: verifierKey}, nil
}

// verifierKeyOf derives the public half of a valid signer key, which package
// note does not expose.
func verifierKeyOf(signerKey string) (string, error) {
	parts := strings.SplitN(strings.TrimPrefix(signerKey, signerKeyPrefix), "+", 3)
	name, encoded := parts[0], parts[2]
	key, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		return "", err
	}
	private := ed25519.NewKeyFromSeed(key[1:]) // key[0] names the algorithm
	return note.NewEd25519VerifierKey(name, ed25519.PublicKey(private[ed25519.SeedSize:]))
}

// VerifierKey returns the public key with which [Open] checks this signer's receipts.
func (s *Signer) VerifierKey() string { return s.verifierKey }

// Sign returns r as a signed note. The same key and receipt always give the same
// bytes. A field that the format cannot hold gives [ErrMalformed].
func (s *Signer) Sign(r Receipt) ([]byte, error) {
	text, err := formatText(r)
	if err != nil {
		return nil, err
	}
	return note.Sign(&note.Note{Text: text}, s.signer)
}
