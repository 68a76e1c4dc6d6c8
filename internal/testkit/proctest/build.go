// Package proctest builds and runs the project's real programs, for end-to-end
// tests and benchmarks. It does not import package testing.
package proctest

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const commands = "github.com/snakeproof/snakeproof/cmd/"

// Build compiles a command, such as "api", into dir and returns its path.
// The working directory must be inside the module. flags go to go build.
func Build(ctx context.Context, dir, command string, flags ...string) (string, error) {
	program := filepath.Join(dir, command)
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	args := slices.Concat([]string{"build", "-o", program}, flags, []string{commands + command})
	if output, err := exec.CommandContext(ctx, "go", args...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("building %s: %w\n%s", command, err, output)
	}
	return program, touchSources(ctx, command)
}

// touchSources looks at each of a command's own source files. go test reuses a
// result until a file that the test looked at changes, and cannot see what go
// build reads; without this, a test of the built program would never run again.
func touchSources(ctx context.Context, command string) error {
	const format = `{{if and .Module .Module.Main}}{{$dir := .Dir}}` +
		`{{range .GoFiles}}{{$dir}}/{{.}}{{"\n"}}{{end}}{{range .EmbedFiles}}{{$dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	list, err := exec.CommandContext(ctx, "go", "list", "-deps", "-f", format, commands+command).Output()
	if err != nil {
		return fmt.Errorf("listing the sources of %s: %w", command, err)
	}
	for file := range strings.Lines(string(list)) {
		if _, err := os.Stat(strings.TrimSpace(file)); err != nil {
			return err
		}
	}
	return nil
}
