package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/snakeproof/snakeproof/client"
	"github.com/snakeproof/snakeproof/cmd/verify/internal/remote"
)

// A login is a line of the file of tokens. The file is only appended to, since a service cannot show a token again.
type login struct {
	Server string `json:"server"`
	Name   string `json:"name"`
	Token  string `json:"token"`
}

func keyringPath() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "snakeproof", "tokens.jsonl"), err
}

// logins returns those that are kept for a service, oldest first.
func logins(service remote.Service) (kept []login, err error) {
	path, err := keyringPath()
	if err != nil {
		return nil, nil // With no home, nothing has been kept.
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	for lines := json.NewDecoder(file); lines.More(); {
		var l login
		if err := lines.Decode(&l); err != nil {
			return nil, fmt.Errorf("%s is damaged, and was left as it is: %w", path, err)
		}
		if l.Server == service.URL {
			kept = append(kept, l)
		}
	}
	return kept, nil
}

// signIn returns a client with a name's kept token, or nil if the service knows none of them. That is so once
// its database has been replaced.
func signIn(ctx context.Context, service remote.Service, name string) (*client.Client, error) {
	kept, err := logins(service)
	for _, l := range slices.Backward(kept) {
		if !remote.SameName(l.Name, name) {
			continue
		}
		player := service.As(l.Token)
		if _, err := player.Me(ctx); codeOf(err) != "unauthorized" {
			return player, err
		}
	}
	return nil, err
}

// register creates a player, and keeps their token in the file that it names.
func register(ctx context.Context, service remote.Service, r client.Registration) (token, path string, err error) {
	// The file is opened first, so that no name is taken whose token cannot be kept.
	var file *os.File
	if path, err = keyringPath(); err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err == nil {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	}
	if err == nil {
		defer file.Close()
		err = file.Chmod(0o600)
	}
	if err != nil {
		return "", "", fmt.Errorf("nobody was registered, since a token cannot be kept: %w", err)
	}
	player, err := service.Register(ctx, r)
	if codeOf(err) == "name_taken" {
		err = fmt.Errorf("%w; or, if it is yours, put its token in SNAKEPROOF_TOKEN", err)
	}
	if err != nil {
		return "", "", fmt.Errorf("registering %q: %w", r.Name, err)
	}
	err = json.NewEncoder(file).Encode(login{service.URL, r.Name, player.Token})
	if err := errors.Join(err, file.Sync()); err != nil {
		return "", "", fmt.Errorf("the new token could not be kept, so put %s in SNAKEPROOF_TOKEN: %w", player.Token, err)
	}
	return player.Token, path, nil
}

// codeOf returns the code of a service's refusal, or "".
func codeOf(err error) string {
	if problem, ok := errors.AsType[*client.Problem](err); ok {
		return problem.Code
	}
	return ""
}
