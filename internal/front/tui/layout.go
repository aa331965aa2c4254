package tui

import (
	"image"
	"unicode/utf8"
)

const (
	gutter           = 3
	narrowestPanel   = 26
	widestPanel      = 44
	widestPanelBelow = 60
	// shortestPanel holds the title, the players, the status and a line more.
	shortestPanel = 6
)

// layout is where everything goes, for drawing and for the mouse alike.
type layout struct {
	board   placedBoard
	panel   image.Rectangle
	buttons []button
	cramped bool // even the small board doesn't fit
}

type button struct {
	action
	key  string
	area image.Rectangle
}

// layout takes the largest board that fits, with the panel beside it if there is
// room, and otherwise below.
func (m *model) layout() layout {
	buttons, rows := m.placeButtons()
	// The board must not jump when the buttons change, so they get a spare row.
	room := image.Pt(m.window.X, m.window.Y-max(rows, 2))
	l := layout{buttons: buttons}
	for _, s := range []scale{m.board.large, m.board.small} {
		l.board = placedBoard{board: m.board, scale: s}
		top := max(0, room.Y-max(s.size.Y, m.board.large.size.Y)) / 2
		if width := min(room.X-s.size.X-gutter-2, widestPanel); width >= narrowestPanel && s.size.Y <= room.Y {
			l.board.corner = image.Pt((room.X-s.size.X-gutter-width)/2, top)
			left := l.board.area().Max.X + gutter
			l.panel = image.Rect(left, top+min(1, room.Y-s.size.Y), left+width, room.Y)
			return l
		}
		l.board.corner = image.Pt(max(0, room.X-s.size.X)/2, 0)
		margin := max(2, room.X-widestPanelBelow) / 2
		l.panel = image.Rectangle{image.Pt(margin, s.size.Y+1), image.Pt(room.X-margin, room.Y)}
		if s.size.X <= room.X && l.panel.Dy() >= shortestPanel {
			return l
		}
	}
	l.cramped = l.board.size.X > room.X || l.panel.Dy() < 1
	return l
}

// placeButtons centres the actions in rows at the bottom of the window.
func (m *model) placeButtons() (buttons []button, rows int) {
	var at image.Point
	var rowWidths []int
	for _, a := range m.actions() {
		key := m.shownKey(a)
		width := utf8.RuneCountInString(key + " " + a.label)
		if len(rowWidths) == 0 || at.X+width > m.window.X {
			at, rowWidths = image.Pt(0, len(rowWidths)), append(rowWidths, 0)
		}
		buttons = append(buttons, button{a, key, image.Rectangle{at, at.Add(image.Pt(width, 1))}})
		rowWidths[at.Y] = at.X + width
		at.X += width + gutter
	}
	rows = len(rowWidths)
	for i, b := range buttons {
		buttons[i].area = b.area.Add(image.Pt(max(0, m.window.X-rowWidths[b.area.Min.Y])/2, m.window.Y-rows))
	}
	return buttons, rows
}
