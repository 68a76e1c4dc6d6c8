package batch

import (
	"context"
	"errors"
	"fmt"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/replay"
)

// The codes that a source adds to those of package replay.
const (
	Unreadable          replay.Code = "unreadable"
	StoredResultDiffers replay.Code = "stored_result_differs"
)

// Item is one replay of a source, not yet downloaded or parsed.
type Item struct {
	Source   string
	Document replay.Document
	// Offset is how many bytes of the whole batch had been read when it was found.
	Offset int64

	remote bool
	err    error
}

// Loaded is an item that has been read.
type Loaded struct {
	Replay   replay.Replay
	Warnings []string
	// Invalid, if not nil, says why there is no replay.
	Invalid *replay.Error
	// Stored is the run as its service shows it, if the source is a run's id or address.
	Stored *remote.Run
}

// Load does the work of reading the item. It may be called from any goroutine.
func (it Item) Load(ctx context.Context, server remote.Server) Loaded {
	var l Loaded
	err := it.err
	switch {
	case it.remote:
		l, err = download(ctx, server, it.Source)
	case err == nil:
		l.Replay, l.Warnings, err = it.Document.Parse()
	}
	if err != nil && !errors.As(err, &l.Invalid) {
		l.Invalid = &replay.Error{Code: Unreadable, Detail: err.Error()}
	}
	return l
}

func download(ctx context.Context, server remote.Server, source string) (Loaded, error) {
	run, err := server.FetchRun(ctx, source)
	if err != nil {
		return Loaded{}, err
	}
	r, warnings, err := replay.Parse(run.Document)
	if run.Status == client.Held || run.Status == client.Disqualified {
		warnings = append(warnings, fmt.Sprintf("the service shows this run as %s, so it does not rank", run.Status))
	}
	return Loaded{Replay: r, Warnings: warnings, Stored: &run}, err
}

// Verify simulates the replay, if there is one, and holds the stored run against it.
func (l Loaded) Verify() replay.Report {
	if l.Invalid != nil {
		return replay.Report{Verdict: replay.Invalid, Code: l.Invalid.Code, Detail: l.Invalid.Detail}
	}
	return l.CompareStored(l.Replay.Verify())
}

// CompareStored turns a report into a rejection if the service shows something else.
func (l Loaded) CompareStored(report replay.Report) replay.Report {
	if l.Stored == nil {
		return report
	}
	mismatches := l.Stored.Compare(l.Replay, report)
	if len(mismatches) == 0 {
		return report
	}
	detail := "the service disagrees with its own replay: " + mismatches.String()
	if report.Verdict == replay.Rejected {
		detail += "; the replay itself is rejected: " + report.Detail
	}
	return replay.Report{Verdict: replay.Rejected, Code: StoredResultDiffers, Detail: detail, Result: report.Result}
}
