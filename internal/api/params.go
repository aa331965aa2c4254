package api

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/notation"
)

// params reads one question's parameters. It keeps the first fault, and what it
// returns after one is of no use, so that a reader needs no checks of its own.
type params struct {
	Env
	text func(name string) string
	err  error
	// written is the kind, with the user's notation, once a position has been read.
	written *games.Kind
}

func (p *params) check(err error) { p.err = cmp.Or(p.err, err) }

func (p *params) need(ok bool, name, wanted string) {
	if !ok {
		p.check(BadParameter(name, wanted))
	}
}

// Position is a game, and its kind.
type Position struct {
	Kind *games.Kind
	Game game.Game
}

func readCatalog(p *params) games.Catalog { return p.Games }

func readKind(p *params) *games.Kind { return p.kind(p.text("game")) }

func readPosition(p *params) Position { return p.position(readKind(p), p.text("pos")) }

func (p *params) kind(id string) *games.Kind {
	kind, err := p.Games.Game(id)
	p.check(err)
	return cmp.Or(kind, p.Games[0])
}

// position reads a position as the user wrote it. The answer will count columns as
// that does.
func (p *params) position(kind *games.Kind, text string) Position {
	kind = p.withNotation(kind)
	if p.err != nil {
		return Position{kind, kind.Start}
	}
	r := kind.Read(text)
	if p.check(namingParameters(r.Err)); r.Err != nil {
		r.Game = kind.Start
	}
	return Position{kind, r.Game}
}

func (p *params) withNotation(kind *games.Kind) *games.Kind {
	base, err := notation.ParseBase(p.text(notation.OptionZeroBased))
	p.need(err == nil, notation.OptionZeroBased, "true or false")
	p.written = kind.With(notation.Options{Base: base, Column: p.text(notation.OptionColumn), First: p.text(notation.OptionFirst)})
	option, wanted := p.written.Parser().Check()
	p.need(option == "", option, wanted)
	return p.written
}

var flagsAsParameters = strings.NewReplacer(
	"--zero-based=", "zero_based=", "leave out --zero-based", "leave out zero_based", "--zero-based", "zero_based=true",
	"--column names", "column= names", "--column ", "column=", "--column", "column=", "--first ", "first=")

// namingParameters rewords a refusal that names a command's flags.
func namingParameters(err error) error {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		reworded := *refusal
		reworded.Detail = flagsAsParameters.Replace(refusal.Detail)
		return &reworded
	}
	return err
}

// move refuses an illegal move before it can wait for a core. It follows a position.
func (p *params) move(g game.Game) string {
	p.need(p.text("move") != "", "move", "a move")
	move, err := p.written.Parser().Move(g, p.text("move"))
	p.check(err)
	return move
}

// number reads a whole number. Empty or absent, it is fallback.
func (p *params) number(name string, fallback, least, most int) int {
	if p.text(name) == "" {
		return fallback
	}
	n, err := strconv.Atoi(p.text(name))
	p.need(err == nil && least <= n && n <= most, name, fmt.Sprintf("a whole number from %d to %d", least, most))
	return n
}

// flag reads true or false. Empty or absent, it is false.
func (p *params) flag(name string) bool {
	value, err := strconv.ParseBool(cmp.Or(p.text(name), "false"))
	p.need(err == nil, name, "true or false")
	return value
}
