package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/web"
)

const (
	// shutdownGrace outlasts the longest wait for the database.
	shutdownGrace = 20 * time.Second
	// shortAdminToken is the length under which a token may well be guessed.
	shortAdminToken = 16
	// spareThreads are run beyond the number of cores.
	spareThreads = 4
)

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, e *environment) error {
	// The live heap is a few MiB, so the collector would run every hundred requests or so. This untouched
	// block gives it a fixed amount of room; a higher GOGC would also multiply the peak under large bodies.
	ballast := make([]byte, 64<<20)
	defer runtime.KeepAlive(ballast)

	config, err := e.serviceConfig()
	if err != nil {
		return exitError{err, exitUsage}
	}
	if e.AdminToken != "" && len(e.AdminToken) < shortAdminToken {
		e.log.Warn("the admin token is short enough to be guessed; use 32 random characters")
	}
	for _, board := range config.Boards {
		if board.Cells()%2 != 0 {
			e.log.Warn("this board has an odd number of cells, and so no closed tour; a win on it takes luck",
				"board", board.String())
		}
	}
	listener, err := net.Listen("tcp", e.Addr)
	if err != nil {
		return fmt.Errorf("%w; is a service running already? If not, choose another address with --addr", err)
	}
	defer listener.Close()
	return e.withService(ctx, config, serving, func(s *service.Service) error {
		if _, err := store.Read(ctx, s.DB.Reads, s.Signing.Signer); errors.Is(err, publiclog.ErrNoKey) {
			return exitError{err, exitUsage}
		}
		if err := s.Start(ctx); err != nil {
			return err
		}
		if held, _ := s.Moderation.CountHeld(ctx); held > 0 { // A failure here must not stop the service.
			e.log.Warn(`runs wait for a ruling at /moderate; "api moderator NAME" makes you a moderator, `+
				"and --hold-flagged=false lets later runs rank at once", "held_runs", held)
		}
		if e.MetricsAddr != "" {
			metrics, err := e.serveMetrics(s)
			if err != nil {
				return fmt.Errorf("--metrics-addr: %w", err)
			}
			defer metrics.Close()
		}
		api := e.apiConfig()
		handler := web.New(httpapi.New(s, api), web.Config{PublicURL: config.PublicURL, Pace: httpapi.NewPace(api)})
		// While all its threads are busy, Go looks at the network only every 10 ms, so one client's long page would
		// delay everyone's runs. Spare threads prevent that. The handler has already counted the true cores.
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareThreads))
		return e.serve(ctx, listener, handler)
	})
}

func (e *environment) newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(e.log.Handler(), slog.LevelWarn),
	}
}

// serveMetrics gives the metrics an address of their own, so that they are not public with the API.
func (e *environment) serveMetrics(s *service.Service) (*http.Server, error) {
	listener, err := net.Listen("tcp", e.MetricsAddr)
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", s.Metrics())
	server := e.newServer(routes)
	go func() { _ = server.Serve(listener) }() // It ends when the server is closed.
	e.log.Info("serving metrics", "url", fmt.Sprintf("http://%s/metrics", browsable(listener.Addr().(*net.TCPAddr))))
	return server, nil
}

// serve answers requests until ctx ends, and then finishes those in flight.
func (e *environment) serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server, failed := e.newServer(handler), make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	fmt.Fprintf(e.out, "Snakeproof is ready at http://%s\n", browsable(listener.Addr().(*net.TCPAddr)))

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	e.log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		e.log.Warn("cutting off requests that are still in flight", "error", err)
	}
	return server.Close()
}

// browsable names loopback in place of "all addresses", which a browser cannot open.
func browsable(address *net.TCPAddr) *net.TCPAddr {
	if address.IP.IsUnspecified() {
		return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: address.Port}
	}
	return address
}
