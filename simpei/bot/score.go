package bot

import "github.com/inarow/inarow/simpei/internal/board"

// What a line is worth to a side.
const (
	reachScore      = 30
	openTwoScore    = 10
	encloseScore    = 5
	blockedTwoScore = 6
	spoiledScore    = 1
)

// judge scores a board for the side that has just moved: its lines less the
// opponent's.
func judge(after board.Position) int { return sumLines(after.Swap()) - sumLines(after) }

// sumLines adds up the mover's scores over all 22 lines.
func sumLines(p board.Position) int {
	sum, targets := 0, p.Targets()
	for _, line := range &board.Lines {
		if line.Points&p.Mover != 0 {
			sum += scoreLine(line, p, targets)
		}
	}
	return sum
}

// scoreLine returns what one line is worth to the mover, who can play on targets.
func scoreLine(line board.Line, p board.Position, targets board.Set) int {
	score := 0
	if line.Enclosers(p.Mover, p.Other)&targets != 0 {
		score = encloseScore
	}
	completions := line.Completions(p.Mover) & p.Empty()
	switch {
	case completions&targets != 0:
		score += reachScore
	case completions != 0:
		score += openTwoScore
	case line.Pairs(p.Mover) == 0:
	case board.Count(line.Points&p.Mover) > 2 && line.Points&p.Empty() != 0:
		score += spoiledScore // the next piece would make four
	default:
		score += blockedTwoScore
	}
	return score
}
