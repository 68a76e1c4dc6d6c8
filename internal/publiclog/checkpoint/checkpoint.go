// Package checkpoint signs and opens the public log's notes (c2sp.org/signed-note).
//
// A checkpoint (c2sp.org/tlog-checkpoint) gives the log's origin, size and root hash, and is signed
// under the origin's name. A rotation is signed by a key that is being retired, under the name
// "snakeproof", and gives the verifier key of its successor:
//
//	snakeproof key rotation v1
//	snakeproof+ID+KEY
package checkpoint

import (
	"bytes"
	"errors"
	"strings"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"
)

// Checkpoint is the state of a log, with the note that vouches for it.
type Checkpoint struct {
	Origin string
	tlog.Tree
	Note []byte
}

// ErrNotSigned means that a note does not have a good signature by the key.
var ErrNotSigned = errors.New("the checkpoint is not signed by the key")

// Sign returns the note for a tree.
func (s *Signer) Sign(origin string, tree tlog.Tree) ([]byte, error) {
	return s.sign(torchwood.Checkpoint{Origin: origin, Tree: tree}.String(), origin)
}

// Open checks that k signed a checkpoint, and reads it. Other signatures, such as a witness's, are ignored.
func (k Key) Open(signed []byte) (Checkpoint, error) {
	origin, _, _ := bytes.Cut(signed, []byte("\n"))
	text, ok := k.open(signed, string(origin))
	if !ok {
		return Checkpoint{}, ErrNotSigned
	}
	parsed, err := torchwood.ParseCheckpoint(text)
	return Checkpoint{Origin: parsed.Origin, Tree: parsed.Tree, Note: signed}, err
}

const (
	rotationHeader = "snakeproof key rotation v1\n"
	rotationName   = "snakeproof"
)

// SignRotation returns the note in which a signer key names its successor.
func SignRotation(oldSignerKey, newVerifierKey string) (string, error) {
	old, err := NewSigner(oldSignerKey)
	if err != nil {
		return "", err
	}
	next, err := ParseKey(newVerifierKey)
	if err != nil {
		return "", err
	}
	signed, err := old.sign(rotationHeader+next.Named(rotationName)+"\n", rotationName)
	return string(signed), err
}

// SplitRotations takes apart notes that were written one after another.
func SplitRotations(text string) ([]string, error) {
	parts := strings.Split(text, rotationHeader)
	if parts[0] != "" {
		return nil, errors.New("it does not begin " + strings.TrimSpace(rotationHeader))
	}
	notes := parts[1:]
	for i, rest := range notes {
		notes[i] = rotationHeader + rest
	}
	return notes, nil
}

// Successors returns k, and then every key that k has signed, directly or through others. The rotations are oldest first.
func (k Key) Successors(rotations []string) []Key {
	keys := []Key{k}
	for _, rotation := range rotations {
		for _, key := range keys {
			text, signed := key.open([]byte(rotation), rotationName)
			named, isRotation := strings.CutPrefix(text, rotationHeader)
			if next, err := ParseKey(named); signed && isRotation && err == nil {
				keys = append(keys, next)
				break
			}
		}
	}
	return keys
}
