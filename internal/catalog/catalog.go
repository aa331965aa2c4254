// Package catalog is the one place that lists the games, with their levels,
// solvers and boards. Front ends work with a [Game] from here, and never ask
// which game it is.
package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/connect4"
	"github.com/inarow/inarow/connect4/solver"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

// The codes of the catalog's refusals.
const (
	CodeUnknownGame  game.Code = "unknown_game"
	CodeUnknownLevel game.Code = "unknown_level"
)

// Options set up the exact search. The zero value is a 64 MB table, every core
// and the book.
type Options = solver.Options

// Catalog holds the games and their solvers. It is safe for concurrent use.
type Catalog struct {
	games []*Game
	exact *solver.Solver
}

// IDs returns the games' ids. The first is the default.
func IDs() []string { return []string{connect4.ID, simpei.ID} }

// LevelsOf returns [Game.AllLevels] for one of IDs. It needs no solver, so help
// texts work even where no table can be had.
func LevelsOf(id string) []string { return newGames(nil)[slices.Index(IDs(), id)].AllLevels() }

// New returns the catalog. It is cheap: no table is touched until it is used.
func New(options Options) (*Catalog, error) {
	exact, err := solver.New(options)
	if err != nil {
		return nil, err
	}
	return &Catalog{games: newGames(exact), exact: exact}, nil
}

func newGames(exact *solver.Solver) []*Game { return []*Game{newConnect4(exact), newSimpei()} }

// Close gives the table's memory back. The catalog is of no use afterwards.
func (c *Catalog) Close() { c.exact.Close() }

// Games returns every game, in the order of IDs.
func (c *Catalog) Games() []*Game { return c.games }

// Game returns the game with an id.
func (c *Catalog) Game(id string) (*Game, error) {
	for _, g := range c.games {
		if strings.EqualFold(g.ID, id) {
			return g, nil
		}
	}
	return nil, unknown(CodeUnknownGame, "game", id, IDs())
}

// unknown refuses a name, and lists the right ones.
func unknown(code game.Code, what, name string, known []string) error {
	const longestEcho = 40
	if runes := []rune(name); len(runes) > longestEcho {
		name = string(runes[:longestEcho]) + "…"
	}
	choices := strings.Join(known, ", ")
	detail := fmt.Sprintf("unknown %s %q: the %[1]ss are %[3]s", what, name, choices)
	if name == "" {
		detail = fmt.Sprintf("no %s was given: the %[1]ss are %s", what, choices)
	}
	return &game.Error{Code: code, Detail: detail, Params: map[string]string{what: name, "choices": choices}}
}
