package web_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

var screenshots = flag.String("screenshots", "", "a folder in which to save a picture of each page on each screen")

type screen struct {
	name          string
	width, height int64
	touch         bool
}

// usualScreens leaves out the roomy ones unless there are pictures to take.
func usualScreens() []screen {
	screens := []screen{{"phone", 360, 664, true}}
	if *screenshots != "" {
		screens = append(screens, screen{"tablet", 768, 1024, true}, screen{"desktop", 1280, 800, false})
	}
	return screens
}

func (b *tab) on(s screen) *tab {
	b.t.Helper()
	var options []chromedp.EmulateViewportOption
	if s.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	run(b, chromedp.EmulateViewport(s.width, s.height, options...))
	return b
}

// expectInView checks that elements are wholly on the screen, without scrolling.
func (b *tab) expectInView(selectors ...string) {
	b.t.Helper()
	b.settle()
	for _, selector := range selectors {
		if box := eval[string](b, script(`{
			const {left, top, right, bottom} = document.querySelector(%s).getBoundingClientRect();
			left < -1 || top < -1 || right > visualViewport.width + 1 || bottom > visualViewport.height + 1 ?
				[left, top, right, bottom].join() : "";
		}`, selector)); box != "" {
			b.t.Errorf("%s is out of view, at %s", selector, box)
		}
	}
}

func (b *tab) expectNoWiderThan(on screen, page string) {
	b.t.Helper()
	if eval[bool](b, script(`document.documentElement.scrollWidth > %s ||
		[...document.querySelectorAll(".flush, .masthead nav")].some((e) => e.scrollWidth > e.clientWidth)`, on.width)) {
		b.t.Errorf("%s scrolls sideways on a %s", page, on.name)
	}
}

func (b *tab) screenshot(name string) {
	b.t.Helper()
	if *screenshots == "" {
		return
	}
	b.settle()
	err := os.WriteFile(filepath.Join(*screenshots, name+".png"), run(b, chromedp.CaptureScreenshot()), 0o600)
	if err != nil {
		b.t.Fatal(err)
	}
}

func TestTheGameFitsEachScreen(t *testing.T) {
	t.Parallel()
	device := startSite(t).tab().withHandClock()
	for _, on := range append(usualScreens(), []screen{
		{"small-phone", 375, 553, true}, {"large-phone", 390, 664, true}, {"phone-on-its-side", 844, 340, true},
		{"tablet-on-its-side", 1024, 768, true}, {"handheld", 960, 540, true}, {"low-window", 960, 540, false},
	}...) {
		t.Run(on.name, func(t *testing.T) {
			b := &tab{t: t, ctx: device.ctx, origin: device.origin}
			b.on(on)
			defer b.exec(`localStorage.clear()`)
			b.deal("/?board=12x12&game=4294967295")
			b.click("#settings button")
			b.await("ready")
			// The widest that the figures get on this board.
			b.exec(`for (const [id, text] of [["score", "10,434"], ["length", "144"],
				["best", "10,434"]]) document.getElementById(id).textContent = text`)
			b.expectInView("#score", "#game", "#board", "#pad")
			expect(t, "whether the status is clipped", eval[bool](b, `[".status", "#tier"]
				.some((s) => document.querySelector(s).scrollWidth > document.querySelector(s).clientWidth)`), false)
			expect(t, "whether each button can be hit",
				eval[bool](b, `[...document.querySelectorAll("#pad button")].every((button) => {
				const {x, y, width, height} = button.getBoundingClientRect();
				return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
			})`), true)
			b.screenshot(on.name + "-play")

			b.fill("#number", "914"+kb.Enter)
			b.see("#game", "#914")
			b.play(oneApple)
			b.see("#name-form", "")
			b.expectInView(".slip")
			b.screenshot(on.name + "-end")
			b.fill("#name", on.name+kb.Enter)
			b.see("#backup", "")
			b.expectInView(".slip")
			b.screenshot(on.name + "-ranked")
			if on.touch {
				expect(t, "whether a button of the card is over a direction",
					eval[bool](b, `[...document.querySelectorAll("#pad [data-key]")]
					.some((key) => [...document.querySelectorAll(".again button")].some((button) => {
					const a = key.getBoundingClientRect(), b = button.getBoundingClientRect();
					return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
				}))`), false)
			}
		})
	}
}

func TestNoPageIsWiderThanItsScreen(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	players := s.rank("adder", "a name of thirty-two characters!", "安娜", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW")
	adder := s.Client.As(players[0].Token)
	best, removed := s.submit(adder, eating(t, 914, 100)), s.submit(s.Client.As(players[1].Token), eating(t, 914, 30))
	for game := range uint32(30) {
		s.submit(adder, eating(t, 100+game, int(2*game+game*game%23)+1))
	}
	testkit.Must(adder.Dispute(t.Context(), removed.ID, "It follows one tour."))(t)
	testkit.Must(s.Admin().SetRunStatus(t.Context(), removed.ID, client.Disqualified, "Played by a program."))(t)
	if err := adder.AddFriend(t.Context(), players[2].ID); err != nil {
		t.Fatal(err)
	}

	for _, on := range usualScreens() {
		b := s.tabAs(players[0]).on(on)
		for _, page := range []struct{ name, path, ready string }{
			{"leaderboard", "/leaderboards/12x12", "#find-me"},
			{"records", "/leaderboards/12x12?records=true", "#find-me"},
			{"player", "/players/" + players[0].ID, "#manage"},
			{"search", "/players?name=a", "#friend-list li"},
			{"account", "/account", "#dispute-list li"},
			{"run", "/runs/" + removed.ID + "?tick=200", ".audit .badge"},
			{"compare", fmt.Sprintf("/runs/%s?tick=200&vs=%s", best.ID, removed.ID), ".audit .badge"},
			{"watch", "/watch", ".dropzone"},
			{"competitions", "/competitions", "h1"},
			{"embed", "/embed/leaderboards/12x12", "h1"},
			{"missing", "/nowhere", "h1"},
		} {
			b.open(page.path)
			b.see(page.ready, "")
			b.expectNoWiderThan(on, page.name)
			b.screenshot(on.name + "-" + page.name)
		}
	}
}
