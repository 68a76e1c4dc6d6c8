package limits

import (
	"errors"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestARefusalCutsOffTheSlowTransfersInItsWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const largest = DefaultLargestReplay
		budget := newMemory(Config{Rates: Rates{PerAddress: defaultAddressLimit}})
		grow := func(client string) error { return (&reservation{memory: budget, client: client}).growTo(largest) }
		var cutOff []string
		for _, client := range slices.Repeat([]string{"adder", "boa"}, largestForOneClient) {
			r := &reservation{memory: budget, client: client}
			if err := r.growTo(largest); err != nil {
				t.Fatal(err)
			}
			abort := func(time.Time) error {
				cutOff = append(cutOff, client)
				return http.ErrNotSupported // as from a writer with no connection
			}
			go func() {
				_ = r.duringTransfer(abort, func() error {
					<-t.Context().Done()
					return nil
				})
			}()
		}
		for _, step := range []struct {
			after  time.Duration
			client string
			want   error
			cutOff []string
		}{
			{slowTransfer / 2, "cobra", errBusy, nil},
			{slowTransfer, "adder", errOverShare, slices.Repeat([]string{"adder"}, largestForOneClient)},
			{0, "cobra", errBusy, slices.Repeat([]string{"boa"}, largestForOneClient)},
		} {
			time.Sleep(step.after)
			cutOff = nil
			if err := grow(step.client); !errors.Is(err, step.want) || !slices.Equal(cutOff, step.cutOff) {
				t.Errorf("%s got %v and cut off %v, want %v and %v", step.client, err, cutOff, step.want, step.cutOff)
			}
		}
	})
}
