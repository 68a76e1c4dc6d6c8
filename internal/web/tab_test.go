package web_test

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

var (
	//go:embed testdata/hand-clock.js
	handClock string
	//go:embed testdata/aim.js
	aim string
	//go:embed testdata/busy.js
	busy string
)

// tab is a browser window. An uncaught exception in it, or a breach of the content security
// policy, fails the test.
//
// Whatever acts on a page or reads from it first waits until the page is idle, so the speed of the machine never
// decides the order. What follows a timer, a dynamic import or another tab needs a [tab.see] or a [tab.waitFor].
type tab struct {
	t   *testing.T
	ctx context.Context
	// origin is the service's address, with its prefix.
	origin string
	device *device
	// injected are the scripts that each new page runs.
	injected []page.ScriptIdentifier
}

// newTab has storage of its own, like one person's device.
func newTab(t *testing.T, origin string) *tab {
	t.Helper()
	d := takeDevice(t, origin)
	return openTab(t, d.ctx, d, origin)
}

// sibling opens another tab on the same device.
func (b *tab) sibling() *tab {
	b.t.Helper()
	b.idle()
	id, err := chromedp.CallBrowser(b.ctx, target.CreateTarget, target.CreateTargetParams{
		URL: "about:blank", NewWindow: new(true), BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	if err != nil {
		b.t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(chromium(b.t), chromedp.WithTargetID(id.TargetID))
	b.t.Cleanup(closeTab)
	return openTab(b.t, ctx, b.device, b.origin)
}

func openTab(t *testing.T, ctx context.Context, d *device, origin string) *tab {
	t.Helper()
	b := &tab{t: t, ctx: ctx, origin: origin, device: d}
	if isNew := chromedp.FromContext(ctx).Target == nil; isNew {
		if err := chromedp.Do(ctx); err != nil {
			t.Fatal(err)
		}
		// chromedp turns these on, and their events would be a good part of the cost of a page.
		call(b, network.Disable, cdp.Empty{})
		call(b, css.Disable, cdp.Empty{})
		call(b, dom.Disable, cdp.Empty{})
	}
	// Tests run side by side, and a game pauses when its window loses the focus.
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.on(screen{"desktop", 1280, 800, false})
	b.preferMotion("reduce") // without a GPU, an animation costs more than loading its page
	b.inject(busy + aim + `window.confirm = (question) => Boolean(window.asked = question)`)

	listening, stop := context.WithCancel(ctx)
	messages, done := chromedp.Console(listening), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				t.Errorf("in the page, at %s:%d: %s", m.URL, m.Line+1, m.Text)
			}
		}
	}()
	t.Cleanup(func() {
		stop()
		<-done
		if !t.Failed() {
			b.reset()
		}
	})
	return b
}

// withHandClock stops time in the pages opened from now on; see testdata/hand-clock.js.
func (b *tab) withHandClock() *tab {
	b.inject(handClock)
	return b
}

// withMotion lets pages animate, and replays play by themselves.
func (b *tab) withMotion() *tab {
	b.preferMotion("no-preference")
	return b
}

func (b *tab) preferMotion(preference string) {
	call(b, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion",
			Value: preference}}})
}

func (b *tab) inject(source string) {
	added := call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	b.injected = append(b.injected, added.Identifier)
}

func run[T any](b *tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatal(err)
	}
	return value
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, on *chromedp.Target) (R, error) {
		return cdp.Call(ctx, on, command, params)
	})
}

// script fills each %s of format with an argument as JSON.
func script(format string, args ...any) string {
	literals := make([]any, len(args))
	for i, arg := range args {
		literal, err := json.Marshal(arg)
		if err != nil {
			panic(err)
		}
		literals[i] = literal
	}
	return fmt.Sprintf(format, literals...)
}

// eval returns the value of a script, awaited.
func eval[T any](b *tab, source string) T {
	b.t.Helper()
	b.idle()
	return run(b, chromedp.Evaluate[T](source, chromedp.EvalAwaitPromise))
}

func (b *tab) exec(source string) {
	b.t.Helper()
	eval[chromedp.Void](b, source)
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.exec(`window.stale = true`)
	switch navigation := call(b, page.Navigate, page.NavigateParams{URL: b.origin + path}); {
	case navigation.ErrorText != "":
		b.t.Fatalf("open %s: %s", path, navigation.ErrorText)
	case navigation.LoaderID != "": // or else only the fragment has changed
		b.waitFor(`!window.stale`)
	}
}

// leave follows a link to a path, so that the page enters the back/forward cache.
func (b *tab) leave(path string) {
	b.t.Helper()
	b.exec(script(`{
		window.cached = true;
		const link = document.body.appendChild(Object.assign(document.createElement("a"),
			{id: "away", href: %s, textContent: "away"}));
		link.addEventListener("click", () => queueMicrotask(() => link.remove()));
		link.style = "position: fixed; top: 0; z-index: 99";
	}`, b.origin+path))
	b.click("#away")
	b.waitFor(`!window.cached`)
}

// back returns to the page that was left, and fails unless it is the same document, out of the cache.
func (b *tab) back() {
	b.t.Helper()
	b.exec(`window.left = true; history.back()`)
	b.waitFor(`!window.left`)
	if !eval[bool](b, `window.cached === true`) {
		b.t.Fatalf("the page was not in the back/forward cache: %s",
			eval[string](b, `JSON.stringify(performance.getEntriesByType("navigation")[0].notRestoredReasons)`))
	}
}

func (b *tab) reload() {
	b.t.Helper()
	b.exec(`window.stale = true; location.reload()`)
	b.waitFor(`!window.stale`)
}

// gone waits until no such element is displayed.
func (b *tab) gone(selector string) {
	b.t.Helper()
	b.waitFor(script(`!displayed(%s)`, selector))
}

// waitFor polls a condition. A script that fails, as one does during a navigation, is not yet true.
func (b *tab) waitFor(condition string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(pollInterval) {
		if met, _ := chromedp.Run(ctx,
			chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+condition+`)`)); met {
			return
		}
	}
	b.t.Fatalf("never true: %s\nthe page says:\n%s", condition,
		run(b, chromedp.Evaluate[string](`document.body?.innerText ?? ""`)))
}

// idle waits until the page has dealt with the answers to all its requests; see testdata/busy.js.
func (b *tab) idle() {
	b.t.Helper()
	b.waitFor(`!window.isBusy?.()`) // a new tab's blank page has no scripts
}

// advanceUntil moves a hand clock on by a step whenever the page is idle, until a condition holds.
func (b *tab) advanceUntil(step time.Duration, condition string) {
	b.t.Helper()
	b.waitFor(fmt.Sprintf(`!isBusy() && (%s || void advance(%d))`, condition, step.Milliseconds()))
}

// shows is the condition that an element is displayed and holds some text.
func shows(selector, text string) string {
	return script(`[...document.querySelectorAll(%s)]
		.some((e) => e.checkVisibility() && e.textContent.replace(/\s+/g, " ").includes(%s))`, selector, text)
}

func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.waitFor(shows(selector, text))
}

func (b *tab) visible(selector string) bool {
	b.t.Helper()
	return eval[bool](b, script(`Boolean(displayed(%s))`, selector))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, script(`document.querySelector(%s).innerText`, selector))
}
