package httpapi

import (
	"net/http"
	"strings"

	"github.com/snakeproof/snakeproof/internal/httpapi/limits"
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
	// recentPlayers are players whose token is not looked up if it was a moment ago. That is safe for storing a run,
	// which checks the token again, and for a report of progress, which stores nothing.
	recentPlayers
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

func (s *server) isAdmin(r *http.Request) bool {
	token := bearerToken(r)
	return token != "" && s.Accounts.IsAdminToken(token)
}

// admit finds out who is calling, counts the request, and refuses those outside the audience.
func (s *server) admit(c *call) error {
	who, known := c.route.who, s.knowsPlayer(c)
	if c.route.cost != limits.Report || !known {
		if err := c.CountAddress(); err != nil {
			return err
		}
	}
	switch {
	case who == anyone, who == anyoneOrAdmin && c.token == "":
		return nil
	case c.token == "":
		return model.Refuse(model.Unauthorized,
			"send a token in the header Authorization: Bearer TOKEN; POST /v1/players gives a player one")
	case !known:
		if err := s.authenticate(c); err != nil {
			return err
		}
	}
	if needed := who.lacking(c); needed != "" {
		return model.Refuse(model.Forbidden, "this needs the token of %s", needed)
	}
	return c.CountCaller(c.caller)
}

// knowsPlayer finds the caller without a look-up, on the routes that allow it.
func (s *server) knowsPlayer(c *call) (known bool) {
	if c.route.who == recentPlayers {
		c.caller, known = s.Accounts.RecentPlayer(c.token)
	}
	return known
}

func (s *server) authenticate(c *call) error {
	if s.isAdmin(c.request) {
		c.caller = model.Caller{Role: model.AdminRole}
		return nil
	}
	return c.LookUp(func() (err error) {
		if !s.knowsPlayer(c) { // A request that had its turn first may have looked the token up.
			c.caller, err = s.Accounts.Authenticate(c.context(), c.token)
		}
		return err
	})
}

// blameTokenFirst looks up a token that was taken on trust, once its request is refused. It may have ended since it
// was last seen, and a wrong token outranks a wrong body.
func (s *server) blameTokenFirst(c *call, refusal error) error {
	code := model.CodeOf(refusal)
	if c.route.who != recentPlayers || code == model.RateLimited || code == model.Unavailable {
		return refusal
	}
	if _, err := s.Accounts.Authenticate(c.context(), c.token); model.CodeOf(err) == model.Unauthorized {
		return err
	}
	return refusal
}

// lacking names whom the caller would have to be, if they are not in the audience.
func (who audience) lacking(c *call) string {
	switch role := c.caller.Role; {
	case (who == players || who == recentPlayers) && role != model.PlayerRole:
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
