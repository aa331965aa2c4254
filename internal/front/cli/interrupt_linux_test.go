package cli

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

func TestOneCtrlCStopsACommandWhoseOutputIsNotRead(t *testing.T) {
	for line, input := range map[string]string{
		"solve": "4455\n", "solve --pons": "x\n", "show": "4\n", "move --level easy": "4\n", "review -g simpei": "L\n",
		"engine": "ugi\n", "play --two-players": "help\n", "perft --depth 2": "", "book stats": "", "puzzles stats": "",
		"match --games 2 --judge 0 easy easy": "", "sample --count 1": "", "bench --first 1": "",
		"serve --no-open --addr 127.0.0.1:0 --data " + t.TempDir(): "",
	} {
		name, _, _ := strings.Cut(line, " --data")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cmd := exec.CommandContext(t.Context(), "inarow", strings.Fields(line)...)
			pipe := fullPipe(t)
			cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(input), pipe, pipe
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			awaitBlockedWrite(t, cmd.Process.Pid)
			if err := cmd.Process.Signal(syscall.SIGINT); err != nil {
				t.Fatal(err)
			}
			defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
			err := cmd.Wait()
			want := 130
			if strings.HasPrefix(line, "serve") {
				want = 0
			}
			if cmd.ProcessState.ExitCode() != want {
				t.Errorf("got %v, want status %d", err, want)
			}
		})
	}
}

// fullPipe returns the writing end of a pipe that has no room, and is never read.
func fullPipe(t *testing.T) *os.File {
	from, to, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { from.Close(); to.Close() })
	size, err := unix.FcntlInt(to.Fd(), unix.F_GETPIPE_SZ, 0)
	if err == nil {
		_, err = to.Write(make([]byte, size))
	}
	if err != nil {
		t.Fatal(err)
	}
	return to
}

// awaitBlockedWrite waits until a thread of our child sleeps in a write to its
// standard output or error.
func awaitBlockedWrite(t *testing.T, pid int) {
	if _, err := os.ReadFile(fmt.Sprintf("/proc/%d/syscall", pid)); err != nil {
		t.Skip("can't see what a process waits for: ", err)
	}
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(10 * time.Millisecond) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/syscall", pid))
		for _, thread := range threads {
			state, _ := os.ReadFile(thread) // it may have ended
			var call, descriptor int
			if _, err := fmt.Sscanf(string(state), "%d %v", &call, &descriptor); err == nil && call == unix.SYS_WRITE && descriptor <= 2 {
				return
			}
		}
	}
	t.Fatal("it never wrote")
}
