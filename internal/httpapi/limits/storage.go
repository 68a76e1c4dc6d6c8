package limits

import (
	"cmp"
	"slices"

	"github.com/klauspost/compress/s2"

	"github.com/snakeproof/snakeproof/internal/model"
)

const (
	// rowBytes is about what the rows and index entries of a write take, apart from its content.
	rowBytes = 2000
	// BytesPerApple is about what a run takes in the indexes that find copies and repeats.
	BytesPerApple = 25
)

// CompressedSize estimates the disk that a replay takes. Postgres compresses a long one, which makes a bot's tours
// small but not random padding. Each part is judged alone, since Postgres looks only so far back for a repeat.
func CompressedSize(canonical []byte) (size int) {
	const plainUpTo, partSize = 2000, 32 << 10
	for part := range slices.Chunk(canonical, partSize) {
		if len(part) <= plainUpTo {
			size += len(part)
		} else {
			packed := s2.Encode(nil, part)          //nolint:staticcheck // Its successor would be another dependency.
			size += min(len(part), len(packed)*5/4) // Postgres's LZ4 does a little worse than S2.
		}
	}
	return size
}

// MayStore refuses a write whose account or address has used up its allowance. A player can always delete their
// account or replace their token, and moderators have no allowance.
func (p *Pass) MayStore() error {
	switch {
	case p.caller.Moderates(), p.class == Erasure:
		return nil
	case p.class == NewToken:
		return p.limiter.tokens.take(p.network)
	}
	return cmp.Or(p.limiter.accountStorage.check(p.caller.ID), p.limiter.addressStorage.check(p.network))
}

// Stored counts a write, with so many bytes of content, against the allowances of its account and its address.
func (p *Pass) Stored(bytes int) {
	if p.caller.Role == model.PlayerRole {
		p.limiter.accountStorage.charge(p.caller.ID, rowBytes+bytes)
	}
	if !p.caller.Moderates() {
		p.limiter.addressStorage.charge(p.network, rowBytes+bytes)
	}
}
