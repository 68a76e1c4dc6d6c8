package remote

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/names"
)

// Server is the flag that says where ids and names are looked up.
type Server struct {
	Address string `name:"server" env:"SNAKEPROOF_SERVER" placeholder:"URL" help:"The service, if not the local one."`
}

// Service is a client that knows where it leads.
type Service struct {
	*client.Client
	// URL has no password and no final slash, so it can be shown and compared.
	URL string
}

// Token returns the token that the environment holds for the server, or "".
func Token() string { return strings.TrimSpace(os.Getenv("SNAKEPROOF_TOKEN")) }

// IsID reports whether text looks like the id of a run, a player or a competition.
func IsID(text string) bool { return model.IsID(text) && len(text) == len(model.NewID()) }

// Open returns the server's service, without credentials.
func (s Server) Open() (Service, error) {
	service, err := ParseService(cmp.Or(strings.TrimSpace(s.Address), client.LocalService))
	if err != nil {
		return service, fmt.Errorf("--server or SNAKEPROOF_SERVER: %w", err)
	}
	return service, nil
}

// Authorize adds the environment's token if the service is the server. Any other could be a stranger's.
func (s Server) Authorize(service Service) *client.Client {
	if own, err := s.Open(); err == nil && own.URL == service.URL {
		return service.As(Token())
	}
	return service.Client
}

// FindPlayer looks a player up by their name, their id or their address.
func (s Server) FindPlayer(ctx context.Context, given string) (Service, client.Player, error) {
	service, id, err := s.locate(given, playerPath(), errors.New("not a player's address, which ends in /players/ID"))
	if err == nil {
		id, err = service.PlayerID(ctx, id)
	}
	if err != nil {
		return service, client.Player{}, err
	}
	player, err := service.Player(ctx, id)
	return service, player, err
}

// locate splits an address into its service and its id. Anything but an address is a name or an id at the server.
func (s Server) locate(given string, path *regexp.Regexp, errOtherPath error) (service Service, id string, err error) {
	if !IsURL(given) {
		service, err = s.Open()
		return service, given, err
	}
	u, err := parseURL(given)
	if err != nil {
		return service, "", err
	}
	parts := path.FindStringSubmatch(u.Path)
	if parts == nil {
		return service, "", errOtherPath
	}
	service, err = serviceAt(u, parts[1])
	return service, parts[2], err
}

// PlayerID returns the id of the player with a name. An id is returned as it is.
func (s Service) PlayerID(ctx context.Context, name string) (string, error) {
	if IsID(name) {
		return name, nil
	}
	found, err := s.FindPlayers(ctx, name, client.Page{Limit: 5})
	if err != nil {
		return "", err
	}
	var similar []string
	for _, player := range found.Players {
		if SameName(player.Name, name) {
			return player.ID, nil
		}
		similar = append(similar, strconv.Quote(player.Name))
	}
	err = fmt.Errorf("no player at %s is named %q", s.URL, name)
	if similar != nil {
		err = fmt.Errorf("%w; similar names: %s", err, strings.Join(similar, ", "))
	}
	return "", err
}

// SameName reports whether a service takes two spellings for one name.
func SameName(a, b string) bool {
	key := func(name string) string { return names.Fold(strings.Join(strings.Fields(name), " ")) }
	return key(a) == key(b)
}

// Link returns the address of the page of one of the service's "runs" or "players".
func (s Service) Link(kind, id string) string { return s.URL + "/" + kind + "/" + url.PathEscape(id) }
