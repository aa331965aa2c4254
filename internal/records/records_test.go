package records_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/tools/txtar"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/records"
)

// outcome has a position or an error's code for each record, and all the words.
type outcome struct {
	answers  []string
	messages string
}

func read(p notation.Parser, text string) (o outcome) {
	for record := range records.Read(p, strings.NewReader(text)) {
		if record.Err != nil {
			o.answers, o.messages = append(o.answers, "error "+string(game.CodeOf(record.Err))), o.messages+record.Err.Error()+"\n"
		} else if record.Game != nil {
			o.answers = append(o.answers, record.Game.String())
		}
		if record.Note.Text != "" {
			o.messages += "note: " + record.Note.Text + "\n"
		}
	}
	return o
}

func withFlags(flags []string) notation.Parser {
	p := standard
	for i, flag := range flags {
		switch flag {
		case "--zero-based":
			p.Base = notation.FromZero
		case "--zero-based=false":
			p.Base = notation.FromOne
		case "--column":
			p.Column = flags[i+1]
		case "--first":
			p.First = flags[i+1]
		}
	}
	return p
}

type sample struct {
	Name, Input, Message string
	Flags, Positions     []string
}

// samples reads both files of cases. In forms.txtar, a case's input is followed by
// lines of "> ANSWER" and "! MESSAGE", and its name by any flags. An answer that
// opens with … has empty rows above it.
func samples(t testing.TB) (all []sample) {
	file, err := os.ReadFile("testdata/forms.jsonl")
	archive, archiveErr := txtar.ParseFile("testdata/forms.txtar")
	if err := cmp.Or(err, archiveErr); err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(file) {
		var s sample
		if err := json.Unmarshal(line, &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	for _, file := range archive.Files {
		s := sample{Name: file.Name, Flags: strings.Fields(file.Name)}
		for line := range strings.Lines(string(file.Data)) {
			if answer, ok := strings.CutPrefix(strings.TrimSpace(line), "> "); ok {
				if rows, short := strings.CutPrefix(answer, "…"); short {
					answer = strings.Repeat("......./", 5-strings.Count(rows, "/")) + rows
				}
				s.Positions = append(s.Positions, answer)
			} else if message, ok := strings.CutPrefix(line, "! "); ok {
				s.Message = strings.TrimSpace(message)
			} else {
				s.Input += line
			}
		}
		all = append(all, s)
	}
	return all
}

func TestFormsAsPeopleWriteThem(t *testing.T) {
	for _, s := range samples(t) {
		for _, input := range []string{s.Input, "\ufeff" + strings.ReplaceAll(s.Input, "\n", "\r\n"), "```text\n" + s.Input + "```"} {
			if strings.Count(input, "```") > 2 {
				continue
			}
			got := read(withFlags(s.Flags), input)
			if s.Positions != nil && !slices.Equal(got.answers, s.Positions) || !strings.Contains(got.messages, s.Message) || s.Message == "" && got.messages != "" {
				t.Errorf("%s: got %q, want %q\ngot %q, want %q", s.Name, got.answers, s.Positions, got.messages, s.Message)
				break
			}
		}
	}
}

func TestATerminalsColoursMakeNoDifference(t *testing.T) {
	got := read(standard, strings.Repeat(". . . . . . .\n", 5)+". . . \x1b[1;31mX\x1b[0m \x1b[33mO\x1b[m . .\n")
	if want := strings.Repeat("......./", 5) + "...xo.."; !slices.Equal(got.answers, []string{want}) {
		t.Errorf("got %q: %s", got.answers, got.messages)
	}
}

func TestABinaryFileGetsOneMessage(t *testing.T) {
	for name, head := range map[string]string{
		"compress": "\x1f\x9d\x90b", "zip": "PK\x03\x04\x14\x00", "NumPy": "\x93NUMPY\x01\x00v\x00", "PNG": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01",
	} {
		if got := read(standard, head+"\n4453\n44\n"); !slices.Equal(got.answers, []string{"error not_text"}) {
			t.Errorf("%s: %q", name, got.answers)
		}
	}
	if got := read(standard, "4453\n4455\n4\x005\n44\n"); len(got.answers) != 4 {
		t.Errorf("one stray byte: %q", got.answers)
	}
}

// The writer waits for each answer, and takes a second over each line of a board.
func TestAProgramOnAPipeGetsEachAnswerWithoutWritingMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		answers := make(chan records.Record)
		go func() {
			defer close(answers)
			for record := range records.Read(standard, r) {
				answers <- record
			}
		}()
		const board = ".......\n.......\n.......\n.......\n...o...\n..oxx..\n"
		const atOnce, soon = 10 * time.Millisecond, 250 * time.Millisecond
		for _, c := range []struct {
			text    string
			refused bool
			within  time.Duration
		}{
			{"hello\n", true, soon},
			{"4453\n", false, 0},
			{"408\n", true, 0},
			{"d1 d2\n", false, 0},
			{"4453 -2\n", false, 0},
			{`{"pos": "44"}` + "\n", false, 0},
			{"{\n\"pos\": \"44\"\n}\n", false, 0},
			{"1212121\n", false, soon},
			{"1234567\n", false, soon},
			{"1111111\n", true, soon},
			{"1. d1 d2\n", false, soon},
			{`{"board":[0,` + "\n", true, soon},
			{board, false, atOnce},
			{" 1 2 3 4 5 6 7\nX to move\n44\n", false, 0},
			{strings.NewReplacer(".", "0 ", "x", "1 ", "o", "2 ").Replace(board), false, atOnce},
			{"id,moves\n1,4453\n", false, 0},
			{"2,4455\n", false, 0},
		} {
			for line := range strings.Lines(c.text) {
				time.Sleep(time.Second)
				_, _ = io.WriteString(w, line)
			}
			sent := time.Now()
			if answer := <-answers; (answer.Err != nil) != c.refused || time.Since(sent) > c.within {
				t.Errorf("%q: got %v, %v after %v", c.text, answer.Game, answer.Err, time.Since(sent))
			}
		}
		w.Close()
		if extra, more := <-answers; more {
			t.Errorf("an extra answer: %+v", extra)
		}
	})
}

