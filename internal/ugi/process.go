package ugi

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

// process is a running engine, for one goroutine at a time.
type process struct {
	cmd       *exec.Cmd
	in        io.WriteCloser
	out       *os.File
	answers   *bufio.Scanner
	stderr    tail
	exited    chan struct{}
	takesSeed bool
}

func startProcess(command []string) (*process, error) {
	// Unlike StdoutPipe, a pipe of our own can still be read after the exit.
	out, childOut, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childOut.Close()
	p := &process{cmd: exec.Command(command[0], command[1:]...), out: out, answers: bufio.NewScanner(out), exited: make(chan struct{})}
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

// exchange sends commands, and returns the rest of the first line that begins
// with the word want. Lines before it go to other, unless that is nil. After an
// error the process is of no more use.
func (p *process) exchange(ctx context.Context, limit time.Duration, commands, want string, other func(words []string)) ([]string, error) {
	timed, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	inTime := context.AfterFunc(timed, p.kill) // which ends a blocked write or read
	answer, err := p.converse(commands, want, other)
	switch {
	case inTime():
		return answer, err
	case ctx.Err() != nil:
		return nil, ctx.Err()
	default:
		return nil, fmt.Errorf("timed out: no %s within %d ms", want, limit.Milliseconds())
	}
}

func (p *process) converse(commands, want string, other func(words []string)) ([]string, error) {
	if _, err := io.WriteString(p.in, commands); err != nil {
		return nil, p.crash(want)
	}
	for p.answers.Scan() {
		words := strings.Fields(p.answers.Text())
		if len(words) > 0 && words[0] == want {
			return words[1:], nil
		}
		if other != nil {
			other(words)
		}
	}
	if errors.Is(p.answers.Err(), bufio.ErrTooLong) {
		return nil, fmt.Errorf("wrote a line %w", lines.ErrTooLong)
	}
	return nil, p.crash(want)
}

// crash explains a broken pipe.
func (p *process) crash(want string) error {
	if !p.exitsSoon() {
		return fmt.Errorf("crashed before %s: it closed its input or output", want)
	}
	if said := p.stderr.lastLine(); said != "" {
		return fmt.Errorf("crashed before %s: %s, after writing %.200q", want, p.cmd.ProcessState, said)
	}
	return fmt.Errorf("crashed before %s: %s", want, p.cmd.ProcessState)
}

func (p *process) exitsSoon() bool {
	select {
	case <-p.exited:
		return true
	case <-time.After(farewell):
		return false
	}
}

// quit asks the process to end, and then makes sure.
func (p *process) quit() {
	defer p.kill()
	go func() { // the write blocks if it has stopped reading
		_, _ = io.WriteString(p.in, "quit\n")
		p.in.Close()
	}()
	p.exitsSoon()
}

// kill ends the process and whatever it started, and waits for that. It may be
// called again, and from any goroutine.
func (p *process) kill() {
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
