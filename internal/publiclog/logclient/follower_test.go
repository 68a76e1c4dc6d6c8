package logclient

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"filippo.io/torchwood"
	"golang.org/x/mod/sumdb/tlog"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model/event"
	"github.com/snakeproof/snakeproof/internal/publiclog/checkpoint"
	"github.com/snakeproof/snakeproof/internal/testkit"
	"github.com/snakeproof/snakeproof/receipt"
)

const firstOrigin, laterOrigin = "snakeproof/log/1", "snakeproof/log/later/2"

// site is the files that a host has, by path.
type site map[string][]byte

type operator struct {
	*checkpoint.Signer
	t      *testing.T
	secret string
}

func newOperator(t *testing.T) operator {
	secret := testkit.Must(receipt.GenerateKey())(t)
	return operator{testkit.Must(checkpoint.NewSigner(secret))(t), t, secret}
}

// publish returns the files of a log that bans the players of a name, numbered from 0.
func (o operator) publish(origin, name string, size int64) site {
	var hashes []tlog.Hash
	stored := tlog.HashReaderFunc(func(indexes []int64) (found []tlog.Hash, _ error) {
		for _, index := range indexes {
			found = append(found, hashes[index])
		}
		return found, nil
	})
	files, folder := site{}, "/log/"+checkpoint.Folder(origin)
	for i := range size {
		entry := fmt.Appendf(nil, `{"type":"player.banned","at":"2026-12-25T09:30:00Z","player_id":"%s%d"}`, name, i)
		hashes = append(hashes, testkit.Must(tlog.StoredHashes(i, entry, stored))(o.t)...)
		n := i / torchwood.TileWidth
		bundle := tlog.Tile{H: torchwood.TileHeight, L: -1, N: n,
			W: int(min(torchwood.TileWidth, size-n*torchwood.TileWidth))}
		path := folder + torchwood.TilePath(bundle)
		files[path] = testkit.Must(torchwood.AppendTileEntry(files[path], entry))(o.t)
	}
	for _, tile := range tlog.NewTiles(torchwood.TileHeight, 0, size) {
		files[folder+torchwood.TilePath(tile)] = testkit.Must(tlog.ReadTileData(tile, stored))(o.t)
	}
	tree := tlog.Tree{N: size, Hash: testkit.Must(tlog.TreeHash(size, stored))(o.t)}
	files["/log/checkpoint"] = testkit.Must(o.Sign(origin, tree))(o.t)
	return files
}

func (o operator) handOver(next operator) string {
	return testkit.Must(checkpoint.SignRotation(o.secret, next.Key.Named("snakeproof")))(o.t)
}

func (s site) with(path string, content []byte) site {
	changed := maps.Clone(s)
	changed[path] = content
	return changed
}

// asService adds the part of the API that a mirror lacks.
func (s site) asService(t *testing.T, info client.Log) site {
	info.Origin = firstOrigin
	return s.with("/v1/log", testkit.Must(json.Marshal(info))(t))
}

// follow reads a site that answers with a status and a page where it has no file, and sums up the outcome.
func follow(t *testing.T, f *Follower, files site, status int) string {
	t.Helper()
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		content := files[r.URL.Path]
		if content == nil {
			w.WriteHeader(status)
			content = []byte("<html>Nothing here</html>")
		}
		_, _ = w.Write(content)
	}))
	defer host.Close()
	f.Service = testkit.Must(client.New(host.URL, client.WithRetries(0)))(t)
	err := f.Update(t.Context(), func(index int64, e *event.Event) error {
		if !strings.HasSuffix(e.PlayerID, fmt.Sprint(index)) {
			t.Errorf("entry %d is of %s", index, e.PlayerID)
		}
		return nil
	})
	switch {
	case IsUnsound(err):
		return "unsound: " + err.Error()
	case err != nil:
		return "unchecked: " + err.Error()
	}
	return fmt.Sprint("sound: ", f.Next)
}

func want(t *testing.T, what, got, start string) {
	t.Helper()
	if !strings.HasPrefix(got, start) {
		t.Errorf("%s: got %q, want %q", what, got, start)
	}
}

