// Package model holds the service's own types for players, runs and moderation, and the refusals
// that its packages return. It knows neither SQL nor JSON.
package model

import (
	"crypto/rand"
	"strings"
)

// NewID returns 130 random bits as text.
func NewID() string { return strings.ToLower(rand.Text()) }

// IsID reports whether text has the form of an id, and so is safe to look up.
func IsID(text string) bool {
	return text != "" && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz234567") == ""
}
