package accounts_test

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
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

// refusesName checks that a name is refused alike to a new player and to one who renames.
func refusesName(s Instance, renamer Player, name, code string) {
	s.T.Helper()
	s.T.Run(Show(name), func(t *testing.T) {
		Try(s.Client.Register(s.Ctx, client.Registration{Name: name})).Refused(t, code)
		Try(renamer.API.ChangePlayer(s.Ctx, renamer.ID, client.PlayerChange{Name: &name})).Refused(t, code)
	})
}

func rename(s Instance, p Player, name string) client.Player {
	s.T.Helper()
	return Try(p.API.ChangePlayer(s.Ctx, p.ID, client.PlayerChange{Name: &name})).Must(s.T)
}

func TestNamesInAnyScriptRoundTrip(t *testing.T) {
	s := Start(t)
	for _, name := range []string{
		"a", "Adder 🐍", "蛇", "Гадюка", "أفعى", "साँप", strings.Repeat("🐍", 32),
		`'); DROP TABLE players; --`, `<b>"adder"</b>`, `%s \n $1 {a,b}`, "NULL",
	} {
		p, run := s.Entrant(name, Eat(1))
		entry := Only(t, s.Leaderboard(Query{Players: []string{p.ID}}).Entries)
		stored := Try(s.Client.Player(s.Ctx, p.ID)).Must(t)
		shown := []string{p.Name, stored.Name, run.Player.Name, entry.Player.Name}
		Equal(t, "the name everywhere", shown, []string{name, name, name, name})
	}
	Equal(t, "a name with loose spaces", s.Register("  king   cobra ").Name, "king cobra")
}

func TestBadNamesAreRefused(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	for _, name := range []string{
		"", "   ", "a\x00b", "a\nb", "\x1b[31m", "a\u202eb", "\u200b", strings.Repeat("a", 33), "\ufdfa\ufdfa",
	} {
		refusesName(s, adder, name, "invalid_name")
	}
	for _, body := range []string{"{\"name\":\"a\xffb\"}", `{"name":"a\ud800b"}`, `{"name":null}`, `{}`} {
		s.Send(Request{Line: "POST /v1/players", Body: body}).Is(t, http.StatusBadRequest)
	}
}

func TestNamesAreUniqueWhateverTheCaseOrNormalisation(t *testing.T) {
	s := Start(t)
	owner, mamba := s.Register("Vip\u00e8re"), s.Register("mamba")
	for _, name := range []string{"Vip\u00e8re", "VIP\u00c8RE", "vipe\u0300re", "\uff36ip\u00e8re", " Vip\u00e8re "} {
		refusesName(s, mamba, name, "name_taken")
	}
	for _, name := range []string{"VIP\u00c8RE", "asp"} {
		Equal(t, "the new name", rename(s, owner, name).Name, name)
	}
	s.Register("Vip\u00e8re")
}

func TestOneOfManyRivalsGetsAName(t *testing.T) {
	s := Start(t)
	winners := 0
	for _, o := range AtOnce(10, func(int) (client.Player, error) {
		return s.Client.Register(s.Ctx, client.Registration{Name: "adder"})
	}) {
		if o.Err == nil {
			winners++
		} else {
			o.Refused(t, "name_taken")
		}
	}
	Equal(t, "winners", winners, 1)
}

func TestANameThatIsBeingTakenIsRefusedWithItsLookAlikes(t *testing.T) {
	s := Start(t)
	adder, db := s.Register("adder"), s.Database()
	rivals := make(chan error, 3)
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
		Try(s.Core.Accounts.Register(tx, model.Caller{}, accounts.Registration{Name: "cobra"})).Must(t)
		Did(tx.Flush()).Must(t)
		for _, name := range []string{"Cobra", "c\u043ebra"} {
			go func() { rivals <- Try(s.Client.Register(s.Ctx, client.Registration{Name: name})).Err }()
		}
		go func() {
			rivals <- Try(adder.API.ChangePlayer(s.Ctx, adder.ID, client.PlayerChange{Name: new("cobr\u0430")})).Err
		}()
		s.Await("the rivals to wait for the commit", func() bool { return s.LockWaiters(db) == cap(rivals) })
		return nil
	})).Must(t)
	for range cap(rivals) {
		Did(<-rivals).Refused(t, "name_taken")
	}
}

