// Package bench times Four in a Row solvers, ours and others, on positions of any
// size whose scores are known.
package bench

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	fourinarow "github.com/inarow/inarow/internal/games/connect4"
)

// Case is a position and its known score.
type Case struct {
	Line int
	// Moves are column digits, and are empty for the empty board.
	Moves string
	Game  game.Game
	Score int
}

// Set is the cases of one file.
type Set struct {
	Name  string
	Cases []Case
}

//go:embed builtin.txt
var builtIn string

// BuiltIn returns the first cases of the set that is part of the program.
func BuiltIn(first int) (Set, error) {
	return Read("built-in", strings.NewReader(builtIn), first, &games.Kind{Descriptor: fourinarow.Descriptor})
}

// Read reads lines of "MOVES SCORE", and stops after first of them unless that
// is 0. One bad line fails the whole set, since a time without it would not be
// the one that was asked for.
func Read(name string, file io.Reader, first int, kind *games.Kind) (Set, error) {
	set := Set{Name: name}
	for line, err := range datafile.ReadText(file) {
		var c Case
		if err == nil {
			c, err = parseCase(line.Text, kind)
		}
		if err != nil {
			return Set{}, fmt.Errorf("%s: line %d: %w", name, line.Number, err)
		}
		c.Line = line.Number
		if set.Cases = append(set.Cases, c); len(set.Cases) == first {
			break
		}
	}
	if len(set.Cases) == 0 {
		return Set{}, fmt.Errorf("%s holds no positions", name)
	}
	return set, nil
}

func parseCase(line string, kind *games.Kind) (Case, error) {
	fields := strings.FieldsFunc(width.Fold.String(line), func(r rune) bool { return strings.ContainsRune(" \t,;|\"", r) })
	if len(fields) != 2 {
		return Case{}, fmt.Errorf("%.60q is not MOVES SCORE, such as 4455 18", line)
	}
	maxScore := kind.Score(kind.Start, game.Value{Outcome: game.Win, Plies: 2*kind.Size.Line - 1})
	score, err := strconv.Atoi(strings.Replace(fields[1], "−", "-", 1))
	if err != nil || score < -maxScore || score > maxScore {
		return Case{}, fmt.Errorf("the score %.20q is not a whole number from %d to %d", fields[1], -maxScore, maxScore)
	}
	read := kind.Read(fields[0])
	if read.Err != nil {
		return Case{}, read.Err
	}
	g := read.Game
	if result := g.Result(); result != game.Ongoing {
		return Case{}, game.OverError(result)
	}
	if g.Prefix(0) != kind.Start {
		return Case{}, errors.New("a benchmark needs a position's moves, and a grid doesn't give them")
	}
	return Case{Moves: strings.Join(g.Moves(), ""), Game: g, Score: score}, nil
}
