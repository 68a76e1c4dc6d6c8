package postgres

import (
	"context"
	"fmt"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
)

// ClientPrograms returns the folders of pg_dump, pg_restore and psql that can work with a server
// of that major version, oldest first. There is at least one. It downloads nothing.
func ClientPrograms(ctx context.Context, serverMajor int) ([]string, error) {
	return thisMachine().clients(ctx, serverMajor)
}

func (s sources) clients(ctx context.Context, serverMajor int) ([]string, error) {
	found := map[int]string{}
	consider := func(bin string) {
		if major := clientVersion(ctx, bin); major >= serverMajor && found[major] == "" {
			found[major] = bin
		}
	}
	// Whole installations go first: the PATH may hold wrappers that choose a version by other rules.
	for _, bin := range slices.Concat(slices.Collect(maps.Values(s.list(ctx, account{}))), s.folders()) {
		consider(bin)
	}
	if len(found) == 0 {
		if bin, err := s.downloads.programs(ctx, s.downloads.cached, serverMajor); err == nil {
			consider(bin)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("the database is PostgreSQL %d, "+
			"and no pg_dump, pg_restore and psql of that version or later were found; "+
			"install them (Debian, Ubuntu: apt install postgresql-client-%[1]d; macOS: brew install libpq), "+
			"or add their folder to the PATH", serverMajor)
	}
	var folders []string
	for _, major := range slices.Sorted(maps.Keys(found)) {
		folders = append(folders, found[major])
	}
	return folders, nil
}

// clientVersion is zero unless bin holds all three programs.
func clientVersion(ctx context.Context, bin string) int {
	for _, program := range []string{"pg_dump", "pg_restore", "psql"} {
		if _, err := exec.LookPath(filepath.Join(bin, program)); err != nil || !filepath.IsAbs(bin) {
			return 0
		}
	}
	major, _ := versionOf(ctx, account{}, filepath.Join(bin, "pg_dump"))
	return major
}
