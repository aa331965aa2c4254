package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"

	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/progress"
)

// request is a position as the user gave it, and then its answer.
type request struct {
	number   int // of the line or the argument, from 1
	argument bool
	text     string
	note     string // for standard error
	err      error
	// unreadable marks an err that ended the input.
	unreadable bool
	answer     bytes.Buffer
}

func (r *request) place() string {
	if r.argument {
		return fmt.Sprintf("argument %d", r.number)
	}
	return fmt.Sprintf("line %d", r.number)
}

// hint helps someone who gave a file's name in place of a position.
func (r *request) hint() string {
	if r.argument {
		if info, err := os.Stat(r.text); err == nil && !info.IsDir() {
			return fmt.Sprintf(" (to read that file, write < %s)", r.text)
		}
	}
	return ""
}

func argumentRequests(args []string) iter.Seq[*request] {
	return func(yield func(*request) bool) {
		for i, arg := range args {
			r := &request{number: i + 1, argument: true, text: arg}
			if len(arg) > lines.MaxBytes {
				r.err = lines.ErrTooLong
			}
			if !yield(r) {
				return
			}
		}
	}
}

// lineRequests yields the positions on standard input.
func (a *app) lineRequests(read func(io.Reader) iter.Seq2[games.Record, error]) iter.Seq[*request] {
	if isTerminal(a.stdin) {
		fmt.Fprintln(a.stderr, "Type a position on each line. Ctrl-D ends.")
	}
	return func(yield func(*request) bool) {
		for record, err := range read(a.stdin) {
			r := &request{
				number: record.Line, text: record.Position, note: record.Note,
				err: err, unreadable: err != nil && !errors.Is(err, lines.ErrTooLong),
			}
			if !yield(r) {
				return
			}
		}
	}
}

// batchProgress follows a batch, unless its answers or its input are on the
// terminal and so show the progress themselves.
func (a *app) batchProgress(label string, args []string) *progress.Meter {
	meter := progress.Start(a.stderr, label, int64(len(args)))
	if isTerminal(a.stdout) || len(args) == 0 && isTerminal(a.stdin) {
		meter.Done()
	} else if file, ok := a.stdin.(*os.File); ok && len(args) == 0 && isTerminal(a.stderr) {
		go func() { meter.SetTotal(countLines(file)) }()
	}
	return meter
}

// countLines returns the number of lines in a regular file, without moving its
// offset, and 0 for anything else.
func countLines(file *os.File) (count int64) {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || runtime.GOOS == "windows" { // there ReadAt disturbs Read
		return 0
	}
	for range datafile.Read(io.NewSectionReader(file, 0, info.Size())) {
		count++
	}
	return count
}
