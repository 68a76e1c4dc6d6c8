// Api is the Snakeproof service.
//
//	api                 serve the API and the pages
//	api moderator NAME  add a moderator, and print their sign-in link
//	api check           simulate every stored run again, and compare the results and standings
//	api rebuild         restore what is derived from the runs
//	api rotate-key      start signing receipts with a new key
//	api backup FILE     write a snapshot of the database
//	api restore FILE    load a snapshot into the database
//	api new-origin      give the public log a new origin, after a restore by other means
//
// It exits with 0 on success, 1 when check finds a difference or the service fails, and 2 when the
// usage is wrong or check cannot finish. See docs/hosting.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/snakeproof/snakeproof/internal/postgres"
	"github.com/snakeproof/snakeproof/internal/x/version"
)

const (
	exitOK = iota
	exitFailed
	exitUsage
)

type commands struct {
	settings
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve     serveCommand     `cmd:"" default:"1" help:"Serve the API and the pages. This is the default."`
	Moderator moderatorCommand `cmd:"" help:"Add a moderator, and print a link that signs them in to the console."`
	Check     checkCommand     `cmd:"" help:"Simulate every run again, and compare the results with all that is stored."`
	Rebuild   rebuildCommand   `cmd:"" help:"Restore all that is derived from the runs. The service may be running."`
	RotateKey rotateKeyCommand `cmd:"" help:"Sign receipts and checkpoints with a new key. Old receipts stay valid."`
	Backup    backupCommand    `cmd:"" help:"Write a snapshot of the database to a file. The service may be running."`
	Restore   restoreCommand   `cmd:"" help:"Load a backup into the database. The service must be stopped."`
	NewOrigin newOriginCommand `cmd:"" help:"Give the public log a new origin, after the database was set back."`
}

// environment is what every command gets.
type environment struct {
	*settings
	out io.Writer
	log *slog.Logger
}

// exitError is an error with its own exit status.
type exitError struct {
	error
	status int
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var c commands
	answered := false // It is set by --help and --version.
	parser := newParser(&c, kong.Writers(stdout, stderr), kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(stderr, "api: %v\nRun \"api --help\" for usage.\n", err)
		return exitUsage
	}
	if c.DatabaseURL == "" {
		postgres.ClearEnvironment()
	}
	err = command.Run(&environment{&c.settings, stdout, c.logger(stderr)})
	if err == nil {
		return exitOK
	}
	fmt.Fprintf(stderr, "api: %v\n", err)
	if exit, ok := errors.AsType[exitError](err); ok {
		return exit.status
	}
	return exitFailed
}

func newParser(c *commands, options ...kong.Option) *kong.Kong {
	forgetEmptyVariables()
	return kong.Must(c, append(options,
		kong.Name("api"),
		kong.Description("The Snakeproof service: verified runs and their leaderboards."),
		kong.DefaultEnvars("SNAKEPROOF"),
		kong.Vars{"version": "api " + version.String()},
	)...)
}

// forgetEmptyVariables lets the default stand where a variable is set to nothing, as a compose
// file does with one that it passes on. Kong would take the empty value.
func forgetEmptyVariables() {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); value == "" && strings.HasPrefix(name, "SNAKEPROOF_") {
			_ = os.Unsetenv(name) // the name came from the environment, so it is valid
		}
	}
}
