// Package xslices has what package slices lacks.
package xslices

// Map converts each item. The result is never nil, which would be null in JSON and in SQL.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
