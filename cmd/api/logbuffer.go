package main

import (
	"io"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// Past promptLines a second, a line is held back for up to logDelay. That is how much of the log a crash can lose.
	promptLines  = 200
	logDelay     = 20 * time.Millisecond
	maxHeldBytes = 32 << 10
)

// logBuffer passes a busy log's lines on many at a time, since each write wakes the log's reader.
// Unlike a bufio.Writer, it does not give up for good after a failed write, as on a full disk.
type logBuffer struct {
	to     io.Writer
	prompt *rate.Limiter

	mu   sync.Mutex
	held []byte
}

func newLogBuffer(to io.Writer) *logBuffer {
	return &logBuffer{to: to, prompt: rate.NewLimiter(promptLines, promptLines)}
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	first := len(b.held) == 0
	b.held = append(b.held, line...)
	due := len(b.held) >= maxHeldBytes || first && b.prompt.Allow()
	b.mu.Unlock()
	if due {
		b.flush()
	} else if first {
		time.AfterFunc(logDelay, b.flush)
	}
	return len(line), nil
}

func (b *logBuffer) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.held) > 0 {
		_, _ = b.to.Write(b.held) // there is nowhere to report a failure
		b.held = b.held[:0]
	}
}
