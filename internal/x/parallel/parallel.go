// Package parallel works through a stream on several goroutines, keeping its order.
package parallel

import "iter"

// backlog is how many items each worker may be ahead of the consumer. It lets
// quick items pass a slow one, and bounds memory.
const backlog = 4

// Map yields work(item) for each item, in order, each as soon as it and those
// before it are done.
//
// If the consumer stops early, Map returns at once, because items may be blocked
// reading a pipe. Its goroutines end when the calls that they are in return.
func Map[In, Out any](items iter.Seq[In], workers int, work func(In) Out) iter.Seq[Out] {
	type task struct {
		item   In
		result chan Out
	}
	return func(yield func(Out) bool) {
		tasks := make(chan task, workers*backlog)
		results := make(chan chan Out, workers*backlog)
		stopped := make(chan struct{})
		defer close(stopped)

		go func() {
			defer close(tasks)
			defer close(results)
			for item := range items {
				result := make(chan Out, 1)
				select {
				case results <- result:
					tasks <- task{item, result}
				case <-stopped:
					return
				}
			}
		}()
		for range workers {
			go func() {
				for t := range tasks {
					t.result <- work(t.item)
				}
			}()
		}
		for result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}
