package competitions_test

import (
	"crypto/sha256"
	"encoding/hex"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/model/event"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestTheLogOpensASealedRunEvenIfItWasErased(t *testing.T) {
	s := Start(t, Background)
	c, adder := s.Cup(Rules{Games: []uint32{914}}), s.Register("adder")
	run := c.Play(adder, 1, Plan{Apples: 1})
	Did(adder.API.DeletePlayer(s.Ctx, adder.ID)).Must(t)
	Equal(t, "the openings before the end", len(s.Journaled(event.RunOpened, 0)), 0)
	c.End()

	accepted, opened := Only(t, s.Journaled(event.RunAccepted, 1)), Only(t, s.Journaled(event.RunOpened, 1))
	digest := sha256.Sum256(Plan{Game: 914, Apples: 1}.Play().Canonical())
	Equal(t, "the opening", []any{opened.RunID, opened.Game, opened.ReplaySHA256},
		[]any{run.ID, uint32(914), hex.EncodeToString(digest[:])})
	sealed := sha256.Sum256(append(Try(hex.DecodeString(opened.Salt)).Must(t), digest[:]...))
	Equal(t, "the salted hash", accepted.SealedSHA256, hex.EncodeToString(sealed[:]))
}

func TestOnlyASealedRunIsSaidToCopyASealedRun(t *testing.T) {
	s := Start(t, Background)
	c := s.Cup(Rules{Games: []uint32{914}})
	r := Try(bot.Play("cell", Small, 914, bot.Options{StopAtLength: 60})).Must(t)
	enter := func(name string) client.Submission {
		p := s.Register(name)
		return s.SubmitOn(c.Ask(p, 1).Must(t).Ticket, p, r)
	}
	original := enter("adder")
	entrant := enter("boa")
	Contains(t, Show(entrant.Flags), original.ID)
	Lacks(t, "an outsider's run", Show(s.Submit(s.Register("cobra"), r)), original.ID, entrant.ID)
	c.End()
	Contains(t, Show(s.Submit(s.Register("dugite"), r).Flags), original.ID)
}
