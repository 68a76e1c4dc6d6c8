package web_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (b *tab) seeRanks(ranks string) {
	b.t.Helper()
	b.waitFor(script(`[...document.querySelectorAll(".rank")].map((e) => e.textContent).join() === %s`, ranks))
}

func TestFriendsAreFoundByNameAndFollowTheAccount(t *testing.T) {
	t.Parallel()
	s := startSiteUnder(t, "/snake")
	players := s.rank("cobra", "mamba", "adder")
	phone := s.tabAs(players[2])
	phone.open("/leaderboards/12x12")
	phone.fill("#search", "COB"+kb.Enter)
	phone.see("#results", "cobra")
	phone.click("#results [data-friend]")
	phone.see("#friend-list", "cobra")

	laptop := s.tabAs(players[2])
	laptop.open("/leaderboards/12x12")
	laptop.click(`.choices a[href*="friends=true"]`)
	laptop.see(".choices [aria-current]", "Friends")
	laptop.seeRanks("1,3")
	laptop.leave("/players/" + players[1].ID)
	laptop.click("#befriend")
	laptop.see("#befriend", "Remove")
	laptop.exec(`history.back()`)
	laptop.seeRanks("1,2,3")

	phone.open("/players")
	phone.click("#friend-list button")
	phone.waitFor(`document.querySelector("#friend-list").textContent.startsWith("mamba")`)
}

func TestAVisitorWithNoNameHasFriendsToo(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank("cobra", "mamba")
	b := s.tab()
	b.open("/leaderboards?friends=true")
	b.see("#friends-note", "no friends yet")
	b.open("/players/" + players[1].ID)
	b.click("#befriend")
	b.open("/players")
	b.see("#friend-list", "mamba")
	b.click("#my-friends p a")
	b.seeRanks("2")
}
