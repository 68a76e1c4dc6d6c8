package web_test

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/hand-clock.js
var handClock string

//go:embed testdata/aim.js
var aim string

// tab is a browser window. An uncaught exception in it, or a breach of the content security
// policy, fails the test.
type tab struct {
	t   *testing.T
	ctx context.Context
	// origin is the service's address, with its prefix.
	origin string
}

// newTab has storage of its own, like one person's device.
func newTab(t *testing.T, origin string) *tab {
	t.Helper()
	return openTab(t, origin, chromedp.WithNewBrowserContext())
}

// sibling opens another tab on the same device.
func (b *tab) sibling() *tab {
	b.t.Helper()
	id, err := chromedp.CallBrowser(b.ctx, target.CreateTarget, target.CreateTargetParams{
		URL: "about:blank", NewWindow: new(true), BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	if err != nil {
		b.t.Fatal(err)
	}
	return openTab(b.t, b.origin, chromedp.WithTargetID(id.TargetID))
}

func openTab(t *testing.T, origin string, where chromedp.ContextOption) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(chromium(t), where)
	b := &tab{t: t, ctx: ctx, origin: origin}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	// Tests run side by side, and a game pauses when its window loses the focus.
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	// A busy machine must not look like an outage to a page.
	b.inject(`AbortSignal.timeout = () => new AbortController().signal`)
	b.inject(aim)
	b.inject(`window.confirm = (question) => Boolean(window.asked = question)`)

	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for m, err := range messages {
			if err == nil && (m.IsException() || m.Source == "security") {
				t.Errorf("in the page, at %s:%d: %s", m.URL, m.Line+1, m.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-done
	})
	return b
}

// withHandClock stops time in the pages opened from now on; see testdata/hand-clock.js.
func (b *tab) withHandClock() *tab {
	b.inject(handClock)
	return b
}

func (b *tab) inject(source string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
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
	return run(b, chromedp.Evaluate[T](source, chromedp.EvalAwaitPromise))
}

func (b *tab) exec(source string) {
	b.t.Helper()
	eval[chromedp.Void](b, source)
}

func (b *tab) open(path string) {
	b.t.Helper()
	run(b, chromedp.Navigate(b.origin+path))
}

// leave follows a link to a path, so that the page enters the back/forward cache.
func (b *tab) leave(path string) {
	b.t.Helper()
	b.exec(script(`{
		window.cached = true;
		const link = document.body.appendChild(Object.assign(document.createElement("a"), {id: "away", href: %s, textContent: "away"}));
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
		b.t.Fatalf("the page was not in the back/forward cache: %s", eval[string](b, `JSON.stringify(performance.getEntriesByType("navigation")[0].notRestoredReasons)`))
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
	b.waitFor(script(`!document.querySelector(%s)?.checkVisibility()`, selector))
}

// waitFor polls a condition. A script that fails, as one does during a navigation, is not yet true.
func (b *tab) waitFor(condition string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	for ctx.Err() == nil {
		if met, _ := chromedp.Run(ctx, chromedp.Evaluate[bool](`document.readyState === "complete" && Boolean(`+condition+`)`)); met {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
	b.t.Fatalf("never true: %s\nthe page says:\n%s", condition, b.text("body"))
}

// see waits for an element that is displayed and holds some text.
func (b *tab) see(selector, text string) {
	b.t.Helper()
	b.waitFor(script(`[...document.querySelectorAll(%s)].some((e) => e.checkVisibility() && e.textContent.replace(/\s+/g, " ").includes(%s))`, selector, text))
}

func (b *tab) visible(selector string) bool {
	b.t.Helper()
	return eval[bool](b, script(`document.querySelector(%s)?.checkVisibility() ?? false`, selector))
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, script(`document.querySelector(%s).innerText`, selector))
}

// settle ends the page's animations, other than endless ones.
func (b *tab) settle() {
	b.t.Helper()
	b.exec(`document.getAnimations().forEach((a) => a.effect.getTiming().iterations === Infinity || a.finish())`)
}

type point struct{ X, Y float64 }

// centre scrolls to an element, and returns its middle.
func (b *tab) centre(selector string) point {
	b.t.Helper()
	b.see(selector, "")
	b.settle()
	return eval[point](b, script(`{
		const element = document.querySelector(%s);
		element?.scrollIntoView({block: "nearest"});
		const box = element?.getClientRects()[0] ?? new DOMRect();
		({X: box.x + box.width / 2, Y: box.y + box.height / 2});
	}`, selector))
}

// click clicks until the element gets the click; see testdata/aim.js.
func (b *tab) click(selector string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		at := b.centre(selector)
		b.exec(script(`aimAt(%s)`, selector))
		run(b, chromedp.MouseClickXY(at.X, at.Y))
		// The question fails only if the click has taken the page away.
		if missed, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`missed()`)); !missed {
			return
		}
	}
	b.t.Fatalf("no click reached %s\nthe page says:\n%s", selector, b.text("body"))
}

func (b *tab) keys(keys string) {
	b.t.Helper()
	run(b, chromedp.KeyEvent(keys))
}

// fill types over what a field holds.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.see(selector, "")
	b.exec(script(`{ const field = document.querySelector(%s); field.focus(); field.select(); }`, selector))
	b.keys(text)
}

// download clicks an element, and returns the content of the files that it saves, by their suffixes.
func (b *tab) download(selector string, suffixes ...string) [][]byte {
	b.t.Helper()
	dir := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir, BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	if err != nil {
		b.t.Fatal(err)
	}
	b.click(selector)
	contents := make([][]byte, len(suffixes))
	for i, suffix := range suffixes {
		for deadline := time.Now().Add(patience); len(contents[i]) == 0; time.Sleep(20 * time.Millisecond) {
			if names, _ := filepath.Glob(filepath.Join(dir, "*"+suffix)); len(names) == 1 {
				contents[i], _ = os.ReadFile(names[0])
			}
			if time.Now().After(deadline) {
				b.t.Fatalf("%s saved no %s file", selector, suffix)
			}
		}
	}
	return contents
}

// copied clicks a button that copies a link, and returns the link's path.
func (b *tab) copied(selector string) string {
	b.t.Helper()
	// Tests share the real clipboard with each other, and with whoever runs them.
	b.exec(`navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	b.click(selector)
	b.see(selector, "Copied")
	return strings.TrimPrefix(eval[string](b, `window.copied`), b.origin)
}
