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
	moves   []coach.Judgement
	failure error
}

func (r *review) step(by int) tea.Cmd {
	r.shown, r.stepped = min(max(r.shown+by, 1), r.total), true
	return nil
}

func (r *review) current() (coach.Judgement, bool) {
	if r.shown > len(r.moves) {
		return coach.Judgement{}, false
	}
	return r.moves[r.shown-1], true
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
	r, judge, g := m.review, m.coach, m.game
	number := len(r.moves) + 1
	if number > r.total {
		if turning := words.Tell(m.Kind, r.moves).Move; turning > 0 && !r.stepped {
			r.shown = turning
		}
		return nil
	}
	return m.background(func(ctx context.Context) func() tea.Cmd {
		var judgement coach.Judgement
		var err error
		for j, failure := range judge.Review(ctx, g, number, number) {
			judgement, err = j, failure
		}
		return func() tea.Cmd {
			if r.failure = err; err != nil {
				return nil
			}
			r.moves = append(r.moves, judgement)
			return m.judgeNext()
		}
	})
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
	summary := coach.Summarize(r.moves)
	for i, side := range games.Sides {
		p.line(m.sideTag(side), span{words.ShortTally(summary.Sides[i]), plainPen})
	}
	m.writeGraph(p)
	switch {
	case r.failure != nil:
		p.paragraph(refusal(r.failure), pen{fore: inkOrange})
	case len(r.moves) < r.total:
		p.paragraph(fmt.Sprintf("Judging move %d of %d…", len(r.moves)+1, r.total), faintPen)
	default:
		p.paragraph(words.Tell(m.Kind, r.moves).Short, plainPen)
	}
	p.gap()
}

func (m *model) writeVerdict(p *panel) {
	if j, judged := m.review.current(); judged {
		p.paragraph(words.Verdict(m.Kind, j), pen{fore: verdictInks[j.Verdict], bold: true})
		p.paragraph(words.Reasons(m.Kind, j), plainPen)
	} else {
		p.paragraph(fmt.Sprintf("Move %d", m.review.shown), boldPen)
	}
}

// writeGraph shows who is winning after each move: the first player above the
// axis, the second below it, and a draw on it.
func (m *model) writeGraph(p *panel) {
	r := m.review
	first := max(0, min(r.shown-p.width/2, r.total-p.width))
	var above, below, pointer []span
	for i := first; i < min(r.total, first+p.width); i++ {
		top, bottom, tip := span{text: " "}, span{text: " "}, span{text: " "}
		if i < len(r.moves) {
			switch j := r.moves[i]; {
			case j.Value.Outcome == game.Draw:
				top = span{"▁", faintPen}
			case (j.Value.Outcome == game.Win) == (j.Side == game.First):
				top = span{"█", pen{fore: m.sideInk(game.First)}}
			default:
				bottom = span{"█", pen{fore: m.sideInk(game.Second)}}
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
	if j, judged := m.review.current(); judged && j.Verdict != coach.Best {
		m.markMove(s, m.game.Prefix(j.Number-1), j.BetterLine[0])
	}
	return s
}
