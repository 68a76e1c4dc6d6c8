package main

import (
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/snakeproof/snakeproof/internal/model/names"
	"github.com/snakeproof/snakeproof/receipt"
)

// readLines returns a text file's lines, trimmed, without blank ones and # comments. It takes
// any line ends, and UTF-16 with a byte order mark, as Windows editors save.
func readLines(path string) ([]string, error) {
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(raw))
	if err != nil || strings.ContainsAny(text, "\x00"+string(utf8.RuneError)) {
		return nil, fmt.Errorf("%s is not UTF-8 text: save it as UTF-8", path)
	}
	var lines []string
	for line := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// readBlockedNames returns the patterns in a file of blocked words.
func readBlockedNames(path string) ([]string, error) {
	lines, err := readLines(path)
	if err != nil {
		return nil, err
	}
	return names.ParsePatterns(lines)
}

// readKey returns the signing key in a file.
func readKey(path string) (string, error) {
	lines, err := readLines(path)
	if err != nil {
		return "", err
	}
	if len(lines) != 1 {
		return "", fmt.Errorf("%s must hold one signing key on one line, but has %d lines", path, len(lines))
	}
	if _, err := receipt.NewSigner(lines[0]); err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return lines[0], nil
}
