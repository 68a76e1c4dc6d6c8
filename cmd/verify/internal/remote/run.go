package remote

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// Run is a run as a service shows it, with the replay that it serves for it.
type Run struct {
	client.Run
	Document []byte
}

// FetchRun downloads a run, given its id or its address.
func (s Server) FetchRun(ctx context.Context, given string) (Run, error) {
	errOtherPath := errors.New(
		"not a run's address, which ends in /runs/ID; download any other replay first, or pipe it into `verify -`")
	if leaderboardPath().MatchString(given) || competitionPath().MatchString(given) {
		errOtherPath = errors.New("this is a leaderboard's address: check it with `verify leaderboard URL`")
	}
	service, id, err := s.locate(given, runPath(), errOtherPath)
	if err != nil {
		return Run{}, err
	}
	reader := s.Authorize(service) // A sealed run is shown only to its owner and moderators.
	run, err := reader.Run(ctx, id)
	if err != nil {
		return Run{}, err
	}
	document, err := reader.Replay(ctx, id)
	return Run{Run: run, Document: document}, err
}

// Mismatch is one thing that a service shows wrongly.
type Mismatch struct {
	Field    string `json:"field"`
	Shown    string `json:"shown"`
	Expected string `json:"expected"`
}

// NewMismatch writes out the two values of a field.
func NewMismatch(field string, shown, expected any) Mismatch {
	return Mismatch{field, fmt.Sprint(shown), fmt.Sprint(expected)}
}

func (m Mismatch) String() string {
	return fmt.Sprintf("%s is shown as %s, and should be %s", m.Field, m.Shown, m.Expected)
}

// Mismatches collects the fields that differ.
type Mismatches []Mismatch

// Compare adds the field if its two values read differently.
func (ms *Mismatches) Compare(field string, shown, expected any) {
	if shown == expected {
		return
	}
	if m := NewMismatch(field, shown, expected); m.Shown != m.Expected {
		*ms = append(*ms, m)
	}
}

func (ms Mismatches) String() string {
	texts := make([]string, len(ms))
	for i, m := range ms {
		texts[i] = m.String()
	}
	return strings.Join(texts, "; ")
}

// Compare holds what the service shows against its replay r and our report on r.
func (run Run) Compare(r replay.Replay, report replay.Report) Mismatches {
	var ms Mismatches
	// Holding or disqualifying a run is a moderator's business, not the rules'.
	if (run.Status == client.Rejected) != (report.Verdict == replay.Rejected) {
		ms.Compare("status", run.Status, report.Verdict)
	}
	ms.Compare("board", run.Board, r.Board)
	ms.Compare("game", run.Game, r.Game)
	ms.Compare("clock", run.Clock, r.Clock)
	ms.CompareResults(run.Result, report.Result)
	return ms
}

// CompareResults adds each field in which two results differ.
func (ms *Mismatches) CompareResults(shown, expected engine.Result) {
	ms.Compare("score", shown.Score, expected.Score)
	ms.Compare("length", shown.Length, expected.Length)
	ms.Compare("apples", shown.Apples, expected.Apples)
	ms.Compare("ticks", shown.Ticks, expected.Ticks)
	ms.Compare("last_apple_tick", shown.LastAppleTick, expected.LastAppleTick)
	ms.Compare("outcome", shown.Outcome, expected.Outcome)
}
