//go:build linux

package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit"
)

func TestEveryFlagInTheHostingGuideExists(t *testing.T) {
	t.Parallel()
	_, help := newService(t).run("restore", "--help")
	manual := string(testkit.Must(os.ReadFile("../../../docs/hosting.md"))(t))
	flags := regexp.MustCompile("`(--[a-z-]+)").FindAllStringSubmatch(manual, -1)
	if len(flags) == 0 {
		t.Fatal("the guide names no flag")
	}
	for _, flag := range flags {
		if !strings.Contains(help, " "+flag[1]) {
			t.Errorf("api has no flag %s", flag[1])
		}
	}
}
