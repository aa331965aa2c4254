package scorecard

import (
	"fmt"
	"strings"

	"github.com/inarow/inarow/internal/front/words"
)

// listedReasons is how many reasons the text has room for.
const listedReasons = 8

// Figure is the rating in brief, as in "1180 ± 150".
func (c Card) Figure() string {
	switch {
	case c.Rating == nil:
		return "none"
	case c.Bound != nil:
		return fmt.Sprintf("%s %d", strings.ReplaceAll(*c.Bound, "_", " "), *c.Rating)
	default:
		return fmt.Sprintf("%d ± %d", *c.Rating, *c.Error)
	}
}

// Interval says how sure Figure is.
func (c Card) Interval() string {
	switch {
	case c.Rating == nil:
		return "it finished no game"
	case c.High == nil:
		return "it won every game; 95% confidence"
	case c.Low == nil:
		return "it lost every game; 95% confidence"
	default:
		return fmt.Sprintf("%d to %d, with 95%% confidence", *c.Low, *c.High)
	}
}

// Standing says where on the ladder the rating is, if that is known.
func (c Card) Standing() string {
	if c.Rating == nil || c.Bound != nil && c.OffLadder == nil {
		return ""
	}
	relation, nearest := "nearest to", c.run.Ladder.Nearest(float64(*c.Rating))
	if c.OffLadder != nil {
		relation = *c.OffLadder
	}
	return fmt.Sprintf("%s %s (%d)", relation, nearest.Level, nearest.Rating.Rating)
}

// Tally words the score.
func (s Score) Tally() string { return words.Results(s.Wins, s.Draws, s.Losses) }

// share is that of the points.
func (s Score) share() float64 { return (float64(s.Wins) + float64(s.Draws)/2) / float64(s.Games) }

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole))
}

// rows is text with a heading in its margin.
type rows struct {
	strings.Builder
	heading string
}

func (r *rows) add(format string, args ...any) {
	fmt.Fprintf(r, "%-11s %s\n", r.heading, fmt.Sprintf(format, args...))
	r.heading = ""
}

// RatingText is the part of the report that needs no solver.
func (c Card) RatingText() string {
	text := rows{heading: "Rating"}
	fmt.Fprintf(&text, "%s: %s of %s, seed %d\n", c.Player, words.Count(c.Games, "game", "games"), c.run.Kind.Name, c.Seed)
	text.add("%s (%s)", c.Figure(), c.Interval())
	if c.GamesError != nil {
		text.add("± %d from these games, and the rest from the ladder's own error", *c.GamesError)
	}
	if standing := c.Standing(); standing != "" {
		text.add("%s", standing)
	}
	text.heading = "Score"
	text.add("%s, in %s", c.Tally(), words.Count(c.DistinctGames, "distinct game", "distinct games"))
	text.heading = "Against"
	for _, o := range c.Opponents {
		text.add("%-8s %4d  %3.0f%%  %s", o.Level, o.Rating, 100*o.share(), o.Tally())
	}
	return text.String()
}

// MistakesText is the rest of the report, but for its warnings.
func (c Card) MistakesText() string {
	m := c.Mistakes
	if m.Games == 0 {
		return ""
	}
	text := rows{heading: "Best moves"}
	if c.BestMoves.Share == nil {
		text.add("no choices to judge")
	} else {
		text.add("%.1f%% (%d of %d)", 100**c.BestMoves.Share, c.BestMoves.Best, c.BestMoves.Choices)
	}
	if m.Games < c.Games {
		text.add("in the first %s", words.Count(m.Games, "game", "games"))
	}
	text.heading = "Mistakes"
	text.add("%d, in %s to give up a win or a draw", m.Count, words.Count(m.Chances, "chance", "chances"))
	if m.Count == 0 {
		return text.String()
	}
	text.heading = "By phase"
	for _, phase := range m.ByPhase {
		text.add("%4d  %s, of %d (%s)", phase.Count, phase.Phase, phase.Chances, percent(phase.Count, phase.Chances))
	}
	text.heading = "By reason"
	others := m.Count
	for _, reason := range m.ByReason[:min(len(m.ByReason), listedReasons)] {
		text.add("%4d  %s", reason.Count, reason.Text)
		others -= reason.Count
	}
	if others > 0 {
		text.add("%4d  Other reasons", others)
	}
	return text.String()
}

// MistakesFile has a line for each position in which the player went wrong. All
// but the position is in a comment, so whatever reads positions reads the file.
func (c Card) MistakesFile() []byte {
	var positions []string
	comments := map[string]string{}
	for _, p := range c.Mistakes.Positions {
		if comments[p.Pos] == "" {
			positions = append(positions, p.Pos)
			comments[p.Pos] = fmt.Sprintf("best %s (%s)", alternatives(p.Best), p.BestValue.Outcome)
		}
		comments[p.Pos] += fmt.Sprintf("; played %s (%s) in game %d: %s", p.Move, p.Value.Outcome, p.Game, strings.ToLower(p.label()))
	}
	var file []byte
	for _, pos := range positions {
		file = fmt.Appendf(file, "%s # %s\n", pos, comments[pos])
	}
	return file
}

// alternatives names a few moves, since Simpei can have hundreds that are equal.
func alternatives(moves []string) string {
	const most = 4
	last := len(moves) - 1
	switch {
	case len(moves) > most:
		return fmt.Sprintf("%s or %d others", strings.Join(moves[:most-1], ", "), len(moves)-most+1)
	case last > 0:
		return strings.Join(moves[:last], ", ") + " or " + moves[last]
	default:
		return strings.Join(moves, "")
	}
}
