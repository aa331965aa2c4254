package cli

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"iter"
	"sync"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/problem"
)

// batchWindow is how far reading may run ahead of writing. It bounds memory,
// and lets the other cores carry on past a slow line.
const batchWindow = 256

// batch says how a command answers positions.
type batch struct {
	// json makes a refusal a problem object, in place of "error CODE".
	json bool
	// workers is how many positions are answered at once; 0 means 1.
	workers int
	// answer writes whole lines to out. What it wrote is dropped if it fails.
	answer func(ctx context.Context, g game.Game, out *bytes.Buffer) error
	// gap puts a blank line between answers.
	gap bool
	// before, if set, runs before each answer.
	before func()
}

// job is one position on its way from input to output.
type job struct {
	request
	out  bytes.Buffer
	done chan struct{}
}

// pipeline answers requests on several cores, and writes the answers in order.
type pipeline struct {
	workers int
	gap     bool
	before  func()
	answer  func(ctx context.Context, text string, out *bytes.Buffer) error
	// refuse reports a bad request, and says whether that fails the command.
	refuse func(r request, stdout, stderr io.Writer) (failed bool)
}

// answerEach answers each POSITION argument or, with none, each line of
// standard input. A bad one is reported, and the rest are still answered.
func (a *app) answerEach(cmd *cobra.Command, args []string, b batch) error {
	kind, err := a.kind()
	if err != nil {
		return err
	}
	requests := argumentRequests(args)
	if len(args) == 0 {
		requests = a.lineRequests(kind, lines.Read)
	}
	return a.runPipeline(cmd, args, requests, pipeline{
		workers: b.workers,
		gap:     b.gap,
		before:  b.before,
		answer: func(ctx context.Context, text string, out *bytes.Buffer) error {
			g, err := kind.Parse(text)
			if err != nil {
				return err
			}
			return b.answer(ctx, g, out)
		},
		refuse: b.refuse,
	})
}

// refuse explains on standard error, and keeps standard output in step with the
// input. The caller checks standard output for errors when it flushes.
func (b batch) refuse(r request, stdout, stderr io.Writer) bool {
	fmt.Fprintf(stderr, "%s: %v%s\n", r.place(), r.err, r.hint())
	if p := problem.From(r.err); b.json {
		_ = writeJSON(stdout, p)
	} else {
		fmt.Fprintln(stdout, "error", p.Code)
	}
	return true
}

func (a *app) runPipeline(cmd *cobra.Command, args []string, requests iter.Seq[request], p pipeline) error {
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()
	meter := a.batchProgress(cmd.Name(), args)
	defer meter.Done()

	todo, ordered := make(chan *job, batchWindow), make(chan *job, batchWindow)
	// Nothing waits for the reader, which a silent pipe may hold for ever.
	go func() {
		defer close(ordered)
		defer close(todo)
		for r := range requests {
			j := &job{request: r, done: make(chan struct{})}
			if !send(ctx, ordered, j) || !send(ctx, todo, j) {
				return
			}
		}
	}()
	var workers sync.WaitGroup
	for range max(1, p.workers) {
		workers.Go(func() { p.work(ctx, todo) })
	}
	err := p.write(ctx, ordered, bufio.NewWriterSize(a.stdout, 32<<10), meter)
	cancel()
	workers.Wait()
	return err
}

func send(ctx context.Context, jobs chan<- *job, j *job) bool {
	select {
	case jobs <- j:
		return true
	case <-ctx.Done():
		return false
	}
}

func (p pipeline) work(ctx context.Context, todo <-chan *job) {
	for ctx.Err() == nil {
		j, ok := await(ctx, todo, func() {})
		if !ok {
			return
		}
		if j.err == nil {
			if p.before != nil {
				p.before()
			}
			j.err = p.answer(ctx, j.text, &j.out)
		}
		close(j.done)
	}
}

// write copies answers to out. It flushes whenever it would have to wait, so a
// program on a pipe gets each answer at once, and a file gets large writes.
func (p pipeline) write(ctx context.Context, ordered <-chan *job, out *bufio.Writer, meter *progress) error {
	flush := func() { _ = out.Flush() } // the error sticks, and ends the loop below
	failed := false
	for first := true; ; first = false {
		j, ok := await(ctx, ordered, flush)
		if !ok {
			break
		}
		await(ctx, j.done, flush)
		if !isClosed(j.done) || j.err != nil && ctx.Err() != nil {
			break
		}
		if j.unreadable {
			flush()
			return fmt.Errorf("reading %s: %w", j.place(), j.err)
		}
		if p.gap && !first {
			_ = out.WriteByte('\n')
		}
		if j.note != "" {
			fmt.Fprintf(meter, "%s: note: %s\n", j.place(), j.note)
		}
		if j.err != nil {
			flush() // on a terminal, the message belongs after the answers before it
			j.out.Reset()
			failed = p.refuse(j.request, &j.out, meter) || failed
		}
		if _, err := out.Write(j.out.Bytes()); err != nil {
			break
		}
		meter.Add(1)
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("writing the answers: %w", err)
	}
	if ctx.Err() == nil && failed {
		return errReported
	}
	return ctx.Err()
}

// await receives from c, and calls idle first if it has to wait. What is ready
// is received even after ctx has ended, so finished work is kept.
func await[T any](ctx context.Context, c <-chan T, idle func()) (value T, ok bool) {
	select {
	case value, ok = <-c:
		return value, ok
	default:
		idle()
	}
	select {
	case value, ok = <-c:
	case <-ctx.Done():
	}
	return value, ok
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
