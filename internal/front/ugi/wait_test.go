package ugi

import (
	"context"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inarow/inarow/game"
)

// timedLog notes each answer's first word, with the time on synctest's clock.
type timedLog struct {
	began   time.Time
	answers []string
}

func (l *timedLog) Write(line []byte) (int, error) {
	if word := strings.Fields(string(line))[0]; word != "info" {
		l.answers = append(l.answers, word+" "+time.Since(l.began).String())
	}
	return len(line), nil
}

// ponder takes a hundred milliseconds for each ply of depth.
func ponder(ctx context.Context, _ game.Game, limits game.Limits) (game.Choice, error) {
	select {
	case <-time.After(time.Duration(limits.Depth) * 100 * time.Millisecond):
	case <-ctx.Done():
	}
	return game.Choice{Move: "4"}, nil
}

func TestCommandsAreHeardDuringASearch(t *testing.T) {
	// A duration in a script is a pause. A long search takes four seconds.
	for script, want := range map[string]string{
		"long; long; 2s; stop":                       "bestmove 2s, bestmove 2s",
		"long; long; 2s; quit":                       "bestmove 2s, bestmove 2s",
		"long; long; long; long; quit":               "bestmove 1s, bestmove 1s, bestmove 1s, bestmove 1s",
		"long; long; 2s; isready":                    "readyok 2s, bestmove 4s, bestmove 8s",
		"long; query p1turn; 10ms; stop":             "response 10ms, bestmove 10ms",
		"long; query p1turn; query result; quit":     "response 1s, response 1s, bestmove 1s",
		"long; long; stop; go depth 3; query result": "bestmove 1s, bestmove 1s, bestmove 1.3s, response 1.3s",

		// What is piped in whole is answered in full, and in order.
		"long; long": "bestmove 4s, bestmove 8s",
		"go depth 3; query result; isready; go depth 3; quit": "bestmove 300ms, response 300ms, readyok 300ms, bestmove 600ms",
		"go depth 3; go infinite; stop":                       "bestmove 300ms, bestmove 300ms",
	} {
		synctest.Test(t, func(t *testing.T) {
			commands, in := io.Pipe()
			go func() {
				defer in.Close()
				for step := range strings.SplitSeq(strings.ReplaceAll(script, "long", "go depth 40"), "; ") {
					if pause, err := time.ParseDuration(step); err == nil {
						time.Sleep(pause)
					} else {
						_, _ = io.WriteString(in, step+"\n") // a failure shows as a missing answer
					}
				}
			}()
			log := &timedLog{began: time.Now()}
			s := &session{out: log}
			if err := s.configure(testConfig("easy")); err != nil {
				t.Fatal(err)
			}
			s.player = game.PlayerFunc(ponder)
			if err := s.serve(t.Context(), commands); err != nil {
				t.Fatal(err)
			}
			if got := strings.Join(log.answers, ", "); got != want {
				t.Errorf("%s:\n got %s\nwant %s", script, got, want)
			}
		})
	}
}
