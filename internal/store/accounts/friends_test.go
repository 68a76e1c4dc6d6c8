package accounts_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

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
