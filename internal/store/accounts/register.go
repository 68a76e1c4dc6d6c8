package accounts

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/internal/store"
)

// Registration asks for a new player.
type Registration struct {
	Name     string
	Division model.Division
	// ExternalID is a studio's own id for the player, or empty.
	ExternalID string
}

// Registered is a player with their token. Created is false for an external id that was already known.
type Registered struct {
	model.Player
	Token   string
	Created bool
}

// Register makes a player, or signs in the one who has the external id.
//
// A new player's row is only queued, so that it can travel with the commit. They have no Seq yet, and a name that is
// taken is refused only when the queue is flushed. Statements that were queued after the row are sent with it and may
// be committed, so the caller must flush before it writes more.
func (a *Accounts) Register(tx *store.Tx, by model.Caller, r Registration) (Registered, error) {
	if by.Role != model.AdminRole && a.config.ClosedRegistration {
		return Registered{}, model.Refuse(model.Forbidden,
			"registration is closed here: get a token from the game that uses this service")
	}
	if r.ExternalID != "" {
		if err := checkExternalID(by, r.ExternalID); err != nil {
			return Registered{}, err
		}
	}
	r.Division = cmp.Or(r.Division, model.Human)
	if err := r.Division.Check(); err != nil {
		return Registered{}, err
	}
	if r.ExternalID != "" {
		tx.Lock("external id", r.ExternalID)
		if known, err := a.signIn(tx, r.ExternalID); !errors.Is(err, store.ErrNoRows) {
			return known, err
		}
	}
	return a.addPlayer(tx, r)
}

const maxExternalID = 200

func checkExternalID(by model.Caller, id string) error {
	if by.Role != model.AdminRole {
		return model.Refuse(model.Forbidden, "external_id needs the admin token")
	}
	return model.CheckText("external_id", id, maxExternalID)
}

// ByExternalID returns the player who has a studio's own id, in a list that is empty if there is none.
func ByExternalID(tx *store.Tx, by model.Caller, id string) ([]model.Player, error) {
	if err := checkExternalID(by, id); err != nil {
		return nil, err
	}
	return query(tx, `WHERE p.external_id = $1`, id)
}

func (a *Accounts) addPlayer(tx *store.Tx, r Registration) (Registered, error) {
	name, err := a.CleanName(r.Name)
	if err != nil {
		return Registered{}, err
	}
	player := model.Player{ID: model.NewID(), Name: name, Division: r.Division, CreatedAt: tx.Now()}
	p := Registered{Player: player, Token: newPlayerToken(), Created: true}
	var salt string
	if r.ExternalID != "" {
		salt = model.NewID()
		p.Token = a.derivedToken(salt)
	}
	hash := HashToken(p.Token)
	tx.Queue(`
		WITH added AS (
			INSERT INTO players
				(name_skeleton, id, name, name_key, division, token_hash, external_id, token_salt, created_at)
			SELECT $1::text, $2, $3, $4, $5, $6, nullif($7, ''), nullif($8, ''), $9
			WHERE `+skeletonIsFree+` RETURNING seq
		), terms AS (
			INSERT INTO search_terms (player, past, term) SELECT seq, false, unnest($10::text[]) FROM added
		)
		SELECT seq FROM added`,
		names.Skeleton(name), p.ID, name, names.Fold(name), string(p.Division), hash[:], r.ExternalID, salt,
		p.CreatedAt, names.SearchTerms(name),
	).QueryRow(func(row pgx.Row) error {
		caller := model.Caller{Role: model.PlayerRole, ID: p.ID}
		err := row.Scan(&caller.Seq)
		if errors.Is(err, store.ErrNoRows) || isNameClash(err) {
			return errNameTaken
		}
		if err == nil {
			a.remember(hash, caller)
		}
		return err
	})
	return p, nil
}

// signIn returns the player with an external id, and their token. It makes a new token only when
// the old one cannot be derived again: after it was replaced, or after the admin token changed.
func (a *Accounts) signIn(tx *store.Tx, externalID string) (p Registered, err error) {
	var (
		salt string
		hash []byte
	)
	err = tx.Row(`
		SELECT `+PlayerColumns+`, coalesce(token_salt, ''), token_hash
		FROM players p WHERE external_id = $1`+string(OwnWrites), externalID).
		Scan(append(PlayerFields(&p.Player), &salt, &hash)...)
	if err != nil {
		return p, err
	}
	if p.Token = a.derivedToken(salt); HashToken(p.Token) != TokenHash(hash) {
		salt = model.NewID()
		p.Token = a.derivedToken(salt)
		a.setToken(tx, p.Player, p.Token, salt)
	}
	return p, nil
}

// derivedToken lets a studio ask for the same token again, though the database holds only its hash.
func (a *Accounts) derivedToken(salt string) string {
	mac := hmac.New(sha256.New, []byte(a.config.AdminToken))
	mac.Write([]byte(salt))
	return playerTokenPrefix + hex.EncodeToString(mac.Sum(nil)[:20])
}
