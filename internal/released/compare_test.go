package released

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// Lines that a later version may have more of.
	addableLine = regexp.MustCompile(`^(has |header |out option name )`)
	// Text that lists the games, the levels or other choices, and so may gain words.
	listOfChoices = regexp.MustCompile(`levels are |games are |one of | type combo `)
	// JSON arrays that may gain elements.
	addableArrays = []string{".games", ".levels", ".lessons"}
)

// compare returns the first thing in want that got has lost or changed.
func compare(want, got answer) error {
	for _, line := range got {
		if len(want) == 0 {
			if !addableLine.MatchString(line) {
				return fmt.Errorf("an extra line: %s", line)
			}
			continue
		}
		switch err := compareLine(want[0], line); {
		case err == nil:
			want = want[1:]
		case !addableLine.MatchString(line):
			return err
		}
	}
	if len(want) > 0 {
		return fmt.Errorf("a lost line: %s", want[0])
	}
	return nil
}

func compareLine(want, got string) error {
	wantKind, wantText, _ := strings.Cut(want, " ")
	gotKind, gotText, _ := strings.Cut(got, " ")
	var wantObject, gotObject map[string]any
	if wantKind == gotKind && json.Unmarshal([]byte(wantText), &wantObject) == nil && json.Unmarshal([]byte(gotText), &gotObject) == nil {
		return compareJSON(wantKind, wantObject, gotObject)
	}
	if !sameText(want, got) {
		return fmt.Errorf("was: %s\nnow: %s", want, got)
	}
	return nil
}

func sameText(want, got string) bool {
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` ,;[]`, r) })
	}
	return want == got || listOfChoices.MatchString(want) &&
		lostElement(words(want), words(got), func(a, b string) bool { return a == b }) < 0
}

func compareJSON(path string, want, got any) error {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			return compareObjects(path, want, got)
		}
	case []any:
		if got, ok := got.([]any); ok {
			return compareArrays(path, want, got)
		}
	case string:
		if got, ok := got.(string); ok && sameText(want, got) {
			return nil
		}
	default:
		if want == got {
			return nil
		}
	}
	return fmt.Errorf("%s was %#v, and is now %#v", path, want, got)
}

func compareObjects(path string, want, got map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if _, kept := got[key]; !kept {
			return fmt.Errorf("%s.%s is lost", path, key)
		}
		if err := compareJSON(path+"."+key, want[key], got[key]); err != nil {
			return err
		}
	}
	return nil
}

func compareArrays(path string, want, got []any) error {
	addable := slices.ContainsFunc(addableArrays, func(name string) bool { return strings.HasSuffix(path, name) })
	if addable && len(got) > len(want) {
		if i := lostElement(want, got, func(a, b any) bool { return compareJSON(path+"[]", a, b) == nil }); i >= 0 {
			return fmt.Errorf("%s[%d] is lost or changed", path, i)
		}
		return nil
	}
	if len(got) != len(want) {
		return fmt.Errorf("%s had %d elements, and now has %d", path, len(want), len(got))
	}
	for i := range want {
		if err := compareJSON(fmt.Sprintf("%s[%d]", path, i), want[i], got[i]); err != nil {
			return err
		}
	}
	return nil
}

// lostElement returns the first index of want that got doesn't have in order, or -1.
func lostElement[T any](want, got []T, same func(want, got T) bool) int {
	for i, element := range want {
		at := slices.IndexFunc(got, func(other T) bool { return same(element, other) })
		if at < 0 {
			return i
		}
		got = got[at+1:]
	}
	return -1
}

func TestOnlyAdditionsPass(t *testing.T) {
	for _, c := range []struct {
		want, got string
		passes    bool
	}{
		{`out {"a":{"b":1}}`, `out {"c":2,"a":{"b":1,"d":3}}`, true},
		{`out {"levels":["a","c"]}`, `out {"levels":["a","b","c"]}`, true},
		{"has --a\nhas --c", "has --a\nhas --b\nhas --c\nhas --d", true},
		{"err the levels are a, c", "err the levels are a, b, c", true},
		{"err the levels are a; see b", "err the levels are a, c; see b", true},
		{`out {"a":null}`, `out {}`, false},
		{`out {"a":1}`, `out {"a":"1"}`, false},
		{`out {"a":1}`, `out {"a":[1]}`, false},
		{`out {"a":1}`, `err {"a":1}`, false},
		{`out {"legal":["1"]}`, `out {"legal":["1","2"]}`, false},
		{`out {"levels":["a","b"]}`, `out {"levels":["a","c","d"]}`, false},
		{"has --a\nhas --b", "has --a\nhas --c", false},
		{"header A: 1\nbody x", "header A: 2\nbody x", false},
		{"err the levels are a, b", "err the levels are a, c", false},
		{"out 4455 18", "out 4455 18 3", false},
		{"out a", "out a\nout b", false},
		{"out a\nout b", "out a", false},
	} {
		if err := compare(strings.Split(c.want, "\n"), strings.Split(c.got, "\n")); (err == nil) != c.passes {
			t.Errorf("%q, then %q: %v", c.want, c.got, err)
		}
	}
}
