package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/engine"
	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/replay"
)

// settings are the flags. All commands take all of them, so that one configuration serves each.
type settings struct {
	serviceFlags  `group:"Service"`
	databaseFlags `group:"Database"`
	limitFlags    `group:"Limits"`
	logFlags      `group:"Logs and metrics"`
}

type serviceFlags struct {
	Addr      string    `default:"127.0.0.1:8080" help:"Address to listen on."`
	PublicURL publicURL `placeholder:"URL" help:"Where people reach the service, such as https://example.com/snake."`

	Boards       []rankedBoard `default:"12x12,16x16,20x20,30x30" help:"Boards that have leaderboards."`
	KeepRejected time.Duration `default:"720h" help:"How long a rejected attempt is kept, unless it is disputed."`

	AdminToken   string `placeholder:"TOKEN" help:"The admin's token. Prefer the variable: other users can see flags."`
	Registration string `default:"open" enum:"open,closed" help:"With closed, only the admin registers players."`
	BlockedNames string `placeholder:"FILE" help:"Words that names may not hold, one a line. A * stands for any text."`
	HoldFlagged  bool   `default:"true" help:"Keep flagged human runs unranked until a moderator rules, unless false."`

	ReceiptKeyFile string `placeholder:"FILE" help:"Sign with the key in this file, which rotate-key makes."`
}

type databaseFlags struct {
	DatabaseURL string `env:"DATABASE_URL" placeholder:"URL" help:"Postgres to use; by default, a private one."`
	DataDir     string `placeholder:"FOLDER" help:"The private Postgres's files; by default, in the user's data folder."`
	ReplicaURL  string `placeholder:"URL" help:"A streaming replica to read leaderboard pages from."`

	DirectDatabaseURL string `placeholder:"URL" help:"If --database-url is a pooler, the same database without it."`
}

type limitFlags struct {
	RateLimit string `default:"on" enum:"on,off" help:"With off, the next three limits do not apply."`

	PlayerLimit  count `default:"600" help:"Requests a minute from one player."`
	AddressLimit count `default:"12000" help:"Requests a minute from one address. More also raises work and storage."`

	RegistrationLimit count `default:"1000" help:"New or replaced tokens an hour for one address."`

	TrustedProxies []addressRange `placeholder:"RANGE" help:"Addresses or ranges whose X-Forwarded-For is believed."`

	CORSOrigins []string `name:"cors-origins" default:"*" help:"Origins that may call the API from a browser, or none."`

	MaxSimulations count `placeholder:"N" help:"Submissions simulated at once; by default, two for each core."`
	MaxBodyBytes   count `default:"4194304" help:"Size of a replay after decompression."`
	MaxTicks       count `placeholder:"N" help:"Ticks in a replay; by default, (W*H)^2 but at least 100000."`
}

type logFlags struct {
	LogFormat   string     `default:"text" enum:"text,json" help:"text or json."`
	LogLevel    slog.Level `default:"info" help:"debug, info, warn or error. Each request is logged at info."`
	MetricsAddr string     `placeholder:"ADDRESS" help:"Serve /metrics on this address, such as 127.0.0.1:9464."`
}

// Validate is called by kong.
func (s *settings) Validate() error {
	switch {
	case len(s.Boards) == 0:
		return errors.New("--boards: give at least one, such as 12x12")
	case s.MaxBodyBytes > replay.MaxBytes:
		return fmt.Errorf("--max-body-bytes: the replay format allows at most %d", replay.MaxBytes)
	case s.MaxTicks > replay.MaxTicks:
		return fmt.Errorf("--max-ticks: the replay format allows at most %d", replay.MaxTicks)
	case s.KeepRejected <= 0:
		return errors.New("--keep-rejected: give a positive time, such as 720h")
	case s.DatabaseURL == "" && (s.DirectDatabaseURL != "" || s.ReplicaURL != ""):
		return errors.New("--direct-database-url and --replica-url need --database-url")
	case s.Registration == "closed" && s.AdminToken == "":
		return errors.New("--registration closed needs --admin-token, or no one could register a player")
	case s.AdminToken != strings.TrimSpace(s.AdminToken):
		return errors.New("--admin-token: it begins or ends with white space, which a header cannot carry")
	}
	return nil
}

