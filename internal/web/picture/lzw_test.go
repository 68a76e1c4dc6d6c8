package picture

import (
	"bytes"
	"compress/lzw"
	"math/rand/v2"
	"slices"
	"testing"
)

// sparse returns runs of zeros, up to gap long, between short runs of up to the given number of values.
func sparse(random *rand.Rand, size, gap, values int) []byte {
	var data []byte
	for len(data) < size {
		data = append(data, make([]byte, random.IntN(gap+1))...)
		for range random.IntN(8) {
			data = append(data, byte(random.IntN(values)))
		}
	}
	return data[:size]
}

func standardLZW(data []byte) []byte {
	var out bytes.Buffer
	w := lzw.NewWriter(&out, lzw.LSB, literalBits)
	_, _ = w.Write(data)
	w.Close()
	return out.Bytes()
}

func (e *lzwEncoder) encode(data []byte, rowLength int) []byte {
	e.start()
	for row := range slices.Chunk(data, rowLength) {
		e.write(row)
	}
	return e.finish()
}

func TestLZWMatchesTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var e lzwEncoder
	for range 400 {
		data := sparse(random, 1+random.IntN(1<<random.IntN(18)), 1<<random.IntN(14)-1, 1<<random.IntN(9))
		if !bytes.Equal(e.encode(data, 1+random.IntN(500)), standardLZW(data)) {
			t.Fatalf("%d bytes that begin %v are encoded differently", len(data), data[:min(len(data), 20)])
		}
	}
}

func BenchmarkLZW(b *testing.B) {
	frame := sparse(rand.New(rand.NewPCG(1, 2)), 432*432, 800, 8)
	b.Run("standard", func(b *testing.B) {
		for b.Loop() {
			standardLZW(frame)
		}
	})
	b.Run("ours", func(b *testing.B) {
		var e lzwEncoder
		for b.Loop() {
			e.encode(frame, 432)
		}
	})
}
