// Package datafile reads the files that users give the program, and writes those
// that it builds.
package datafile

import (
	"io"
	"iter"

	"github.com/inarow/inarow/internal/lines"
)

// Read yields the lines of r that hold something, each without its comment,
// quotes and stray spaces. Errors are as in [lines.Read].
func Read(r io.Reader) iter.Seq2[lines.Line, error] { return contents(lines.NewReader(r)) }

// ReadText is Read for a file, which is refused whole if it isn't text.
func ReadText(r io.Reader) iter.Seq2[lines.Line, error] { return contents(lines.NewTextReader(r)) }

func contents(r *lines.Reader) iter.Seq2[lines.Line, error] {
	return func(yield func(lines.Line, error) bool) {
		for line, err := range r.All() {
			content := Clean(line.Text)
			wanted := err != nil || content != ""
			if wanted && !yield(lines.Line{Number: line.Number, Text: content}, err) {
				return
			}
		}
	}
}
