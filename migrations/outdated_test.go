package migrations_test

import (
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/migrations"
)

func TestAProgramThatChecksNoSchemaIsRefusedButAnOperatorIsNot(t *testing.T) {
	db := emptyDatabase(t)
	if err := migrations.Apply(t.Context(), db.url); err != nil {
		t.Fatal(err)
	}
	const write = "INSERT INTO secrets VALUES ('a', '')"
	for name, transaction := range map[string]string{
		"a write under the one lock":     "SELECT pg_advisory_xact_lock(x'736e616b65'::bigint);" + write,
		"a write under the marking lock": "SELECT pg_advisory_xact_lock_shared(x'736e6b00'::int, 0);" + write,
		"a probe of readiness":           "PREPARE probe AS SELECT pg_advisory_xact_lock_shared($1, 0); EXECUTE probe(1)",
	} {
		if _, err := db.conn.Exec(t.Context(), transaction); err == nil || !strings.Contains(err.Error(), "a later release") {
			t.Errorf("%s: got %v, want a refusal", name, err)
		}
	}
	db.exec(write)
}
