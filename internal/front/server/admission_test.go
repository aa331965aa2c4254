package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
)

// endlessSearch would run for far longer than any test.
const endlessSearch = "/api/v1/connect4/move?level=expert&depth=42"

func oneThread(c *Config) { c.Threads = 1 }

// waitFor polls until a condition holds. The test's own time limit bounds it.
func waitFor(condition func() bool) {
	for !condition() {
		time.Sleep(time.Millisecond)
	}
}

func TestSearchesQueueInOrderAndTheExcessIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const threads = 2
		a := newAdmission(threads)
		started, finish := make(chan int, cap(a.admitted)), make(chan struct{})
		for i := range cap(a.admitted) {
			go func() {
				_ = a.run(t.Context(), func(context.Context) error {
					started <- i
					<-finish
					return nil
				})
			}()
			synctest.Wait()
		}
		if len(started) != threads || a.waiting() != threads*queuePerThread {
			t.Errorf("%d are running and %d waiting", len(started), a.waiting())
		}
		if err := a.run(t.Context(), nil); !errors.Is(err, errBusy) {
			t.Errorf("one too many got %v", err)
		}
		for want := range cap(a.admitted) {
			if got := <-started; got != want {
				t.Errorf("search %d began in place of %d", got, want)
			}
			finish <- struct{}{}
			synctest.Wait()
		}
		if len(a.admitted)+len(a.running) != 0 {
			t.Error("places were not given back")
		}
	})
}

func TestCheapRoutesAnswerWhileTheQueueIsFull(t *testing.T) {
	s := newServer(t, oneThread)
	for range cap(s.searches.admitted) {
		go func() {
			_ = s.searches.run(t.Context(), func(ctx context.Context) error { <-ctx.Done(); return nil })
		}()
	}
	waitFor(func() bool { return len(s.searches.admitted) == cap(s.searches.admitted) })

	for _, url := range []string{endlessSearch, "/api/v1/connect4/move?level=perfect", "/api/v1/connect4/analysis", "/solve"} {
		got := get(t, s, url)
		if got.refused(http.StatusServiceUnavailable, "busy"); got.Header().Get("Retry-After") == "" {
			t.Errorf("%s: no Retry-After", url)
		}
	}
	for _, url := range []string{"/healthz", "/api/v1/connect4/position", "/api/v1/connect4/move?level=hard", "/api/v1/simpei/analysis"} {
		if got := get(t, s, url); got.Code != http.StatusOK {
			t.Errorf("%s: %s", url, got.Body)
		}
	}
	get(t, s, "/api/v1/connect4/analysis?pos=408").refused(http.StatusBadRequest, "no_such_column")
}

func withoutBook(tb testing.TB, threads int) func(*Config) {
	return func(c *Config) {
		var err error
		if c.Catalog, err = all.Games.Open(games.Options{NoBook: true, Threads: threads, TableMB: 16}); err != nil {
			tb.Fatal(err)
		}
		c.Threads = threads
	}
}

func TestALongSearchTimesOut(t *testing.T) {
	s := newServer(t, withoutBook(t, 1), func(c *Config) { c.SearchTimeout = 5 * time.Millisecond })
	for _, url := range []string{endlessSearch, "/api/v1/connect4/analysis", "/solve"} {
		get(t, s, url).refused(http.StatusServiceUnavailable, "timeout")
	}
}

func TestAnAbandonedRequestFreesItsCore(t *testing.T) {
	s := newServer(t, withoutBook(t, 1), func(c *Config) { c.SearchTimeout = time.Hour })
	base := serve(t, s)
	ctx, leave := context.WithCancel(t.Context())
	for _, url := range []string{"/api/v1/connect4/analysis", endlessSearch} {
		go fetch(ctx, http.DefaultClient, base+url)
	}
	waitFor(func() bool { return s.searches.waiting() == 1 && len(s.searches.running) == 1 })
	leave()
	waitFor(func() bool { return len(s.searches.admitted) == 0 })
	waitFor(func() bool { return strings.Count(get(t, s, "/metrics").Body.String(), `status="499"} 1`) == 2 })
}

// fetch returns the status of a GET over the network, or 0 if it fails.
func fetch(ctx context.Context, client *http.Client, url string) int {
	r, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return 0
	}
	got, err := client.Do(r)
	if err != nil {
		return 0
	}
	defer got.Body.Close()
	if _, err := io.Copy(io.Discard, got.Body); err != nil {
		return 0
	}
	return got.StatusCode
}

func TestShutdownLetsAnswersFinish(t *testing.T) {
	s := newServer(t, oneThread)
	base := serve(t, s)
	s.searches.running <- struct{}{} // the request below has to wait for this core
	status := make(chan int)
	go func() {
		status <- fetch(t.Context(), http.DefaultClient, base+"/api/v1/connect4/move?level=expert&depth=4")
	}()
	waitFor(func() bool { return len(s.searches.admitted) == 1 })

	drained := make(chan error)
	go func() { drained <- s.Shutdown(t.Context()) }()
	waitFor(func() bool { return fetch(t.Context(), http.DefaultClient, base+"/healthz") == 0 })
	<-s.searches.running
	if got, err := <-status, <-drained; got != http.StatusOK || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}
