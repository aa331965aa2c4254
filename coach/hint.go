package coach

import (
	"context"
	"slices"

	"github.com/inarow/inarow/game"
)

// Hint helps with a move in two steps: Look, and then Answer.
type Hint struct {
	// Value is the worth of the position to the side to move.
	Value game.Value `json:"value"`
	Look  Look       `json:"look"`
	// Answer is a best move, with its reasons.
	Answer Judgement `json:"move"`
	// Threat is how the opponent wins, where every move loses.
	Threat *Reason `json:"threat,omitempty"`
}

// Look says what to look at, and doesn't name the move.
type Look struct {
	Code  LookCode `json:"code"`
	Cells []string `json:"cells"`
	// Text is the hint in English.
	Text string `json:"text"`
}

// LookCode is the kind of a Look.
type LookCode string

// With these, a Look's cells are the pieces that take part.
const (
	LookWin    LookCode = "win"
	LookDefend LookCode = "defend"
	LookAttack LookCode = "attack"
	LookDanger LookCode = "danger"
	LookParity LookCode = "parity"
)

const (
	// LookFling points at the pieces to catch.
	LookFling LookCode = "fling"
	// LookCentre advises a move near the centre.
	LookCentre LookCode = "centre"
	// LookArea points at a few cells, among which the move is.
	LookArea LookCode = "area"
	// LookPromising is LookArea in a [Suggestion], whose move may not be a best one.
	LookPromising LookCode = "promising"
	// LookFree says that every move draws.
	LookFree LookCode = "free"
	// LookLost says that every move loses, and none later than another. It points
	// at the pieces of the hint's Threat.
	LookLost LookCode = "lost"
)

// Hint returns a hint for the side to move in g.
func (c *Coach) Hint(ctx context.Context, g game.Game) (Hint, error) {
	s := c.study(ctx, g)
	if s.err != nil {
		return Hint{}, s.err
	}
	value := s.analysis(g).Value
	if s.failed() {
		return Hint{}, s.err
	}
	j, err := s.judge(g, s.instructive(g), thorough)
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Value: value, Look: Look{Code: LookFree}, Answer: j}
	if value.Outcome == game.Loss {
		hint.Threat = s.threat(g, j)
	}
	if s.failed() {
		return Hint{}, s.err
	}
	switch {
	case j.HadChoice || value.Outcome == game.Win:
		hint.Look = s.expert.look(g, j)
	case value.Outcome == game.Loss:
		hint.Look.Code = LookLost
	}
	hint.Look.Text = englishLook(hint.Look)
	if threat := hint.Threat; threat != nil && hint.Look.Code == LookLost {
		hint.Look.Cells = piecesIn(s.expert, g, threat.Side, threat.Lines)
		hint.Look.Text += " " + threat.Text
	}
	hint.Look.Cells = append([]string{}, hint.Look.Cells...)
	return hint, nil
}

// threat returns the nearest pattern by which the opponent wins g, although j
// is the best defence.
func (s *study) threat(g game.Game, j Judgement) *Reason {
	l := line{moves: j.Line, games: []game.Game{g}}
	for n, move := range l.moves {
		l.games = append(l.games, s.play(l.games[n], move))
	}
	found := s.along(l, ByThreatened)
	if j.Value == loseNow {
		for _, p := range s.expert.finish(g) {
			standing := l.reason(ByThreatened, p)
			standing.Move = l.moves[1]
			found = append(found, finding{standing, obvious})
		}
	}
	opponents := game.Value{Outcome: game.Win, Plies: j.Value.Plies}
	found = append(s.deeper(l, ByThreatened, j.Side.Other(), opponents, found), found...)
	if standing := Plans(g); !tactical(j.Value) && len(standing) > 0 && *standing[0].Outcome == game.Win {
		return &standing[0]
	}
	if len(found) == 0 {
		return nil
	}
	r := slices.MinFunc(found, byDistance).Reason
	r.Text = english(r, Reason{}, s.expert.names())
	return &r
}

// piecesIn returns those cells of lines on which side has a piece in g.
func piecesIn(e expert, g game.Game, side game.Side, lines [][]string) []string {
	pieces := slices.DeleteFunc(slices.Concat(lines...), func(cell string) bool { return !e.owns(g, side, cell) })
	slices.Sort(pieces)
	return slices.Compact(pieces)
}

// lookAtPieces points at the pieces that take part in j's first reason. It
// fails when too few of them are on the board yet to show anything.
func lookAtPieces(e expert, g game.Game, j Judgement) (Look, bool) {
	first := slices.IndexFunc(j.Reasons, func(r Reason) bool { return r.IsPattern() || r.Code == CodePlan && len(r.Lines) > 0 })
	if first < 0 {
		return Look{}, false
	}
	r := j.Reasons[first]
	owner := r.Side
	if r.Code == CodeFlingDefends {
		owner = owner.Other()
	}
	look := Look{Code: LookAttack, Cells: piecesIn(e, g, owner, r.Lines)}
	switch {
	case r.Code == CodeWin:
		look.Code = LookWin
	case r.By == ByPrevented:
		look.Code = LookDanger
	case owner != j.Side:
		look.Code = LookDefend
	case r.Code == CodeOwnParity || r.Code == CodePlan:
		look.Code = LookParity
	}
	return look, len(look.Cells) >= min(len(r.Path), 2)
}
