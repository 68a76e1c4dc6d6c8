package main

import (
	"os"
	"testing"

	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
