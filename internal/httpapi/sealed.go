package httpapi

import (
	"github.com/snakeproof/snakeproof/internal/model"
)

var errSealed = model.Refuse(model.Sealed,
	"this run is on a competition's shared deal: until that has ended, only its owner and moderators can see it")

// reader returns the caller, whose token a public route looks up only here. One that has ended is as good as none.
// It must not be called inside a transaction, since the look-up needs a connection of its own.
func (s *server) reader(c *call) (model.Caller, error) {
	if c.token == "" || c.caller.Role != model.Anonymous {
		return c.caller, nil
	}
	reader, err := s.Accounts.Authenticate(c.context(), c.token)
	if model.CodeOf(err) == model.Unauthorized {
		return c.caller, nil
	}
	return reader, err
}

// reveal lets the caller see a sealed run, if they may.
func (s *server) reveal(c *call, run *model.Run) error {
	if !run.Sealed {
		return nil
	}
	reader, err := s.reader(c)
	run.RevealTo(reader)
	return err
}

// refuseSealed refuses a run that is sealed to the caller.
func (s *server) refuseSealed(c *call, run *model.Run) error {
	if err := s.reveal(c, run); err != nil || !run.Hidden() {
		return err
	}
	return errSealed
}