// Whatever a file holds, each record is a short refusal with a code, or a position
// that reads back as itself.
func FuzzRead(f *testing.F) {
	for _, s := range samples(f) {
		p := withFlags(s.Flags)
		f.Add(s.Input, uint8(p.Base), p.Column, p.First)
	}
	f.Fuzz(func(t *testing.T, text string, base uint8, column, first string) {
		p := standard
		p.Options = notation.Options{Base: notation.Base(base % 3), Column: column, First: first}
		if option, _ := p.Check(); option != "" || strings.HasPrefix(text, "\x1f\x8b") {
			return
		}
		for _, record := range append(slices.Collect(records.Read(p, strings.NewReader(text))), records.Record{Line: 1, Reading: records.One(p, text)}) {
			if record.Err != nil {
				if game.CodeOf(record.Err) == "" || len(record.Err.Error()) > 1200 {
					t.Fatalf("%q: %v", text, record.Err)
				}
			} else if record.Line > 0 {
				if again := standard.Parse(record.Game.String()); again.Game != record.Game {
					t.Fatalf("%q became %v, and then %v", text, record.Game, again)
				}
			}
		}
	})
}

// Each notation's parser, on a board of any size and with no file round it, gives a
// refusal with a code, or a position that reads back as itself.
func FuzzParse(f *testing.F) {
	for _, s := range samples(f) {
		first, _, _ := strings.Cut(s.Input, "\n")
		f.Add(s.Input, uint8(3), uint8(2))
		f.Add(first, uint8(len(first)), uint8(len(s.Name)))
	}
	f.Fuzz(func(t *testing.T, text string, columns, rows uint8) {
		p := plainParser(notation.Size{Columns: 4 + int(columns%6), Rows: 4 + int(rows%6), Line: 4})
		for _, r := range p.ParseAll(text) {
			if r.Err != nil {
				if game.CodeOf(r.Err) == "" {
					t.Fatalf("%q on %v: %v", text, p.Size, r.Err)
				}
			} else if again := p.Parse(r.Game.String()); again.Err != nil || again.Game.String() != r.Game.String() {
				t.Fatalf("%q on %v became %v, and then %v", text, p.Size, r.Game, again)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, line := range map[string]string{
		"moves": "2252576253462244111563365343671351441\n", "scored": "2252576253462244111563365343671351441 -1\n",
		"uci": strings.Repeat("b,", 12) + "o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b" + strings.Repeat(",b", 12) + ",win\n",
	} {
		b.Run(name, func(b *testing.B) {
			for range records.Read(standard, strings.NewReader(strings.Repeat(line, b.N))) {
				continue
			}
		})
	}
}
