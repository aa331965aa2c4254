package catalog

import (
	"context"
	"strings"

	"github.com/inarow/inarow/game"
)

// SeedRange bounds the seeds that front ends make up, so that they survive
// being read as a JSON number.
const SeedRange = 1 << 53

// level is one of a game's computer players.
type level struct {
	id  string
	new func(seed uint64) game.Player
	// searches marks a level that may hold a core for more than a moment.
	searches bool
	// unlisted marks a level that is for programs only.
	unlisted bool
}

// Levels returns the ids of the levels for people, weakest first.
func (k *Game) Levels() []string {
	var ids []string
	for _, l := range k.levels {
		if !l.unlisted {
			ids = append(ids, l.id)
		}
	}
	return ids
}

// AllLevels returns Levels, and then the levels for programs.
func (k *Game) AllLevels() []string {
	ids := make([]string, len(k.levels))
	for i, l := range k.levels {
		ids[i] = l.id
	}
	return ids
}

func (k *Game) level(id string) (level, error) {
	for _, l := range k.levels {
		if strings.EqualFold(l.id, id) {
			return l, nil
		}
	}
	return level{}, unknown(CodeUnknownLevel, "level", id, k.AllLevels())
}

// Player returns a new player of a level, for one goroutine at a time.
func (k *Game) Player(level string, seed uint64) (game.Player, error) {
	l, err := k.level(level)
	if err != nil {
		return nil, err
	}
	return l.new(seed), nil
}

// LevelSearches reports whether a level may hold a core for more than a moment.
func (k *Game) LevelSearches(level string) bool {
	l, _ := k.level(level)
	return l.searches
}

// Reply is a level's move, as the move command and route give it.
type Reply struct {
	Pos   string `json:"pos"`
	Move  string `json:"move"`
	Level string `json:"level"`
	Seed  uint64 `json:"seed"`
	Depth int    `json:"depth"`
	Nodes uint64 `json:"nodes"`
	// Time is in milliseconds.
	Time float64 `json:"time_ms"`
}

// Reply returns a level's move in g. A search that ctx cuts short is an error,
// since its move is not the one that was asked for.
func (k *Game) Reply(ctx context.Context, g game.Game, level string, seed uint64, limits game.Limits) (Reply, error) {
	l, err := k.level(level)
	if err != nil {
		return Reply{}, err
	}
	choice, err := l.new(seed).Choose(ctx, g, limits)
	if err != nil {
		return Reply{}, err
	}
	if err := ctx.Err(); err != nil {
		return Reply{}, err
	}
	return Reply{
		Pos: g.String(), Move: choice.Move, Level: l.id, Seed: seed,
		Depth: choice.Depth, Nodes: choice.Nodes, Time: float64(choice.Time.Microseconds()) / 1000,
	}, nil
}
