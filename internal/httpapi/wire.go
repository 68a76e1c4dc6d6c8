package httpapi

import (
	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/fairplay/evidence"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// The functions in this file give the service's types the API's form, which is package client's.

// wireRank writes no rank as null.
func wireRank(rank int) *int {
	if rank == 0 {
		return nil
	}
	return &rank
}

func wirePlayerRef(p model.Player) client.PlayerRef { return client.PlayerRef{ID: p.ID, Name: p.Name} }

func wirePlayer(p model.Player, stats []model.Stats) client.Player {
	return client.Player{
		ID: p.ID, Name: p.Name, Division: client.Division(p.Division),
		Banned: p.Banned, NameLocked: p.NameLocked, CreatedAt: p.CreatedAt,
		Stats: xslices.Map(stats, func(s model.Stats) client.Stats {
			return client.Stats{
				Mode: s.Season.Mode, Season: s.Season.Number, Board: s.Board,
				Runs: s.Runs, Wins: s.Ends[engine.Won], Apples: s.Apples, Ends: s.Ends,
				Best: s.BestScore, BestRunID: s.BestRunID, Rank: wireRank(s.Rank),
			}
		}),
	}
}

func wireModerator(m model.Moderator) client.Moderator {
	return client.Moderator{
		ID: m.ID, Name: m.Name, CreatedAt: m.CreatedAt, RevokedAt: m.RevokedAt, Suspended: m.Suspended,
	}
}

const sealedText = "Sealed until the competition has ended."

// wireRun leaves out all that could give a sealed run's game away, unless the run has been revealed to its reader.
func wireRun(r *model.Run) client.Run {
	wired := client.Run{
		ID: r.ID, Player: wirePlayerRef(r.Player), Mode: r.Season.Mode, Season: r.Season.Number,
		Board: r.Board, Game: r.Game, Clock: r.Clock, SubmittedAt: r.SubmittedAt, Client: r.Client,
		Status: client.Status(r.Status), Code: r.Code, Detail: r.Detail, Result: r.Result,
		Flags: evidence.Explain(r.Flags), Reviewed: r.Reviewed, NotRanked: r.WhyNotRanked(),
		Live: r.Live(), NotLiveReason: client.NotLiveReason(r.NotLive),
		Refereed: r.Refereed(), NotRefereedReason: client.NotRefereedReason(r.NotRefereed),
		History: xslices.Map(r.History, wireAction), Sealed: r.Sealed,
	}
	if p := r.Competition; p.Seq != 0 {
		wired.Competition = &client.Participation{
			ID: p.ID, Round: p.Round, Counted: p.Counted(), Reason: client.NotCountedReason(p.NotCounted),
		}
	}
	if r.Hidden() {
		wired.Game, wired.Detail = 0, ""
		wired.Flags = xslices.Map(r.Flags, func(f model.Flag) audit.Flag {
			return audit.Flag{Name: f.Name, Detail: sealedText}
		})
		for i := range wired.History {
			wired.History[i].Reason = ""
		}
	}
	return wired
}

func wireAction(a model.Action) client.Action {
	return client.Action{
		Action: a.Name, By: client.Actor{Role: string(a.By.Role), ID: a.By.ID, Name: a.ByName},
		PlayerID: a.PlayerID, RunID: a.RunID, ModeratorID: a.ModeratorID, Reason: a.Reason, At: a.At,
	}
}

func wireDispute(d model.Dispute) client.Dispute {
	wired := client.Dispute{
		ID: d.ID, Status: client.Open, RunID: d.Run.ID, Run: wireRun(d.Run), Rank: wireRank(d.Rank), OpenedAt: d.OpenedAt,
		Reasons: xslices.Map(d.Complaints, wireComplaint),
	}
	if d.Ruling != nil {
		wired.Status, wired.Ruling = client.Closed, new(wireAction(*d.Ruling))
		if d.Run.Hidden() {
			wired.Ruling.Reason = ""
		}
	}
	return wired
}

func wireComplaint(c model.Complaint) client.Complaint {
	wired := client.Complaint{RunID: c.RunID, Reason: c.Reason, At: c.At}
	if c.PlayerID != "" {
		wired.Player = &client.PlayerRef{ID: c.PlayerID, Name: c.PlayerName}
	}
	return wired
}
