package server

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
)

func TestProblemOf(t *testing.T) {
	refusal := &game.Error{Code: "column_full", Move: 7, Detail: "column 1 is full", Params: map[string]string{"column": "1"}}
	got := problemOf(fmt.Errorf("opening 2: %w", refusal))
	if got.Status != 400 || got.Title != "Bad Request" || got.Code != "column_full" || got.Move != 7 ||
		got.Detail != "opening 2: move 7: column 1 is full" || got.Params["column"] != "1" {
		t.Errorf("got %+v", got)
	}
	if got := problemOf(errors.New("no code")); got.Status != 500 || got.Code != api.CodeInternal {
		t.Errorf("got %+v", got)
	}
}

// declaredCodes finds every constant of type game.Code in the module.
func declaredCodes(t *testing.T, module fs.FS) map[game.Code]bool {
	t.Helper()
	declaration := regexp.MustCompile(`(?m)^\s*(?:const )?\w+ +(?:game\.)?Code = "(\w+)"`)
	codes := map[game.Code]bool{}
	err := fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || entry.Name() == ".git"):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		source, err := fs.ReadFile(module, path)
		for _, found := range declaration.FindAllStringSubmatch(string(source), -1) {
			// Other packages' own types called Code are not errors.
			if strings.Contains(found[0], "game.Code") || strings.HasPrefix(path, "game/") {
				codes[game.Code(found[1])] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return codes
}

func TestTheDocsListEveryCodeWithItsStatus(t *testing.T) {
	module := os.DirFS("../../..")
	page, err := fs.ReadFile(module, "docs/errors.md")
	if err != nil {
		t.Fatal(err)
	}
	unlisted := declaredCodes(t, module)
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\| (\\d+) \\|").FindAllStringSubmatch(string(page), -1) {
		code := game.Code(row[1])
		if !unlisted[code] {
			t.Errorf("%s is listed twice, or no longer exists", code)
		}
		if status := strconv.Itoa(problemOf(&game.Error{Code: code}).Status); status != row[2] {
			t.Errorf("%s has status %s, not %s", code, status, row[2])
		}
		delete(unlisted, code)
	}
	for code := range unlisted {
		t.Errorf("docs/errors.md has no row for %s", code)
	}
}
