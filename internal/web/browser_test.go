package web_test

import (
	"context"
	"errors"
	"flag"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

// patience bounds every wait. It is long because only a failing test ever spends it.
const patience = 90 * time.Second

const pollInterval = 15 * time.Millisecond

var errNoChromium = errors.New("no Chromium: install it, or name its program in TEST_CHROMIUM")

var disabledFeatures = []string{
	// These start a process for each new window.
	"WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess",
	// These add work to each page load, and change nothing that a page can see.
	"Translate", "OptimizationHints", "MediaRouter", "GlobalMediaControls", "LensOverlay", "AutofillServerCommunication",
	"HttpsUpgrades", "PaintHolding", "RenderDocument", "ScriptStreaming",
	// This makes the back/forward cache depend on the machine's memory.
	"BackForwardCacheMemoryControls",
}

var stopChromium = func() {}

func TestMain(m *testing.M) {
	// A test often waits for the browser, so one more runs than there are cores. -parallel overrides this.
	if err := flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+1)); err != nil {
		log.Fatal(err)
	}
	status := pgtest.Main(m)
	stopChromium()
	os.Exit(status)
}

// sharedChromium starts the one browser, in a fresh profile, when a test first needs it.
var sharedChromium = sync.OnceValues(func() (context.Context, error) {
	program, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.WindowSize(500, 200), // each frame costs by the window's pixels, and a tab has a viewport of its own
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("allow-pre-commit-input", true), // or input is dropped until a page has been painted
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("disable-features", strings.Join(disabledFeatures, ",")),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	browser, _ := chromedp.NewContext(allocator)
	stopChromium = func() {
		_ = chromedp.Cancel(browser)
		release()
	}
	return browser, chromedp.Do(browser)
})

func findChromium() (string, error) {
	if program := os.Getenv("TEST_CHROMIUM"); program != "" {
		return program, nil
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		`C:\Program Files\Google\Chrome\Application\chrome.exe`,
	} {
		if program, err := exec.LookPath(name); err == nil {
			return program, nil
		}
	}
	return "", errNoChromium
}

func chromium(t *testing.T) context.Context {
	t.Helper()
	browser, err := sharedChromium()
	if errors.Is(err, errNoChromium) && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return browser
}
