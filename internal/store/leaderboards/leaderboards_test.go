package leaderboards

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/internal/testkit/dbtest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var testBoard = Of(3030, model.Human, AllRuns, AllTime)

func apply(t *testing.T, db *store.DB, c Change) {
	t.Helper()
	dbtest.Write(t, db, func(tx *store.Tx) {
		if err := Apply(tx, c); err != nil {
			t.Fatal(err)
		}
	})
}

// plainSort ranks the slow way.
func plainSort(best map[int64]Position) []Ranked {
	var ranked []Ranked
	for player, position := range best {
		ranked = append(ranked, Ranked{Entry: Entry{Slot{player, testBoard}, position}})
	}
	slices.SortFunc(ranked, func(a, b Ranked) int { return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Run, b.Run)) })
	for i := range ranked {
		if ranked[i].Rank = i + 1; i > 0 && ranked[i].Key == ranked[i-1].Key {
			ranked[i].Rank = ranked[i-1].Rank
		}
	}
	return ranked
}

// The sizes pass through no tally, one leaf and many leaves, with players improving and leaving on the way.
func TestEveryViewAgreesWithAPlainSort(t *testing.T) {
	for name, key := range map[string]func(*rand.Rand) SortKey{
		"spread":     func(r *rand.Rand) SortKey { return KeyOf(4+r.IntN(897), r.IntN(200_000)) },
		"one score":  func(r *rand.Rand) SortKey { return KeyOf(400, r.IntN(3000)) },
		"heavy ties": func(r *rand.Rand) SortKey { return KeyOf(4+r.IntN(3), 10+r.IntN(3)) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db, random := dbtest.Open(t), rand.New(rand.NewPCG(1, 2))
			best, run := map[int64]Position{}, int64(0)
			for _, n := range []int{1, 30, 40, 20, 300, 1, 2500, 700} {
				var offers []Entry
				var asked []Slot
				for range n {
					run++
					offer := Entry{Slot{1 + random.Int64N(2*run), testBoard}, Position{key(random), run}}
					if asked = append(asked, offer.Slot); run%5 == 0 {
						continue // asked for but not offered, as for a run that is held
					}
					if held, ok := best[offer.Player]; !ok || offer.Key < held.Key {
						best[offer.Player] = offer.Position
					}
					offers = append(offers, offer)
				}
				var answers map[Slot]Standing
				dbtest.Write(t, db, func(tx *store.Tx) {
					answers = testkit.Must(ApplyAndRank(tx, Change{Offer: offers}, asked))(t)
				})
				for _, want := range plainSort(best) {
					if got, ok := answers[want.Slot]; ok != slices.Contains(asked, want.Slot) || (ok && got.Ranked != want) {
						t.Fatalf("Offer answered %+v, want %+v", got, want)
					}
				}
				for _, player := range slices.Sorted(maps.Keys(best))[:len(best)/50] {
					apply(t, db, Change{Remove: []Entry{{Slot{player, testBoard}, best[player]}}})
					delete(best, player)
				}
				dbtest.Write(t, db, func(tx *store.Tx) { checkViews(t, tx, plainSort(best)) })
			}
		})
	}
}

func checkViews(t *testing.T, tx *store.Tx, want []Ranked) {
	t.Helper()
	limit := 1 + len(want)/7
	var forward, backward []Ranked
	var page Page
	for at := new(Position); at != nil; at = page.Next {
		page = testkit.Must(From(tx, testBoard, *at, limit))(t)
		forward = append(forward, page.Entries...)
	}
	for backward = page.Entries; page.Prev != nil; {
		page = testkit.Must(Before(tx, testBoard, *page.Prev, limit))(t)
		backward = slices.Concat(page.Entries, backward)
	}
	if page.Total != len(want) || !slices.Equal(forward, want) || !slices.Equal(backward, want) {
		t.Fatalf("with %d entries, the pages differ from a plain sort (total %d)", len(want), page.Total)
	}

	var friends []Ranked
	var players []int64
	for i := 0; i < len(want); i += limit {
		got := testkit.Must(Around(tx, want[i].Slot, 3))(t)
		if !slices.Equal(got.Entries, want[max(0, i-3):min(len(want), i+4)]) {
			t.Fatalf("around entry %d: %+v", i, got.Entries)
		}
		friends, players = append(friends, want[i]), append(players, want[i].Player)
	}
	got := testkit.Must(Among(tx, testBoard, append(players, -1)))(t)
	if !slices.Equal(got.Entries, friends) || got.Total != len(want) {
		t.Fatalf("among friends: %+v, want %+v", got, friends)
	}
	if wrong := testkit.Must(Miscounted(tx))(t); len(wrong) > 0 {
		t.Fatalf("miscounted: %v", wrong)
	}
}