// count is a positive decimal number. Kong's own integers would read 010 as eight.
type count int

func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(text), 10, 31)
	if err != nil || n == 0 {
		return fmt.Errorf("%q is not a whole number from 1 to 2147483647", text)
	}
	*c = count(n)
	return nil
}

type rankedBoard engine.Board

func (b *rankedBoard) UnmarshalText(text []byte) error {
	board, err := engine.ParseBoard(strings.TrimSpace(string(text)))
	*b = rankedBoard(board)
	return err
}

// publicURL has no slash at its end.
type publicURL struct{ url *url.URL }

func (p *publicURL) UnmarshalText(text []byte) error {
	u, err := url.Parse(strings.TrimRight(strings.TrimSpace(string(text)), "/"))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil ||
		u.RawQuery != "" || u.ForceQuery || u.Fragment != "" ||
		(u.Path != "" && u.Path != path.Clean(u.Path)) {
		return errors.New("write it like https://example.com or https://example.com/snake, " +
			"with no password, query or fragment")
	}
	p.url = u
	return nil
}

type addressRange netip.Prefix

func (r *addressRange) UnmarshalText(text []byte) error {
	written := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(written)
	if address, single := netip.ParseAddr(written); single == nil {
		address = address.Unmap()
		prefix, err = address.Prefix(address.BitLen())
	}
	if err != nil {
		return fmt.Errorf("%q is not an address or a range such as 10.0.0.0/8", written)
	}
	*r = addressRange(prefix.Masked())
	return nil
}

func (s *settings) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// serviceConfig reads the files that the flags name. It leaves the database's URL to [environment.withService].
func (e *environment) serviceConfig() (config service.Config, err error) {
	config = service.Config{
		ReplicaURL: e.ReplicaURL, Pooled: e.DirectDatabaseURL != "", AdminToken: e.AdminToken,
		ClosedRegistration: e.Registration == "closed", HoldFlagged: e.HoldFlagged, KeepRejected: e.KeepRejected,
		PublicURL: e.PublicURL.url, Log: e.log,
	}
	for _, board := range e.Boards {
		if !slices.Contains(config.Boards, engine.Board(board)) {
			config.Boards = append(config.Boards, engine.Board(board))
		}
	}
	if e.BlockedNames != "" {
		if config.BlockedNames, err = readBlockedNames(e.BlockedNames); err != nil {
			return config, fmt.Errorf("--blocked-names: %w", err)
		}
	}
	if e.ReceiptKeyFile != "" {
		if config.ReceiptKey, err = readKey(e.ReceiptKeyFile); errors.Is(err, os.ErrNotExist) {
			return config, fmt.Errorf(`--receipt-key-file: %w; "api rotate-key" with this flag makes the file`, err)
		} else if err != nil {
			return config, fmt.Errorf("--receipt-key-file: %w", err)
		}
		if config.KeyRotations, err = readRotations(e.ReceiptKeyFile); err != nil {
			return config, fmt.Errorf("--receipt-key-file: %w", err)
		}
	}
	return config, nil
}

func (e *environment) apiConfig() httpapi.Config {
	config := httpapi.Config{
		Log: e.log, CORSOrigins: []string{},
		MaxSimulations: int(e.MaxSimulations), MaxBodyBytes: int(e.MaxBodyBytes), MaxTicks: int(e.MaxTicks),
	}
	for _, origin := range e.CORSOrigins {
		if origin = strings.TrimSuffix(strings.TrimSpace(origin), "/"); origin != "none" && origin != "" {
			config.CORSOrigins = append(config.CORSOrigins, origin)
		}
	}
	for _, trusted := range e.TrustedProxies {
		config.TrustedProxies = append(config.TrustedProxies, netip.Prefix(trusted))
	}
	if e.RateLimit == "on" {
		config.RateLimits = httpapi.RateLimits{
			PerPlayer: int(e.PlayerLimit), PerAddress: int(e.AddressLimit), Registrations: int(e.RegistrationLimit),
		}
	}
	return config
}
