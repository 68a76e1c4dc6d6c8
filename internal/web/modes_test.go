package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/replay"
)

// neon differs from version 1 in its score and its pace, and moves alike until the first apple.
var neon = client.ModeRequest{
	Name: "neon", Title: "Neon " + markup, Board: small, Rules: engine.Rules{Growth: 2, Points: 10, TickMS: 200},
}

func (s *site) addMode(mode client.ModeRequest) {
	s.t.Helper()
	testkit.Must(s.Admin().CreateMode(s.t.Context(), mode))(s.t)
}

func (s *site) closeMode(name string) {
	s.t.Helper()
	testkit.Must(s.Admin().ChangeMode(s.t.Context(), name, client.ModeChange{Open: new(false)}))(s.t)
}

func (s *site) startSeason(name string) {
	s.t.Helper()
	testkit.Must(s.Admin().StartSeason(s.t.Context(), name))(s.t)
}

func onNeon(t *testing.T, inputs string) replay.Replay {
	t.Helper()
	r := on914(t, inputs)
	r.Rules = neon.Rules
	return r
}

func TestTheTextOfModesSeasonsAndRecords(t *testing.T) {
	t.Parallel()
	s, clock := startStillSite(t)
	s.addMode(neon)
	adder, asAdder := s.Player("adder")
	_, asBoa := s.Player("boa")
	_, asCobra := s.Player("cobra")
	old := s.submit(asAdder, onNeon(t, "R6U1R1D7"))
	clock.Advance(90 * time.Minute)
	s.submit(asBoa, onNeon(t, oneApple))
	for i, as := range []*client.Client{asAdder, asBoa, asCobra, asAdder} {
		clock.Advance([]time.Duration{0, 50 * time.Hour, time.Minute, time.Second}[i])
		s.submit(as, eating(t, uint32(i+1), i+1))
	}
	s.expectPages(map[string]string{
		"leaderboard-mode":    "/leaderboards/neon",
		"leaderboard-records": "/leaderboards/12x12?records=true",
		"embed-mode":          "/embed/leaderboards/neon",
		"run-in-mode":         "/runs/" + old.ID,
	})
	expect(t, "the link to its game", s.link("/runs/"+old.ID, "Try this game"), "/?mode=neon&game=914")
	older := s.link("/leaderboards/12x12?records=true&limit=3", "Older")
	expect(t, "the older records", s.names(older), "adder")
	expect(t, "the link from there to the entries", s.link(older, "All time"), "/leaderboards/12x12?limit=3")

	s.startSeason("neon")
	past := s.link("/leaderboards/neon", "Season 1")
	s.expectPages(map[string]string{
		"leaderboard-new-season":  "/leaderboards/neon/players/" + adder.ID,
		"leaderboard-past-season": past,
		"records-of-past-season":  s.link(past, "Former records"),
		"player-in-modes":         "/players/" + adder.ID,
	})
	expect(t, "a past season's file", s.link(past, "↓ CSV"), "/v1/leaderboards/neon?format=csv&season=1")
	expect(t, "a past season's embedded names", s.names("/embed"+past), "boa adder")
	expect(t, "another mode's link from a past season", s.link(past, "16x16"), "/leaderboards/16x16")

	s.closeMode("neon")
	s.expectPages(map[string]string{
		"leaderboard-closed": past, "run-in-closed-mode": "/runs/" + old.ID, "modes": "/modes",
	})
	for _, address := range []string{past, "/embed" + past, "/runs/" + old.ID, "/players/" + adder.ID, "/modes"} {
		page := s.get(address).Body.String()
		expect(t, "whether a title is markup on "+address, strings.Contains(page, "<img src=x"), false)
	}
}

func TestPagesOfferAFewOfManyModes(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, as := s.Player("adder")
	for i := range 52 {
		name, rules := fmt.Sprint("mode-", i), engine.Rules{Points: i + 1}
		title := fmt.Sprint(strings.Repeat("Long ", 11), i)
		s.addMode(client.ModeRequest{Name: name, Title: title, Board: small, Rules: rules})
		if r := on914(t, oneApple); i < 14 {
			r.Rules = rules
			s.submit(as, r)
		}
	}
	s.closeMode("12x12")
	expect(t, "the first leaderboard", s.get("/leaderboards").Header().Get("Location"), "/leaderboards/16x16")
	expect(t, "the tabs", len(s.matches("/leaderboards/mode-40", `>(Long [^<]*|\d+x\d+|All modes)</a>`)), 6+1+1)
	expect(t, "the listed modes", len(s.matches("/modes", `<bdi>(.*?)</bdi>`)), 50)
	expect(t, "the mode that is found", s.link("/modes?name=LONG+51", "Play"), "/?mode=mode-51")
	expect(t, "the panels", len(s.matches("/players/"+player.ID, `class="card (panel)"`)), 12)
	expect(t, "the link to another best", s.link("/players/"+player.ID, "mode-13"),
		"/leaderboards/mode-13/players/"+player.ID+"#found")

	s.intercept("GET /v1/modes", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		expect(t, "how many modes the game asks for", r.URL.Query().Get("limit"), "7")
		service.ServeHTTP(w, r)
	})
	phone := usualScreens()[0]
	b := s.tabAs(player).on(phone).withHandClock()
	for name, path := range map[string]string{
		"leaderboard": "/leaderboards/mode-13", "list": "/modes", "player": "/players/" + player.ID,
	} {
		b.open(path)
		b.expectNoWiderThan(phone, name)
		b.screenshot("phone-modes-" + name)
	}
	b.deal("/?mode=mode-40&game=914")
	b.see("#all-modes", "")
	b.play(oneApple)
	b.see("#end-rank", "#1")
	b.expectNoWiderThan(phone, "the game")
	b.screenshot("phone-modes-end")

	b.deal("/?board=12x12")
	b.see("#play-message", "12x12 is closed")
	b.see("#podium-link", "16x16")
	s.closeMode("16x16")
	b.click("#settings button")
	b.see("#play-message", "takes no new runs")
}