func TestEachKindOfDamageIsFoundAndRecounted(t *testing.T) {
	for _, damage := range []string{
		`DELETE FROM entries WHERE player = 7`,
		`UPDATE entries SET sort_key = sort_key + 1 WHERE player = 7`,
		`UPDATE entries SET sort_key = -5 WHERE player = 7`,
		`DELETE FROM tallies WHERE node = (SELECT max(node) FROM tallies)`,
		`UPDATE tallies SET bins = '\xff' WHERE node = -1`,
		`UPDATE tallies SET bins = '' WHERE node = 0`,
		`DELETE FROM tallies`,
	} {
		t.Run(damage, func(t *testing.T) {
			t.Parallel()
			db := dbtest.Open(t)
			var offers []Entry
			for n := range int64(600) {
				offers = append(offers, Entry{Slot{n, testBoard}, Position{KeyOf(9, int(n)), n}})
			}
			apply(t, db, Change{Offer: offers})
			dbtest.Write(t, db, func(tx *store.Tx) {
				tx.Queue(damage)
				if got := testkit.Must(Miscounted(tx))(t); !slices.Equal(got, []Leaderboard{testBoard}) {
					t.Errorf("got %v", got)
				}
				if err := Recount(tx, testBoard); err != nil || len(testkit.Must(Miscounted(tx))(t)) > 0 {
					t.Errorf("it is still miscounted after a recount: %v", err)
				}
			})
		})
	}
}

func TestBothLevelsOfATallyStayNearTheSquareRoot(t *testing.T) {
	counts := tallyOf(nil)
	const keys = 250_000
	for key := range SortKey(keys) {
		if counts.add(key, 1); key%500 == 499 {
			counts.settle()
		}
	}
	largest := len(counts.root)
	for _, leaf := range counts.leaves {
		largest = max(largest, len(leaf))
	}
	if largest > 3*500 || counts.rank(keys-1) != keys {
		t.Errorf("the largest node has %d bins, and the last rank is %d", largest, counts.rank(keys-1))
	}
}

// A look-up that walked through every version of a node would slow down for as long as a backup runs.
func TestAnOldSnapshotDoesNotLengthenALookUp(t *testing.T) {
	db := dbtest.Open(t)
	pagesRead := func() (pages float64) {
		dbtest.Write(t, db, func(tx *store.Tx) {
			var plans []struct{ Plan map[string]any }
			err := tx.Row(`EXPLAIN (ANALYZE, BUFFERS, FORMAT JSON) SELECT bins FROM tallies WHERE leaderboard = ` +
				strconv.FormatInt(int64(testBoard), 10) + ` AND node = 0 ORDER BY generation DESC LIMIT 1`).Scan(&plans)
			pages = testkit.Must(plans, err)(t)[0].Plan["Shared Hit Blocks"].(float64)
		})
		return pages
	}
	var offers []Entry
	for n := range int64(200) {
		offers = append(offers, Entry{Slot{n, testBoard}, Position{KeyOf(9, 1000*int(n)), n}})
	}
	apply(t, db, Change{Offer: offers})
	err := db.Snapshot(t.Context(), func(old *store.Tx) error {
		testkit.Must(old.Exec(`SELECT FROM tallies`))(t)
		for n := range int64(10 * writesPerGeneration) {
			apply(t, db, Change{Offer: []Entry{{Slot{1000 + n, testBoard}, Position{KeyOf(9, 0), 1000 + n}}}})
		}
		return nil
	})
	if pages := testkit.Must(pagesRead(), err)(t); pages > 12 {
		t.Errorf("a look-up reads %v pages", pages)
	}
}
