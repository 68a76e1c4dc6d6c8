package client

import (
	"context"
	"iter"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Deals says where a competition's game numbers come from.
type Deals string

// The kinds of deals.
const (
	FreshDeals  Deals = "fresh"  // a new number for each attempt
	SharedDeals Deals = "shared" // one secret number for each round
)

// Requirement says how a run must have been played to count in a competition.
type Requirement string

// The requirements.
const (
	RequireVerified Requirement = "verified" // at any speed, as suits bots
	RequireLive     Requirement = "live"
	RequireRefereed Requirement = "refereed" // it needs fresh deals
)

// CompetitionState is how far a competition has come.
type CompetitionState string

// The states, in order.
const (
	CompetitionUpcoming  CompetitionState = "upcoming"
	CompetitionOpen      CompetitionState = "open" // which includes the grace
	CompetitionEnded     CompetitionState = "ended"
	CompetitionFinal     CompetitionState = "final"
	CompetitionCancelled CompetitionState = "cancelled"
)

// CompetitionRequest describes a new competition. It needs Name, EndsAt, and Mode or Board. By default it
// starts now, on the steady clock, in the human division, and has one round of fresh deals, played live.
type CompetitionRequest struct {
	Name     string       `json:"name"`
	Mode     string       `json:"mode,omitzero"`
	Board    engine.Board `json:"board,omitzero"`
	EndsAt   time.Time    `json:"ends_at"`
	StartsAt time.Time    `json:"starts_at,omitzero"`
	Clock    replay.Clock `json:"clock,omitzero"`
	Division Division     `json:"division,omitzero"`
	Rounds   int          `json:"rounds,omitzero"`
	Deals    Deals        `json:"-"`
	// Games, in place of Deals, chooses the shared number of each round.
	Games []uint32 `json:"-"`
	// Attempts is for each player and round, or 0 for no limit.
	Attempts int         `json:"attempts,omitzero"`
	Require  Requirement `json:"require,omitzero"`
	// GraceSeconds is how long after EndsAt runs still count, or nil for 900.
	GraceSeconds *int `json:"grace_seconds,omitzero"`
	// Private keeps it off the public list, and admits only those who have its invitation.
	Private bool `json:"private,omitzero"`
}

// CompetitionChange maps fields, as the API names them, to their new values. An "ends_at" of "now" ends it early.
type CompetitionChange map[string]any

// Competition is a contest over some rounds, each of one game.
type Competition struct {
	ID       string           `json:"id"`
	Name     string           `json:"name"`
	State    CompetitionState `json:"state"`
	Mode     string           `json:"mode"`
	Board    engine.Board     `json:"board"`
	Rules    engine.Rules     `json:"rules"`
	Clock    replay.Clock     `json:"clock,omitzero"` // empty if the rules have their own tick
	Division Division         `json:"division"`
	Rounds   int              `json:"rounds"`
	Deals    Deals            `json:"deals"`
	// Games has the shared number of each round, once the competition has ended.
	Games []uint32 `json:"games,omitzero"`
	// Attempts is for each player and round, or nil for no limit.
	Attempts     *int        `json:"attempts"`
	Require      Requirement `json:"require"`
	StartsAt     time.Time   `json:"starts_at"`
	EndsAt       time.Time   `json:"ends_at"`
	GraceSeconds int         `json:"grace_seconds"`
	CreatedAt    time.Time   `json:"created_at"`
	FinalAt      *time.Time  `json:"final_at"`
	Private      bool        `json:"private"`
	// Begun is true once a ticket has been issued. Only the name and the end can change after that.
	Begun bool `json:"begun"`
	// Only a moderator is told a private competition's Invite, and the runs that keep one from becoming final.
	Invite    string   `json:"invite,omitzero"`
	BlockedBy []string `json:"blocked_by,omitempty"`
}

// EntrantPage is a part of the list of a competition's entrants.
type EntrantPage struct {
	Entrants   []PlayerRef `json:"entrants"`
	NextCursor Cursor      `json:"next_cursor"`
}

// Enrolled is a player from a class list.
type Enrolled struct {
	Player     PlayerRef `json:"player"`
	ExternalID string    `json:"external_id,omitzero"`
	// Created is false if they had an account already.
	Created    bool       `json:"created"`
	SignInLink SignInLink `json:"sign_in_link"`
}

// CompetitionPage is a part of the list of competitions.
type CompetitionPage struct {
	Competitions []Competition `json:"competitions"`
	NextCursor   Cursor        `json:"next_cursor"`
}

// NotCountedReason says why a run does not count in its competition: "rejected", "wrong_player", "wrong_deal",
// "ticket_used", "too_late", "removed", "not_live" or "not_refereed". It is empty, and null in JSON, for one that does.
type NotCountedReason string

// MarshalJSON writes no reason as null.
func (r NotCountedReason) MarshalJSON() ([]byte, error) { return stringOrNull(string(r)) }

// Participation is a run's part in a competition.
type Participation struct {
	ID    string `json:"id"`
	Round int    `json:"round"`
	// Counted is true if the run met the rules when it arrived. As on a leaderboard, it ranks only while it is verified.
	Counted bool             `json:"counted"`
	Reason  NotCountedReason `json:"reason"`
}

// Standing sums up a player's best run of each round.
type Standing struct {
	Rank int `json:"rank"`
	// Player has no name once they are deleted, which only final standings can show.
	Player PlayerRef `json:"player"`
	Score  int64     `json:"score"`
	// Ticks is the sum of the runs' last_apple_tick. The lower wins a tie.
	Ticks        int64 `json:"ticks"`
	RoundsPlayed int   `json:"rounds_played"`
	Wins         int   `json:"wins"`
	// Losses counts the rounds that were played and not won.
	Losses int `json:"losses"`
	// MeanTicks and SDTicks are the mean and the sample standard deviation of the runs' whole lengths in ticks, to
	// three decimals.
	MeanTicks float64 `json:"mean_ticks"`
	SDTicks   float64 `json:"sd_ticks"`
	// RunID is the latest of the runs.
	RunID string `json:"run_id"`
}

// Standings is a part of a competition's standings.
type Standings struct {
	// Total counts all the entries.
	Total      int        `json:"total"`
	Entries    []Standing `json:"entries"`
	NextCursor Cursor     `json:"next_cursor"`
	PrevCursor Cursor     `json:"prev_cursor"`
}

// RoundAttempts is what a player has done in one round.
type RoundAttempts struct {
	Round int `json:"round"`
	Used  int `json:"used"`
	// Left is nil if there is no limit.
	Left *int `json:"left"`
	// Ticket is the latest attempt's, if no run has spent it. Playing it resumes that attempt.
	Ticket *Ticket `json:"ticket"`
	// TakenAt is when the latest attempt was taken, or nil.
	TakenAt *time.Time `json:"taken_at"`
	// BestScore is that of the player's best run that ranks, or nil.
	BestScore *int `json:"best_score"`
}

// Attempts is a player's own progress in a competition.
type Attempts struct {
	// Now is the service's time, by which the competition starts and ends.
	Now    time.Time       `json:"now"`
	Rounds []RoundAttempts `json:"rounds"`
	// Barred is "uninvited" or "removed" if the player cannot take a ticket for that reason.
	Barred string `json:"barred,omitzero"`
}

// CreateCompetition needs a moderator's token.
func (c *Client) CreateCompetition(ctx context.Context, r CompetitionRequest) (Competition, error) {
	body := struct {
		CompetitionRequest
		Deals any `json:"deals,omitzero"`
	}{CompetitionRequest: r}
	if r.Games != nil {
		body.Deals = r.Games
	} else if r.Deals != "" {
		body.Deals = r.Deals
	}
	return call[Competition](ctx, c, request{method: http.MethodPost, path: "/v1/competitions", body: body})
}

// ChangeCompetition needs a moderator's token.
func (c *Client) ChangeCompetition(ctx context.Context, id string, change CompetitionChange) (Competition, error) {
	path := pathOf("/v1/competitions/%s", id)
	return call[Competition](ctx, c, request{method: http.MethodPatch, path: path, body: change})
}

// CancelCompetition needs a moderator's token.
func (c *Client) CancelCompetition(ctx context.Context, id string) error {
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: pathOf("/v1/competitions/%s", id)})
}

