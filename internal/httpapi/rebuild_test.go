package httpapi_test

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
)

var quiet = apitest.WithLog(nil)

func (s instance) rebuild() (mended int) {
	s.t.Helper()
	return try(s.Core.Checker(func(string) {}).Rebuild(s.ctx)).must(s.t).Differences
}

func TestAllThatIsDerivedIsCheckedAndRebuilt(t *testing.T) {
	s := start(t)
	author, _ := s.entrant("author", toured(t, 1, 50))
	for _, length := range []int{60, 55, 70} {
		s.submit(author, toured(t, 1, length))
	}
	s.entrant("copier", toured(t, 1, 80))
	s.setStatus(s.submit(author, eat(3)).ID, client.Disqualified)
	derived := func() (text string) {
		err := s.database().QueryRow(s.ctx, `SELECT concat(
			(SELECT string_agg(t::text, '' ORDER BY t) FROM entries t), (SELECT string_agg(t::text, '' ORDER BY t) FROM stats t),
			(SELECT string_agg(t::text, '' ORDER BY t) FROM stretches t), (SELECT string_agg(t::text, '' ORDER BY t) FROM mark_records t))`).Scan(&text)
		return try(text, err).must(t)
	}
	whole := derived()
	equal(t, "differences mended in a sound database", s.rebuild(), 0)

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
		try(s.database().Exec(s.ctx, test.edit)).must(t)
		var differences []string
		try(s.Core.Checker(func(d string) { differences = append(differences, d) }).Check(s.ctx)).must(t)
		contains(t, strings.Join(differences, "\n"), test.want)

		if s.rebuild(); derived() != whole {
			t.Errorf("%s: the rebuild did not restore it", test.edit)
		}
		s.Check()
	}
}