func TestAMirrorMayDropPartialTilesAndAnswerAsItLikesElsewhere(t *testing.T) {
	o := newOperator(t)
	mirror := o.publish(firstOrigin, "p", 300).with("/log/checkpoint", o.publish(firstOrigin, "p", 250)["/log/checkpoint"])
	for _, status := range []int{http.StatusOK, http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound} {
		want(t, http.StatusText(status), follow(t, &Follower{Key: o.Key}, mirror, status), "sound: 250")
	}
	want(t, "with no key", follow(t, new(Follower), mirror, http.StatusForbidden), "unchecked: there is no service")
	want(t, "in an outage", follow(t, &Follower{Key: o.Key}, mirror, http.StatusInternalServerError), "unchecked")
}

func TestOnlyAFileThatIsWholeAndWrongIsTheLogsFault(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	files := o.publish(firstOrigin, "p", 600)
	service := files.asService(t, client.Log{})
	for path, content := range files {
		read := func(content []byte) string {
			return follow(t, &Follower{Key: o.Key}, service.with(path, content), http.StatusNotFound)
		}
		altered := slices.Clone(content)
		altered[len(firstOrigin)+1] ^= 1
		want(t, path+" altered", read(altered), "unsound")
		want(t, path+" missing", read(nil), "unchecked: "+path)
		want(t, path+" empty", read([]byte{}), "unchecked: "+path)
		want(t, path+" cut short", read(content[:len(content)-1]), "unchecked: "+path)
	}
}

func TestALaterCheckpointIsHeldToTheEarlierOne(t *testing.T) {
	t.Parallel()
	o, next, stranger := newOperator(t), newOperator(t), newOperator(t)
	grown, shorter := o.publish(firstOrigin, "p", 20), o.publish(firstOrigin, "p", 5)
	rotated, rotation := next.publish(firstOrigin, "p", 20), o.handOver(next)
	for name, tc := range map[string]struct {
		files site
		want  string
	}{
		"grown":            {grown, "sound: 20"},
		"rewritten":        {o.publish(firstOrigin, "q", 20), "unsound: the history was rewritten: the first 10"},
		"shrunk":           {shorter.asService(t, client.Log{Size: 5}), "unsound: the history was rewritten: the log"},
		"a stale mirror":   {shorter, "unchecked: the checkpoint has 5 entries"},
		"a stale cache":    {shorter.asService(t, client.Log{Size: 10}), "unchecked: the checkpoint has 5 entries"},
		"copied whole":     {o.publish(laterOrigin, "p", 20), "sound: 20"},
		"restored":         {o.publish(laterOrigin, "p", 5), "unsound: the origin has changed"},
		"restored, grown":  {o.publish(laterOrigin, "q", 20), "unsound: the origin has changed"},
		"rotated":          {rotated.asService(t, client.Log{Rotations: []string{rotation}}), "sound: 20"},
		"no last newline":  {rotated.asService(t, client.Log{Rotations: []string{strings.TrimSpace(rotation)}}), "sound"},
		"a rotated mirror": {rotated.with("/log/rotations", []byte(rotation)), "sound: 20"},
		"no rotations":     {rotated, "unchecked: the checkpoint is signed neither"},
		"usurped": {
			rotated.asService(t, client.Log{Rotations: []string{stranger.handOver(next)}}),
			"unsound: the checkpoint is signed neither",
		},
		"a retired key": {
			stranger.publish(firstOrigin, "p", 20).asService(t, client.Log{
				Keys: []string{stranger.Key.Named(firstOrigin)}, Rotations: []string{stranger.handOver(o)},
			}),
			"unchecked: the checkpoint is signed by a retired key",
		},
	} {
		f := &Follower{Key: o.Key}
		want(t, "at first", follow(t, f, o.publish(firstOrigin, "p", 10), http.StatusNotFound), "sound: 10")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			want(t, name, follow(t, f, tc.files, http.StatusNotFound), tc.want)
		})
	}
}
