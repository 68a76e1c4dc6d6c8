package webhooks

import (
	"bytes"
	"context"
	"crypto/sha256"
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

	"github.com/snakeproof/snakeproof/internal/x/version"
)

const (
	projectURL    = "https://github.com/snakeproof/snakeproof"
	answerTimeout = 15 * time.Second
	// maxAnswerBytes bounds an answer's header, and as much of its body as is read to keep the connection.
	maxAnswerBytes = 64 << 10
)

func newHTTPClient() *http.Client {
	return &http.Client{
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute, MaxResponseHeaderBytes: maxAnswerBytes,
		},
		Timeout:       answerTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// messageID names the notice at w's position, and is the same for every attempt. A position alone would not do, because
// a restore gives positions out again.
func (w *Webhook) messageID(notice []byte) string {
	digest := sha256.Sum256(notice)
	return fmt.Sprintf("msg_%s_%d_%x", w.ID, w.position, digest[:8])
}

// request signs a message.
func (w *Webhook) request(ctx context.Context, id string, m message, now time.Time) (*http.Request, error) {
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
	if w.Format == Discord {
		// Discord may block any other form of User-Agent. Without wait, it would not report a message that it lost.
		agent := fmt.Sprintf("DiscordBot (%s, %s)", projectURL, strings.Trim(version.String(), "()"))
		request.Header.Set("User-Agent", agent)
		query := request.URL.Query()
		query.Set("wait", "true")
		request.URL.RawQuery = query.Encode()
	}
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

func send(client *http.Client, request *http.Request, now func() time.Time) answer {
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
		a.failure = "the receiver answered " + status + ", and redirects are not followed: give the final address"
	default:
		a.failure = "the receiver answered " + status
	}
	retryAfter := response.Header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(retryAfter, 10, 32); err == nil {
		a.retryAfter = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(retryAfter); err == nil {
		a.retryAfter = date.Sub(now())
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
