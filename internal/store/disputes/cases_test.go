package disputes_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/store/disputes"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func readAsAdmin[T any](s Instance, path string) (value T) {
	s.T.Helper()
	Did(json.Unmarshal([]byte(s.Send(Request{Line: "GET " + path, Token: s.AdminToken}).Is(s.T, http.StatusOK).Body),
		&value)).Must(s.T)
	return value
}

// cases returns each page of cases, with a case written as its player's name and its number of disputes.
func cases(s Instance, limit int) (pages [][]string) {
	s.T.Helper()
	for cursor := client.Cursor(""); cursor != "" || pages == nil; {
		page := readAsAdmin[struct {
			Cases []struct {
				Player client.PlayerRef
				Open   int `json:"open_disputes"`
			}
			Next client.Cursor `json:"next_cursor"`
		}](s, fmt.Sprintf("/v1/cases?limit=%d&cursor=%s", limit, cursor))
		names := []string{}
		for _, c := range page.Cases {
			names = append(names, fmt.Sprint(c.Player.Name, " ", c.Open))
		}
		pages, cursor = append(pages, names), page.Next
	}
	return pages
}

func TestAPlayersDisputesAreOneCase(t *testing.T) {
	s := Start(t)
	adder, mamba, krait := s.Register("adder"), s.Register("mamba"), s.Register("krait")
	var adders []string
	for _, p := range []Plan{{Apples: 9}, {Apples: 8, Board: Medium}, {Apples: 2}} {
		adders = append(adders, s.Dispute(adder, s.Submit(adder, p.Play()).ID).ID)
	}
	s.Dispute(mamba, s.Submit(mamba, Eat(5)).ID)
	rejected := s.Dispute(krait, s.Reject(krait, Eat(1)))

	Equal(t, "cases", cases(s, 10), [][]string{{"adder 3", "mamba 1", "krait 1"}})
	Equal(t, "cases in pairs", cases(s, 2), [][]string{{"adder 3"}, {"mamba 1", "krait 1"}})

	disputeIDs := func(query string) []string {
		return Each(readAsAdmin[client.DisputePage](s, "/v1/disputes?"+query).Disputes,
			func(d client.Dispute) string { return d.ID })
	}
	Equal(t, "one player's disputes", disputeIDs("player="+adder.ID), adders)
	cursor := readAsAdmin[client.DisputePage](s, "/v1/disputes?limit=2&player="+adder.ID).NextCursor
	Equal(t, "their second page", disputeIDs("player="+adder.ID+"&cursor="+string(cursor)), adders[2:])
	Equal(t, "one run's", disputeIDs("run="+rejected.RunID), []string{rejected.ID})
	Equal(t, "how a rejected run's dispute ends",
		Try(s.Admin().Rule(s.Ctx, rejected.ID, client.Disqualify, "No.")).Must(t).Ruling.Action, "close")
	Equal(t, "that run's, afterwards", disputeIDs("run="+rejected.RunID), nil)
	s.Send(Request{Line: "GET /v1/disputes?status=closed&player=" + adder.ID, Token: s.AdminToken}).Refused(t,
		http.StatusBadRequest, "invalid_parameter")
}

func TestOnePlayersFloodOfDisputesHidesNoOtherCase(t *testing.T) {
	s := Start(t)
	viper, run := s.Entrant("viper", Eat(9))
	s.Dispute(viper, run.ID)
	for _, later := range []Plan{{Apples: 1}, {Apples: 1, Board: Medium}} {
		p, run := s.Entrant(later.Play().Board.String(), later.Play())
		s.Dispute(p, run.ID)
	}
	// Rejected attempts stand in for the flagged runs, since they need no entry in the journal.
	attempt := s.Reject(viper, Eat(1))
	Try(s.Database().Exec(s.Ctx, `
		WITH copies AS (
			INSERT INTO runs SELECT (jsonb_populate_record(r, jsonb_build_object(
				'seq', -n, 'id', translate(md5(n::text), '0189', 'wxyz'), 'game', 1000 + n))).*
			FROM runs r, generate_series(1, 10500) n WHERE id = $1 RETURNING seq, id)
		INSERT INTO disputes (id, run, player, leaderboard, sort_key, opened_at)
		SELECT c.id, c.seq, player, leaderboard, sort_key, opened_at
		FROM copies c, disputes WHERE run = (SELECT seq FROM runs WHERE id = $2)`,
		attempt, run.ID)).Must(t)

	pages := cases(s, 10)
	Equal(t, "cases", slices.Concat(pages...), []string{"viper 1000", "16x16 1", "12x12 1"})
	Equal(t, "pages", len(pages), 11)

	// The planner's choices must not depend on whether it has statistics.
	for _, statement := range []string{"SELECT", "ANALYZE"} {
		Try(s.Database().Exec(s.Ctx, statement)).Must(t)
		moderator, ten := model.Caller{Role: model.AdminRole}, paging.Request{Limit: 10}
		readsAtMost(s, 4500, "a page of cases", func(tx *store.Tx) { Try(disputes.Cases(tx, moderator, ten)).Must(t) })
		for _, name := range []string{"viper", "12x12"} {
			readsAtMost(s, 100, "a page of the disputes of "+name, func(tx *store.Tx) {
				player := Try(accounts.Search(tx, moderator, name, ten)).Must(t).Items[0]
				Try(disputes.QueueOf(tx, moderator, player, ten)).Must(t)
			})
		}
	}
}

// readsAtMost checks how many rows and index entries of the disputes some work reads, by Postgres's own count.
func readsAtMost(s Instance, limit int, what string, work func(*store.Tx)) {
	s.T.Helper()
	readSoFar := func(tx *store.Tx) int {
		return Only(s.T, Try(store.Values[int](tx, `
			SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class WHERE relname LIKE 'disputes%'`)).Must(s.T))
	}
	read := Try(store.Read(s.Ctx, s.Core.DB.Reads, func(tx *store.Tx) (int, error) {
		before := readSoFar(tx)
		work(tx)
		return readSoFar(tx) - before, nil
	})).Must(s.T)
	if read == 0 || read > limit {
		s.T.Errorf("%s reads %d rows, want 1 to %d", what, read, limit)
	}
}
