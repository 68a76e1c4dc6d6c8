package web_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
)

func TestAnAccountIsCarriedToAnotherDevice(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, adder := s.Player("adder")
	kept := s.submit(adder, on914(t, oneApple))

	phone := s.tabAs(player)
	phone.open("/players/" + player.ID)
	phone.click("#manage")
	link := phone.copied("#copy-carry")

	laptop := s.tab()
	laptop.open(link)
	laptop.see("#offer", "Play as adder")
	expect(t, "whether the token stays in the address bar", strings.Contains(eval[string](laptop, `location.href`), player.Token), false)
	expect(t, "what is stored before consent", eval[int](laptop, `localStorage.length`), 0)
	laptop.click("#accept")
	laptop.click("#manage")
	laptop.fill("#new-name", "puff adder"+kb.Enter)
	laptop.see("#who", "puff adder")
	if exported := laptop.download("#export", ".json")[0]; !strings.Contains(string(exported), kept.ID) {
		t.Errorf("the export lacks the run: %s", exported)
	}

	laptop.exec(`window.confirm = () => true`)
	laptop.click("#replace")
	laptop.see("#account-message", "no longer works")
	_, err := adder.Me(t.Context())
	if problem, ok := errors.AsType[*client.Problem](err); !ok || problem.Status != http.StatusUnauthorized {
		t.Errorf("the old token gives %v, want 401", err)
	}
	laptop.click("#erase")
	laptop.see("#account-message", "deleted")
	expect(t, "the deleted run's page", s.get("/runs/"+kept.ID).Code, http.StatusGone)
}

func TestFriendsHaveALeaderboardOfTheirOwn(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank("cobra", "mamba", "adder")
	b := s.tabAs(players[2])
	b.open("/players/" + players[0].ID)
	b.click("#befriend")
	b.open("/leaderboards/12x12")
	b.click("#friends")
	b.see(".heading", "only the chosen")
	expect(t, "the ranks shown", eval[string](b, `[...document.querySelectorAll(".rank")].map((e) => e.textContent).join()`), "1,3")
}
