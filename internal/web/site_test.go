package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/web"
	"github.com/snakeproof/snakeproof/replay"
)

const (
	// game914 has its first apple at (11,7), so oneApple scores 4 and hits the wall on tick 13.
	game914  = "/?board=12x12&game=914"
	oneApple = "R7D6"
	// markup is a name or a reason that would show if it were ever taken for HTML.
	markup = `<img src=x id=leak>"'&`
)

var small = engine.Board{Width: 12, Height: 12}

// site is the real service with its pages, behind a proxy that a test can make fail.
type site struct {
	*apitest.Service
	t      *testing.T
	prefix string
	// down cuts every connection.
	down  atomic.Bool
	proxy atomic.Pointer[proxy]
}

// proxy may answer a request itself, or pass it to the service.
type proxy func(w http.ResponseWriter, r *http.Request, service http.Handler)

func startSite(t *testing.T, options ...apitest.Option) *site {
	t.Helper()
	return startSiteUnder(t, "", options...)
}

// startSiteUnder serves under a path prefix, and fails the test if a browser asks for anything outside it.
func startSiteUnder(t *testing.T, prefix string, options ...apitest.Option) *site {
	t.Helper()
	s := &site{t: t, prefix: prefix}
	s.Service = apitest.Start(t, append(options, apitest.Wrap(func(api http.Handler) http.Handler {
		pages := web.New(api, web.Config{PublicURL: &url.URL{Scheme: "http", Host: "example.com", Path: prefix}})
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			fromBrowser := strings.HasPrefix(r.UserAgent(), "Mozilla")
			if fromBrowser && !strings.HasPrefix(r.URL.Path, prefix+"/") && r.URL.Path != "/favicon.ico" {
				t.Errorf("%s asked for %s, outside the prefix", r.Referer(), r.URL)
			}
			if s.down.Load() {
				panic(http.ErrAbortHandler)
			}
			if fromBrowser {
				w = cachedAssets{w}
				r.Header.Del("Accept-Encoding") // Over loopback, compression only costs time. It has tests of its own.
			}
			if p := s.proxy.Load(); p != nil && fromBrowser {
				(*p)(w, r, pages)
				return
			}
			pages.ServeHTTP(w, r)
		})
	}))...)
	return s
}

// cachedAssets spares a browser from asking again, on each page, for dozens of files that cannot change during a test.
type cachedAssets struct{ http.ResponseWriter }

func (w cachedAssets) WriteHeader(status int) {
	mediaType := w.Header().Get("Content-Type")
	if strings.HasPrefix(mediaType, "text/javascript") || strings.HasPrefix(mediaType, "text/css") ||
		mediaType == "image/svg+xml" {
		w.Header().Set("Cache-Control", "max-age=3600")
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w cachedAssets) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// intercept gives p the browser's requests that match a pattern such as "POST /v1/runs", until mend is called.
func (s *site) intercept(pattern string, p proxy) (mend func()) {
	s.proxy.Store(new(proxy(func(w http.ResponseWriter, r *http.Request, service http.Handler) {
		routes := http.NewServeMux()
		routes.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { p(w, r, service) })
		routes.Handle("/", service)
		routes.ServeHTTP(w, r)
	})))
	return func() { s.proxy.Store(nil) }
}

// loseAnswer lets the service do the work, and then fails as a gateway would.
func loseAnswer(w http.ResponseWriter, r *http.Request, service http.Handler) {
	service.ServeHTTP(httptest.NewRecorder(), r)
	w.Header().Set("Access-Control-Allow-Origin", "*")
	w.WriteHeader(http.StatusGatewayTimeout)
}

func (s *site) tab() *tab {
	s.t.Helper()
	return newTab(s.t, s.URL+s.prefix)
}

// offlineTab has the pages but no API, which spares a database to a test of what needs none.
func offlineTab(t *testing.T) *tab {
	t.Helper()
	return newTab(t, servePages(t))
}

