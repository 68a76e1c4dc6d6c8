package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func namesOf(players []client.Player) []string {
	return Each(players, func(p client.Player) string { return p.Name })
}

func TestSearchFindsNamesByTheirStart(t *testing.T) {
	s := Start(t)
	for _, name := range []string{"Adder 2", "adders", "ADDER", "asp", "puff adder", "add%", "Гадюка"} {
		s.Entrant(name, Eat(1))
	}
	var found []client.Player
	for page := (client.Page{Limit: 2}); ; {
		got := Try(s.Client.FindPlayers(s.Ctx, "adder", page)).Must(t)
		if found, page.Cursor = append(found, got.Players...), got.NextCursor; page.Cursor == "" {
			break
		}
	}
	Equal(t, "names", namesOf(found), []string{"ADDER", "Adder 2", "adders"})
	Equal(t, "a rank", Only(t, found[0].Stats).Rank, new(1))
	for start, want := range map[string][]string{"add%": {"add%"}, "_": nil, "гАд": {"Гадюка"}} {
		Equal(t, start, namesOf(Try(s.Client.FindPlayers(s.Ctx, start, client.Page{})).Must(t).Players), want)
	}
	for _, q := range []string{"", "?name=%00", "?name=%ff", "?name=a&cursor=cP8", "?name=a&external_id=7"} {
		s.Get("/v1/players"+q).Refused(t, http.StatusBadRequest, "invalid_parameter")
	}
}

func TestOnlyTheAdminFindsAPlayerByExternalID(t *testing.T) {
	s := Start(t)
	taipan := Try(s.Admin().Register(s.Ctx, client.Registration{Name: "taipan", ExternalID: "7"})).Must(t)
	found := Try(s.Admin().PlayerByExternalID(s.Ctx, "7")).Must(t)
	Equal(t, "id and token", []string{found.ID, found.Token}, []string{taipan.ID, ""})
	Equal(t, "an unknown id", Try(s.Admin().PlayerByExternalID(s.Ctx, "8")).Must(t), nil)
	Try(s.Client.PlayerByExternalID(s.Ctx, "7")).Refused(t, "forbidden")
}

func TestLookAlikeNamesAreTakenButEarlierOnesKeepWorking(t *testing.T) {
	s := Start(t)
	marlow, other := s.Register("marlow"), s.Register("other")
	for _, name := range []string{"marlow\u2800", "m\u0430rlow", "mar1ow"} {
		refusesName(s, other, name, "name_taken")
	}

	// As the first release could have stored it.
	Try(s.Database().Exec(s.Ctx, `UPDATE players SET name = 'mar1ow', name_key = 'mar1ow', name_skeleton = NULL WHERE id = $1`, other.ID)).Must(t)
	upgraded := s.Another(Background)
	for p, name := range map[*Player]string{&marlow: "Marlow", &other: "Mar1ow"} {
		Try(upgraded.Client.As(p.Token).ChangePlayer(s.Ctx, p.ID, client.PlayerChange{Name: &name})).Must(t)
	}
}

func TestFriendsFollowTheAccountAndGoWithIt(t *testing.T) {
	s := Start(t)
	adder, mamba, cobra := s.Register("adder"), s.Register("mamba"), s.Register("cobra")
	friends := func() []client.PlayerRef { return Try(adder.API.Friends(s.Ctx)).Must(t) }
	for _, p := range []Player{mamba, cobra, mamba} {
		Did(adder.API.AddFriend(s.Ctx, p.ID)).Must(t)
	}
	Did(adder.API.AddFriend(s.Ctx, adder.ID)).Refused(t, "conflict")
	Equal(t, "friends", friends(), []client.PlayerRef{{ID: cobra.ID, Name: "cobra"}, {ID: mamba.ID, Name: "mamba"}})
	Contains(t, s.Send(Request{Line: "GET /v1/players/" + adder.ID + "/export", Token: adder.Token}).Body, mamba.ID)

	Did(adder.API.RemoveFriend(s.Ctx, cobra.ID)).Must(t)
	Did(mamba.API.DeletePlayer(s.Ctx, mamba.ID)).Must(t)
	Equal(t, "friends at the end", friends(), []client.PlayerRef{})
}

func TestAListOfFriendsFitsOneLeaderboardPage(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	refused := 0
	for _, o := range AtOnce(4, func(part int) (refusals int, _ error) {
		for i := range 51 {
			friend, err := s.Client.Register(s.Ctx, client.Registration{Name: Show(100*part + i)})
			if err != nil {
				return 0, err
			}
			if adder.API.AddFriend(s.Ctx, friend.ID) != nil {
				refusals++
			}
		}
		return refusals, nil
	}) {
		refused += o.Must(t)
	}
	Equal(t, "friends and refusals", []int{len(Try(adder.API.Friends(s.Ctx)).Must(t)), refused}, []int{199, 5})
}
