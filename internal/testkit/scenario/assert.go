package scenario

import (
	"encoding/json"
	"errors"
	"iter"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/snakeproof/snakeproof/audit"
	"github.com/snakeproof/snakeproof/client"
)

// Outcome is what a call returned, waiting to be judged.
type Outcome[T any] struct {
	Value T
	Err   error
}

func Try[T any](value T, err error) Outcome[T] { return Outcome[T]{value, err} }

// Did is [Try] for a call that returns only an error.
func Did(err error) Outcome[struct{}] { return Outcome[struct{}]{Err: err} }

func (o Outcome[T]) Must(t *testing.T) T {
	t.Helper()
	if o.Err != nil {
		t.Fatal(o.Err)
	}
	return o.Value
}

// Refused checks a problem's code. The OpenAPI file ties each code to its status.
func (o Outcome[T]) Refused(t *testing.T, code string) client.Problem {
	t.Helper()
	problem, ok := errors.AsType[*client.Problem](o.Err)
	if !ok || problem.Code != code {
		t.Fatalf("got %s, error %v; want the problem %s", Show(o.Value), o.Err, code)
	}
	return *problem
}

func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %s\nwant %s", what, Show(got), Show(want))
	}
}

func Contains(t *testing.T, text, want string) {
	t.Helper()
	if !strings.Contains(text, want) {
		t.Errorf("%q is not in %q", want, text)
	}
}

func Lacks(t *testing.T, what, text string, unwanted ...string) {
	t.Helper()
	for _, part := range unwanted {
		if strings.Contains(text, part) {
			t.Errorf("%q is in %s", part, what)
		}
	}
}

func Only[T any](t *testing.T, items []T) T {
	t.Helper()
	if len(items) != 1 {
		t.Fatalf("got %s, want one item", Show(items))
	}
	return items[0]
}

func Show(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		return err.Error()
	}
	return string(text)
}

func All[T any](t *testing.T, items iter.Seq2[T, error]) (list []T) {
	t.Helper()
	for item, err := range items {
		list = append(list, Try(item, err).Must(t))
	}
	return list
}

func Each[T, U any](items []T, part func(T) U) (parts []U) {
	for _, item := range items {
		parts = append(parts, part(item))
	}
	return parts
}

// AtOnce makes n concurrent calls, numbered from 0.
func AtOnce[T any](n int, call func(int) (T, error)) []Outcome[T] {
	outcomes := make([]Outcome[T], n)
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { outcomes[i] = Try(call(i)) })
	}
	calls.Wait()
	return outcomes
}

// Flagged returns the detail of the named flag, or nothing.
func Flagged(flags []audit.Flag, name string) string {
	if i := slices.IndexFunc(flags, func(f audit.Flag) bool { return f.Name == name }); i >= 0 {
		return flags[i].Detail
	}
	return ""
}

func RunsOf(disputes []client.Dispute) []string {
	return Each(disputes, func(d client.Dispute) string { return d.RunID })
}

func ActionsOf(history []client.Action) []string {
	return Each(history, func(a client.Action) string { return a.Action })
}
