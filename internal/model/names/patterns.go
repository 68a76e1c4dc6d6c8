package names

import (
	"fmt"
	"regexp"
	"strings"
)

// aroundPattern is what spreadsheets and lists in source code put around a word: quotes, and empty columns.
const aroundPattern = " \t,;\"'“”„‘’"

// moreThanAPattern finds a second column, a remark or a line's number, which would be read as a part of the word.
var moreThanAPattern = regexp.MustCompile(`[\t,;|，；、،()\[\]{}"\\]|\s(#|//|[-–—=]\s)|:\s|^\d+\.\s`)

// ParsePatterns returns the patterns for [NewBlocklist] that are in a file's lines. It refuses a line that would
// not block what its writer meant.
func ParsePatterns(lines []string) (patterns []string, err error) {
	for _, line := range lines {
		switch pattern := strings.Trim(line, aroundPattern); {
		case pattern == "" || strings.HasPrefix(pattern, "#"):
		case moreThanAPattern.MatchString(pattern):
			return nil, fmt.Errorf("the line %q has more than one word or phrase: put each alone on its line", line)
		case len(newBlockedWord(pattern).letters) == 0:
			return nil, fmt.Errorf("the line %q has nothing to block: remove it, or start it with #", line)
		default:
			patterns = append(patterns, pattern)
		}
	}
	return patterns, nil
}
