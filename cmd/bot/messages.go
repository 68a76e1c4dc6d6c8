package main

import (
	"os"
	"strings"
	"unicode"
)

const tokenVariable = "SNAKEPROOF_TOKEN"

// shortestToken keeps a stand-in such as "x" from blotting out parts of words. Real tokens are far longer.
const shortestToken = 8

// hideTokens removes any token that the command was given from a message. The
// parser echoes arguments that it cannot place, and a service may echo anything.
func hideTokens(message string, args []string) string {
	tokens := []string{os.Getenv(tokenVariable)}
	for i, arg := range args {
		name, value, joined := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		switch {
		case name != "token":
		case joined:
			tokens = append(tokens, value)
		case i+1 < len(args):
			tokens = append(tokens, args[i+1])
		}
	}
	for _, token := range tokens {
		if token = strings.TrimSpace(token); len(token) >= shortestToken {
			message = strings.ReplaceAll(message, token, "[token]")
		}
	}
	return message
}

// printable keeps a service's words from controlling the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
