package main

import (
	"cmp"
	"runtime"
	"sync"
)

// inParallel returns what a job gives for each number up to n, in order, using every core.
func inParallel[T any](n int, job func(i int) (T, error)) ([]T, error) {
	results, errs, workers := make([]T, n), make([]error, n), runtime.GOMAXPROCS(0)
	var all sync.WaitGroup
	for first := range workers {
		all.Go(func() {
			for i := first; i < n; i += workers {
				results[i], errs[i] = job(i)
			}
		})
	}
	all.Wait()
	return results, cmp.Or(errs...)
}
