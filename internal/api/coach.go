package api

import (
	"context"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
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
	return Judgement{j, p.value(j.Value), p.value(j.BestValue)}
}

type explainRequest struct {
	coached
	move string
}

func readExplain(p *params) explainRequest {
	position := readPosition(p)
	return explainRequest{coached{position}, p.move(position.Game)}
}

// Explanation is the judgement of one move in a position.
type Explanation struct {
	Pos string `json:"pos"`
	Judgement
}

func explain(ctx context.Context, r explainRequest) (Explanation, error) {
	j, err := r.coach().Explain(ctx, r.Game, r.move)
	return Explanation{r.Game.String(), r.judgement(j)}, err
}

// readCoached reads a position that is still in play.
func readCoached(p *params) coached {
	position := readPosition(p)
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

func hint(ctx context.Context, r coached) (Hint, error) {
	h, err := r.coach().Hint(ctx, r.Game)
	return Hint{r.Game.String(), r.value(h.Value), h.Look, r.judgement(h.Answer), h.Threat}, err
}

// ReviewRequest asks about the moves numbered From to To, as coach.Coach.Review
// takes them.
type ReviewRequest struct {
	Position
	From, To int
	// Compact leaves out each reason's Pos, which repeats the whole game so far.
	Compact bool
}

func readReview(p *params) ReviewRequest {
	// A page that asks for a few moves at a time may overshoot the longest game.
	const farthest = 2 * game.MaxMoves
	position, from := readPosition(p), p.number("from", 1, 1, farthest)
	return ReviewRequest{position, from, p.number("to", farthest, from, farthest), p.flag("compact")}
}

func (r ReviewRequest) searches() bool { return coached{r.Position}.searches() }

// Review is the judgements of some or all of a game's moves.
type Review struct {
	Pos string `json:"pos"`
	// Total is the number of moves in the game.
	Total  int         `json:"total"`
	Result game.Result `json:"result"`
	Moves  []Judgement `json:"moves"`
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
	review := Review{Pos: g.String(), Total: g.Len(), Result: g.Result(), Moves: []Judgement{}}
	var judged []coach.Judgement
	for j, err := range r.coach().Review(ctx, g, r.From, r.To) {
		if err != nil {
			return Review{}, err
		}
		if r.Compact {
			for i := range j.Reasons {
				j.Reasons[i].Pos = ""
			}
		}
		judged = append(judged, j)
		review.Moves = append(review.Moves, Position{r.Kind, g.Prefix(j.Number - 1)}.judgement(j))
	}
	if len(judged) == review.Total {
		review.Summary = new(coach.Summarize(judged))
		review.Lead = []Lead{{game.First, coach.Lead(judged, game.First)}, {game.Second, coach.Lead(judged, game.Second)}}
	}
	return review, nil
}
