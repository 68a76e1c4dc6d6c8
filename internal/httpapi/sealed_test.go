package httpapi_test

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/model/event"
)

// secretGame is a number that no answer has by chance.
const secretGame = 3141592653

func TestNoRouteGivesASealedRunAway(t *testing.T) {
	s := start(t, background)
	c, adder, boa := s.cup(rules{Games: []uint32{secretGame}}), s.register("adder"), s.register("boa")
	mongoose, _ := s.moderator("mongoose")
	number, r := strconv.Itoa(secretGame), toured(t, secretGame, 100)
	digest := sha256.Sum256(r.Canonical())

	ticket := c.ask(adder, 1).must(t).Ticket
	rejected := try(adder.api.Submit(s.ctx, overclaimed(r), ticket)).refused(t, "claim_mismatch").RunID
	run := s.submitOn(ticket, adder, r)
	used := s.submitOn(ticket, adder, plan{game: secretGame, apples: 2}.play())
	equal(t, "the owner's view", []any{run.Sealed, run.Game, run.Rank}, []any{true, uint32(secretGame), (*int)(nil)})
	equal(t, "the same replay with no ticket", s.submit(adder, r).ID, run.ID)
	dispute := s.dispute(boa, run.ID)
	try(s.Admin().SetRunStatus(s.ctx, run.ID, client.Verified, "Game "+number+" is an easy one.")).must(t)
	secrets := []string{number, hex.EncodeToString(digest[:]), r.Inputs.String()[:40], run.Flags[0].Detail[:40]}
	lacks(t, "the complainant's answer", show(dispute), secrets...)

	for _, id := range []string{run.ID, rejected, used.ID} {
		about := s.cast(id[:8])
		about.ids["runs"], about.ids["players"], about.ids["disputes"], about.ids["competitions"] = id, adder.ID, dispute.ID, c.ID
		for pattern, operation := range s.operations() {
			if !strings.HasPrefix(pattern, "GET") {
				continue
			}
			for _, token := range []string{"", "spp_wrong", boa.Token} {
				asked := about.request(pattern, operation)
				asked.token = token
				lacks(t, pattern, s.send(asked).body, secrets...)
			}
		}
		lacks(t, "the replays in bulk", s.send(request{line: "GET /v1/replays?runs=" + id}).body, secrets...)
		for _, part := range []string{"/replay", "/audit", "/receipt"} {
			s.send(request{line: "GET /v1/runs/" + id + part, token: boa.Token}).refused(t, http.StatusForbidden, "sealed")
		}
	}
	s.shows(query{Game: secretGame}, "")
	lacks(t, "the journal", show(s.journaled(event.RunAccepted, 2)), secrets...)

	for _, token := range []string{adder.Token, mongoose.Token, s.AdminToken} {
		for _, path := range []string{"runs/" + run.ID, "runs/" + run.ID + "/replay", "players/" + adder.ID + "/runs", "players/" + adder.ID + "/export"} {
			answer := s.send(request{line: "GET /v1/" + path, token: token})
			contains(t, answer.body, number)
			equal(t, "Cache-Control", answer.header.Get("Cache-Control"), "no-store")
		}
		contains(t, s.send(request{line: "GET /v1/runs/" + run.ID + "/receipt", token: token}).body, hex.EncodeToString(digest[:]))
	}

	c.end()
	equal(t, "the game after the end", s.run(run.ID).Game, secretGame)
	equal(t, "the replay after the end", try(s.Client.Replay(s.ctx, run.ID)).must(t), r.Canonical())
	s.shows(query{Game: secretGame}, "")
	s.Check()
}

func TestTheLogOpensASealedRunEvenIfItWasErased(t *testing.T) {
	s := start(t, background)
	c, adder := s.cup(rules{Games: []uint32{secretGame}}), s.register("adder")
	run := c.play(adder, 1, plan{apples: 1})
	did(adder.api.DeletePlayer(s.ctx, adder.ID)).must(t)
	equal(t, "the openings before the end", len(s.journaled(event.RunOpened, 0)), 0)
	c.end()

	accepted, opened := only(t, s.journaled(event.RunAccepted, 1)), only(t, s.journaled(event.RunOpened, 1))
	digest := sha256.Sum256(plan{game: secretGame, apples: 1}.play().Canonical())
	equal(t, "the opening", []any{opened.RunID, opened.Game, opened.ReplaySHA256}, []any{run.ID, uint32(secretGame), hex.EncodeToString(digest[:])})
	sealed := sha256.Sum256(append(try(hex.DecodeString(opened.Salt)).must(t), digest[:]...))
	equal(t, "the salted hash", accepted.SealedSHA256, hex.EncodeToString(sealed[:]))
}
func TestOnlyASealedRunIsSaidToCopyASealedRun(t *testing.T) {
	s := start(t, background)
	c := s.cup(rules{Games: []uint32{secretGame}})
	r := try(bot.Play("cell", small, secretGame, bot.Options{StopAtLength: 60})).must(t)
	enter := func(name string) client.Submission {
		p := s.register(name)
		return s.submitOn(c.ask(p, 1).must(t).Ticket, p, r)
	}
	original := enter("adder")
	entrant := enter("boa")
	contains(t, show(entrant.Flags), original.ID)
	lacks(t, "an outsider's run", show(s.submit(s.register("cobra"), r)), original.ID, entrant.ID)
	c.end()
	contains(t, show(s.submit(s.register("dugite"), r).Flags), original.ID)
}
