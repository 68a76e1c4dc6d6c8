package httpapi_test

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
)

func init() {
	for _, pattern := range []string{"GET /v1/moderator", "GET /v1/cases", "GET /v1/runs/{id}/evidence"} {
		audiences[pattern] = "moderator admin"
	}
}

func readAsAdmin[T any](s instance, path string) (value T) {
	s.t.Helper()
	did(json.Unmarshal([]byte(s.send(request{line: "GET " + path, token: s.AdminToken}).is(s.t, http.StatusOK).body), &value)).must(s.t)
	return value
}

// cases returns each page of cases, with a case written as its player's name and its number of disputes.
func (s instance) cases(limit int) (pages [][]string) {
	s.t.Helper()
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
	s := start(t)
	adder, mamba, krait := s.register("adder"), s.register("mamba"), s.register("krait")
	var adders []string
	for _, p := range []plan{{apples: 9}, {apples: 8, board: medium}, {apples: 2}} {
		adders = append(adders, s.dispute(adder, s.submit(adder, p.play()).ID).ID)
	}
	s.dispute(mamba, s.submit(mamba, eat(5)).ID)
	rejected := s.dispute(krait, s.reject(krait, eat(1)))

	equal(t, "cases", s.cases(10), [][]string{{"adder 3", "mamba 1", "krait 1"}})
	equal(t, "cases in pairs", s.cases(2), [][]string{{"adder 3"}, {"mamba 1", "krait 1"}})

	disputeIDs := func(query string) []string {
		return each(readAsAdmin[client.DisputePage](s, "/v1/disputes?"+query).Disputes, func(d client.Dispute) string { return d.ID })
	}
	equal(t, "one player's disputes", disputeIDs("player="+adder.ID), adders)
	cursor := readAsAdmin[client.DisputePage](s, "/v1/disputes?limit=2&player="+adder.ID).NextCursor
	equal(t, "their second page", disputeIDs("player="+adder.ID+"&cursor="+string(cursor)), adders[2:])
	equal(t, "one run's", disputeIDs("run="+rejected.RunID), []string{rejected.ID})
	equal(t, "how a rejected run's dispute ends", try(s.Admin().Rule(s.ctx, rejected.ID, client.Disqualify, "No.")).must(t).Ruling.Action, "close")
	equal(t, "that run's, afterwards", disputeIDs("run="+rejected.RunID), nil)
	s.send(request{line: "GET /v1/disputes?status=closed&player=" + adder.ID, token: s.AdminToken}).refused(t, http.StatusBadRequest, "invalid_parameter")
}

func TestOnePlayersFloodOfDisputesHidesNoOtherCase(t *testing.T) {
	s := start(t)
	viper, run := s.entrant("viper", eat(9))
	s.dispute(viper, run.ID)
	for _, later := range []plan{{apples: 1}, {apples: 1, board: medium}} {
		p, run := s.entrant(later.play().Board.String(), later.play())
		s.dispute(p, run.ID)
	}
	// Rejected attempts stand in for the flagged runs, since they need no entry in the journal.
	attempt := s.reject(viper, eat(1))
	try(s.database().Exec(s.ctx, `
		WITH copies AS (
			INSERT INTO runs SELECT (jsonb_populate_record(r, jsonb_build_object('seq', -n, 'id', translate(md5(n::text), '0189', 'wxyz'), 'game', 1000 + n))).*
			FROM runs r, generate_series(1, 10500) n WHERE id = $1 RETURNING seq, id)
		INSERT INTO disputes (id, run, player, leaderboard, sort_key, opened_at)
		SELECT c.id, c.seq, player, leaderboard, sort_key, opened_at FROM copies c, disputes WHERE run = (SELECT seq FROM runs WHERE id = $2)`,
		attempt, run.ID)).must(t)

	pages := s.cases(10)
	equal(t, "cases", slices.Concat(pages...), []string{"viper 1000", "16x16 1", "12x12 1"})
	equal(t, "pages", len(pages), 11)

	// The planner's choices must not depend on whether it has statistics.
	for _, statement := range []string{"SELECT", "ANALYZE"} {
		try(s.database().Exec(s.ctx, statement)).must(t)
		moderator, ten := model.Caller{Role: model.AdminRole}, paging.Request{Limit: 10}
		s.readsAtMost(4500, "a page of cases", func(tx *store.Tx) { try(disputes.Cases(tx, moderator, ten)).must(t) })
		for _, name := range []string{"viper", "12x12"} {
			s.readsAtMost(100, "a page of the disputes of "+name, func(tx *store.Tx) {
				player := try(accounts.Search(tx, name, ten)).must(t).Items[0]
				try(disputes.QueueOf(tx, moderator, player, ten)).must(t)
			})
		}
	}
}

