package webhooks

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/snakeproof/snakeproof/internal/model"
	"github.com/snakeproof/snakeproof/internal/model/event"
)

// discordMessage is the body of Discord's "Execute Webhook".
type discordMessage struct {
	Content         string          `json:"content"`
	AllowedMentions allowedMentions `json:"allowed_mentions"`
}

// allowedMentions lets a message ping no one if Parse is empty, but not if it is null.
type allowedMentions struct {
	Parse []string `json:"parse"`
}

func (m message) forDiscord() discordMessage {
	text, link := m.Data.announce(m.Type)
	return discordMessage{strings.TrimSpace(text + "\n" + link), allowedMentions{Parse: []string{}}}
}

func (aboutTest) announce(event.Type) (text, link string) {
	return "This is a test from Snakeproof. The webhook works.", ""
}

func (r aboutRun) announce(kind event.Type) (text, link string) {
	run := "a run that has since been deleted"
	if r.runDetails != nil {
		run, link = fmt.Sprintf("%d points by %s on %v", r.Score, bold(r.Player.Name), r.Mode), r.URL
		if r.seasonIsOver {
			run += fmt.Sprintf(" (in season %d, which is over)", r.Season)
		}
	}
	switch kind {
	case event.DisputeOpened:
		return fmt.Sprintf("A dispute was opened about %s.", run), link
	case event.DisputeClosed:
		return fmt.Sprintf("The dispute about %s is closed: the run is %s.", run, r.Status), link
	}
	title := "New record"
	if r.runDetails != nil && r.Division == string(model.Bot) {
		title = "New record among bots"
	}
	text = fmt.Sprintf("%s: %s.", title, run)
	if r.runDetails != nil && r.Flagged {
		text += " The run is flagged."
	}
	return text, link
}

func (c aboutCompetition) announce(event.Type) (text, link string) {
	// Discord refuses a message of over 2,000 characters.
	const maxText, podium = 1500, 3
	text = fmt.Sprintf("%s is final. Entrants: %d.", bold(c.Name), c.Entrants)
	for _, s := range c.Top {
		name := "A deleted player"
		if s.Player.Name != "" {
			name = bold(s.Player.Name)
		}
		line := fmt.Sprintf("\nRank %d: %s, with %d points", s.Rank, name, s.Score)
		if s.Rank > podium || len(text+line) > maxText {
			break
		}
		text += line
	}
	return text, c.URL
}

// bold shows a user's text as it is, on one line. Discord drops the backslash before any punctuation,
// and then sees no formatting, link, emoji or mention in it.
func bold(text string) string {
	var escaped strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if r <= unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
		if r == '@' {
			escaped.WriteRune('\u200b') // for the services that take this format and ignore allowed_mentions
		}
	}
	return "**" + escaped.String() + "**"
}
