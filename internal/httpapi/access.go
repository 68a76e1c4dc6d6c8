package httpapi

import (
	"errors"
	"net/http"
	"strings"

	"github.com/snakeproof/snakeproof/internal/ledger"
)

// audience is who may call a route.
type audience int

const (
	// anyone ignores a token, so that public reads cost no look-up.
	anyone audience = iota
	// anyoneOrAdmin checks a token if there is one.
	anyoneOrAdmin
	players
	// submitters are players whose token the ledger checks along with their run.
	submitters
	thatPlayerOrModerators
	moderators
	admin
)

func bearerToken(r *http.Request) string {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

// admit finds out who is calling, and refuses those outside the audience.
func (s *server) admit(who audience, c *call) (err error) {
	switch {
	case who == anyone, who == anyoneOrAdmin && c.token == "":
		return nil
	case c.token == "":
		return ledger.Refuse(ledger.Unauthorized, "send a token in the header Authorization: Bearer TOKEN; POST /v1/players gives a player one")
	case ledger.MayBePlayerToken(c.token):
		if err := s.limitPlayer(c); err != nil || who == submitters {
			return err
		}
	}
	if c.caller, err = s.ledger.Authenticate(c.context(), c.token); err != nil {
		return err
	}
	if needed := who.lacking(c); needed != "" {
		return ledger.Refuse(ledger.Forbidden, "this needs the token of %s", needed)
	}
	return nil
}

// lacking names whom the caller would have to be, if they are not in the audience.
func (who audience) lacking(c *call) string {
	switch role := c.caller.Role; {
	case (who == players || who == submitters) && role != ledger.Player:
		return "a player"
	case who == thatPlayerOrModerators && !c.caller.Moderates() && c.caller.ID != c.subject():
		return "this player or a moderator"
	case who == moderators && !c.caller.Moderates():
		return "a moderator"
	case who == admin && role != ledger.Admin:
		return "the admin"
	}
	return ""
}

// blameTokenFirst checks the token of a submission that was refused before the ledger could, since a wrong token outranks a wrong body.
func (s *server) blameTokenFirst(c *call, refusal error) error {
	if e, ok := errors.AsType[*ledger.Error](refusal); !ok || e.Code == ledger.Unauthorized || e.Code == ledger.Unavailable {
		return refusal
	}
	c.memory.release()
	if _, err := s.ledger.Authenticate(c.context(), c.token); hasCode(err, ledger.Unauthorized) {
		return err
	}
	return refusal
}
