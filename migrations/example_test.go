package migrations_test

import (
	"context"
	"log"
	"os"

	"github.com/snakeproof/snakeproof/migrations"
)

// A deployment can migrate as a step of its own, before any instance starts.
func ExampleApply() {
	if err := migrations.Apply(context.Background(), os.Getenv("DATABASE_URL")); err != nil {
		log.Fatal(err)
	}
}
