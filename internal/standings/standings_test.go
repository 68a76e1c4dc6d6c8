package standings

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

var testBoard = Of(engine.Board{Width: 30, Height: 30}, false, false, AllTime)

func begin(t *testing.T) pgx.Tx {
	t.Helper()
	conn := must(pgx.Connect(t.Context(), pgtest.New(t)))(t)
	t.Cleanup(func() { conn.PgConn().Conn().Close() })
	return must(conn.Begin(t.Context()))(t)
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// plainSort ranks the slow way.
func plainSort(best map[int64]Position) []Ranked {
	var ranked []Ranked
	for player, position := range best {
		ranked = append(ranked, Ranked{Entry: Entry{Seat{player, testBoard}, position}})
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
			ctx, tx, random := t.Context(), begin(t), rand.New(rand.NewPCG(1, 2))
			best, run := map[int64]Position{}, int64(0)
			for _, n := range []int{1, 30, 40, 20, 300, 1, 2500, 700} {
				var offers []Entry
				var asked []Seat
				for range n {
					run++
					offer := Entry{Seat{1 + random.Int64N(2*run), testBoard}, Position{key(random), run}}
					if held, ok := best[offer.Player]; !ok || offer.Key < held.Key {
						best[offer.Player] = offer.Position
					}
					offers, asked = append(offers, offer), append(asked, offer.Seat)
				}
				answers := must(Offer(ctx, tx, new(pgx.Batch), offers, asked))(t)
				for _, want := range plainSort(best) {
					if got, ok := answers[want.Seat]; ok != slices.Contains(asked, want.Seat) || (ok && got != want) {
						t.Fatalf("Offer answered %+v, want %+v", got, want)
					}
				}
				for _, player := range slices.Sorted(maps.Keys(best))[:len(best)/50] {
					if err := Replace(ctx, tx, player, nil); err != nil {
						t.Fatal(err)
					}
					delete(best, player)
				}
				checkViews(t, tx, plainSort(best))
			}
		})
	}
}

func checkViews(t *testing.T, tx pgx.Tx, want []Ranked) {
	t.Helper()
	ctx, limit := t.Context(), 1+len(want)/7
	var forward, backward []Ranked
	var page Page
	for at := new(Position); at != nil; at = page.Next {
		page = must(From(ctx, tx, testBoard, *at, limit))(t)
		forward = append(forward, page.Entries...)
	}
	for backward = page.Entries; page.Prev != nil; {
		page = must(Before(ctx, tx, testBoard, *page.Prev, limit))(t)
		backward = slices.Concat(page.Entries, backward)
	}
	if page.Total != len(want) || !slices.Equal(forward, want) || !slices.Equal(backward, want) {
		t.Fatalf("with %d entries, the pages differ from a plain sort (total %d)", len(want), page.Total)
	}

	var friends []Ranked
	var players []int64
	for i := 0; i < len(want); i += limit {
		if got := must(Around(ctx, tx, want[i].Seat, 3))(t); !slices.Equal(got.Entries, want[max(0, i-3):min(len(want), i+4)]) {
			t.Fatalf("around entry %d: %+v", i, got.Entries)
		}
		friends, players = append(friends, want[i]), append(players, want[i].Player)
	}
	if got := must(Among(ctx, tx, testBoard, append(players, -1)))(t); !slices.Equal(got.Entries, friends) || got.Total != len(want) {
		t.Fatalf("among friends: %+v, want %+v", got, friends)
	}
	if wrong := must(Miscounted(ctx, tx))(t); len(wrong) > 0 {
		t.Fatalf("miscounted: %v", wrong)
	}
}

func TestMiscountedFindsEachKindOfDamage(t *testing.T) {
	for _, damage := range []string{
		`DELETE FROM entries WHERE player = 7`,
		`UPDATE entries SET sort_key = sort_key + 1 WHERE player = 7`,
		`UPDATE entries SET sort_key = -5 WHERE player = 7`,
		`DELETE FROM tallies WHERE node = (SELECT max(node) FROM tallies)`,
		`UPDATE tallies SET bins = '\xff' WHERE node = -1`,
		`UPDATE tallies SET bins = '' WHERE node = 0`,
	} {
		t.Run(damage, func(t *testing.T) {
			t.Parallel()
			tx := begin(t)
			var offers []Entry
			for n := range int64(600) {
				offers = append(offers, Entry{Seat{n, testBoard}, Position{KeyOf(9, int(n)), n}})
			}
			must(Offer(t.Context(), tx, new(pgx.Batch), offers, nil))(t)
			must(tx.Exec(t.Context(), damage))(t)
			if got := must(Miscounted(t.Context(), tx))(t); !slices.Equal(got, []Leaderboard{testBoard}) {
				t.Errorf("got %v", got)
			}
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
