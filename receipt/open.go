package receipt

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/mod/sumdb/note"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Open checks that one of the verifier keys signed the receipt, and reads it.
// Follow it with [Receipt.Check] to tie the receipt to a replay.
//
// It forgives what saving or pasting does to a text: a byte order mark, UTF-16
// with one, other line ends, and white space around lines. An error wraps
// [ErrInvalidKey], [ErrMalformed], [ErrUnknownSigner] or [ErrAltered].
func Open(signed []byte, verifierKeys ...string) (Receipt, error) {
	verifiers, err := readVerifierKeys(verifierKeys)
	if err != nil {
		return Receipt{}, err
	}
	message := restore(signed)
	opened, err := note.Open([]byte(message), verifiers)
	if unverified, ok := errors.AsType[*note.UnverifiedNoteError](err); ok {
		signature := unverified.Note.UnverifiedSigs[0]
		return Receipt{}, fmt.Errorf("%w: the receipt needs the key that begins %q",
			ErrUnknownSigner, fmt.Sprintf("%.40s+%08x", signature.Name, signature.Hash))
	}
	if _, ok := errors.AsType[*note.InvalidSignatureError](err); ok {
		return Receipt{}, fmt.Errorf("%w: the receipt was changed after it was signed", ErrAltered)
	}
	if err != nil {
		return Receipt{}, fmt.Errorf("%w: %s", ErrMalformed, whyNotANote(message))
	}
	return parseText(opened.Text)
}

func readVerifierKeys(keys []string) (note.Verifiers, error) {
	if len(keys) == 0 {
		return nil, fmt.Errorf("%w: no verifier key was given", ErrInvalidKey)
	}
	var verifiers []note.Verifier
	var seen []string // package note refuses a key that is listed twice
	for i, key := range keys {
		key = strings.TrimSpace(key)
		if strings.HasPrefix(key, signerKeyPrefix) {
			return nil, fmt.Errorf("%w: key %d is a secret signer key; give its public verifier key", ErrInvalidKey, i+1)
		}
		verifier, err := note.NewVerifier(key)
		if err != nil {
			return nil, fmt.Errorf("%w: key %d is not of the form NAME+ID+KEY, or is cut short or mistyped", ErrInvalidKey, i+1)
		}
		if !slices.Contains(seen, key) {
			seen, verifiers = append(seen, key), append(verifiers, verifier)
		}
	}
	return note.VerifierList(verifiers...), nil
}

// restore undoes harmless changes to a saved receipt. The signature is checked
// against its output, which is also what is parsed, so it cannot hide a forgery.
func restore(signed []byte) string {
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), signed); err == nil {
		signed = decoded
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(signed))
	var restored strings.Builder
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		restored.WriteString(strings.TrimSpace(line) + "\n")
	}
	return restored.String()
}

// whyNotANote names the fault, where package note has one error for them all.
func whyNotANote(message string) string {
	_, signatures, signed := strings.Cut(message, "\n\n")
	switch {
	case message == "\n":
		return "it is empty"
	case strings.HasPrefix(message, "{"):
		return "it is JSON, perhaps a replay or an error from the service; a receipt is text that begins " + header
	case !strings.HasPrefix(message, headerPrefix):
		return "it does not begin " + header
	case !signed:
		return "it must end with a blank line and a signature; it may have been cut short"
	case !strings.HasPrefix(signatures, "— "):
		return "the signature line must begin with an em dash (U+2014); " +
			"it may have been saved in an encoding other than UTF-8"
	default:
		return "the signature line is damaged, or the text holds a control character or invalid UTF-8"
	}
}
