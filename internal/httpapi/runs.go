package httpapi

import (
	"context"
	"fmt"
	"net/http"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service/intake"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/runs"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
	"github.com/snakeproof/snakeproof/replay"
)

func (s *server) runRoutes() []route {
	return []route{
		{http.MethodPost, "/v1/tickets", players, limits.Write, s.issueTicket, nil},
		{http.MethodPost, "/v1/progress", recentPlayers, limits.Report, s.reportProgress, nil},
		{http.MethodPost, "/v1/runs", recentPlayers, limits.Submission, s.submit,
			[]string{"mode", "ticket", "stamp", "client"}},
		{http.MethodGet, "/v1/runs/{id}", anyone, limits.Read, s.run, nil},
		{http.MethodGet, "/v1/runs/{id}/replay", anyone, limits.Download, s.replay, nil},
		{http.MethodGet, "/v1/players/{id}/runs", anyone, limits.Read, s.playerRuns, paged()},
	}
}

const noClaimWarning = "the replay has no claim, so nothing shows whether your game and the rules agree on this run; " +
	"send at least claim.score and claim.apple_ticks"

func (s *server) submit(c *call) error {
	var (
		submission *intake.Submission
		warnings   []string
	)
	if err := c.MayStore(); err != nil {
		return err
	}
	labels := intake.Labels{
		Mode: c.query.Get("mode"), Ticket: c.query.Get("ticket"), Stamp: c.query.Get("stamp"),
		Client: c.query.Get("client"),
	}
	if err := model.CheckClient(labels.Client); err != nil {
		return s.blameTokenFirst(c, err)
	}
	err := s.withReplay(c, func(r replay.Replay, ignored []string) error {
		if warnings = ignored; r.Claim.IsZero() {
			warnings = append(warnings, noClaimWarning)
		}
		submission = s.Intake.Simulate(c.caller, r, labels)
		return nil
	})
	if err != nil {
		return s.blameTokenFirst(c, err)
	}
	// The answer is awaited even if the client leaves, or what it stored would go uncounted.
	result, err := s.Intake.Submit(context.WithoutCancel(c.context()), c.token, submission)
	if model.CodeOf(err) == model.Unauthorized {
		s.Accounts.Forget(c.token)
	}
	if err != nil {
		return err
	}
	if result.Created {
		c.Stored(submission.Bytes())
	}
	return s.sendSubmission(c, result, warnings)
}

func (s *server) sendSubmission(c *call, result intake.Result, warnings []string) error {
	run := result.Run
	run.RevealTo(c.caller)
	if result.Created {
		s.metrics.countRun(run)
	}
	if run.RepeatsEarlierSeason() {
		warnings = append(warnings, "this run repeats one of an earlier season without scoring more, so it does not rank")
	}
	if run.Status == model.Rejected {
		return &client.Problem{
			Status: http.StatusUnprocessableEntity, Code: string(run.Code), Detail: run.Detail,
			Result: &run.Result, RunID: run.ID, Warnings: warnings,
		}
	}
	answer := client.Submission{
		Run: wireRun(run), Rank: wireRank(result.Rank), PersonalBest: result.PersonalBest, Warnings: warnings,
	}
	if run.Status == model.Held {
		hold, err := s.Moderation.Explain(c.context(), run)
		if err != nil {
			return err
		}
		answer.Hold = new(client.Hold(hold))
	}
	s.setLocation(c, "/v1/runs/"+run.ID)
	return c.sendJSON(createdOrOK(result.Created), answer)
}

// loadRun returns the run that the path names, revealed if the caller may see it.
func (s *server) loadRun(c *call) (*model.Run, error) {
	run, err := snapshot(c, func(tx *store.Tx) (*model.Run, error) { return runs.ByID(tx, c.subject()) })
	if err != nil {
		return nil, err
	}
	return run, s.reveal(c, run)
}

func (s *server) run(c *call) error {
	run, err := s.loadRun(c)
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, wireRun(run))
}

func (s *server) playerRuns(c *call) error {
	reader, err := s.reader(c)
	if err != nil {
		return err
	}
	return s.readPage(c, func(tx *store.Tx, page paging.Request) (any, error) {
		found, err := runs.OfPlayer(tx, reader, c.subject(), page)
		return client.RunPage{Runs: xslices.Map(found.Items, wireRun), NextCursor: client.Cursor(found.Next)}, err
	})
}

// loadReplay returns the run that the path names, with its canonical replay, unless it is sealed to the caller.
func (s *server) loadReplay(c *call) (run *model.Run, canonical []byte, err error) {
	canonical, err = snapshot(c, func(tx *store.Tx) (_ []byte, err error) {
		if run, err = runs.ByID(tx, c.subject()); err != nil {
			return nil, err
		}
		return runs.Replay(tx, run, c.Hold)
	})
	if err == nil {
		err = s.refuseSealed(c, run)
	}
	if err != nil {
		return nil, nil, err
	}
	return run, canonical, nil
}

// analyse passes the run that the path names, with its replay, to work that simulates it.
func (s *server) analyse(c *call, work func(*model.Run, replay.Replay) error) error {
	run, canonical, err := s.loadReplay(c)
	if err != nil {
		return err
	}
	return c.Compute(func() error {
		r, _, err := replay.Parse(canonical)
		if err != nil {
			return fmt.Errorf("the stored replay of run %s: %w", run.ID, err)
		}
		return work(run, r)
	})
}

func (s *server) replay(c *call) error {
	_, canonical, err := s.loadReplay(c)
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, jsonType, canonical)
}
