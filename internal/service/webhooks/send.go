package webhooks

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

const (
	answerTimeout = 15 * time.Second
	// maxAnswerBytes bounds an answer's header, and as much of its body as is read to keep the connection.
	maxAnswerBytes = 64 << 10
)

func newHTTPClient() *http.Client {
	return &http.Client{
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: maxAnswerBytes},
		Timeout:       answerTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// request signs the message for the notice at w's position. Every attempt at a notice has the same id.
func (w *Webhook) request(ctx context.Context, m message, now time.Time) (*http.Request, error) {
	var payload any = m
	if w.Format == Discord {
		payload = m.forDiscord()
	}
	body, err := json.Marshal(payload)
	if err != nil {
		return nil, err
	}
	signer, err := standardwebhooks.NewWebhook(w.Secret)
	if err != nil {
		return nil, err
	}
	id := fmt.Sprintf("msg_%s_%d", w.ID, w.position)
	signature, err := signer.Sign(id, now, body)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, w.URL, bytes.NewReader(body))
	if err != nil {
		return nil, withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Snakeproof")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	return request, nil
}

// answer is what came of a request.
type answer struct {
	status int
	// failure is empty if the receiver accepted the message.
	failure    string
	retryAfter time.Duration
}

func send(client *http.Client, request *http.Request) answer {
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok && failed.Timeout() {
		return answer{failure: fmt.Sprintf("the receiver did not answer within %v", answerTimeout)}
	} else if err != nil {
		return answer{failure: printable(fmt.Sprintf("the request failed: %.200s", withoutURL(err)))}
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes)

	a := answer{status: response.StatusCode}
	switch status := strings.TrimSpace(fmt.Sprint(a.status, " ", http.StatusText(a.status))); a.status / 100 {
	case 2:
	case 3:
		a.failure = fmt.Sprintf("the receiver answered %s, and redirects are not followed: give the final address", status)
	default:
		a.failure = "the receiver answered " + status
	}
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 32); err == nil {
		a.retryAfter = time.Duration(seconds) * time.Second
	}
	return a
}

// printable makes text safe to store and show, although it may quote whatever a receiver sent.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
