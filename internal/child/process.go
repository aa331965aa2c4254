// Package child talks to an outside program, a line at a time, and makes sure
// that neither it nor anything that it starts is left running.
package child

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/inarow/inarow/internal/lines"
)

// farewell is how long a process has to end by itself before it is killed.
const farewell = 250 * time.Millisecond

// Process is a running program, for one goroutine at a time.
type Process struct {
	cmd     *exec.Cmd
	in      io.WriteCloser
	out     *os.File
	answers *bufio.Scanner
	stderr  tail
	exited  chan struct{}
}

// Start runs command.
func Start(command Command) (*Process, error) {
	// Unlike StdoutPipe, a pipe of our own can still be read after the exit.
	out, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOut.Close()
	p := &Process{cmd: exec.Command(command[0], command[1:]...), out: out, answers: bufio.NewScanner(out), exited: make(chan struct{})}
	p.answers.Buffer(nil, lines.MaxBytes)
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = childOut, &p.stderr, farewell/2
	isolate(p.cmd)
	if p.in, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		out.Close()
		return nil, fmt.Errorf("could not start: %w", err)
	}
	go func() {
		defer close(p.exited)
		_ = p.cmd.Wait() // the status is read from ProcessState
		// What it started goes too, and lets go of the pipe.
		killFamily(p.cmd.Process)
	}()
	return p, nil
}

// Exchange sends text, and returns the words of the first line that accept
// takes. Errors call that line want. After an error the process is of no more
// use.
func (p *Process) Exchange(ctx context.Context, limit time.Duration, text, want string, accept func(words []string) bool) ([]string, error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	inTime := context.AfterFunc(timed, p.Kill) // which ends a blocked write or read
	answer, err := p.converse(text, want, accept)
	switch {
	case inTime():
		return answer, err
	case ctx.Err() != nil:
		return nil, ctx.Err()
	default:
		return nil, fmt.Errorf("timed out: no %s within %d ms", want, limit.Milliseconds())
	}
}

func (p *Process) converse(text, want string, accept func(words []string) bool) ([]string, error) {
	if _, err := io.WriteString(p.in, text); err != nil {
		return nil, p.crash(want)
	}
	for p.answers.Scan() {
		if words := strings.Fields(p.answers.Text()); accept(words) {
			return words, nil
		}
	}
	if errors.Is(p.answers.Err(), bufio.ErrTooLong) {
		return nil, fmt.Errorf("wrote a line %w", lines.ErrTooLong)
	}
	return nil, p.crash(want)
}

// crash explains a broken pipe.
func (p *Process) crash(want string) error {
	if !p.exitsSoon() {
		return fmt.Errorf("crashed before %s: it closed its input or output", want)
	}
	if said := p.stderr.lastLine(); said != "" {
		return fmt.Errorf("crashed before %s: %s, after writing %.200q", want, p.cmd.ProcessState, said)
	}
	return fmt.Errorf("crashed before %s: %s", want, p.cmd.ProcessState)
}

func (p *Process) exitsSoon() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(farewell):
		return false
	}
}

// Quit sends lastWords and ends the input, and then makes sure that the process
// ends.
func (p *Process) Quit(lastWords string) {
	defer p.Kill()
	go func() { // the write blocks if it has stopped reading
		_, _ = io.WriteString(p.in, lastWords)
		p.in.Close()
	}()
	p.exitsSoon()
}

// Kill ends the process and whatever it started, and waits for that. It may be
// called again, and from any goroutine.
func (p *Process) Kill() {
	select {
	case <-p.exited:
	default:
		killFamily(p.cmd.Process)
		<-p.exited
	}
	p.out.Close()
}

// tail keeps the end of what is written to it.
type tail struct{ text []byte }

func (t *tail) Write(text []byte) (int, error) {
	const kept = 4096
	t.text = append(t.text, text...)
	t.text = t.text[max(0, len(t.text)-kept):]
	return len(text), nil
}

func (t *tail) lastLine() string {
	text := bytes.TrimSpace(t.text)
	return string(text[bytes.LastIndexByte(text, '\n')+1:])
}