// Enter accepts the invitation to a private competition.
func (c *Client) Enter(ctx context.Context, id, invite string) error {
	path, body := pathOf("/v1/competitions/%s/entrants", id), map[string]string{"invite": invite}
	return c.callForNothing(ctx, request{method: http.MethodPost, path: path, body: body})
}

// RemoveEntrant takes a player out of a competition for good. It needs a moderator's token.
func (c *Client) RemoveEntrant(ctx context.Context, id, playerID string) error {
	path := pathOf("/v1/competitions/%s", id) + pathOf("/entrants/%s", playerID)
	return c.callForNothing(ctx, request{method: http.MethodDelete, path: path})
}

// Competition returns a competition.
func (c *Client) Competition(ctx context.Context, id string) (Competition, error) {
	return call[Competition](ctx, c, get(pathOf("/v1/competitions/%s", id), nil))
}

// Competitions returns a page of the competitions, newest first.
func (c *Client) Competitions(ctx context.Context, page Page) (CompetitionPage, error) {
	return call[CompetitionPage](ctx, c, get("/v1/competitions", page.values()))
}

// Standings returns a page of a competition's standings or, given up to 200 players' ids, only their entries.
func (c *Client) Standings(ctx context.Context, id string, page Page, players ...string) (Standings, error) {
	query := page.values()
	setText(query, "players", strings.Join(players, ","))
	return call[Standings](ctx, c, get(pathOf("/v1/competitions/%s/standings", id), query))
}

// StandingsAround returns a page of the standings with a player in its middle. It is empty if they have no place.
func (c *Client) StandingsAround(ctx context.Context, id, playerID string) (Standings, error) {
	return call[Standings](ctx, c, get(pathOf("/v1/competitions/%s/standings", id), url.Values{"around": {playerID}}))
}

// AllStandings iterates over a competition's standings, from the top.
func (c *Client) AllStandings(ctx context.Context, id string) iter.Seq2[Standing, error] {
	return walk("", func(at Cursor) ([]Standing, Cursor, error) {
		page, err := c.Standings(ctx, id, Page{Limit: 1000, Cursor: at})
		return page.Entries, page.NextCursor, err
	})
}

// Attempts returns the player's own attempts at every round of a competition.
func (c *Client) Attempts(ctx context.Context, id string) (Attempts, error) {
	return call[Attempts](ctx, c, get(pathOf("/v1/competitions/%s/attempts", id), nil))
}

// MakeFinal freezes the standings of a competition that has ended. It needs a moderator's token.
func (c *Client) MakeFinal(ctx context.Context, id string) (Competition, error) {
	return call[Competition](ctx, c, request{method: http.MethodPost, path: pathOf("/v1/competitions/%s/final", id)})
}
