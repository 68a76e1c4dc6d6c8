package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

// compete plays each round of a competition that has no result yet. The service remembers an attempt
// that was taken and not finished, so running the command again, anywhere, resumes it.
//
// A game in which the program fails is not submitted, so that one bug cannot spend a whole contest's attempts.
func (p *playCommand) compete(ctx context.Context, c console) error {
	me, err := p.service.Me(ctx)
	if err != nil {
		return fmt.Errorf("asking the service whose token this is: %w", err)
	}
	id, invite := parseCompetition(p.Competition)
	contest, err := p.service.Competition(ctx, id)
	if err != nil {
		return fmt.Errorf("reading the competition: %w", err)
	}
	p.Mode = mode{contest.Mode, contest.Board, contest.Rules}
	if err := cmp.Or(checkContest(contest), p.checkPlayer(p.Mode)); err != nil {
		return err
	}
	if invite != "" {
		if err := p.service.Enter(ctx, id, invite); err != nil {
			return fmt.Errorf("accepting the invitation: %w", err)
		}
	}
	attempts, err := p.service.Attempts(ctx, contest.ID)
	if err != nil {
		return fmt.Errorf("reading your attempts: %w", err)
	}
	rounds := slices.DeleteFunc(attempts.Rounds, p.skips)
	lost := 0
	for _, round := range rounds {
		err := p.playRound(ctx, c, contest, round)
		if _, failed := errors.AsType[playError](err); failed && ctx.Err() == nil {
			fmt.Fprintln(c.err, printable(fmt.Sprintf("round %d of %d is lost: %v", round.Round, contest.Rounds, err)))
			lost++
		} else if err != nil {
			return fmt.Errorf("round %d: %w", round.Round, err)
		}
	}
	if len(rounds) == 0 {
		fmt.Fprintln(c.err, "Every round has been played. --again spends another attempt at each, if any is left.")
	}
	own, err := p.service.Standings(ctx, contest.ID, client.Page{}, me.ID)
	if err != nil {
		return fmt.Errorf("reading the standings: %w", err)
	}
	for _, s := range own.Entries {
		result := fmt.Sprintf("mean %.0f ticks, sd %.0f", s.MeanTicks, s.SDTicks)
		if s.Losses > 0 { // A lost game is short, so the mean would flatter it.
			result = fmt.Sprintf("score %d, %d won", s.Score, s.Wins)
		}
		fmt.Fprintf(c.err, "rank %d of %d, after %d of %d rounds: %s, %d lost\n",
			s.Rank, own.Total, s.RoundsPlayed, contest.Rounds, result, s.Losses)
	}
	if lost > 0 {
		return fmt.Errorf("the program failed in %d of %d rounds, which score nothing; "+
			"their attempts are kept, and the same command plays them again", lost, contest.Rounds)
	}
	return nil
}

// playError is a fault of the player's, which leaves the other rounds worth playing.
type playError struct{ error }

// parseCompetition takes an id, or the link that an organiser shares, which may be an invitation.
func parseCompetition(given string) (id, invite string) {
	id, invite, _ = strings.Cut(given, "#invite=")
	if link, err := url.Parse(id); err == nil && link.Host != "" {
		id = path.Base(link.Path)
	}
	return id, invite
}

// checkContest refuses a competition in which an attempt by this command would be wasted.
func checkContest(contest client.Competition) error {
	switch {
	case contest.Division != client.Bot:
		return fmt.Errorf("%q is for the %s division, not for bots", contest.Name, contest.Division)
	case contest.Require != client.RequireVerified:
		return fmt.Errorf("%q counts only %s runs, and this command plays faster than the clock: "+
			"it needs a competition that requires verified", contest.Name, contest.Require)
	case contest.State == client.CompetitionUpcoming:
		return fmt.Errorf("%q starts at %s", contest.Name, contest.StartsAt.Format(time.RFC3339))
	case contest.State == client.CompetitionCancelled:
		return fmt.Errorf("%q is cancelled", contest.Name)
	case contest.State != client.CompetitionOpen:
		return fmt.Errorf("%q has ended", contest.Name)
	}
	return nil
}

func (p *playCommand) skips(round client.RoundAttempts) bool {
	played, exhausted := round.Used > 0 && round.Ticket == nil, round.Left != nil && *round.Left == 0
	return played && (exhausted || !p.Again)
}

func (p *playCommand) playRound(
	ctx context.Context, c console, contest client.Competition, round client.RoundAttempts,
) error {
	ticket := round.Ticket
	if ticket == nil {
		taken, err := p.service.Ticket(ctx, client.TicketRequest{Competition: contest.ID, Round: round.Round})
		if err != nil {
			return err
		}
		ticket = &taken
	}
	r, playErr := p.player(c).play(ctx, contest.Board, contest.Rules, ticket.Game)
	r.Clock = contest.Clock
	if err := printReplay(c.out, r); err != nil {
		return err
	}
	if playErr != nil {
		return playError{playErr}
	}
	run, err := p.service.Submit(ctx, r, ticket.Ticket)
	if err != nil {
		return fmt.Errorf("submitting it: %w", err)
	}
	if entered := run.Competition; entered != nil && !entered.Counted {
		return fmt.Errorf("run %s does not count: %s", run.ID, entered.Reason)
	}
	fmt.Fprintln(c.err, printable(fmt.Sprintf("round %d of %d: run %s, %s, score %d in %d ticks",
		round.Round, contest.Rounds, run.ID, run.Status, run.Result.Score, run.Result.Ticks)+describeHold(run)))
	return nil
}
