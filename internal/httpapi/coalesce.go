package httpapi

import (
	"errors"
	"sync"
)

// coalescer lets concurrent requests for one thing share a read, without ever being stale.
//
// Joining a read that has already begun, as singleflight does, could miss a write that was
// acknowledged in between. So a request shares only the next read, which begins when the
// current one ends.
type coalescer[T any] struct {
	mu     sync.Mutex
	latest map[string]*sharedRead[T]
}

type sharedRead[T any] struct {
	begun  bool
	done   chan struct{}
	result T
	err    error
}

var errReadPanicked = errors.New("the shared read panicked")

// do returns the result of a call to read that began after do was called.
func (co *coalescer[T]) do(key string, read func() (T, error)) (T, error) {
	co.mu.Lock()
	previous := co.latest[key]
	if previous != nil && !previous.begun {
		co.mu.Unlock()
		<-previous.done
		return previous.result, previous.err
	}
	next := &sharedRead[T]{done: make(chan struct{}), err: errReadPanicked}
	if co.latest == nil {
		co.latest = map[string]*sharedRead[T]{}
	}
	co.latest[key] = next
	co.mu.Unlock()

	if previous != nil {
		<-previous.done
	}
	co.mu.Lock()
	next.begun = true
	co.mu.Unlock()

	defer co.finish(key, next)
	next.result, next.err = read()
	return next.result, next.err
}

func (co *coalescer[T]) finish(key string, read *sharedRead[T]) {
	co.mu.Lock()
	defer co.mu.Unlock()
	if co.latest[key] == read {
		delete(co.latest, key)
	}
	close(read.done)
}
