package httpapi

import (
	"cmp"
	"errors"
	"math"
	"net/http"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/web/picture"
	"github.com/snakeproof/snakeproof/replay"
)

// pictureCaching is short although a picture never changes, because its run may be erased.
const pictureCaching = "public, max-age=600"

func (s *server) pictureRoutes() []route {
	return []route{
		{http.MethodGet, "/runs/{id}/preview.png", anyone, limits.Analysis, s.preview, []string{orAnyOther}},
		{http.MethodGet, "/runs/{id}/clip.gif", anyone, limits.Analysis, s.clip, []string{"from", "to", orAnyOther}},
	}
}

func (s *server) preview(c *call) error { return s.sendPicture(c, "image/png", picture.Preview) }

func (s *server) clip(c *call) error {
	from, fromErr := c.query.tick("from")
	to, toErr := c.query.tick("to")
	if err := cmp.Or(fromErr, toErr); err != nil {
		return err
	}
	return s.sendPicture(c, "image/gif", func(r replay.Replay) ([]byte, error) { return picture.Clip(r, from, to) })
}

// tick returns nil for a parameter that is absent.
func (q query) tick(name string) (*int, error) {
	n, err := q.number(name, 0, math.MaxInt32)
	if err != nil || !q.Has(name) {
		return nil, err
	}
	return new(int(n)), nil
}

// sendPicture draws the run that the path names, at the caller's cost.
func (s *server) sendPicture(c *call, mediaType string, draw func(replay.Replay) ([]byte, error)) error {
	var image []byte
	caching := pictureCaching
	err := s.analyse(c, func(run *model.Run, r replay.Replay) (err error) {
		if run.Sealed {
			caching = "no-store"
		}
		if image, err = draw(r); err != nil {
			return err
		}
		return c.Hold(len(image)) // A client that reads slowly keeps the image in memory.
	})
	if refused, ok := errors.AsType[picture.RangeError](err); ok {
		return model.Refuse(model.InvalidParameter, "%s", refused)
	} else if err != nil {
		return err
	}
	return c.sendTagged(mediaType, caching, tag(image))
}
