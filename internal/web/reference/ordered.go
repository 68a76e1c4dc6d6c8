package reference

import (
	"bytes"
	"encoding/json"
)

// ordered is a JSON object whose members keep their order, which the file's author chose for readers.
type ordered[T any] []member[T]

type member[T any] struct {
	Name  string
	Value T
}

// get returns the zero value for a name that is not there.
func (o ordered[T]) get(name string) (value T) {
	for _, m := range o {
		if m.Name == name {
			return m.Value
		}
	}
	return value
}

func (o *ordered[T]) UnmarshalJSON(object []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return err
		}
		var value T
		if err := decoder.Decode(&value); err != nil {
			return err
		}
		name, _ := key.(string)
		*o = append(*o, member[T]{name, value})
	}
	return nil
}
