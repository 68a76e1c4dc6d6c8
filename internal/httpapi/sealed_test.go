package httpapi_test

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// secretGame is a number that no answer has by chance.
const secretGame = 3141592653

func TestNoRouteGivesASealedRunAway(t *testing.T) {
	s := Start(t, Background)
	c, adder, boa := s.Cup(Rules{Games: []uint32{secretGame}}), s.Register("adder"), s.Register("boa")
	mongoose, _ := s.Moderator("mongoose")
	number, r := strconv.Itoa(secretGame), Toured(t, secretGame, 100)
	digest := sha256.Sum256(r.Canonical())

	ticket := c.Ask(adder, 1).Must(t).Ticket
	rejected := Try(adder.API.Submit(s.Ctx, Overclaimed(r), ticket)).Refused(t, "claim_mismatch").RunID
	run := s.SubmitOn(ticket, adder, r)
	used := s.SubmitOn(ticket, adder, Plan{Game: secretGame, Apples: 2}.Play())
	Equal(t, "the owner's view", []any{run.Sealed, run.Game, run.Rank}, []any{true, uint32(secretGame), (*int)(nil)})
	Equal(t, "the same replay with no ticket", s.Submit(adder, r).ID, run.ID)
	dispute := s.Dispute(boa, run.ID)
	Try(s.Admin().SetRunStatus(s.Ctx, run.ID, client.Verified, "Game "+number+" is an easy one.")).Must(t)
	secrets := []string{number, hex.EncodeToString(digest[:]), r.Inputs.String()[:40], run.Flags[0].Detail[:40]}
	Lacks(t, "the complainant's answer", Show(dispute), secrets...)

	for _, id := range []string{run.ID, rejected, used.ID} {
		about := newCast(s, id[:8])
		about.ids["runs"], about.ids["players"], about.ids["disputes"], about.ids["competitions"] =
			id, adder.ID, dispute.ID, c.ID
		for pattern, operation := range operations(s) {
			if !strings.HasPrefix(pattern, "GET") {
				continue
			}
			for _, token := range []string{"", "spp_wrong", boa.Token} {
				asked := about.request(pattern, operation)
				asked.Token = token
				Lacks(t, pattern, s.Send(asked).Body, secrets...)
			}
		}
		Lacks(t, "the replays in bulk", s.Send(Request{Line: "GET /v1/replays?runs=" + id}).Body, secrets...)
		for _, part := range []string{"/replay", "/audit", "/receipt"} {
			s.Send(Request{Line: "GET /v1/runs/" + id + part, Token: boa.Token}).Refused(t, http.StatusForbidden, "sealed")
		}
	}
	s.Shows(Query{Game: secretGame}, "")
	Lacks(t, "the journal", Show(s.Journaled(event.RunAccepted, 2)), secrets...)

	for _, token := range []string{adder.Token, mongoose.Token, s.AdminToken} {
		for _, path := range []string{
			"runs/" + run.ID, "runs/" + run.ID + "/replay",
			"players/" + adder.ID + "/runs", "players/" + adder.ID + "/export",
		} {
			answer := s.Send(Request{Line: "GET /v1/" + path, Token: token})
			Contains(t, answer.Body, number)
			Equal(t, "Cache-Control", answer.Header.Get("Cache-Control"), "no-store")
		}
		Contains(t, s.Send(Request{Line: "GET /v1/runs/" + run.ID + "/receipt", Token: token}).Body,
			hex.EncodeToString(digest[:]))
	}

	c.End()
	Equal(t, "the game after the end", s.Run(run.ID).Game, secretGame)
	Equal(t, "the replay after the end", Try(s.Client.Replay(s.Ctx, run.ID)).Must(t), r.Canonical())
	s.Shows(Query{Game: secretGame}, "")
	s.Check()
}
