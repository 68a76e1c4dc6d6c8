package upgrade

import (
	"fmt"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
	"github.com/snakeproof/snakeproof/migrations"
)

func TestStoredNamesAreFoundAndNamesakesSurvive(t *testing.T) {
	ctx, url := t.Context(), pgtest.Empty(t)
	conn := must(pgx.Connect(ctx, url))
	must(conn.Exec(ctx, string(must(os.ReadFile("testdata/v2/database.sql")))+`
		SET search_path = public;
		SET session_replication_role = replica; -- past the triggers that keep other programs from writing
		INSERT INTO moderators VALUES ('twin', 'mongoose', sha256('spm_twin'), now());
		INSERT INTO former_names SELECT 1000, seq, 'Old Zoë' FROM players WHERE name = 'adder'`))
	conn.Close(ctx)
	if err := migrations.Apply(ctx, url); err != nil {
		t.Fatal(err)
	}
	s := apitest.Start(t, apitest.WithService(func(c *service.Config) { c.DatabaseURL = url }))

	for _, text := range []string{"add", "zoe"} {
		found := must(s.Client.As("spm_twin").FindPlayers(ctx, text, client.Page{})).Players
		if len(found) != 1 || fmt.Sprint(found[0].Name, found[0].FormerNames) != "adder[Old Zoë]" {
			t.Errorf("%s finds %+v, want adder with their former name", text, found)
		}
	}
}
