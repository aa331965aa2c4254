package pipe

import (
	"context"
	"encoding/binary"
	"sync"
	"sync/atomic"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/progress"
)

// noScore stands for a full column, as in solve's output, and for a finished game.
const noScore = -1000

// table describes a body with a row for each position.
type table struct {
	Shape []int `json:"shape"`
}

// solve is the analysis route, except that it waits for exact values however long they take.
func (s Server) solve(ctx context.Context, r request) reply {
	kind, g, err := s.onePosition(r)
	if err != nil {
		return refusal(err)
	}
	query := games.Query{EveryMove: true, OutcomeOnly: r.Params["weak"] == "true"}
	analysis, err := api.Analyze(ctx, api.AnalysisRequest{Position: api.Position{Kind: kind, Game: g}, Query: query})
	if err != nil {
		return refusal(err)
	}
	return reply{Answer: analysis}
}

// scores answers with a little-endian int16 for each position or, if the parameter
// "all" is set, for each of its columns.
func (s Server) scores(ctx context.Context, r request) reply {
	b, err := s.readBatch(r)
	if err != nil {
		return refusal(err)
	}
	query := games.Query{EveryMove: r.Params["all"] == "true", OutcomeOnly: r.Params["weak"] == "true"}
	width, shape := 1, []int{}
	if query.EveryMove {
		width, shape = b.kind.Size.Columns, []int{b.kind.Size.Columns}
	}
	if width == 0 || b.kind.Score == nil && !query.OutcomeOnly {
		return refusal(api.BadParameter("game", "one with columns and scores: "+b.kind.Name+" has only outcomes, and solve gives each move's"))
	}

	// A bad position at the end must not cost the hours that the others took.
	checked := s.each(ctx, b, func(_ int, g game.Game) error {
		if g.Result() != game.Ongoing && r.Params["mask_finished"] != "true" {
			return game.OverError(g.Result())
		}
		return nil
	})
	if checked.Problem != nil {
		return checked
	}

	meter := progress.Start(s.Stderr, "solve", int64(b.count))
	defer meter.Done()
	body := make([]byte, 2*width*b.count)
	solved := s.each(ctx, b, func(i int, g game.Game) error {
		defer meter.Add(1)
		return scoreRow(ctx, b.kind, g, query, body[2*width*i:][:2*width])
	})
	if solved.Problem != nil {
		return solved
	}
	return reply{Answer: table{shape}, body: body}
}

func scoreRow(ctx context.Context, kind *games.Kind, g game.Game, query games.Query, row []byte) error {
	put := func(column, score int) { binary.LittleEndian.PutUint16(row[2*column:], uint16(score)) }
	score := func(v game.Value) int {
		if query.OutcomeOnly {
			return int(v.Outcome)
		}
		return kind.Score(g, v)
	}
	for column := range len(row) / 2 {
		put(column, noScore)
	}
	if g.Result() != game.Ongoing {
		return nil
	}
	found, err := kind.Solve(ctx, g, query)
	if !query.EveryMove {
		put(0, score(found.Value))
	}
	for _, m := range found.Moves {
		put(int(m.Move[0]-'1'), score(m.Value))
	}
	return err
}

// each does work on every position, on all the threads, and refuses the first that
// fails. The results have their places, so unlike a pipeline it needs no queue, which
// would cost more than an easy position does.
func (s Server) each(ctx context.Context, b batch, work func(i int, g game.Game) error) (failure reply) {
	var (
		next atomic.Int64
		mu   sync.Mutex
		crew sync.WaitGroup
	)
	take := func() int { return int(next.Add(1) - 1) }
	fail := func(i int, err error) {
		next.Store(int64(b.count)) // every earlier position has been taken
		mu.Lock()
		defer mu.Unlock()
		if failure.Index == nil || i < *failure.Index {
			failure = refusal(err)
			failure.Index = &i
		}
	}
	for range min(s.Threads, b.count) {
		crew.Go(func() {
			for i := take(); i < b.count && ctx.Err() == nil; i = take() {
				g, err := b.at(i)
				if err == nil {
					err = work(i, g)
				}
				if err != nil {
					fail(i, err)
				}
			}
		})
	}
	crew.Wait()
	if err := ctx.Err(); err != nil {
		return refusal(err)
	}
	return failure
}
