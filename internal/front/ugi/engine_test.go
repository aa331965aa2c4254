//go:build unix

package ugi

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/bot"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
	"github.com/inarow/inarow/simpei"
)

const asEngine = "-as-engine"

// TestMain lets the test binary be an outside engine: BINARY -as-engine HABIT FIFO.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == asEngine {
		if err := beEngine(os.Args[2], os.Args[3]); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(3)
		}
		return
	}
	m.Run()
}

// beEngine starts a child that outlasts it unless killed. Both hold the FIFO
// open, so its reader can tell when all of them have gone.
func beEngine(habit, fifo string) error {
	witness, err := os.OpenFile(fifo, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer witness.Close()
	child := exec.Command("sleep", "120")
	child.Stdout, child.ExtraFiles = os.Stdout, []*os.File{witness}
	if err := child.Start(); err != nil {
		return err
	}
	fmt.Fprintln(witness, "started")
	if habit == "sound" {
		return Serve(context.Background(), os.Stdin, os.Stdout, testConfig("random"))
	}
	for commands := bufio.NewScanner(os.Stdin); commands.Scan(); {
		switch command, _, _ := strings.Cut(commands.Text(), " "); {
		case habit == "mute":
		case command == "ugi":
			fmt.Print("a banner\r\n\r\nugiok\r\n")
		case command == "isready":
			fmt.Println("readyok")
		case command != "go", habit == "slow":
		case habit == "crash":
			return errors.New("traceback\nout of ideas")
		case habit == "flood":
			fmt.Print(strings.Repeat("x", 100_000))
		default:
			fmt.Println("bestmove", strings.TrimPrefix(habit, "plays:"))
		}
	}
	time.Sleep(2 * time.Minute) // deaf to quit, and to the end of its input
	return nil
}

var unhurried = Timing{Move: time.Second, Grace: time.Minute, Ready: time.Minute}

// testEngine also returns a function that closes the engine, fails unless all its
// processes are gone, and returns how many times it was started.
func testEngine(t *testing.T, habit string, timing Timing) (*Engine, func() int) {
	t.Helper()
	fifo := filepath.Join(t.TempDir(), "a witness")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	witness, err := os.OpenFile(fifo, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		t.Fatal(err)
	}
	engine, err := NewEngine(fmt.Sprintf("'%s' %s %s '%s'", os.Args[0], asEngine, habit, fifo), timing)
	if err != nil {
		t.Fatal(err)
	}
	return engine, func() int {
		t.Helper()
		defer witness.Close()
		engine.Close()
		_ = witness.SetReadDeadline(time.Now().Add(time.Minute)) // not every system has one
		log, err := io.ReadAll(witness)
		if err != nil {
			t.Errorf("a process was left behind: %v", err)
		}
		return strings.Count(string(log), "started")
	}
}

func TestAnEnginePlaysWholeMatchesInOneProcess(t *testing.T) {
	for _, openings := range [][]game.Game{
		{connect4.New(), connect4.From(connect4.Position{}.Play(3))},
		{simpei.New(), setUp(t, "LMNS/IJKU/1 L-W")},
	} {
		var games [2]string
		for i := range games {
			engine, finish := testEngine(t, "sound", unhurried)
			report, err := match.Run(t.Context(), nil, engine.Player, match.Random, match.Options{Openings: openings, Seed: 1})
			if starts := finish(); err != nil || starts != 1 {
				t.Fatalf("%v, after %d starts", err, starts)
			}
			for _, record := range report.Records {
				if games[i] += record.Game.String() + "\n"; record.Forfeit != nil {
					t.Errorf("%s: %v", record.Game, record.Forfeit)
				}
			}
		}
		if games[0] != games[1] {
			t.Errorf("one seed gave\n%sand\n%s", games[0], games[1])
		}
	}
}

func setUp(t *testing.T, text string) game.Game {
	t.Helper()
	g, err := simpei.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestBadEnginesForfeitAndLeaveNoProcess(t *testing.T) {
	for _, c := range []struct {
		habit, reason string
		timing        Timing
	}{
		{"plays:9", `illegal move "9"`, unhurried},
		{"plays:", `illegal move: "bestmove" named none`, unhurried},
		{"crash", `crashed before bestmove: exit status 3, after writing "out of ideas"`, unhurried},
		{"flood", "longer than the limit of 64 KiB", unhurried},
		{"slow", "timed out: no bestmove within 30 ms", Timing{Move: 20 * time.Millisecond, Grace: 10 * time.Millisecond, Ready: time.Minute}},
		{"mute", "timed out: no ugiok within 100 ms", Timing{Ready: 100 * time.Millisecond}},
	} {
		t.Run(c.habit, func(t *testing.T) {
			t.Parallel()
			engine, finish := testEngine(t, c.habit, c.timing)
			report, err := match.Run(t.Context(), connect4.New(), engine.Player, bot.Easy, match.Options{Games: 3, Concurrency: 2})
			if finish(); err != nil || report.Losses != 3 {
				t.Fatalf("%+v, %v", report.Score, err)
			}
			for _, record := range report.Records {
				if !strings.Contains(fmt.Sprint(record.Forfeit), c.reason) {
					t.Errorf("got %v, want %q", record.Forfeit, c.reason)
				}
			}
		})
	}
}

func TestCancellingKillsAThinkingEngine(t *testing.T) {
	engine, finish := testEngine(t, "slow", unhurried)
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	report, err := match.Run(ctx, connect4.New(), engine.Player, bot.Easy, match.Options{})
	if finish(); !errors.Is(err, context.DeadlineExceeded) || report.Games() != 0 {
		t.Errorf("%v, after %d games", err, report.Games())
	}
}

func TestCommandsThatCannotRun(t *testing.T) {
	for command, want := range map[string]string{
		"":                "is empty",
		"./no-such-thing": "no such file",
		"sh 'open":        "unmatched quote",
		"sh | tee log":    "needs a shell",
	} {
		if _, err := NewEngine(command, unhurried); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", command, err, want)
		}
	}
}
