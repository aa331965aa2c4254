package trainer

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
)

const (
	// The first reply that a perfect defender would make gets the most lines.
	linesPerReply, linesPerBestReply = 2, 6
	// Of this many walks for each line, the shortest are kept.
	walksPerLine = 5
	// The model learner looks this many of its own moves ahead for a method, and
	// at this many choices in each position.
	horizon, breadth = 5, 4
	// discount is what a method is worth for coming a move later.
	discount = 0.8
)

const linesHeader = `# Model lines for the trainer, easiest first: the plies that are left, and a game up to where a method holds.
# Written by: go test ./internal/trainer -run TestLines -update
`

// modelLine ends where a method first holds.
type modelLine struct {
	end game.Game
	// plies are left to play, and rules is the size of the plan, if it is one.
	plies, rules int
}

// builder is the work of one Build. After a failure its turns are empty, and err has the cause.
type builder struct {
	Trainer
	ctx       context.Context
	dice      *rand.Rand
	prospects map[run]float64
	err       error
}

// Build plays model lines through each of the defender's first replies, and
// returns them as [Source.Lines]. The same solver always gives the same text.
func (t Trainer) Build(ctx context.Context) (string, error) {
	b := &builder{Trainer: t, ctx: ctx, dice: rand.New(rand.NewPCG(1, 1)), prospects: map[run]float64{}}
	first := b.turn(t.stem)
	var lines []modelLine
	for _, reply := range distinct(first.Choices) {
		wanted := linesPerReply
		if reply.Value == first.Value {
			wanted = linesPerBestReply
		}
		lines = append(lines, b.lines(after(t.stem, reply.Move), wanted)...)
	}
	slices.SortStableFunc(lines, func(a, b modelLine) int { return cmp.Or(a.rules-b.rules, a.plies-b.plies) })
	var text strings.Builder
	text.WriteString(linesHeader)
	for _, line := range lines {
		fmt.Fprintln(&text, line.plies, line.end)
	}
	return text.String(), b.err
}

func (b *builder) turn(g game.Game) Turn {
	turn, err := b.Turn(b.ctx, g)
	if b.err = cmp.Or(b.err, err); b.err != nil {
		return Turn{}
	}
	return turn
}

// lines returns up to wanted lines from g that end differently.
func (b *builder) lines(g game.Game, wanted int) (lines []modelLine) {
	for range wanted * walksPerLine {
		line := b.walk(g)
		if !slices.ContainsFunc(lines, func(l modelLine) bool { return b.Key(l.end) == b.Key(line.end) }) {
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b modelLine) int { return a.end.Len() - b.end.Len() })
	return lines[:min(len(lines), wanted)]
}

// walk plays on from g, where the learner is to move. The learner always makes
// the same move in a position, so that lines share what can be shared.
func (b *builder) walk(g game.Game) modelLine {
	for {
		choice, _ := b.steer(g, horizon)
		if b.err != nil {
			return modelLine{end: g}
		}
		if g = after(g, choice.Move); ends(choice) {
			line := modelLine{end: g, plies: choice.Value.Plies - 1}
			if plan := winningPlan(g); plan != nil {
				line.rules = len(plan.Rules)
			}
			return line
		}
		if replies := b.turn(g).Choices; len(replies) > 0 {
			g = after(g, replies[b.dice.IntN(len(replies))].Move)
		}
	}
}

// ends reports whether nothing is left to find after c.
func ends(c Choice) bool { return c.Method != "" || c.Value.Plies <= 3 }

// steer returns the learner's move with the best prospect of a method within
// moves. The quickest win is often a poor way to one.
func (b *builder) steer(g game.Game, moves int) (best Choice, prospect float64) {
	choices := distinct(b.turn(g).Choices)
	if i := slices.IndexFunc(choices, ends); i >= 0 {
		return choices[i], 1
	}
	for i, c := range choices[:min(len(choices), breadth)] {
		if p := b.prospect(after(g, c.Move), moves-1); i == 0 || p > prospect {
			best, prospect = c, p
		}
	}
	return best, prospect
}

// prospect is the mean over the defender's choices in g.
func (b *builder) prospect(g game.Game, moves int) float64 {
	this := run{b.Key(g), 2 * moves}
	mean, known := b.prospects[this]
	if known || moves == 0 {
		return mean
	}
	replies := distinct(b.turn(g).Choices)
	replies = replies[:min(len(replies), breadth)]
	for _, reply := range replies {
		_, p := b.steer(after(g, reply.Move), moves)
		mean += discount * p / float64(len(replies))
	}
	b.prospects[this] = mean
	return mean
}

// distinct keeps one of each set of choices that are alike by symmetry.
func distinct(choices []Choice) (kept []Choice) {
	for _, c := range choices {
		if !slices.ContainsFunc(kept, func(k Choice) bool { return k.Key == c.Key }) {
			kept = append(kept, c)
		}
	}
	return kept
}
