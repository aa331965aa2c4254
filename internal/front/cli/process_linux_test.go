package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/gamestest"
	"github.com/inarow/inarow/internal/room"
)

// process is an inarow that runs beside a test, and no longer.
type process struct {
	tb     testing.TB
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout *bufio.Reader
	stderr bytes.Buffer // to be read after stop
}

func startProcess(tb testing.TB, args ...string) *process {
	tb.Helper()
	p := &process{tb: tb, cmd: exec.Command("inarow", args...)}
	p.cmd.Stderr = &p.stderr
	stdout, err := p.cmd.StdoutPipe()
	if err == nil {
		p.stdin, err = p.cmd.StdinPipe()
	}
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		tb.Fatal(err)
	}
	p.stdout = bufio.NewReader(stdout)
	tb.Cleanup(func() { p.stop(syscall.SIGKILL) })
	return p
}

func (p *process) readLine() string {
	p.tb.Helper()
	line, err := p.stdout.ReadString('\n')
	if err != nil {
		p.stop(syscall.SIGKILL)
		p.tb.Fatalf("%v: %s", err, &p.stderr)
	}
	return strings.TrimSuffix(line, "\n")
}

// stop sends a signal, and returns the exit status.
func (p *process) stop(signal syscall.Signal) int {
	if p.cmd.ProcessState == nil {
		_ = p.cmd.Process.Signal(signal) // it may have ended by itself
		_ = p.cmd.Wait()
	}
	return p.cmd.ProcessState.ExitCode()
}

// peakMB returns the most memory that the process has held so far.
func (p *process) peakMB() float64 {
	p.tb.Helper()
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	found := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if found == nil {
		p.tb.Fatal("no peak memory: ", err)
	}
	kB, _ := strconv.ParseFloat(string(found[1]), 64)
	return kB / 1024
}

// startServer returns a server on a free port, and its URL.
func startServer(tb testing.TB, data string, flags ...string) (*process, string) {
	tb.Helper()
	p := startProcess(tb, append([]string{"serve", "--addr", "127.0.0.1:0", "--no-open", "--data", data}, flags...)...)
	return p, strings.TrimPrefix(p.readLine(), "inarow is ready at ")
}

// visitor is a browser, with connections of its own.
type visitor struct {
	http.Client
	secret  string
	address string // what a proxy would say of it
}

func newVisitor(tb testing.TB) *visitor {
	v := &visitor{Client: http.Client{Transport: &http.Transport{}}}
	tb.Cleanup(v.CloseIdleConnections)
	return v
}

// statusError is an answer that is not a success.
type statusError struct {
	status int
	body   string
}

func (e statusError) Error() string { return fmt.Sprint(e.status, " ", e.body) }

// open sends a GET or, with a body, a POST, and returns a successful answer.
func (v *visitor) open(ctx context.Context, url string, body any) (io.ReadCloser, error) {
	method, content := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		content, _ = json.Marshal(body)
	}
	r, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Authorization", "Bearer "+v.secret)
	r.Header.Set("X-Forwarded-For", v.address)
	got, err := v.Do(r)
	if err != nil {
		return nil, err
	}
	if got.StatusCode >= http.StatusMultipleChoices {
		defer got.Body.Close()
		problem, _ := io.ReadAll(got.Body)
		return nil, statusError{got.StatusCode, string(problem)}
	}
	return got.Body, nil
}

// call is open, and then reads the answer into a pointer, if one is given.
func (v *visitor) call(ctx context.Context, url string, body, answer any) error {
	content, err := v.open(ctx, url, body)
	if err != nil {
		return err
	}
	defer content.Close()
	if answer != nil {
		return json.NewDecoder(content).Decode(answer)
	}
	_, err = io.Copy(io.Discard, content)
	return err
}

// friends are two visitors in a room, and the moves that they mean to play.
type friends struct {
	path    string
	players [2]*visitor
	moves   []string
}

// seatFriends begins the nth game of a test. The games take turns at each kind.
func seatFriends(tb testing.TB, base string, n, length int) *friends {
	tb.Helper()
	kinds := gamestest.Catalog()
	kind := kinds[n%len(kinds)]
	f := &friends{path: "/api/v1/rooms", moves: unfinishedGame(kind, uint64(n), length)}
	for i, step := range []string{"", "/join"} {
		v := newVisitor(tb)
		v.address = fmt.Sprintf("2001:db8:%x:%d::1", n, i)
		var seat room.Seat
		if err := v.call(tb.Context(), base+f.path+step, room.Invitation{Game: kind.ID, Side: game.First}, &seat); err != nil {
			tb.Fatal(err)
		}
		f.path, v.secret, f.players[i] = "/api/v1/rooms/"+seat.Room.ID, seat.Secret, v
	}
	return f
}

// play sends the move with an index, from 0.
func (f *friends) play(ctx context.Context, base string, index int, answer any) error {
	return f.players[index%2].call(ctx, base+f.path+"/moves", room.Move{Number: index + 1, Move: f.moves[index]}, answer)
}

// unfinishedGame returns up to length random moves, none of which ends the game.
func unfinishedGame(kind *games.Kind, seed uint64, length int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	g := kind.Start
	for range length {
		legal := g.Legal()
		for _, i := range random.Perm(len(legal)) {
			if next, _ := g.Play(legal[i]); next.Result() == game.Ongoing {
				g = next
				break
			}
		}
	}
	return g.Moves()
}
