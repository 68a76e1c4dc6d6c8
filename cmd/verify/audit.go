package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/replay"
)

type auditCommand struct {
	common
	Tick   *tickNumber `placeholder:"N" help:"Show the board after tick N, not at the end. 0 is the opening."`
	Source string      `arg:"" help:"A file, a folder, a run's id or URL, or - for standard input."`
}

func (*auditCommand) Help() string {
	return "Explain a run: its apples, its refused presses, how it ended, signs of machine play and, if it is rejected, " +
		"where its client diverged from the rules and which bug would explain that."
}

// tickNumber is always decimal, where kong would read 010 as 8.
type tickNumber int

func (n *tickNumber) UnmarshalText(text []byte) error {
	tick, err := strconv.Atoi(string(text))
	if err != nil || tick < 0 {
		return errors.New("takes a whole number from 0")
	}
	*n = tickNumber(tick)
	return nil
}

type auditLine struct {
	origin
	audit.Audit
	Position *position `json:"position,omitempty"`
}

func (c *auditCommand) run(ctx context.Context, std streams, out *console.Console) (status, error) {
	counts, err := examineAll(ctx, c.Server, []string{c.Source}, std, out, c.examine)
	return counts.status(), err
}

func (c *auditCommand) examine(from origin, loaded batch.Loaded) (replay.Verdict, []byte, error) {
	line := auditLine{origin: from, Audit: auditOf(loaded)}
	if line.Verdict != replay.Invalid && (c.Tick != nil || !c.JSON) {
		tick := line.Result.Ticks
		if c.Tick != nil {
			if int(*c.Tick) > tick {
				line.Warnings = append(line.Warnings,
					fmt.Sprintf("the run stops on tick %d, so that is shown in place of tick %d", tick, *c.Tick))
			}
			tick = min(tick, int(*c.Tick))
		}
		var err error
		if line.Position, err = positionAt(loaded.Replay, tick); err != nil {
			return line.Verdict, nil, err
		}
	}
	if c.JSON {
		text, err := console.JSON(line)
		return line.Verdict, text, err
	}
	text := describeAudit(line, loaded.Replay)
	if oneOfSeveral := from != (origin{Source: c.Source}); oneOfSeveral {
		text = append(text, '\n')
	}
	return line.Verdict, text, nil
}

func auditOf(loaded batch.Loaded) audit.Audit {
	if loaded.Invalid != nil {
		return audit.Audit{
			Verdict: replay.Invalid, Code: loaded.Invalid.Code, Detail: loaded.Invalid.Detail, Warnings: loaded.Warnings,
			Apples: []audit.Apple{}, Refused: []audit.Refusal{}, Flags: []audit.Flag{},
		}
	}
	a := evidence.Audit(loaded.Replay)
	report := loaded.CompareStored(reportOf(a))
	a.Verdict, a.Code, a.Detail = report.Verdict, report.Code, report.Detail
	a.Warnings = append(loaded.Warnings, a.Warnings...)
	if loaded.Stored != nil {
		// Only the service has the other runs that this flag needs.
		recomputed := func(f audit.Flag) bool { return f.Name != evidence.FlagCopied }
		a.Flags = append(a.Flags, slices.DeleteFunc(loaded.Stored.Flags, recomputed)...)
	}
	return a
}

func reportOf(a audit.Audit) replay.Report {
	return replay.Report{Verdict: a.Verdict, Code: a.Code, Detail: a.Detail, Result: a.Result}
}
