package ledger

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/evidence"
	"github.com/snakeproof/snakeproof/internal/standings"
	"github.com/snakeproof/snakeproof/replay"
)

// acceptAll commits a batch, and leaves an answer or an error in each submission.
func (l *Ledger) acceptAll(batch []*submission) {
	for _, s := range batch {
		s.err = errWrongToken // until its player is found
	}
	// Every round trip is time for which all other writes wait, so statements travel together where they can.
	var found findings
	opening := beginWrite()
	found.queuePrecedents(opening, batch)
	found.queueOriginals(opening, batch)
	_, err := transact(context.Background(), l.primary, opening, timeout, func(ctx context.Context, tx pgx.Tx) (nothing, error) {
		return nothing{}, l.accept(ctx, tx, found.precedents, found.originals)
	})
	if err != nil {
		for _, s := range batch {
			s.answer, s.err = client.Submission{}, err
		}
	}
}

func (l *Ledger) accept(ctx context.Context, tx pgx.Tx, precedents []precedent, originals map[int64]original) error {
	var (
		now     = l.now()
		fresh   []*newRun
		retries []*precedent
		offers  []standings.Entry
		seats   = make([]standings.Seat, len(precedents))
	)
	for i := range precedents {
		p := &precedents[i]
		p.err, seats[i] = nil, p.player.seat(p.board)
		if p.retry {
			retries = append(retries, p)
			continue
		}
		run := l.judge(p, originals, now)
		fresh, offers = append(fresh, run), run.appendOffers(offers)
	}
	if err := answerRetries(ctx, tx, retries); err != nil {
		return fmt.Errorf("answer retries: %w", err)
	}

	held, err := standings.Offer(ctx, tx, insertRuns(fresh), offers, seats)
	for i, p := range precedents {
		if best, ranked := held[seats[i]]; ranked {
			p.answer.Rank, p.answer.PersonalBest = &best.Rank, best.Run == p.seq
		}
	}
	return err
}

// newRun is a submission that has been judged, and is about to be stored. Its answer holds the run.
type newRun struct {
	*precedent
	daily       bool
	spentTicket *int64
	// doubts are the reasons for which the service opens a dispute.
	doubts []string
}

// judge decides a submission's status, flags and liveness.
func (l *Ledger) judge(p *precedent, originals map[int64]original, now time.Time) *newRun {
	p.answer.Created = true
	p.answer.Run = client.Run{
		ID: newID(), Player: p.player.ref(), Board: p.board, Game: p.game, Clock: p.clock, Status: client.Verified,
		Result: p.report.Result, Flags: p.flags, NotLiveReason: p.noTicket, SubmittedAt: now, History: []client.Action{},
	}
	judged, run := &newRun{precedent: p, daily: p.game == l.dailyGame(p.board, now)}, &p.answer.Run
	if p.report.Verdict != replay.Verified {
		run.Status, run.Code, run.Detail, run.NotLiveReason = client.Rejected, p.report.Code, p.report.Detail, client.RunRejected
		return judged
	}

	if p.ticket != nil {
		var spent bool
		if run.NotLiveReason, spent = p.ticket.judge(run, p.arrived, p.ticketUsed); spent {
			judged.spentTicket = &p.ticket.Serial
		}
		run.Live = run.NotLiveReason == ""
	}
	if shared, from, ok := copiedStretch(p, originals); ok {
		run.Flags = append(slices.Clip(run.Flags), evidence.Copied(shared, from.runID))
	}
	if p.player.Division == client.Human {
		judged.doubts = flagDoubts(run.Flags)
	}
	if l.holdsForFlags(p.player.Division, run) {
		run.Status = client.Held
	}
	if p.disqualifiedRun != "" {
		run.Status = client.Held
		judged.doubts = append(judged.doubts, heldAsRepeat(p.disqualifiedRun))
	}
	return judged
}

func (l *Ledger) holdsForFlags(division client.Division, run *client.Run) bool {
	return l.config.HoldFlagged && division == client.Human && len(run.Flags) > 0
}

// copiedStretch finds the first stretch that another player had first, and follows it as far as it goes.
func copiedStretch(p *precedent, originals map[int64]original) (shared evidence.Stretch, from original, ok bool) {
	for _, stretch := range p.stretches {
		switch o, known := originals[stretch.Hash]; {
		case !known || o.player == p.player.seq:
		case !ok:
			shared, from, ok = stretch, o, true
		case o == from && stretch.FirstApple <= shared.LastApple+1:
			shared.LastApple = stretch.LastApple
		}
	}
	return shared, from, ok
}

func (r *newRun) appendOffers(offers []standings.Entry) []standings.Entry {
	run := &r.answer.Run
	if run.Status != client.Verified || r.player.Banned {
		return offers
	}
	p := placing{
		player: r.player.seq, run: r.seq, bot: r.player.Division == client.Bot, board: run.Board, game: run.Game,
		length: run.Result.Length, lastAppleTick: run.Result.LastAppleTick,
		live: run.Live, daily: r.daily, submittedAt: run.SubmittedAt, repeatedAt: r.repeatedAt,
	}
	return p.appendEntries(offers)
}

// answerRetries answers each with the stored run as it now is.
func answerRetries(ctx context.Context, tx pgx.Tx, retries []*precedent) error {
	if len(retries) == 0 {
		return nil
	}
	seqs := column(retries, func(p *precedent) int64 { return p.seq })
	// A first attempt that timed out may have committed without reaching a synchronous standby.
	// Only a transaction that writes waits for the standby, so this one must write before it acknowledges.
	if _, err := tx.Exec(ctx, `UPDATE runs SET daily = daily WHERE seq = ANY ($1)`, seqs); err != nil {
		return err
	}
	stored, err := runsBySeq(ctx, tx, seqs)
	if err != nil {
		return err
	}
	for _, p := range retries {
		p.answer.Run = stored[p.seq].Run
	}
	return nil
}
