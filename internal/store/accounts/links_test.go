package accounts_test

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/accounts"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func linkTo(s Instance, by *client.Client, p Player) client.SignInLink {
	s.T.Helper()
	return Try(by.PlayerSignInLink(s.Ctx, p.ID)).Must(s.T)
}

func TestAPlayersOwnLinkSharesTheirTokenOnce(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	code := linkTo(s, adder.API, adder).Code
	for _, secret := range []string{code, adder.Token} {
		Lacks(t, "the database", s.Stored(), secret, base64.StdEncoding.EncodeToString([]byte(secret[:15])))
	}
	preview := s.Send(Request{Line: "POST /v1/sign-ins/preview", Body: `{"code":"` + code + `"}`})
	want := client.SignIn{Role: "player", ID: adder.ID, Name: "adder"}
	Equal(t, "the preview", Decode[client.SignIn](t, preview.Body), want)

	var winners []client.SignIn
	typed := strings.ToUpper(code[:4] + "-" + code[4:8] + " " + strings.ReplaceAll(code[8:], "o", "0"))
	for _, o := range AtOnce(6, func(int) (client.SignIn, error) { return s.Client.SignIn(s.Ctx, typed) }) {
		if o.Err == nil {
			winners = append(winners, o.Value)
		} else {
			o.Refused(t, "not_found")
		}
	}
	want.Token = adder.Token
	Equal(t, "the sign-in", Only(t, winners), want)
}

func TestALinkFromSomeoneElseReplacesTheTokenWhenItIsUsed(t *testing.T) {
	s := Start(t)
	adder := s.Register("adder")
	moderator, mongoose := s.Moderator("mongoose")
	link := linkTo(s, mongoose, adder)
	Equal(t, "the expiry", link.ExpiresAt, Friday.Add(7*Day))
	Equal(t, "the history", ActionsOf(All(t, mongoose.AllHistory(s.Ctx, adder.ID))), []string{"sign_in_link"})
	Try(adder.API.Me(s.Ctx)).Must(t)

	player := s.Client.As(Try(s.Client.SignIn(s.Ctx, link.Code)).Must(t).Token)
	Equal(t, "the new token's player", Try(player.Me(s.Ctx)).Must(t).ID, adder.ID)
	Try(adder.API.Me(s.Ctx)).Refused(t, "unauthorized")

	signedIn := Try(s.Client.SignIn(s.Ctx, moderator.SignInLink.Code)).Must(t)
	Equal(t, "the moderator", []string{signedIn.Role, signedIn.ID}, []string{"moderator", moderator.ID})
	Try(s.Client.As(signedIn.Token).Players(s.Ctx, client.Page{})).Must(t)
	Try(mongoose.Players(s.Ctx, client.Page{})).Refused(t, "unauthorized")
	Try(s.Client.SignIn(s.Ctx, moderator.SignInLink.Code)).Refused(t, "not_found")
}

func TestALinkEndsWithItsTokenOrWithTheNextLink(t *testing.T) {
	s := Start(t)
	replaced, deleted, relinked := s.Register("replaced"), s.Register("deleted"), s.Register("relinked")
	revoked, _ := s.Moderator("revoked")
	suspended, _ := s.Moderator("suspended")
	ended := []client.SignInLink{
		linkTo(s, replaced.API, replaced), linkTo(s, s.Admin(), deleted), linkTo(s, relinked.API, relinked),
		*revoked.SignInLink, *suspended.SignInLink,
	}
	Try(replaced.API.ReplaceToken(s.Ctx, replaced.ID)).Must(t)
	Did(deleted.API.DeletePlayer(s.Ctx, deleted.ID)).Must(t)
	linkTo(s, relinked.API, relinked)
	Did(s.Admin().RevokeModerator(s.Ctx, revoked.ID)).Must(t)
	Try(s.Database().Exec(s.Ctx, `UPDATE moderators SET suspended = true WHERE id = $1`, suspended.ID)).Must(t)

	for _, link := range ended {
		Try(s.Client.SignIn(s.Ctx, link.Code)).Refused(t, "not_found")
	}
	Try(s.Admin().ModeratorSignInLink(s.Ctx, revoked.ID)).Refused(t, "not_found")
}

func TestALinkLastsAsLongAsItWasMadeTo(t *testing.T) {
	s := Start(t)
	adder, pupil := s.Register("adder"), s.Register("pupil")
	own := linkTo(s, adder.API, adder)
	var printed accounts.Link
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) (err error) {
		printed, err = accounts.PlayerLink(tx, model.Caller{Role: model.AdminRole}, pupil.ID, time.Hour)
		return err
	})).Must(t)
	Equal(t, "the expiry", printed.ExpiresAt, Friday.Add(time.Hour))

	s.Clock.Advance(15 * time.Minute)
	Try(s.Client.SignIn(s.Ctx, own.Code)).Refused(t, "not_found")
	Did(s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) error {
		Equal(t, "the links removed", Try(accounts.ExpireLinks(tx, 10)).Must(t), 1)
		return nil
	})).Must(t)
	Try(s.Client.SignIn(s.Ctx, printed.Code)).Must(t)
}
