package coach

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/inarow/inarow/game"
)

// How much of its advantage a move gives away, for an estimate to mind.
const (
	noticeableLoss = 0.1
	seriousLoss    = 0.3
)

// Opinion is a [Judgement] of a move in a position that hasn't been solved. It
// rests on a [game.Estimate]. Only its proved values, and the reasons and lines
// that go with those, are certain.
type Opinion struct {
	// Number counts both sides' moves, from 1.
	Number int       `json:"number"`
	Side   game.Side `json:"side"`
	Move   string    `json:"move"`
	// Likely is a guess at the verdict. It is Blunder only for a proved loss.
	Likely    Verdict     `json:"likely"`
	Advantage float64     `json:"advantage"`
	Proved    *game.Value `json:"proved,omitempty"`
	// Best lists the moves that look best, in alphabetical order.
	Best          []string    `json:"best"`
	BestAdvantage float64     `json:"best_advantage"`
	BestProved    *game.Value `json:"best_proved,omitempty"`
	// HadChoice is false when every legal move looked as good as the best.
	HadChoice bool `json:"choice"`
	// Reasons are plain tactics: a win, a block, or threats that can't all be met.
	Reasons []Reason `json:"reasons"`
	// Line and BetterLine are as in a Judgement, for a proved win or loss.
	Line       []string `json:"line"`
	BetterLine []string `json:"better_line"`
}

// Sentence gives the reasons in English, or is empty.
func (o Opinion) Sentence() string {
	return Judgement{Reasons: o.Reasons, Line: o.Line, BetterLine: o.BetterLine}.Sentence()
}

// Suggestion is a [Hint] that rests on an estimate.
type Suggestion struct {
	Look   Look    `json:"look"`
	Answer Opinion `json:"move"`
}

// Opine is [Coach.Explain] for a position that would take too long to solve.
func Opine(ctx context.Context, estimator game.Estimator, g game.Game, move string) (Opinion, error) {
	s, estimate := estimating(ctx, estimator, g)
	after := s.play(g, move)
	if s.err != nil {
		return Opinion{}, s.err
	}
	return s.opine(g, after.Moves()[g.Len()], estimate)
}

// Suggest is [Coach.Hint] for a position that would take too long to solve.
func Suggest(ctx context.Context, estimator game.Estimator, g game.Game) (Suggestion, error) {
	s, estimate := estimating(ctx, estimator, g)
	if s.err != nil {
		return Suggestion{}, s.err
	}
	move := estimate.Moves[0].Move
	if value := s.analysis(g).Value; value.Outcome != game.Draw {
		move = s.expert.choose(s, g, value)
	}
	o, err := s.opine(g, move, estimate)
	if err != nil {
		return Suggestion{}, err
	}
	look := s.expert.look(g, Judgement{Side: o.Side, Move: o.Move, Reasons: o.Reasons})
	if look.Code == LookArea {
		look.Code = LookPromising
	}
	look.Text, look.Cells = englishLook(look), append([]string{}, look.Cells...)
	return Suggestion{look, o}, nil
}

// estimating returns a study in which a draw stands for any value that isn't proved.
func estimating(ctx context.Context, estimator game.Estimator, g game.Game) (*study, game.Estimate) {
	if estimator == nil || g == nil {
		return &study{err: errors.New("an opinion needs an estimator and a game")}, game.Estimate{}
	}
	t := tactician{expertOf(g), estimator}
	s := &study{ctx: ctx, expert: t, analyses: map[string]game.Analysis{}}
	return s, t.lookAhead(s, g, 0)
}

func (s *study) opine(g game.Game, move string, e game.Estimate) (Opinion, error) {
	a, best := s.analysis(g), e.Moves[0]
	o := Opinion{Number: g.Len() + 1, Side: g.Turn(), Move: move, BestAdvantage: best.Advantage, BestProved: best.Proved}
	for _, m := range e.Moves {
		verdict := likelyVerdict(m, best)
		if verdict == Best {
			o.Best = append(o.Best, m.Move)
		}
		if m.Move == move {
			o.Likely, o.Advantage, o.Proved = verdict, m.Advantage, m.Proved
		}
	}
	slices.Sort(o.Best)
	o.HadChoice = len(o.Best) < len(e.Moves)

	value := a.Of(move)
	t := &trial{study: s, before: g, after: s.play(g, move), Judgement: Judgement{
		Side: o.Side, Move: move, Verdict: verdictOf(value, a.Value), Value: value, BestValue: a.Value,
	}}
	if value.Outcome != game.Draw {
		t.played = s.line(g, move, value)
	}
	if t.Verdict != Best && a.Value.Outcome != game.Draw {
		t.better = s.line(g, s.expert.choose(s, g, a.Value), a.Value)
	}
	if s.failed() {
		return Opinion{}, s.err
	}
	t.setReasons(plainest(t.patterns(), t.Verdict))
	o.Reasons, o.Line, o.BetterLine = t.Reasons, t.played.shown(), t.better.shown()
	return o, s.err
}

func likelyVerdict(m, best game.MoveEstimate) Verdict {
	switch given := best.Advantage - m.Advantage; {
	case m.Proved != nil || best.Proved != nil:
		return verdictOf(provedValue(m), provedValue(best))
	case given >= seriousLoss:
		return Mistake
	case given >= noticeableLoss:
		return Inaccuracy
	default:
		return Best
	}
}

func provedValue(m game.MoveEstimate) game.Value { return *cmp.Or(m.Proved, &game.Value{}) }

// tactician is an expert held to what a search that stops short can prove.
type tactician struct {
	expert
	estimator game.Estimator
}

// lookAhead gives s the values of g's moves, so that it needs no solver for them.
func (t tactician) lookAhead(s *study, g game.Game, depth int) game.Estimate {
	e, err := t.estimator.Estimate(s.ctx, g, depth)
	if err == nil && len(e.Moves) == 0 {
		err = errors.New("the estimate has no moves")
	}
	moves := make([]game.MoveValue, len(e.Moves))
	for i, m := range e.Moves {
		moves[i] = game.MoveValue{Move: m.Move, Value: provedValue(m)}
	}
	s.analyses[g.String()], s.err = game.NewAnalysis(moves), cmp.Or(s.err, err)
	return e
}

func (t tactician) choose(s *study, g game.Game, v game.Value) string {
	if _, known := s.analyses[g.String()]; !known {
		t.lookAhead(s, g, v.Plies)
	}
	return t.expert.choose(s, g, v)
}

func (t tactician) direct(judged *trial) []finding {
	if e, ok := t.expert.(interface{ urgent(*trial) []finding }); ok {
		return e.urgent(judged)
	}
	return nil
}

// wins leaves out a threat that is said to decide the game from afar.
func (t tactician) wins(s *study, l line) []pattern {
	return slices.DeleteFunc(t.expert.wins(s, l), func(p pattern) bool { return p.code == CodeOwnParity || p.code == CodeLastingThreat })
}
