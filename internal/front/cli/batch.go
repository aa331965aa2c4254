package cli

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/pipeline"
	"github.com/inarow/inarow/internal/records"
)

// batch says how a command answers positions.
type batch struct {
	// json makes a refusal a problem object, in place of "error CODE".
	json bool
	// gap puts a blank line between answers.
	gap bool
	// fresh answers one at a time, and clears the solver's table before each.
	fresh bool
	// answer writes whole lines to out. What it wrote is dropped if it fails.
	answer func(ctx context.Context, p api.Position, out io.Writer) error
	// dialect, if set, replaces the usual one.
	dialect *dialect
}

// dialect is how a batch reads positions, and refuses them.
type dialect struct {
	read  func(io.Reader) iter.Seq[records.Record]
	parse func(argument string) notation.Reading
	// refuse reports a bad request, and says whether that fails the command.
	refuse func(r *request, stdout, stderr io.Writer) (failed bool)
}

// answerEach answers each POSITION argument or, with none, each line of
// standard input, in order. A bad one is reported, and the rest are still
// answered.
func (a *app) answerEach(cmd *cobra.Command, args []string, kind *games.Kind, b batch) error {
	reader := a.anySize(kind)
	ctx, speech, workers := cmd.Context(), cmp.Or(b.dialect, &dialect{reader.Records, reader.Read, b.refuse}), a.threads()
	if b.fresh {
		workers = 1
	}
	requests := argumentRequests(args, speech.parse)
	if len(args) == 0 {
		requests = a.lineRequests(speech.read)
	}
	meter := a.batchProgress(cmd.Name(), args, speech.read)
	defer meter.Done()
	// Flushing before each wait gives a program on a pipe its answer at once,
	// and a file large writes.
	out := bufio.NewWriterSize(a.stdout, 32<<10)
	flush := func() { _ = out.Flush() } // the error sticks, and ends the loop below

	work := func(ctx context.Context, r *request) *request {
		kind := kind
		if r.Err == nil && r.Game != nil {
			if kind, r.Err = kind.Sibling(r.Game.ID()); r.Err != nil {
				return r
			}
		}
		if b.fresh && kind.Search != nil {
			kind.Search.Clear()
		}
		if r.notes = notesOn(kind, r.Reading); r.Err == nil && r.Game != nil {
			r.Err = b.answer(ctx, api.Position{Kind: kind, Game: r.Game}, &r.answer)
		}
		return r
	}
	first, failed := true, false
	for r := range pipeline.Map(ctx, requests, workers, work, flush) {
		if r.Err != nil && ctx.Err() != nil {
			break
		}
		if r.Fatal {
			flush()
			return fmt.Errorf("reading %s: %w%s", r.place(), r.Err, r.hint())
		}
		if r.Line == 0 { // a last word about the whole input
			flush()
			fmt.Fprintf(meter, "note: %s\n", r.Note.Text)
			continue
		}
		if b.gap && !first {
			_ = out.WriteByte('\n')
		}
		first = false
		for _, note := range r.notes {
			fmt.Fprintf(meter, "%s: note: %s\n", r.place(), note)
		}
		if r.Err != nil {
			flush() // on a terminal, the message belongs after the answers before it
			r.answer.Reset()
			failed = speech.refuse(r, &r.answer, meter) || failed
		}
		if _, err := out.Write(r.answer.Bytes()); err != nil {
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

// refuse explains on standard error, and keeps standard output in step with the
// input.
func (b batch) refuse(r *request, stdout, stderr io.Writer) bool {
	fmt.Fprintf(stderr, "%s: %v%s\n", r.place(), r.Err, r.hint())
	if p := api.ProblemOf(r.Err); b.json {
		_ = api.Encode(stdout, p) // a Problem always encodes
	} else {
		fmt.Fprintln(stdout, "error", p.Code)
	}
	return true
}
