package tui

import (
	"fmt"
	"maps"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
)

func (m *model) View() tea.View {
	view := tea.NewView(m.draw().String())
	view.AltScreen, view.MouseMode = true, tea.MouseModeAllMotion
	return view
}

func (m *model) draw() *canvas {
	c, l := newCanvas(m.window, m.Color), m.layout()
	if l.cramped {
		newPanel(c, c.bounds).paragraph("The window is too small for the board. Ctrl-C quits.", plainPen)
		return c
	}
	p := newPanel(c, l.panel)
	if m.review != nil {
		l.board.draw(c, m.reviewScene())
		m.writeTitle(p, "Review")
		m.writeReview(p)
	} else {
		l.board.draw(c, m.playScene())
		m.writeTitle(p, m.Kind.Name)
		m.writePlay(p)
	}
	for _, b := range l.buttons {
		c.write(c.write(b.area.Min, b.key, boldPen), " "+b.label, faintPen)
	}
	return c
}

func (m *model) writeTitle(p *panel, title string) {
	if p.free.Dy() > shortestPanel {
		p.line(span{title, boldPen})
		p.gap()
	}
}

// sideSymbol is a piece as the board shows it, in one character.
func (m *model) sideSymbol(side game.Side) string {
	switch {
	case !m.layout().board.discs:
		return words.Letters[side]
	case !m.Color && side == game.Second:
		return "○"
	default:
		return "●"
	}
}

func (m *model) sideTag(side game.Side) span {
	return span{fmt.Sprintf("%s %-6s", m.sideSymbol(side), m.Kind.SideName(side)), pen{fore: m.sideInk(side), bold: true}}
}

func (m *model) writePlay(p *panel) {
	if p.free.Dy() >= shortestPanel {
		m.writePlayers(p)
	}
	p.paragraph(m.status(), boldPen)
	p.paragraph(m.notice, pen{fore: inkOrange})
	if m.humanToMove() {
		p.paragraph(m.picker.prompt(), plainPen)
	}
	p.gap()
	switch {
	case m.hintStep == 0:
		p.paragraph(m.lastMove(m.view), plainPen)
	case m.hint == nil:
		p.paragraph("Looking for a hint…", faintPen)
	case m.hintStep == 1:
		p.paragraph(words.HintLook(*m.hint)+" Ask again for the move.", pen{fore: inkPurple})
	default:
		p.paragraph(words.HintAnswer(m.Kind, *m.hint), pen{fore: inkPurple})
	}
	if m.over() {
		p.paragraph("The review shows where the game was decided.", faintPen)
	} else if len(m.view.Moves) < len(games.Sides) && m.hintStep == 0 {
		p.paragraph(m.Kind.Parser().RespellProse(m.board.HowToMove), faintPen)
	}
	if p.gap(); p.roomy {
		m.writeMoves(p)
	}
}

func (m *model) writePlayers(p *panel) {
	for i, side := range games.Sides {
		p.line(m.sideTag(side), span{m.playerName(side), plainPen})
		if len(m.view.Hand) > i && m.view.Hand[i] > 0 && p.roomy {
			p.line(span{"        in hand ", faintPen}, span{strings.Repeat(m.sideSymbol(side)+" ", m.view.Hand[i]), pen{fore: m.sideInk(side)}})
		}
	}
	p.gap()
}

// writeMoves lists as many of the latest moves as fit on a few lines.
func (m *model) writeMoves(p *panel) {
	room, text := p.width*min(2, p.free.Dy()-1), ""
	for i := len(m.view.Moves) - 1; i >= 0; i-- {
		if len(text)+len(m.view.Moves[i]) >= room {
			text = "… " + text
			break
		}
		text = m.view.Moves[i] + " " + text
	}
	p.paragraph(strings.TrimSpace(text), faintPen)
}

func (m *model) sceneOf(view games.View) scene {
	s := scene{
		pieces: maps.Clone(view.Pieces), marks: map[string]mark{}, mover: view.Turn,
		inks: [2]ink{m.sideInk(game.First), m.sideInk(game.Second)},
	}
	if last := view.Last; last != nil {
		s.mark(markVacated, last.From)
		for _, fling := range last.Flings {
			s.mark(markVacated, fling.From)
			s.mark(markLast, fling.To)
		}
		s.mark(markLast, last.To)
	}
	s.mark(markWinning, view.Winning...)
	return s
}

func (m *model) playScene() scene {
	s := m.sceneOf(m.view)
	if len(m.falling) > 0 {
		clear(s.marks)
		delete(s.pieces, m.view.Last.To)
		s.pieces[m.falling[0]] = m.view.Last.Side
		return s
	}
	if !m.humanToMove() {
		return s
	}
	s.cursor = m.cursor
	m.showHalfMove(s)
	switch {
	case m.hint == nil:
	case m.hintStep == 1:
		look, _ := m.hint.Steps()
		s.mark(markHint, look.Cells...)
	default:
		_, move := m.hint.Steps()
		m.markMove(s, m.game, move)
	}
	return s
}

// showHalfMove puts a move that is still being picked on the board.
func (m *model) showHalfMove(s scene) {
	option := m.picker.chosen
	if option == nil {
		if m.picker.from != "" {
			s.mark(markLifted, m.picker.from)
			s.mark(markChoice, m.picker.choices()...)
		}
		return
	}
	clear(s.marks)
	delete(s.pieces, option.From)
	s.pieces[option.To] = s.mover
	s.mark(markLast, option.To)
	s.mark(markLifted, option.Caught[len(m.picker.landed):]...)
	for i, landing := range m.picker.landed {
		delete(s.pieces, option.Caught[i])
		s.pieces[landing] = s.mover.Other()
	}
}

// markMove marks the cells that a move in g would use.
func (m *model) markMove(s scene, g game.Game, move string) {
	after, err := g.Play(move)
	if err != nil {
		return
	}
	last := m.Kind.View(after).Last
	s.mark(markHint, last.From, last.To)
	for _, fling := range last.Flings {
		s.mark(markHint, fling.To)
	}
}
