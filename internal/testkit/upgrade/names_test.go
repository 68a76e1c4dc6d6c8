package upgrade

import (
	"fmt"
	"os"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/testkit/apitest"
	"github.com/snakeproof/snakeproof/internal/testkit/pgtest"
)

func TestStoredNamesAreFoundAndNamesakesSurvive(t *testing.T) {
	t.Parallel()
	ctx, url := t.Context(), pgtest.Empty(t)
	conn := must(pgx.Connect(ctx, url))
	must(conn.Exec(ctx, string(must(os.ReadFile("testdata/v2/database.sql")))+`
		SET search_path = public;
		SET session_replication_role = replica; -- past the triggers that keep other programs from writing
		INSERT INTO moderators VALUES ('twin', 'mongoose', sha256('spm_twin'), now());
		INSERT INTO former_names SELECT 1000, seq, 'Old Zoë' FROM players WHERE name = 'adder'`))
	conn.Close(ctx)
	s := apitest.Start(t, Onto(t, url))

	for _, text := range []string{"add", "zoe"} {
		found := must(s.Client.As("spm_twin").FindPlayers(ctx, text, client.Page{})).Players
		if len(found) != 1 || fmt.Sprint(found[0].Name, found[0].FormerNames) != "adder[Old Zoë]" {
			t.Errorf("%s finds %+v, want adder with their former name", text, found)
		}
	}
}
