package coach

import (
	"cmp"
	"slices"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
)

type simpeiExpert struct{ planless }

func (simpeiExpert) names() [2]string { return simpei.SideNames() }

func (simpeiExpert) drawnPlies() int { return shownDrawnPlies }

// choose prefers the move that leaves the opponent the fewest ways to win, then
// one that makes the most reaches, and then the one that flings the least.
func (simpeiExpert) choose(s *study, g game.Game, _ game.Value) string {
	best := s.analysis(g).Best()
	if len(best) == 0 {
		return ""
	}
	p := worlds(g)
	return slices.MinFunc(best, func(a, b string) int {
		m, n := simpeiMove(a), simpeiMove(b)
		afterM, afterN := p.Play(m), p.Play(n)
		return cmp.Or(
			cmp.Compare(afterM.Wins(afterM.Turn()).Len(), afterN.Wins(afterN.Turn()).Len()),
			cmp.Compare(len(afterN.Reaches(p.Turn())), len(afterM.Reaches(p.Turn()))),
			cmp.Compare(m.Caught.Len(), n.Caught.Len()),
		)
	})
}

func (simpeiExpert) owns(g game.Game, side game.Side, point string) bool {
	return slices.Contains(worlds(g).Pieces(side).Names(), point)
}

func (e simpeiExpert) look(g game.Game, j Judgement) Look {
	p, best := worlds(g), simpeiMove(j.Move)
	look, ok := lookAtPieces(e, g, j)
	switch {
	case ok && look.Code == LookWin:
		return look
	case best.Caught != 0:
		return Look{Code: LookFling, Cells: best.Caught.Names()}
	case ok:
		return look
	default:
		return Look{Code: LookArea, Cells: nearbyDestinations(p, best).Names()}
	}
}

// nearbyDestinations returns up to four points that can be played, among them
// m's, and as near to it as there are.
func nearbyDestinations(p simpei.Position, m simpei.Move) simpei.Points {
	var playable simpei.Points
	for _, option := range p.Options() {
		playable |= simpei.PointsOf(option.To)
	}
	area := simpei.PointsOf(m.To)
	for near := area; near != simpei.AllPoints; {
		for point := range near.All() {
			near |= point.Neighbours()
		}
		for point := range (near & playable).All() {
			if area.Len() < 4 {
				area |= simpei.PointsOf(point)
			}
		}
	}
	return area
}

func worlds(g game.Game) simpei.Position {
	typed, _ := g.(simpei.Game)
	return typed.Position()
}

// simpeiMove reads a move that the rules wrote, and that therefore parses.
func simpeiMove(move string) simpei.Move {
	m, _ := simpei.ParseMove(move)
	return m
}

func isFling(move string) bool { return simpeiMove(move).Caught != 0 }

// reachPattern marks those of side's reaches that win on one of points.
func reachPattern(code Code, p simpei.Position, side game.Side, points simpei.Points) pattern {
	found := pattern{code: code, side: side, cells: (points & p.Wins(side)).Names()}
	for _, reach := range p.Reaches(side) {
		if wins := reach.Wins & points; wins != 0 {
			found.lines = append(found.lines, (reach.Pieces | wins).Names())
		}
	}
	return found
}

// flingPattern marks m's flights, and the reaches that side has in p.
func flingPattern(code Code, m simpei.Move, flinger game.Side, p simpei.Position, side game.Side) pattern {
	found := pattern{code: code, side: flinger, lines: reachPattern(code, p, side, simpei.AllPoints).lines}
	for _, fling := range m.Flings() {
		found.cells = append(found.cells, fling.From.String(), fling.To.String())
	}
	return found
}

// linePattern marks pieces that stand in one line.
func linePattern(code Code, side game.Side, pieces simpei.Points) pattern {
	return pattern{code: code, side: side, cells: pieces.Names(), lines: [][]string{pieces.Names()}}
}

// badThree returns the three that m gives the opponent in p, or nothing.
func badThree(p simpei.Position, m simpei.Move) simpei.Points {
	if three := p.Play(m).Three(p.Turn().Other()); three&m.Landed != 0 {
		return three
	}
	return 0
}
