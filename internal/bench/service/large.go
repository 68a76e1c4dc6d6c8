package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/replay"
)

const largeBodies = 64

// circle is a replay as near the size limit as it can be, in which the snake circles a square.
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
	text := func(game int) []byte { return circle(game, `"`, "DDDDD1LLLLL1UUUUU1RRRRR1", `"`) }
	array := func(game int) []byte { return circle(game, `[`, `"down","left","up","right",`, `"down"]`) }
	return errors.Join(r.submitAtOnce(ctx, "text", text), r.submitAtOnce(ctx, "array", array),
		r.submitAtOnce(ctx, "gzip", func(game int) []byte { return gzipped(text(game)) }))
}

func (r *rig) submitAtOnce(ctx context.Context, form string, write func(game int) []byte) error {
	service, err := r.startAfresh(ctx, r.api, noLimits)
	if err != nil {
		return err
	}
	players, err := register(ctx, service, 0, largeBodies)
	if err != nil {
		return err
	}
	var requests [][]byte
	for game := 1; len(requests) < largeBodies; game++ {
		parsed, _, err := replay.Parse(write(game))
		if err != nil {
			return err
		}
		if parsed.Verify().Verdict == replay.Verified { // On a few deals, the snake eats and then bites itself.
			requests = append(requests, players[len(requests)].submit(write(game)))
		}
	}
	p := newPool(service)
	defer p.close()
	var got answers
	var senders sync.WaitGroup
	idle, began := service.peakMiB(), time.Now()
	for _, request := range requests {
		senders.Go(func() { got.sendUntilDone(p, request) })
	}
	senders.Wait()
	fmt.Printf("%s: %s in %.0f s; api peaks at %d MiB, from %d MiB before\n",
		form, got.tally(), time.Since(began).Seconds(), service.peakMiB(), idle)
	return nil
}