func TestAModeIsPlayedByItsOwnRulesAndPace(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	s.addMode(neon)
	// Its rules are those of 12x12, so only the outbox can say where its runs rank.
	s.addMode(client.ModeRequest{Name: "twin", Board: small})
	player, _ := s.Player("adder")
	b := s.tabAs(player).withHandClock()
	steer := func(keys string, ticks int) {
		b.keys(arrows.Replace(keys))
		b.exec(fmt.Sprintf("advance(%d)", 200*ticks))
	}
	b.deal("/?mode=neon&game=914")
	expectGolden(t, "rules-of-mode", b.text("#rules"))
	expect(t, "whether a speed can be chosen", b.visible("#speed"), false)
	b.screenshot("desktop-modes-play")
	steer("R", 7)
	steer("D", 1)
	b.reload()
	b.await("paused")
	expect(t, "the saved score and length", b.text("#score")+" "+b.text("#length"), "10 5")
	steer(" ", 5)
	b.see("#end-rank", "#1")
	b.expectEndCard("end-in-mode")
	first := s.runs(player.ID)[0]
	expect(t, "the run's mode and log", fmt.Sprint(first.Mode, " ", s.replayOf(first).Inputs), "neon "+oneApple)

	b.deal("/?race=" + first.ID)
	steer("R", 7)
	steer("D", 1)
	b.see("#tier", "level with adder")
	expect(t, "the score in a race", b.text("#score"), "10")

	b.click("[name=deal][value=daily]")
	b.click("#settings button")
	daily := testkit.Must(s.Client.Mode(t.Context(), "neon", ""))(t).DailyGame
	b.see("#game", fmt.Sprint("#", daily))
	expect(t, "the best", b.text("#best"), "10")
	s.startSeason("neon")
	b.click("[name=deal][value=new]")
	b.see("#podium-link", "Season 2 on Neon")
	expect(t, "the best in a new season", b.text("#best"), "0")
	b.see("#tier", "Refereed")

	b.click("[name=mode][value=twin]")
	expect(t, "whether a speed can be chosen in another mode", b.visible("#speed"), true)
	b.click("[name=deal][value=number]")
	b.fill("#number", "914"+kb.Enter)
	b.see("#game", "#914")
	b.play("R7D1L12")
	b.see("#end-facts", "Rank on twin")

	b.open("/runs/" + first.ID + "?tick=8")
	b.see("#elapsed", "1.6 s")
	b.see("#rules", "10 points")
	b.fill("#rival", s.runs(player.ID)[1].ID+kb.Enter)
	b.see("#compare-error", "different rules")
}

func TestWhatWasStoredBeforeModesOpensAndIsNoBestInALaterSeason(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	b := s.tab().withHandClock()
	b.store("settings", map[string]string{"board": "16x16", "clock": "blitz"})
	b.deal("/")
	b.see("#podium-link", "All time on 16x16")
	b.exec(b.storing("outbox.1", map[string]any{"replay": eating(t, 1, 2), "owner": nil}) +
		b.storing("save.1", map[string]any{"replay": eating(t, 914, 1), "deal": "number"}))
	b.reload()
	b.await("paused")
	b.see("#podium-link", "Game #914 on 12x12")
	expect(t, "the best of an unsent run", b.text("#best"), "9")

	s.startSeason("12x12")
	b.reload()
	b.await("paused")
	expect(t, "the best in a later season, which is the paused game's score", b.text("#best"), "4")
}

func TestOnlyItsOwnerSeesARejectedRunOnTheirPage(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	player, as := s.Player("adder")
	id := s.reject(as)
	b := s.tabAs(player)
	b.open("/players/" + player.ID)
	b.see(fmt.Sprintf("#rejected a[href='/runs/%s']", id), "12x12")
	expect(t, "whether the page says that there are no runs", b.visible("#no-runs"), false)
	b.screenshot("desktop-rejected")

	b.exec(`localStorage.clear()`)
	b.reload()
	expect(t, "whether a visitor sees the list", b.visible("#rejected"), false)
}
