package study

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
)

// A file of puzzles is text. Its first line is
//
//	inarow-puzzles VERSION GAME SEED COUNT
//
// and each further one is
//
//	ID SIDE GOAL MOVES GRADE THEME,THEME… POSITION
const (
	magic         = "inarow-puzzles"
	formatVersion = "1"
)

// Bytes returns s as a file.
func (s Set) Bytes() []byte {
	var file bytes.Buffer
	fmt.Fprintln(&file, magic, formatVersion, s.Game, s.Seed, len(s.Puzzles))
	for _, p := range s.Puzzles {
		fmt.Fprintln(&file, p.line())
	}
	return file.Bytes()
}

func (p Puzzle) line() string {
	return fmt.Sprintf("%s %d %s %d %d %s %s", p.ID, p.Side, p.Goal, p.Moves, p.Grade, strings.Join(p.Themes, ","), p.Pos)
}

// Read reads a file of puzzles for one of some games. It checks the form;
// [Workshop.Verify] checks the rest.
func Read(r io.Reader, gameIDs ...string) (Set, error) {
	var s Set
	var count int
	for line, err := range datafile.ReadText(r) {
		if err == nil && s.Game == "" {
			count, err = s.readHeader(strings.Fields(line.Text), gameIDs)
		} else if err == nil {
			err = s.readPuzzle(strings.Fields(line.Text))
		}
		if err != nil {
			return Set{}, fmt.Errorf("line %d: %w", line.Number, err)
		}
	}
	if s.Game == "" {
		return Set{}, damaged("this is not a file of puzzles: it is empty")
	}
	if len(s.Puzzles) != count {
		return Set{}, damaged("the first line promises %d puzzles, but there are %d", count, len(s.Puzzles))
	}
	return s, nil
}

func (s *Set) readHeader(fields, gameIDs []string) (count int, err error) {
	if len(fields) < 2 || fields[0] != magic {
		return 0, damaged("this is not a file of puzzles: it must begin with %s", magic)
	}
	if fields[1] != formatVersion {
		return 0, damaged("the format is version %.20q, and this program reads version %s", fields[1], formatVersion)
	}
	if len(fields) == 5 {
		seed, badSeed := strconv.ParseUint(fields[3], 10, 64)
		count, badCount := strconv.Atoi(fields[4])
		if slices.Contains(gameIDs, fields[2]) && badSeed == nil && badCount == nil {
			s.Game, s.Seed = fields[2], seed
			return count, nil
		}
	}
	return 0, damaged("the version must be followed by a game, a seed and a count")
}

func (s *Set) readPuzzle(fields []string) error {
	const beforePosition = 6
	if len(fields) <= beforePosition {
		return damaged("a puzzle needs an id, a side, a goal, moves, a grade, themes and a position")
	}
	side, moves, grade := oneTo(2, fields[1]), oneTo(longestWin, fields[3]), oneTo(Grades, fields[4])
	goal := Goal(fields[2])
	if side == 0 || goal != Win && goal != Hold || moves == 0 || grade == 0 {
		return damaged("%.40q is not a side, a goal, moves and a grade", strings.Join(fields[1:5], " "))
	}
	s.Puzzles = append(s.Puzzles, Puzzle{
		ID: fields[0], Pos: strings.Join(fields[beforePosition:], " "),
		Task: Task{game.Side(side), goal, moves}, Grade: grade, Themes: strings.Split(fields[5], ","),
	})
	return nil
}

// oneTo returns the number in text, or 0 unless it is from 1 to most.
func oneTo(most int, text string) int {
	if n, err := strconv.Atoi(text); err == nil && n >= 1 && n <= most {
		return n
	}
	return 0
}

func damaged(format string, args ...any) error {
	return &game.Error{Code: game.CodeDamagedData, Detail: fmt.Sprintf(format, args...)}
}
