package games

import (
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/match"
)

// Level is one of a game's computer players.
type Level struct {
	ID string
	// New returns a player for one goroutine at a time. Exact is the game's
	// own Solver.Analyzer.
	New func(exact game.Analyzer, seed uint64) game.Player
	// Searches marks a level that may hold a core for more than a moment.
	Searches bool
}

// Unaided is Level.New for a player that has no use for the solver.
func Unaided(player func(seed uint64) game.Player) func(game.Analyzer, uint64) game.Player {
	return func(_ game.Analyzer, seed uint64) game.Player { return player(seed) }
}

// random is every game's level for programs.
var random = Level{ID: "random", New: Unaided(match.Random)}

// Levels returns the ids of the levels for people, weakest first.
func (d *Descriptor) Levels() (ids []string) {
	for _, l := range d.Players {
		ids = append(ids, l.ID)
	}
	return ids
}

// AllLevels returns Levels, and then the level for programs.
func (d *Descriptor) AllLevels() []string { return append(d.Levels(), random.ID) }

// Level returns the level with an id.
func (d *Descriptor) Level(id string) (Level, error) {
	for _, l := range append([]Level{random}, d.Players...) {
		if strings.EqualFold(l.ID, id) {
			return l, nil
		}
	}
	return Level{}, unknown(CodeUnknownLevel, "level", id, d.AllLevels())
}

// Player returns a new player of a level, for one goroutine at a time.
func (k *Kind) Player(level string, seed uint64) (game.Player, error) {
	l, err := k.Level(level)
	if err != nil {
		return nil, err
	}
	return l.New(k.Analyzer, seed), nil
}