func TestBlockedNamesAreRefusedInEveryForm(t *testing.T) {
	s := Start(t, apitest.WithService(func(c *service.Config) { c.BlockedNames = []string{"Admin", "*rat*", "toad*"} }))
	adder := s.Register("adder")
	for _, name := range []string{
		"admin", "ADMIN", "\uff41dmin", " admin ", "the admin", "a.d.m.i.n", "pirate", "toadstool",
	} {
		refusesName(s, adder, name, "invalid_name")
	}
	s.Register("badminton")
	s.Register("treetoad")
}

func TestALockedNameChangesOnlyByAModerator(t *testing.T) {
	s := Start(t)
	adder, run := s.Entrant("rude", Eat(1))

	s.Change(adder, client.PlayerChange{Name: new("adder"), NameLocked: new(true)})
	Try(adder.API.ChangePlayer(s.Ctx, adder.ID, client.PlayerChange{Name: new("ruder")})).Refused(t, "forbidden")
	s.Shows(Query{}, "1 adder")
	Equal(t, "the run's player", s.Run(run.ID).Player.Name, "adder")

	Equal(t, "still locked", s.Change(adder, client.PlayerChange{Name: new("asp")}).NameLocked, true)
	s.Change(adder, client.PlayerChange{NameLocked: new(false)})
	rename(s, adder, "ruder")
}

func TestLookAlikeNamesAreTakenButEarlierOnesKeepWorking(t *testing.T) {
	s := Start(t)
	marlow, first, second, lone := s.Register("marlow"), s.Register("a"), s.Register("b"), s.Register("c")
	for _, name := range []string{"marlow\u2800", "m\u0430rlow", "mar1ow", "mar\u04cfow"} {
		refusesName(s, first, name, "name_taken")
	}

	// The first release stored no skeleton, and the second took the palochka for an i.
	const stored = `UPDATE players SET name = $2, name_key = $2, name_skeleton = $3, name_indexed = false WHERE id = $1`
	db := s.Database()
	Try(db.Exec(s.Ctx, stored, first.ID, "mar1ow", nil)).Must(t)
	Try(db.Exec(s.Ctx, stored, second.ID, "mar\u04cfow", "rnariow")).Must(t)
	Try(db.Exec(s.Ctx, stored, lone.ID, "ré a\u04cfba", "re\u0301 aiba")).Must(t)
	upgraded := s.Another(Background)

	refusesName(s, first, "ré alba", "name_taken")
	Equal(t, "a search for a stored name", found(s, s.Client, "re"), []string{"ré a\u04cfba"})
	for p, name := range map[*Player]string{&marlow: "Marlow", &first: "Mar1ow", &second: "Mar\u04cfow"} {
		Try(upgraded.Client.As(p.Token).ChangePlayer(s.Ctx, p.ID, client.PlayerChange{Name: &name})).Must(t)
	}
}

func TestTwoModeratorsCannotHaveOneName(t *testing.T) {
	s := Start(t)
	var winners []client.Moderator
	for _, o := range AtOnce(4, func(i int) (client.Moderator, error) {
		return s.Admin().AddModerator(s.Ctx, []string{"heron", "HERON", "her0n", " heron"}[i])
	}) {
		if o.Err == nil {
			winners = append(winners, o.Value)
		} else {
			o.Refused(t, "name_taken")
		}
	}
	Did(s.Admin().RevokeModerator(s.Ctx, Only(t, winners).ID)).Must(t)
	s.Moderator("heron")
}
