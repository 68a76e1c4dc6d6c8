package web_test

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// device is a browser profile with one window. A new one costs as much as three pages, so one test hands it on to the
// next. Storage and caches go by origin, so it is as good as new for a host and port that it has never visited.
type device struct {
	ctx     context.Context
	close   context.CancelFunc
	visited map[string]bool
}

var spare struct {
	sync.Mutex
	devices []*device
}

func hostOf(t *testing.T, address string) string { return testkit.Must(url.Parse(address))(t).Host }

// takeDevice returns a device that knows nothing of an origin, for the rest of a test.
func takeDevice(t *testing.T, origin string) *device {
	t.Helper()
	browser, host := chromium(t), hostOf(t, origin)
	spare.Lock()
	defer spare.Unlock()
	var d *device
	if i := slices.IndexFunc(spare.devices, func(d *device) bool { return !d.visited[host] }); i >= 0 {
		d = spare.devices[i]
		spare.devices = slices.Delete(spare.devices, i, i+1)
	} else {
		d = &device{visited: map[string]bool{}}
		d.ctx, d.close = chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	}
	d.visited[host] = true
	t.Cleanup(func() {
		if t.Failed() {
			d.close()
			return
		}
		spare.Lock()
		defer spare.Unlock()
		spare.devices = append(spare.devices, d)
	})
	return d
}

// reset undoes all that a test has done to a window and that [openTab] does not set, and notes where it has been.
func (b *tab) reset() {
	for _, entry := range call(b, page.GetNavigationHistory, cdp.Empty{}).Entries {
		b.device.visited[hostOf(b.t, entry.URL)] = true
	}
	for _, id := range b.injected {
		call(b, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: id})
	}
	call(b, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{})
	call(b, page.Navigate, page.NavigateParams{URL: "about:blank"})
	b.waitFor(`location.href === "about:blank"`)
}
