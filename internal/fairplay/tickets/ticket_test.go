package tickets

import (
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

var (
	board  = engine.Board{Width: 12, Height: 12}
	mode   = &model.Mode{Name: "12x12", Board: board}
	dealer = &Dealer{DealKey: []byte("deals"), TicketKey: []byte("tickets")}
	issued = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)
)

func TestATicketOpensOnlyUnchangedAndWithItsKey(t *testing.T) {
	text := dealer.Issue("adder", mode, 4294967295, replay.Blitz, issued)
	if got, ok := dealer.Open(text); !ok || got.Game != 4294967295 || got.board() != board || !got.Blitz {
		t.Errorf("got %+v, %v", got, ok)
	}
	if _, ok := (&Dealer{TicketKey: []byte("another key")}).Open(text); ok {
		t.Error("it opened with another key")
	}
	for i := range text {
		for _, damaged := range []string{text[:i], text[:i] + "\n" + text[i:], text[:i] + string(text[i]^1) + text[i+1:]} {
			if _, ok := dealer.Open(damaged); ok {
				t.Errorf("%q opened", damaged)
			}
		}
	}
}

func TestACompetitionsTicketCannotBeCutDownToAnOrdinaryOne(t *testing.T) {
	text := dealer.IssueFor("adder", &model.Competition{Seq: 7, Mode: *mode, Shared: true}, NewAttempt(1000, issued))
	round := Round{Competition: 7, Number: 1000, Shared: true}
	if got, ok := dealer.Open(text); !ok || got.Round != round || got.board() != board {
		t.Errorf("got %+v, %v", got, ok)
	}
	for i := range text {
		if _, ok := dealer.Open(text[:i]); ok {
			t.Errorf("%q opened", text[:i])
		}
	}
}

func FuzzTicket(f *testing.F) {
	signed := sign(dealer.TicketKey, "", Deal{Serial: -7, Game: 914})
	f.Add(signed)
	f.Add(sign([]byte("another key"), "", Deal{Serial: -7, Game: 914}))
	f.Fuzz(func(t *testing.T, text string) {
		if _, ok := dealer.Open(text); ok != (text == signed) {
			t.Errorf("%q: opened is %v", text, ok)
		}
	})
}
