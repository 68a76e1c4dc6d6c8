package web_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/upgrade"
)

var record = flag.String("record", "", "add a browser's storage to the release's folder of this name")

// tokensIn returns the tokens of a release's players and moderator, by name.
func tokensIn(t *testing.T, release upgrade.Release) map[string]string {
	var manifest struct{ Tokens map[string]string }
	testkit.Must(0, json.Unmarshal(release.Read(t, "manifest.json"), &manifest))(t)
	return manifest.Tokens
}

func startSiteOn(t *testing.T, release upgrade.Release) *site {
	return startSite(t, upgrade.Onto(t, release.Database(t)), apitest.WithBackgroundWork(false))
}

// useDevice leaves a player, a moderator, a setting, an unsent run and a paused game in storage, and returns that.
func (b *tab) useDevice(tokens map[string]string) []byte {
	b.withHandClock().inject(`{
		const send = fetch;
		window.fetch = (url, ...rest) =>
			url.pathname === "/v1/runs" ? Promise.reject(new TypeError("offline")) : send(url, ...rest);
	}`)
	b.open("/account#token=" + tokens["adder"])
	b.click("#accept")
	b.open("/moderate")
	b.fill("#token", tokens["mongoose"]+kb.Enter)
	b.gone("#token")
	b.deal(game914)
	b.exec(`document.querySelector("#sound").click()`)
	b.play("R7D1L12")
	b.await("over")
	b.deal(game914)
	b.play("R7D2")
	b.keys("p")
	b.await("paused")
	b.open("/static/icon.svg")
	return []byte(eval[string](b, `JSON.stringify({localStorage, sessionStorage}, null, "\t") + "\n"`))
}

// TestRecord completes the folder that its namesake in package upgrade has made.
func TestRecord(t *testing.T) {
	if *record == "" {
		t.Skip("it needs -record")
	}
	dir := filepath.Join("../testkit/upgrade/testdata", *record)
	release := upgrade.Release{Files: os.DirFS(dir)}
	stored := startSiteOn(t, release).tab().useDevice(tokensIn(t, release))
	testkit.Must(0, os.WriteFile(filepath.Join(dir, "browser.json"), stored, 0o644))(t)
}

func TestWhatEachReleaseStoredInABrowserStillOpens(t *testing.T) {
	upgrade.Each(t, func(t *testing.T, release upgrade.Release) {
		s := startSiteOn(t, release)
		adder := testkit.Must(s.Client.As(tokensIn(t, release)["adder"]).Me(t.Context()))(t)
		b := s.tab().withHandClock()
		b.open("/static/icon.svg")
		b.exec(script(`for (const [area, values] of Object.entries(%s)) Object.assign(window[area], values)`,
			json.RawMessage(release.Read(t, "browser.json"))))

		b.open("/")
		b.await("paused")
		expect(t, "whether the sound is on", eval[bool](b, `document.querySelector("#sound").checked`), true)
		b.keys(" ")
		b.exec(`advance(4 * 120)`)
		b.see("#end-stamp", "verified")
		if logs := s.logs(adder); !strings.HasSuffix(logs, " R7D1L12 R7D6]") {
			t.Errorf("the runs do not end with the unsent one and the paused one: %s", logs[max(0, len(logs)-80):])
		}
		b.open("/moderate")
		b.see("#signed-in-as", "mongoose")
		expect(t, "the shared keys that are left", b.sharedKeys(), "")
	})
}
