package openapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v4"
)

// Object is a JSON object whose members keep their order, which is the order of the reference page.
type Object[T any] []Member[T]

// Member is one name of an [Object], with its value.
type Member[T any] struct {
	Name  string
	Value T
}

func (o Object[T]) index(name string) int {
	return slices.IndexFunc(o, func(m Member[T]) bool { return m.Name == name })
}

// Get returns the zero value for a name that is not there.
func (o Object[T]) Get(name string) (value T) {
	if i := o.index(name); i >= 0 {
		return o[i].Value
	}
	return value
}

func (o *Object[T]) set(name string, value T) {
	if i := o.index(name); i >= 0 {
		(*o)[i].Value = value
	} else {
		*o = append(*o, Member[T]{name, value})
	}
}

// MarshalJSON writes the members in their order.
func (o Object[T]) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(o))
	for i, m := range o {
		alone, err := json.Marshal(map[string]T{m.Name: m.Value})
		if err != nil {
			return nil, err
		}
		members[i] = alone[1 : len(alone)-1]
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(","))), nil
}

// UnmarshalJSON reads the members in their order.
func (o *Object[T]) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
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
		o.set(name, value)
	}
	return nil
}

type object = Object[any]

// merge adds another object's members. Where both have a name, objects are merged and lists are joined.
func merge(into, from *object) {
	for _, m := range *from {
		switch ours := into.Get(m.Name).(type) {
		case *object:
			merge(ours, m.Value.(*object))
		case []any:
			into.set(m.Name, append(ours, m.Value.([]any)...))
		default:
			into.set(m.Name, m.Value)
		}
	}
}

// valueOf converts YAML, with its aliases and merge keys resolved.
func valueOf(node *yaml.Node) (value any, err error) {
	if node.Kind == yaml.AliasNode {
		return valueOf(node.Alias)
	}
	if node.Kind == yaml.ScalarNode {
		err = node.Decode(&value)
		return value, err
	}
	items := make([]any, len(node.Content))
	for i, item := range node.Content {
		if items[i], err = valueOf(item); err != nil {
			return nil, err
		}
	}
	if node.Kind == yaml.SequenceNode {
		return items, nil
	}
	mapping := new(object)
	for i := 0; i < len(items); i += 2 {
		if key := node.Content[i].Value; key == "<<" {
			merge(mapping, items[i+1].(*object))
		} else {
			mapping.set(key, items[i+1])
		}
	}
	return mapping, nil
}
