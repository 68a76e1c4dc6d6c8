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
	"net/url"
	"strings"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/note"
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

// A log whose database was copied or set back goes on under a later origin: this prefix and an id.
const laterOrigin = "snakeproof/log/later/"

// Folder returns where an origin's files are, below /log/. It is empty for a service's first origin.
// Each later one has a folder of its own, since tiles may be cached for ever.
func Folder(origin string) string {
	if id, later := strings.CutPrefix(origin, laterOrigin); later {
		return "later/" + url.PathEscape(id) + "/"
	}
	return ""
}

// IsNote reports whether a text has the form of a signed note, whoever signed it.
func IsNote(text []byte) bool {
	_, err := note.Open(text, nil)
	_, wellFormed := errors.AsType[*note.UnverifiedNoteError](err)
	return wellFormed
}
