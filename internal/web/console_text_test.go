package web_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

var (
	// quietDay matches what a chart reads out for each of its empty bars.
	quietDay = regexp.MustCompile(`(?m)^\d+ \w+: 0 (players|runs)$`)
	// testProgram matches the label of the test's own client, which depends on how it was built.
	testProgram = regexp.MustCompile(`web\.test\S*`)
)

// expectText holds what a part of the page says to a golden file.
func (b *tab) expectText(name, selector string) {
	b.t.Helper()
	b.see(selector, "")
	text := strings.ReplaceAll(b.text(selector), b.origin, "<service>")
	expectGolden(b.t, name, testProgram.ReplaceAllString(quietDay.ReplaceAllString(text, ""), "<client>"))
}

// openSection waits until a section of the console has drawn something.
func (b *tab) openSection(id, drawn string) (selector string) {
	b.t.Helper()
	b.click("#sections [href='#" + id + "']")
	b.see("#section-"+id+" "+drawn, "")
	return "#section-" + id
}

func TestTheTextOfTheConsole(t *testing.T) {
	t.Parallel()
	s, _ := startStillSite(t)
	b, ctx := s.tab().withHandClock(), t.Context()
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: "UTC"})
	b.open("/moderate")
	b.see("#sign-in", "")
	b.expectText("console-sign-in", "main")
	b.fill("#token", s.AdminToken+kb.Enter)
	b.see("#section-overview", "Nothing is waiting")
	b.expectText("console-overview-empty", "main")
	for _, id := range []string{"cases", "top", "find", "history", "moderators", "webhooks"} {
		b.expectText("console-"+id+"-empty", b.openSection(id, "*"))
	}

	tens := client.ModeRequest{Name: "tens", Title: "Tens", Board: small, Rules: engine.Rules{Wrap: true, Points: 10}}
	testkit.Must(s.Admin().CreateMode(ctx, tens))(t)
	cheat, _ := s.toured("viper", 1, 2)
	adder, _ := s.disputed("adder", 3)
	miscounted := scenario.Plan{Rules: tens.Rules, Apples: 3}.Play()
	miscounted.Claim.Score = new(60)
	scenario.Try(s.Client.As(adder.Token).SubmitWith(ctx, miscounted, client.Labels{Client: "game/1.4"})).
		Refused(t, "claim_mismatch")
	s.reject(s.Client.As(adder.Token))
	s.moderatorToken("mongoose")
	for testkit.Must(s.Core.AuditRejections(ctx))(t) || testkit.Must(s.Core.CountActivity(ctx))(t) {
		continue
	}

	overview := b.openSection("overview", ".rejection")
	for _, group := range []string{".rejection:first-child ", ".rejection:last-child "} {
		b.click(group + "summary")
		b.see(group+"li", "adder")
	}
	b.expectText("console-overview", overview)
	b.expectText("console-top", b.openSection("top", "li"))
	b.expectText("console-find", b.openSection("find", ".tools button"))
	b.expectText("console-competitions", b.openSection("competitions", "form"))
	modes := b.openSection("modes", "li")
	b.click("#new-mode summary")
	b.see(".trial", "Try it")
	b.click(modes + " li:last-child summary")
	b.see(".mode", "Add it to your game")
	b.expectText("console-modes", modes)

	cases := b.openSection("cases", ".case")
	b.openCase(cheat)
	b.openCase(adder)
	b.expectText("console-cases", cases)
	b.fill(inCase(cheat, "textarea"), "A program played these.")
	b.click(inCase(cheat, "[name=together]"))
	b.click(inCase(cheat, "[value=disqualify]"))
	b.expectText("console-case-ruled", inCase(cheat, "")+".notice")
	b.expectText("console-history", b.openSection("history", "li"))
	b.click("#section-history li button")
	b.expectText("console-undo", "dialog")
}
