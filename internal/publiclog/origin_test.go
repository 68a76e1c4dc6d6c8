package publiclog_test

import (
	"net/http"
	"testing"

	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/store"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func originOf(s Instance) string { return Try(s.Client.Log(s.Ctx)).Must(s.T).Origin }

func renameCopy(s Instance) (origin string, err error) {
	err = s.Core.DB.Writes.Write(s.Ctx, func(tx *store.Tx) (err error) {
		origin, err = publiclog.RenameCopy(tx)
		return err
	})
	return origin, err
}

func TestACopySignsNothingUntilItHasOneNewOrigin(t *testing.T) {
	s := Start(t)
	first, db := originOf(s), s.Database()
	for _, upkeep := range []string{"VACUUM FREEZE log_anchor", "VACUUM FULL log_anchor", "REINDEX TABLE log_anchor"} {
		Try(db.Exec(s.Ctx, upkeep)).Must(t)
		Equal(t, "the origin after "+upkeep, Try(renameCopy(s)).Must(t), first)
	}

	Try(db.Exec(s.Ctx, `
		WITH dumped AS (DELETE FROM log_anchor RETURNING *) INSERT INTO log_anchor SELECT * FROM dumped`)).Must(t)

	s.Get("/log/checkpoint").Refused(t, http.StatusServiceUnavailable, "unavailable")
	for _, renamed := range AtOnce(3, func(int) (string, error) { return renameCopy(s) }) {
		Equal(t, "each instance's origin", renamed.Must(t), originOf(s))
	}
	Lacks(t, "the checkpoint", s.Get("/log/checkpoint").Is(t, http.StatusOK).Body, first)
}

func TestNoTwoOriginsServeATileAtOneAddress(t *testing.T) {
	s := Start(t)
	growLog(s, 0, 256)
	publish(s)
	const tile = "tile/entries/000"
	earlier := "/log/"
	entries := s.Get(earlier+tile).Is(t, http.StatusOK).Body
	for range 2 {
		folder := "/log/" + checkpoint.Folder(Try(s.Core.NewLogOrigin(s.Ctx)).Must(t))
		Contains(t, s.Get(earlier+tile).Refused(t, http.StatusNotFound, "not_found").Detail, folder)
		Equal(t, "the tile", s.Get(folder+tile).Is(t, http.StatusOK).Body, entries)
		Equal(t, "the checkpoint", s.Get(folder+"checkpoint").Body, s.Get("/log/checkpoint").Is(t, http.StatusOK).Body)
		earlier = folder
	}
	s.Get("/log/later/other/checkpoint").Refused(t, http.StatusNotFound, "not_found")
}
