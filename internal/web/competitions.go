package web

import (
	"fmt"
	"math"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

func competitionsPage(v visit) (view, error) {
	found, err := v.api.Competitions(v.Context(), client.Page{Cursor: v.cursor()})
	return view{template: "competitions", data: found}, err
}

type competitionData struct {
	client.Competition
	client.Standings
	Card  linkCard
	Share sharedTable
	// ServiceURL is the address that a bot needs.
	ServiceURL string
	// Sought is the id of the player around whom the standings are shown, or empty.
	Sought string
}

func competitionPage(v visit) (_ view, err error) {
	data := competitionData{ServiceURL: v.serviceURL, Sought: v.URL.Query().Get("player")}
	if data.Competition, err = v.api.Competition(v.Context(), v.PathValue("id")); err != nil {
		return view{}, err
	}
	if data.Sought != "" {
		data.Standings, _ = v.api.StandingsAround(v.Context(), data.ID, data.Sought) // The top will do instead.
	}
	if len(data.Entries) == 0 {
		data.Standings, err = v.api.Standings(v.Context(), data.ID, client.Page{Cursor: v.cursor()})
	}
	until := data.EndsAt.UTC().Format("2 Jan 2006, 15:04 UTC")
	data.Card = v.linkCard(data.Name, fmt.Sprintf("A Snake competition on %v, until %s.", data.Mode, until))
	data.Share = v.shareTable(data.Name, "/v1/competitions/"+data.ID+"/standings", "/embed/competitions/"+data.ID, nil)
	return view{template: "competition", data: data}, err
}

// ClosesAt is when the grace is over.
func (d competitionData) ClosesAt() time.Time {
	return d.EndsAt.Add(time.Duration(d.GraceSeconds) * time.Second)
}

// ForBots reports whether it is a bot contest, which is entered by a command and compared by ticks.
func (d competitionData) ForBots() bool { return d.Division == client.Bot }

// Playable reports whether it has yet to end.
func (d competitionData) Playable() bool {
	return d.State == client.CompetitionUpcoming || d.State == client.CompetitionOpen
}

// Duration is how long a sum of ticks takes to play.
func (d competitionData) Duration(ticks int64) string { return duration(d.Rules, d.Clock, int(ticks)) }

// Rounded is a mean or a deviation as `bot bench` prints it.
func (competitionData) Rounded(ticks float64) int { return int(math.RoundToEven(ticks)) }
