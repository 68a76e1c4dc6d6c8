package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestAllThatAnAccountStoresCountsAgainstItsAllowance(t *testing.T) {
	const allowed = 20_000
	s := Start(t, limited(httpapi.RateLimits{PerAddress: 12_000, AccountBytes: allowed}))
	_, run := s.Entrant("mamba", Eat(1))
	complaint := `{"reason":"` + strings.Repeat("a", 2000) + `"}`
	for name, nth := range map[string]func(n int) Request{
		"runs": func(n int) Request {
			return Request{Line: "POST /v1/runs", Body: string(Plan{Laps: n, Apples: 1}.Play().Canonical())}
		},
		"rejections": func(n int) Request {
			return Request{Line: "POST /v1/runs", Body: string(Overclaimed(Plan{Laps: n, Apples: 1}.Play()).Canonical())}
		},
		"one complaint under new keys": func(n int) Request {
			return keyed(key+Show(n), "POST /v1/runs/"+run.ID+"/disputes", "", complaint)
		},
	} {
		p := s.Register(name)
		send := func(n int) Answer {
			r := nth(n)
			r.Token = p.Token
			return s.Send(r)
		}
		for range 12 {
			if retry := send(0); retry.Status == http.StatusTooManyRequests {
				t.Fatalf("%s: a retry, which stores nothing, got %s", name, retry.Body)
			}
		}
		for n := range 10 {
			send(n)
		}
		Contains(t, send(10).Refused(t, http.StatusTooManyRequests, "rate_limited").Detail, "in a day for one account")
		Did(p.API.DeletePlayer(s.Ctx, p.ID)).Must(t)
	}
}
