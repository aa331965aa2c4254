package tui

import (
	"context"
	"errors"
	"image"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
)

// PlayScreen plays on the whole of a terminal, and restores it however it ends.
// It returns the game as it then stood, even with an error.
func PlayScreen(ctx context.Context, in io.Reader, out io.Writer, config Config) (game.Game, error) {
	m := newModel(ctx, config)
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out), tea.WithoutSignalHandler()).Run()
	m.abandonWork()
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	return m.game, errors.Join(m.failure, err)
}

// model is the screen's state. Only Update changes it.
type model struct {
	session
	board  *board
	window image.Point
	view   games.View

	picker  picker
	cursor  string
	falling []string // the cells that the last disc has yet to pass
	notice  string   // about the last key or click

	hint     *games.Hint
	hintStep int // how many of its two steps were asked for
	review   *review
	failure  error

	// Slow work belongs to one state of the game, and ends with it.
	root, work  context.Context
	abandonWork context.CancelFunc
}

// outcome is the result of slow work, as a change to the model. It is dropped if
// the game has moved on since the work began.
type outcome struct {
	work  context.Context
	apply func() tea.Cmd
}

func newModel(ctx context.Context, config Config) *model {
	return &model{session: newSession(config), board: newBoard(config.Kind), window: image.Pt(80, 24), root: ctx, abandonWork: func() {}}
}

func (m *model) Init() tea.Cmd { return m.refresh() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 {
			m.window = image.Pt(msg.Width, msg.Height)
		}
	case tea.KeyPressMsg:
		return m, m.press(msg.String())
	case tea.MouseClickMsg:
		return m, m.click(tea.Mouse(msg))
	case tea.MouseMotionMsg:
		m.hover(image.Pt(msg.X, msg.Y))
	case outcome:
		if msg.work.Err() == nil {
			return m, msg.apply()
		}
	}
	return m, nil
}

// background runs work off the screen's goroutine. Work must not touch the
// model, but the function that it returns may.
func (m *model) background(work func(context.Context) func() tea.Cmd) tea.Cmd {
	ctx := m.work
	return func() tea.Msg { return outcome{ctx, work(ctx)} }
}

// refresh follows every change to the game.
func (m *model) refresh() tea.Cmd {
	m.abandonWork()
	m.work, m.abandonWork = context.WithCancel(m.root)
	m.view = m.Kind.View(m.game)
	m.picker = picker{options: m.view.Options}
	m.falling, m.notice, m.hint, m.hintStep, m.review = nil, "", nil, 0, nil
	if m.computerToMove() {
		return m.think()
	}
	m.settleCursor()
	return nil
}

// settleCursor moves the cursor to the nearest cell that can be picked.
func (m *model) settleCursor() {
	from, placed := m.board.spot(m.cursor)
	if !placed {
		from.at = m.board.extent.Div(2)
	}
	m.cursor = m.board.nearest(from, m.picker.choices(), func(spot) bool { return true })
}

func (m *model) move(text string) tea.Cmd {
	if err := m.play(text); err != nil {
		m.picker.reset()
		m.notice = refusal(err)
		return nil
	}
	next := m.refresh()
	if m.Pace > 0 {
		m.falling = m.board.fall(m.view.Last.To)
	}
	return tea.Batch(next, m.animate())
}

func (m *model) animate() tea.Cmd {
	if len(m.falling) == 0 {
		return nil
	}
	const framesPerPace = 14
	frame := m.Pace / framesPerPace
	return m.background(func(context.Context) func() tea.Cmd {
		time.Sleep(frame)
		return func() tea.Cmd {
			m.falling = m.falling[1:]
			return m.animate()
		}
	})
}

func (m *model) think() tea.Cmd {
	search, earliest := m.reply(), time.Now().Add(m.Pace)
	return m.background(func(ctx context.Context) func() tea.Cmd {
		move, err := search(ctx)
		time.Sleep(time.Until(earliest))
		return func() tea.Cmd {
			if err != nil {
				m.failure = err
				return tea.Quit
			}
			return m.move(move)
		}
	})
}

// askHint shows what to look at and, asked again, the move.
func (m *model) askHint() tea.Cmd {
	if m.hintStep++; m.hintStep > 1 {
		return nil
	}
	kind, g := m.Kind, m.game
	return m.background(func(ctx context.Context) func() tea.Cmd {
		hint, err := kind.Hint(ctx, g)
		return func() tea.Cmd {
			if m.hint = &hint; err != nil {
				m.hint, m.hintStep, m.notice = nil, 0, refusal(err)
			}
			return nil
		}
	})
}
