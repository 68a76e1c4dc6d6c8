package fromlog

import (
	"bytes"
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
	"github.com/snakeproof/snakeproof/receipt"
	"github.com/snakeproof/snakeproof/replay"
)

// Fate is what the log says of the run on a receipt.
type Fate struct {
	// Index is that of its run.accepted entry.
	Index int64 `json:"index"`
	// Since has a sentence for each later entry that concerns it.
	Since []string `json:"since,omitempty"`
	// Now is its standing, in words.
	Now string `json:"now"`
}

// tracker follows one run and its player through the log.
type tracker struct {
	history
	receipt receipt.Receipt
	played  replay.Replay
	// accepted is the run's entry.
	accepted event.Event
	run      *run
	since    []string
}

// Receipt proves that the run on a receipt is in the log, and that the service still shows it as the log has it.
func Receipt(ctx context.Context, r receipt.Receipt, played replay.Replay, log *logclient.Follower) (Fate, error) {
	t := &tracker{history: newHistory(), receipt: r, played: played}
	if err := log.CatchUp(ctx, t.apply); err != nil {
		return Fate{}, err
	}
	absent := fmt.Sprintf("run %s is not among the %d entries of the log", r.RunID, log.Latest.N)
	switch {
	case t.run == nil && log.IsMirror():
		return Fate{}, errors.New(absent + ", but this mirror may be behind; ask the service itself")
	case t.run == nil:
		return Fate{}, logclient.Unsound("%s, although the service signed for it", absent)
	case !log.IsMirror():
		if err := t.checkShown(ctx, log); err != nil {
			return Fate{}, err
		}
	}
	return Fate{Index: t.run.index, Since: t.since, Now: t.standing()}, nil
}

func (t *tracker) apply(index int64, e *event.Event) (err error) {
	var news string
	switch ofRun, ofPlayer := e.RunID == t.receipt.RunID, e.PlayerID == t.receipt.PlayerID; {
	case ofRun && e.Type == event.RunAccepted:
		if t.run, err = t.accept(index, e); err != nil {
			return err
		}
		t.accepted = *e
		return t.checkAccepted(index, e)
	case ofPlayer && e.Type == event.RunAccepted:
		return t.noteDivision(index, e)
	case ofRun && e.Type == event.RunOpened && t.run != nil:
		digest, opens := openSeal(t.run.digest[:], e)
		if !opens || e.Game != t.played.Game || !bytes.Equal(digest, t.receipt.ReplaySHA256[:]) {
			return logclient.Unsound("entry %d opens the run's seal with another replay than the receipt's", index)
		}
		t.run.sealed, news = false, "its competition ended, and its seal was opened"
	case ofRun && e.Type == event.RunRuled:
		news = "a ruling made it " + e.Status
	case ofPlayer && e.Type == event.PlayerMoved:
		news = "its player was moved to the " + e.Division + " division"
	case ofPlayer:
		news = map[event.Type]string{
			event.PlayerBanned:   "its player was banned",
			event.PlayerUnbanned: "its player's ban was lifted",
			event.PlayerDeleted:  "its player was deleted",
		}[e.Type]
	}
	if news != "" {
		t.moderate(index, e)
		if t.run != nil {
			t.since = append(t.since, fmt.Sprintf("%s: %s (entry %d)", timestamp(e.At), news, index))
		}
	}
	return nil
}

func (t *tracker) checkAccepted(index int64, e *event.Event) error {
	var ms remote.Mismatches
	ms.Compare("player", e.PlayerID, t.receipt.PlayerID)
	ms.Compare("the time", timestamp(e.At), timestamp(t.receipt.SubmittedAt))
	ms.CompareResults(e.Result, t.receipt.Result)
	ms.Compare("board", e.Board, t.played.Board)
	if t.played.Rules.TickMS == 0 {
		ms.Compare("clock", e.Clock, cmp.Or(t.played.Clock, replay.Steady))
	}
	if !t.run.sealed {
		ms.Compare("game", e.Game, t.played.Game)
		ms.Compare("replay_sha256", e.ReplaySHA256, hex.EncodeToString(t.receipt.ReplaySHA256[:]))
	}
	if len(ms) > 0 {
		return logclient.Unsound("entry %d of the log contradicts the receipt: %s", index, ms)
	}
	return nil
}

// checkShown finds a removal, a ruling or a ban that was kept out of the log.
func (t *tracker) checkShown(ctx context.Context, log *logclient.Follower) error {
	began, r, p := log.Next, t.run, t.run.player
	var shownPlayer client.Player
	shown, err := log.Service.Run(ctx, r.id)
	if err == nil {
		shownPlayer, err = log.Service.Player(ctx, p.id)
	}
	missing := logclient.IsMissing(err)
	if err != nil && !missing {
		return err
	}
	if err := log.CatchUp(ctx, t.apply); err != nil || p.deleted || p.moderatedAt >= began {
		return err
	}
	if missing {
		return logclient.Unsound("the service no longer has run %s, and the log records no deletion", r.id)
	}
	var ms remote.Mismatches
	ms.Compare("status", shown.Status, r.status)
	ms.Compare("live", shown.Live, r.live)
	ms.Compare("refereed", shown.Refereed, r.refereed)
	part := cmp.Or(shown.Competition, new(client.Participation))
	ms.Compare("competition", cmp.Or(part.ID, "none"), cmp.Or(t.accepted.CompetitionID, "none"))
	ms.Compare("round", part.Round, t.accepted.Round)
	ms.Compare("counted", part.Counted, t.accepted.Counted)
	ms.Compare("banned", shownPlayer.Banned, p.banned)
	ms.Compare("division", shownPlayer.Division, p.division)
	if ms.CompareResults(shown.Result, r.result); len(ms) > 0 {
		return logclient.Unsound("the service does not show run %s as its log has it: %s", r.id, ms)
	}
	return nil
}

func (t *tracker) standing() string {
	words := string(t.run.status)
	switch p := t.run.player; {
	case p.deleted:
		return "erased with its player's account"
	case p.banned:
		words += ", but not ranked while its player is banned"
	}
	if t.run.sealed {
		words += "; it is sealed, so its replay's hash can be compared with the log's only once its competition has ended"
	}
	return words
}
