package released

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// An answer is lines that begin with what they are: "exit 0", "body {…}".
type answer []string

func (a *answer) add(kind, text string) {
	for line := range strings.Lines(text) {
		line, ended := strings.CutSuffix(line, "\n")
		*a = append(*a, kind+" "+mask(line))
		if !ended && (kind == "out" || kind == "err") {
			*a = append(*a, kind+" (no newline)")
		}
	}
}

func (a answer) file(question string) txtar.File {
	return txtar.File{Name: question, Data: []byte(strings.Join(a, "\n") + "\n")}
}

func answerIn(file txtar.File) answer {
	return strings.Split(strings.TrimSuffix(string(file.Data), "\n"), "\n")
}

// masks cover what differs from one run to the next, and keep its type.
var masks = []struct {
	varying *regexp.Regexp
	fixed   string
}{
	{regexp.MustCompile(`"(time_ms|seconds|in_ms)":[\d.e-]+`), `"$1":0`},
	{regexp.MustCompile(`"updated":"\d{4}-\d\d-\d\dT[\d:]{8}Z"`), `"updated":"TIME"`},
	{regexp.MustCompile(`"secret":"[\w-]+"`), `"secret":"SECRET"`},
	{regexp.MustCompile(`^(info .*time) \d+`), `$1 0`},
	{regexp.MustCompile(`^((?:id name )?inarow) \S+$`), `$1 VERSION`},
	{regexp.MustCompile(`^(\S+ +inarow +\d+ +\d+) +[\d.]+ `), `$1 MS `},
}

func mask(line string) string {
	for _, m := range masks {
		line = m.varying.ReplaceAllString(line, m.fixed)
	}
	return line
}

// A recording is one test's questions, and the released answers.
type recording struct {
	t       *testing.T
	answers txtar.Archive
	asked   map[string]bool
}

func openRecording(t *testing.T) *recording {
	r := &recording{t: t, asked: map[string]bool{}}
	path := filepath.Join("testdata", "answers", strings.ToLower(strings.TrimPrefix(t.Name(), "Test"))+".txtar")
	if *record {
		t.Cleanup(func() { check(t, os.WriteFile(path, txtar.Format(&r.answers), 0o644)) })
		return r
	}
	answers, err := txtar.ParseFile(path)
	check(t, err)
	r.answers = *answers
	t.Cleanup(func() {
		for _, file := range answers.Files {
			if !r.asked[file.Name] && !t.Failed() && !t.Skipped() {
				t.Errorf("%s is no longer asked", file.Name)
			}
		}
	})
	return r
}

// expect holds got to the released answer, or to its correction.
func (r *recording) expect(question string, got answer) {
	r.t.Helper()
	if r.asked[question] {
		r.t.Fatalf("%s is asked twice", question)
	}
	r.asked[question] = true
	if *record {
		r.answers.Files = append(r.answers.Files, got.file(question))
		return
	}
	// A file for each correction, so that two changes never touch the same one.
	correction := fmt.Sprintf("testdata/corrected/%.4x.txtar", sha256.Sum256([]byte(question)))
	difference := compare(r.wanted(question, correction), got)
	switch {
	case difference == nil:
	case *overrule == "":
		r.t.Errorf("%s\n%v", question, difference)
	default:
		r.t.Logf("overruled in %s: %s\n%v", correction, question, difference)
		corrected := txtar.Archive{Comment: []byte(*overrule), Files: []txtar.File{got.file(question)}}
		check(r.t, os.MkdirAll(filepath.Dir(correction), 0o755))
		check(r.t, os.WriteFile(correction, txtar.Format(&corrected), 0o644))
	}
}

func (r *recording) wanted(question, correction string) answer {
	answers, err := txtar.ParseFile(correction)
	if errors.Is(err, fs.ErrNotExist) {
		answers, err = &r.answers, nil
	}
	check(r.t, err)
	for _, file := range answers.Files {
		if file.Name == question {
			return answerIn(file)
		}
	}
	r.t.Fatalf("%s has no recorded answer: see the package's comment", question)
	return nil
}
