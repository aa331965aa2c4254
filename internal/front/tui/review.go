package tui

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
)

// review is a game being looked through. Its verdicts arrive one at a time.
type review struct {
	total   int
	shown   int // the number of the move on the board
	stepped bool
	moves   games.Review
	failure error
}

func (r *review) step(by int) tea.Cmd {
	r.shown, r.stepped = min(max(r.shown+by, 1), r.total), true
	return nil
}

func (m *model) openReview() tea.Cmd {
	total := len(m.view.Moves)
	if total == 0 {
		m.notice = nothingToReview
		return nil
	}
	m.refresh() // and the computer's search waits until the review is closed
	m.review = &review{total: total, shown: total}
	return m.judgeNext()
}

func (m *model) judgeNext() tea.Cmd {
	r, kind, g := m.review, m.Kind, m.game
	from := r.moves.Len() + 1
	if from > r.total {
		if turning := words.Tell(m.Kind, r.moves).Move; turning > 0 && !r.stepped {
			r.shown = turning
		}
		return nil
	}
	to := from
	if kind.Estimator != nil { // such a review begins at the end
		to = r.total
	}
	return m.background(func(ctx context.Context) func() tea.Cmd {
		judged, err := kind.Review(ctx, g, from, to, 0)
		return func() tea.Cmd {
			if r.failure = err; err != nil {
				return nil
			}
			r.moves = games.Review{Estimated: judged.Estimated, Exact: append(r.moves.Exact, judged.Exact...)}
			return m.judgeNext()
		}
	})
}

// remark is about the move on the board, once that has been judged.
func (m *model) remark() (words.Remark, bool) {
	if r := m.review; r.shown <= r.moves.Len() {
		return words.RemarkOn(m.Kind, r.moves, r.shown), true
	}
	return words.Remark{}, false
}

var verdictInks = map[coach.Verdict]ink{coach.Best: inkGreen, coach.Mistake: inkOrange, coach.Blunder: inkRed}

// writeReview puts the move first when the panel may not hold everything.
func (m *model) writeReview(p *panel) {
	if p.roomy {
		m.writeSummary(p)
		m.writeVerdict(p)
	} else {
		m.writeVerdict(p)
		m.writeSummary(p)
	}
}

func (m *model) writeSummary(p *panel) {
	r := m.review
	summary := r.moves.Summary()
	for i, side := range games.Sides {
		p.line(m.sideTag(side), span{words.About(r.moves, words.ShortTally(summary.Sides[i])), plainPen})
	}
	m.writeGraph(p)
	switch {
	case r.failure != nil:
		p.paragraph(refusal(r.failure), pen{fore: inkOrange})
	case r.moves.Len() == 0 && m.Kind.Estimator != nil:
		p.paragraph("Solving from the last move backwards…", faintPen)
	case r.moves.Len() < r.total:
		p.paragraph(fmt.Sprintf("Judging move %d of %d…", r.moves.Len()+1, r.total), faintPen)
	default:
		p.paragraph(words.Tell(m.Kind, r.moves).Short, plainPen)
	}
	p.gap()
}

func (m *model) writeVerdict(p *panel) {
	if remark, judged := m.remark(); judged {
		p.paragraph(remark.Heading, pen{fore: verdictInks[remark.Verdict], bold: true})
		p.paragraph(remark.Panel, plainPen)
	} else {
		p.paragraph(fmt.Sprintf("Move %d", m.review.shown), boldPen)
	}
}

// writeGraph shows who is winning after each move: the first player above the
// axis, the second below it, and a draw on it. Estimates are shaded.
func (m *model) writeGraph(p *panel) {
	r := m.review
	first := max(0, min(r.shown-p.width/2, r.total-p.width))
	var above, below, pointer []span
	for i := first; i < min(r.total, first+p.width); i++ {
		top, bottom, tip := span{text: " "}, span{text: " "}, span{text: " "}
		if i < r.moves.Len() {
			bar, axis := "█", "▁"
			if i < len(r.moves.Estimated) {
				bar, axis = "░", "."
			}
			switch leader := words.Leader(r.moves, i+1); leader {
			case game.First:
				top = span{bar, pen{fore: m.sideInk(leader)}}
			case game.Second:
				bottom = span{bar, pen{fore: m.sideInk(leader)}}
			default:
				top = span{axis, faintPen}
			}
		}
		if i+1 == r.shown {
			tip.text = "▲"
		}
		above, below, pointer = append(above, top), append(below, bottom), append(pointer, tip)
	}
	p.gap()
	p.line(above...)
	p.line(below...)
	p.line(pointer...)
}

// reviewScene is the board after the move under review, with a better one marked.
func (m *model) reviewScene() scene {
	s := m.sceneOf(m.Kind.View(m.game.Prefix(m.review.shown)))
	if remark, judged := m.remark(); judged && remark.Verdict != coach.Best {
		m.markMove(s, m.game.Prefix(m.review.shown-1), remark.Better)
	}
	return s
}
