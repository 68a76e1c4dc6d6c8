// Package console writes a long job's output promptly and cheaply, with a
// progress bar below it on a terminal, and keeps other people's text harmless.
package console

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// refreshInterval is the longest that output waits. A shorter job shows no bar.
	refreshInterval = 100 * time.Millisecond
	maxPending      = 64 << 10
)

// Progress is how far a job has come.
type Progress struct {
	Count int    // of the things done
	Noun  string // for them, in the plural
	// Done and Total measure the bar. With no Total it is a spinner.
	Done, Total int64
}

// Console is safe for concurrent use.
type Console struct {
	stop      chan struct{}
	refresher sync.WaitGroup

	mu       sync.Mutex
	out      io.Writer
	pending  bytes.Buffer
	err      error     // the first failure to write
	terminal io.Writer // nil for no bar
	progress Progress
	bar      *progressbar.ProgressBar
	barTotal int64
}

// Terminal returns w if it is a terminal that can redraw a line, and otherwise nil.
func Terminal(w io.Writer) io.Writer {
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" {
		return w
	}
	return nil
}

// Open returns a console that writes to out, and draws a bar on terminal unless
// that is nil. It must be closed.
func Open(out, terminal io.Writer) *Console {
	c := &Console{out: out, terminal: terminal, stop: make(chan struct{})}
	c.refresher.Go(func() {
		for refresh := time.Tick(refreshInterval); ; {
			select {
			case <-refresh:
				c.mu.Lock()
				c.flush()
				c.drawBar()
				c.mu.Unlock()
			case <-c.stop:
				return
			}
		}
	})
	return c
}

// Write takes whole lines. It returns the error of any earlier write.
func (c *Console) Write(lines []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pending.Write(lines); c.pending.Len() > maxPending {
		c.flush()
	}
	return len(lines), c.err
}

// Show sets what the bar says when it is next drawn.
func (c *Console) Show(p Progress) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = p
}

// Close removes the bar and writes what is left.
func (c *Console) Close() error {
	close(c.stop)
	c.refresher.Wait()
	c.clearBar()
	c.flush()
	return c.err
}

func (c *Console) flush() {
	if c.pending.Len() == 0 || c.err != nil {
		return
	}
	c.clearBar()
	if _, err := c.pending.WriteTo(c.out); err != nil {
		c.err = fmt.Errorf("writing the report: %w", err)
	}
}

// Errors in drawing are dropped: a broken bar is no reason to stop the job.

func (c *Console) clearBar() {
	if c.bar != nil {
		_ = c.bar.Clear()
	}
}

func (c *Console) drawBar() {
	p := c.progress
	if c.terminal == nil || p.Count == 0 { // someone may be typing the first replay
		return
	}
	if c.bar == nil || c.barTotal != p.Total {
		c.clearBar()
		c.bar, c.barTotal = newBar(c.terminal, p.Total), p.Total
	}
	_ = c.bar.Set64(max(min(p.Done, p.Total-1), 0)) // a full bar would never draw again
	c.bar.Describe(fmt.Sprintf("%d %s", p.Count, p.Noun))
}

func newBar(terminal io.Writer, total int64) *progressbar.ProgressBar {
	if total == 0 {
		total = -1
	}
	return progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(terminal),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetSpinnerChangeInterval(0), // or it would draw on a goroutine of its own
	)
}
