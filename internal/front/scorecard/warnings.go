package scorecard

import (
	"fmt"

	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/rating"
)

// Warning is a reason to take the rating with care.
type Warning struct {
	Code string `json:"code"`
	Text string `json:"text"`
}

func (c Card) warnings() []Warning {
	warnings := []Warning{}
	warn := func(code, format string, args ...any) {
		warnings = append(warnings, Warning{code, fmt.Sprintf(format, args...)})
	}
	if c.Rating == nil {
		return warnings
	}
	switch {
	case c.Games < c.run.Planned:
		warn("stopped", "The run was stopped after %d of %d games.", c.Games, c.run.Planned)
	case !c.Complete:
		warn("stopped", "The run was stopped with %d of %d games judged.", c.Mistakes.Games, c.run.ToJudge)
	}
	if len(c.Forfeits) > 0 {
		warn("forfeits", "It forfeited %s, which the rating counts as lost. The first was game %d: %s",
			words.Count(len(c.Forfeits), "game", "games"), c.Forfeits[0].Game, c.Forfeits[0].Reason)
	}
	if rating.Repetitive(c.Games, c.DistinctGames) {
		warn("repeats", "Only %d of the %d games are distinct. The interval is wider for it, and the rating rests on a few lines of play.", c.DistinctGames, c.Games)
	}
	bottom, top := c.run.Ladder[0], c.run.Ladder.Top()
	switch {
	case c.OffLadder != nil && *c.OffLadder == "below":
		warn("below_ladder", "It is weaker than %s, the foot of the ladder, so the figure says only how often it loses to that.", bottom.Level)
	case c.OffLadder != nil, c.GamesError != nil && *c.Rating+*c.GamesError > top.Rating.Rating:
		warn("top_of_ladder", "It may be as strong as %s, the top of the ladder, or stronger. The ladder can't tell such players apart: compare their mistakes.", top.Level)
	}
	return warnings
}
