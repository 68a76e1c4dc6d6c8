package openapi

import (
	"encoding/json"
	"slices"

	"go.yaml.in/yaml/v4"
)

// object is a JSON object that keeps the order of its keys, which is the order of the reference page.
type object struct {
	keys   []string
	values map[string]any
}

func (o *object) set(key string, value any) {
	if o.values == nil {
		o.values = map[string]any{}
	}
	if _, known := o.values[key]; !known {
		o.keys = append(o.keys, key)
	}
	o.values[key] = value
}

func (o *object) child(key string) *object { return o.values[key].(*object) }

func (o *object) sortKeys() { slices.Sort(o.keys) }

// merge adds another object's keys. Where both have a key, objects are merged and lists are joined.
func (o *object) merge(other *object) {
	for _, key := range other.keys {
		switch ours := o.values[key].(type) {
		case *object:
			ours.merge(other.child(key))
		case []any:
			o.set(key, append(ours, other.values[key].([]any)...))
		default:
			o.set(key, other.values[key])
		}
	}
}

func (o *object) MarshalJSON() ([]byte, error) {
	text := []byte("{")
	for i, key := range o.keys {
		member, err := json.Marshal(map[string]any{key: o.values[key]})
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, member[1:len(member)-1]...)
	}
	return append(text, '}'), nil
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
			mapping.merge(items[i+1].(*object))
		} else {
			mapping.set(key, items[i+1])
		}
	}
	return mapping, nil
}
