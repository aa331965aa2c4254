package games

import (
	"fmt"
	"strings"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/study"
	"github.com/inarow/inarow/internal/trainer"
)

// The codes for names that mean nothing.
const (
	CodeUnknownGame  game.Code = "unknown_game"
	CodeUnknownLevel game.Code = "unknown_level"
	// CodeBadSize is a [Family]'s refusal.
	CodeBadSize game.Code = "bad_size"
)

// List is the games that a program has. The first is the default. It needs no
// solver, so help texts work even where no table can be had.
type List []*Descriptor

// IDs returns the games' ids.
func (l List) IDs() (ids []string) {
	for _, d := range l {
		ids = append(ids, d.ID)
	}
	return ids
}

// Kind is a game with its solver. It is safe for concurrent use.
type Kind struct {
	*Descriptor
	Solver
	Settings
	members *members // nil for a game with one size
}

// Settings are one user's.
type Settings struct {
	// Notation is how the user writes positions, and wants moves printed.
	Notation notation.Options
	// AnySize lets a position's Kaggle configuration pick a [Kind.Sibling].
	AnySize bool
	// Patience replaces DefaultPatience.
	Patience time.Duration
}

// Workshop returns what builds and proves the game's puzzles.
func (k *Kind) Workshop() study.Workshop {
	return study.Workshop{Source: k.Puzzles, Start: k.Start, Parse: k.Parse, Player: k.Player, Analyzer: k.Analyzer}
}

// Trainer returns the game's trainer, and refuses a game that has none.
func (k *Kind) Trainer() (trainer.Trainer, error) {
	if k.Training == nil {
		return trainer.Trainer{}, &game.Error{Code: trainer.CodeNoTrainer, Detail: k.Name + " has no trainer"}
	}
	return trainer.New(k.Training, trainer.Rules{Parse: k.Parse, Analyzer: k.Analyzer, Key: k.Puzzles.IDOf})
}

// Catalog is a [List] whose games have their solvers.
type Catalog []*Kind

// Open gives each game a solver. It is cheap: no table is touched until it is used.
func (l List) Open(options Options) (c Catalog, err error) {
	for _, d := range l {
		solver, err := d.NewSolver(options)
		if err != nil {
			c.Close()
			return nil, err
		}
		kind := &Kind{Descriptor: d, Solver: solver}
		if d.Sizes != nil {
			kind.members = newMembers(kind, options)
		}
		c = append(c, kind)
	}
	return c, nil
}

// Close gives the solvers' memory back. The catalog is of no use afterwards.
func (c Catalog) Close() {
	for _, k := range c {
		if k.Search != nil {
			k.Search.Close()
		}
		if k.members != nil {
			k.members.shelf.close()
		}
	}
}

// Game returns the game with an id: a listed one, or one of its other sizes.
func (c Catalog) Game(id string) (*Kind, error) {
	var ids []string
	for _, k := range c {
		if strings.EqualFold(k.ID, id) {
			return k, nil
		}
		ids = append(ids, k.ID)
	}
	for _, k := range c {
		if member, err := k.members.find(id); member != nil || err != nil {
			return member, err
		}
	}
	return nil, unknown(CodeUnknownGame, "game", id, ids)
}

// unknown refuses a name, and lists the right ones.
func unknown(code game.Code, what, name string, known []string) *game.Error {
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
