package httpapi

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"math"
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/ledger"
)

const maxAround = 500

func (s *server) boards(c *call) error {
	boards, err := s.ledger.Boards(c.query.Get("day"))
	return c.reply(map[string]any{"boards": boards}, err)
}

func (s *server) leaderboard(c *call) error {
	return s.sendLeaderboard(c, s.ledger.Leaderboard)
}

func (s *server) window(c *call) error {
	return s.sendLeaderboard(c, func(ctx context.Context, board engine.Board, q client.LeaderboardQuery) (client.Leaderboard, error) {
		around, err := c.query.number("around", 0, maxAround)
		if err != nil {
			return client.Leaderboard{}, err
		}
		return s.ledger.Window(ctx, board, c.subject(), int(around), q)
	})
}

// taggedBody is an encoded answer with its ETag.
type taggedBody struct {
	body []byte
	etag string
}

// sendLeaderboard reads and encodes a page once for all who are asking for it.
func (s *server) sendLeaderboard(c *call, read func(context.Context, engine.Board, client.LeaderboardQuery) (client.Leaderboard, error)) error {
	page, err := s.pages.do(c.request.URL.RequestURI(), func() (taggedBody, error) {
		// What is no board at all is refused as any other unranked board is.
		board, _ := engine.ParseBoard(chi.URLParam(c.request, "board"))
		q, err := c.query.leaderboard()
		if err != nil {
			return taggedBody{}, err
		}
		// Others wait for this read, so it goes on even if this client leaves.
		answer, err := read(context.WithoutCancel(c.context()), board, q)
		if err != nil {
			return taggedBody{}, err
		}
		body, err := encode(answer)
		sum := sha256.Sum256(body)
		return taggedBody{body, `"` + base64.RawURLEncoding.EncodeToString(sum[:15]) + `"`}, err
	})
	if err != nil {
		return err
	}
	c.Header().Set("ETag", page.etag)
	c.Header().Set("Cache-Control", "no-cache")
	if clientHolds(c.request, page.etag) {
		c.WriteHeader(http.StatusNotModified)
		return nil
	}
	return c.send(http.StatusOK, jsonType, page.body)
}

// clientHolds compares weakly, because a proxy that compresses an answer marks its tag as weak.
func clientHolds(r *http.Request, etag string) bool {
	for _, line := range r.Header.Values("If-None-Match") {
		for held := range strings.SplitSeq(line, ",") {
			if held = strings.TrimPrefix(strings.TrimSpace(held), "W/"); held == etag || held == "*" {
				return true
			}
		}
	}
	return false
}

func (q query) leaderboard() (client.LeaderboardQuery, error) {
	page, err := q.page()
	if err != nil {
		return client.LeaderboardQuery{}, err
	}
	game, err := q.number("game", 1, math.MaxUint32)
	if err != nil {
		return client.LeaderboardQuery{}, err
	}
	if live := q.Get("live"); live != "" && live != "true" && live != "false" {
		return client.LeaderboardQuery{}, ledger.Refuse(ledger.InvalidParameter, "live must be true or false")
	}
	parsed := client.LeaderboardQuery{
		Division: client.Division(q.Get("division")), Live: q.Get("live") == "true",
		Period: q.Get("period"), Game: uint32(game), Daily: q.Get("daily"), Limit: page.Limit, Cursor: page.Cursor,
	}
	if q.Has("players") {
		parsed.Players = append([]string{}, strings.FieldsFunc(q.Get("players"), func(r rune) bool { return r == ',' || r == ' ' })...)
	}
	return parsed, nil
}
