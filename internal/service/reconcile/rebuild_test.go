package reconcile_test

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestMain(m *testing.M) { Main(m) }

func TestAllThatIsDerivedIsCheckedAndRebuilt(t *testing.T) {
	s := Start(t)
	author, _ := s.Entrant("author", Toured(t, 1, 50))
	for _, length := range []int{60, 55, 70} {
		s.Submit(author, Toured(t, 1, length))
	}
	s.Entrant("copier", Toured(t, 1, 80))
	s.SetStatus(s.Submit(author, Eat(3)).ID, client.Disqualified)
	derived := func() (text string) {
		err := s.Database().QueryRow(s.Ctx, `SELECT concat(
			(SELECT string_agg(t::text, '' ORDER BY t) FROM entries t), (SELECT string_agg(t::text, '' ORDER BY t) FROM stats t),
			(SELECT string_agg(t::text, '' ORDER BY t) FROM stretches t),
			(SELECT string_agg(t::text, '' ORDER BY t) FROM mark_records t))`).Scan(&text)
		return Try(text, err).Must(t)
	}
	whole := derived()
	Equal(t, "differences mended in a sound database", s.Rebuild(), 0)

	for _, test := range []struct{ edit, want string }{
		{"DELETE FROM stretches", "index of copies"},
		{"UPDATE stretches SET run = 1", "index of copies"},
		{"DELETE FROM mark_records", "index of repeats"},
		{"DELETE FROM mark_records WHERE score = (SELECT min(score) FROM mark_records)", "index of repeats"},
		{"UPDATE mark_records SET submitted_at = now()", "index of repeats"},
		{"DELETE FROM stats", "statistics"},
		{"UPDATE stats SET apples = apples + 1", "statistics"},
		{"UPDATE stats SET best[1] = -99999", "statistics"},
		{"DELETE FROM entries", "lacks the entry"},
		{"UPDATE entries SET run = 1", "no run earns"},
		{"UPDATE runs SET fingerprint = 'x', marks = '{}'", "hashes of its path"},
	} {
		Try(s.Database().Exec(s.Ctx, test.edit)).Must(t)
		var differences []string
		Try(s.Core.Checker(func(d string) { differences = append(differences, d) }).Check(s.Ctx)).Must(t)
		Contains(t, strings.Join(differences, "\n"), test.want)

		if s.Rebuild(); derived() != whole {
			t.Errorf("%s: the rebuild did not restore it", test.edit)
		}
		s.Check()
	}
}
