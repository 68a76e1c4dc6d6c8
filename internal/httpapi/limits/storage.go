package limits

import (
	"cmp"

	"github.com/snakeproof/snakeproof/internal/model"
)

const (
	// rowBytes is about what the rows and index entries of a write take, apart from its content.
	rowBytes = 2000
)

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
