package checkpoint

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"strings"

	"golang.org/x/mod/sumdb/note"

	"github.com/snakeproof/snakeproof/receipt"
)

// Key is an Ed25519 public key. One key signs a service's receipts and its checkpoints, under different names.
type Key [ed25519.PublicKeySize]byte

// ParseKey reads a verifier key, whatever its name.
func ParseKey(verifierKey string) (Key, error) {
	verifierKey = strings.TrimSpace(verifierKey)
	if strings.HasPrefix(verifierKey, "PRIVATE+KEY+") {
		return Key{}, errors.New("this is a secret signer key; give its public verifier key")
	}
	if _, err := note.NewVerifier(verifierKey); err != nil {
		return Key{}, errors.New("the key is not of the form NAME+ID+KEY, or is cut short or mistyped")
	}
	encoded, _ := base64.StdEncoding.DecodeString(strings.SplitN(verifierKey, "+", 3)[2]) // NewVerifier has read it

	return Key(encoded[1:]), nil // the first byte names the algorithm
}

// IsZero reports whether there is no key.
func (k Key) IsZero() bool { return k == Key{} }

// Named returns the verifier key for signatures made under a name.
func (k Key) Named(name string) string {
	verifierKey, _ := note.NewEd25519VerifierKey(name, k[:]) // it fails only for a key of the wrong size
	return verifierKey
}

// open returns the text of a note if k signed it under a name.
func (k Key) open(signed []byte, name string) (text string, ok bool) {
	verifier, err := note.NewVerifier(k.Named(name))
	if err != nil {
		return "", false
	}
	opened, err := note.Open(signed, note.VerifierList(verifier))
	if err != nil {
		return "", false
	}
	return opened.Text, true
}

// Signer is the private half of a [Key].
type Signer struct {
	Key    Key
	signer note.Signer
}

// NewSigner reads a key from [receipt.GenerateKey].
func NewSigner(signerKey string) (*Signer, error) {
	forReceipts, err := receipt.NewSigner(signerKey)
	if err != nil {
		return nil, err
	}
	s := new(Signer)
	if s.Key, err = ParseKey(forReceipts.VerifierKey()); err != nil {
		return nil, err
	}
	s.signer, err = note.NewSigner(strings.TrimSpace(signerKey))
	return s, err
}

func (s *Signer) sign(text, name string) ([]byte, error) {
	verifier, err := note.NewVerifier(s.Key.Named(name))
	if err != nil {
		return nil, err
	}
	return note.Sign(&note.Note{Text: text}, renamed{verifier, s.signer})
}

// renamed signs with one signer's key under another name.
type renamed struct {
	note.Verifier
	signer note.Signer
}

func (r renamed) Sign(message []byte) ([]byte, error) { return r.signer.Sign(message) }
