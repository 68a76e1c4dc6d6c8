package httpapi

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"strings"
)

// taggedBody is an encoded answer with its ETag.
type taggedBody struct {
	body []byte
	etag string
}

func tag(body []byte) taggedBody {
	sum := sha256.Sum256(body)
	return taggedBody{body, `"` + base64.RawURLEncoding.EncodeToString(sum[:15]) + `"`}
}

// sendShared reads and encodes an answer once for all who are asking for it, and lets them poll it by its ETag.
func (s *server) sendShared(c *call, read func(context.Context) (any, error)) error {
	page, err := s.pages.do(c.request.URL.RequestURI(), func() (taggedBody, error) {
		// Others wait for this read, so it goes on even if this client leaves.
		answer, err := read(context.WithoutCancel(c.context()))
		if err != nil {
			return taggedBody{}, err
		}
		body, err := encode(answer)
		return tag(body), err
	})
	if err != nil {
		return err
	}
	return c.sendTagged(jsonType, "no-cache", page)
}

// sendTagged sends an answer unless the client already has it.
func (c *call) sendTagged(mediaType, cacheControl string, answer taggedBody) error {
	c.Header().Set("ETag", answer.etag)
	c.Header().Set("Cache-Control", cacheControl)
	if clientHolds(c.request, answer.etag) {
		c.Prepared(len(answer.body))
		c.WriteHeader(http.StatusNotModified)
		return nil
	}
	return c.send(http.StatusOK, mediaType, answer.body)
}

// clientHolds compares weakly, because a proxy that compresses an answer marks its tag as weak.
func clientHolds(r *http.Request, etag string) bool {
	for _, line := range r.Header.Values("If-None-Match") {
		for held := range strings.SplitSeq(line, ",") {
			if held = strings.TrimPrefix(strings.TrimSpace(held), "W/"); held == etag || held == "*" {
				return true
			}
		}
	}
	return false
}
