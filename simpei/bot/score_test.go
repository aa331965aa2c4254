package bot

import (
	"math"
	"slices"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/simpei"
	"github.com/inarow/inarow/simpei/internal/board"
	"github.com/inarow/inarow/simpei/internal/simpeitest"
)

func TestLineScores(t *testing.T) {
	score := func(setup string, side game.Side, name string) int {
		position := simpeitest.Parse(t, setup).Position()
		p := boardOf(position)
		if side != position.Turn() {
			p = p.Swap()
		}
		i := slices.IndexFunc(board.Lines[:], func(l board.Line) bool { return simpei.Points(l.Points).String() == name })
		return scoreLine(board.Lines[i], p, p.Targets())
	}
	reach := score("BCFS/EIQW/1", game.First, "BCDE")
	outOfReach := score("BCFS/EIQW/1", game.First, "BFJN")
	wouldBeFour := score("BCFS/EIQW/1", game.Second, "EIMQ")
	enclosure := score("IRSU/OVXY/1", game.First, "UVW")
	openTwo := score("IRSU/OVXY/1", game.Second, "XYZ")
	blockedTwo := score("IRSU/OVXY/1", game.Second, "SVY")

	for claim, holds := range map[string]bool{
		"a reach is high, and a two out of reach is not": reach > 2*outOfReach,
		"a line that would be four is low":               wouldBeFour < min(outOfReach, blockedTwo, enclosure),
		"a chance to enclose is worth a little":          enclosure > 0 && enclosure < reach/2,
		"an open two is a little more than a blocked":    openTwo > blockedTwo && openTwo-blockedTwo < reach/2,
	} {
		if !holds {
			t.Error("not so:", claim)
		}
	}
}

// plainReadOn is afterBestReply with no cut-offs.
func plainReadOn(p board.Position) int {
	worst := decisive
	for reply := range p.Moves {
		next, best := p.Play(reply), -decisive
		for m := range next.Moves {
			if m.To&next.Wins() != 0 {
				best = decisive
			} else if next.Play(m).Wins() == 0 {
				best = max(best, judge(next.Play(m)))
			}
		}
		worst = min(worst, best)
	}
	return worst
}

func TestLevel3JudgesByLinesAndReadsOn(t *testing.T) {
	pl, readOn, changed := Level3(1).(*player), 0, 0
	for _, p := range simpeitest.Positions(4, 600) {
		if p.Wins(p.Turn()) != 0 || p.FacesHardReach() {
			continue
		}
		static, strongFlings := math.MinInt, []board.Position{}
		for m := range p.Moves() {
			if after := boardOf(p.Play(m)); after.Wins() == 0 {
				static = max(static, judge(after))
				if m.Caught != 0 && judge(after) >= badlyOff {
					strongFlings = append(strongFlings, after)
				}
			}
		}
		measure, want := judge, static
		if pl.think(t.Context(), p) == readOnDepth {
			if len(strongFlings) > readOnWidth {
				continue
			}
			readOn++
			measure, want = plainReadOn, math.MinInt
			for _, after := range strongFlings {
				want = max(want, plainReadOn(after))
			}
		}
		for _, c := range pl.choices.left {
			if got := measure(c.after); got != want {
				t.Fatalf("%s: %s scores %d, but the best is %d", p, c.move, got, want)
			}
			if judge(c.after) < static {
				changed++
			}
		}
	}
	if readOn == 0 || changed == 0 {
		t.Errorf("it read on in %d positions, and that changed %d moves", readOn, changed)
	}
}
