package replay

import (
	"bytes"
	"hash/maphash"
	"slices"
)

// keyMatching says when two keys of an object are the same key.
type keyMatching bool

const (
	exactKeys  keyMatching = false
	foldedKeys keyMatching = true // in any letter case
)

// keyStack finds a key that is given twice. It keeps eight bytes for each key of
// the open objects, so a document of nothing but keys costs little more than
// its own size.
type keyStack struct {
	entries []keyEntry
	scratch []byte
}

// keyEntry is a key's hash in the high half, and its offset in the low half.
type keyEntry uint64

func (e keyEntry) hash() uint32 { return uint32(e >> 32) }
func (e keyEntry) offset() int  { return int(uint32(e)) }

var keySeed = maphash.MakeSeed()

func (k *keyStack) len() int { return len(k.entries) }

func (k *keyStack) push(key value, offset int, matching keyMatching) {
	if len(k.entries) == cap(k.entries) {
		// Doubling leaves less garbage than append's own growth.
		k.entries = append(make([]keyEntry, 0, max(16, 2*len(k.entries))), k.entries...)
	}
	hash := maphash.Bytes(keySeed, normalKey(key, matching, &k.scratch))
	k.entries = append(k.entries, keyEntry(hash<<32|uint64(offset)))
}

// popRepeat drops the keys from base on, which are those of one object, and
// returns the offset of the first that repeats an earlier one.
func (k *keyStack) popRepeat(base int, data []byte, matching keyMatching) (offset int, found bool) {
	entries := k.entries[base:]
	k.entries = k.entries[:base]
	slices.Sort(entries)

	offset = len(data)
	var other []byte
	for i, entry := range entries {
		for j := i - 1; j >= 0 && entries[j].hash() == entry.hash() && entry.offset() < offset; j-- {
			earlier := normalKey(stringAt(data, entries[j].offset()), matching, &other)
			if bytes.Equal(earlier, normalKey(stringAt(data, entry.offset()), matching, &k.scratch)) {
				offset = entry.offset()
			}
		}
	}
	return offset, offset < len(data)
}

// normalKey returns the form in which keys that match are equal.
func normalKey(key value, matching keyMatching, scratch *[]byte) []byte {
	text := key.textIn(scratch)
	if matching == exactKeys {
		return text
	}
	*scratch = append((*scratch)[:0], text...)
	for i, c := range *scratch {
		(*scratch)[i] = toLower(c)
	}
	return *scratch
}
