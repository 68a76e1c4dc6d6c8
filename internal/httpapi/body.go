package httpapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/snakeproof/snakeproof/internal/model"
)

// decodeOptional is [call.decode] for a body that may be left out.
func (c *call) decodeOptional(fields any) error {
	if len(bytes.TrimSpace(c.body)) == 0 {
		return nil
	}
	return c.decode(fields)
}

// decode reads a small JSON object, whatever the Content-Type. It refuses an unknown field, which is most likely a
// misspelt one.
func (c *call) decode(fields any) error {
	body, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), c.body) // What cannot be decoded is replaced.
	if body = bytes.TrimSpace(body); string(body) == "[]" {                   // Lua writes an empty object this way.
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
		return model.Refuse(model.InvalidParameter,
			"the body cannot be read: %.100s", strings.TrimPrefix(err.Error(), "json: "))
	case decoder.InputOffset() < int64(len(body)):
		return model.Refuse(model.InvalidParameter, "the body must be one JSON object, with nothing after it")
	}
	return nil
}

// whole is an integer that may also be written as 2.0, as engines that have only floats write it.
type whole int

func (w *whole) UnmarshalJSON(text []byte) error {
	var n float64
	if json.Unmarshal(text, &n) != nil || n != math.Trunc(n) || math.Abs(n) > math.MaxUint32 {
		return &json.UnmarshalTypeError{Type: reflect.TypeFor[whole]()}
	}
	*w = whole(n)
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
