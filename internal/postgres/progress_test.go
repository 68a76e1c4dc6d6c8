package postgres

import (
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

func download(t *testing.T, through progressTransport, serve http.HandlerFunc) error {
	t.Helper()
	server := httptest.NewServer(serve)
	defer server.Close()
	response, err := (&http.Client{Transport: through}).Do(testkit.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, nil))(t))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return err
}

func TestDownloadShowsProgress(t *testing.T) {
	var log strings.Builder
	check(t, download(t, progressTransport{slog.New(slog.NewTextHandler(&log, nil)), stallPatience}, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "2000000")
		_, _ = w.Write(make([]byte, 2_000_000))
	}))
	for _, want := range []string{"0.0 of 2.0 MB", "2.0 of 2.0 MB"} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("the log lacks %q:\n%s", want, &log)
		}
	}
}

func TestStalledDownloadEnds(t *testing.T) {
	for _, sent := range []int{0, 100_000} {
		err := download(t, progressTransport{quiet, 50 * time.Millisecond}, func(w http.ResponseWriter, r *http.Request) {
			_, _ = w.Write(make([]byte, sent))
			<-r.Context().Done()
		})
		wantError(t, err, "nothing arrived for 50ms")
	}
}
