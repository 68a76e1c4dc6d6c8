package httpapi

import (
	"encoding/json"
	"net/http"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/internal/model/paging"
	"github.com/snakeproof/snakeproof/internal/store"
)

func (c *call) WriteHeader(status int) {
	c.endTurn() // a client that reads slowly should not wait for itself
	c.status = status
	c.ResponseWriter.WriteHeader(status)
}

func (c *call) Write(body []byte) (n int, err error) {
	if c.memory.held == 0 {
		return c.ResponseWriter.Write(body)
	}
	err = c.memory.duringTransfer(c.connection().SetWriteDeadline, func() error {
		n, err = c.ResponseWriter.Write(body)
		return err
	})
	return n, err
}

func (c *call) connection() *http.ResponseController {
	return http.NewResponseController(c.ResponseWriter)
}

func (c *call) send(status int, contentType string, body []byte) error {
	c.Header().Set("Content-Type", contentType)
	c.Header().Set("Content-Length", strconv.Itoa(len(body)))
	c.WriteHeader(status)
	_, _ = c.Write(body) // a client that has left needs no answer
	return nil
}

const (
	jsonType = "application/json"
	textType = "text/plain; charset=utf-8"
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
	if c.route.method == http.MethodGet {
		c.charge(jsonByteCost * time.Duration(len(body)))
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

// read answers with what work finds on one snapshot.
func (s *server) read(c *call, work func(*store.Tx) (any, error)) error {
	return c.reply(store.Read(c.context(), s.DB.Reads, work))
}

// readPage is [server.read] for a list.
func (s *server) readPage(c *call, work func(*store.Tx, paging.Request) (any, error)) error {
	page, err := c.query.page()
	if err != nil {
		return err
	}
	return s.read(c, func(tx *store.Tx) (any, error) { return work(tx, page) })
}

// stream sends the next part of a long answer, charges for it, and waits until the caller is within their share.
func (c *call) stream(part []byte, cost time.Duration) error {
	const patienceForEach = time.Minute
	c.charge(cost)
	if err := c.pace(); err != nil {
		return err
	}
	_ = c.connection().SetWriteDeadline(time.Now().Add(patienceForEach)) // not every writer has a connection
	_, err := c.Write(part)
	return err
}
