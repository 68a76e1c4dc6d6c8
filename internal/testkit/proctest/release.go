package proctest

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	// firstRelease is the commit of the first release.
	firstRelease = "1d6b908"
	// releaseVariable names a built api of that release, for a checkout that lacks the history.
	releaseVariable = "FIRST_RELEASE_API"
)

// BuildFirstRelease compiles the first release's api from git's history into dir, and returns its path.
func BuildFirstRelease(ctx context.Context, dir string) (string, error) {
	if program := os.Getenv(releaseVariable); program != "" {
		return filepath.Abs(program)
	}
	source := filepath.Join(dir, "first-release")
	if err := checkOut(ctx, firstRelease, source); err != nil {
		return "", fmt.Errorf("checking out the first release: %w\nFetch the history, or set %s to the path of its api", err, releaseVariable)
	}
	program := filepath.Join(source, "api")
	build := exec.CommandContext(ctx, "go", "build", "-C", source, "-trimpath", "-buildvcs=false", "-o", program, "./cmd/api")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the first release: %w\n%s", err, output)
	}
	return program, nil
}

func checkOut(ctx context.Context, commit, dir string) error {
	root, err := git(ctx, "rev-parse", "--show-toplevel")
	if err != nil {
		return err
	}
	zipped, err := git(ctx, "-C", strings.TrimSpace(string(root)), "archive", "--format=zip", commit)
	if err != nil {
		return err
	}
	files, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

func git(ctx context.Context, args ...string) ([]byte, error) {
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Stderr = &complaint
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("git: %w: %s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	return output, nil
}
