package server

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/cores"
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

// searching reports whether a number of searches run and wait.
func searching(s *Server, running, waiting int) func() bool {
	return func() bool { r, w := s.cores.Load(); return r == running && w == waiting }
}

// crowd has one client ask until its searches fill the server, and keeps them
// going until the test ends.
func crowd(t *testing.T, s *Server, url string) {
	most := s.config.Threads * cores.SearchesPerCore
	var asking sync.WaitGroup
	t.Cleanup(asking.Wait)
	for range most {
		asking.Go(func() {
			for t.Context().Err() == nil {
				s.ServeHTTP(httptest.NewRecorder(), greedy(t, url))
			}
		})
	}
	waitFor(searching(s, s.config.Threads, most-s.config.Threads))
}

// greedy is a request from another client than get's, with a new address of its /64 each time.
func greedy(t *testing.T, url string) *http.Request {
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil)
	r.RemoteAddr = fmt.Sprintf("[2001:db8::%x]:1", rand.N(1<<16))
	return r
}

func patient(c *Config) { c.SearchTimeout = time.Hour }

// Since the crowd's searches never end, any answer shows that the cores are shared.
func TestOneClientCannotLockOthersOut(t *testing.T) {
	const middleGame = "/api/v1/connect4/analysis?pos=44455554221"
	var want api.Analysis
	get(t, newServer(t), middleGame).decode(&want)
	for _, endless := range []string{endlessSearch, "/api/v1/connect4/review?pos=12"} {
		s := newServer(t, withoutBook(t, 2), patient)
		t.Run(endless, func(t *testing.T) {
			crowd(t, s, endless)
			var got api.Analysis
			if get(t, s, middleGame).decode(&got); !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v, want %+v", got, want)
			}
			for _, route := range []string{"connect4/move?level=expert&depth=14", "connect4/move?level=hard", "simpei/review?pos=L+I+G"} {
				get(t, s, "/api/v1/"+route).decode(new(any))
			}
		})
	}
}

func TestASearchTooManyIsRefused(t *testing.T) {
	s := newServer(t, oneThread, patient)
	ended := make(chan *httptest.ResponseRecorder)
	for range cores.SearchesPerCore + 1 {
		go func() {
			w := httptest.NewRecorder()
			s.ServeHTTP(w, greedy(t, endlessSearch))
			ended <- w
		}()
	}
	got := response{<-ended, t}
	if got.refused(http.StatusServiceUnavailable, codeBusy); got.Header().Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	t.Cleanup(func() {
		for range cores.SearchesPerCore {
			<-ended
		}
	})
}

// The clock here moves only while everything waits, so it shows any wait at all.
func TestWhatNeedsNoSearchNeverQueues(t *testing.T) {
	s := newServer(t, oneThread, patient)
	synctest.Test(t, func(t *testing.T) {
		var searches sync.WaitGroup
		defer time.Sleep(time.Second) // for the pool's last timer
		defer searches.Wait()
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		for range cores.SearchesPerCore {
			searches.Go(func() {
				s.cores.Run(ctx, household(parseAddress("192.0.2.1")), func(ctx context.Context) {
					for ctx.Err() == nil {
						time.Sleep(time.Millisecond)
					}
				})
			})
		}
		waitFor(searching(s, 1, cores.SearchesPerCore-1))
		time.Sleep(time.Second)
		full := time.Now()
		for _, url := range []string{
			"/healthz", "/solve?pos=44", "/api/v1/connect4/analysis?pos=4453", "/api/v1/connect4/move?level=perfect",
			"/api/v1/connect4/move?level=hard", "/api/v1/connect4/position", "/api/v1/simpei/analysis",
		} {
			get(t, s, url).decode(new(any))
		}
		get(t, s, "/api/v1/connect4/analysis?pos=408").refused(http.StatusBadRequest, "no_such_column")
		if waited := time.Since(full); waited != 0 {
			t.Errorf("they waited for %v", waited)
		}
	})
}

func TestEveryQuestionComesOutOfItsClientsShare(t *testing.T) {
	s := newServer(t, func(c *Config) { c.SearchTimeout = -1 }) // which only a share heeds
	for _, operation := range api.Operations {
		get(t, s, strings.NewReplacer("{", "", "}", "").Replace(operation.Path)).refused(http.StatusServiceUnavailable, codeTimeout)
	}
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
	waitFor(searching(s, 1, 1))
	leave()
	waitFor(searching(s, 0, 0))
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
	started, finish := make(chan struct{}), make(chan struct{})
	go s.cores.Run(t.Context(), household(parseAddress("127.0.0.1")), func(context.Context) { close(started); <-finish })
	<-started // the request below has to wait for that
	status := make(chan int)
	go func() {
		status <- fetch(t.Context(), http.DefaultClient, base+"/api/v1/connect4/move?level=expert&depth=4")
	}()
	waitFor(searching(s, 0, 1))

	drained := make(chan error)
	go func() { drained <- s.Shutdown(t.Context()) }()
	waitFor(func() bool { return fetch(t.Context(), http.DefaultClient, base+"/healthz") == 0 })
	close(finish)
	if got, err := <-status, <-drained; got != http.StatusOK || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}
