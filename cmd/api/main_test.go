package main

import (
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/httpapi"
	"github.com/snakeproof/snakeproof/receipt"
)

// Package e2e runs the built program. These tests cover what needs no database.

func api(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	t.Setenv("DATABASE_URL", "")
	t.Setenv("SNAKEPROOF_DATA_DIR", filepath.Join(t.TempDir(), "data"))
	var out, errs strings.Builder
	return run(t.Context(), args, &out, &errs), out.String(), errs.String()
}

func writeFile(t *testing.T, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestWrongUsageNamesItsCause(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing")
	for cause, args := range map[string][]string{
		"https://example.com/snake": {"--public-url", "example.com/snake?x"},
		"4x4":                       {"--boards", "4x4"},
		"--rate-limit":              {"--rate-limit", "maybe"},
		"--player-limit":            {"--player-limit", "0"},
		"10.0.0.0/8":                {"--trusted-proxies", "proxy"},
		"at most 16777216":          {"--max-body-bytes", "16777217"},
		"positive time":             {"--keep-rejected", "0s"},
		"need --database-url":       {"--replica-url", "postgres:///x"},
		"needs --admin-token":       {"--registration", "closed"},
		"white space":               {"--admin-token", "secret\n"},
		"--blocked-names":           {"--blocked-names", missing},
		"save it as UTF-8":          {"--blocked-names", writeFile(t, "caf\xe9")},
		"makes the file":            {"--receipt-key-file", missing},
		"--receipt-key-file":        {"--receipt-key-file", writeFile(t, "secret")},
		"there is no database":      {"check"},
		"no database here":          {"rotate-key"},
		"it was left as it is":      {"rotate-key", "--receipt-key-file", writeFile(t, "secret")},
		"unknown flag --admin-to":   {"--admin-to=secret"},
	} {
		if status, _, stderr := api(t, args...); status != exitUsage ||
			!strings.Contains(stderr, cause) || strings.Contains(stderr, "secret") {
			t.Errorf("%q: status %d, %s; want %q", args, status, stderr, cause)
		}
	}
}

func TestEveryFlagHasAVariableAndAnEmptyOneLeavesTheDefault(t *testing.T) {
	t.Setenv("SNAKEPROOF_BOARDS", "")
	t.Setenv("SNAKEPROOF_ADDRESS_LIMIT", "010")
	t.Setenv("SNAKEPROOF_TRUSTED_PROXIES", "10.1.2.3/8, ::1")
	t.Setenv("SNAKEPROOF_CORS_ORIGINS", "none")
	var c commands
	parser := newParser(&c)
	if _, err := parser.Parse(nil); err != nil {
		t.Fatal(err)
	}
	for _, flag := range parser.Model.Flags {
		if len(flag.Envs) != 1 && flag != parser.Model.HelpFlag && flag.Name != "version" {
			t.Errorf("--%s has the variables %q", flag.Name, flag.Envs)
		}
	}
	want := httpapi.Config{
		CORSOrigins: []string{}, MaxBodyBytes: httpapi.DefaultMaxBodyBytes,
		RateLimits:     httpapi.RateLimits{PerPlayer: 600, PerAddress: 10, Registrations: 1000},
		TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")},
	}
	if got := (&environment{settings: &c.settings}).apiConfig(); !reflect.DeepEqual(got, want) || len(c.Boards) != 4 {
		t.Errorf("got %+v and boards %v", got, c.Boards)
	}
}

func TestAListReadsTheSameHoweverItWasSaved(t *testing.T) {
	for form, content := range map[string]string{
		"plain":   "# words\nasp\n\nbé\n",
		"Windows": "\uFEFFasp \r\nbé",
		"old Mac": "asp\rbé\r",
		"UTF-16":  "\xff\xfea\x00s\x00p\x00\r\x00\n\x00b\x00\xe9\x00",
	} {
		if got, err := readLines(writeFile(t, content)); err != nil || !slices.Equal(got, []string{"asp", "bé"}) {
			t.Errorf("%s: got %q, %v", form, got, err)
		}
	}
}

func TestRotatingAKeyFileMakesItAndThenReplacesIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	var verifiers []string
	for range 2 {
		status, stdout, stderr := api(t, "rotate-key", "--receipt-key-file", path)
		key, err := readKey(path)
		if status != exitOK || err != nil {
			t.Fatalf("status %d, %s, %v", status, stderr, err)
		}
		if signer, _ := receipt.NewSigner(key); stdout != signer.VerifierKey()+"\n" || strings.Contains(stderr, key) {
			t.Errorf("printed %q and %q", stdout, stderr)
		}
		verifiers = append(verifiers, stdout)
	}
	if verifiers[0] == verifiers[1] {
		t.Error("the key did not change")
	}
	if info, err := os.Stat(path); err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o600) {
		t.Errorf("the file is %v, %v", info, err)
	}
}
