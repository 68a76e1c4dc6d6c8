package store

import (
	"encoding/binary"
	"slices"

	"github.com/jackc/pgx/v5/pgtype"
)

// registerArrays speeds up the arrays in which batches travel. pgx puts each element in an interface
// and grows its buffer step by step, which was a third of the service's own time under a board's lock.
func registerArrays(types *pgtype.Map) {
	registerArray(types, pgtype.Int8ArrayOID, func(int64) int { return 8 },
		func(to []byte, n int64) []byte { return binary.BigEndian.AppendUint64(to, uint64(n)) })
	registerArray(types, pgtype.Int4ArrayOID, func(int32) int { return 4 },
		func(to []byte, n int32) []byte { return binary.BigEndian.AppendUint32(to, uint32(n)) })
	registerArray(types, pgtype.TextArrayOID, func(s string) int { return len(s) },
		func(to []byte, s string) []byte { return append(to, s...) })
	registerArray(types, pgtype.ByteaArrayOID, sizeOfBytes,
		func(to, b []byte) []byte { return append(to, b...) })
}

// null is the size that stands for NULL.
const null = -1

func sizeOfBytes(b []byte) int {
	if b == nil {
		return null
	}
	return len(b)
}

func registerArray[T any](types *pgtype.Map, oid uint32, size func(T) int, write func([]byte, T) []byte) {
	usual, _ := types.TypeForOID(oid)
	types.RegisterType(&pgtype.Type{Name: usual.Name, OID: oid, Codec: &arrayCodec[T]{usual.Codec.(*pgtype.ArrayCodec), size, write}})
}

// arrayCodec encodes a []T itself, and leaves all else to pgx.
type arrayCodec[T any] struct {
	*pgtype.ArrayCodec
	size  func(T) int
	write func([]byte, T) []byte
}

func (c *arrayCodec[T]) PlanEncode(types *pgtype.Map, oid uint32, format int16, value any) pgtype.EncodePlan {
	if _, ok := value.([]T); ok && format == pgtype.BinaryFormatCode {
		return c
	}
	return c.ArrayCodec.PlanEncode(types, oid, format, value)
}

// Encode writes the binary form of an array of one dimension.
func (c *arrayCodec[T]) Encode(value any, to []byte) ([]byte, error) {
	const dimensions, firstIndex = 1, 1
	elements := value.([]T)
	var hasNull uint32
	total := 0
	for _, element := range elements {
		size := c.size(element)
		if total += 4 + max(size, 0); size == null {
			hasNull = 1
		}
	}
	header := [...]uint32{dimensions, hasNull, c.ElementType.OID, uint32(len(elements)), firstIndex}
	to = slices.Grow(to, 4*len(header)+total)
	for _, word := range header {
		to = binary.BigEndian.AppendUint32(to, word)
	}
	for _, element := range elements {
		to = c.write(binary.BigEndian.AppendUint32(to, uint32(c.size(element))), element)
	}
	return to, nil
}
