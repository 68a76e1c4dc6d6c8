package upgrade

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestStoredRunsAreInTheOverview(t *testing.T) {
	eachRelease(t, func(t *testing.T, r Release, m manifest) {
		ctx, s := t.Context(), startOn(t, r.Database(t), m, apitest.WithBackgroundWork(false))
		conn := must(pgx.Connect(ctx, s.DatabaseURL))
		defer conn.Close(ctx)
		// The player sends one more run, on a day for which they may have been counted already.
		must(s.Client.As(m.Tokens["adder"]).Submit(ctx, m.TicketRun, ""))
		must(s.Core.CountActivity(ctx))
		for must(s.Core.AuditRejections(ctx)) {
			continue
		}

		request := scenario.Request{Line: "GET /v1/activity", Token: m.AdminToken}
		body := scenario.Instance{Service: s, Ctx: ctx}.Send(request).Is(t, http.StatusOK).Body
		var activity struct{ Days []client.Day }
		must(0, json.Unmarshal([]byte(body), &activity))
		rejected := 0
		for _, got := range activity.Days {
			want := client.Day{Day: got.Day}
			must(0, conn.QueryRow(ctx, `
				SELECT count(DISTINCT player), count(*) - count(rejection_code), count(rejection_code) FROM runs
				WHERE to_char(submitted_at AT TIME ZONE 'UTC', 'YYYY-MM-DD') = $1`,
				got.Day).Scan(&want.Players, &want.Runs, &want.Rejected))
			scenario.Equal(t, "a day", got, want)
			rejected += want.Rejected
		}
		grouped := 0
		for _, group := range must(s.Client.As(m.AdminToken).Rejections(ctx, client.Page{})).Rejections {
			grouped += group.Runs
		}
		if grouped != rejected || rejected == 0 {
			t.Errorf("%d of the %d rejected attempts are in a group", grouped, rejected)
		}
	})
}
