package main

import (
	"context"
	"fmt"
	"time"

	"github.com/snakeproof/snakeproof/client"
)

const (
	arrivalsPerSecond = 100
	launchSeconds     = 25
	// reportsPerGame makes a game last about ten seconds, so that there are far more runs than real play would bring.
	reportsPerGame = 5
)

// benchLaunch has newcomers arrive at a fixed rate. Each registers, plays the daily deal and then a new one,
// and looks at pages between.
func benchLaunch(ctx context.Context, r *rig) error {
	service, err := r.startAfresh(ctx, r.api, defaultLimits)
	if err != nil {
		return err
	}
	c := &crowd{pool: newPool(service)}
	defer c.close()
	before, err := r.spent(ctx, service)
	if err != nil {
		return err
	}

	var health, registrations, leaderboards, pages answers
	rate, began := scaled(arrivalsPerSecond), time.Now()
	board := "/leaderboards/" + submittedBoard.String()
	openLoop(ctx, rate*launchSeconds, float64(rate), func(i int, due time.Time) {
		view := func(kind *answers, path string) { kind.send(c.pool, time.Now(), at(i).get(path)) }
		pages.send(c.pool, due, at(i).get("/"))
		body, ok := registrations.send(c.pool, time.Now(), at(i).registration(i))
		if !ok {
			return
		}
		player, err := at(i).registered(body)
		if !c.ok(err) {
			return
		}
		if id := c.play(player, client.DailyDeal, reportsPerGame, time.Now()); id != "" {
			view(&pages, "/runs/"+id)
		}
		view(&leaderboards, board+"?daily="+time.Now().UTC().Format(time.DateOnly))
		view(&health, "/healthz")
		c.play(player, client.NewDeal, reportsPerGame, time.Now())
		view(&leaderboards, board+"/players/"+player.id)
		view(&pages, "/players/"+player.id)
	})

	after, err := r.spent(ctx, service)
	if err != nil {
		return err
	}
	seconds, used := time.Since(began).Seconds(), after.each(before, 1)
	fmt.Printf("%d arrivals a second for %d s; up to %d games at once; %d runs refereed, of the %d on new deals\n",
		rate, launchSeconds, c.peak.Load(), c.refereed.Load(), len(health.waits))
	fmt.Printf("over %.0f s, api used %.2f cores, Postgres %.2f and the load %.2f; api peaks at %d MiB\n",
		seconds, used.api.Seconds()/seconds, used.postgres.Seconds()/seconds, used.load.Seconds()/seconds,
		service.peakMiB())
	return c.print(row{"registration", &registrations}, row{"leaderboard page", &leaderboards},
		row{"other page", &pages}, row{"/healthz", &health})
}
