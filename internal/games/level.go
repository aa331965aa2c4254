package games

import (
	"fmt"
	"slices"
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
	// Deepens marks a level that obeys game.Limits.
	Deepens bool
}

// Unaided is Level.New for a player that has no use for the solver.
func Unaided(player func(seed uint64) game.Player) func(game.Analyzer, uint64) game.Player {
	return func(_ game.Analyzer, seed uint64) game.Player { return player(seed) }
}

// random is every game's level for programs.
var random = Level{ID: "random", New: Unaided(match.Random)}

// Ladder returns the levels rung-1 to rung-top, given the player of rung n. Only
// the rungs above unaided are given the solver, and those search if it does.
func Ladder[S game.Analyzer](top, unaided int, searches bool, rung func(n int, exact S, seed uint64) game.Player) (ladder []Level) {
	for n := 1; n <= top; n++ {
		ladder = append(ladder, Level{
			ID: fmt.Sprintf("rung-%d", n), Searches: searches && n > unaided,
			New: func(exact game.Analyzer, seed uint64) game.Player {
				var solver S
				if n > unaided {
					solver = exact.(S)
				}
				return rung(n, solver, seed)
			},
		})
	}
	return ladder
}

func idsOf(levels []Level) []string {
	ids := make([]string, len(levels))
	for i, l := range levels {
		ids[i] = l.ID
	}
	return ids
}

// Levels returns the ids of the named levels for people, weakest first.
func (d *Descriptor) Levels() []string { return idsOf(d.Players) }

// Rungs returns the ids of the ladder's levels, weakest first.
func (d *Descriptor) Rungs() []string { return idsOf(d.Ladder) }

func (d *Descriptor) allLevels() []Level { return slices.Concat(d.Players, []Level{random}, d.Ladder) }

// AllLevels returns Levels, then the level for programs, and then Rungs.
func (d *Descriptor) AllLevels() []string { return idsOf(d.allLevels()) }

// LevelChoices is AllLevels in a few words, for people to read.
func (d *Descriptor) LevelChoices() string {
	choices := append(d.Levels(), random.ID)
	if rungs := d.Rungs(); len(rungs) > 0 {
		choices = append(choices, rungs[0]+" to "+rungs[len(rungs)-1])
	}
	return strings.Join(choices, ", ")
}

// Level returns the level with an id.
func (d *Descriptor) Level(id string) (Level, error) {
	for _, l := range d.allLevels() {
		if strings.EqualFold(l.ID, id) {
			return l, nil
		}
	}
	err := unknown(CodeUnknownLevel, "level", id, []string{d.LevelChoices()})
	if d.Estimator != nil && strings.EqualFold(id, "perfect") {
		err.Detail = d.ID + " is too large for perfect play: the levels are " + d.LevelChoices()
	}
	// Programs split these at the commas, so neither holds a range.
	err.Params["choices"] = strings.Join(append(d.Levels(), random.ID), ", ")
	err.Params["rungs"] = strings.Join(d.Rungs(), ", ")
	return Level{}, err
}

// Player returns a new player of a level, for one goroutine at a time.
func (k *Kind) Player(level string, seed uint64) (game.Player, error) {
	l, err := k.Level(level)
	if err != nil {
		return nil, err
	}
	return l.New(k.Analyzer, seed), nil
}
