package main

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"path"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

// compete plays each round of a competition that has no result yet. The service remembers an attempt
// that was taken and not finished, so running the command again, anywhere, resumes it.
func (p *playCommand) compete(ctx context.Context, c console, me client.Player) error {
	contest, err := p.service.Competition(ctx, competitionID(p.Competition))
	if err != nil {
		return fmt.Errorf("reading the competition: %w", err)
	}
	if err := cmp.Or(checkContest(contest), p.checkPlayer(contest.Board)); err != nil {
		return err
	}
	attempts, err := p.service.Attempts(ctx, contest.ID)
	if err != nil {
		return fmt.Errorf("reading your attempts: %w", err)
	}
	entrant, played := p.player(c), 0
	for _, round := range attempts.Rounds {
		if p.wants(round) {
			if err := p.playRound(ctx, c, entrant, contest, round); err != nil {
				return fmt.Errorf("round %d: %w", round.Round, err)
			}
			played++
		}
	}
	if played == 0 {
		fmt.Fprintln(c.err, "Every round has been played. --again spends another attempt at each, if any is left.")
	}
	own, err := p.service.Standings(ctx, contest.ID, client.Page{}, me.ID)
	if err != nil {
		return fmt.Errorf("reading the standings: %w", err)
	}
	for _, s := range own.Entries {
		fmt.Fprintf(c.err, "rank %d of %d, after %d of %d rounds: mean %.0f ticks, sd %.0f, %d lost\n",
			s.Rank, own.Total, s.RoundsPlayed, contest.Rounds, s.MeanTicks, s.SDTicks, s.Losses)
	}
	return nil
}

// competitionID takes an id, or the link that an organiser shares.
func competitionID(given string) string {
	if link, err := url.Parse(given); err == nil && link.Host != "" {
		return path.Base(link.Path)
	}
	return given
}

// checkContest refuses a competition in which an attempt by this command would be wasted.
func checkContest(contest client.Competition) error {
	switch {
	case contest.Division != client.Bot:
		return fmt.Errorf("%q is for the %s division, not for bots", contest.Name, contest.Division)
	case contest.Require != client.RequireVerified:
		return fmt.Errorf("%q counts only %s runs, and this command plays faster than the clock: it needs a competition that requires verified",
			contest.Name, contest.Require)
	case contest.State == client.CompetitionUpcoming:
		return fmt.Errorf("%q starts at %s", contest.Name, contest.StartsAt.Format(time.RFC3339))
	case contest.State != client.CompetitionOpen:
		return fmt.Errorf("%q has ended", contest.Name)
	}
	return nil
}

func (p *playCommand) wants(round client.RoundAttempts) bool {
	return round.Ticket != nil || round.Used == 0 || p.Again && (round.Left == nil || *round.Left > 0)
}

func (p *playCommand) playRound(ctx context.Context, c console, entrant player, contest client.Competition, round client.RoundAttempts) error {
	ticket := round.Ticket
	if ticket == nil {
		taken, err := p.service.Ticket(ctx, client.TicketRequest{Competition: contest.ID, Round: round.Round})
		if err != nil {
			return err
		}
		ticket = &taken
	}
	r, playErr := entrant.play(ctx, contest.Board, ticket.Game)
	r.Clock = contest.Clock
	if err := cmp.Or(printReplay(c.out, r), playErr); err != nil {
		return fmt.Errorf("%w; the attempt is kept, and the same command plays it again", err)
	}
	run, err := p.service.Submit(ctx, r, ticket.Ticket)
	if err != nil {
		return fmt.Errorf("submitting it: %w", err)
	}
	if entered := run.Competition; entered != nil && !entered.Counted {
		return fmt.Errorf("run %s does not count: %s", run.ID, entered.Reason)
	}
	fmt.Fprintln(c.err, printable(fmt.Sprintf("round %d of %d: run %s, %s, score %d in %d ticks",
		round.Round, contest.Rounds, run.ID, run.Status, run.Result.Score, run.Result.Ticks)))
	return nil
}
