package cli

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/inarow/inarow/internal/games/all"
)

func TestSampleShowsProgressOnATerminal(t *testing.T) {
	tty, readUntil := newTerminal(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	unread, stdout := io.Pipe()
	go func() {
		Run(ctx, all.Games, []string{"sample", "--game", "simpei", "--count", "3"}, nil, stdout, tty)
		fmt.Fprint(tty, "END")
	}()
	readUntil("solving")
	cancel()
	unread.Close()
	readUntil("END")
}

// BenchmarkSample makes data sets of plies 8 to 30, each in a process of its own.
func BenchmarkSample(b *testing.B) {
	for _, count := range []int{10_000, 100_000, 1_000_000} {
		b.Run(fmt.Sprint("count=", count), func(b *testing.B) {
			for b.Loop() {
				began := time.Now()
				p := startProcess(b, "sample", "--count", strconv.Itoa(count), "--plies", "8-30")
				p.readLine()
				b.ReportMetric(time.Since(began).Seconds(), "choosing-s")
				for range count {
					p.readLine()
				}
				if err := p.cmd.Wait(); err != nil {
					b.Fatal(err, &p.stderr)
				}
				state := p.cmd.ProcessState
				b.ReportMetric(time.Since(began).Seconds(), "total-s")
				b.ReportMetric((state.UserTime() + state.SystemTime()).Seconds(), "cpu-s")
				b.ReportMetric(float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
			}
		})
	}
}
