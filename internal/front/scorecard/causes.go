package scorecard

import (
	"cmp"
	"strings"

	"github.com/inarow/inarow/coach"
)

// deeds name the reasons that are about the move itself.
var deeds = map[coach.Code]string{
	coach.CodeMissedBlock:   "Missed a block",
	coach.CodeUnderThreat:   "Played under a threat",
	coach.CodeWastedThreat:  "Wasted its own threat",
	coach.CodeWrongParity:   "Made a threat of the wrong parity",
	coach.CodeLeftCentre:    "Left the centre",
	coach.CodeKeyCell:       "Gave up a key cell",
	coach.CodeOpenedCell:    "Opened a cell to the opponent",
	coach.CodeOpenedReach:   "Opened the way to a win",
	coach.CodeMadeFour:      "Made four instead of three",
	coach.CodeFarReply:      "Replied too far from the first piece",
	coach.CodeNoShortReason: "No short reason",
}

// things name what can be missed or allowed, where "a" and the code's words won't do.
var things = map[coach.Code]string{
	coach.CodeWin:            "a win on the move",
	coach.CodePlan:           "a long-term plan",
	coach.CodeFasterWin:      "a long win",
	coach.CodeHoldsDraw:      "a move that holds the draw",
	coach.CodeStackedThreats: "stacked threats",
	coach.CodeOwnParity:      "a parity threat",
	coach.CodeCentre:         "the centre",
	coach.CodeFlingDefends:   "a defending fling",
	coach.CodeFlingAttacks:   "a winning fling",
}

// causeOf keeps of By only what tells causes apart: whether the player missed the
// pattern, allowed it, or did the deed itself.
func causeOf(r coach.Reason) Cause {
	code := cmp.Or(r.Code, coach.CodeNoShortReason)
	switch {
	case deeds[code] != "":
		return Cause{code, coach.ByPlayed}
	case r.By == coach.ByBetter:
		return Cause{code, coach.ByBetter}
	default:
		return Cause{code, coach.ByReply}
	}
}

func (c Cause) label() string {
	thing := cmp.Or(things[c.Code], "a "+strings.ReplaceAll(string(c.Code), "_", " "))
	switch c.By {
	case coach.ByPlayed:
		return deeds[c.Code]
	case coach.ByBetter:
		return "Missed " + thing
	default:
		return "Allowed " + thing
	}
}
