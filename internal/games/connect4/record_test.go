package connect4

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
)

const cellNames = "a1,a2,a3,a4,a5,a6,b1,b2,b3,b4,b5,b6,c1,c2,c3,c4,c5,c6,d1,d2,d3,d4,d5,d6," +
	"e1,e2,e3,e4,e5,e6,f1,f2,f3,f4,f5,f6,g1,g2,g3,g4,g5,g6"

func TestAScoreAfterTheMovesIsDropped(t *testing.T) {
	for _, c := range []struct {
		line, position string
		noted          bool
	}{
		{"4453 -2", "4453", false},
		{"4453\t18", "4453", false},
		{"4453,0", "4453", false},
		{"4453;+3", "4453", false},
		{"４４５３ −２", "4453", false},
		{"start 1", "start", false},
		{"4453 1", "4453", true},
		{"4453 17", "4453", true},
		{"4453 21", "4453 21", false},
		{"4453 -19", "4453 -19", false},
		{"4 4 5 3", "4 4 5 3", false},
		{"4-4", "4-4", false},
		{"dd 1", "dd 1", false},
		{"408 1", "408 1", false},
	} {
		if got := newRecordReader()(c.line); got.Position != c.position || (got.Note != "") != c.noted || got.Header {
			t.Errorf("%q: got %+v", c.line, got)
		}
	}
}

func TestUCIRowsAreReadByTheirHeader(t *testing.T) {
	const picture = "......./......./......./......./o....../xxo...."
	row := "x,o,b,b,b,b,x,b,b,b,b,b,o" + strings.Repeat(",b", 29)
	reverse := func(line string) string {
		fields := strings.Split(line, ",")
		slices.Reverse(fields)
		return strings.Join(fields, ",")
	}
	kind := Descriptor
	for name, file := range map[string]string{
		"no header":          row + ",win",
		"no outcome":         cellNames + "\n" + row,
		"semicolons":         strings.ToUpper(strings.ReplaceAll(cellNames+",class\n"+row+",win", ",", "; ")),
		"tabs":               strings.ReplaceAll(cellNames+",game result\n"+row+",win", ",", "\t"),
		"an unnamed index":   "," + cellNames + ",outcome\n0," + row + ",win",
		"a column of turns":  "turn," + cellNames + "\nx," + row,
		"a column of notes":  cellNames + ",note\n" + row + `,"good, I think"`,
		"columns in reverse": reverse(cellNames+",outcome") + "\n" + reverse(row+",win"),
	} {
		var got []string
		for record, err := range kind.Records(datafile.Read(strings.NewReader(file))) {
			g, refusal := kind.Parse(record.Position)
			got = append(got, fmt.Sprint(g, errors.Join(err, refusal)))
		}
		if !slices.Equal(got, []string{picture + " <nil>"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	for record := range kind.Records(datafile.Read(strings.NewReader(cellNames + ",outcome\nq" + row[1:] + ",win\n" + row[2:] + ",win"))) {
		if _, err := kind.Parse(record.Position); game.CodeOf(err) != "bad_grid" {
			t.Errorf("line %d, which lacks a cell, gave %v", record.Line, err)
		}
	}
}
