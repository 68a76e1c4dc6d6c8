package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"reflect"
	"strings"
	"time"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/replay"
)

func (c *call) readBody(limit int) (body []byte, err error) {
	err = c.memory.duringTransfer(c.connection().SetReadDeadline, func() error {
		body, err = c.receive(limit)
		return err
	})
	return body, err
}

// receive charges the request's share of memory as bytes arrive, not as they are promised.
func (c *call) receive(limit int) ([]byte, error) {
	tooMuch := func() error { return model.Refuse(tooLarge, "the body is over this route's limit of %d bytes", limit) }
	// Room for one byte more shows the end of the body, or that it is too long.
	room, first := limit+1, 1024
	if declared := c.request.ContentLength; declared > int64(limit) {
		return nil, tooMuch()
	} else if declared > 0 {
		room, first = int(declared)+1, freeBytes
	}
	c.bodyTouched = true
	body := make([]byte, 0, min(room, first))
	for {
		n, err := c.request.Body.Read(body[len(body):cap(body)])
		switch body = body[:len(body)+n]; {
		case len(body) == room:
			return nil, tooMuch()
		case errors.Is(err, io.EOF):
			return body, nil
		case err != nil:
			return nil, model.Refuse(model.InvalidParameter, "the body stopped after %d bytes: send it whole, and without long pauses", len(body))
		case len(body) == cap(body):
			size := min(room, 2*len(body)+1)
			if err := c.memory.growTo(size); err != nil {
				return nil, err
			}
			body = append(make([]byte, 0, size), body...)
		}
	}
}

// discardBody reads what is left of a refused request, within the caller's share. A client that is still
// sending when the connection closes sees a reset, and not the answer.
func (c *call) discardBody() {
	const patience = 2 * time.Second
	most := int64(2 * replay.MaxBytes)
	if c.overShare() > 0 {
		most = freeBytes
	}
	waitsToBeAsked := !c.bodyTouched && c.request.Header.Get("Expect") != ""
	if c.request.ContentLength == 0 || c.request.ContentLength > most || waitsToBeAsked {
		return
	}
	controller := c.connection()
	_ = controller.SetReadDeadline(time.Now().Add(patience)) // not every writer has a connection
	discarded, err := io.CopyN(io.Discard, c.request.Body, most+1)
	c.charge(storedByteCost * time.Duration(discarded))
	if errors.Is(err, io.EOF) {
		_ = controller.SetReadDeadline(time.Time{})
	} else {
		c.Header().Set("Connection", "close")
	}
}

// readSmallBody reads the body of any request that is not a replay.
func (c *call) readSmallBody() (err error) {
	c.body, err = c.readBody(freeBytes)
	return err
}

// decodeOptional is [call.decode] for a body that may be left out.
func (c *call) decodeOptional(fields any) error {
	if err := c.readSmallBody(); err != nil || len(bytes.TrimSpace(c.body)) == 0 {
		return err
	}
	return decodeObject(c.body, fields)
}

// decode reads a small JSON object, whatever the Content-Type. An unknown field is refused, since it is most likely a misspelt one.
func (c *call) decode(fields any) error {
	if err := c.readSmallBody(); err != nil {
		return err
	}
	return decodeObject(c.body, fields)
}

func decodeObject(body []byte, fields any) error {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	if string(body) == "[]" { // as Lua writes an empty object
		return nil
	}
	if !bytes.HasPrefix(body, []byte("{")) {
		return model.Refuse(model.InvalidParameter, "the body must be a JSON object in UTF-8")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(fields)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return model.Refuse(model.InvalidParameter, "%s must be %s", wrong.Field, describeType(wrong.Type))
	}
	switch {
	case err != nil:
		return model.Refuse(model.InvalidParameter, "the body cannot be read: %.100s", strings.TrimPrefix(err.Error(), "json: "))
	case decoder.InputOffset() < int64(len(body)):
		return model.Refuse(model.InvalidParameter, "the body must be one JSON object, with nothing after it")
	}
	return nil
}

func describeType(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.Slice:
		return "a list"
	case reflect.Int <= kind && kind <= reflect.Uint64:
		return "a whole number within its range"
	}
	return "a string"
}
