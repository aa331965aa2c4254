package tui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/internal/games"
)

// picker builds a move from the cells that a person picks: a piece if one must
// slide, a destination, and a landing for each caught piece. It knows no rules,
// only the position's options.
type picker struct {
	options []games.Option
	from    string
	chosen  *games.Option // while its caught pieces are being put down
	landed  []string
}

func (p *picker) begun() bool { return p.from != "" || p.chosen != nil }

func (p *picker) reset() { *p = picker{options: p.options} }

// forced returns the move when there is nothing to pick, as with a pass.
func (p *picker) forced() (string, bool) {
	if len(p.options) == 1 && p.options[0].To == "" {
		return p.options[0].Move, true
	}
	return "", false
}

// choices returns the cells that take the move a step further.
func (p *picker) choices() (cells []string) {
	if p.chosen != nil {
		return slices.DeleteFunc(slices.Clone(p.chosen.Landings), func(cell string) bool { return slices.Contains(p.landed, cell) })
	}
	for _, option := range p.options {
		switch {
		case option.From == p.from && option.To != "":
			cells = append(cells, option.To)
		case p.from == "" && option.From != "":
			cells = append(cells, option.From)
		}
	}
	return cells
}

// pick takes a cell, and reports whether it was of any use. It returns the move
// once that is complete.
func (p *picker) pick(cell string) (move string, ok bool) {
	if p.chosen != nil {
		if !slices.Contains(p.choices(), cell) {
			return "", false
		}
		p.landed = append(p.landed, cell)
		return p.completed(), true
	}
	for i, option := range p.options {
		switch {
		case option.From == p.from && option.To == cell:
			p.chosen = &p.options[i]
			return p.completed(), true
		case option.From == cell && p.from == cell:
			p.from = ""
			return "", true
		case option.From == cell:
			p.from = cell
			return "", true
		}
	}
	return "", false
}

func (p *picker) completed() string {
	if len(p.landed) < len(p.chosen.Caught) {
		return ""
	}
	return flingText(*p.chosen, p.landed)
}

// prompt says what to pick next, and is "" when that is just a destination.
func (p *picker) prompt() string {
	_, forced := p.forced()
	switch {
	case forced:
		return "No piece can slide. Press Enter to pass."
	case p.chosen != nil:
		return fmt.Sprintf("Fling the piece on %s to a free point. Esc takes the move back.", p.chosen.Caught[len(p.landed)])
	case p.from != "":
		return fmt.Sprintf("Slide %s to a free point next to it.", p.from)
	case len(p.options) > 0 && p.options[0].From != "":
		return "Pick a piece of yours that can slide."
	default:
		return ""
	}
}

func flingText(option games.Option, landings []string) string {
	if len(option.Caught) == 0 {
		return option.Move
	}
	flings := make([]string, len(landings))
	for i, landing := range landings {
		flings[i] = option.Caught[i] + ">" + landing
	}
	return option.Move + "(" + strings.Join(flings, ",") + ")"
}
