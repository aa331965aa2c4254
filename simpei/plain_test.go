package simpei_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

// plain is the rules again, on strings of letters and with no bit tricks.
type plain struct{ mover, other string }

const plainPoints = "BCDEFGHIJKLMNOPQRSTUVWXYZ"

var (
	plainLines = strings.Fields(`BCDE FGHI JKLM NOPQ BFJN CGKO DHLP EIMQ BGLQ EHKN
		CHM DGJ FKP ILO RST UVW XYZ RUX SVY TWZ RVZ TVX`)
	// plainSquares is each lower point followed by its neighbours.
	plainSquares = strings.Fields("RBCFG SCDGH TDEHI UFGJK VGHKL WHILM XJKNO YKLOP ZLMPQ")
)

func plainOf(p simpei.Position, side game.Side) plain {
	return plain{p.Pieces(side).String(), p.Pieces(side.Other()).String()}
}

func without(points, some string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(some, r) {
			return -1
		}
		return r
	}, points)
}

func sorted(points string) string {
	letters := []byte(points)
	slices.Sort(letters)
	return string(letters)
}

func adjacent(a, b string) bool {
	return slices.ContainsFunc(plainSquares, func(s string) bool {
		return s[:1] == a && strings.Contains(s[1:], b) || s[:1] == b && strings.Contains(s[1:], a)
	})
}

// run returns the pieces that follow point i of a line in one direction.
func run(line string, i, direction int, pieces string) (points string, end int) {
	for end = i + direction; end >= 0 && end < len(line) && strings.Contains(pieces, line[end:end+1]); end += direction {
		points += line[end : end+1]
	}
	return points, end
}

// arrive returns the line in which a piece on to wins, or else what it catches.
func (p plain) arrive(to string) (winning, caught string) {
	for _, line := range plainLines {
		i := strings.Index(line, to)
		if i < 0 {
			continue
		}
		length := 1
		for _, direction := range []int{-1, 1} {
			own, _ := run(line, i, direction, p.mover)
			length += len(own)
			opposing, end := run(line, i, direction, p.other)
			if end >= 0 && end < len(line) && strings.Contains(p.mover, line[end:end+1]) {
				caught += opposing
			}
		}
		if length == 3 {
			return line, ""
		}
	}
	return "", sorted(caught)
}

func choose(points string, n int) []string {
	if n == 0 {
		return []string{""}
	}
	var choices []string
	for i := range points {
		for _, rest := range choose(points[i+1:], n-1) {
			choices = append(choices, points[i:i+1]+rest)
		}
	}
	return choices
}

type plainMove struct {
	text, winning string
	after         plain
}

func (p plain) moves() []plainMove {
	origins := []string{""}
	if len(p.mover) == 4 {
		origins = choose(p.mover, 1)
	}
	var moves []plainMove
	for _, from := range origins {
		for _, to := range choose(without(plainPoints, p.mover+p.other), 1) {
			if from == "" || adjacent(from, to) {
				moves = append(moves, p.flings(from, to)...)
			}
		}
	}
	if len(moves) == 0 {
		return []plainMove{{text: "pass", after: plain{p.other, p.mover}}}
	}
	return moves
}

func (p plain) flings(from, to string) []plainMove {
	p.mover = sorted(without(p.mover, from) + to)
	winning, caught := p.arrive(to)
	var moves []plainMove
	for _, landed := range choose(without(plainPoints, p.mover+p.other), len(caught)) {
		text := strings.TrimPrefix(from+"-"+to, "-")
		var flights []string
		for i := range caught {
			flights = append(flights, caught[i:i+1]+">"+landed[i:i+1])
		}
		if caught != "" {
			text += "(" + strings.Join(flights, ",") + ")"
		}
		moves = append(moves, plainMove{text, winning, plain{sorted(without(p.other, caught) + landed), p.mover}})
	}
	return moves
}

func (p plain) reaches() []string {
	var lines []string
	for _, m := range p.moves() {
		if m.winning != "" {
			lines = append(lines, m.winning)
		}
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

func TestMovesMatchThePlainRules(t *testing.T) {
	for _, p := range simpeitest.Positions(1, 2000) {
		g := simpei.From(p)
		var legal []string
		for _, m := range plainOf(p, p.Turn()).moves() {
			legal = append(legal, m.text)
			next, err := g.Play(m.text)
			if err != nil {
				t.Fatalf("%s %s: %v", p, m.text, err)
			}
			after := next.(simpei.Game).Position()
			won := after.Winning().String()
			if plainOf(after, after.Turn()) != m.after || (won == "") != (m.winning == "") || !strings.Contains(m.winning, won) {
				t.Fatalf("%s %s gives %s, won by %q; want %v, won in %q", p, m.text, after, won, m.after, m.winning)
			}
		}
		slices.Sort(legal)
		if !slices.Equal(g.Legal(), legal) || p.CountMoves() != len(legal) {
			t.Fatalf("%s: %d moves %v, want %v", p, p.CountMoves(), g.Legal(), legal)
		}
	}
}

func TestReachesMatchThePlainRules(t *testing.T) {
	hard := 0
	for _, p := range simpeitest.Positions(2, 1000) {
		for _, side := range []game.Side{game.First, game.Second} {
			var lines []string
			for _, reach := range p.Reaches(side) {
				lines = append(lines, reach.Line.String())
			}
			slices.Sort(lines)
			if want := plainOf(p, side).reaches(); !slices.Equal(lines, want) {
				t.Fatalf("%s: the %s player's reaches are %v, want %v", p, side, lines, want)
			}
		}
		want := !slices.ContainsFunc(plainOf(p, p.Turn()).moves(), func(m plainMove) bool {
			return m.winning != "" || len(m.after.reaches()) == 0
		})
		if p.FacesHardReach() != want {
			t.Fatalf("%s: FacesHardReach is %t", p, !want)
		}
		if want {
			hard++
		}
	}
	if hard == 0 {
		t.Error("the sample has no hard reach")
	}
}
