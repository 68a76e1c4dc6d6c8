//go:build linux

package e2e

import (
	"context"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

// write is one kind of request that changes something. It sends through a client that has no token.
type write struct {
	name string
	send func(context.Context, *client.Client) error
}

func failure[T any](_ T, err error) error { return err }

// writes prepares one write of each kind. None depends on another.
func (s *service) writes() []write {
	s.t.Helper()
	t, ctx, admin := s.t, s.t.Context(), s.As(adminToken)
	adder, renamed, rekeyed := s.registerBot("adder"), s.registerBot("renamed"), s.registerBot("rekeyed")
	banned, moved := s.registerBot("banned"), s.registerBot("moved")
	leaving, removed := s.registerBot("leaving"), s.registerBot("removed")
	s.submit(banned, 1, 8)
	s.submit(leaving, 1, 9)
	disputed, ruled, disqualified := s.submit(adder, 2, 8), s.submit(adder, 3, 8), s.submit(adder, 4, 8)
	dispute := testkit.Must(s.As(adder.Token).Dispute(ctx, ruled.ID, "scripted"))(t)
	moderator := testkit.Must(admin.AddModerator(ctx, "mongoose"))(t)
	run := testkit.Must(shortRun(5, 8))(t)

	return append(s.socialWrites(), []write{
		{"a run", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adder.Token).Submit(ctx, run, ""))
		}},
		{"a registration", func(ctx context.Context, c *client.Client) error {
			return failure(c.Register(ctx, client.Registration{Name: "mamba"}))
		}},
		{"a registration by external id", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).Register(ctx, client.Registration{Name: "krait", ExternalID: "7"}))
		}},
		{"a new name", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(renamed.Token).ChangePlayer(ctx, renamed.ID, client.PlayerChange{Name: new("asp")}))
		}},
		{"a new token", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(rekeyed.Token).ReplaceToken(ctx, rekeyed.ID))
		}},
		{"a ban", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).ChangePlayer(ctx, banned.ID,
				client.PlayerChange{Banned: new(true), Reason: "scripted"}))
		}},
		{"a move", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).ChangePlayer(ctx, moved.ID,
				client.PlayerChange{Division: new(client.Human), Reason: "scripted"}))
		}},
		{"a player's own deletion", func(ctx context.Context, c *client.Client) error {
			return c.As(leaving.Token).DeletePlayer(ctx, leaving.ID)
		}},
		{"a deletion by the admin", func(ctx context.Context, c *client.Client) error {
			return c.As(adminToken).DeletePlayer(ctx, removed.ID)
		}},
		{"a dispute", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adder.Token).Dispute(ctx, disputed.ID, "scripted"))
		}},
		{"a ruling", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).Rule(ctx, dispute.ID, client.Keep, "scripted"))
		}},
		{"a disqualification", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).SetRunStatus(ctx, disqualified.ID, client.Disqualified, "scripted"))
		}},
		{"a new moderator", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).AddModerator(ctx, "heron"))
		}},
		{"a revoked moderator", func(ctx context.Context, c *client.Client) error {
			return c.As(adminToken).RevokeModerator(ctx, moderator.ID)
		}},
	}...)
}

// socialWrites prepares the writes about competitions, webhooks and friends.
func (s *service) socialWrites() []write {
	s.t.Helper()
	boa, friend, former := s.registerBot("boa"), s.registerBot("friend"), s.registerBot("former")
	check(s.t, s.As(boa.Token).AddFriend(s.t.Context(), former.ID))
	receiver := httptest.NewServer(http.NotFoundHandler())
	s.t.Cleanup(receiver.Close)
	hook := client.WebhookRequest{URL: receiver.URL, Events: []string{"competition.final"}}
	cup := client.CompetitionRequest{
		Name: "Cup", Board: board, Division: client.Bot, Attempts: 3, EndsAt: time.Now().Add(time.Hour),
	}
	admin := s.As(adminToken)
	retried := testkit.Must(admin.AddWebhook(s.t.Context(), hook))(s.t)
	deleted := testkit.Must(admin.AddWebhook(s.t.Context(), hook))(s.t)
	created := testkit.Must(admin.CreateCompetition(s.t.Context(), cup))(s.t)
	attempt := client.TicketRequest{Competition: created.ID, Round: 1}
	return []write{
		{"a competition", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).CreateCompetition(ctx, cup))
		}},
		{"an attempt at a round", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(boa.Token).Ticket(ctx, attempt))
		}},
		{"a new webhook", func(ctx context.Context, c *client.Client) error {
			return failure(c.As(adminToken).AddWebhook(ctx, hook))
		}},
		{"a retried webhook", func(ctx context.Context, c *client.Client) error {
			return c.As(adminToken).RetryWebhook(ctx, retried.ID)
		}},
		{"a deleted webhook", func(ctx context.Context, c *client.Client) error {
			return c.As(adminToken).DeleteWebhook(ctx, deleted.ID)
		}},
		{"a new friend", func(ctx context.Context, c *client.Client) error {
			return c.As(boa.Token).AddFriend(ctx, friend.ID)
		}},
		{"a removed friend", func(ctx context.Context, c *client.Client) error {
			return c.As(boa.Token).RemoveFriend(ctx, former.ID)
		}},
	}
}

// idempotencyKey is a transport that sends each request with this key, or with none if it is empty.
type idempotencyKey string

func (key idempotencyKey) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	if r.Header.Del("Idempotency-Key"); key != "" {
		r.Header.Set("Idempotency-Key", string(key))
	}
	return http.DefaultTransport.RoundTrip(r)
}

func (s *service) withKey(key string) *client.Client {
	s.t.Helper()
	return testkit.Must(client.New(s.url, client.WithRetries(0),
		client.WithHTTPClient(&http.Client{Transport: idempotencyKey(key)})))(s.t)
}
