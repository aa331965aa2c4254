package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/notation"
)

// notationFlags adds the flags that say how positions are written, which a.kind reads.
func (a *app) notationFlags(cmd *cobra.Command) {
	a.baseFlag(cmd)
	flags := cmd.Flags()
	flags.StringVar(&a.notation.Column, "column", "", "take positions from a table's column: its `NAME`, or its number from 1")
	flags.StringVar(&a.notation.First, "first", "", "the `MARK` or colour that began, where a board leaves that open")
}

func (a *app) baseFlag(cmd *cobra.Command) {
	flag := cmd.Flags().VarPF(baseValue{&a.notation.Base}, "zero-based", "", "count columns from 0, in moves read and moves printed")
	flag.NoOptDefVal = "true"
}

// baseValue is a boolean flag for which false is not the same as absent.
type baseValue struct{ base *notation.Base }

func (baseValue) Type() string     { return "bool" }
func (baseValue) IsBoolFlag() bool { return true }
func (v baseValue) String() string { return fmt.Sprint(*v.base == notation.FromZero) }

func (v baseValue) Set(text string) (err error) {
	*v.base, err = notation.ParseBase(text)
	return err
}

// withNotation refuses flags that mean nothing for the game.
func (a *app) withNotation(kind *games.Kind) (*games.Kind, error) {
	kind = kind.With(a.notation)
	if option, wanted := kind.Parser().Check(); option != "" {
		return nil, usagef("%s must be %s", notation.Flag(option), wanted)
	}
	return kind, nil
}

// anySize returns kind for reading positions whose configuration may pick their
// size, as it does unless --game was given.
func (a *app) anySize(kind *games.Kind) *games.Kind {
	reader := *kind
	reader.AnySize = !slices.ContainsFunc(a.gameFlags, func(f *pflag.Flag) bool { return f.Changed })
	return &reader
}

// readArgument reads a command's only POSITION, and prints any notes about it. The
// kind that it returns has the position's size.
func (a *app) readArgument(kind *games.Kind, text string) (*games.Kind, game.Game, error) {
	r := a.anySize(kind).Read(text)
	if r.Err != nil {
		return nil, nil, r.Err
	}
	kind, err := kind.Sibling(r.Game.ID())
	if err != nil {
		return nil, nil, err
	}
	for _, note := range notesOn(kind, r) {
		fmt.Fprintf(a.stderr, "note: %s\n", note)
	}
	return kind, r.Game, nil
}

func notesOn(kind *games.Kind, r notation.Reading) (notes []string) {
	if r.Note.Text != "" {
		notes = append(notes, r.Note.Text)
	}
	if r.Err == nil && r.Game != nil && kind.Unreachable(r.Game) {
		notes = append(notes, games.UnreachableNote)
	}
	return notes
}
