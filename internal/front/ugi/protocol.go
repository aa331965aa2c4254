// Package ugi speaks the Universal Game Interface, as kz04px/cutegames specifies
// it, from both ends: [Serve] is an engine, and [Engine] plays with someone else's.
package ugi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/inarow/inarow/game"
)

// position is the argument of the position command.
type position struct {
	fen   string // "" for the start
	moves []string
}

func positionOf(g game.Game) position {
	p := position{fen: g.Prefix(0).String(), moves: g.Moves()}
	if p.fen == "start" {
		p.fen = ""
	}
	return p
}

func (p position) String() string {
	text := "startpos"
	if p.fen != "" {
		text = "fen " + p.fen
	}
	if len(p.moves) > 0 {
		text += " moves " + strings.Join(p.moves, " ")
	}
	return text
}

func parsePosition(words []string) (position, error) {
	start, moves := cutWords(words, "moves")
	switch {
	case len(start) == 1 && start[0] == "startpos":
		return position{moves: moves}, nil
	case len(start) > 1 && start[0] == "fen":
		return position{fen: strings.Join(start[1:], " "), moves: moves}, nil
	default:
		return position{}, usage("position startpos|fen FEN [moves MOVE…]")
	}
}

// parseOption reads the argument of setoption.
func parseOption(words []string) (name, value string, err error) {
	before, after := cutWords(words, "value")
	if len(before) < 2 || before[0] != "name" || len(after) == 0 {
		return "", "", usage("setoption name NAME value VALUE")
	}
	return strings.Join(before[1:], " "), strings.Join(after, " "), nil
}

func cutWords(words []string, separator string) (before, after []string) {
	if i := slices.Index(words, separator); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

func usage(form string) error { return fmt.Errorf("expected %q", form) }

// order is the argument of go: the limits of one search.
type order struct {
	limits game.Limits
	// cutoff, unless 0, is when a level that ignores limits is cut short.
	cutoff   time.Duration
	infinite bool
}

var goLimits = []string{"movetime", "depth", "nodes", "p1time", "p2time", "p1inc", "p2inc", "movestogo"}

// parseOrder reads the argument of go. It skips what it can't read, and so
// returns a usable order even with an error: a runner is waiting for a move.
func parseOrder(words []string, turn game.Side) (o order, err error) {
	given := map[string]int64{}
	for i := 0; i < len(words); i++ {
		switch word := words[i]; {
		case word == "infinite":
			o.infinite = true
		case !slices.Contains(goLimits, word):
			err = fmt.Errorf("go has no limit %.40q", word)
		case i+1 == len(words):
			err = usage("go " + word + " N")
		default:
			i++
			if n, bad := strconv.ParseInt(words[i], 10, 64); bad != nil {
				err = fmt.Errorf("%s must be a whole number, not %.40q", word, words[i])
			} else {
				given[word] = n
			}
		}
	}
	if o.infinite {
		o.limits.Depth = game.MaxMoves
		return o, err
	}
	if depth, ok := given["depth"]; ok {
		o.limits.Depth = int(min(max(depth, 1), game.MaxMoves))
	}
	if nodes, ok := given["nodes"]; ok {
		o.limits.Nodes = uint64(max(nodes, 1))
	}
	if movetime, ok := given["movetime"]; ok {
		o.allow(milliseconds(movetime), milliseconds(movetime))
	}
	if left, ok := given[fmt.Sprintf("p%dtime", turn)]; ok {
		// A game is about 20 moves a side, and the last of them take no time.
		const movesToCome = 15
		cutoff := milliseconds(left) / 3
		o.allow(min(cutoff, milliseconds(left)/movesToCome+milliseconds(given[fmt.Sprintf("p%dinc", turn)])), cutoff)
	}
	return o, err
}

// allow tightens the time limits, and keeps a little back for the answer's journey.
func (o *order) allow(target, cutoff time.Duration) {
	tighten := func(limit *time.Duration, d time.Duration) {
		d = max(time.Microsecond, d-min(d/10, 20*time.Millisecond))
		if *limit == 0 || d < *limit {
			*limit = d
		}
	}
	tighten(&o.limits.Time, target)
	tighten(&o.cutoff, cutoff)
}

func milliseconds(n int64) time.Duration {
	const year = 365 * 24 * time.Hour // and so no overflow
	return time.Duration(min(max(n, 0), year.Milliseconds())) * time.Millisecond
}
