package study

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/coach"
	"github.com/inarow/inarow/game"
)

// The themes that are not the code of a reason.
const (
	themeForcing  = "forcing"
	themeQuiet    = "quiet_move"
	themeOnlyMove = "only_move"
)

const (
	// longestWin is in the reader's own moves.
	longestWin = 6
	// fewestMoves keeps out positions where guessing would do.
	fewestMoves = 4
)

// holdGrades gives, for each grade, the most plies in which the most stubborn
// wrong move may lose: that is how far the reader must see.
var holdGrades = [Grades]int{2, 4, 6, 10, 16}

// prove returns the puzzle at g, or false if the position makes no fair one.
// Building and verifying both rest on it. It leaves the themes out.
func (w Workshop) prove(ctx context.Context, g game.Game) (Puzzle, bool, error) {
	a, err := w.Analyzer.Analyze(ctx, g)
	if err != nil || len(a.Moves) < fewestMoves || a.Value.Outcome == game.Loss {
		return Puzzle{}, false, err
	}
	p := Puzzle{ID: w.IDOf(g), Pos: g.String(), Task: taskFor(g, a.Value)}
	answers := p.Answers(a)
	if p.Goal == Hold {
		if len(answers) != 1 {
			return p, false, nil
		}
		p.Grade = 1 + slices.IndexFunc(holdGrades[:], func(plies int) bool { return a.Moves[1].Value.Plies <= plies })
		return p, p.Grade > 0, nil
	}
	p.Grade = min(p.Moves, Grades)
	// A first move that must be played to stop a win gives the puzzle away,
	// unless there are several ways to stop it.
	onlyDefence := p.Moves > 1 && a.Moves[1].Value == game.Value{Outcome: game.Loss, Plies: 2}
	return p, !onlyDefence && ideas(answers) <= mostIdeas(p.Moves) && 2*len(answers) <= len(a.Moves), nil
}

// taskFor returns the task that suits g, which is worth v.
func taskFor(g game.Game, v game.Value) Task {
	if moves := (v.Plies + 1) / 2; v.Outcome == game.Win && moves <= longestWin {
		return Task{g.Turn(), Win, moves}
	}
	return Task{g.Turn(), Hold, 1}
}

// ideas counts moves that differ in more than where flung pieces land.
func ideas(moves []string) int {
	stems := map[string]bool{}
	for _, move := range moves {
		stem, _, _ := strings.Cut(move, "(")
		stems[stem] = true
	}
	return len(stems)
}

func mostIdeas(moves int) int {
	if moves <= 2 {
		return 2
	}
	return 1
}

// themesOf tags p, the puzzle at g, by the reasons for its solution.
func (w Workshop) themesOf(ctx context.Context, g game.Game, p Puzzle) ([]string, error) {
	hint, err := coach.New(w.Analyzer).Hint(ctx, g)
	if err != nil {
		return nil, err
	}
	var themes []string
	for _, reason := range hint.Answer.Reasons {
		if reason.IsPattern() {
			themes = append(themes, string(reason.Code))
		}
	}
	if p.Goal == Hold {
		themes = append(themes, themeOnlyMove)
	} else if p.Moves > 1 {
		threats, err := leadingThreats(g, hint.Answer.Line)
		switch {
		case err != nil:
			return nil, err
		case threats == 0:
			themes = append(themes, themeQuiet)
		case threats == p.Moves-1 && p.Moves > 2:
			themes = append(themes, themeForcing)
		}
	}
	slices.Sort(themes)
	return slices.Compact(themes), nil
}

// leadingThreats counts how many of the reader's moves in a row, from the
// first, threaten to win at once.
func leadingThreats(g game.Game, line []string) (threats int, err error) {
	for i, move := range line[:len(line)-1] {
		if g, err = g.Play(move); err != nil {
			return 0, err
		}
		if i%2 == 0 {
			if t, ok := g.(interface{ Threatens() bool }); !ok || !t.Threatens() {
				break
			}
			threats++
		}
	}
	return threats, nil
}

// Verify proves every puzzle of s again, and checks its id, grade and themes,
// and that no two are alike. It calls progress after each.
func (w Workshop) Verify(ctx context.Context, s Set, progress func()) error {
	seen := map[string]bool{}
	for _, p := range s.Puzzles {
		if err := w.verify(ctx, p); err != nil {
			return fmt.Errorf("puzzle %s: %w", p.ID, err)
		}
		if seen[p.ID] {
			return damaged("puzzle %s is there twice, up to symmetry", p.ID)
		}
		seen[p.ID] = true
		progress()
	}
	return nil
}

func (w Workshop) verify(ctx context.Context, p Puzzle) error {
	g, err := w.Parse(p.Pos)
	if err != nil {
		return err
	}
	proved, fair, err := w.prove(ctx, g)
	if err != nil {
		return err
	}
	if !fair || w.hasRepeated(g) {
		return damaged("its position makes no fair puzzle")
	}
	if proved.Themes, err = w.themesOf(ctx, g, proved); err != nil {
		return err
	}
	if proved.line() != p.line() {
		return damaged("it is stored as %q, but the solver finds %q", p.line(), proved.line())
	}
	return nil
}

// hasRepeated reports whether any position has come twice in g, up to symmetry.
// If none has, no quickest win from g can run into a draw by repetition.
func (s *Source) hasRepeated(g game.Game) bool {
	seen := map[string]bool{}
	for n := range g.Len() + 1 {
		board := s.Board(g.Prefix(n))
		if seen[board] {
			return true
		}
		seen[board] = true
	}
	return false
}
