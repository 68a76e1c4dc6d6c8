package accounts

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// The prefixes tell people and secret scanners what a token is.
const (
	playerTokenPrefix    = "spp_"
	moderatorTokenPrefix = "spm_"
)

const (
	maxRecentTokens = 50_000
	recentFor       = time.Minute
)

// ErrWrongToken refuses a token that is nobody's.
var ErrWrongToken = model.Refuse(model.Unauthorized, "this token is not known; it may have been replaced or revoked")

// TokenHash is what is stored of a token.
type TokenHash [sha256.Size]byte

// HashToken needs no salt or stretching, because the tokens that are stored are random.
func HashToken(token string) TokenHash { return sha256.Sum256([]byte(token)) }

func newPlayerToken() string { return playerTokenPrefix + model.NewID() }

// IsAdminToken reports whether a token is the admin's, without asking the database.
func (a *Accounts) IsAdminToken(token string) bool {
	if token == "" || a.config.AdminToken == "" {
		return false
	}
	given := HashToken(token)
	return subtle.ConstantTimeCompare(given[:], a.adminHash[:]) == 1
}

// Authenticate returns a token's holder.
func (a *Accounts) Authenticate(ctx context.Context, token string) (caller model.Caller, err error) {
	hash := HashToken(token)
	switch {
	case a.IsAdminToken(token):
		return model.Caller{Role: model.AdminRole}, nil
	case strings.HasPrefix(token, playerTokenPrefix):
		caller.Role = model.PlayerRole
		err = a.db.Tokens.Lookup(ctx, `SELECT id, seq FROM players WHERE token_hash = $1`,
			[]any{hash[:]}, &caller.ID, &caller.Seq)
		if err == nil {
			a.remember(hash, caller)
		}
	case strings.HasPrefix(token, moderatorTokenPrefix):
		caller.Role = model.ModeratorRole
		var suspended bool
		err = a.db.Tokens.Lookup(ctx, `SELECT id, suspended FROM moderators WHERE token_hash = $1 AND revoked_at IS NULL`,
			[]any{hash[:]}, &caller.ID, &suspended)
		if suspended {
			return model.Caller{}, model.Refuse(model.Forbidden,
				"moderators were suspended when a backup was restored: ask the admin to turn you on again")
		}
	default:
		err = store.ErrNoRows
	}
	if errors.Is(err, store.ErrNoRows) {
		a.recent.Remove(hash)
		return model.Caller{}, ErrWrongToken
	}
	return caller, err
}

type recentPlayer struct {
	model.Caller
	seen time.Time
}

func (a *Accounts) remember(hash TokenHash, player model.Caller) {
	a.recent.Add(hash, recentPlayer{player, time.Now()})
}

// RecentPlayer returns the player whom this instance saw with a token in the last minute, without asking
// the database. Another instance may have ended the token since, so whatever stores anything must check again.
func (a *Accounts) RecentPlayer(token string) (model.Caller, bool) {
	if recent, ok := a.recent.Get(HashToken(token)); ok && time.Since(recent.seen) < recentFor {
		return recent.Caller, true
	}
	return model.Caller{}, false
}

// Forget ends what [Accounts.RecentPlayer] says of a token.
func (a *Accounts) Forget(token string) { a.recent.Remove(HashToken(token)) }

// LockHolders takes a [Shared] lock on the players who hold these tokens.
func LockHolders(tx *store.Tx, hashes []TokenHash) store.Pending[map[TokenHash]model.Player] {
	var (
		holders = make(map[TokenHash]model.Player, len(hashes))
		player  model.Player
		hash    []byte
	)
	tx.Queue(`SELECT `+PlayerColumns+`, token_hash FROM players p WHERE token_hash = ANY ($1)`+string(Shared),
		xslices.Map(hashes, func(h TokenHash) []byte { return h[:] }),
	).ForEach(append(PlayerFields(&player), &hash), func() error {
		holders[TokenHash(hash)] = player
		return nil
	})
	return store.Later(tx, &holders)
}

// TokenOf returns the hash of a player's token, so that a run can be submitted for them.
// It is the zero value, which no token has, if they are deleted.
func TokenOf(tx *store.Tx, player int64) (hash TokenHash, err error) {
	var stored []byte
	tx.Queue(`SELECT token_hash FROM players WHERE seq = $1 AND NOT deleted`, player).Scan(&stored)
	err = tx.Flush()
	copy(hash[:], stored)
	return hash, err
}

// ReplaceToken gives a player a new token, and ends the old one.
func (a *Accounts) ReplaceToken(tx *store.Tx, by model.Caller, playerID string) (string, error) {
	player, err := ByID(tx, playerID, Exclusive)
	if err != nil {
		return "", err
	}
	token := newPlayerToken()
	a.setToken(tx, player, token, "")
	RecordAction(tx, model.Action{Name: "replace_token", By: by, PlayerID: playerID})
	return token, nil
}

func (a *Accounts) setToken(tx *store.Tx, player model.Player, token, salt string) {
	var old []byte
	tx.Queue(`SELECT token_hash FROM players WHERE seq = $1`, player.Seq).ForEach([]any{&old}, func() error {
		a.recent.Remove(TokenHash(old))
		return nil
	})
	hash := HashToken(token)
	tx.Queue(`UPDATE players SET token_hash = $2, token_salt = nullif($3, '') WHERE seq = $1`, player.Seq, hash[:], salt)
}
