package leaderboards

import (
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/model"
)

// In this zone it is already Monday, but in UTC it is still Sunday 3 January, in the last week of 2026.
var now = time.Date(2027, time.January, 4, 9, 0, 0, 0, time.FixedZone("east", 14*3600))

func TestStoredNumbersNeverChange(t *testing.T) {
	season := model.Season{Seq: model.BoardSeason(engine.Board{Width: 12, Height: 64}), Mode: "12x64", Number: 1}
	for _, c := range []struct {
		got  Leaderboard
		want Leaderboard
		text string
	}{
		{Of(season.Seq, model.Human, AllRuns, AllTime), 1264_00_0_0000000000,
			"division=human&live=false&period=all"},
		{Of(season.Seq, model.Bot, AllRuns, Day(now)), 1264_10_1_0020270103,
			"division=bot&live=false&period=2027-01-03"},
		{Of(season.Seq, model.Human, LiveRuns, Week(now)), 1264_01_2_0000202653,
			"division=human&live=true&period=2026-W53"},
		{Of(season.Seq, model.Bot, LiveRuns, Game(4294967295)), 1264_11_3_4294967295,
			"division=bot&live=true&game=4294967295"},
		{Of(season.Seq, model.Human, AllRuns, Daily(now)), 1264_00_4_0020270103,
			"division=human&live=false&daily=2027-01-03"},
	} {
		if c.got != c.want || c.got.Address(season) != "12x64?season=1&"+c.text {
			t.Errorf("got %d %v, want %d %s", c.got, c.got.Address(season), c.want, c.text)
		}
	}
	if got := KeyOf(4095, 10_000_000); got != 1<<24+10_000_000 {
		t.Errorf("KeyOf gave %d", got)
	}
	if got := string(histogram{{0, 1}, {300, 2}}.encode()); got != "\x00\x01\xac\x02\x02" {
		t.Errorf("encode gave %q", got)
	}
}

var periods = map[string]string{
	"all": "all", "today": "2027-01-03", "this-week": "2026-W53", "2024-02-29": "2024-02-29",
	"2026-W01": "2026-W01", "2020-W53": "2020-W53",
	"2025-W53": "W01 to W52", "2026-W00": "W01 to W53", "2026-02-30": "must be", "2026-W5": "must be",
	"2026-1-5": "must be", "Today": "must be", "": "must be",
}

func TestParsePeriod(t *testing.T) {
	for text, want := range periods {
		scope, err := ParsePeriod(text, now)
		if (err == nil && scope.String() != want) || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: got %v, %v; want %s", text, scope, err, want)
		}
	}
}

func FuzzParsePeriod(f *testing.F) {
	for text := range periods {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		scope, err := ParsePeriod(text, now)
		if err == nil && text != "today" && text != "this-week" && scope.String() != text {
			t.Errorf("%q was read as %v", text, scope)
		}
	})
}
