package httpapi_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// limit is a replay that is just within a limit, and one that is just past it.
type limit struct{ name, within, past string }

func padded(size int) string { return Sample + strings.Repeat(" ", size-len(Sample)) }

func withLog(board, log string) string {
	return fmt.Sprintf(`{"board":%q,"game":914,"inputs":%q}`, board, log)
}

func checkLimits(s Instance, limits []limit) {
	adder := s.Register("adder")
	for _, l := range limits {
		for _, line := range []string{"POST /v1/runs", "POST /v1/verify"} {
			s.T.Run(l.name+" "+line, func(t *testing.T) {
				within := s.Send(Request{Line: line, Token: adder.Token, Body: l.within})
				if within.Status >= http.StatusBadRequest && within.Status != http.StatusUnprocessableEntity {
					t.Errorf("within the limit: %d %s", within.Status, within.Body)
				}
				s.Send(Request{Line: line, Token: adder.Token, Body: l.past}).
					Refused(t, http.StatusRequestEntityTooLarge, "too_large")
			})
		}
	}
}

func TestDefaultLimits(t *testing.T) {
	checkLimits(Start(t), []limit{
		{"bytes", padded(4 << 20), padded(4<<20 + 1)},
		{"bytes after decompression", Gzipped(t, padded(4<<20)), Gzipped(t, padded(4<<20+1))},
		{"ticks on a small board", withLog("12x12", "R100000"), withLog("12x12", "R100001")},
		{"ticks on a large board", withLog("20x20", "R160000"), withLog("20x20", "R160001")},
		{"presses", withLog("12x12", strings.Repeat("R", 10_070)+"7"), withLog("12x12", strings.Repeat("R", 10_071)+"7")},
		{"the format's ticks", withLog("64x64", "R10000000"), withLog("64x64", "R10000001")},
	})
}

func TestConfiguredLimits(t *testing.T) {
	s := Start(t, apitest.WithAPI(func(c *httpapi.Config) { c.MaxBodyBytes, c.MaxTicks = 1000, 200_000 }))
	checkLimits(s, []limit{
		{"bytes", padded(1000), padded(1001)},
		{"bytes after decompression", Gzipped(t, padded(1000)), Gzipped(t, padded(1001))},
		{"ticks on a small board", withLog("12x12", "R200000"), withLog("12x12", "R200001")},
		{"ticks on a large board", withLog("30x30", "R200000"), withLog("30x30", "R200001")},
	})
}

func TestOtherBodiesAreBounded(t *testing.T) {
	s := Start(t)
	body := `{"name":"` + strings.Repeat("a", 1<<20) + `"}`
	s.Send(Request{Line: "POST /v1/players", Body: body}).Refused(t, http.StatusRequestEntityTooLarge, "too_large")
}
