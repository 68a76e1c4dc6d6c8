//go:build unix

package main

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestLinksAndPipesInAFolder(t *testing.T) {
	inFolderWith(t, map[string]string{"runs/": "", "elsewhere/run": good})
	if err := errors.Join(
		os.Symlink("../elsewhere/run", "runs/a-file"), os.Symlink("../elsewhere", "runs/b-folder"),
		os.Symlink("nowhere", "runs/c-broken"), os.Symlink(".", "runs/d-loop"), unix.Mkfifo("runs/e-pipe", 0o600),
	); err != nil {
		t.Fatal(err)
	}
	want := []string{
		"runs/a-file#0 verified", "runs/b-folder/run#0 verified", "runs/c-broken#0 invalid unreadable",
		"runs/e-pipe#0 invalid unreadable",
	}
	if got := verify(t, "", "--json", "runs").verdicts(t); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFileNameCannotForgeAVerdict(t *testing.T) {
	const name = "a\x1b[2K\rb: verified\n\u009b\u202e"
	inFolderWith(t, map[string]string{name: inflated})
	for args, want := range map[string]string{
		"":             `a\x1b[2K\rb: verified\n\u009b\u202e: rejected`,
		"audit":        `Audit of a\x1b[2K\rb`,
		"--json":       `"a\u001b[2K\rb: verified\n\u009b\u202e"`,
		"audit --json": `"a\u001b[2K\rb: verified\n\u009b\u202e"`,
	} {
		o := verify(t, "", append(strings.Fields(args), name)...)
		if o.want(t, differs, want); strings.ContainsAny(o.out, "\x1b\r\u009b\u202e") {
			t.Errorf("%q printed a control character: %q", args, o.out)
		}
	}
}

func TestAFileNameNeedNotBeUTF8(t *testing.T) {
	inFolderWith(t, nil)
	if err := os.WriteFile("caf\xe9", []byte(good), 0o600); err != nil {
		t.Skipf("this file system has only UTF-8 names: %v", err)
	}
	verify(t, "", "caf\xe9").want(t, allWell, `caf\xe9: verified`)
}
