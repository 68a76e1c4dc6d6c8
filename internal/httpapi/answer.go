package httpapi

import (
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/service"
	"github.com/snakeproof/snakeproof/internal/store"
)

func (c *call) WriteHeader(status int) {
	c.status = status
	c.Pass.WriteHeader(status)
}

func (c *call) send(status int, contentType string, body []byte) error {
	c.Header().Set("Content-Type", contentType)
	c.Header().Set("Content-Length", strconv.Itoa(len(body)))
	c.WriteHeader(status)
	_, _ = c.Write(body) // A client that has left needs no answer.
	return nil
}

const (
	jsonType = "application/json"
	textType = "text/plain; charset=utf-8"
	tileType = "application/octet-stream"
)

func encode(answer any) ([]byte, error) {
	body, err := json.Marshal(answer)
	return append(body, '\n'), err
}

func (c *call) sendJSON(status int, answer any) error {
	body, err := encode(answer)
	if err != nil {
		return err
	}
	return c.send(status, jsonType, body)
}

// reply answers with a result, unless there is an error.
func (c *call) reply(answer any, err error) error {
	if err != nil {
		return err
	}
	return c.sendJSON(http.StatusOK, answer)
}

// snapshot returns what work finds on one snapshot of the database.
func snapshot[T any](c *call, work func(*store.Tx) (T, error)) (T, error) {
	return service.Read(c.context(), c.service, work)
}

// read answers with what work finds on one snapshot.
func (s *server) read(c *call, work func(*store.Tx) (any, error)) error {
	return c.reply(snapshot(c, work))
}

// readPage is [server.read] for a list.
func (s *server) readPage(c *call, work func(*store.Tx, paging.Request) (any, error)) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	return s.read(c, func(tx *store.Tx) (any, error) { return work(tx, page) })
}
