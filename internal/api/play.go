package api

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// maxMovetime, in milliseconds, fits inside the server's limit on a search.
const maxMovetime = 29_000

func viewPosition(_ context.Context, p Position) (games.View, error) { return p.Kind.View(p.Game), nil }

// RandomSeed makes up a seed that survives being read as a JSON number.
func RandomSeed() uint64 { return rand.Uint64N(1 << 53) }

// MoveRequest asks for a level's move.
type MoveRequest struct {
	Position
	Level  string
	Seed   uint64
	Limits game.Limits
}

func readMove(p *params) MoveRequest {
	r := MoveRequest{Position: readPosition(p), Level: p.text("level"), Seed: p.Seed()}
	if text := p.text("seed"); text != "" {
		var err error
		r.Seed, err = strconv.ParseUint(text, 10, 64)
		p.need(err == nil, "seed", "a whole number from 0 to 2^64-1")
	}
	r.Limits.Depth = p.number("depth", 0, 1, game.MaxMoves)
	r.Limits.Time = time.Duration(p.number("movetime", 0, 1, maxMovetime)) * time.Millisecond
	return r
}

func (r MoveRequest) searches() bool {
	level, _ := r.Kind.Level(r.Level) // Move refuses an unknown one at once
	return level.Searches && r.Game.Result() == game.Ongoing
}

// Reply is a level's move.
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

// Move returns a level's move. A search that ctx cuts short is an error, since
// its move is not the one that was asked for.
func Move(ctx context.Context, r MoveRequest) (Reply, error) {
	level, err := r.Kind.Level(r.Level)
	if err != nil {
		return Reply{}, err
	}
	choice, err := level.New(r.Kind.Analyzer, r.Seed).Choose(ctx, r.Game, r.Limits)
	return Reply{
		Pos: r.Game.String(), Move: choice.Move, Level: level.ID, Seed: r.Seed,
		Depth: choice.Depth, Nodes: choice.Nodes, Time: float64(choice.Time.Microseconds()) / 1000,
	}, cmp.Or(err, ctx.Err())
}
