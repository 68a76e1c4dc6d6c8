package accounts

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"errors"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
)

// The usual lifetimes of a link.
const (
	// OwnLinkLifetime is enough to carry a link to another device.
	OwnLinkLifetime = 15 * time.Minute
	// SentLinkLifetime is for a link that waits in someone's mail.
	SentLinkLifetime = 7 * 24 * time.Hour
)

// codeLength gives 80 random bits, which cannot be guessed in a link's lifetime and can still be typed from paper.
const codeLength = 16

// A Link signs someone in once, so it is harmless in a browser's history. An account has one link at a time, which
// ends early if the account's token does.
type Link struct {
	Code      string
	ExpiresAt time.Time
}

// OwnLink makes a link that gives another device the same token. Only the code can open the copy that is stored.
func OwnLink(tx *store.Tx, token string, lifetime time.Duration) (Link, error) {
	link, hash := newLink(tx, lifetime), HashToken(token)
	seal, err := codeCipher(link.Code)
	if err == nil {
		link.save(tx, hash[:], seal.Seal(nil, nil, []byte(token), nil))
	}
	return link, err
}

// PlayerLink makes a link for a moderator to hand to a player. Using it replaces the player's token.
func PlayerLink(tx *store.Tx, by model.Caller, playerID string, lifetime time.Duration) (Link, error) {
	link, err := linkFor(tx, `players WHERE id = $1 AND NOT deleted`, playerID, ErrNoPlayer, lifetime)
	if err == nil {
		RecordAction(tx, model.Action{Name: "sign_in_link", By: by, PlayerID: playerID})
	}
	return link, err
}

// ModeratorLink makes a link for the admin to hand to a moderator. Using it replaces the moderator's token.
func ModeratorLink(tx *store.Tx, moderatorID string, lifetime time.Duration) (Link, error) {
	return linkFor(tx, `moderators WHERE id = $1 AND revoked_at IS NULL`, moderatorID, errNoModerator, lifetime)
}

// linkFor makes a link for the account that a clause picks by its id, or returns the error for a missing one.
func linkFor(tx *store.Tx, clause, id string, missing error, lifetime time.Duration) (Link, error) {
	if !model.IsID(id) {
		return Link{}, missing
	}
	var tokenHash []byte
	err := tx.Row(`SELECT token_hash FROM `+clause, id).Scan(&tokenHash)
	if errors.Is(err, store.ErrNoRows) {
		return Link{}, missing
	}
	link := newLink(tx, lifetime)
	link.save(tx, tokenHash, nil)
	return link, err
}

func newLink(tx *store.Tx, lifetime time.Duration) Link {
	return Link{Code: model.NewID()[:codeLength], ExpiresAt: tx.Now().Add(lifetime)}
}

func (l Link) save(tx *store.Tx, tokenHash, sealedToken []byte) {
	codeHash := HashToken(l.Code)
	tx.Queue(`
		INSERT INTO sign_in_links (token_hash, code_hash, sealed_token, expires_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (token_hash) DO UPDATE SET code_hash = $2, sealed_token = $3, expires_at = $4`,
		tokenHash, codeHash[:], sealedToken, l.ExpiresAt)
}

func codeCipher(code string) (cipher.AEAD, error) {
	key := sha256.Sum256([]byte("sealed token " + code))
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// typedCode undoes how a code is copied by hand. It has no 0, 1 or 8, so those stand for the letters that look so.
var typedCode = strings.NewReplacer(" ", "", "-", "", "0", "o", "1", "l", "8", "b")

var errDeadLink = model.Refuse(model.NotFound,
	"this sign-in link has been used, has expired or is mistyped: use your password, or get a new link")

// LinkHolder is the player or moderator whom a link signs in.
type LinkHolder struct {
	model.Caller
	Name string

	code                   string
	tokenHash, sealedToken []byte
}

// FindLink returns whom a link's code would sign in, and leaves the link as it is.
func FindLink(tx *store.Tx, code string) (LinkHolder, error) { return findLink(tx, code, NoLock) }

func findLink(tx *store.Tx, code string, lock Lock) (h LinkHolder, err error) {
	h.code = typedCode.Replace(strings.ToLower(code))
	codeHash := HashToken(h.code)
	err = tx.Row(`
		WITH link AS (SELECT * FROM sign_in_links WHERE code_hash = $1 AND expires_at > $2`+string(lock)+`),
		player AS (
			SELECT 'player', id, seq, name FROM players
			WHERE token_hash = (SELECT token_hash FROM link)`+string(lock)+`),
		moderator AS (
			SELECT 'moderator', id, 0, name FROM moderators
			WHERE token_hash = (SELECT token_hash FROM link) AND revoked_at IS NULL AND NOT suspended`+string(lock)+`)
		SELECT holder.*, token_hash, sealed_token FROM link, (TABLE player UNION ALL TABLE moderator) holder`,
		codeHash[:], tx.Now()).Scan((*string)(&h.Role), &h.ID, &h.Seq, &h.Name, &h.tokenHash, &h.sealedToken)
	if errors.Is(err, store.ErrNoRows) {
		err = errDeadLink
	}
	return h, err
}

// UseLink ends a link, and returns its holder with their token.
func (a *Accounts) UseLink(tx *store.Tx, code string) (h LinkHolder, token string, err error) {
	if h, err = findLink(tx, code, Exclusive); err != nil {
		return h, "", err
	}
	tx.Queue(`DELETE FROM sign_in_links WHERE token_hash = $1`, h.tokenHash)
	switch {
	case h.sealedToken != nil:
		token, err = h.unseal()
	case h.Role == model.PlayerRole:
		token = newPlayerToken()
		a.setToken(tx, model.Player{Seq: h.Seq}, token, "")
	default:
		token = newModeratorToken()
		hash := HashToken(token)
		tx.Queue(`UPDATE moderators SET token_hash = $2 WHERE id = $1`, h.ID, hash[:])
	}
	return h, token, err
}

func (h LinkHolder) unseal() (string, error) {
	seal, err := codeCipher(h.code)
	if err != nil {
		return "", err
	}
	token, err := seal.Open(nil, nil, h.sealedToken, nil)
	return string(token), err
}

// ExpireLinks removes up to limit of the links that are too old, and returns how many.
func ExpireLinks(tx *store.Tx, limit int) (int, error) {
	return tx.Exec(`
		DELETE FROM sign_in_links WHERE token_hash = ANY (ARRAY(
			SELECT token_hash FROM sign_in_links WHERE expires_at <= $1 LIMIT $2 FOR UPDATE SKIP LOCKED))`,
		tx.Now(), limit)
}
