package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/replay"
)

const largeBodies = 64

// A form writes a replay as near the size limit as it can. In each, the snake circles a square for as long as
// there is room.
var forms = []struct {
	name  string
	write func(game int) []byte
}{
	{"text", func(game int) []byte { return circle(game, `"`, "DDDDD1LLLLL1UUUUU1RRRRR1", `"`) }},
	{"array", func(game int) []byte { return circle(game, `[`, `"down","left","up","right",`, `"down"]`) }},
	{"gzip", func(game int) []byte { return gzipped(circle(game, `"`, "DDDDD1LLLLL1UUUUU1RRRRR1", `"`)) }},
}

func circle(game int, open, lap, end string) []byte {
	head := fmt.Sprintf(`{"board":"30x30","game":%d,"inputs":%s`, game, open)
	return []byte(head + strings.Repeat(lap, (httpapi.DefaultMaxBodyBytes-len(head)-len(end)-1)/len(lap)) + end + "}")
}

func gzipped(plain []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(plain) // a buffer takes everything
	_ = w.Close()
	return packed.Bytes()
}

func benchLarge(ctx context.Context, r *rig) error {
	for _, form := range forms {
		var bodies [][]byte
		for game := 1; len(bodies) < largeBodies; game++ {
			body := form.write(game)
			parsed, _, err := replay.Parse(body)
			if err != nil {
				return err
			}
			if parsed.Verify().Verdict == replay.Verified {
				bodies = append(bodies, body)
			}
		}
		if err := r.submitAtOnce(ctx, form.name, bodies); err != nil {
			return err
		}
	}
	return nil
}

func (r *rig) submitAtOnce(ctx context.Context, form string, bodies [][]byte) error {
	service, err := r.startAfresh(ctx, r.api, noLimits)
	if err != nil {
		return err
	}
	defer service.Kill()
	players, err := register(ctx, service, 0, len(bodies))
	if err != nil {
		return err
	}
	idle, started := peakMiB(service.PID()), time.Now()
	var refusals atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for i, body := range bodies {
		group.Go(func() error { return submitUntilStored(ctx, service, players[i].token, body, &refusals) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	fmt.Printf("%s: all %d stored in %.0f s, after %d answers of 503; peak memory of api %d MiB, from %d MiB before\n",
		form, len(bodies), time.Since(started).Seconds(), refusals.Load(), peakMiB(service.PID()), idle)
	return nil
}

func submitUntilStored(ctx context.Context, service instance, token string, body []byte, refusals *atomic.Int64) error {
	const attempts = 100
	for range attempts {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, service.url+"/v1/runs", bytes.NewReader(body))
		if err != nil {
			return err
		}
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		answer, err := io.ReadAll(response.Body)
		if err := errors.Join(err, response.Body.Close()); err != nil || response.StatusCode == http.StatusCreated {
			return err
		}
		seconds, err := strconv.Atoi(response.Header.Get("Retry-After"))
		if err != nil {
			return fmt.Errorf("got %s: %s", response.Status, answer)
		}
		refusals.Add(1)
		time.Sleep(time.Duration(seconds) * time.Second)
	}
	return fmt.Errorf("a body was still refused after %d attempts", attempts)
}
