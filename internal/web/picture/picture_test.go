package picture

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/replay"
)

var samples = flag.String("samples", "", "a folder in which to save the pictures, to look at them")

func save(t testing.TB, name string, data []byte) {
	t.Helper()
	if *samples != "" {
		if err := os.WriteFile(filepath.Join(*samples, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func played(agent, board string, o bot.Options) replay.Replay {
	return must(bot.Play(agent, must(engine.ParseBoard(board)), 914, o))
}

func logged(board, inputs string) replay.Replay {
	return replay.Replay{Board: must(engine.ParseBoard(board)), Game: 914, Inputs: must(replay.ParseLog(inputs))}
}

func runs() map[string]replay.Replay {
	return map[string]replay.Replay{
		"lost":       played("greedy", "12x12", bot.Options{}),
		"odd":        played("greedy", "17x15", bot.Options{}),
		"won":        played("cell", "6x6", bot.Options{}),
		"unfinished": played("cell", "30x30", bot.Options{StopAtLength: 400}),
		"wide":       played("dhcr", "64x6", bot.Options{StopAtLength: 90}),
		"tall":       played("dhcr", "6x64", bot.Options{StopAtLength: 90}),
		"overrun":    logged("12x12", "UDLL2R500"),
		"unstarted":  logged("12x12", "L5"),
		"one cell":   under(`{"snake":[[8,7]],"points":10000}`, "96x42", "L3"),
		"growing":    under(`{"growth":16,"grow_late":true}`, "12x12", "R7D2L6"),
		"wrapping":   under(wrapping, "12x12", "R7D1R3U10"),
	}
}

const wrapping = `{"wrap":true,"growth":16}`

func under(rules, board, inputs string) replay.Replay {
	r := logged(board, inputs)
	r.Rules = must(replay.ParseRules([]byte(rules), r.Board))
	return r
}

func TestTheBodyRunsToTheEdgeWhereItWraps(t *testing.T) {
	p := must(newPlayback(under(wrapping, "12x12", "R9")))
	p.seek(9)
	tiles := make([]tile, 144)
	tileSet{shades: clipShades}.layOut(tiles, p)
	if left, right := tiles[6*12], tiles[6*12+11]; left.back != engine.Left || right.front != engine.Right {
		t.Errorf("the cells at the edges are %+v and %+v", left, right)
	}
}

// positions records a run tick by tick, without the fast path that the pictures use.
type positions struct {
	from  int
	games []engine.Game
}

func (*positions) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (p *positions) Ticked(g *engine.Game) {
	if g.Ticks() >= p.from {
		p.games = append(p.games, *g)
	}
}

// lastPositions returns up to n positions, which end with the run's last.
func lastPositions(r replay.Replay, n int) []engine.Game {
	p := positions{from: r.Verify().Result.Ticks - n + 1}
	p.Ticked(must(r.NewGame()))
	r.Verify(&p)
	return p.games
}

// checkBoard reads each cell back from the colour near its centre.
func checkBoard(t *testing.T, img image.Image, origin image.Point, cell int, g *engine.Game) {
	t.Helper()
	appleCell, hasApple := g.Apple()
	for n := range g.Board().Cells() {
		c := engine.Cell{X: n % g.Board().Width, Y: n / g.Board().Width}
		if c == g.Head() {
			continue // The eyes cover the centre of a small one.
		}
		seen := color.RGBAModel.Convert(img.At(origin.X+c.X*cell+cell/2, origin.Y+c.Y*cell+cell/2)).(color.RGBA)
		isSnake, isApple := seen.R < 0x60, seen.R > 0xc0 && seen.G < 0xa0
		if isSnake != g.Occupied(c) || isApple != (hasApple && c == appleCell) || seen.A != 0xff {
			t.Fatalf("after tick %d, cell %s is %v", g.Ticks(), c, seen)
		}
	}
}

func TestAPreviewShowsTheLastPosition(t *testing.T) {
	for name, r := range runs() {
		t.Run(name, func(t *testing.T) {
			data := must(Preview(r))
			save(t, name+".png", data)
			img := must(png.Decode(bytes.NewReader(data)))
			if img.Bounds() != image.Rect(0, 0, 1200, 630) {
				t.Fatal(img.Bounds())
			}
			cell := 540 / max(r.Board.Width, r.Board.Height)
			checkBoard(t, img, image.Pt(630-cell*r.Board.Width, 630-cell*r.Board.Height).Div(2),
				cell, &lastPositions(r, 1)[0])
		})
	}
}

// frames yields the picture after each frame of a clip.
func frames(clip *gif.GIF) iter.Seq2[int, *image.RGBA] {
	return func(yield func(int, *image.RGBA) bool) {
		img := image.NewRGBA(clip.Image[0].Rect)
		for i, frame := range clip.Image {
			for n, index := range frame.Pix { // draw.Draw is too slow for so many transparent pixels.
				if index != transparent {
					img.Set(frame.Rect.Min.X+n%frame.Stride, frame.Rect.Min.Y+n/frame.Stride, frame.Palette[index])
				}
			}
			if !yield(i, img) {
				return
			}
		}
	}
}

func TestEachFrameShowsItsTick(t *testing.T) {
	for name, r := range runs() {
		t.Run(name, func(t *testing.T) {
			want := lastPositions(r, 20)
			data := must(Clip(r, new(want[0].Ticks()), nil))
			save(t, name+".gif", data)
			clip := must(gif.DecodeAll(bytes.NewReader(data)))
			if len(clip.Image) != len(want) || clip.LoopCount != 0 {
				t.Fatalf("%d frames and a loop count of %d, want %d and 0", len(clip.Image), clip.LoopCount, len(want))
			}
			layout := newScreen(must(newPlayback(r)))
			var last *image.RGBA
			for i, img := range frames(clip) {
				checkBoard(t, img, layout.origin, layout.set.size, &want[i])
				last = img
			}
			// Whatever an earlier frame failed to erase would show as a difference from the same tick drawn afresh.
			still := must(gif.Decode(bytes.NewReader(must(Clip(r, new(want[len(want)-1].Ticks()), nil)))))
			fresh := image.NewRGBA(still.Bounds())
			draw.Draw(fresh, fresh.Rect, still, image.Point{}, draw.Src)
			if !bytes.Equal(last.Pix, fresh.Pix) {
				t.Error("the last frame differs from a still of its tick")
			}
		})
	}
}

func TestAClipKeepsThePaceOfItsRun(t *testing.T) {
	for rules, tick := range map[string]int{`{}`: 6, `{"tick_ms":250}`: 25, `{"tick_ms":10}`: 2} {
		r := under(rules, "12x12", "R3")
		r.Clock = replay.Blitz
		got := must(gif.DecodeAll(bytes.NewReader(must(Clip(r, nil, nil))))).Delay
		if !slices.Equal(got, []int{60, tick, tick, 200}) {
			t.Errorf("%s: the delays are %v", rules, got)
		}
	}
}

func TestRanges(t *testing.T) {
	for _, c := range []struct {
		from, to *int
		want     string
	}{
		{nil, nil, "400-1000"}, {new(0), nil, "0-600"}, {new(900), nil, "900-1000"},
		{nil, new(50), "0-50"}, {nil, new(700), "100-700"},
		{new(7), new(7), "7-7"}, {new(400), new(1000), "400-1000"},
		{new(-1), nil, "from is -1, but this run's ticks go from 0 to 1000"}, {nil, new(1001), "to is 1001, but"},
		{new(9), new(3), "swap them"},
		{new(10), new(611), "is 601 ticks, and a clip holds 600: set to no higher than 610"},
	} {
		first, last, err := resolveRange(c.from, c.to, 1000)
		if err == nil && fmt.Sprintf("%d-%d", first, last) != c.want ||
			err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %d-%d, %v; want %s", first, last, err, c.want)
		}
	}
	_, err := Clip(logged("12x12", "R500"), nil, new(9))
	if refusal, ok := errors.AsType[RangeError](err); !ok || !strings.HasSuffix(string(refusal), "0 to 8") {
		t.Errorf("a tick after the crash gives %v", err)
	}
}

func TestAFalseClaimIsLabelledAndNotDrawn(t *testing.T) {
	clip := func(r replay.Replay) ([]byte, error) { return Clip(r, nil, nil) }
	for _, picture := range []func(replay.Replay) ([]byte, error){Preview, clip} {
		claiming := func(score int) []byte {
			r := logged("12x12", "U3")
			r.Claim.Score = &score
			return must(picture(r))
		}
		if lie := claiming(999); bytes.Equal(lie, claiming(0)) || !bytes.Equal(lie, claiming(5000)) {
			t.Error("false claims must give one picture, and the true claim another")
		}
		if _, err := picture(replay.Replay{}); err == nil {
			t.Error("an invalid replay was drawn")
		}
	}
}

func TestTheColoursAreTheSites(t *testing.T) {
	css := string(must(os.ReadFile("../static/css/base.css")))
	for name, c := range map[string]color.RGBA{
		"paper": paper, "wall": wall, "field": field, "field-check": fieldCheck,
		"snake-head": snakeHead, "snake-tail": snakeTail, "apple": appleRed, "leaf": leaf,
	} {
		if rule := fmt.Sprintf("--%s: #%02x%02x%02x;", name, c.R, c.G, c.B); !strings.Contains(css, rule) {
			t.Errorf("base.css lacks %s", rule)
		}
	}
	if len(clipPalette) > 256 {
		t.Errorf("a GIF cannot hold %d colours", len(clipPalette))
	}
}
