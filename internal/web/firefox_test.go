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

	"github.com/snakeproof/snakeproof/internal/testkit"
)

// firefoxPreferences let Marionette choose its port, keep the browser from looking up any host, and spare it processes
// and frames.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.connectivity-service.enabled", false);
user_pref("network.captive-portal-service.enabled", false);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.tabs.remote.separatePrivilegedContentProcess", false);
user_pref("extensions.webextensions.remote", false);
user_pref("network.process.enabled", false);
user_pref("media.rdd-process.enabled", false);
user_pref("layout.frame_rate", 5);
`

// firefox is driven through Marionette, its built-in protocol: WebDriver's commands as JSON, each after its length and
// a colon.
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
	//nolint:usetesting // Firefox may write here as it ends, which would fail the removal of a t.TempDir.
	profile := testkit.Must(os.MkdirTemp("", "firefox-"))(t)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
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
		_ = browser.Process.Kill()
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
		f.write("Marionette:Quit", nil)
		_, _ = f.answers.ReadByte() // it may answer, or just go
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
	testkit.Must(fmt.Fscanf(f.answers, "%d:", &size))(f.t)
	message := make([]byte, size)
	testkit.Must(io.ReadFull(f.answers, message))(f.t)
	return message
}

type parameters map[string]any

func (f *firefox) write(command string, p parameters) {
	f.t.Helper()
	message := testkit.Must(json.Marshal([]any{0, 1, command, p}))(f.t)
	testkit.Must(fmt.Fprintf(f.conn, "%d:%s", len(message), message))(f.t)
}

func (f *firefox) try(command string, p parameters) (value, failure any) {
	f.t.Helper()
	f.write(command, p)
	var result struct{ Value any }
	if err := json.Unmarshal(f.receive(), &[]any{nil, nil, &failure, &result}); err != nil {
		f.t.Fatalf("%s: %v", command, err)
	}
	return result.Value, failure
}

func (f *firefox) send(command string, p parameters) any {
	f.t.Helper()
	value, failure := f.try(command, p)
	if failure != nil {
		f.t.Fatalf("%s: %v", command, failure)
	}
	return value
}

// see takes a script that fails, as one does during a navigation, as not yet true.
func (f *firefox) see(selector, text string) {
	f.t.Helper()
	f.until(shows(selector, text), func() bool {
		met, _ := f.try("WebDriver:ExecuteScript", parameters{"script": "return " + shows(selector, text)})
		return met == true
	})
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
