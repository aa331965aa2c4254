package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/inarow/inarow/internal/games/all"
)

// TestMain puts an inarow on the PATH, for scripts and for tests that need a
// process of their own.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) != "inarow" {
		os.Unsetenv(databaseVariable) // no test may reach the developer's own database
	}
	testscript.Main(m, map[string]func(){"inarow": func() { os.Exit(Main(all.Games)) }})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// TestSlowScripts solves Simpei again, and builds the smallest book.
func TestSlowScripts(t *testing.T) {
	if os.Getenv("INAROW_SLOW_TESTS") == "" {
		t.Skip("INAROW_SLOW_TESTS is not set")
	}
	simpeiDir, err := filepath.Abs("../../../simpei")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/slow",
		RequireExplicitExec: true,
		Setup:               func(env *testscript.Env) error { env.Setenv("SIMPEI", simpeiDir); return nil },
	})
}

// exits is the script command "exits STATUS PROGRAM ARG…".
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS PROGRAM ARG…")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}
