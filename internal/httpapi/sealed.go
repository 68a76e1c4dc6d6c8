package httpapi

import (
	"slices"

	"github.com/snakeproof/snakeproof/internal/model"
)

var errSealed = model.Refuse(model.Sealed,
	"this run is on a competition's shared deal: until that has ended, only its owner and moderators can see it")

// reveal lets the caller see those of the sealed runs that they may. A public route looks its token up only here.
// It must not be called inside a transaction, since the look-up needs a connection of its own.
func (s *server) reveal(c *call, found ...*model.Run) (err error) {
	if c.token == "" || !slices.ContainsFunc(found, func(r *model.Run) bool { return r.Sealed }) {
		return nil
	}
	reader := c.caller
	if reader.Role == model.Anonymous {
		// A token that has ended is as good as none, as on every public route.
		if reader, err = s.Accounts.Authenticate(c.context(), c.token); model.CodeOf(err) == model.Unauthorized {
			return nil
		}
	}
	for _, run := range found {
		run.RevealTo(reader)
	}
	return err
}

// refuseSealed refuses a run that is sealed to the caller.
func (s *server) refuseSealed(c *call, run *model.Run) error {
	if err := s.reveal(c, run); err != nil || !run.Hidden() {
		return err
	}
	return errSealed
}
