package api

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// params reads one question's parameters. It keeps the first fault, and what it
// returns after one is of no use, so that a reader needs no checks of its own.
type params struct {
	Env
	text func(name string) string
	err  error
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

func (p *params) position(kind *games.Kind, text string) Position {
	g, err := kind.Parse(text)
	if p.check(err); err != nil {
		g = kind.Start
	}
	return Position{kind, g}
}

// move refuses an illegal move before it can wait for a core.
func (p *params) move(g game.Game) string {
	move := p.text("move")
	p.need(move != "", "move", "a move")
	_, err := g.Play(move)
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
