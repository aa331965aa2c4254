package games

import (
	"iter"

	"github.com/inarow/inarow/internal/lines"
)

// Record is a position in a data file.
type Record struct {
	// Line is the number of its line, from 1.
	Line int
	// Position is the text to parse, without a score or other columns.
	Position string
	// Note, on one record at most, tells the user of another way to read it.
	Note string
	// Header marks a row of column names, which holds no position.
	Header bool
}

// Records picks the positions out of a file's lines, and passes their errors on.
// It skips a header row, and reads later rows by it.
func (d *Descriptor) Records(file iter.Seq2[lines.Line, error]) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		read, noted := func(line string) Record { return Record{Position: line} }, false
		if d.NewRecordReader != nil {
			read = d.NewRecordReader()
		}
		for line, err := range file {
			record := read(line.Text)
			if record.Header {
				continue
			}
			record.Line = line.Number
			if noted {
				record.Note = ""
			}
			noted = noted || record.Note != ""
			if !yield(record, err) {
				return
			}
		}
	}
}
