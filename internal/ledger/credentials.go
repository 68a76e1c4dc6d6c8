package ledger

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
)

// Role is a kind of credential.
type Role string

// The roles.
const (
	Anonymous Role = ""
	Player    Role = "player"
	Moderator Role = "moderator"
	Admin     Role = "admin"
)

// Caller is who makes a request. ID is a player's or a moderator's.
type Caller struct {
	Role Role
	ID   string
}

// Moderates reports whether the caller may do what a moderator may.
func (c Caller) Moderates() bool { return c.Role == Moderator || c.Role == Admin }

// The prefixes tell people and secret scanners what a token is.
const (
	playerTokenPrefix    = "spp_"
	moderatorTokenPrefix = "spm_"
)

var errWrongToken = Refuse(Unauthorized, "this token is not known; it may have been replaced or revoked")

// newID returns 130 random bits as text.
func newID() string { return strings.ToLower(rand.Text()) }

// isID reports whether text has an id's form, and so is safe to look up.
func isID(text string) bool {
	return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}

// hashToken needs no salt or stretching, because the tokens that are stored are random.
func hashToken(token string) []byte {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// IsAdminToken reports whether a token is the admin's, without asking the database.
func (l *Ledger) IsAdminToken(token string) bool {
	return l.config.AdminToken != "" && subtle.ConstantTimeCompare(hashToken(token), hashToken(l.config.AdminToken)) == 1
}

// MayBePlayerToken reports whether a token has the form of a player's, without asking the database.
func MayBePlayerToken(token string) bool { return strings.HasPrefix(token, playerTokenPrefix) }

// Authenticate returns a token's holder.
func (l *Ledger) Authenticate(ctx context.Context, token string) (Caller, error) {
	var (
		caller Caller
		sql    string
	)
	switch {
	case l.IsAdminToken(token):
		return Caller{Role: Admin}, nil
	case MayBePlayerToken(token):
		caller.Role, sql = Player, `SELECT id FROM players WHERE token_hash = $1`
	case strings.HasPrefix(token, moderatorTokenPrefix):
		caller.Role, sql = Moderator, `SELECT id FROM moderators WHERE token_hash = $1 AND revoked_at IS NULL`
	default:
		return Caller{}, errWrongToken
	}
	return read(ctx, l, func(ctx context.Context, tx pgx.Tx) (Caller, error) {
		err := tx.QueryRow(ctx, sql, hashToken(token)).Scan(&caller.ID)
		if errors.Is(err, pgx.ErrNoRows) {
			err = errWrongToken
		}
		return caller, err
	})
}

// ReplaceToken gives a player a new token, and ends the old one.
func (l *Ledger) ReplaceToken(ctx context.Context, by Caller, playerID string) (string, error) {
	return write(ctx, l, func(ctx context.Context, tx pgx.Tx) (string, error) {
		player, err := playerByID(ctx, tx, playerID)
		if err != nil {
			return "", err
		}
		token := playerTokenPrefix + newID()
		if _, err := tx.Exec(ctx, `UPDATE players SET token_hash = $2, token_salt = NULL WHERE seq = $1`, player.seq, hashToken(token)); err != nil {
			return "", err
		}
		_, err = l.record(ctx, tx, by, action{name: "replace_token", playerID: playerID})
		return token, err
	})
}
