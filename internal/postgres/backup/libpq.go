package backup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
)

var (
	urlPassword = regexp.MustCompile(`^(\w+://[^:@/]*):[^@/]*@`)
	keywordPair = regexp.MustCompile(`[\w.]+\s*=\s*(?:'(?:\\.|[^'\\])*'|(?:\\.|\S)*)`)
)

// forLibpq rewrites a connection string of pgx's for Postgres's own programs. It leaves out the
// password, and the settings for the pool and the session, which libpq refuses as unknown.
func forLibpq(connString string) (string, error) {
	config, err := pgconn.ParseConfig(connString)
	if err != nil {
		return "", err
	}
	unwanted := func(pair string) bool {
		key, _, _ := strings.Cut(pair, "=")
		key = strings.TrimSpace(key)
		_, forSession := config.RuntimeParams[key]
		// Some hosted servers need options to route the connection.
		return key == "" || key == "password" || (forSession && key != "options")
	}
	if !strings.HasPrefix(connString, "postgres://") && !strings.HasPrefix(connString, "postgresql://") {
		return strings.Join(slices.DeleteFunc(keywordPair.FindAllString(connString, -1), unwanted), " "), nil
	}
	address, query, _ := strings.Cut(urlPassword.ReplaceAllString(connString, "$1@"), "?")
	if kept := slices.DeleteFunc(strings.Split(query, "&"), unwanted); len(kept) > 0 {
		address += "?" + strings.Join(kept, "&")
	}
	return address, nil
}
