package web_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
)

// longRunway has 42 free cells ahead of the snake.
const longRunway = "/?board=64x64&game=1"

func TestTwoTurnsInsideOneTickBothHappen(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.deal(game914)
	b.play("R2UL3")
	expect(t, "the log", b.pausedLog(), "R2UL3")
	// Up one cell and then left from x = 6: the wall is the seventh move to the left.
	b.keys("p")
	b.exec(`advance(4 * 120)`)
	b.await("running")
	b.exec(`advance(120)`)
	b.see("#end-cause", "Hit the wall")
}

func TestNothingMovesUntilAnAcceptedPress(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.deal(game914)
	b.keys("a")
	b.exec(`advance(5000)`)
	b.await("ready")
	for _, key := range []string{"d", "w", "a", "s"} {
		b.keys(key)
		b.exec(`advance(120)`)
	}
	b.click("#pad [data-key=R]")
	b.exec(`advance(120)`)
	expect(t, "the log", b.pausedLog(), "LR1U1L1D1R1")
}

func TestTheTickNeitherDriftsNorCatchesUp(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.deal(longRunway)
	b.keys(kb.ArrowRight)
	b.exec(`advance(30 * 120 + 15, 15)`)
	expect(t, "the log when every timer is 15 ms late", b.pausedLog(), "R30")

	b.keys("p")
	b.exec(`stall(3000); advance(119)`)
	expect(t, "the log just after a stall", b.pausedLog(), "R31")
}

func TestAHiddenTabPausesTheGame(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.deal(game914)
	b.play("R2")

	window := call(b, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	setWindow := func(state browser.WindowState, visibility string) {
		call(b, browser.SetWindowBounds,
			browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: state}})
		b.waitFor(script(`document.visibilityState === %s`, visibility))
	}
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{}) // it also keeps a page visible
	setWindow(browser.WindowStateMinimized, "hidden")
	b.exec(`advance(30_000)`)
	setWindow(browser.WindowStateNormal, "visible")
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})

	b.exec(`advance(1000)`)
	b.await("paused")
	expect(t, "the log on return", b.savedLog(), "R2")
	b.keys(" ")
	b.exec(`advance(120)`)
	expect(t, "the log one tick after resuming", b.pausedLog(), "R3")
}

func TestASwipeDownIsOneTurnAndNoScroll(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	run(b, chromedp.EmulateViewport(390, 660, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.deal(game914)
	at := b.centre("#board")
	b.exec(`scrollTo(0, 60); window.sameDocument = true`) // so that a swipe down has somewhere to scroll to
	b.waitFor(`scrollY === 60`)

	touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
		call(b, input.DispatchTouchEvent,
			input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
	}
	touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y - 100})
	for step := 1.0; step <= 12; step++ {
		touch(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: at.X + step*step/4, Y: at.Y - 100 + 15*step})
	}
	touch(input.DispatchTouchEventTypeTouchEnd)
	b.await("running")
	b.exec(`advance(120)`)

	expect(t, "the scroll position", eval[int](b, `scrollY`), 60)
	expect(t, "whether it is the same document", eval[bool](b, `window.sameDocument === true`), true)
	expect(t, "the log", b.pausedLog(), "D1")
}

func TestPressesAtTickBoundariesAlwaysVerify(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	b := s.tabAs(player)
	// On the real clock, press just before and just after whatever each of the page's timers does.
	b.deal("/?board=12x12&clock=blitz")
	b.exec(`{
		const real = setTimeout;
		const running = () => document.querySelector("#play").dataset.state === "running";
		const press = () =>
			running() && window.script.length > 0 && dispatchEvent(new KeyboardEvent("keydown", {key: window.script.shift()}));
		window.script = [];
		window.setTimeout = (run, ms) => real(() => { press(); run(); press(); }, ms);
	}`)

	const games = 4
	random := rand.New(rand.NewPCG(7, 0))
	for game := range games {
		presses := make([]string, 24)
		for i := range presses {
			presses[i] = "Arrow" + []string{"Up", "Right", "Down", "Left"}[random.IntN(4)]
		}
		b.await("ready")
		b.exec(script(`window.script = %s`, presses))
		b.keys(kb.ArrowRight)
		b.see("#end-stamp", "verified")
		if game < games-1 {
			b.keys("n")
		}
	}

	runs := s.runs(player.ID)
	expect(t, "the number of runs", len(runs), games)
	for i, r := range runs {
		expect(t, fmt.Sprint("the status of run ", i), r.Status, client.Verified)
		if log := s.replayOf(r).Inputs; log.Presses() < 8 {
			t.Errorf("run %d has too few presses to show anything: %s", i, log)
		}
	}
}

func TestTheKeyboardAloneChoosesAndPlays(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab().withHandClock()
	b.deal("/")
	tabTo := func(selector string) {
		for range 30 {
			b.keys(kb.Tab)
			if eval[bool](b, script(`document.activeElement.matches(%s)`, selector+":focus-visible")) {
				return
			}
		}
		t.Fatalf("Tab never reaches %s", selector)
	}

	tabTo("[name=mode]")
	b.keys(kb.ArrowRight) // here an arrow chooses, and does not steer
	b.see("#podium-link", "16x16")
	b.await("ready")
	tabTo("#settings button")
	b.keys(kb.Enter)
	b.await("ready")
	b.play("U9")
	b.await("over")
	tabTo("#name")
	b.keys("adder" + kb.Enter)
	b.see("#end-stamp", "verified")
	b.keys(kb.Enter) // a double press on Join
	b.await("over")
	b.exec(`advance(1000)`)
	b.keys("r")
	b.await("ready")
}

func TestKeysDoWhatThePageSaysAfterAClick(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	b.deal(game914)
	b.click("[name=mode][value='12x12']")
	b.play("U1")
	b.await("running")
	expect(t, "the chosen board", eval[string](b, `document.querySelector("[name=mode]:checked").value`), "12x12")

	b.click("#sound")
	b.keys(" ")
	b.await("paused")
	expect(t, "whether the sound is still on", eval[bool](b, `document.querySelector("#sound").checked`), true)
	b.click("[name=mode][value='16x16']")
	b.see("#play-message", "applies to the next game")
	b.keys(" ")
	b.await("running")
}

func TestCommandsWorkOnARussianLayout(t *testing.T) {
	t.Parallel()
	b := offlineTab(t).withHandClock()
	press := func(key, code string) {
		call(b, input.DispatchKeyEvent,
			input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: code})
	}
	b.deal(game914)
	press("ц", "KeyW")
	b.await("running")
	press("з", "KeyP")
	b.await("paused")
	b.play("U7")
	press("к", "KeyR")
	b.await("ready")
	b.play("U7")
	b.await("over")
	press("т", "KeyN")
	b.await("ready")
}
