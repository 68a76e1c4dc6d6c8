package web_test

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// firefoxPreferences let Marionette choose its port, and keep the browser from looking up any host.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("fission.autostart", false);
`

// firefox is driven through Marionette, its built-in protocol: WebDriver's commands as JSON, each after its length and a colon.
type firefox struct {
	t       *testing.T
	conn    net.Conn
	answers *bufio.Reader
}

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	esr, _ := exec.LookPath("firefox-esr")
	program, err := exec.LookPath(cmp.Or(os.Getenv("TEST_FIREFOX"), esr, "firefox"))
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("no Firefox: install it, or name its program in TEST_FIREFOX")
	}
	profile := t.TempDir()
	if err := cmp.Or(err, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600)); err != nil {
		t.Fatal(err)
	}
	browser := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+profile)
	if err := browser.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	t.Cleanup(func() {
		if t.Failed() {
			_ = browser.Process.Kill()
		}
		_ = browser.Wait()
	})
	f.until("Firefox listens", func() bool {
		port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if len(port) > 0 {
			f.conn, _ = net.Dial("tcp", net.JoinHostPort("127.0.0.1", string(port)))
		}
		return f.conn != nil
	})
	t.Cleanup(func() {
		defer f.conn.Close()
		f.send("Marionette:Quit", nil)
	})
	f.answers = bufio.NewReader(f.conn)
	f.receive() // a greeting
	f.send("WebDriver:NewSession", nil)
	return f
}

func (f *firefox) until(what string, met func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(patience); !met(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("never true: %s", what)
		}
	}
}

func (f *firefox) receive() []byte {
	f.t.Helper()
	var size int
	_ = f.conn.SetDeadline(time.Now().Add(patience))
	must(fmt.Fscanf(f.answers, "%d:", &size))(f.t)
	message := make([]byte, size)
	must(io.ReadFull(f.answers, message))(f.t)
	return message
}

type parameters map[string]any

func (f *firefox) send(command string, p parameters) any {
	f.t.Helper()
	message := must(json.Marshal([]any{0, 1, command, p}))(f.t)
	must(fmt.Fprintf(f.conn, "%d:%s", len(message), message))(f.t)
	var failure any
	var result struct{ Value any }
	if err := json.Unmarshal(f.receive(), &[]any{nil, nil, &failure, &result}); err != nil || failure != nil {
		f.t.Fatalf("%s: %v %v", command, failure, err)
	}
	return result.Value
}

func (f *firefox) see(selector, text string) {
	f.t.Helper()
	condition := script(`return [...document.querySelectorAll(%s)].some((e) => e.checkVisibility() && e.textContent.includes(%s))`, selector, text)
	f.until(condition, func() bool { return f.send("WebDriver:ExecuteScript", parameters{"script": condition}) == true })
}

func (f *firefox) keys(selector, text string) {
	f.t.Helper()
	f.see(selector, "")
	element, _ := f.send("WebDriver:FindElement", parameters{"using": "css selector", "value": selector}).(map[string]any)
	for _, id := range element {
		f.send("WebDriver:ElementSendKeys", parameters{"id": id, "text": text})
	}
}

func TestFirefoxPlaysSubmitsAndWatches(t *testing.T) {
	t.Parallel()
	const arrowUp, enter = "\ue013", "\ue007"
	s := startSite(t)
	f := startFirefox(t)
	f.send("WebDriver:Navigate", parameters{"url": s.URL + game914})
	f.see("[data-state=ready]", "")
	f.keys("#board", arrowUp)
	f.keys("#name", "adder"+enter)
	f.see("#end-stamp", "verified")
	f.keys("#end-watch", enter)
	f.see(".audit", "Hit the wall on tick 7")
	f.see(".screen .score", "Hit the wall")
}
