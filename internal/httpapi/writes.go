package httpapi

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/store"
	"github.com/snakeproof/snakeproof/internal/store/idempotency"
)

const (
	idempotencyHeader = "Idempotency-Key"
	// maxSettling is how long a request waits for the job that follows it. It is within the server's time for an answer.
	maxSettling = 45 * time.Second
)

// outcome is a write's success.
type outcome struct {
	status int
	// body is nil for no content.
	body any
	// location is a path within the service, or empty.
	location string
	// about is the id of the player whose deletion must remove the stored answer, if there is one besides the caller.
	about string
	// outlivesCaller keeps the stored answer although the write deletes its caller.
	outlivesCaller bool

	// settle is the number of a player whose jobs must finish before the answer is sent, or 0.
	settle int64
	// settled, if it is not nil, then gives the body afresh.
	settled func(*store.Tx) (any, error)
}

// storedAnswer is what a retry gets.
type storedAnswer struct {
	Status   int
	Location string
	Body     []byte
	Settle   int64
}

// write runs work in a transaction and answers with its outcome. With an Idempotency-Key, the same
// transaction stores the answer, and a retry gets that instead. The body must have been read by now.
func (s *server) write(c *call, work func(*store.Tx) (outcome, error)) error {
	key, err := c.idempotentRequest()
	if err != nil {
		return err
	}
	if err := c.awaitShare(); err != nil {
		return err
	}
	c.charge(writeCost)
	var (
		o      outcome
		answer storedAnswer
	)
	err = s.transact(c, func(tx *store.Tx) (err error) {
		if key != nil {
			if stored, err := key.Recall(tx); err != nil {
				return err
			} else if stored != nil {
				return json.Unmarshal(stored, &answer)
			}
		}
		if o, err = work(tx); err == nil {
			answer, err = o.store(tx, c, key)
		}
		return err
	})
	if err == nil && answer.Settle != 0 {
		err = s.settle(c, answer.Settle)
	}
	if err == nil && o.settled != nil {
		err = s.transact(c, func(tx *store.Tx) (err error) {
			if o.body, err = o.settled(tx); err == nil {
				answer, err = o.store(tx, c, key)
			}
			return err
		})
	}
	if err != nil {
		return err
	}
	if answer.Location != "" {
		s.setLocation(c, answer.Location)
	}
	if answer.Body == nil {
		c.WriteHeader(answer.Status)
		return nil
	}
	return c.send(answer.Status, jsonType, answer.Body)
}

// writeEmpty is [server.write] for work whose success is 204.
func (s *server) writeEmpty(c *call, work func(*store.Tx) error) error {
	return s.write(c, func(tx *store.Tx) (outcome, error) { return outcome{status: http.StatusNoContent}, work(tx) })
}

func (s *server) transact(c *call, work func(*store.Tx) error) error {
	release, err := c.acquire(cmp.Or(c.writeSlots, s.shares.writes), c.payer())
	if err != nil {
		return err
	}
	defer release()
	return s.DB.Writes.Write(c.context(), work)
}

// idempotentRequest returns nil if the request has no key.
func (c *call) idempotentRequest() (*idempotency.Request, error) {
	keys := c.request.Header.Values(idempotencyHeader)
	if len(keys) == 0 {
		return nil, nil
	}
	return idempotency.NewRequest(keys[0], c.token, fmt.Appendf(nil, "%s %s\n%s", c.request.Method, c.request.URL.RequestURI(), c.body))
}

func (o outcome) store(tx *store.Tx, c *call, key *idempotency.Request) (answer storedAnswer, err error) {
	answer = storedAnswer{Status: o.status, Location: o.location, Settle: o.settle}
	if o.body != nil {
		answer.Body, err = encode(o.body)
	}
	if err != nil || key == nil {
		return answer, err
	}
	if err := tx.Flush(); err != nil { // a statement that is still queued may yet refuse the write
		return answer, err
	}
	callerID := c.caller.ID
	if o.outlivesCaller {
		callerID = ""
	}
	stored, err := json.Marshal(answer)
	key.Store(tx, stored, callerID, o.about)
	return answer, err
}

func (s *server) settle(c *call, player int64) error {
	ctx, cancel := context.WithTimeout(c.context(), maxSettling)
	defer cancel()
	err := s.finishJobs(ctx, c, player)
	if err != nil && ctx.Err() != nil {
		return &model.Error{
			Code: model.Unavailable, Cause: err,
			Detail: "the change is recorded, and is still being carried out; send the request again to wait for its end",
		}
	}
	return err
}

func (s *server) finishJobs(ctx context.Context, c *call, player int64) error {
	if s.shares.erasures != nil && !c.caller.Moderates() {
		release, err := s.shares.erasures.Acquire(ctx, c.network)
		if err != nil {
			return err
		}
		defer release()
	}
	release, err := s.shares.jobs.Acquire(ctx, strconv.FormatInt(player, 10))
	if err != nil {
		return err
	}
	defer release()
	return s.Moderation.Finish(ctx, player)
}

// recallForEndedToken answers the retry of a write that has since ended its own token. Any other request gets the refusal.
func (s *server) recallForEndedToken(c *call, refusal error) error {
	if c.request.Method == http.MethodGet || c.route.who == submitters || c.route.who == reporters || c.token == "" {
		return refusal
	}
	if key, _ := c.idempotentRequest(); key == nil || c.readSmallBody() != nil {
		return refusal
	}
	return s.write(c, func(*store.Tx) (outcome, error) { return outcome{}, refusal })
}

func (s *server) setLocation(c *call, path string) { c.Header().Set("Location", s.basePath+path) }

// createdOrOK is the status for something that may have existed already.
func createdOrOK(created bool) int {
	if created {
		return http.StatusCreated
	}
	return http.StatusOK
}
