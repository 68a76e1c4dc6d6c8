package web

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snakeproof/snakeproof/client"
)

// tab is one link in a row of alternatives.
type tab struct {
	Label   string
	Path    string
	Current bool
}

func (d leaderboardData) BoardTabs() []tab {
	tabs := make([]tab, len(d.Boards))
	for i, b := range d.Boards {
		tabs[i] = tab{b.Board.String(), d.Filter.on(b.Board).Path(), b.Board == d.Board}
	}
	return tabs
}

// PeriodTabs has one more tab for a day, week or game that the usual ones do not cover.
func (d leaderboardData) PeriodTabs() []tab {
	f := d.Filter
	tabs := []tab{
		{"All time", f.With("period", ""), cmp.Or(f.Period, "all") == "all" && f.Game == 0 && f.Daily == ""},
		{"This week", f.With("period", "this-week"), f.Period == "this-week"},
		{"Today", f.With("period", "today"), f.Period == "today"},
		{"Daily challenge", f.With("daily", "today"), f.Daily == "today"},
	}
	switch {
	case slices.ContainsFunc(tabs, func(t tab) bool { return t.Current }):
		return tabs
	case f.Daily != "":
		return append(tabs, tab{"Challenge of " + f.Daily, f.Path(), true})
	case f.Game != 0:
		return append(tabs, tab{fmt.Sprint("Game #", f.Game), f.Path(), true})
	default:
		return append(tabs, tab{f.Period, f.Path(), true})
	}
}

func (d leaderboardData) DivisionTabs() []tab {
	return []tab{
		{"Humans", d.Filter.With("division", ""), d.Division != client.Bot},
		{"Bots", d.Filter.With("division", string(client.Bot)), d.Division == client.Bot},
	}
}

func (d leaderboardData) TierTabs() []tab {
	f := d.Filter
	return []tab{
		{"All runs", f.With("live", ""), !f.Live && !f.Refereed},
		{"Live", f.With("live", "true"), f.Live && !f.Refereed},
		{"Refereed", f.With("refereed", "true"), f.Refereed},
	}
}

func (d leaderboardData) AudienceTabs() []tab {
	f := d.Filter
	tabs := []tab{
		{"Everyone", f.With("friends", ""), !f.Friends && f.Players == nil},
		{"Friends", f.With("friends", "true"), f.Friends},
	}
	if !f.Friends && f.Players != nil {
		tabs = append(tabs, tab{"Chosen players", f.Path(), true})
	}
	return tabs
}
