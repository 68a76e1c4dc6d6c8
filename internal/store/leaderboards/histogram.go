package leaderboards

import (
	"encoding/binary"
	"errors"
	"sort"
)

// histogram counts entries by key, in key order.
type histogram []bin

type bin struct {
	key   SortKey
	count int
}

// search returns the index of the first bin at or after key.
func (h histogram) search(key SortKey) int {
	return sort.Search(len(h), func(i int) bool { return h[i].key >= key })
}

// below returns the number of entries in the bins before key.
func (h histogram) below(key SortKey) int { return h[:h.search(key)].total() }

func (h histogram) total() int {
	total := 0
	for _, b := range h {
		total += b.count
	}
	return total
}

// add changes the count at key, making its bin if need be.
func (h *histogram) add(key SortKey, delta int) {
	i := h.search(key)
	if i == len(*h) || (*h)[i].key != key {
		*h = append(*h, bin{})
		copy((*h)[i+1:], (*h)[i:])
		(*h)[i] = bin{key: key}
	}
	(*h)[i].count += delta
}

// encode writes two unsigned varints for each bin: its distance from the key before, and its count.
// This form is stored and must never change.
func (h histogram) encode() []byte {
	encoded := make([]byte, 0, 4*len(h))
	var previous SortKey
	for _, b := range h {
		encoded = binary.AppendUvarint(encoded, uint64(b.key-previous))
		encoded = binary.AppendUvarint(encoded, uint64(b.count))
		previous = b.key
	}
	return encoded
}

var errDamagedTally = errors.New(`the counts behind a leaderboard's ranks are damaged; "api rebuild" restores them`)

func decodeHistogram(encoded []byte) (histogram, error) {
	h := make(histogram, 0, len(encoded)/2)
	var key SortKey
	for len(encoded) > 0 {
		distance, n := binary.Uvarint(encoded)
		if n <= 0 {
			return nil, errDamagedTally
		}
		count, m := binary.Uvarint(encoded[n:])
		if m <= 0 {
			return nil, errDamagedTally
		}
		encoded = encoded[n+m:]
		key += SortKey(distance)
		h = append(h, bin{key, int(count)})
	}
	return h, nil
}
