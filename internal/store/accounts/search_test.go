package accounts_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func namesOf(players []client.Player) []string {
	return Each(players, func(p client.Player) string { return p.Name })
}

// walk reads a list at several sizes of page, which must all agree, and returns its names.
func walk(s Instance, read func(client.Page) (client.PlayerPage, error)) []string {
	s.T.Helper()
	whole := namesOf(Try(read(client.Page{})).Must(s.T).Players)
	for _, size := range []int{1, 2} {
		var names []string
		for page := (client.Page{Limit: size}); ; {
			got := Try(read(page)).Must(s.T)
			if names, page.Cursor = append(names, namesOf(got.Players)...), got.NextCursor; page.Cursor == "" {
				break
			}
		}
		Equal(s.T, "the list in pages of "+Show(size), names, whole)
	}
	return whole
}

func found(s Instance, api *client.Client, text string) []string {
	s.T.Helper()
	return walk(s, func(page client.Page) (client.PlayerPage, error) { return api.FindPlayers(s.Ctx, text, page) })
}

func TestSearchFindsEachNameOnceByTheStartOfAnyWord(t *testing.T) {
	s := Start(t)
	for _, name := range []string{
		"adders", "puff adder", "Adder Adderson", "add%", "Гадюка", "José", "Jose", "Mary Jane", "O’Brien", "ladder",
	} {
		s.Register(name)
	}
	s.Entrant("ADDER", Eat(1))
	for text, want := range map[string][]string{
		"adder": {"ADDER", "puff adder", "Adder Adderson", "adders"}, "add%": {"add%"}, "_": nil, "гАд": {"Гадюка"},
		"jose": {"Jose", "José"}, "josé": {"José", "Jose"}, "jane": {"Mary Jane"}, "o'brien": {"O’Brien"},
	} {
		Equal(t, text, found(s, s.Client, text), want)
	}
	first := Try(s.Client.FindPlayers(s.Ctx, "adder", client.Page{Limit: 1})).Must(t)
	Equal(t, "a rank", Only(t, first.Players[0].Stats).Rank, new(1))
	for _, q := range []string{"%00", "%ff", "a&cursor=cP8", "b&cursor=" + string(first.NextCursor), "a&external_id=7"} {
		s.Get("/v1/players?name="+q).Refused(t, http.StatusBadRequest, "invalid_parameter")
	}
}

func TestOnlyModeratorsFindAFormerName(t *testing.T) {
	s := Start(t)
	_, mongoose := s.Moderator("mongoose")
	shy, rude, same := s.Register("old toad"), s.Register("toady"), s.Register("toad one")
	rename(s, shy, "adder")
	rename(s, same, "toad two")
	s.Change(rude, client.PlayerChange{Name: new("boa")})

	Equal(t, "a moderator's search", found(s, mongoose, "toad"), []string{"toad two", "adder", "boa"})
	Equal(t, "a player's search", found(s, shy.API, "toad"), []string{"toad two"})
	Lacks(t, "a public search", s.Get("/v1/players?name=adder").Body, "toad")
	Contains(t, s.Send(Request{Line: "GET /v1/players/" + shy.ID + "/export", Token: shy.Token}).Body, "old toad")

	for name := range strings.FieldsSeq("a b c d e f g h i j a k") {
		rename(s, rude, name)
	}
	kept := Only(t, Try(mongoose.FindPlayers(s.Ctx, "k", client.Page{})).Must(t).Players).FormerNames
	Equal(t, "the names that are kept", kept, strings.Fields("a j i h g f e d c b"))
	Did(shy.API.DeletePlayer(s.Ctx, shy.ID)).Must(t)
	Equal(t, "the search at the end", found(s, mongoose, "toad"), []string{"toad two"})
	Lacks(t, "the database", s.Stored(), "old toad", "oldtoad")
}

func TestOnlyModeratorsListAllPlayers(t *testing.T) {
	s := Start(t)
	_, mongoose := s.Moderator("mongoose")
	boa, gone := s.Register("boa"), s.Register("gone")
	s.Register("adder")
	s.Register("cobra")
	Did(gone.API.DeletePlayer(s.Ctx, gone.ID)).Must(t)

	all := walk(s, func(page client.Page) (client.PlayerPage, error) { return mongoose.Players(s.Ctx, page) })
	Equal(t, "the players", all, []string{"cobra", "adder", "boa"})
	Try(boa.API.Players(s.Ctx, client.Page{})).Refused(t, "forbidden")
	Try(s.Client.Players(s.Ctx, client.Page{})).Refused(t, "unauthorized")
}

func TestOnlyTheAdminFindsAPlayerByExternalID(t *testing.T) {
	s := Start(t)
	taipan := Try(s.Admin().Register(s.Ctx, client.Registration{Name: "taipan", ExternalID: "7"})).Must(t)
	found := Try(s.Admin().PlayerByExternalID(s.Ctx, "7")).Must(t)
	Equal(t, "id and token", []string{found.ID, found.Token}, []string{taipan.ID, ""})
	Equal(t, "an unknown id", Try(s.Admin().PlayerByExternalID(s.Ctx, "8")).Must(t), nil)
	Try(s.Client.PlayerByExternalID(s.Ctx, "7")).Refused(t, "forbidden")
}
