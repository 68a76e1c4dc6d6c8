package checkpoint

import (
	"fmt"
	"strings"
)

const (
	rotationHeader = "snakeproof key rotation v1"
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
	signed, err := old.sign(rotationHeader+"\n"+next.Named(rotationName)+"\n", rotationName)
	return string(signed), err
}

// SplitRotations takes apart notes that were written one after another. It returns those that are whole,
// even if there is an error for another.
func SplitRotations(text string) (notes []string, err error) {
	for i, part := range strings.Split(text, rotationHeader) {
		if i == 0 && strings.TrimSpace(part) == "" {
			continue
		}
		if rotation := restoreRotation(part); i > 0 && IsNote([]byte(rotation)) {
			notes = append(notes, rotation)
		} else {
			err = fmt.Errorf("rotation %d is damaged: each is the line %q, a key, and a signature after an em dash",
				max(i, 1), rotationHeader)
		}
	}
	return notes, err
}

// restoreRotation lays out what follows a header as it was signed, whatever an editor has done to its white space.
func restoreRotation(afterHeader string) string {
	words := strings.Fields(afterHeader)
	if len(words) == 0 {
		return ""
	}
	return rotationHeader + "\n" + words[0] + "\n\n" + strings.Join(words[1:], " ") + "\n"
}

// Successors returns k, and then every key that k has signed, directly or through others.
// The rotations are oldest first.
func (k Key) Successors(rotations []string) []Key {
	keys := []Key{k}
	for _, rotation := range rotations {
		for _, key := range keys {
			text, signed := key.open([]byte(rotation), rotationName)
			named, isRotation := strings.CutPrefix(text, rotationHeader+"\n")
			if next, err := ParseKey(named); signed && isRotation && err == nil {
				keys = append(keys, next)
				break
			}
		}
	}
	return keys
}
