package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Both benchmarks run a server in a process of its own, on loopback, for a
// fixed time. Run them with -benchtime 1x.

// timings collects durations from many goroutines.
type timings struct {
	mu   sync.Mutex
	list []time.Duration
}

func (t *timings) since(start time.Time) {
	took := time.Since(start)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.list = append(t.list, took)
}

func (t *timings) report(b *testing.B, name string) {
	if len(t.list) == 0 {
		b.Fatalf("no %s was timed", name)
	}
	slices.Sort(t.list)
	for _, percentile := range []int{50, 99} {
		b.ReportMetric(t.list[len(t.list)*percentile/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, percentile))
	}
}

// BenchmarkAnalysisLoad has 50 clients ask for analyses that can't finish, and
// try again a second after each 503. Meanwhile it times the cheap routes. Then
// they all leave, and it times how soon the cores are free.
func BenchmarkAnalysisLoad(b *testing.B) {
	const clients, duration = 50, 5 * time.Second
	for b.Loop() {
		server, base := startServer(b, b.TempDir(), "--log", "off", "--no-book")
		ctx, leave := context.WithCancel(b.Context())
		var refused atomic.Int64
		var crowd sync.WaitGroup
		for i := range clients {
			v := newVisitor(b)
			crowd.Go(func() {
				for ctx.Err() == nil {
					err := v.call(ctx, fmt.Sprint(base, "/api/v1/connect4/analysis?pos=", 1+i%7), nil, nil)
					if refusal, _ := errors.AsType[statusError](err); refusal.status == http.StatusServiceUnavailable {
						refused.Add(1)
						select {
						case <-time.After(time.Second):
						case <-ctx.Done():
						}
					} else if err != nil && ctx.Err() == nil {
						b.Error(err)
						return
					}
				}
			})
		}
		probe := newVisitor(b)
		var health, position timings
		for end := time.Now().Add(duration); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
			for path, t := range map[string]*timings{"/healthz": &health, "/api/v1/connect4/position?pos=4453": &position} {
				start := time.Now()
				if err := probe.call(ctx, base+path, nil, nil); err != nil {
					b.Error(err)
				}
				t.since(start)
			}
		}
		left := time.Now()
		leave()
		crowd.Wait()
		for !metricsShow(b, probe, base, "inarow_searches_running 0") {
			time.Sleep(time.Millisecond)
		}
		b.ReportMetric(time.Since(left).Seconds()*1000, "cores-free-ms")
		b.ReportMetric(float64(refused.Load()), "503s")
		b.ReportMetric(server.peakMB(), "peak-MB")
		health.report(b, "healthz")
		position.report(b, "position")
	}
}

func metricsShow(b *testing.B, v *visitor, base, line string) bool {
	metrics, err := v.open(b.Context(), base+"/metrics", nil)
	if err != nil {
		b.Fatal(err)
	}
	defer metrics.Close()
	return scanTo(bufio.NewScanner(metrics), line)
}

// scanTo reports whether a line with some text arrives.
func scanTo(lines *bufio.Scanner, text string) bool {
	for lines.Scan() {
		if bytes.Contains(lines.Bytes(), []byte(text)) {
			return true
		}
	}
	return false
}

// BenchmarkRoomLoad plays many games at once, half of each kind, with a move in
// each every two seconds. Each player has a stream and a connection for moves.
// It times a move from its sending to its arrival on the opponent's stream.
func BenchmarkRoomLoad(b *testing.B) {
	for _, games := range []int{20, 200, 2000} {
		b.Run(fmt.Sprint("games=", games), func(b *testing.B) {
			for b.Loop() {
				server, base := startServer(b, b.TempDir(), "--trusted-proxy", "127.0.0.1")
				playRooms(b, base, games)
				b.ReportMetric(server.peakMB(), "peak-MB")
			}
		})
	}
}

// playRooms reports how long the moves took to arrive, and returns their 99th percentile.
func playRooms(b *testing.B, base string, games int) time.Duration {
	const moves, interval = 12, 2 * time.Second
	var arrival timings
	var seating, playing sync.WaitGroup
	begin, door := make(chan struct{}), make(chan struct{}, 32)
	seating.Add(games)
	for n := range games {
		door <- struct{}{}
		playing.Go(func() {
			seated := sync.OnceFunc(func() { <-door; seating.Done() })
			defer seated() // a failure ends the goroutine
			f := seatFriends(b, base, n, moves)
			streams := f.connect(b, base)
			seated()
			<-begin
			time.Sleep(rand.N(interval))
			pace := time.Tick(interval)
			for i := range f.moves {
				if err := f.timeMove(b.Context(), base, i, streams, &arrival); err != nil {
					b.Error(err)
					return
				}
				<-pace
			}
		})
	}
	seating.Wait()
	cpu := descendantsCPU(os.Getpid())
	// Real players don't share one heap, whose collection would stall them all.
	gcPercent := debug.SetGCPercent(-1)
	close(begin)
	playing.Wait()
	debug.SetGCPercent(gcPercent)
	arrival.report(b, "arrival")
	b.ReportMetric(float64(len(arrival.list)), "moves")
	b.ReportMetric((descendantsCPU(os.Getpid())-cpu).Seconds()*1000/float64(len(arrival.list)), "cpu-ms/move")
	return arrival.list[len(arrival.list)*99/100]
}

// descendantsCPU returns the time that a process's living descendants have run.
func descendantsCPU(ancestor int) (total time.Duration) {
	const parentField, userField, systemField, tick = 1, 11, 12, 10 * time.Millisecond
	files, _ := filepath.Glob("/proc/[0-9]*/stat")
	for _, file := range files {
		stat, _ := os.ReadFile(file) // it may have ended
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) > systemField && fields[parentField] == strconv.Itoa(ancestor) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			user, _ := strconv.Atoi(fields[userField])
			system, _ := strconv.Atoi(fields[systemField])
			total += time.Duration(user+system)*tick + descendantsCPU(pid)
		}
	}
	return total
}

// connect opens both players' streams, until the benchmark ends.
func (f *friends) connect(b *testing.B, base string) (streams [2]*bufio.Scanner) {
	for i, v := range f.players {
		events, err := v.open(b.Context(), base+f.path+"/events", nil)
		if err == nil { // the stream took the connection, so this opens the one for moves
			err = v.call(b.Context(), base+f.path, nil, nil)
		}
		if err != nil {
			b.Fatal(err)
		}
		streams[i] = bufio.NewScanner(events)
	}
	return streams
}

func (f *friends) timeMove(ctx context.Context, base string, index int, streams [2]*bufio.Scanner, arrival *timings) error {
	const versionAtStart = 2 // the invitation, and the joining
	opponent := streams[(index+1)%2]
	start, arrived := time.Now(), make(chan bool, 1)
	go func() {
		ok := scanTo(opponent, fmt.Sprintf(`"version":%d,`, versionAtStart+index+1))
		arrival.since(start)
		arrived <- ok
	}()
	if err := f.play(ctx, base, index, nil); err != nil {
		return err
	}
	if !<-arrived {
		return fmt.Errorf("a stream ended: %w", opponent.Err())
	}
	return nil
}
