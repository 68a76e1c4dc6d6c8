package limits

import (
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

func (p *Pass) connection() *http.ResponseController {
	return http.NewResponseController(p.ResponseWriter)
}

// readBody reads the body of a request that should have one. Only a replay may be large.
func (p *Pass) readBody() (body []byte, err error) {
	if p.request.Method == http.MethodGet || p.request.Method == http.MethodHead || !p.class.Counted() {
		return nil, nil
	}
	limit := freeBytes
	if p.class == Submission || p.class == Analysis {
		limit = p.limiter.config.LargestReplay
	}
	err = p.memory.duringTransfer(p.connection().SetReadDeadline, func() error {
		body, err = p.receive(limit)
		return err
	})
	return body, err
}

// receive takes memory as bytes arrive, not as they are promised.
func (p *Pass) receive(limit int) ([]byte, error) {
	tooLarge := func() error {
		return model.Refuse(model.Code(replay.TooLarge), "the body is over this route's limit of %d bytes", limit)
	}
	// Room for one byte more shows the end of the body, or that it is too long.
	room, first := limit+1, 1024
	if declared := p.request.ContentLength; declared > int64(limit) {
		return nil, tooLarge()
	} else if declared > 0 {
		room, first = int(declared)+1, freeBytes
	}
	p.reading = true
	body := make([]byte, 0, min(room, first))
	for {
		n, err := p.request.Body.Read(body[len(body):cap(body)])
		switch body = body[:len(body)+n]; {
		case len(body) == room:
			return nil, tooLarge()
		case errors.Is(err, io.EOF):
			return body, nil
		case err != nil:
			return nil, model.Refuse(model.InvalidParameter,
				"the body stopped after %d bytes: send it whole, and without long pauses", len(body))
		case len(body) == cap(body):
			size := min(room, 2*len(body)+1)
			if err := p.memory.growTo(size); err != nil {
				return nil, err
			}
			body = append(make([]byte, 0, size), body...)
		}
	}
}

// DiscardBody reads what is left of a refused request, within the caller's share. A client that is still sending
// when the connection closes sees a reset, and not the answer.
func (p *Pass) DiscardBody() {
	most := int64(2 * replay.MaxBytes)
	if p.debt() > 0 {
		most = freeBytes
	}
	waitsToBeAsked := !p.reading && p.request.Header.Get("Expect") != ""
	if p.request.ContentLength == 0 || p.request.ContentLength > most || waitsToBeAsked {
		return
	}
	_ = p.connection().SetReadDeadline(time.Now().Add(usualPatience)) // Not every writer has a connection.
	discarded, err := io.CopyN(io.Discard, p.request.Body, most+1)
	p.charge(copied * time.Duration(discarded))
	if errors.Is(err, io.EOF) {
		_ = p.connection().SetReadDeadline(time.Time{})
	} else {
		p.Header().Set("Connection", "close")
	}
}

// Prepared charges for a part of an answer. [Pass.Write] calls it for all that is sent.
func (p *Pass) Prepared(size int) {
	r := p.rules()
	p.charge(r.perPart + r.perByte*time.Duration(size))
}

// Write sends a part of the answer and charges for it. The turn ends then, so that a client that reads slowly does
// not wait for itself. Each later part waits until the caller is within their share.
func (p *Pass) Write(part []byte) (n int, err error) {
	const patienceForEach = time.Minute
	if p.writing {
		if err := p.awaitShare(patienceForEach); err != nil {
			return 0, err
		}
		_ = p.connection().SetWriteDeadline(time.Now().Add(patienceForEach)) // Not every writer has a connection.
	}
	p.writing = true
	p.Prepared(len(part))
	p.endTurn()
	if p.memory.held == 0 {
		return p.ResponseWriter.Write(part)
	}
	err = p.memory.duringTransfer(p.connection().SetWriteDeadline, func() error {
		n, err = p.ResponseWriter.Write(part)
		return err
	})
	return n, err
}