func servePages(t *testing.T) (origin string) {
	t.Helper()
	pages := web.New(http.NotFoundHandler(), web.Config{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Del("Accept-Encoding")
		pages.ServeHTTP(cachedAssets{w}, r)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// tabAs is a device on which a player has joined before.
func (s *site) tabAs(player client.Player) *tab {
	s.t.Helper()
	return s.tab().ownedBy(player)
}

// ownedBy leaves only a player's account on the device. That costs far less than a new device.
func (b *tab) ownedBy(player client.Player) *tab {
	b.t.Helper()
	b.open("/static/icon.svg")
	b.exec(`localStorage.clear();` + b.storing("account."+player.ID, client.PlayerRef{ID: player.ID, Name: player.Name}) +
		b.storing("token."+player.ID, player.Token) + b.storing("playing", player.ID))
	return b
}

// key is where the tab's service keeps a value.
func (b *tab) key(name string) string {
	return "snakeproof" + testkit.Must(url.Parse(b.origin))(b.t).Path + "#" + name
}

// storing is a statement that writes to the device's storage.
func (b *tab) storing(name string, value any) string {
	return script(`localStorage.setItem(%s, JSON.stringify(%s));`, b.key(name), value)
}

// store writes to the device's storage, from a document that runs no script.
func (b *tab) store(name string, value any) {
	b.t.Helper()
	b.open("/static/icon.svg")
	b.exec(b.storing(name, value))
}

// account returns the id and token that the device has stored of the account that plays.
func (b *tab) account() client.Player {
	b.t.Helper()
	return eval[client.Player](b, script(`{
		const id = JSON.parse(localStorage.getItem(%s));
		({id, token: JSON.parse(localStorage.getItem(%s + id))});
	}`, b.key("playing"), b.key("token.")))
}

// awaitNewToken waits until the device has another token for a player.
func (b *tab) awaitNewToken(player client.Player) {
	b.t.Helper()
	b.waitFor(script(`JSON.parse(localStorage.getItem(%s)) !== %s`, b.key("token."+player.ID), player.Token))
}

// savedGame is the script for this tab's game, as last saved.
func (b *tab) savedGame() string {
	return script(`localStorage.getItem(%s + sessionStorage.getItem(%s))`, b.key(""), b.key("game"))
}

// awaitEmptyOutbox waits until every finished run has been answered.
func (b *tab) awaitEmptyOutbox() {
	b.t.Helper()
	b.waitFor(`!Object.keys(localStorage).some((key) => key.includes("outbox"))`)
}

func (s *site) submit(as *client.Client, r replay.Replay) client.Run {
	s.t.Helper()
	return testkit.Must(as.Submit(s.t.Context(), r, ""))(s.t).Run
}

// runs returns a player's runs, oldest first.
func (s *site) runs(playerID string) []client.Run {
	s.t.Helper()
	runs := testkit.Must(s.Client.Runs(s.t.Context(), playerID, client.Page{}))(s.t).Runs
	slices.Reverse(runs)
	return runs
}

func (s *site) replayOf(run client.Run) replay.Replay {
	s.t.Helper()
	r, _, err := replay.Parse(testkit.Must(s.Client.Replay(s.t.Context(), run.ID))(s.t))
	if err != nil {
		s.t.Fatal(err)
	}
	return r
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func on914(t *testing.T, inputs string) replay.Replay {
	t.Helper()
	return replay.Replay{Board: small, Game: 914, Inputs: testkit.Must(replay.ParseLog(inputs))(t)}
}

// eating is a run on the small board that stops after so many apples.
func eating(t *testing.T, game uint32, apples int) replay.Replay {
	t.Helper()
	return testkit.Must(bot.Play("cell", small, game, bot.Options{StopAtLength: 3 + apples}))(t)
}

var arrows = strings.NewReplacer("U", kb.ArrowUp, "R", kb.ArrowRight, "D", kb.ArrowDown, "L", kb.ArrowLeft)

// play acts out a log with real key events, on a hand clock at the steady pace.
func (b *tab) play(inputs string) {
	b.t.Helper()
	for input := range testkit.Must(replay.ParseLog(inputs))(b.t).All() {
		if input.Ticks == 0 {
			b.keys(arrows.Replace(input.Key.String()))
		} else {
			b.exec(fmt.Sprintf("advance(%d)", int64(input.Ticks)*replay.Steady.Interval().Milliseconds()))
		}
	}
}

// await waits for the game to be ready, running, paused or over.
func (b *tab) await(state string) {
	b.t.Helper()
	b.see(fmt.Sprintf("#play[data-state=%s]", state), "")
}

func (b *tab) deal(path string) {
	b.t.Helper()
	b.open(path)
	b.await("ready")
}

// savedLog is the log of this tab's game, as last saved.
func (b *tab) savedLog() string {
	b.t.Helper()
	return eval[string](b, `JSON.parse(`+b.savedGame()+`)?.replay.inputs ?? ""`)
}

// pausedLog pauses by key, which saves the game, and returns its log.
func (b *tab) pausedLog() string {
	b.t.Helper()
	b.keys("p")
	b.await("paused")
	return b.savedLog()
}
