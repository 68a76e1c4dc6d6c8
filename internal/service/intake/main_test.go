package intake_test

import (
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestMain(m *testing.M) { scenario.Main(m) }
