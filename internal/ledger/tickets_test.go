package ledger

import (
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
)

var (
	testBoards = []engine.Board{{Width: 12, Height: 12}}
	testKey    = []byte("a key for tests")
	testTicket = ticket{Serial: -7, IssuedAt: testNow().UnixMicro(), Player: playerTag("adder"), Game: 4294967295, Width: 12, Height: 12, Blitz: true}
)

func testNow() time.Time { return time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC) }

func TestATicketOpensOnlyUnchangedAndWithItsKey(t *testing.T) {
	sealed := testTicket.seal(testKey)
	if got, ok := openTicket(sealed, testKey); !ok || got != testTicket {
		t.Errorf("got %+v, %v", got, ok)
	}
	if _, ok := openTicket(sealed, []byte("another key")); ok {
		t.Error("it opened with another key")
	}
	for i := range sealed {
		for _, damaged := range []string{sealed[:i], sealed[:i] + "\n" + sealed[i:], sealed[:i] + string(sealed[i]^1) + sealed[i+1:]} {
			if _, ok := openTicket(damaged, testKey); ok {
				t.Errorf("%q opened", damaged)
			}
		}
	}
}

func FuzzTicket(f *testing.F) {
	sealed := testTicket.seal(testKey)
	f.Add(sealed)
	f.Add(testTicket.seal([]byte("another key")))
	f.Fuzz(func(t *testing.T, text string) {
		if _, ok := openTicket(text, testKey); ok != (text == sealed) {
			t.Errorf("%q: opened is %v", text, ok)
		}
	})
}
