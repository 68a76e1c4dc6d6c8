package competitions

import (
	"math"
	"reflect"
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/leaderboards"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

// Total sums up a player's best run of each round.
type Total struct {
	Player   int64
	PlayerID string
	// Run is the latest of the runs. Players who tie are listed by it.
	Run   int64
	RunID string
	// Ticks sums the ticks of the last apples.
	Score, Ticks       int64
	RoundsPlayed, Wins int
	// AllTicks and SquaredTicks sum the runs' whole lengths, and their squares.
	AllTicks, SquaredTicks int64
	// RoundScores has the score of each round, or [NotPlayed]. A page of [Standings] leaves it out.
	RoundScores []int
}

// NotPlayed stands for the score of a round in which the player has no run that ranks.
const NotPlayed = -1

// MeanTicks is the mean length of the runs, to three decimals.
func (t Total) MeanTicks() float64 {
	return math.Round(1000*float64(t.AllTicks)/float64(max(t.RoundsPlayed, 1))) / 1000
}

// SDTicks is the sample standard deviation of their lengths, to three decimals. It is 0 for one run.
func (t Total) SDTicks() float64 {
	n := int64(max(t.RoundsPlayed, 1))
	// The deviations from the whole part of the mean are summed in integers, where nothing cancels.
	whole, rest := t.AllTicks/n, t.AllTicks%n
	squares := float64(t.SquaredTicks-whole*(t.AllTicks+rest)) - float64(rest*rest)/float64(n)
	return math.Round(1000*math.Sqrt(squares/float64(max(n-1, 1)))) / 1000
}

const (
	sumColumns   = `player, player_id, run, run_id, score, ticks, rounds_played, wins, all_ticks, squared_ticks`
	totalColumns = sumColumns + `, round_scores`
)

func totalFields(t *Total) []any {
	return []any{
		&t.Player, &t.PlayerID, &t.Run, &t.RunID, &t.Score, &t.Ticks, &t.RoundsPlayed, &t.Wins,
		&t.AllTicks, &t.SquaredTicks, &t.RoundScores,
	}
}

func (t Total) entry(c *model.Competition) leaderboards.Entry {
	return leaderboards.Entry{
		Slot:     leaderboards.Slot{Player: t.Player, Leaderboard: leaderboards.OfCompetition(c)},
		Position: leaderboards.Position{Key: leaderboards.KeyOfTotal(c, t.Score, t.Ticks), Run: t.Run},
	}
}

// ranking is true of the runs that rank in their competition. The index runs_by_round has just these.
const ranking = `not_counted_reason IS NULL AND status = 'verified'`

// earnedTotals works out the totals that some players' runs earn now. It skips from each round's
// best run to the next round's, so it reads one run for each round played, however many attempts there were.
func earnedTotals(tx *store.Tx, c *model.Competition, players []int64) ([]Total, error) {
	const (
		bestOfRound = `SELECT round, seq, score, last_apple_tick, ticks, outcome FROM runs
			WHERE player = p.seq AND competition = $1 AND ` + ranking
		first = ` ORDER BY round, score DESC, last_apple_tick, seq LIMIT 1`
	)
	return store.Rows(tx, totalFields, `
		SELECT p.seq, p.id, t.run, (SELECT id FROM runs WHERE seq = t.run),
			t.score, t.ticks, t.rounds, t.wins, t.all_ticks, t.squared_ticks, t.round_scores
		FROM players p, LATERAL (
			WITH RECURSIVE best AS (
				(`+bestOfRound+first+`)
				UNION ALL SELECT next.* FROM best, LATERAL (`+bestOfRound+` AND round > best.round`+first+`) next)
			SELECT max(seq), sum(score), sum(last_apple_tick), count(*), count(*) FILTER (WHERE outcome = 'won'),
				sum(ticks), sum(ticks::bigint * ticks)::bigint,
				ARRAY(SELECT coalesce(b.score, $5) FROM generate_series(1, $6::int) n LEFT JOIN best b ON b.round = n
					ORDER BY n)
			FROM best
		) t (run, score, ticks, rounds, wins, all_ticks, squared_ticks, round_scores)
		WHERE p.seq = ANY ($2) AND (p.division = $3 OR $4) AND NOT p.banned AND NOT p.deleted AND t.rounds > 0
			AND (SELECT removed FROM entrants WHERE competition = $1 AND player = p.seq) IS NOT TRUE`,
		c.Seq, players, string(c.Division), c.AdmitsPeople, NotPlayed, c.Rounds)
}

// storedTotal selects from the row of totals for the player e.player in the competition $1.
func storedTotal(columns string) string {
	return `LATERAL (SELECT ` + columns + ` FROM totals WHERE player = e.player AND competition = $1 LIMIT 1) t`
}

func storedTotals(tx *store.Tx, c *model.Competition, players []int64) ([]Total, error) {
	return store.Rows(tx, totalFields,
		`SELECT t.* FROM unnest($2::bigint[]) AS e (player), `+storedTotal(totalColumns), c.Seq, players)
}

// rightTotals returns the totals that some players should have: those that they earn or, once it is final,
// those that are stored.
func rightTotals(tx *store.Tx, c *model.Competition, players []int64) ([]Total, error) {
	if c.FinalAt != nil {
		return storedTotals(tx, c, players)
	}
	return earnedTotals(tx, c, players)
}

func entriesOf(tx *store.Tx, c *model.Competition, players []int64) ([]leaderboards.Entry, error) {
	return leaderboards.In(tx, xslices.Map(players, func(player int64) leaderboards.Slot {
		return leaderboards.Slot{Player: player, Leaderboard: leaderboards.OfCompetition(c)}
	}))
}

// recount makes some distinct players' totals and entries follow their runs.
// The caller holds the locks of the board and the competition.
func recount(tx *store.Tx, c *model.Competition, players []int64) error {
	totals, err := rightTotals(tx, c, players)
	if err != nil {
		return err
	}
	return place(tx, c, players, totals)
}

// place gives the players these totals, with their entries. One who has no total loses their place.
func place(tx *store.Tx, c *model.Competition, players []int64, totals []Total) error {
	held, err := entriesOf(tx, c, players)
	if err != nil {
		return err
	}
	if c.FinalAt == nil {
		saveTotals(tx, c, players, totals)
	}
	earned := xslices.Map(totals, func(t Total) leaderboards.Entry { return t.entry(c) })
	return leaderboards.Apply(tx, leaderboards.Change{Remove: held, Offer: earned})
}

// LockAndRecount works some distinct players' places out afresh, in a transaction that holds no lock yet.
func LockAndRecount(tx *store.Tx, c *model.Competition, players []int64) error {
	current, err := byID(tx, c.ID, ` FOR SHARE`)
	if err != nil {
		return err
	}
	tx.LockBoard(c.Mode.Board)
	return recount(tx, current, players)
}

func saveTotals(tx *store.Tx, c *model.Competition, players []int64, totals []Total) {
	for _, player := range players {
		i := slices.IndexFunc(totals, func(t Total) bool { return t.Player == player })
		if i < 0 {
			tx.Queue(`DELETE FROM totals WHERE player = $1 AND competition = $2`, player, c.Seq)
			continue
		}
		const values = `$2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12`
		tx.Queue(`
			INSERT INTO totals (competition, `+totalColumns+`) VALUES ($1, `+values+`)
			ON CONFLICT (player, competition) DO UPDATE SET (`+totalColumns+`) = (`+values+`)`,
			append([]any{c.Seq}, totalFields(&totals[i])...)...)
	}
}

// Involved returns everyone who has, or might earn, a place in a competition. It reads whole tables.
func Involved(tx *store.Tx, c *model.Competition) ([]int64, error) {
	return store.Values[int64](tx, `
		SELECT player FROM runs WHERE competition = $1 AND `+ranking+`
		UNION SELECT player FROM totals WHERE competition = $1
		UNION SELECT player FROM entries WHERE leaderboard = $2`, c.Seq, int64(leaderboards.OfCompetition(c)))
}

// Miscounted returns those of the players whose total or entry is not what [LockAndRecount] would store.
func Miscounted(tx *store.Tx, c *model.Competition, players []int64) ([]int64, error) {
	right, err := rightTotals(tx, c, players)
	if err != nil {
		return nil, err
	}
	stored, err := storedTotals(tx, c, players)
	if err != nil {
		return nil, err
	}
	held, err := entriesOf(tx, c, players)
	type standing struct {
		total Total
		entry leaderboards.Entry
	}
	want, got := map[int64]standing{}, map[int64]standing{}
	for _, t := range right {
		want[t.Player] = standing{t, t.entry(c)}
	}
	for _, t := range stored {
		got[t.Player] = standing{total: t}
	}
	for _, e := range held {
		got[e.Player] = standing{got[e.Player].total, e}
	}
	return slices.DeleteFunc(slices.Clone(players), func(player int64) bool {
		return reflect.DeepEqual(want[player], got[player])
	}), err
}
