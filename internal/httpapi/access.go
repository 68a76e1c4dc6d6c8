package httpapi

import (
	"net/http"
	"strings"

	"github.com/snakeproof/snakeproof/internal/model"
)

// audience is who may call a route.
type audience int

const (
	// anyone ignores a token, so that public reads cost no look-up.
	anyone audience = iota
	// anyoneOrAdmin checks a token if there is one.
	anyoneOrAdmin
	signedIn
	players
	// submitters and reporters are players whose token is not looked up if it was a moment ago.
	// Storing a run checks it again, and a report of progress stores nothing.
	submitters
	reporters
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

// admit finds out who is calling, counts the request, and refuses those outside the audience.
func (s *server) admit(c *call) (err error) {
	who := c.route.who
	var known bool
	c.caller, known = s.recentPlayer(c)
	if who != reporters || !known { // a classroom's reports must not use up its address's requests
		if err := s.limitAddress(c); err != nil {
			return err
		}
	}
	switch {
	case who == anyone, who == anyoneOrAdmin && c.token == "":
		return nil
	case c.token == "":
		return model.Refuse(model.Unauthorized, "send a token in the header Authorization: Bearer TOKEN; POST /v1/players gives a player one")
	case !known:
		if c.caller, err = s.authenticate(c); err != nil {
			return err
		}
	}
	if needed := who.lacking(c); needed != "" {
		return model.Refuse(model.Forbidden, "this needs the token of %s", needed)
	}
	return s.limitPlayer(who, c)
}

// recentPlayer returns the caller without a look-up, on the routes that allow it.
func (s *server) recentPlayer(c *call) (model.Caller, bool) {
	if c.route.who != submitters && c.route.who != reporters {
		return model.Caller{}, false
	}
	return s.Accounts.RecentPlayer(c.token)
}

// authenticate keeps a flood of invented tokens from one address behind its own look-ups.
func (s *server) authenticate(c *call) (model.Caller, error) {
	if c.isAdmin {
		return model.Caller{Role: model.AdminRole}, nil
	}
	release, err := c.acquire(s.shares.tokens, c.network)
	if err != nil {
		return model.Caller{}, err
	}
	defer release()
	if caller, known := s.recentPlayer(c); known { // from a request that had its turn first
		return caller, nil
	}
	return s.Accounts.Authenticate(c.context(), c.token)
}

// lacking names whom the caller would have to be, if they are not in the audience.
func (who audience) lacking(c *call) string {
	switch role := c.caller.Role; {
	case (who == players || who == submitters || who == reporters) && role != model.PlayerRole:
		return "a player"
	case who == thatPlayerOrModerators && !c.caller.Moderates() && c.caller.ID != c.subject():
		return "this player or a moderator"
	case who == moderators && !c.caller.Moderates():
		return "a moderator"
	case who == admin && role != model.AdminRole:
		return "the admin"
	}
	return ""
}
