package postgres

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// application names this program's folders among those of others.
const application = "snakeproof"

// DefaultDir is this program's folder within the user's data folder.
func DefaultDir() (string, error) {
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("finding the user's data folder: %w", err)
	}
	return filepath.Join(base, application), nil
}

func userDataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	switch runtime.GOOS {
	case "darwin":
		return os.UserConfigDir() // ~/Library/Application Support
	case "windows":
		return os.UserCacheDir() // %LocalAppData%, which does not roam
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
