package audit

import (
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// maxRefused keeps an audit small when a log holds millions of refused presses.
const maxRefused = 1000

// witness writes down what happens in a run.
type witness struct {
	game         *engine.Game // nil for an invalid replay
	apples       []Apple
	refused      []Refusal
	refusedTotal int

	// The rest serves a divergence, which can be on any tick that has a claimed apple.
	claimed           []int         // in order, each once
	heads             []engine.Cell // after each of those ticks, as far as the run goes
	lastPressBefore   int
	twoPressesInATick bool
}

// follow plays the replay for as long as the game takes its ticks.
func (w *witness) follow(r replay.Replay) {
	var err error
	if w.game, err = engine.New(r.Board, r.Game); err != nil {
		return // The verdict is invalid, and says why.
	}
	w.claimed = slices.Compact(slices.Sorted(slices.Values(r.Claim.AppleTicks)))
	w.note()
	for input := range r.Inputs.All() {
		if input.Ticks == 0 {
			w.press(input.Key)
		} else if !w.advance(input.Ticks) {
			return
		}
	}
}

// advance uses the engine's fast path, in stretches that end wherever there may be
// something to note. So its cost follows the log's size more than its ticks.
func (w *witness) advance(ticks int) bool {
	g := w.game
	for ticks > 0 {
		stretch := ticks
		if ticks > 1 {
			head := g.Head()
			apple, _ := g.Apple()
			stretch = min(ticks, max(apple.X-head.X, head.X-apple.X)+max(apple.Y-head.Y, head.Y-apple.Y))
		}
		if next := len(w.heads); next < len(w.claimed) {
			stretch = min(stretch, w.claimed[next]-g.Ticks())
		}
		stretch = max(stretch, 1) // A full board has no apple to measure to.
		_, ok := g.Play(strconv.Itoa(stretch))
		if w.note(); !ok {
			return false
		}
		ticks -= stretch
	}
	return true
}

func (w *witness) press(key engine.Direction) {
	g := w.game
	fate := g.Press(key)
	w.twoPressesInATick = w.twoPressesInATick || w.lastPressBefore == g.Ticks()+1
	w.lastPressBefore = g.Ticks() + 1
	if fate != engine.Reverse && fate != engine.QueueFull {
		return
	}
	w.refusedTotal++
	if len(w.refused) < maxRefused {
		w.refused = append(w.refused, Refusal{Tick: g.Ticks() + 1, Key: key, Fate: fate})
	}
}

func (w *witness) note() {
	g := w.game
	if g.Length() > openingLength+len(w.apples) {
		points := engine.Score(g.Length()) - engine.Score(g.Length()-1)
		w.apples = append(w.apples, Apple{Tick: g.Ticks(), Cell: g.Head(), Points: points})
	}
	if next := len(w.heads); next < len(w.claimed) && w.claimed[next] == g.Ticks() {
		w.heads = append(w.heads, g.Head())
	}
}

func (w *witness) end() End {
	if w.game == nil {
		return End{}
	}
	end := End{Head: w.game.Head(), Heading: w.game.Heading()}
	if isFatal(w.game.Result().Outcome) {
		end.Hit = new(end.Head.Step(end.Heading))
	}
	return end
}

// playout returns the run as the rules played it.
func (w *witness) playout() playout {
	p := playout{result: w.game.Result(), apples: make([]placement, 0, len(w.apples)+1)}
	for _, apple := range w.apples {
		p.apples = append(p.apples, placement{cell: apple.Cell, byRules: apple.Cell, eatenOn: apple.Tick})
	}
	if cell, ok := w.game.Apple(); ok {
		p.apples = append(p.apples, placement{cell: cell, byRules: cell})
	}
	return p
}

// positionOn returns the head after a tick that has a claimed or an eaten apple, and
// the apple that lay on the board for it. For any other tick it returns the last ones.
func (w *witness) positionOn(tick int) (head engine.Cell, apple *engine.Cell) {
	head = w.game.Head()
	if i, found := slices.BinarySearch(w.claimed, tick); found && i < len(w.heads) {
		head = w.heads[i]
	}
	if i := slices.IndexFunc(w.apples, func(a Apple) bool { return a.Tick >= tick }); i >= 0 {
		if w.apples[i].Tick == tick {
			head = w.apples[i].Cell
		}
		return head, new(w.apples[i].Cell)
	}
	if cell, ok := w.game.Apple(); ok {
		apple = &cell
	}
	return head, apple
}
