package web_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/testkit"
)

// frame is all that the viewer shows of a tick.
func (b *tab) frame(tick int) string {
	b.t.Helper()
	b.waitFor(script(`document.querySelector("#scrubber").valueAsNumber === %s &&
		document.querySelector("#toggle").textContent === "Play"`, tick))
	return eval[string](b,
		`document.querySelector(".screen").innerText + document.querySelector(".screen canvas").toDataURL()`)
}

func (b *tab) seek(tick int) string {
	b.t.Helper()
	b.fill("#tick", strconv.Itoa(tick))
	return b.frame(tick)
}

// drop drops a file on the page.
func (b *tab) drop(name string, content []byte) {
	b.t.Helper()
	path := filepath.Join(b.t.TempDir(), name)
	if err := os.WriteFile(path, content, 0o600); err != nil {
		b.t.Fatal(err)
	}
	at := b.centre("h1")
	for _, kind := range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter,
		input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: at.X, Y: at.Y,
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
	}
}

func TestWatchingAgainGivesTheSameFramesAndBytes(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	submitted := eating(t, 914, 40)
	last := submitted.Inputs.Ticks()
	b := s.tab().withHandClock().withMotion()
	b.open("/runs/" + s.submit(adder, submitted).ID + "?tick=0")
	b.see(".audit", "verified")

	ticks := []int{0, 1, 127, 128, 129, 257, last}
	first := map[int]string{}
	for _, tick := range ticks {
		first[tick] = b.seek(tick)
	}
	if first[128] == first[129] {
		t.Fatal("two ticks look the same, so frames show nothing")
	}
	b.exec(`document.querySelector("#speed").value = "64"`)
	for range 2 {
		b.seek(1)
		b.click("#toggle")
		b.advanceUntil(100*time.Millisecond, shows("#toggle", "Play"))
		expect(t, "whether playing ends on the same frame", b.frame(last) == first[last], true)
		for i := range ticks {
			tick := ticks[len(ticks)-1-i]
			expect(t, fmt.Sprint("whether seeking back gives the same frame ", tick), b.seek(tick) == first[tick], true)
		}
	}
	b.seek(129)
	b.click("#back")
	expect(t, "whether a step back gives the same frame", b.frame(128) == first[128], true)
	b.keys(kb.ArrowRight)
	expect(t, "whether a step forward gives the same frame", b.frame(129) == first[129], true)
	expect(t, "the download", string(b.download("#download-replay", ".json")[0]), string(submitted.Canonical()))

	b.open(b.copied("#copy-tick"))
	expect(t, "whether the link gives the same frame", b.frame(129) == first[129], true)
}

func TestTheViewerShowsPressesAndTheQueue(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	b := s.tab()
	b.open("/runs/" + s.submit(adder, on914(t, "R2LULD3")).ID + "?tick=3")

	b.see(".presses", "← refused: reverse, ↑ queued, ← queued, ↓ refused: queue full")
	b.see(".queue", "↑ taken, ← waits")
	b.see(".audit", "2 refused presses")
	b.click("#forward")
	b.see(".queue", "← taken")
	expect(t, "the presses of the next tick", b.text(".presses"), "none")
	expect(t, "the marks of refused presses",
		eval[string](b, `document.querySelector("path.refused").getAttribute("d")`), "M600 126v8")
}

func TestASeekReplaysOnlyAFewTicks(t *testing.T) {
	t.Parallel()
	long := testkit.Must(bot.Play("zig-zag", engine.Board{Width: 30, Height: 30}, 1, bot.Options{}))(t)
	b := offlineTab(t)
	b.open("/static/icon.svg")

	// Work is counted, not timed: the most ticks that any seek simulates.
	most := eval[int](b, script(`(async () => {
		const {Game} = await import("/snakeproof.js");
		const {Timeline} = await import("/static/js/watch/timeline.js");
		const timeline = new Timeline(%s), {tick} = Game.prototype;
		let played = 0, most = 0;
		Game.prototype.tick = function () { played++; return tick.call(this); };
		for (let i = 0; i < 200; i++) {
			const wanted = (i * 104729) %% timeline.result.ticks;
			played = 0;
			if (timeline.at(wanted).game.ticks !== wanted) throw new Error("missed tick " + wanted);
			most = Math.max(most, played);
		}
		return most;
	})()`, long))
	if ticks := long.Inputs.Ticks(); ticks < 190_000 || most == 0 || most > 500 {
		t.Errorf("a seek among %d ticks played up to %d of them, want 500 at most", ticks, most)
	}
}

func TestTwoRunsSideBySide(t *testing.T) {
	t.Parallel()
	s := startSite(t)
	_, adder := s.Player("adder")
	_, mamba := s.Player("mamba")
	first := s.submit(adder, on914(t, oneApple))
	s.submit(mamba, on914(t, "R3LR2D1R3")) // a refused press parts nothing; the turn on tick 6 does
	otherGame := s.submit(mamba, eating(t, 5, 1))
	b := s.tab()
	b.open("/runs/" + first.ID + "?tick=0")

	b.fill("#rival", s.URL+"/runs/"+otherGame.ID+kb.Enter)
	b.see("#compare-error", "Only runs of one game")
	b.click("#rivals button")
	b.see("#fork", "fork on tick 6")
	b.click("#fork button")
	b.open(b.copied("#copy-tick"))
	b.see(".screen:nth-child(2) .presses", "↓ queued")
	expect(t, "the first run's presses there", b.text(".screen .presses"), "none")
}

func TestDroppedFiles(t *testing.T) {
	t.Parallel()
	b := startSite(t).tab()
	b.open("/watch")

	b.drop("broken.json", []byte(`{"board":"12x12","game":914,"inputs":"d3w2"}`))
	b.see("#viewer-message", "“broken.json” cannot be shown")

	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, err := zipper.Write([]byte(`{"Board":12,"game":"#914","inputs":["right"` + strings.Repeat(",null", 6) +
		`,"down",null],"claim":{"score":10}}`))
	if err := errors.Join(err, zipper.Close()); err != nil {
		t.Fatal(err)
	}
	b.drop("run.json.gz", packed.Bytes())
	b.see(".audit", "rejected")
	b.see(".divergence", "Likely cause: flat ten points")
	b.seek(8)
	b.open(b.copied("#copy-tick"))
	b.frame(8)
	b.see(".screen .score", "Score 4")

	b.see("#verdicts", "rejected")
	b.drop("broken.json", []byte("{"))
	b.see("#viewer-message", "cannot be shown")
	expect(t, "whether the earlier file's audit or verdict is left",
		b.visible(".audit") || b.text("#verdicts") != "", false)

	b.drop("unstarted.json", on914(t, "L3").Canonical())
	b.see(".audit", "tick 0")
}
