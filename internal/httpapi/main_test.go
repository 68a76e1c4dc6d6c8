package httpapi_test

import (
	"fmt"
	"os"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) {
	time.Local = time.FixedZone("far west", -11*3600) // so that a forgotten UTC shows
	code := pgtest.Main(m)
	if err := goleak.Find(); code == 0 && err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}
