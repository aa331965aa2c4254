package cli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/games/gamestest"
)

func TestServeOnLoopbackRefusesOtherNamesUnlessItIsToldOfThem(t *testing.T) {
	for flag, want := range map[string]int{
		"--log=off":                         http.StatusForbidden,
		"--public-url=https://play.example": http.StatusOK,
		"--trusted-proxy=127.0.0.1":         http.StatusOK,
	} {
		_, base := startServer(t, t.TempDir(), flag)
		r, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, base+"/", nil)
		r.Host = "play.example"
		got, err := newVisitor(t).Do(r)
		if err != nil {
			t.Fatal(err)
		}
		if got.Body.Close(); got.StatusCode != want {
			t.Errorf("%s: got %d", flag, got.StatusCode)
		}
	}
}

// BenchmarkFairShares times one client's requests on an idle server, and while
// another keeps 40 going and repeats each that is refused at once. Each flood
// has a new server, so that no analysis is in its table. -short only tries it out.
func BenchmarkFairShares(b *testing.B) {
	positions, moves := []string{"4453", "44443", "43443", "3355", "445362"}, 200
	if testing.Short() {
		positions, moves = []string{"4444443322"}, 10
	}
	idle := map[string]time.Duration{}
	simpei, _ := gamestest.Catalog().Game("simpei")
	review := "simpei/review?pos=" + url.QueryEscape(strings.Join(unfinishedGame(simpei, 1, 60), " "))
	for _, flood := range [][2]string{
		{"none", ""},
		{"expert", "connect4/move?level=expert&depth=40"},
		{"analysis", "connect4/analysis?pos=1"},
		{"review", review},
	} {
		b.Run("flood="+flood[0], func(b *testing.B) {
			for b.Loop() {
				server, base := startServer(b, b.TempDir(), "--log", "off", "--no-book", "--trusted-proxy", "127.0.0.1")
				f := seatFriends(b, base, 1, moves)
				ctx, leave := context.WithCancel(b.Context())
				var crowd sync.WaitGroup
				for n := 0; n < 40 && flood[1] != ""; n++ {
					v := newVisitor(b)
					crowd.Go(func() { v.keepAsking(ctx, b, base+"/api/v1/"+flood[1]) })
				}
				time.Sleep(time.Second / 2)
				times := timeQuestions(b, server, f.players[0], base, positions)
				var lookUp, move timings
				for i := range f.moves {
					time.Sleep(5 * time.Millisecond)
					start := time.Now()
					err := f.play(ctx, base, i, nil)
					move.since(start)
					start = time.Now()
					if err = errors.Join(err, f.players[0].call(ctx, base+"/api/v1/simpei/analysis?pos=L+I", nil, nil)); err != nil {
						b.Fatal(err)
					}
					lookUp.since(start)
				}
				leave()
				crowd.Wait()
				move.report(b, "move")
				lookUp.report(b, "look-up")
				b.ReportMetric(server.peakMB(), "peak-MB")
				if times["move"] = move.list[len(move.list)/2]; flood[1] == "" {
					idle = times
				}
				for kind, alone := range idle {
					b.ReportMetric(float64(times[kind])/float64(alone), kind+"/idle")
				}
			}
		})
	}
}

func (v *visitor) keepAsking(ctx context.Context, b *testing.B, url string) {
	for ctx.Err() == nil {
		err := v.call(ctx, url, nil, nil)
		if refusal, _ := errors.AsType[statusError](err); err != nil && ctx.Err() == nil && refusal.status != http.StatusServiceUnavailable {
			b.Error(err)
			return
		}
	}
}

// timeQuestions reports and returns the time of each kind of search. It also
// reports the processor time that the server used for everyone during the analyses.
func timeQuestions(b *testing.B, server *process, v *visitor, base string, positions []string) map[string]time.Duration {
	times := map[string]time.Duration{}
	for _, kind := range [][2]string{
		{"expert", "move?level=expert&pos="}, {"depth-18", "move?level=expert&depth=18&pos="}, {"analysis", "analysis?pos="},
	} {
		start, used := time.Now(), server.cpuTime()
		for _, pos := range positions {
			if err := v.call(b.Context(), base+"/api/v1/connect4/"+kind[1]+pos, nil, nil); err != nil {
				b.Fatal(err)
			}
		}
		took, cpu := time.Since(start), server.cpuTime()-used
		times[kind[0]] = took
		b.ReportMetric(took.Seconds()*1000/float64(len(positions)), kind[0]+"-ms")
		if kind[0] == "analysis" {
			b.ReportMetric(cpu.Seconds()*1000/float64(len(positions)), "analysis-cpu-ms")
			b.ReportMetric(float64(cpu)/float64(took), "cores")
		}
	}
	return times
}

func (p *process) cpuTime() time.Duration {
	const userField, tick = 13, 10 * time.Millisecond
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.cmd.Process.Pid))
	var user, system time.Duration
	if err == nil {
		_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[userField:], " "), &user, &system)
	}
	if err != nil {
		p.tb.Fatal(err)
	}
	return (user + system) * tick
}
