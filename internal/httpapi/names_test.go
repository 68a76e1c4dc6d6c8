package httpapi_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// refusesName checks that a name is refused alike to a new player and to one who renames.
func (s instance) refusesName(renamer player, name, code string) {
	s.t.Helper()
	s.t.Run(show(name), func(t *testing.T) {
		try(s.Client.Register(s.ctx, client.Registration{Name: name})).refused(t, code)
		try(renamer.api.ChangePlayer(s.ctx, renamer.ID, client.PlayerChange{Name: &name})).refused(t, code)
	})
}

func TestNamesInAnyScriptRoundTrip(t *testing.T) {
	s := start(t)
	for _, name := range []string{
		"a", "Adder 🐍", "蛇", "Гадюка", "أفعى", "साँप", strings.Repeat("🐍", 32),
		`'); DROP TABLE players; --`, `<b>"adder"</b>`, `%s \n $1 {a,b}`, "NULL",
	} {
		p, run := s.entrant(name, eat(1))
		entry := only(t, s.leaderboard(query{Players: []string{p.ID}}).Entries)
		stored := try(s.Client.Player(s.ctx, p.ID)).must(t)
		equal(t, "the name everywhere", []string{p.Name, stored.Name, run.Player.Name, entry.Player.Name}, []string{name, name, name, name})
	}
	equal(t, "a name with loose spaces", s.register("  king   cobra ").Name, "king cobra")
}

func TestBadNamesAreRefused(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	for _, name := range []string{"", "   ", "a\x00b", "a\nb", "\x1b[31m", "a\u202eb", "\u200b", strings.Repeat("a", 33), strings.Repeat("\ufdfa", 2)} {
		s.refusesName(adder, name, "invalid_name")
	}
	for _, body := range []string{"{\"name\":\"a\xffb\"}", `{"name":"a\ud800b"}`, `{"name":null}`, `{}`} {
		s.send(request{line: "POST /v1/players", body: body}).is(t, http.StatusBadRequest)
	}
}

func TestNamesAreUniqueWhateverTheCaseOrNormalisation(t *testing.T) {
	s := start(t)
	owner, mamba := s.register("Vip\u00e8re"), s.register("mamba")
	for _, name := range []string{"Vip\u00e8re", "VIP\u00c8RE", "vipe\u0300re", "\uff36ip\u00e8re", " Vip\u00e8re "} {
		s.refusesName(mamba, name, "name_taken")
	}
	for _, name := range []string{"VIP\u00c8RE", "asp"} {
		equal(t, "the new name", try(owner.api.ChangePlayer(s.ctx, owner.ID, client.PlayerChange{Name: &name})).must(t).Name, name)
	}
	s.register("Vip\u00e8re")
}

func TestOneOfManyRivalsGetsAName(t *testing.T) {
	s := start(t)
	winners := 0
	for _, o := range atOnce(10, func(int) (client.Player, error) { return s.Client.Register(s.ctx, client.Registration{Name: "adder"}) }) {
		if o.err == nil {
			winners++
		} else {
			o.refused(t, "name_taken")
		}
	}
	equal(t, "winners", winners, 1)
}

func TestANameThatIsBeingTakenIsRefusedWithItsLookAlikes(t *testing.T) {
	s := start(t)
	adder, db := s.register("adder"), s.database()
	rivals := make(chan error, 3)
	did(s.Core.DB.Writes.Write(s.ctx, func(tx *store.Tx) error {
		try(s.Core.Accounts.Register(tx, model.Caller{}, accounts.Registration{Name: "cobra"})).must(t)
		did(tx.Flush()).must(t)
		for _, name := range []string{"Cobra", "c\u043ebra"} {
			go func() { rivals <- try(s.Client.Register(s.ctx, client.Registration{Name: name})).err }()
		}
		go func() {
			rivals <- try(adder.api.ChangePlayer(s.ctx, adder.ID, client.PlayerChange{Name: new("cobr\u0430")})).err
		}()
		s.await("the rivals to wait for the commit", func() bool { return s.lockWaiters(db) == cap(rivals) })
		return nil
	})).must(t)
	for range cap(rivals) {
		did(<-rivals).refused(t, "name_taken")
	}
}

func TestBlockedNamesAreRefusedInEveryForm(t *testing.T) {
	s := start(t, apitest.WithService(func(c *service.Config) { c.BlockedNames = []string{"Admin", "*rat*", "toad*"} }))
	adder := s.register("adder")
	for _, name := range []string{"admin", "ADMIN", "\uff41dmin", " admin ", "the admin", "a.d.m.i.n", "pirate", "toadstool"} {
		s.refusesName(adder, name, "invalid_name")
	}
	s.register("badminton")
	s.register("treetoad")
}

func TestALockedNameChangesOnlyByAModerator(t *testing.T) {
	s := start(t)
	adder, run := s.entrant("rude", eat(1))
	rename := client.PlayerChange{Name: new("ruder")}

	s.change(adder, client.PlayerChange{Name: new("adder"), NameLocked: new(true)})
	try(adder.api.ChangePlayer(s.ctx, adder.ID, rename)).refused(t, "forbidden")
	s.shows(query{}, "1 adder")
	equal(t, "the run's player", s.run(run.ID).Player.Name, "adder")

	equal(t, "still locked", s.change(adder, client.PlayerChange{Name: new("asp")}).NameLocked, true)
	s.change(adder, client.PlayerChange{NameLocked: new(false)})
	try(adder.api.ChangePlayer(s.ctx, adder.ID, rename)).must(t)
}
