package web_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

// logs returns the inputs of a player's runs, oldest first.
func (s *site) logs(player client.Player) string {
	s.t.Helper()
	var logs []string
	for _, run := range s.runs(player.ID) {
		logs = append(logs, s.replayOf(run).Inputs.String())
	}
	return fmt.Sprint(logs)
}

func TestEachTabKeepsItsOwnGame(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	first := s.tabAs(player).withHandClock()
	first.deal(game914)
	first.play("R7D2")
	first.pausedLog()

	second := first.sibling().withHandClock()
	second.deal("/")
	second.click("[name=mode][value='16x16']")
	second.see("#podium-link", "16x16")
	second.play("U2")
	second.pausedLog()

	first.keys(" ")
	first.exec(`advance(4 * 120)`)
	first.see("#end-stamp", "verified")
	second.reload()
	second.await("paused")
	second.keys(" ")
	second.exec(`advance(7 * 120)`)
	second.see("#end-stamp", "verified")
	expect(t, "the stored runs", s.logs(player), "[R7D6 U9]")
}

func TestAGameThatMovesBetweenTabsIsOneRun(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	first := s.tabAs(player).withHandClock()
	first.deal(game914)
	first.play("R7D1")
	first.pausedLog()

	second := first.sibling().withHandClock()
	second.deal("/")
	second.click("#take-over")
	second.await("paused")
	second.play("L2")
	second.pausedLog()

	first.waitFor(`Object.values(localStorage).some((value) => value.includes("R7D1L2"))`)
	first.play("U1")
	expect(t, "the log, back in the first tab", first.pausedLog(), "R7D1L2U1")
	first.leave("/watch")

	second.waitFor(`Object.values(localStorage).some((value) => value.includes('"holder":null'))`)
	second.keys(" ")
	second.exec(`advance(7 * 120)`)
	second.see("#end-stamp", "verified")
	first.back()
	first.see("#play-message", "ended in another tab")
	first.await("ready")
	expect(t, "the stored runs", s.logs(player), "[R7D1L2U8]")
}

func TestTheBestIsTrueOrAbsent(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, _ := s.Player("adder")
	first := s.tabAs(player).withHandClock()
	second := first.sibling().withHandClock()
	second.deal(game914)
	first.deal(game914)
	first.play(oneApple)
	first.see("#end-facts", "4, new!")

	// The other tab knows the score at first from the unsent run, and for good once the service has said it.
	second.exec(`void import("/static/js/session.js").then(({ profile }) => { window.profile = profile; })`)
	second.waitFor(`window.profile?.()?.stats.length === 1`)
	second.see("#best", "4")
	second.play("R7D1L12")
	second.see("#end-stamp", "verified")
	second.see("#end-facts", "4, equalled")

	s.down.Store(true)
	second.click("[name=mode][value='16x16']")
	second.await("ready")
	second.play("U9")
	second.see("#end-stamp", "kept")
	second.see("#best", "–")
	expect(t, "whether the card names a best",
		eval[bool](second, `document.querySelector("#end-facts").textContent.includes("best")`), false)
}

// at sets the wall clock of the pages opened from now on, which must be on a hand clock.
func (b *tab) at(now time.Time) *tab {
	b.inject(fmt.Sprint("window.epoch = ", now.UnixMilli()))
	return b
}

func TestADailyGameSaysWhenItsDayEnds(t *testing.T) {
	t.Parallel()
	clock := apitest.NewClock(time.Date(2031, 3, 4, 23, 50, 0, 0, time.UTC))
	s := startSite(t, apitest.WithClock(clock))
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock().at(clock.Now())
	b.deal("/?board=12x12&deal=daily")
	b.see("#tier", "Finish within 10 min")
	b.play("U2")

	clock.Advance(time.Hour)
	b.at(clock.Now()).reload()
	b.await("paused")
	b.see("#deal-label", "Past challenge")
	b.keys(" ")
	b.exec(`advance(5 * 120)`)
	b.see("#end-note", "after its day had ended")
}

func TestAGameDealtDuringAnOutageResumes(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	b := s.tab().withHandClock()
	b.deal("/")
	s.down.Store(true)
	b.click("[name=deal][value=daily]")
	b.see("#play-message", "not available")
	b.play("U2")
	game := b.text("#game")

	s.down.Store(false)
	b.reload()
	b.await("paused")
	expect(t, "the game", b.text("#game"), game)
}
