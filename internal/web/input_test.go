package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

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
		const element = displayed(%s);
		element?.scrollIntoView({block: "nearest"});
		const box = element?.getClientRects()[0] ?? new DOMRect();
		({X: box.x + box.width / 2, Y: box.y + box.height / 2});
	}`, selector))
}

// click clicks until the element gets the click; see testdata/aim.js.
func (b *tab) click(selector string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(pollInterval) {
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
	b.idle()
	run(b, chromedp.KeyEvent(keys))
}

// fill pastes over what a field holds, again if the page replaces the field meanwhile. A final Enter is then pressed.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	text, submits := strings.CutSuffix(text, kb.Enter)
	for deadline := time.Now().Add(patience); ; time.Sleep(pollInterval) {
		b.waitFor(script(`!isBusy() && (displayed(%[1]s).focus(), displayed(%[1]s).select(), true)`, selector))
		call(b, input.InsertText, input.InsertTextParams{Text: text})
		if eval[bool](b,
			script(`document.activeElement.matches(%s) && document.activeElement.value === %s`, selector, text)) {
			break
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("%s does not take %q", selector, text)
		}
	}
	if submits {
		b.keys(kb.Enter)
	}
}

// download clicks an element, and returns the content of the files that it saves, by their suffixes.
func (b *tab) download(selector string, suffixes ...string) [][]byte {
	b.t.Helper()
	dir := b.t.TempDir()
	_, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: dir,
		BrowserContextID: chromedp.FromContext(b.ctx).BrowserContextID,
	})
	if err != nil {
		b.t.Fatal(err)
	}
	b.click(selector)
	contents := make([][]byte, len(suffixes))
	for i, suffix := range suffixes {
		for deadline := time.Now().Add(patience); len(contents[i]) == 0; time.Sleep(pollInterval) {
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
	// Tests share the real clipboard with each other, and with whoever runs them. The button says "Copied" too briefly for
	// a poll.
	b.see(selector, "")
	b.exec(script(`{
		const button = displayed(%s);
		window.copied = null;
		navigator.clipboard.writeText = async (text) => {
			new MutationObserver(() => button.textContent === "Copied" && (window.copied = text))
				.observe(button, {childList: true});
		};
	}`, selector))
	b.click(selector)
	b.waitFor(`window.copied !== null`)
	return strings.TrimPrefix(eval[string](b, `window.copied`), b.origin)
}
