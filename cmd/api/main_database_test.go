package main

import (
	"os"
	"testing"

	"github.com/snakeproof/snakeproof/internal/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
