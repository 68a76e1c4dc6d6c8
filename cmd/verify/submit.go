package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/batch"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/console"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/replay"
)

type submitCommand struct {
	common
	Name     string          `placeholder:"NAME" help:"Submit as this player, who is registered on first use."`
	Division client.Division `placeholder:"bot" help:"Register --name in this division. By default, human."`
	Mode     string          `placeholder:"NAME" help:"Where the runs rank. By default, the mode that fits each."`
	Files    []string        `arg:"" name:"file" help:"A file, a folder, or - for standard input."`

	service remote.Service
	player  *client.Client // nil until there is a replay to send
}

func (*submitCommand) Help() string {
	return "Send each replay to the service, and print its rank and link, or its audit. Sending one again is safe. " +
		"Without --name, the player is SNAKEPROOF_TOKEN's, or else the one whose token is kept."
}

// submitLine has a run if the service accepted the replay, and an audit if it rejected it.
type submitLine struct {
	verdictLine
	URL   string             `json:"url,omitempty"`
	Run   *client.Submission `json:"run,omitempty"`
	Audit *audit.Audit       `json:"audit,omitempty"`
}

func (c *submitCommand) run(ctx context.Context, std streams, out *console.Console) (_ status, err error) {
	if c.service, err = c.Server.Open(); err != nil {
		return invalid, err
	}
	counts, size := tally{}, batch.Size(ctx, c.Files)
	// The replays go one at a time, so that the service accepts them in the order given.
	for item := range batch.Items(c.Files, std.in) {
		loaded := item.Load(ctx, c.Server)
		if loaded.Invalid == nil && c.player == nil {
			if c.player, err = c.choosePlayer(ctx, std); err == nil {
				err = c.checkDivision(ctx)
			}
			if err != nil {
				return invalid, err
			}
		}
		line, err := c.send(ctx, originOf(item), loaded)
		if err != nil {
			return invalid, fmt.Errorf("stopped at %s; it is safe to send everything again: %w", line.origin, err)
		}
		text, err := line.describe(loaded.Replay)
		if err == nil {
			_, err = c.words(out).Write(text)
		}
		if err := cmp.Or(err, c.printJSON(out, line)); err != nil {
			return invalid, err
		}
		counts[line.Verdict]++
		out.Show(console.Progress{Count: counts.total(), Noun: "replays", Done: item.Offset, Total: size})
	}
	if counts.total() > 1 {
		fmt.Fprintf(c.words(out), "\n%s\n", counts)
	}
	return counts.status(), nil
}

func (c *submitCommand) choosePlayer(ctx context.Context, std streams) (*client.Client, error) {
	if token := remote.Token(); token != "" {
		player := c.service.As(token)
		if c.Name == "" {
			return player, nil
		}
		if me, err := player.Me(ctx); err == nil && remote.SameName(me.Name, c.Name) {
			return player, nil
		}
	}
	name, err := c.nameToUse()
	if err != nil {
		return nil, err
	}
	if player, err := signIn(ctx, c.service, name); player != nil || err != nil {
		return player, err
	}
	token, path, err := register(ctx, c.service, client.Registration{Name: name, Division: c.Division})
	if err != nil {
		return nil, err
	}
	fmt.Fprintf(std.err, "Registered %s at %s. The token is in %s\n",
		console.Escape(name), c.service.URL, console.Escape(path))
	return c.service.As(token), nil
}

// checkDivision keeps a program's runs from going to a person's account that already has the name.
func (c *submitCommand) checkDivision(ctx context.Context) error {
	if c.Division == "" {
		return nil
	}
	me, err := c.player.Me(ctx)
	if err == nil && me.Division != c.Division {
		err = fmt.Errorf("%q is in the %s division, so nothing was sent: choose another --name", me.Name, me.Division)
	}
	return err
}

// nameToUse does not choose between several kept names, since a run cannot be moved to another player.
func (c *submitCommand) nameToUse() (string, error) {
	if c.Name != "" {
		return c.Name, nil
	}
	kept, err := logins(c.service)
	if len(kept) == 0 || slices.ContainsFunc(kept, func(l login) bool { return !remote.SameName(l.Name, kept[0].Name) }) {
		return "", cmp.Or(err, errors.New("say whose runs these are, with --name NAME or a token in SNAKEPROOF_TOKEN"))
	}
	return kept[0].Name, nil
}

// send returns an error only for what would stop the other replays too.
func (c *submitCommand) send(ctx context.Context, from origin, loaded batch.Loaded) (submitLine, error) {
	line := submitLine{verdictLine: verdictLine{origin: from, Verdict: replay.Invalid, Warnings: loaded.Warnings}}
	if loaded.Invalid != nil {
		line.Code, line.Detail = loaded.Invalid.Code, loaded.Invalid.Detail
		return line, nil //nolint:nilerr // the line reports it
	}
	run, err := c.player.SubmitWith(ctx, loaded.Replay, client.Labels{Mode: c.Mode})
	if err == nil {
		line.Verdict, line.Result, line.Run, line.URL = replay.Verified, run.Result, &run, c.service.Link("runs", run.ID)
		line.Warnings = append(line.Warnings, run.Warnings...)
		return line, nil
	}
	problem, ok := errors.AsType[*client.Problem](err)
	ofThisReplay := []int{http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}
	if !ok || !slices.Contains(ofThisReplay, problem.Status) {
		return line, err
	}
	line.Code, line.Detail = replay.Code(problem.Code), problem.Detail
	if problem.Result != nil {
		line.Verdict, line.Result, line.Audit = replay.Rejected, *problem.Result, new(auditOf(loaded))
		line.URL = c.service.Link("runs", problem.RunID)
	}
	return line, nil
}

func (l submitLine) describe(r replay.Replay) (text []byte, err error) {
	text = l.verdictLine.describe()
	if l.Audit != nil && l.Audit.Verdict == replay.Rejected {
		audited := auditLine{origin: l.origin, Audit: *l.Audit}
		if audited.Position, err = positionAt(r, l.Audit.Result.Ticks); err != nil {
			return nil, err
		}
		text = describeAudit(audited, r)
	}
	if l.Run != nil {
		text = fmt.Appendf(text, "  %s\n", console.Escape(describeStanding(*l.Run)))
	}
	if l.URL != "" {
		text = fmt.Appendf(text, "  %s\n", console.Escape(l.URL))
	}
	return text, nil
}

func describeStanding(s client.Submission) (words string) {
	if !s.Created {
		words = "already submitted; "
	}
	switch place := describeSeason(s.Mode, s.Season); {
	case s.Hold != nil:
		return words + "held: " + s.Hold.Message
	case s.NotRanked != "" || s.Rank == nil:
		return words + "not ranked: " + cmp.Or(s.NotRanked, "it has yet to reach the leaderboard")
	case s.PersonalBest:
		return words + fmt.Sprintf("rank %d on %s, as %s's best", *s.Rank, place, s.Player.Name)
	default:
		return words + fmt.Sprintf("%s keeps rank %d on %s with another run", s.Player.Name, *s.Rank, place)
	}
}
