package datafile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/inarow/inarow/internal/lines"
)

// collect returns each line as "NUMBER:TEXT" or "NUMBER!ERROR".
func collect(file iter.Seq2[lines.Line, error]) []string {
	var got []string
	for line, err := range file {
		if err != nil {
			got = append(got, fmt.Sprintf("%d!%v", line.Number, err))
		} else {
			got = append(got, fmt.Sprintf("%d:%s", line.Number, line.Text))
		}
	}
	return got
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

func TestEncodingsAndLineEndsMakeNoDifference(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16LE":          unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"bare UTF-16BE":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32LE":          utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE":          utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	}
	want := []string{"2:4453", "4:Ｇ（Ｌ→Ｅ）"}
	for name, e := range encodings {
		for _, end := range []string{"\n", "\r\n", "\r"} {
			for _, last := range []string{"", end} {
				file, err := e.NewEncoder().String(end + "4453" + end + "# a note" + end + "Ｇ（Ｌ→Ｅ）" + last)
				if err != nil {
					t.Fatal(err)
				}
				for _, content := range []string{file, gzipped(file)} {
					if got := collect(Read(strings.NewReader(content))); !slices.Equal(got, want) {
						t.Errorf("%s, %q, %q: got %q", name, end, last, got)
					}
				}
			}
		}
	}
}

func TestClean(t *testing.T) {
	for line, want := range map[string]string{
		"  4453\t":                         "4453",
		"\u00a04 4\u30005\u200b":           "4 4 5",
		"\ufeff4453\x1a":                   "4453",
		"4453 # the centre":                "4453",
		`"4453"`:                           "4453",
		`" 4453 " # it's "good"`:           "4453",
		`"# a quoted comment",,`:           "",
		"'L I O'":                          "L I O",
		"“4453”":                           "4453",
		`"I(G>B,H>J)";;`:                   "I(G>B,H>J)",
		`"x";"o";"b"`:                      "x;o;b",
		`"4453",-2`:                        "4453,-2",
		",,,":                              "",
		`""`:                               "",
		"sep=;":                            "",
		`{"board":[0],"team":"#1"}`:        `{"board":[0],"team":"#1"}`,
		`"{""board"":[0,0],""mark"":1}"`:   `{"board":[0,0],"mark":1}`,
		`"{\"board\":[0,0],\"mark\":1}"`:   `{"board":[0,0],"mark":1}`,
		`'{"board":[0,0],"mark":1}' # one`: `{"board":[0,0],"mark":1}`,
		`"4453`:                            `"4453`, // for the parser to refuse
	} {
		if got := Clean(line); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestALongLineIsRefusedAndReadingGoesOn(t *testing.T) {
	longest := strings.Repeat("4", lines.MaxBytes)
	got := collect(Read(strings.NewReader(longest + "\r\n" + longest + "4\r\n5\n" + strings.Repeat(longest, 3) + "\n6")))
	refusal := "!longer than the limit of 64 KiB"
	if want := []string{"1:" + longest, "2" + refusal, "3:5", "4" + refusal, "5:6"}; !slices.Equal(got, want) {
		t.Errorf("got %.40q", got)
	}
}

// waitingWriter is a program that has sent its text, and waits for the answer.
type waitingWriter struct{ t *testing.T }

func (w waitingWriter) Read([]byte) (int, error) {
	w.t.Error("read on, which would wait for ever")
	return 0, io.EOF
}

func TestALineIsYieldedAsSoonAsItIsKnown(t *testing.T) {
	for _, sent := range []string{"\n", "4\n", "4\r", "44\r\n", "4453\n", "\xff\xfe4\x00\n\x00", strings.Repeat("4", lines.MaxBytes+1)} {
		for range lines.Read(io.MultiReader(strings.NewReader(sent), waitingWriter{t})) {
			break
		}
	}
}

func TestAReadErrorIsNotAnEnd(t *testing.T) {
	got := collect(Read(io.MultiReader(strings.NewReader("4453\n44"), iotest.ErrReader(errors.New("bad disk")))))
	if want := []string{"1:4453", "2!bad disk"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	packed := gzipped("4453\n")
	if got := collect(Read(strings.NewReader(packed[:len(packed)-4]))); !strings.HasSuffix(got[len(got)-1], "!unexpected EOF") {
		t.Errorf("a cut gzip file gave %q", got)
	}
}

// plainRead is Read for a whole UTF-8 file in memory.
func plainRead(text string) (lines []string) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for i, line := range strings.Split(text, "\n") {
		if content := Clean(line); content != "" {
			lines = append(lines, fmt.Sprintf("%d:%s", i+1, content))
		}
	}
	return lines
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"4453\r\n\r\n'L I' # x\r5", "\xff\xfe4\x00", gzipped("4\n"), `"{""a"":1}"`, "\x00\x00\xfe\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		for line, err := range Read(strings.NewReader(content)) {
			if err == nil && (line.Text == "" || strings.ContainsAny(line.Text, "\r\n")) {
				t.Errorf("got the line %q", line.Text)
			}
		}
		// After this first line the rest is UTF-8, however it arrives.
		content = "start\n" + content[:min(len(content), lines.MaxBytes)]
		if got, want := collect(Read(iotest.OneByteReader(strings.NewReader(content)))), plainRead(content); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
