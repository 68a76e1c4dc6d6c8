package httpapi_test

import (
	"encoding/json"
	"errors"
	"iter"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/client"
)

// outcome is what a call returned, waiting to be judged.
type outcome[T any] struct {
	value T
	err   error
}

func try[T any](value T, err error) outcome[T] { return outcome[T]{value, err} }

// did is try for a call that returns only an error.
func did(err error) outcome[struct{}] { return outcome[struct{}]{err: err} }

func (o outcome[T]) must(t *testing.T) T {
	t.Helper()
	if o.err != nil {
		t.Fatal(o.err)
	}
	return o.value
}

// refused checks a problem's code. The OpenAPI file ties each code to its status.
func (o outcome[T]) refused(t *testing.T, code string) client.Problem {
	t.Helper()
	problem, ok := errors.AsType[*client.Problem](o.err)
	if !ok || problem.Code != code {
		t.Fatalf("got %s, error %v; want the problem %s", show(o.value), o.err, code)
	}
	return *problem
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %s\nwant %s", what, show(got), show(want))
	}
}

func contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is not in %q", want, text)
	}
}

func lacks(t *testing.T, what, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q is in %s", part, what)
		}
	}
}

func only[T any](t *testing.T, items []T) T {
	t.Helper()
	if len(items) != 1 {
		t.Fatalf("got %s, want one item", show(items))
	}
	return items[0]
}

func show(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func all[T any](t *testing.T, items iter.Seq2[T, error]) (list []T) {
	t.Helper()
	for item, err := range items {
		list = append(list, try(item, err).must(t))
	}
	return list
}

func each[T, U any](items []T, part func(T) U) (parts []U) {
	for _, item := range items {
		parts = append(parts, part(item))
	}
	return parts
}

// atOnce makes n concurrent calls, numbered from 0.
func atOnce[T any](n int, call func(int) (T, error)) []outcome[T] {
	outcomes := make([]outcome[T], n)
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { outcomes[i] = try(call(i)) })
	}
	calls.Wait()
	return outcomes
}
