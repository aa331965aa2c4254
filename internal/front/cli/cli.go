// Package cli is the inarow command. It parses flags and prints, with a file for
// each command. This one holds what runs them and turns errors into exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/interrupt"
	"github.com/inarow/inarow/internal/notation"
)

const (
	exitFailure = 1
	exitUsage   = 2
	exitSignal  = 128 // plus the signal's number, as shells report it
)

// errReported fails a command that has already said what went wrong.
var errReported = errors.New("already reported")

// usageError is a mistake in the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// signalError is the cause with which a signal ends a command's context.
type signalError struct{ signal syscall.Signal }

func (e signalError) Error() string { return e.signal.String() }

// Unwrap lets code that returns the cause pass for plainly cancelled.
func (signalError) Unwrap() error { return context.Canceled }

// app is one run of the program: its streams, and the flags that commands share.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	// client is a player that a command has only under "pipe".
	client game.Player

	list      games.List
	gameID    string
	gameFlags []*pflag.Flag // --game, of each command that has it
	notation  notation.Options
	search    games.Options
	opened    games.Catalog // made on first use, from search
}

// Main runs the process's command line, and returns its exit status.
func Main(list games.List) int {
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		received, _ := (<-signals).(syscall.Signal)
		signal.Stop(signals) // a second one kills
		cancel(signalError{received})
	}()
	return Run(ctx, list, os.Args[1:], os.Stdin, interrupt.Writer(ctx, os.Stdout), interrupt.Writer(ctx, os.Stderr))
}

// Run runs one command line, and returns its exit status.
func Run(ctx context.Context, list games.List, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	cmd, wrongUsage, err := newApp(list, stdin, stdout, stderr).execute(ctx, args)
	if err == nil {
		return 0
	}
	if stop, ok := errors.AsType[signalError](context.Cause(ctx)); ok {
		if !errors.Is(err, context.Canceled) && !errors.Is(err, errReported) {
			fmt.Fprintf(stderr, "inarow: %v\n", err)
		}
		return exitSignal + int(stop.signal)
	}
	if errors.Is(err, errReported) {
		return exitFailure
	}
	fmt.Fprintf(stderr, "inarow: %s\n", hidePasswords(strings.TrimSpace(err.Error())))
	if wrongUsage {
		fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailure
}

func newApp(list games.List, stdin io.Reader, stdout, stderr io.Writer) *app {
	return &app{list: list, stdin: stdin, stdout: stdout, stderr: stderr, search: games.Options{TableMB: defaultTableMB}}
}

// execute runs the command that args name.
func (a *app) execute(ctx context.Context, args []string) (cmd *cobra.Command, wrongUsage bool, err error) {
	root := newRootCommand(a)
	root.SetArgs(shortenPonsFlags(args)) // never nil, which would mean os.Args
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	started := false
	prepare(root, &started)

	cmd, err = root.ExecuteContextC(ctx)
	_, usage := errors.AsType[usageError](err)
	return cmd, err != nil && (usage || !started || isUnknownName(err)), err
}

// prepare makes every command note that it has started, since whatever cobra
// refuses before then is wrong usage. It also makes a group of commands refuse
// an unknown one, where cobra would print help and succeed.
func prepare(cmd *cobra.Command, started *bool) {
	if !cmd.Runnable() {
		cmd.Args = cobra.NoArgs
		cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	}
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		prepare(sub, started)
	}
}

// isUnknownName reports whether err is about a game or level that doesn't
// exist. Those names only ever come from the command line.
func isUnknownName(err error) bool {
	code := game.CodeOf(err)
	return code == games.CodeUnknownGame || code == games.CodeBadSize || code == games.CodeUnknownLevel
}
