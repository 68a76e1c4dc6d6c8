package postgres

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"time"
)

const (
	stallPatience    = time.Minute
	progressInterval = 3 * time.Second
)

// progressTransport logs how a download is going. It allows any time in all, but gives up when
// nothing arrives for as long as its patience.
type progressTransport struct {
	log      *slog.Logger
	patience time.Duration
}

func (t progressTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancelCause(request.Context())
	stalled := time.AfterFunc(t.patience, func() { cancel(fmt.Errorf("nothing arrived for %v", t.patience)) })
	finish := func() {
		stalled.Stop()
		cancel(nil)
	}
	response, err := http.DefaultTransport.RoundTrip(request.WithContext(ctx))
	if err != nil {
		finish()
		return nil, err
	}
	body := &progressBody{ReadCloser: response.Body, finish: finish}
	var received int
	var logged time.Time
	body.arrived = func(n int) {
		stalled.Reset(t.patience)
		received += n
		if response.StatusCode == http.StatusOK && (time.Since(logged) > progressInterval || int64(received) == response.ContentLength) {
			t.log.InfoContext(ctx, "downloading Postgres", "received", describeProgress(received, response.ContentLength))
			logged = time.Now()
		}
	}
	response.Body = body
	return response, nil
}

func describeProgress(received int, total int64) string {
	if total <= 0 {
		return fmt.Sprintf("%.1f MB", float64(received)/1e6)
	}
	return fmt.Sprintf("%.1f of %.1f MB", float64(received)/1e6, float64(total)/1e6)
}

type progressBody struct {
	io.ReadCloser

	arrived func(n int)
	finish  func()
}

func (b *progressBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if n > 0 {
		b.arrived(n)
	}
	return n, err
}

func (b *progressBody) Close() error {
	defer b.finish()
	return b.ReadCloser.Close()
}
