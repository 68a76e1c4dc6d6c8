package web_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestSpacePlaysAfterAClickOnStep(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	b := s.tab().withHandClock()
	b.open("/runs/" + s.submit(adder, on914(t, oneApple)).ID + "?tick=0")
	b.click("#forward")
	b.keys(" ")
	b.see("#toggle", "Pause")
	expect(t, "the tick", eval[string](b, `document.querySelector("#tick").value`), "1")
}

func TestASlowAuditShowsProgress(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	release := make(chan struct{})
	s.intercept("GET /v1/runs/{id}/audit", func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		select {
		case <-release:
			service.ServeHTTP(w, r)
		case <-r.Context().Done():
		}
	})
	b := s.tab()
	b.open("/runs/" + s.submit(adder, on914(t, oneApple)).ID + "?tick=0")
	b.see(".audit", "Auditing…")
	close(release)
	b.see(".audit", "Hit the wall")
	b.gone(".audit .busy")
}

func TestAComparisonOnAPhoneStartsInView(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	b := s.tab().on(screen{"phone", 390, 664, true})
	b.open("/runs/" + s.submit(adder, on914(t, oneApple)).ID + "?tick=0")
	link := s.URL + "/watch#" + url.Values{"replay": {string(on914(t, "R3D6").Canonical())}}.Encode()
	b.fill("#rival", link+kb.Enter)
	b.see("#fork", "fork on tick 4")
	b.expectInView("#verdicts", ".screen:nth-child(1) canvas", ".screen:nth-child(2) canvas")
}

func TestEachTickThatAnAuditNamesLeadsThere(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab()
	b.open("/watch")
	// This client applied only the last press of each tick, so it turned down on tick 8.
	b.drop("run.json", []byte(`{"board":"12x12","game":914,"inputs":"R7UD1","claim":{"score":4,"apple_ticks":[8]}}`))
	b.see(".divergence", "the paths fork on tick 8")
	b.seek(2)
	b.exec(`[...document.querySelectorAll(".divergence button")]
		.find((e) => e.previousSibling.textContent.endsWith("fork on ")).click()`)
	b.frame(8)
}

func TestASlowLinkDoesNotReplaceAFileDroppedSince(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab()
	b.inject(`holdAnswer("POST /v1/verify")`)
	b.open("/watch#" + url.Values{"replay": {string(on914(t, "U7").Canonical())}}.Encode())
	b.waitFor(`window.deliverAnswer`)
	b.drop("later.json", on914(t, oneApple).Canonical())
	b.see(".screen", "later.json")
	b.exec(`deliverAnswer()`)
	expect(t, "the replay on show", b.text(".screen bdi"), "later.json")
}
