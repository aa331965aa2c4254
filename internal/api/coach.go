package api

import (
	"cmp"
	"context"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// quickReviewMoves is the most moves that a game whose values are looked up may
// have and still be coached in a moment.
const quickReviewMoves = 60

// coached is a position that the coach is asked about.
type coached struct{ Position }

func (c coached) searches() bool { return c.Kind.Search != nil || c.Game.Len() > quickReviewMoves }

func (p Position) coach() *coach.Coach { return coach.New(p.Kind.Analyzer) }

// Judgement is a coach.Judgement whose values carry their scores.
type Judgement struct {
	coach.Judgement
	Value     Value `json:"value"`
	BestValue Value `json:"best_value"`
}

// judgement returns j, which is about a move in the position.
func (p Position) judgement(j coach.Judgement) Judgement {
	return Judgement{j, p.Value(j.Value), p.Value(j.BestValue)}
}

type explainRequest struct {
	coached
	move string
}

func readExplain(p *params) explainRequest {
	position := readPatient(p)
	return explainRequest{coached{position}, p.move(position.Game)}
}

// Explanation is the judgement of one move in a position.
type Explanation struct {
	Pos string `json:"pos"`
	Judgement
}

func explain(ctx context.Context, r explainRequest) (any, error) {
	j, answered, err := games.InTime(ctx, r.Kind, func(ctx context.Context) (coach.Judgement, error) {
		return r.coach().Explain(ctx, r.Game, r.move)
	})
	if answered || err != nil {
		return Explanation{r.Game.String(), r.judgement(j)}, err
	}
	o, err := coach.Opine(ctx, r.Kind.Estimator, r.Game, r.move)
	return estimated[Opinion]{r.Game.String(), r.opinion(o)}, err
}

// readCoached reads a position that is still in play.
func readCoached(p *params) coached {
	position := readPatient(p)
	_, err := game.InPlay[game.Game](position.Game)
	p.check(err)
	return coached{position}
}

// Hint is both steps of a hint.
type Hint struct {
	Pos   string     `json:"pos"`
	Value Value      `json:"value"`
	Look  coach.Look `json:"look"`
	Move  Judgement  `json:"move"`
	// Threat is how the opponent wins, where every move loses.
	Threat *coach.Reason `json:"threat,omitempty"`
}

func hint(ctx context.Context, r coached) (any, error) {
	found, err := r.Kind.Hint(ctx, r.Game)
	if s := found.Estimated; s != nil {
		return estimated[suggestion]{r.Game.String(), suggestion{s.Look, r.opinion(s.Answer)}}, err
	}
	h := found.Exact
	return Hint{r.Game.String(), r.Value(h.Value), h.Look, r.judgement(h.Answer), h.Threat}, err
}

// ReviewRequest asks about the moves numbered From to To, as coach.Coach.Review
// takes them.
type ReviewRequest struct {
	Position
	From, To int
	// Compact leaves out each reason's Pos, which repeats the whole game so far.
	Compact bool
	// ExactFrom spares the solver the moves before it, where there may be estimates.
	ExactFrom int
}

func readReview(p *params) ReviewRequest {
	// A page that asks for a few moves at a time may overshoot the longest game.
	const farthest = 2 * game.MaxMoves
	position, from := readPatient(p), p.number("from", 1, 1, farthest)
	return ReviewRequest{position, from, p.number("to", farthest, from, farthest), p.flag("compact"), p.number("exact_from", 1, 1, farthest)}
}

func (r ReviewRequest) searches() bool { return coached{r.Position}.searches() }

// Review is the judgements of some or all of a game's moves.
type Review struct {
	Pos string `json:"pos"`
	// Total is the number of moves in the game.
	Total  int         `json:"total"`
	Result game.Result `json:"result"`
	Moves  []Judgement `json:"moves"`
	// ExactFrom comes with Estimate, and is the number of the move after its last.
	ExactFrom int              `json:"exact_from,omitempty"`
	Estimate  *EstimatedReview `json:"estimate,omitempty"`
	// Summary is set when Moves is the whole game.
	Summary *coach.Summary `json:"summary,omitempty"`
	// Lead comes with Summary, and has the first player and then the second.
	Lead []Lead `json:"lead,omitempty"`
}

// Lead is the numbers of the moves that a side has most to learn from.
type Lead struct {
	Side  game.Side `json:"side"`
	Moves []int     `json:"moves"`
}

// ReviewGame judges a game's moves.
func ReviewGame(ctx context.Context, r ReviewRequest) (Review, error) {
	g := r.Game
	judged, err := r.Kind.Review(ctx, g, r.From, r.To, r.ExactFrom)
	if err != nil {
		return Review{}, err
	}
	// before returns the position in which a move was played, and trims its reasons.
	before := func(number int, reasons []coach.Reason) Position {
		for i := 0; r.Compact && i < len(reasons); i++ {
			reasons[i].Pos = ""
		}
		return Position{r.Kind, g.Prefix(number - 1)}
	}
	review := Review{Pos: g.String(), Total: g.Len(), Result: g.Result(), Moves: []Judgement{}}
	for _, j := range judged.Exact {
		review.Moves = append(review.Moves, before(j.Number, j.Reasons).judgement(j))
	}
	for _, o := range judged.Estimated {
		review.Estimate, review.ExactFrom = cmp.Or(review.Estimate, &EstimatedReview{}), o.Number+1
		review.Estimate.Moves = append(review.Estimate.Moves, before(o.Number, o.Reasons).opinion(o))
	}
	switch summary := judged.Summary(); {
	case judged.Len() < review.Total:
	case review.Estimate != nil:
		review.Estimate.Summary = &LikelySummary{summary.Sides, summary.Deciding}
	default:
		review.Summary = &summary
		review.Lead = []Lead{{game.First, coach.Lead(judged.Exact, game.First)}, {game.Second, coach.Lead(judged.Exact, game.Second)}}
	}
	return review, nil
}
