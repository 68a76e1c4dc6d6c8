package webhooks_test

import (
	"cmp"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/snakeproof/snakeproof/client"
	. "github.com/snakeproof/snakeproof/internal/testkit/scenario"
)

func TestMain(m *testing.M) { Main(m) }

func TestABadWebhookIsRefusedByName(t *testing.T) {
	s := Start(t)
	good := newReceiver(s, "", "record.set").URL
	for _, test := range []struct{ url, rest, want string }{
		{`""`, "", "url is missing"},
		{`"127.0.0.1/hook"`, "", "url must"},
		{`"ftp://127.0.0.1/"`, "", "url must"},
		{`"http:///hook"`, "", "url must"},
		{`"http://127.0.0.1:99999/"`, "", "url must"},
		{Show(good + " "), "", "url must"},
		{Show(good + "\n"), "", "url must"},
		{Show(good + "\x00"), "", "url may not"},
		{Show(good + strings.Repeat("a", 2000)), "", "url has"},
		{"", `"format":"discord"`, "events must list at least one"},
		{"", `"events":[]`, "events must list at least one"},
		{"", `"events":{}`, "events must list at least one"},
		{"", `"events":"record.set"`, "events must be a list"},
		{"", `"events":["run.accepted"]`, `"run.accepted"`},
		{"", `"events":["record.set"],"format":"slack"`, "format"},
	} {
		body := fmt.Sprintf(`{"url":%s,%s}`, cmp.Or(test.url, Show(good)), cmp.Or(test.rest, `"events":["record.set"]`))
		answer := s.Send(Request{Line: "POST /v1/webhooks", Token: s.AdminToken, Body: body})
		Contains(t, answer.Refused(t, http.StatusBadRequest, "invalid_parameter").Detail, test.want)
	}

	admin, added := s.Retrying().As(s.AdminToken), 0
	for _, o := range AtOnce(52, func(int) (client.Webhook, error) {
		return admin.AddWebhook(s.Ctx, client.WebhookRequest{URL: good, Events: []string{"record.set"}})
	}) {
		if o.Err == nil {
			added++
		} else {
			o.Refused(t, "conflict")
		}
	}
	Equal(t, "the webhooks added to the first", added, 49)
}
