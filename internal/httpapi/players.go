package httpapi

import (
	"errors"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/service/moderation"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

func (s *server) playerRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/players", anyoneOrAdmin, limits.NewToken, s.register, nil},
		{http.MethodGet, "/v1/players", anyoneOrAdmin, limits.Read, s.findPlayers, paged("name", "external_id")},
		{http.MethodGet, "/v1/players/{id}", anyone, limits.Read, s.player, nil},
		{http.MethodGet, "/v1/players/{id}/scores", anyone, limits.Read, s.scores, nil},
		{http.MethodPatch, "/v1/players/{id}", thatPlayerOrModerators, limits.Write, s.changePlayer, nil},
		{http.MethodDelete, "/v1/players/{id}", thatPlayerOrModerators, limits.Erasure, s.deletePlayer, nil},
		{http.MethodPost, "/v1/players/{id}/token", thatPlayerOrModerators, limits.NewToken, s.replaceToken, nil},
		{http.MethodGet, "/v1/players/{id}/export", thatPlayerOrModerators, limits.Download, s.export, nil},
		{http.MethodGet, "/v1/me", players, limits.Read, s.me, nil},
		{http.MethodGet, "/v1/me/friends", players, limits.Read, s.friends, nil},
		{http.MethodPut, "/v1/me/friends/{id}", players, limits.Write, s.addFriend, nil},
		{http.MethodDelete, "/v1/me/friends/{id}", players, limits.Write, s.removeFriend, nil},
	}
}

// describePlayer adds a player's statistics and, if private is set, what moderators have told them.
func describePlayer(tx *store.Tx, p model.Player, private bool) (client.Player, error) {
	all, err := runs.StatsOf(tx, p)
	player := wirePlayer(p, all[p.Seq])
	if err != nil || !private {
		return player, err
	}
	accepted, err := accounts.Acceptances(tx, p.ID)
	if err == nil {
		player.Accepted = xslices.Map(accepted, wireAction)
		player.BanReason, err = accounts.BanReason(tx, p)
	}
	return player, err
}

func readPlayer(tx *store.Tx, id string, private bool) (client.Player, error) {
	p, err := accounts.ByID(tx, id, accounts.NoLock)
	if err != nil {
		return client.Player{}, err
	}
	return describePlayer(tx, p, private)
}

func (s *server) register(c *call) error {
	var r client.Registration
	if err := c.decode(&r); err != nil {
		return err
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		p, err := s.Accounts.Register(tx, c.caller, accounts.Registration{
			Name: r.Name, Division: model.Division(r.Division), ExternalID: r.ExternalID,
		})
		player := wirePlayer(p.Player, nil)
		if err == nil && !p.Created {
			player, err = describePlayer(tx, p.Player, true)
		}
		player.Token = p.Token
		return service.Outcome{
			Status: createdOrOK(p.Created), Body: player, Location: "/v1/players/" + p.ID, About: p.ID,
		}, err
	})
}

func (s *server) me(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		player, err := readPlayer(tx, c.caller.ID, true)
		if errors.Is(err, accounts.ErrNoPlayer) { // They were deleted after the token was looked up.
			err = accounts.ErrWrongToken
		}
		return player, err
	})
}

func (s *server) player(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) { return readPlayer(tx, c.subject(), false) })
}

func (s *server) scores(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		player, err := accounts.ByID(tx, c.subject(), accounts.NoLock)
		if err != nil {
			return nil, err
		}
		sample, err := runs.Progress(tx, player)
		return map[string]any{"scores": xslices.Map(sample, func(r *model.Run) client.Score {
			return client.Score{
				RunID: r.ID, Mode: r.Season.Mode, Season: r.Season.Number, Board: r.Board,
				Score: r.Result.Score, SubmittedAt: r.SubmittedAt,
				CompetitionOnly: r.CompetitionOnly(),
			}
		})}, err
	})
}

func (s *server) findPlayers(c *call) error {
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := c.playersAskedFor(tx, page)
		if err != nil {
			return nil, err
		}
		var past map[int64][]string
		if c.caller.Moderates() {
			if past, err = accounts.PastNames(tx, found.Items...); err != nil {
				return nil, err
			}
		}
		stats, err := runs.StatsOf(tx, found.Items...)
		players := xslices.Map(found.Items, func(p model.Player) client.Player {
			player := wirePlayer(p, stats[p.Seq])
			player.FormerNames = past[p.Seq]
			return player
		})
		return client.PlayerPage{Players: players, NextCursor: client.Cursor(found.Next)}, err
	})
}

func (c *call) playersAskedFor(tx *store.Tx, page paging.Request) (found paging.Page[model.Player], err error) {
	switch byName, byID := c.query.Has("name"), c.query.Has("external_id"); {
	case byName && byID:
		return found, model.Refuse(model.InvalidParameter, "name and external_id exclude one another: give one")
	case byName:
		return accounts.Search(tx, c.caller, c.query.Get("name"), page)
	case byID:
		found.Items, err = accounts.ByExternalID(tx, c.caller, c.query.Get("external_id"))
		return found, err
	case c.caller.Moderates():
		return accounts.Newest(tx, page)
	case c.caller.Role == model.Anonymous:
		return found, model.Refuse(model.Unauthorized, "give a name to search for, or a moderator's token to list all")
	}
	return found, model.Refuse(model.Forbidden, "give a name to search for: only a moderator can list all players")
}

func (s *server) changePlayer(c *call) error {
	var change client.PlayerChange
	if err := c.decode(&change); err != nil {
		return err
	}
	return s.carryOut(c, service.Write{
		Do: func(tx *store.Tx) (service.Outcome, error) {
			p, err := s.Moderation.ChangePlayer(tx, c.caller, c.subject(), moderation.Change{
				Name: change.Name, Division: (*model.Division)(change.Division),
				Banned: change.Banned, NameLocked: change.NameLocked, Reason: change.Reason,
			})
			return service.Outcome{Status: http.StatusOK, Subject: p.ID, About: p.ID}, err
		},
		Describe: func(tx *store.Tx, id string) (any, error) { return readPlayer(tx, id, true) },
	})
}

func (s *server) deletePlayer(c *call) error {
	var fields struct {
		Reason string `json:"reason"`
	}
	if err := c.decodeOptional(&fields); err != nil {
		return err
	}
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		p, err := s.Moderation.DeletePlayer(tx, c.caller, c.subject(), fields.Reason)
		return service.Outcome{Status: http.StatusNoContent, About: p.ID, OutlivesPlayer: true}, err
	})
}

func (s *server) replaceToken(c *call) error {
	return s.write(c, func(tx *store.Tx) (service.Outcome, error) {
		token, err := s.Accounts.ReplaceToken(tx, c.caller, c.subject())
		return service.Outcome{Status: http.StatusCreated, Body: map[string]string{"token": token}, About: c.subject()}, err
	})
}

func (s *server) friends(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		friends, err := accounts.Friends(tx, c.caller.Seq)
		return map[string]any{"friends": xslices.Map(friends, wirePlayerRef)}, err
	})
}

func (s *server) addFriend(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return accounts.AddFriend(tx, c.caller, c.subject()) })
}

func (s *server) removeFriend(c *call) error {
	return s.writeEmpty(c, func(tx *store.Tx) error { return accounts.RemoveFriend(tx, c.caller, c.subject()) })
}
