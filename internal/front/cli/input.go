package cli

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/progress"
	"github.com/inarow/inarow/internal/records"
)

// request is a position as the user gave it, and then its answer.
type request struct {
	records.Record // whose Line is an argument's number too
	argument       bool
	notes          []string // for standard error
	answer         bytes.Buffer
}

func (r *request) place() string {
	if r.argument {
		return fmt.Sprintf("argument %d", r.Line)
	}
	return fmt.Sprintf("line %d", r.Line)
}

// hint helps someone who gave a file's name in place of a position, or a position
// of another game.
func (r *request) hint() string {
	if game.CodeOf(r.Err) == notation.CodeOtherGame {
		return " (--game picks the game)"
	}
	if r.argument {
		if info, err := os.Stat(r.Text); err == nil && !info.IsDir() {
			return fmt.Sprintf(" (to read that file, write < %s)", r.Text)
		}
	}
	return ""
}

func argumentRequests(args []string, parse func(string) notation.Reading) iter.Seq[*request] {
	return func(yield func(*request) bool) {
		for i, arg := range args {
			r := &request{Record: records.Record{Line: i + 1, Text: arg}, argument: true}
			if r.Err = lines.ErrTooLong; len(arg) <= lines.MaxBytes {
				r.Reading = parse(arg)
			}
			if !yield(r) {
				return
			}
		}
	}
}

// lineRequests yields the positions on standard input.
func (a *app) lineRequests(read func(io.Reader) iter.Seq[records.Record]) iter.Seq[*request] {
	if isTerminal(a.stdin) {
		fmt.Fprintln(a.stderr, "Type a position on each line. Ctrl-D ends.")
	}
	return func(yield func(*request) bool) {
		for record := range read(a.stdin) {
			if !yield(&request{Record: record}) {
				return
			}
		}
	}
}

// batchProgress follows a batch, unless its answers or its input are on the
// terminal and so show the progress themselves.
func (a *app) batchProgress(label string, args []string, read func(io.Reader) iter.Seq[records.Record]) *progress.Meter {
	meter := progress.Start(a.stderr, label, int64(len(args)))
	if isTerminal(a.stdout) || len(args) == 0 && isTerminal(a.stdin) {
		meter.Done()
	} else if file, ok := a.stdin.(*os.File); ok && len(args) == 0 && isTerminal(a.stderr) {
		go func() { meter.SetTotal(countRecords(file, read)) }()
	}
	return meter
}

// countRecords returns the number of positions in a regular file, without moving its
// offset, and 0 for anything else.
func countRecords(file *os.File, read func(io.Reader) iter.Seq[records.Record]) (count int64) {
	info, err := file.Stat()
	if err != nil || !info.Mode().IsRegular() || runtime.GOOS == "windows" { // there ReadAt disturbs Read
		return 0
	}
	for record := range read(io.NewSectionReader(file, 0, info.Size())) {
		if record.Line > 0 {
			count++
		}
	}
	return count
}
