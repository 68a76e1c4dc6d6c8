package limits

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
)

// fill stores a megabyte at a time until it is refused, or has stored 3,000. Each is from the player that nth names.
func fill(l *Limiter, address string, nth func(int) string) (megabytes int, refusal error) {
	for ; megabytes < 3000; megabytes++ {
		p := begin(l, Write, from(address, 0), nth(megabytes))
		if refusal = p.MayStore(); refusal != nil {
			break
		}
		p.Stored(1e6 - rowBytes)
	}
	return megabytes, refusal
}

func adder(int) string    { return "adder" }
func anyone(n int) string { return fmt.Sprint("player ", n) }

func TestAccountsAndAddressesMayStoreSoMuchInADay(t *testing.T) {
	for _, c := range []struct {
		perAddress int
		players    func(int) string
		want       int
		cause      string
	}{
		{defaultAddressLimit, adder, 100, "100 MB stored in a day for one account"},
		{defaultAddressLimit, anyone, 1000, "1000 MB stored in a day for one address"},
		{2 * defaultAddressLimit, adder, 200, "200 MB"},
		{2 * defaultAddressLimit, anyone, 2000, "2000 MB"},
		{60, adder, 100, "100 MB"},
		{0, adder, 3000, "<nil>"},
	} {
		synctest.Test(t, func(t *testing.T) {
			l := newLimiter(c.perAddress)
			for day := range 2 {
				if got, err := fill(l, flooder, c.players); got != c.want || !strings.Contains(fmt.Sprint(err), c.cause) {
					t.Errorf("day %d: %d MB were stored before %v; want %d and %q", day, got, err, c.want, c.cause)
				}
				time.Sleep(25 * time.Hour)
			}
		})
	}
}

func TestAFullAllowanceStopsNeitherOthersNorLeaving(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimiter(defaultAddressLimit)
		if _, err := fill(l, flooder, adder); model.CodeOf(err) != model.RateLimited {
			t.Fatalf("got %v", err)
		}
		if begin(l, Write, from(bystander, 0), "adder").MayStore() == nil {
			t.Error("the account may store more from another address")
		}
		for what, p := range map[string]*Pass{
			"a classmate": begin(l, Submission, from(flooder, 0), "mamba"),
			"an erasure":  begin(l, Erasure, from(flooder, 0), "adder"),
			"a new token": begin(l, NewToken, from(flooder, 0), "adder"),
		} {
			if err := p.MayStore(); err != nil {
				t.Errorf("%s got %v", what, err)
			}
		}
	})
}
