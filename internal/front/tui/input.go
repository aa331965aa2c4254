package tui

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/inarow/inarow/game"
)

// action is a button under the board.
type action struct {
	label string
	// keys all work, unless the board takes one as a move: Simpei's points use
	// nearly every letter. The first free one is shown.
	keys []string
	do   func() tea.Cmd
}

func (m *model) actions() []action {
	quit := action{"quit", []string{"q", "ctrl+c"}, func() tea.Cmd { return tea.Quit }}
	if m.review != nil {
		return []action{
			{"earlier", []string{"left", "up"}, func() tea.Cmd { return m.review.step(-1) }},
			{"later", []string{"right", "down"}, func() tea.Cmd { return m.review.step(1) }},
			{"try again from here", []string{"enter"}, m.retry},
			{"back", []string{"esc", "r", "tab"}, m.refresh},
			quit,
		}
	}
	var actions []action
	if !m.over() {
		actions = append(actions, action{"hint", []string{"h", "?"}, m.hintIfOwnTurn})
	}
	actions = append(actions,
		action{"review", []string{"r", "tab"}, m.openReview},
		action{"undo", []string{"u", "backspace", "ctrl+u"}, m.takeBack},
		action{"new game", []string{"n", "ctrl+n"}, func() tea.Cmd { m.restart(); return m.refresh() }},
	)
	if m.Level != "" {
		actions = append(actions, action{"level", []string{"l", "+"}, func() tea.Cmd { return m.stepLevel(1) }})
	}
	return append(actions, quit)
}

// isMoveKey reports whether the board takes a key. It does so on the computer's
// turn and after the end too, or a letter typed ahead would be a command.
func (m *model) isMoveKey(key string) bool {
	_, onBoard := m.board.typed(key)
	// A column has its number too, so on a wide board h is still the hint.
	return onBoard && m.review == nil && (key != "h" || !m.board.Gravity)
}

var keyNames = map[string]string{
	"left": "←", "right": "→", "enter": "Enter", "esc": "Esc", "tab": "Tab", "backspace": "Bksp", "ctrl+n": "^N", "ctrl+c": "^C",
}

func (m *model) shownKey(a action) string {
	key := a.keys[slices.IndexFunc(a.keys, func(key string) bool { return !m.isMoveKey(key) })]
	if name, ok := keyNames[key]; ok {
		return name
	}
	return key
}

var arrows = map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

func (m *model) press(key string) tea.Cmd {
	m.notice = ""
	if m.isMoveKey(key) {
		typed, _ := m.board.typed(key)
		return m.pick(typed)
	}
	if key == "-" && m.Level != "" && m.review == nil {
		return m.stepLevel(-1)
	}
	for _, a := range m.actions() {
		if slices.Contains(a.keys, key) {
			return a.do()
		}
	}
	switch arrow, isArrow := arrows[key]; {
	case key == "ctrl+z":
		return tea.Suspend
	case !m.takesPicks():
	case isArrow:
		m.cursor = m.board.step(m.cursor, arrow, m.picker.choices())
	case key == "enter" || key == "space":
		aimed, _ := m.board.spot(m.cursor)
		return m.pick(aimed)
	case key == "esc" && m.picker.begun():
		return m.takeBack()
	}
	return nil
}

func (m *model) click(mouse tea.Mouse) tea.Cmd {
	if mouse.Button != tea.MouseLeft {
		return nil
	}
	m.notice = ""
	at, screen := image.Pt(mouse.X, mouse.Y), m.layout()
	for _, b := range screen.buttons {
		if at.In(b.area) {
			return b.do()
		}
	}
	// A click while a disc falls is the second half of a double click.
	if clicked, ok := screen.board.under(at); ok && len(m.falling) == 0 {
		return m.pick(clicked)
	}
	return nil
}

func (m *model) hover(at image.Point) {
	if s, ok := m.layout().board.under(at); ok && m.takesPicks() {
		if cell := m.board.aim(s, m.picker.choices()); slices.Contains(m.picker.choices(), cell) {
			m.cursor = cell
		}
	}
}

func (m *model) takesPicks() bool { return m.review == nil && m.humanToMove() }

func (m *model) pick(s spot) tea.Cmd {
	if !m.takesPicks() {
		return nil
	}
	if move, forced := m.picker.forced(); forced {
		return m.move(move)
	}
	cell := m.board.aim(s, m.picker.choices())
	move, ok := m.picker.pick(cell)
	if !ok {
		m.notice = m.whyNot(cell)
		return nil
	}
	if m.cursor = cell; move != "" {
		return m.move(move)
	}
	m.settleCursor()
	return nil
}

// whyNot explains a useless pick, in the rules' words where it is a whole move.
func (m *model) whyNot(cell string) string {
	if m.picker.prompt() == "" {
		// A point's name is one letter, and so is a column's.
		if _, err := m.Kind.Parser().Move(m.game, cell[:1]); err != nil {
			return refusal(err)
		}
	}
	if m.picker.chosen != nil {
		return cell + " isn't free, so nothing can land there."
	}
	return cell + " can't be picked now."
}

// takeBack drops a half-made move or, with none, undoes the last one.
func (m *model) takeBack() tea.Cmd {
	switch {
	case m.picker.begun():
		m.picker.reset()
		m.settleCursor()
	case m.undo():
		return m.refresh()
	default:
		m.notice = nothingToUndo
	}
	return nil
}

func (m *model) hintIfOwnTurn() tea.Cmd {
	if !m.humanToMove() {
		return nil
	}
	return m.askHint()
}

// stepLevel goes round the named levels and then the ladder, either way.
func (m *model) stepLevel(by int) tea.Cmd {
	levels := slices.Concat(m.Kind.Levels(), m.Kind.Rungs())
	m.Level = levels[(slices.Index(levels, m.Level)+by+len(levels))%len(levels)]
	return m.refresh()
}

// retry plays on from before the reviewed move, on the side that made it.
func (m *model) retry() tea.Cmd {
	m.game = m.game.Prefix(m.review.shown - 1)
	m.Human = m.game.Turn()
	return m.refresh()
}

func (m *model) sideInk(side game.Side) ink {
	if m.Kind.SideName(side) == "Blue" {
		return inkBlue
	}
	return inkRed
}
