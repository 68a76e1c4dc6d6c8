package httpapi_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

func namesOf(players []client.Player) []string {
	return each(players, func(p client.Player) string { return p.Name })
}

func TestSearchFindsNamesByTheirStart(t *testing.T) {
	s := start(t)
	for _, name := range []string{"Adder 2", "adders", "ADDER", "asp", "puff adder", "add%", "Гадюка"} {
		s.entrant(name, eat(1))
	}
	var found []client.Player
	for page := (client.Page{Limit: 2}); ; {
		got := try(s.Client.FindPlayers(s.ctx, "adder", page)).must(t)
		if found, page.Cursor = append(found, got.Players...), got.NextCursor; page.Cursor == "" {
			break
		}
	}
	equal(t, "names", namesOf(found), []string{"ADDER", "Adder 2", "adders"})
	equal(t, "a rank", only(t, found[0].Stats).Rank, new(1))
	for start, want := range map[string][]string{"add%": {"add%"}, "_": nil, "гАд": {"Гадюка"}} {
		equal(t, start, namesOf(try(s.Client.FindPlayers(s.ctx, start, client.Page{})).must(t).Players), want)
	}
	for _, q := range []string{"", "?name=%00", "?name=%ff", "?name=a&cursor=cP8", "?name=a&external_id=7"} {
		s.get("/v1/players"+q).refused(t, http.StatusBadRequest, "invalid_parameter")
	}
}

func TestOnlyTheAdminFindsAPlayerByExternalID(t *testing.T) {
	s := start(t)
	taipan := try(s.Admin().Register(s.ctx, client.Registration{Name: "taipan", ExternalID: "7"})).must(t)
	found := try(s.Admin().PlayerByExternalID(s.ctx, "7")).must(t)
	equal(t, "id and token", []string{found.ID, found.Token}, []string{taipan.ID, ""})
	equal(t, "an unknown id", try(s.Admin().PlayerByExternalID(s.ctx, "8")).must(t), nil)
	try(s.Client.PlayerByExternalID(s.ctx, "7")).refused(t, "forbidden")
}

func TestLookAlikeNamesAreTakenButEarlierOnesKeepWorking(t *testing.T) {
	s := start(t)
	marlow, other := s.register("marlow"), s.register("other")
	for _, name := range []string{"marlow\u2800", "m\u0430rlow", "mar1ow"} {
		s.refusesName(other, name, "name_taken")
	}

	// As the first release could have stored it.
	try(s.database().Exec(s.ctx, `UPDATE players SET name = 'mar1ow', name_key = 'mar1ow', name_skeleton = NULL WHERE id = $1`, other.ID)).must(t)
	upgraded := s.another(background)
	for p, name := range map[*player]string{&marlow: "Marlow", &other: "Mar1ow"} {
		try(upgraded.Client.As(p.Token).ChangePlayer(s.ctx, p.ID, client.PlayerChange{Name: &name})).must(t)
	}
}

func TestFriendsFollowTheAccountAndGoWithIt(t *testing.T) {
	s := start(t)
	adder, mamba, cobra := s.register("adder"), s.register("mamba"), s.register("cobra")
	friends := func() []client.PlayerRef { return try(adder.api.Friends(s.ctx)).must(t) }
	for _, p := range []player{mamba, cobra, mamba} {
		did(adder.api.AddFriend(s.ctx, p.ID)).must(t)
	}
	did(adder.api.AddFriend(s.ctx, adder.ID)).refused(t, "conflict")
	equal(t, "friends", friends(), []client.PlayerRef{{ID: cobra.ID, Name: "cobra"}, {ID: mamba.ID, Name: "mamba"}})
	contains(t, s.send(request{line: "GET /v1/players/" + adder.ID + "/export", token: adder.Token}).body, mamba.ID)

	did(adder.api.RemoveFriend(s.ctx, cobra.ID)).must(t)
	did(mamba.api.DeletePlayer(s.ctx, mamba.ID)).must(t)
	equal(t, "friends at the end", friends(), []client.PlayerRef{})
}

func TestAListOfFriendsFitsOneLeaderboardPage(t *testing.T) {
	s := start(t)
	adder := s.register("adder")
	refused := 0
	for _, o := range atOnce(4, func(part int) (refusals int, _ error) {
		for i := range 51 {
			friend, err := s.Client.Register(s.ctx, client.Registration{Name: show(100*part + i)})
			if err != nil {
				return 0, err
			}
			if adder.api.AddFriend(s.ctx, friend.ID) != nil {
				refusals++
			}
		}
		return refusals, nil
	}) {
		refused += o.must(t)
	}
	equal(t, "friends and refusals", []int{len(try(adder.api.Friends(s.ctx)).must(t)), refused}, []int{199, 5})
}
