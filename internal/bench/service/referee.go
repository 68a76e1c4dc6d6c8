package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/x/xslices"
)

const (
	// refereedPlayers leaves room for the few whose snake dies early.
	refereedPlayers = 10_500
	// classroom is how many players share an address.
	classroom = 30
	// All games start within startSeconds, and last longer than that.
	startSeconds       = 12
	reportsPerLongGame = 8
)

func benchReferee(ctx context.Context, r *rig) error {
	service, err := r.startAfresh(ctx, r.api, defaultLimits)
	if err != nil {
		return err
	}
	players, err := register(ctx, service, 0, scaled(refereedPlayers))
	if err != nil {
		return err
	}
	for i := range players {
		players[i].address = at(i / classroom).address
	}
	c := &crowd{pool: newPool(service)}
	defer c.close()
	openLoop(ctx, len(players), float64(len(players))/startSeconds, func(i int, due time.Time) {
		c.play(players[i], client.NewDeal, reportsPerLongGame, due)
	})
	fmt.Printf("%d games at once, %d to an address; %d of %d were refereed; api peaks at %d MiB\n",
		c.peak.Load(), classroom, c.refereed.Load(), len(players), service.peakMiB())
	if err := c.print(); err != nil {
		return err
	}
	return r.reportFlatOut(ctx, service, players)
}

// reportFlatOut measures the most reports that the instance can answer.
func (r *rig) reportFlatOut(ctx context.Context, service instance, players []visitor) error {
	const reportsEach = 4
	reports := make([][]byte, len(players))
	_, err := load(ctx, service, connections, func(c *connection, i int) error {
		if i >= len(players) {
			return errEnough
		}
		var ticket client.Ticket
		body, err := c.exchange(
			players[i].post("/v1/tickets", fmt.Appendf(nil, `{"board":"%v"}`, submittedBoard)), http.StatusCreated)
		if err == nil {
			err = json.Unmarshal(body, &ticket)
		}
		reports[i] = players[i].report(ticket.Ticket, "", "R3D4L2U5R2")
		return err
	})
	if err != nil {
		return err
	}
	m, err := r.measure(ctx, service, slices.Repeat(reports, reportsEach), http.StatusOK)
	if err != nil {
		return err
	}
	// One address would be throttled.
	probes := xslices.Map(players, func(p visitor) []byte { return visitor{address: p.address}.get("/healthz") })
	health, err := sendAll(ctx, service, *writers, slices.Repeat(probes, reportsEach), http.StatusOK)
	fmt.Printf("reports, flat out: %v\nthat is %.2f of /healthz's %.0f/s, and the reports of %.0f players\n",
		m, m.rate/health, health, 2*m.rate)
	return err
}
