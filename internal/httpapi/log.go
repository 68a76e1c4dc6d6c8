package httpapi

import (
	"bytes"
	"net/http"
	"strings"

	"filippo.io/torchwood"
	"github.com/go-chi/chi/v5"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/publiclog"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/jobs"
	"github.com/snakeproof/snakeproof/internal/store/journal"
	"github.com/snakeproof/snakeproof/internal/store/runs"
)

const (
	maxReranking = 100

	// The ids of maxDownloads runs fit the 8 KB that proxies allow an address.
	maxDownloads     = 250
	maxDownloadBytes = 1 << 20
)

func (s *server) publicLogRoutes() []route {
	return []route{
		{http.MethodGet, "/v1/log", anyone, limits.Read, s.describeLog, nil},
		{http.MethodGet, "/log/checkpoint", anyone, limits.Read, s.checkpoint, nil},
		{http.MethodGet, "/log/tile/*", anyone, limits.Download, s.tile, nil},
		{http.MethodGet, "/log/rotations", anyone, limits.Read, s.rotations, nil},
		{http.MethodGet, "/log/later/{origin}/checkpoint", anyone, limits.Read, s.checkpoint, nil},
		{http.MethodGet, "/log/later/{origin}/tile/*", anyone, limits.Download, s.tile, nil},
		{http.MethodGet, "/v1/runs/{id}/log", anyone, limits.Read, s.placeInLog, nil},
		{http.MethodGet, "/v1/replays", anyone, limits.Download, s.replays, []string{"runs"}},
	}
}

func (s *server) describeLog(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		head, err := publiclog.ReadHead(tx)
		if err != nil {
			return nil, err
		}
		committed, err := journal.Public.Committed(tx)
		if err != nil {
			return nil, err
		}
		verifiers, err := s.Signing.Verifiers(tx)
		if err != nil {
			return nil, err
		}
		for i, verifier := range verifiers {
			key, err := checkpoint.ParseKey(verifier)
			if err != nil {
				return nil, err
			}
			verifiers[i] = key.Named(head.Origin)
		}
		rotations, err := publiclog.Rotations(tx)
		if err != nil {
			return nil, err
		}
		reranking, err := jobs.OldestPlayerIDs(tx, maxReranking)
		return client.Log{
			Origin: head.Origin, Keys: verifiers, Size: head.N, Pending: max(0, committed-head.N),
			Rotations: append([]string{}, rotations...), Reranking: append([]string{}, reranking...),
		}, err
	})
}

// logFolder returns the folder below /log/ that the request names, which is empty but for a later origin.
func (c *call) logFolder() string {
	if id := chi.URLParam(c.request, "origin"); id != "" {
		return "later/" + id + "/"
	}
	return ""
}

// checkpoint signs on demand, so that a new key or origin takes effect at once. /log/checkpoint serves any origin's.
func (s *server) checkpoint(c *call) error {
	note, err := snapshot(c, func(tx *store.Tx) ([]byte, error) {
		head, err := publiclog.ReadHead(tx)
		if err == nil && c.logFolder() != "" {
			err = head.CheckFolder(c.logFolder())
		}
		if err != nil {
			return nil, err
		}
		signer, err := s.Signing.LogSigner(tx)
		if err != nil {
			return nil, err
		}
		return signer.Sign(head.Origin, head.Tree)
	})
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, textType, note)
}

func (s *server) rotations(c *call) error {
	notes, err := snapshot(c, publiclog.Rotations)
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, textType, []byte(strings.Join(notes, "")))
}

func (s *server) tile(c *call) error {
	path := "tile/" + chi.URLParam(c.request, "*")
	tile, err := torchwood.ParseTilePath(path)
	if err != nil || torchwood.TilePath(tile) != path {
		return publiclog.ErrNoTile
	}
	data, err := snapshot(c, func(tx *store.Tx) ([]byte, error) {
		return publiclog.ReadTile(tx, c.logFolder(), tile)
	})
	if err != nil {
		return err
	}
	// A partial tile never changes either, but is soon of no use.
	if c.Header().Set("Cache-Control", "public, max-age=60"); tile.W == torchwood.TileWidth {
		c.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	return c.send(http.StatusOK, tileType, data)
}

func (s *server) placeInLog(c *call) error {
	return s.read(c, func(tx *store.Tx) (any, error) {
		run, err := runs.ByID(tx, c.subject())
		if err != nil {
			return nil, err
		}
		if run.Status == model.Rejected {
			return nil, model.Refuse(model.Conflict,
				"a rejected run is not in the log: read its audit to see why it was rejected")
		}
		head, err := publiclog.ReadHead(tx)
		if err != nil {
			return nil, err
		}
		place := client.LogPlace{Size: head.N}
		index, found, err := journal.PositionOfRun(tx, run.ID)
		if found && index < head.N {
			place.Index = &index
		}
		return place, err
	})
}

func (s *server) replays(c *call) error {
	ids := c.query.list("runs")
	if len(ids) > maxDownloads {
		return model.Refuse(model.InvalidParameter, "runs has %d ids: give at most %d", len(ids), maxDownloads)
	}
	downloads, err := snapshot(c, func(tx *store.Tx) ([]runs.Download, error) {
		return runs.Downloads(tx, ids, maxDownloadBytes, c.Hold)
	})
	if err != nil {
		return err
	}
	// The replays are copied as they are stored, since an encoder would read each of them again.
	body := []byte(`{"replays":[`)
	for _, d := range downloads {
		fields, err := encode(client.RunReplay{
			RunID: d.ID, Status: client.Status(d.Status), Division: client.Division(d.Division), Banned: d.Banned,
		})
		if err != nil {
			return err
		}
		if body = append(body, bytes.TrimSuffix(fields, []byte("}\n"))...); d.Replay != nil {
			body = append(append(body, `,"replay":`...), d.Replay...)
		}
		body = append(body, "},"...)
	}
	body = append(bytes.TrimSuffix(body, []byte(",")), "]}\n"...)
	return c.send(http.StatusOK, jsonType, body)
}
