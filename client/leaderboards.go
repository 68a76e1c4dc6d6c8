package client

import (
	"context"
	"fmt"
	"iter"
	"net/url"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/replay"
)

// RankedBoard is a board that has leaderboards.
type RankedBoard struct {
	Board     engine.Board `json:"board"`
	MaxScore  int          `json:"max_score"`
	DailyGame uint32       `json:"daily_game"`
}

// Entry is a player's best run on a leaderboard.
type Entry struct {
	Rank          int            `json:"rank"`
	Player        PlayerRef      `json:"player"`
	RunID         string         `json:"run_id"`
	Game          uint32         `json:"game"`
	Clock         replay.Clock   `json:"clock,omitzero"` // empty if the rules have their own tick
	Score         int            `json:"score"`
	Length        int            `json:"length"`
	LastAppleTick int            `json:"last_apple_tick"`
	Outcome       engine.Outcome `json:"outcome"`
	Flags         []audit.Flag   `json:"flags"`
	Live          bool           `json:"live"`
	SubmittedAt   time.Time      `json:"submitted_at"`
	Refereed      bool           `json:"refereed"`
	// Reviewed is true once a moderator has kept the run.
	Reviewed bool `json:"reviewed"`
}

// Leaderboard is a part of a leaderboard.
type Leaderboard struct {
	Mode     string       `json:"mode"`
	Season   int          `json:"season"`
	Board    engine.Board `json:"board"`
	Division Division     `json:"division"`
	// Period and Daily repeat the query's, with "today" and "this-week" as the dates that they stood for.
	Period string `json:"period,omitempty"`
	Daily  string `json:"daily,omitempty"`
	// Game is the query's game number, or that of its daily deal.
	Game uint32 `json:"game,omitempty"`
	// Total counts the entries of the whole leaderboard.
	Total      int     `json:"total"`
	Entries    []Entry `json:"entries"`
	NextCursor Cursor  `json:"next_cursor"`
	PrevCursor Cursor  `json:"prev_cursor"`
}

// LeaderboardQuery chooses one of a mode's leaderboards, and a part of it. The zero value is
// the top 50 of all time in the human division. Period, Game and Daily exclude one another.
type LeaderboardQuery struct {
	Season   int // by default the current one
	Division Division
	Live     bool   // only live runs count
	Refereed bool   // only refereed runs count; it goes with Period, not with Game or Daily
	Period   string // "all", "today", "this-week", a UTC day "2026-12-25" or an ISO week "2026-W52"
	Game     uint32 // only runs on this game number
	Daily    string // "today" or a day: only runs on that day's deal, accepted on that day

	// The rest does not apply to [Client.Window].
	Limit   int // 1 to 1,000
	Cursor  Cursor
	Players []string // up to 200 ids: only their entries, all on one page
}

func (q LeaderboardQuery) filter() url.Values {
	values := url.Values{}
	setNumber(values, "season", int64(q.Season))
	setText(values, "division", string(q.Division))
	if q.Live {
		values.Set("live", "true")
	}
	if q.Refereed {
		values.Set("refereed", "true")
	}
	setText(values, "period", q.Period)
	setNumber(values, "game", int64(q.Game))
	setText(values, "daily", q.Daily)
	return values
}

// Boards returns the ranked boards with their daily deals for a UTC day, or for today if day is empty.
func (c *Client) Boards(ctx context.Context, day string) ([]RankedBoard, error) {
	query := url.Values{}
	setText(query, "day", day)
	answer, err := call[struct{ Boards []RankedBoard }](ctx, c, get("/v1/boards", query))
	return answer.Boards, err
}

// Leaderboard returns a page of a leaderboard. Here and below, mode is a [ModeName] or an [engine.Board].
func (c *Client) Leaderboard(ctx context.Context, mode fmt.Stringer, q LeaderboardQuery) (Leaderboard, error) {
	query := q.filter()
	setNumber(query, "limit", int64(q.Limit))
	setText(query, "cursor", string(q.Cursor))
	if q.Players != nil {
		query.Set("players", strings.Join(q.Players, ","))
	}
	return call[Leaderboard](ctx, c, get(pathOf("/v1/leaderboards/%s", mode.String()), query))
}

// AllEntries iterates over a leaderboard from q's cursor to the end, q.Limit entries to a request.
func (c *Client) AllEntries(ctx context.Context, mode fmt.Stringer, q LeaderboardQuery) iter.Seq2[Entry, error] {
	return walk(q.Cursor, func(at Cursor) ([]Entry, Cursor, error) {
		next := q
		next.Cursor = at
		page, err := c.Leaderboard(ctx, mode, next)
		return page.Entries, page.NextCursor, err
	})
}

// Window returns a player's entry, with up to around (0 to 500) entries on each side. Without a
// division in q, it looks in the player's own.
func (c *Client) Window(
	ctx context.Context, mode fmt.Stringer, playerID string, around int, q LeaderboardQuery,
) (Leaderboard, error) {
	query := q.filter()
	setNumber(query, "around", int64(around))
	path := pathOf("/v1/leaderboards/%s", mode.String()) + pathOf("/players/%s", playerID)
	return call[Leaderboard](ctx, c, get(path, query))
}

// Record is a run that took first place. Its Rank is the one that its result would have now.
type Record struct {
	Entry
	SetAt time.Time `json:"set_at"`
	// BeatenAt is nil for the record that stands.
	BeatenAt *time.Time `json:"beaten_at"`
}

// RecordPage is a part of a leaderboard's records, newest first. It may be short without being the last.
type RecordPage struct {
	Records    []Record `json:"records"`
	NextCursor Cursor   `json:"next_cursor"`
}

// Records returns the runs that have led an all-time leaderboard. q has no Period, Game, Daily or Players.
func (c *Client) Records(ctx context.Context, mode fmt.Stringer, q LeaderboardQuery) (RecordPage, error) {
	query := q.filter()
	setNumber(query, "limit", int64(q.Limit))
	setText(query, "cursor", string(q.Cursor))
	return call[RecordPage](ctx, c, get(pathOf("/v1/leaderboards/%s/records", mode.String()), query))
}
