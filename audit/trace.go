package audit

import (
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// maxRefused keeps an audit small when a log holds millions of refused presses.
const maxRefused = 1000

// trace records what happens in a run by the rules.
type trace struct {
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

// follow plays a valid replay for as long as the game takes its ticks.
func (t *trace) follow(r replay.Replay) {
	t.game, _ = r.NewGame()
	t.claimed = slices.Compact(slices.Sorted(slices.Values(r.Claim.AppleTicks)))
	t.note()
	for input := range r.Inputs.All() {
		if input.Ticks == 0 {
			t.press(input.Key)
		} else if !t.advance(input.Ticks) {
			return
		}
	}
}

// advance uses the engine's fast path, in stretches that end wherever there may be
// something to note. So its cost follows the log's size more than its ticks.
func (t *trace) advance(ticks int) bool {
	g := t.game
	for ticks > 0 {
		stretch := ticks
		if ticks > 1 {
			apple, _ := g.Apple()
			stretch = min(ticks, g.Distance(g.Head(), apple))
		}
		if next := len(t.heads); next < len(t.claimed) {
			stretch = min(stretch, t.claimed[next]-g.Ticks())
		}
		stretch = max(stretch, 1) // A full board has no apple to measure to.
		_, ok := g.Play(strconv.Itoa(stretch))
		if t.note(); !ok {
			return false
		}
		ticks -= stretch
	}
	return true
}

func (t *trace) press(key engine.Direction) {
	g := t.game
	fate := g.Press(key)
	t.twoPressesInATick = t.twoPressesInATick || t.lastPressBefore == g.Ticks()+1
	t.lastPressBefore = g.Ticks() + 1
	if fate != engine.Reverse && fate != engine.QueueFull {
		return
	}
	t.refusedTotal++
	if len(t.refused) < maxRefused {
		t.refused = append(t.refused, Refusal{Tick: g.Ticks() + 1, Key: key, Fate: fate})
	}
}

func (t *trace) note() {
	g := t.game
	if eaten := g.Apples(); eaten > len(t.apples) {
		points := g.Rules().Score(eaten) - g.Rules().Score(eaten-1)
		t.apples = append(t.apples, Apple{Tick: g.Ticks(), Cell: g.Head(), Points: points})
	}
	if next := len(t.heads); next < len(t.claimed) && t.claimed[next] == g.Ticks() {
		t.heads = append(t.heads, g.Head())
	}
}

func (t *trace) end() End {
	if t.game == nil {
		return End{}
	}
	end := End{Head: t.game.Head(), Heading: t.game.Heading()}
	if isFatal(t.game.Result().Outcome) {
		end.Hit = new(t.game.Step(end.Head, end.Heading))
	}
	return end
}

// playout returns the run as the rules played it.
func (t *trace) playout() playout {
	p := playout{result: t.game.Result(), apples: make([]placement, 0, len(t.apples)+1)}
	for _, apple := range t.apples {
		p.apples = append(p.apples, placement{cell: apple.Cell, byRules: apple.Cell, eatenOn: apple.Tick})
	}
	if cell, ok := t.game.Apple(); ok {
		p.apples = append(p.apples, placement{cell: cell, byRules: cell})
	}
	return p
}

// positionOn returns the head after a tick that has a claimed or an eaten apple, and
// the apple that lay on the board for it. For any other tick it returns the last ones.
func (t *trace) positionOn(tick int) (head engine.Cell, apple *engine.Cell) {
	head = t.game.Head()
	if i, found := slices.BinarySearch(t.claimed, tick); found && i < len(t.heads) {
		head = t.heads[i]
	}
	if i := slices.IndexFunc(t.apples, func(a Apple) bool { return a.Tick >= tick }); i >= 0 {
		if t.apples[i].Tick == tick {
			head = t.apples[i].Cell
		}
		return head, new(t.apples[i].Cell)
	}
	if cell, ok := t.game.Apple(); ok {
		apple = &cell
	}
	return head, apple
}
