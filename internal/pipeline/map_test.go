package pipeline

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
)

// counting is a pipeline over 0, 1 and so on, in which 3 waits to be released.
// It runs in a synctest bubble.
type counting struct {
	read, idled int
	release     chan struct{}
	results     []int
	ended       bool
}

func startCounting(ctx context.Context, inputs int) *counting {
	c := &counting{release: make(chan struct{})}
	numbers := func(yield func(int) bool) {
		for c.read < inputs && yield(c.read) {
			c.read++
		}
	}
	work := func(_ context.Context, n int) int {
		if n == 3 {
			<-c.release
		}
		return n
	}
	go func() {
		for n := range Map(ctx, numbers, 4, work, func() { c.idled = len(c.results) }) {
			c.results = append(c.results, n)
		}
		c.ended = true
	}()
	synctest.Wait()
	return c
}

func TestResultsStayInOrderAndReadingStaysClose(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := startCounting(t.Context(), 10*window)
		if !slices.Equal(c.results, []int{0, 1, 2}) || c.idled != 3 || c.read < window || c.read > window+4 {
			t.Errorf("behind a slow input, %d were read, and it idled after %d of %v", c.read, c.idled, c.results)
		}
		close(c.release)
		synctest.Wait()
		if !c.ended || len(c.results) != 10*window || !slices.IsSorted(c.results) {
			t.Errorf("got %d results, of which the first are %v", len(c.results), c.results[:9])
		}
	})
}

func TestStoppingKeepsTheFinishedResults(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		c := startCounting(ctx, 10*window)
		stop()
		synctest.Wait()
		close(c.release)
		synctest.Wait()
		if !c.ended || !slices.Equal(c.results, []int{0, 1, 2}) {
			t.Errorf("got %v", c.results)
		}
	})
}

func TestUntilEndsWhileItsInputIsSilent(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var got []string
	for n, err := range Until(ctx, func(yield func(int, error) bool) { yield(7, nil); <-t.Context().Done() }) {
		got = append(got, fmt.Sprint(n, err))
		stop()
	}
	if !slices.Equal(got, []string{"7 <nil>", "0 context canceled"}) {
		t.Errorf("got %q", got)
	}
}
