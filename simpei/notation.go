package simpei

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/inarow/inarow/game"
)

const (
	startWord = "start"
	passWord  = "pass"
	// quoteLimit is how many characters of bad input an error repeats.
	quoteLimit = 24
)

// Parse reads a game: moves such as "L I O Q M G(L>E)", which may follow a
// set-up such as "KOP/FG/2". The word "start", or nothing, is a new game.
//
// It also takes lower case, commas or semicolons between moves, "->" or "→"
// for either arrow, spaces round arrows and brackets, and the full-width
// Japanese form. A refusal is a [*game.Error] with the number of the bad move.
func Parse(text string) (Game, error) {
	in := newScanner(text)
	start, err := in.setup()
	if err != nil {
		return Game{}, err
	}
	g := From(start)
	for in.more() {
		m, err := in.move()
		if err != nil {
			return Game{}, g.atNextMove(err)
		}
		next, refusal := g.PlayMove(m)
		if refusal != nil {
			return Game{}, refusal
		}
		g = next
	}
	return g, nil
}

// ParseMove reads one move, in any form that [Parse] takes. Whether the move
// is legal is for [Position.Check] to say.
func ParseMove(text string) (Move, error) {
	m, err := parseMove(text)
	if err != nil {
		return Move{}, err
	}
	return m, nil
}

func parseMove(text string) (Move, *game.Error) {
	in := newScanner(text)
	in.more()
	m, err := in.move()
	if err == nil && in.more() {
		err = badNotation(text, "is more than one move")
	}
	return m, err
}

// scanner reads notation in which every separator has become a space or a
// comma, and every dash or arrowhead "-" or ">".
type scanner struct{ rest string }

func newScanner(text string) scanner {
	return scanner{strings.Map(plainForm, width.Fold.String(text))}
}

func plainForm(r rune) rune {
	switch {
	case unicode.IsSpace(r), r == '\uFEFF':
		return ' '
	case r == '、', r == ';':
		return ','
	case r == '→':
		return '>'
	// A Japanese keyboard's hyphen key types the long-vowel mark.
	case unicode.Is(unicode.Dash, r), r == 'ー':
		return '-'
	}
	return r
}

// more skips separators, and reports whether anything follows them.
func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, " ,")
	return s.rest != ""
}

// word returns what stands before the next separator.
func (s *scanner) word() string {
	if end := strings.IndexAny(s.rest, " ,"); end >= 0 {
		return s.rest[:end]
	}
	return s.rest
}

// takeWord consumes the next word if it is want, in either case.
func (s *scanner) takeWord(want string) bool {
	word := s.word()
	if !strings.EqualFold(word, want) {
		return false
	}
	s.rest = s.rest[len(word):]
	return true
}

// take consumes any spaces and then a sign, if the sign is there.
func (s *scanner) take(sign string) bool {
	rest, found := strings.CutPrefix(strings.TrimLeft(s.rest, " "), sign)
	if found {
		s.rest = rest
	}
	return found
}

func (s *scanner) takeArrow() bool { return s.take("->") || s.take("-") || s.take(">") }

// point consumes any spaces and then a point's letter, or returns NoPoint.
func (s *scanner) point() Point {
	rest := strings.TrimLeft(s.rest, " ")
	if rest == "" {
		return NoPoint
	}
	p := pointNamed(rest[0])
	if p != NoPoint {
		s.rest = rest[1:]
	}
	return p
}

// setup reads what may come before the moves.
func (s *scanner) setup() (Position, error) {
	s.more()
	word := s.word()
	if s.takeWord(startWord) || !strings.Contains(word, "/") {
		return Position{}, nil
	}
	s.rest = s.rest[len(word):]

	const shape = "is not a set-up: write FIRST/SECOND/TURN with the points B to Z and the turn 1 or 2, as in KOP/FG/2"
	fields := strings.Split(word, "/")
	if len(fields) != 3 || fields[2] != "1" && fields[2] != "2" {
		return Position{}, badNotation(word, shape)
	}
	var sides [2]Points
	for side := range sides {
		for _, letter := range []byte(fields[side]) {
			p := pointNamed(letter)
			if p == NoPoint {
				return Position{}, badNotation(word, shape)
			}
			if sides[side].Has(p) {
				return Position{}, repeatedInSetup(p)
			}
			sides[side] |= PointsOf(p)
		}
	}
	return NewPosition(sides[0], sides[1], game.Side(fields[2][0]-'0'))
}

func (s *scanner) move() (Move, *game.Error) {
	if s.takeWord(passWord) || s.takeWord("パス") {
		return Move{}, nil
	}
	whole := s.rest
	// bad quotes the move up to the end of the word where reading stopped.
	bad := func(why string) (Move, *game.Error) {
		return Move{}, badNotation(whole[:len(whole)-len(s.rest)]+s.word(), why)
	}

	m := Move{To: s.point()}
	if m.To != NoPoint && s.takeArrow() {
		m.From, m.To = m.To, s.point()
	}
	flings := m.To != NoPoint && s.take("(")
	if m.To == NoPoint || !flings && s.word() != "" {
		return bad("is not a move: write a point from B to Z, a slide such as L-V, a fling such as G(L>E), or pass")
	}
	for flings {
		from, arrow, to := s.point(), s.takeArrow(), s.point()
		switch {
		case from == NoPoint || !arrow || to == NoPoint:
			return bad("has a bad fling: write each piece and its landing in brackets, as in I(G>B,H>J)")
		case m.Caught.Has(from):
			return bad(fmt.Sprintf("flings %s twice", from))
		case m.Landed.Has(to):
			return Move{}, refuseAt(CodeLandingTaken, "two flung pieces can't both land on {point}", to)
		}
		m.Caught |= PointsOf(from)
		m.Landed |= PointsOf(to)
		s.more()
		flings = !s.take(")")
	}
	return m, nil
}

func badNotation(text, why string) *game.Error {
	text = strings.TrimSpace(text)
	if runes := []rune(text); len(runes) > quoteLimit {
		text = string(runes[:quoteLimit]) + "…"
	}
	return &game.Error{
		Code:   game.CodeBadNotation,
		Detail: fmt.Sprintf("%q %s", text, why),
		Params: map[string]string{"text": text},
	}
}
