package fromlog

import (
	"crypto/sha256"
	"encoding/hex"
	"unique"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/logclient"
)

// run is what the log says of a run. There may be millions, so it is kept small.
type run struct {
	id     string
	player *player
	// earlier is the player's run before this one.
	earlier *run
	index   int64
	at      int64 // in Unix microseconds
	result  engine.Result
	rules   *engine.Rules // its mode's, or nil for a mode that is named after its board
	status  client.Status
	// digest is the seal while sealed is true.
	digest [sha256.Size]byte
	game   uint32
	round  int32

	live, refereed, flagged, reviewed, sealed bool
	// simulated is true once its replay has been found to be as the log says.
	simulated bool
}

// player is what the log says of a player.
type player struct {
	id       string
	division client.Division
	latest   *run
	// moderatedAt is the index of the last ruling, ban, move or deletion that concerns them, or -1.
	moderatedAt     int64
	banned, deleted bool
	// erased differs from deleted only for a deletion after a competition became final.
	erased bool
	// removed is true once they have been taken out of the competition that is being checked.
	removed bool
	// listed is scratch space for [auditor.compare], where a set of a million players would be costly.
	listed bool
}

// history is the part of the log that concerns one leaderboard or competition.
type history struct {
	players map[string]*player
	runs    map[string]*run
	modes   map[string]*engine.Rules
	// frozen is set once a competition is final.
	frozen bool
}

func newHistory() history {
	return history{players: map[string]*player{}, runs: map[string]*run{}, modes: map[string]*engine.Rules{}}
}

func (h *history) player(id string) *player {
	p := h.players[id]
	if p == nil {
		p = &player{id: id, moderatedAt: -1}
		h.players[id] = p
	}
	return p
}

// intern lets a million runs share one copy of a word.
func intern[T ~string](word T) T { return unique.Make(word).Value() }

// noteDivision takes a player's division from their first run. After that, only a move may change it.
func (h *history) noteDivision(index int64, accepted *event.Event) error {
	p, division := h.player(accepted.PlayerID), intern(client.Division(accepted.Division))
	if p.division != "" && p.division != division {
		return logclient.Unsound("entry %d has player %s in the %s division, and no entry moved them there",
			index, p.id, division)
	}
	p.division = division
	return nil
}

// follow applies an entry that adds no run to this part of the log.
func (h *history) follow(index int64, e *event.Event) error {
	if e.Type == event.RunAccepted && !h.frozen {
		return h.noteDivision(index, e)
	}
	if e.Type == event.ModeCreated {
		if h.modes[e.Mode] != nil {
			return logclient.Unsound("entry %d changes the rules of the mode %s", index, e.Mode)
		}
		h.modes[e.Mode] = new(e.ModeRules)
	}
	h.moderate(index, e)
	return nil
}

// accept adds a run.
func (h *history) accept(index int64, e *event.Event) (*run, error) {
	if h.runs[e.RunID] != nil {
		return nil, logclient.Unsound("entry %d accepts run %s again", index, e.RunID)
	}
	if err := h.noteDivision(index, e); err != nil {
		return nil, err
	}
	p := h.player(e.PlayerID)
	r := &run{
		id: e.RunID, player: p, earlier: p.latest, index: index, at: e.At.UnixMicro(), result: e.Result,
		status: intern(client.Status(e.Status)), game: e.Game, sealed: e.SealedSHA256 != "",
		live: e.Live, refereed: e.Refereed, flagged: e.Flagged, reviewed: e.Reviewed,
	}
	r.result.Outcome, r.rules = intern(r.result.Outcome), h.modes[e.Mode]
	digest, err := hex.DecodeString(e.SealedSHA256 + e.ReplaySHA256)
	if err != nil || len(digest) != sha256.Size {
		return nil, logclient.Unsound("entry %d does not have one SHA-256 for its replay", index)
	}
	copy(r.digest[:], digest)
	p.latest, h.runs[r.id] = r, r
	return r, nil
}

// moderate applies an entry if it is a ruling, a ban, a move or a deletion.
func (h *history) moderate(index int64, e *event.Event) {
	if e.Type == event.PlayerDeleted {
		h.player(e.PlayerID).erased = true
	}
	if h.frozen {
		return
	}
	var p *player
	switch e.Type {
	case event.RunRuled:
		r := h.runs[e.RunID]
		if r == nil {
			return
		}
		p, r.status, r.reviewed = r.player, intern(client.Status(e.Status)), e.Reviewed
	case event.PlayerBanned, event.PlayerUnbanned:
		p = h.player(e.PlayerID)
		p.banned = e.Type == event.PlayerBanned
	case event.PlayerMoved:
		p = h.player(e.PlayerID)
		p.division = intern(client.Division(e.Division))
	case event.PlayerDeleted:
		p = h.player(e.PlayerID)
		p.deleted = true
	default:
		return
	}
	p.moderatedAt = index
}