// readsAtMost checks how many rows and index entries of the disputes some work reads, by Postgres's own count.
func (s instance) readsAtMost(limit int, what string, work func(*store.Tx)) {
	s.t.Helper()
	readSoFar := func(tx *store.Tx) int {
		return only(s.t, try(store.Values[int](tx, `
			SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class WHERE relname LIKE 'disputes%'`)).must(s.t))
	}
	read := try(store.Read(s.ctx, s.Core.DB.Reads, func(tx *store.Tx) (int, error) {
		before := readSoFar(tx)
		work(tx)
		return readSoFar(tx) - before, nil
	})).must(s.t)
	if read == 0 || read > limit {
		s.t.Errorf("%s reads %d rows, want 1 to %d", what, read, limit)
	}
}

func TestARulingIsRefusedWhenMoreHasHappenedThanWasSeen(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", eat(1))
	setStatus := func(fields string) answer {
		return s.send(request{line: "PUT /v1/runs/" + run.ID + "/status", token: s.AdminToken, body: `{"status":"verified","reason":"Fine.",` + fields + `}`})
	}
	dispute := s.dispute(s.register("mamba"), run.ID)
	rule := func(fields string) answer {
		return s.send(request{line: "POST /v1/disputes/" + dispute.ID + "/ruling", token: s.AdminToken, body: `{"decision":"disqualify","reason":"No.",` + fields + `}`})
	}
	contains(t, setStatus(`"reasons_seen":0`).refused(t, http.StatusConflict, "conflict").Detail, "complaint")
	s.dispute(s.register("krait"), run.ID)
	contains(t, rule(`"reasons_seen":1,"ban":true`).refused(t, http.StatusConflict, "conflict").Detail, "complaint")
	equal(t, "whether a refused ruling bans", try(adder.api.Me(s.ctx)).must(t).Banned, false)
	equal(t, "a wrong type", rule(`"ban":1`).refused(t, http.StatusBadRequest, "invalid_parameter").Detail, "ban must be true or false")

	rule(`"reasons_seen":2,"rulings_seen":0`).is(t, http.StatusOK)
	contains(t, setStatus(`"rulings_seen":0`).refused(t, http.StatusConflict, "conflict").Detail, "ruling")
	equal(t, "the status", s.run(run.ID).Status, client.Disqualified)
	setStatus(`"reasons_seen":0,"rulings_seen":1`).is(t, http.StatusOK)
	setStatus(`"reasons_seen":0,"rulings_seen":1`).is(t, http.StatusOK) // a retry
}

func TestARulingBansAndMovesAtOnce(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("adder", eat(3))
	s.submit(adder, plan{game: 7, apples: 2}.play())
	ruling := request{
		line: "POST /v1/disputes/" + s.dispute(adder, run.ID).ID + "/ruling", token: s.AdminToken,
		header: http.Header{"Idempotency-Key": {"a-key-of-enough-characters"}},
		body:   `{"decision":"disqualify","reason":"A script.","ban":true,"move_to_bot":true}`,
	}
	first := s.send(ruling).is(t, http.StatusOK)
	equal(t, "the retry's answer", s.send(ruling).is(t, http.StatusOK).body, first.body)

	me := try(adder.api.Me(s.ctx)).must(t)
	equal(t, "the player", []any{me.Banned, me.BanReason, me.Division}, []any{true, "A script.", client.Bot})
	equal(t, "actions", len(all(t, s.Admin().AllHistory(s.ctx, adder.ID))), 3)
	s.shows(query{}, "")
	s.shows(query{Division: client.Bot}, "")
}

func TestTheHistorySaysWhatCanBeUndone(t *testing.T) {
	s := start(t, background)
	s.moderator("mongoose")
	adder, run := s.entrant("adder", eat(1))
	s.setStatus(run.ID, client.Disqualified)
	s.setStatus(run.ID, client.Verified)
	s.change(adder, client.PlayerChange{Banned: new(true)})
	s.change(adder, client.PlayerChange{Name: new("asp"), Banned: new(false)})
	history := func() []string {
		return each(all(t, s.Admin().AllHistory(s.ctx, "")), func(a client.Action) string {
			return fmt.Sprintf("%s %s/%s %t", a.Action, a.SubjectName, a.FormerName, a.Undoable)
		})
	}
	equal(t, "history", history(), []string{
		"unban asp/ true", "rename asp/adder true", "ban asp/ false", "reinstate asp/ true", "disqualify asp/ false", "add_moderator mongoose/ false",
	})

	did(s.Admin().DeletePlayerWithReason(s.ctx, adder.ID, "They asked for it.")).must(t)
	equal(t, "history after a deletion", history()[:3], []string{"delete / false", "unban / false", "rename / false"})
	equal(t, "its reason", all(t, s.Admin().AllHistory(s.ctx, adder.ID))[0].Reason, "They asked for it.")
	lacks(t, "the database", s.stored(), "adder")
	contains(t, try(s.Client.Run(s.ctx, run.ID)).refused(t, "deleted").Detail, "moderator")
}
