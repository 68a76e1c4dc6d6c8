package ledger

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
)

// Register makes a player and returns them with their token. For an external id that is
// already known, it returns that player instead, and created is false.
func (l *Ledger) Register(ctx context.Context, by Caller, r client.Registration) (player client.Player, created bool, err error) {
	if by.Role != Admin {
		if l.config.ClosedRegistration {
			return player, false, Refuse(Forbidden, "registration is closed here: get a token from the game that uses this service")
		}
		if r.ExternalID != "" {
			return player, false, Refuse(Forbidden, "external_id needs the admin token")
		}
	}
	if r.ExternalID != "" {
		if err := checkText("external_id", r.ExternalID, maxExternalIDLength); err != nil {
			return player, false, err
		}
	}
	r.Division = cmp.Or(r.Division, client.Human)
	if err := checkDivision(r.Division); err != nil {
		return player, false, err
	}
	player, err = write(ctx, l, func(ctx context.Context, tx pgx.Tx) (client.Player, error) {
		if r.ExternalID != "" {
			if known, err := l.signIn(ctx, tx, r.ExternalID); !errors.Is(err, pgx.ErrNoRows) {
				return known, err
			}
		}
		created = true
		return l.addPlayer(ctx, tx, r)
	})
	if err == nil && !created {
		token := player.Token
		player, err = l.Player(ctx, player.ID) // statistics are summed without the lock
		player.Token = token
	}
	return player, created, err
}

func (l *Ledger) addPlayer(ctx context.Context, tx pgx.Tx, r client.Registration) (client.Player, error) {
	name, err := l.playerName(r.Name)
	if err != nil {
		return client.Player{}, err
	}
	player := client.Player{
		ID: newID(), Name: name, Division: r.Division, CreatedAt: l.now(), Stats: []client.Stats{}, Token: playerTokenPrefix + newID(),
	}
	var salt string
	if r.ExternalID != "" {
		salt = newID()
		player.Token = l.derivedToken(salt)
	}
	_, err = tx.Exec(ctx, `
		INSERT INTO players (id, name, name_key, division, token_hash, external_id, token_salt, created_at)
		VALUES ($1, $2, $3, $4, $5, nullif($6, ''), nullif($7, ''), $8)`,
		player.ID, name, nameKey(name), string(player.Division), hashToken(player.Token), r.ExternalID, salt, player.CreatedAt)
	return player, explainTakenName(err)
}

// signIn returns the player with an external id, and their token. It makes a new token only when
// the old one cannot be derived again: after it was replaced, or after the admin token changed.
func (l *Ledger) signIn(ctx context.Context, tx pgx.Tx, externalID string) (client.Player, error) {
	var (
		a         account
		salt      string
		tokenHash []byte
	)
	err := tx.QueryRow(ctx, `SELECT `+accountColumns+`, coalesce(token_salt, ''), token_hash FROM players WHERE external_id = $1`, externalID).
		Scan(append(a.columns(), &salt, &tokenHash)...)
	if err != nil {
		return client.Player{}, err
	}
	if a.Token = l.derivedToken(salt); !bytes.Equal(hashToken(a.Token), tokenHash) {
		salt = newID()
		a.Token = l.derivedToken(salt)
		if _, err := tx.Exec(ctx, `UPDATE players SET token_salt = $2, token_hash = $3 WHERE seq = $1`, a.seq, salt, hashToken(a.Token)); err != nil {
			return client.Player{}, err
		}
	}
	return a.Player, nil
}

// derivedToken lets a studio ask for the same token again, though the database holds only its hash.
func (l *Ledger) derivedToken(salt string) string {
	return playerTokenPrefix + hex.EncodeToString(keyedHash([]byte(l.config.AdminToken), []byte(salt))[:20])
}

func explainTakenName(err error) error {
	if violates(err, "name_key") {
		return Refuse(NameTaken, "another player has this name, perhaps in another case: choose another")
	}
	return err
}
