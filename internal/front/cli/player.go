package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/front/ugi"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

const (
	enginePrefix   = "ugi:"
	engineMovetime = time.Second / 3 // as expert has
	engineStartup  = 10 * time.Second
	// enginePatience is for a move of an engine that has a depth or nodes, and no clock.
	enginePatience = time.Minute
)

// limitsLike is text that is meant as limits, rightly spelled or not.
const limitsLike = `(?:depth|movetime|nodes)=[^\s:/\\]*`

var (
	leadingLimits  = regexp.MustCompile(`^(` + limitsLike + `):`)
	trailingLimits = regexp.MustCompile(`:(` + limitsLike + `)$`)
)

// playersHelp is the part of a help text that says what a PLAYER is.
func (a *app) playersHelp() string {
	return `A player is ugi:COMMAND, an outside engine that speaks the Universal Game
Interface, or one of these levels:
` + a.levelTable() + `

A player's own limits replace --depth and --movetime: expert:depth=8, or
ugi:movetime=50,nodes=9000:COMMAND. An engine with none has --movetime for a
move, or a third of a second. An illegal move, a crash or a time-out forfeits
that game.`
}

// clock is what the flags allow a player that has no limits of its own.
type clock struct {
	limits game.Limits
	grace  time.Duration
}

// clockFlags adds --depth, --movetime and --grace.
func clockFlags(cmd *cobra.Command) func() (clock, error) {
	readLimits := limitFlags(cmd)
	grace := cmd.Flags().Int("grace", 500, "let an engine overrun its time by `MS` milliseconds")
	return func() (clock, error) {
		limits, err := readLimits()
		if most := int(maxMovetime.Milliseconds()); err == nil && (*grace < 0 || *grace > most) {
			err = usagef("--grace must be from 0 to %d milliseconds, not %d", most, *grace)
		}
		return clock{limits, time.Duration(*grace) * time.Millisecond}, err
	}
}

// player is a PLAYER of the command line. Its entrant keeps to its own limits,
// whichever it is passed.
type player struct {
	entrant match.Entrant
	release func()
	// outside is false for a level.
	outside bool
}

// player reads a PLAYER.
func (a *app) player(kind *games.Kind, text string, clock clock) (player, error) {
	if command, outside := strings.CutPrefix(text, enginePrefix); outside {
		return enginePlayer(command, clock, a.stderr)
	}
	if a.client != nil && text == clientWord {
		return player{func(uint64) game.Player { return a.client }, func() {}, true}, nil
	}
	id, own, limited := strings.Cut(text, ":")
	level, err := kind.Level(id)
	if err != nil {
		return player{}, fmt.Errorf("%w; an outside engine is ugi:COMMAND", err)
	}
	if limited {
		if clock.limits, err = parseLimits(own); err != nil {
			return player{}, err
		}
		if !level.Deepens {
			fmt.Fprintf(a.stderr, "note: %s plays the same with any limits, so %s changes nothing\n", level.ID, own)
		}
	}
	return player{release: func() {}, entrant: func(seed uint64) game.Player {
		chooser := level.New(kind.Analyzer, seed)
		return game.PlayerFunc(func(ctx context.Context, g game.Game, _ game.Limits) (game.Choice, error) {
			return chooser.Choose(ctx, g, clock.limits)
		})
	}}, nil
}

// enginePlayer takes limits only before the command, which may hold any text.
func enginePlayer(command string, clock clock, notes io.Writer) (player, error) {
	timing := ugi.Timing{Move: cmp.Or(clock.limits.Time, engineMovetime), Grace: clock.grace, Ready: engineStartup}
	if found := leadingLimits.FindStringSubmatch(command); found != nil {
		own, err := parseLimits(found[1])
		if err != nil {
			return player{}, err
		}
		command, timing.Move, timing.Depth, timing.Nodes = command[len(found[0]):], own.Time, own.Depth, own.Nodes
		if own.Time == 0 {
			timing.Grace += enginePatience
		}
	} else if found := trailingLimits.FindStringSubmatch(command); found != nil {
		fmt.Fprintf(notes, "note: %s is taken as part of the command; an engine's limits go first, as in ugi:%s:COMMAND\n", found[0], found[1])
	}
	engine, err := ugi.NewEngine(command, timing)
	if err != nil {
		return player{}, usageError{err}
	}
	return player{engine.Player, engine.Close, true}, nil
}

// parseLimits reads a list such as depth=8,movetime=100.
func parseLimits(text string) (game.Limits, error) {
	most := map[string]int64{"depth": game.MaxMoves, "movetime": maxMovetime.Milliseconds(), "nodes": math.MaxInt64}
	given := map[string]int64{}
	for limit := range strings.SplitSeq(text, ",") {
		name, figure, _ := strings.Cut(strings.TrimSpace(limit), "=")
		n, err := strconv.ParseInt(figure, 10, 64)
		switch {
		case most[name] == 0:
			return game.Limits{}, usagef("unknown limit %.40q: the limits are depth=N, movetime=MS and nodes=N, with commas between", limit)
		case given[name] != 0:
			return game.Limits{}, usagef("the limit %s is given twice", name)
		case err != nil || n < 1 || n > most[name]:
			return game.Limits{}, usagef("the limit %s must be a whole number from 1 to %d, not %.40q", name, most[name], figure)
		}
		given[name] = n
	}
	return game.Limits{Depth: int(given["depth"]), Nodes: uint64(given["nodes"]), Time: time.Duration(given["movetime"]) * time.Millisecond}, nil
}
