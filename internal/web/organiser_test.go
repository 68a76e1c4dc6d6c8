package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

func (s *site) organiser() *tab {
	b := s.tab().withHandClock()
	b.store("moderator", s.moderatorToken("mongoose"))
	return b
}

// set gives a control a value, as a picker does.
func (b *tab) set(name, value string) {
	b.t.Helper()
	b.exec(`{ const control = document.querySelector("#competition-form [name=` + name + `]");
		control.value = "` + value + `"; control.dispatchEvent(new Event("change")); }`)
}

func (b *tab) screenshots(name string) {
	b.t.Helper()
	for _, on := range usualScreens() {
		b.wholeScreenshot(on, name)
	}
}

func TestAnOrganiserEditsEndsAndCancels(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	testkit.Must(s.Admin().CreateMode(t.Context(),
		client.ModeRequest{Name: "quick", Board: small, Rules: engine.Rules{TickMS: 80, Wrap: true}}))(t)
	b := s.organiser()
	b.open("/competitions")
	b.see("[name=mode]", "quick")
	b.fill("#competition-form [name=name]", "Wniter Cup")
	b.set("ends_at", "2020-01-01T10:00")
	b.click("#create-competition")
	b.see("#competition-error", "The end must be in the future; it is now "+eval[string](b,
		`new Date().toLocaleDateString("en-GB", {day: "numeric", month: "short", year: "numeric"})`))
	b.set("ends_at", "2099-01-01T10:00")
	b.click("#create-competition")

	b.click("#edit")
	b.see("#editor [name=mode]", "quick")
	b.set("mode", "quick")
	b.screenshots("competition-edit")
	b.click("#save-competition")
	b.see("#rules", "quick, on 12x12, at 80 ms a tick")
	b.see("#mode-rules", "Leave by one edge")

	id := strings.TrimPrefix(b.copied("#copy-competition"), "/competitions/")
	_, adder := s.Player("adder")
	testkit.Must(adder.Ticket(t.Context(), client.TicketRequest{Competition: id}))(t)
	b.reload()
	b.click("#edit")
	expect(t, "a rule that is fixed", b.visible("[name=rounds]"), false)
	b.set("name", "Winter Cup")
	b.click("#save-competition")
	b.see("h1", "Winter Cup")
	b.click("#end-now")
	b.advanceUntil(5*time.Second, shows("#time-left", "No new attempts."))
	b.click("#cancel")
	b.see("#standings", "Its organiser has cancelled it.")
}

func TestAClassPlaysAPrivateCup(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	testkit.Must(s.Admin().CreateMode(t.Context(),
		client.ModeRequest{Name: "tens", Board: small, Rules: engine.Rules{Points: 10}}))(t)
	cup := testkit.Must(s.Admin().CreateCompetition(t.Context(), client.CompetitionRequest{
		Name: "Year 7 cup", Mode: "tens", EndsAt: time.Now().Add(time.Hour), Games: []uint32{914}, Private: true,
		Require: client.RequireVerified,
	}))(t)
	page, teacher := "/competitions/"+cup.ID, s.organiser()
	teacher.open("/competitions")
	teacher.click("#private-competitions a")
	invitation := teacher.copied("#copy-invitation")
	teacher.drop("class.csv", []byte("Year 7;\r\nName;ID\r\nadder;101\r\n;102\r\n"))
	teacher.waitFor(`document.querySelector("#class-list").value !== ""`)
	teacher.click("#enrol")
	teacher.see("#class-error", "Line 4")
	teacher.screenshots("competition-class")
	teacher.drop("class.csv", []byte("Year 7;\r\nName;ID\r\nadder;101\r\nZoë;102\r\n<b id=leak>;103\r\n"))
	teacher.gone("#class-error:not(:empty)")
	teacher.click("#enrol")
	teacher.see("#sheet-note", "3 players entered.")
	expect(t, "the question", eval[string](teacher, `asked`),
		"Enter 3 players? If one is a title, cancel and delete its line.\n\nadder · Zoë · <b id=leak>")
	expect(t, "markup from a name", teacher.visible("#leak"), false)
	teacher.screenshots("competition-slips")
	if *screenshots != "" {
		testkit.Must(0, os.WriteFile(filepath.Join(*screenshots, "slips.pdf"), run(teacher, chromedp.PrintToPDF()), 0o600))(t)
	}

	// A pupil types what is on the paper.
	adder := s.tab().withHandClock()
	adder.open(strings.TrimPrefix(teacher.text("#slips a"), teacher.origin))
	adder.click("#accept")
	adder.see("h1", "adder")
	adder.open("/competitions")
	adder.click("#private-competitions a")
	adder.click("#enter")
	adder.startAttempt("Start")
	adder.await("ready")
	adder.play(oneApple)
	adder.see("#end-note", "It counts in round 1.")

	boa := s.tab().withHandClock()
	boa.open(page)
	boa.see("#own-progress", "follow the invitation link")
	boa.open("/competitions")
	boa.enter(invitation)
	boa.click("#lobby-join")
	boa.fill("#name", "boa"+kb.Enter)
	boa.startAttempt("Start")
	boa.await("ready")
	boa.play("U7")
	boa.see("#end-rank", "#2 of 2")
	boa.screenshots("competition-end-rank")
	boa.open(page)
	boa.click("#find-me")
	boa.see("#found", "boa")
	boa.screenshots("competition-found")

	teacher.reload()
	teacher.click("#entrants summary")
	teacher.see("#entrant-list", "Zoë")
	teacher.see("#standings .remove", "Remove")
	teacher.screenshots("competition-entrants")
	teacher.click(`#standings [aria-label="Remove boa"]`)
	teacher.see("#standings", "1 entrant")
	boa.reload()
	boa.see("#own-progress", "The organiser has removed you")
	sheet := string(teacher.download("#grade-sheet", "snakeproof-year-7-cup.csv")[0])
	for _, want := range []string{"\ufeffrank,name,external_id,", "\n1,adder,101,10,", "\n,Zoë,102,0,"} {
		expect(t, "whether the grade sheet has "+want, strings.Contains(sheet, want), true)
	}
}
