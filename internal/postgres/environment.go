package postgres

import (
	"os"
	"slices"
	"strings"
)

// ClearEnvironment removes PGOPTIONS, PGSERVICE and every other PG variable from this process.
// They are meant for some other server, but clients apply them to each connection, and a URL
// cannot override them all. Call it before connecting, if the private Postgres is the only one.
func ClearEnvironment() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); isPostgresVariable(name) {
			_ = os.Unsetenv(name) // the name came from the environment, so it is valid
		}
	}
}

// serverEnvironment is for the programs that this package runs. On macOS, Postgres dies at
// start without a valid LC_ALL, and everywhere its messages must be in English to be parsed.
func serverEnvironment() []string {
	return append(slices.DeleteFunc(os.Environ(), isPostgresVariable), "LC_ALL=C")
}

// isPostgresVariable ignores case, as Windows does.
func isPostgresVariable(variable string) bool {
	return strings.HasPrefix(strings.ToUpper(variable), "PG")
}
