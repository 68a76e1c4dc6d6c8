package client

import (
	"context"
	"net/http"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Deal says where a ticket's game number comes from.
type Deal string

// The deals.
const (
	NewDeal   Deal = "new"
	DailyDeal Deal = "daily"
)

// TicketRequest asks for a game to play live. The defaults are the steady clock and a new deal.
type TicketRequest struct {
	// Mode or Board says what to play.
	Mode  string       `json:"mode,omitzero"`
	Board engine.Board `json:"board,omitzero"`
	Clock replay.Clock `json:"clock,omitempty"`
	Deal  Deal         `json:"deal,omitempty"`
	// Competition is a competition's id, which settles the fields above. The ticket spends an attempt at Round, by
	// default 1.
	Competition string `json:"competition,omitempty"`
	Round       int    `json:"round,omitempty"`
}

// Ticket is a game number dealt to one player for one run.
type Ticket struct {
	Ticket string `json:"ticket"`
	Game   uint32 `json:"game"`
	// StartWithinMS is how soon play should start. After that, ask for another ticket.
	StartWithinMS int          `json:"start_within_ms"`
	Mode          string       `json:"mode"`
	Board         engine.Board `json:"board"`
	Rules         engine.Rules `json:"rules"`
	// Clock is empty if the rules have their own tick.
	Clock replay.Clock `json:"clock,omitzero"`
}

// NotLiveReason says why a run is not live. It is empty, and null in JSON, for one that is.
type NotLiveReason string

// The reasons why a run is not live.
const (
	NoTicket      NotLiveReason = "no_ticket"
	InvalidTicket NotLiveReason = "invalid_ticket" // not one that this service issued
	WrongPlayer   NotLiveReason = "wrong_player"
	WrongDeal     NotLiveReason = "wrong_deal" // another mode, game or clock
	TicketUsed    NotLiveReason = "ticket_used"
	TooFast       NotLiveReason = "too_fast" // submitted sooner than it could have been played
	TooSlow       NotLiveReason = "too_slow"
	RunRejected   NotLiveReason = "rejected" // a rejected attempt spends no ticket
)

// MarshalJSON writes no reason as null.
func (r NotLiveReason) MarshalJSON() ([]byte, error) { return stringOrNull(string(r)) }

// Ticket has the service deal a game. Pass the ticket to [Client.Submit] with the run.
func (c *Client) Ticket(ctx context.Context, r TicketRequest) (Ticket, error) {
	return call[Ticket](ctx, c, request{method: http.MethodPost, path: "/v1/tickets", body: r})
}
