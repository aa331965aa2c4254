// Package scorecard reports a player's rating and mistakes: as JSON, as text, as
// a file of positions and as a page.
package scorecard

import (
	"cmp"
	"math"
	"slices"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/rating"
)

// Run is what a card is made from.
type Run struct {
	Kind   *games.Kind
	Ladder rating.Ladder
	Player string
	Seed   uint64
	// Planned and ToJudge are the numbers of games that were asked for.
	Planned, ToJudge int
	Result           rating.Result
	Review           rating.Review
}

// Card is the report. Its exported fields are the JSON, in which a figure that is
// unbounded or unknown is null.
type Card struct {
	Game       string `json:"game"`
	Player     string `json:"player"`
	Seed       uint64 `json:"seed"`
	Rating     *int   `json:"rating"`
	Low        *int   `json:"low"`
	High       *int   `json:"high"`
	Error      *int   `json:"error"`
	GamesError *int   `json:"games_error"`
	// Bound is set after a clean sweep, when Rating is the interval's one finite end.
	Bound     *string `json:"bound"`
	OffLadder *string `json:"off_ladder"`
	Nearest   *string `json:"nearest"`
	Score
	DistinctGames int        `json:"distinct_games"`
	Complete      bool       `json:"complete"`
	Opponents     []Opponent `json:"opponents"`
	Forfeits      []Forfeit  `json:"forfeits"`
	Warnings      []Warning  `json:"warnings"`
	BestMoves     BestMoves  `json:"best_moves"`
	Mistakes      Mistakes   `json:"mistakes"`

	run Run
}

// Score is the player's.
type Score struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

func (s *Score) add(outcome game.Outcome) {
	s.Games++
	*[...]*int{&s.Losses, &s.Draws, &s.Wins}[outcome-game.Loss]++
}

// Opponent is the player's score against one level.
type Opponent struct {
	Level  string `json:"level"`
	Rating int    `json:"rating"`
	Score
}

// Forfeit is a game that the player lost without playing on.
type Forfeit struct {
	Game   int    `json:"game"`
	Pos    string `json:"pos"`
	Reason string `json:"reason"`
}

// BestMoves is the player's accuracy.
type BestMoves struct {
	Best    int      `json:"best"`
	Choices int      `json:"choices"`
	Share   *float64 `json:"share"`
}

// Mistakes are those of the games that were judged. Counts take in repeats, and
// Positions has each mistake once.
type Mistakes struct {
	Games     int        `json:"games"`
	Count     int        `json:"count"`
	Chances   int        `json:"chances"`
	ByPhase   []Phase    `json:"by_phase"`
	ByReason  []Reason   `json:"by_reason"`
	Positions []Position `json:"positions"`
}

// Phase counts the mistakes of one stretch of the game.
type Phase struct {
	Phase   string `json:"phase"`
	From    int    `json:"from"`
	Count   int    `json:"count"`
	Chances int    `json:"chances"`
}

// Cause is the coach's plainest reason for a mistake.
type Cause struct {
	Code coach.Code `json:"reason"`
	By   coach.By   `json:"by"`
}

// Reason counts the mistakes with one cause.
type Reason struct {
	Cause
	Text  string `json:"text"`
	Count int    `json:"count"`
}

// Position is a mistake, and the position before it.
type Position struct {
	Pos       string        `json:"pos"`
	Move      string        `json:"move"`
	Best      []string      `json:"best"`
	Verdict   coach.Verdict `json:"verdict"`
	Value     api.Value     `json:"value"`
	BestValue api.Value     `json:"best_value"`
	Phase     string        `json:"phase"`
	Cause
	Text  string `json:"text"`
	Game  int    `json:"game"`
	Times int    `json:"times"`
}

// New sums a run up.
func New(run Run) Card {
	c := Card{
		Game: run.Kind.ID, Player: run.Player, Seed: run.Seed, DistinctGames: run.Result.Distinct,
		Complete:  len(run.Result.Games) == run.Planned && run.Review.Games == run.ToJudge,
		Opponents: []Opponent{}, Forfeits: []Forfeit{}, Mistakes: newMistakes(run.Kind, run.Review), run: run,
		BestMoves: BestMoves{Best: run.Review.Accuracy.Best, Choices: run.Review.Accuracy.Choices},
	}
	if share, ok := run.Review.Accuracy.Share(); ok {
		c.BestMoves.Share = &share
	}
	scores := map[string]Score{}
	for _, g := range run.Result.Games {
		score := scores[g.Opponent.Level]
		score.add(g.Outcome())
		scores[g.Opponent.Level] = score
		c.add(g.Outcome())
		if g.Forfeit != nil {
			c.Forfeits = append(c.Forfeits, Forfeit{g.Number, g.Game.String(), g.Forfeit.Error()})
		}
	}
	for _, o := range run.Ladder {
		if score, met := scores[o.Level]; met {
			c.Opponents = append(c.Opponents, Opponent{o.Level, o.Rating.Rating, score})
		}
	}
	if steps := run.Result.Steps; len(steps) > 0 {
		c.place(steps[len(steps)-1].Estimate)
	}
	c.Warnings = c.warnings()
	return c
}

func (c *Card) place(e rating.Estimate) {
	c.Rating, c.Low, c.High = whole(e.Rating), whole(e.Low), whole(e.High)
	c.Error, c.GamesError = whole((e.High-e.Low)/2), whole(e.GamesError)
	switch {
	case c.High == nil:
		c.Rating, c.Bound = c.Low, new("at_least")
	case c.Low == nil:
		c.Rating, c.Bound = c.High, new("at_most")
	}
	// After a short sweep, the bound is all that is known, and it may be on the ladder.
	switch ladder := c.run.Ladder; {
	case *c.Rating > ladder.Top().Rating.Rating && c.Low != nil:
		c.OffLadder = new("above")
	case *c.Rating < ladder[0].Rating.Rating && c.High != nil:
		c.OffLadder = new("below")
	}
	c.Nearest = new(c.run.Ladder.Nearest(float64(*c.Rating)).Level)
}

func whole(points float64) *int {
	if math.IsInf(points, 0) {
		return nil
	}
	return new(int(math.Round(points)))
}

func newMistakes(kind *games.Kind, review rating.Review) Mistakes {
	m := Mistakes{Games: review.Games, ByPhase: []Phase{}, ByReason: []Reason{}, Positions: []Position{}}
	for _, phase := range review.Phases {
		m.Count, m.Chances = m.Count+phase.Mistakes, m.Chances+phase.Chances
		m.ByPhase = append(m.ByPhase, Phase{phase.Name, phase.From, phase.Mistakes, phase.Chances})
	}
	for _, one := range review.Mistakes {
		cause, before := causeOf(one.Reason()), api.Position{Kind: kind, Game: one.Before}
		m.Positions = append(m.Positions, Position{
			one.Before.String(), one.Move, one.Best, one.Verdict, before.Value(one.Value), before.Value(one.BestValue),
			one.Phase, cause, one.Sentence(), one.Game, one.Times,
		})
		at := slices.IndexFunc(m.ByReason, func(r Reason) bool { return r.Cause == cause })
		if at < 0 {
			at, m.ByReason = len(m.ByReason), append(m.ByReason, Reason{Cause: cause, Text: cause.label()})
		}
		m.ByReason[at].Count += one.Times
	}
	slices.SortStableFunc(m.ByReason, func(a, b Reason) int { return cmp.Compare(b.Count, a.Count) })
	return m
}
