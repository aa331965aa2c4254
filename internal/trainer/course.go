package trainer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
)

const (
	// shortestFinish is the fewest plies that are worth a drill.
	shortestFinish = 4
	// A drill in the middle game starts this many plies before its method.
	longestReach, shortestReach = 5, 3
)

// Course is what there is to practise.
type Course struct {
	// Side is the learner's.
	Side game.Side `json:"side"`
	// Stem is the game up to the learner's first move. Up to symmetry, no other wins.
	Stem string `json:"stem"`
	// Finish starts where a method holds, and Reach a few moves short of one.
	// Both are in order of difficulty.
	Finish []Drill `json:"finish"`
	Reach  []Drill `json:"reach"`
	// Replies are the defender's answers to Stem.
	Replies []Reply `json:"replies"`
	// Lines has the keys of each model line's positions, from the start.
	Lines [][]string `json:"lines"`
}

// Drill is a won position to play on from.
type Drill struct {
	Key string `json:"key"`
	Pos string `json:"pos"`
}

// Reply is a move, in all of its images.
type Reply struct {
	// Key is that of the position after it.
	Key   string   `json:"key"`
	Moves []string `json:"moves"`
}

// Course cuts the drills from the model lines. It makes no search.
func (t Trainer) Course() (Course, error) {
	c := Course{Side: t.side(), Stem: t.stem.String(), Replies: t.replies()}
	for row := range strings.Lines(t.Lines) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		number, pos, _ := strings.Cut(strings.TrimSpace(row), " ")
		plies, _ := strconv.Atoi(number)
		g, err := t.Parse(pos)
		if err != nil || plies == 0 {
			return Course{}, &game.Error{Code: game.CodeDamagedData, Detail: fmt.Sprintf("the model line %q is damaged", row)}
		}
		if plies >= shortestFinish {
			c.Finish = t.withDrill(c.Finish, g)
		}
		if from := max(g.Len()-longestReach, t.stem.Len()+1); g.Len()-from >= shortestReach {
			c.Reach = t.withDrill(c.Reach, g.Prefix(from))
		}
		keys := make([]string, g.Len()+1)
		for n := range keys {
			keys[n] = t.Key(g.Prefix(n))
		}
		c.Lines = append(c.Lines, keys)
	}
	return c, nil
}

func (t Trainer) withDrill(drills []Drill, g game.Game) []Drill {
	key := t.Key(g)
	if slices.ContainsFunc(drills, func(d Drill) bool { return d.Key == key }) {
		return drills
	}
	return append(drills, Drill{key, g.String()})
}

func (t Trainer) side() game.Side { return t.stem.Turn().Other() }

func (t Trainer) replies() (replies []Reply) {
	for _, move := range t.stem.Legal() {
		key := t.Key(after(t.stem, move))
		if i := slices.IndexFunc(replies, func(r Reply) bool { return r.Key == key }); i >= 0 {
			replies[i].Moves = append(replies[i].Moves, move)
		} else {
			replies = append(replies, Reply{key, []string{move}})
		}
	}
	return replies
}
