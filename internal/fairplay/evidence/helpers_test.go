package evidence_test

import (
	"slices"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/bot"
	"github.com/snakeproof/snakeproof/internal/bot/lookalike"
	"github.com/snakeproof/snakeproof/internal/bot/scripted"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

func square(side int) engine.Board { return engine.Board{Width: side, Height: side} }

func defaultBoards() []engine.Board {
	return []engine.Board{square(12), square(16), square(20), square(30)}
}

func playBot(t testing.TB, agent string, board engine.Board, game uint32, o bot.Options) replay.Replay {
	t.Helper()
	r, err := bot.Play(agent, board, game, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func replayOf(t testing.TB, board engine.Board, game uint32, inputs string) replay.Replay {
	t.Helper()
	log, err := replay.ParseLog(inputs)
	if err != nil {
		t.Fatal(err)
	}
	return replay.Replay{Board: board, Game: game, Clock: replay.Steady, Inputs: log}
}

func newRecorder(t testing.TB, board engine.Board, game uint32) *replay.Recorder {
	t.Helper()
	recorder, err := replay.NewRecorder(board, game, replay.Blitz)
	if err != nil {
		t.Fatal(err)
	}
	return recorder
}

// examine returns the evidence of a run that must be verified.
func examine(t testing.TB, r replay.Replay) *evidence.Evidence {
	t.Helper()
	report, e := evidence.Examine(r)
	if report.Verdict != replay.Verified {
		t.Fatalf("the run is %s: %s", report.Verdict, report.Detail)
	}
	return e
}

func flagNames(e *evidence.Evidence) (names []string) {
	for _, f := range e.Flags() {
		names = append(names, f.Name)
	}
	return names
}

func wantFlags(t testing.TB, r replay.Replay, want ...string) {
	t.Helper()
	if e := examine(t, r); !slices.Equal(flagNames(e), want) {
		t.Errorf("game %d on %s has flags %q, want %q; readings: %v", r.Game, r.Board, flagNames(e), want, e.Readings())
	}
}

// habitFlags leaves out reaction, which any bot that heads for the apple may get.
func habitFlags(e *evidence.Evidence) []audit.Flag {
	return slices.DeleteFunc(e.Flags(), func(f audit.Flag) bool { return f.Name == evidence.FlagReaction })
}

func pathOf(t testing.TB, r replay.Replay) int64 {
	t.Helper()
	return examine(t, r).RepeatHashes()[0]
}

// A step is one tick of a path.
type step struct {
	heading engine.Direction
	apples  int // eaten by the end of the tick
}

type tracer struct {
	steps []step
}

func (*tracer) Pressed(*engine.Game, engine.Direction, engine.Fate) {}

func (tr *tracer) Ticked(g *engine.Game) {
	tr.steps = append(tr.steps, step{g.Heading(), g.Result().Apples})
}

func stepsOf(r replay.Replay) []step {
	var tr tracer
	r.Verify(&tr)
	return tr.steps
}

// padded takes the path of r on another clock, with a press on every tick and a
// refused and a straight one after it.
func padded(t testing.TB, r replay.Replay) replay.Replay {
	t.Helper()
	recorder := newRecorder(t, r.Board, r.Game)
	for _, s := range stepsOf(r) {
		recorder.Press(s.heading)
		recorder.Press(s.heading.Opposite())
		recorder.Press(s.heading)
		recorder.Tick()
	}
	return recorder.Replay()
}

// carefulRun returns the first scripted run of game 914 on 12x12 to reach a length.
func carefulRun(t testing.TB, length int) replay.Replay {
	t.Helper()
	for seed := range uint64(1000) {
		r, err := scripted.New(seed).Play(square(12), 914)
		if err != nil {
			t.Fatal(err)
		}
		if *r.Claim.Length >= length {
			return r
		}
	}
	t.Fatalf("no scripted player reaches length %d", length)
	return replay.Replay{}
}

// retrace plays some steps on the deal of r.
func retrace(t testing.TB, r replay.Replay, steps []step) *replay.Recorder {
	t.Helper()
	recorder := newRecorder(t, r.Board, r.Game)
	for _, s := range steps {
		recorder.Press(s.heading)
		recorder.Tick()
	}
	return recorder
}

func playSearcher(t testing.TB, s lookalike.Searcher, board engine.Board, game uint32, length int) replay.Replay {
	t.Helper()
	r, err := s.Play(board, game, 1, length)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func playAs(t testing.TB, p scripted.Player, board engine.Board, game uint32) replay.Replay {
	t.Helper()
	r, err := p.Play(board, game)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
