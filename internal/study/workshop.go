package study

import (
	"bytes"
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"sync"

	"github.com/inarow/inarow/game"
)

// Source is where a game's puzzles come from.
type Source struct {
	// File returns the puzzles that ship with the game, as [Read] takes them.
	File func() []byte
	// Levels play the games that puzzles are taken from.
	Levels []string
	// FirstPly is the number of moves before the earliest puzzle.
	FirstPly int
	// Board returns the same text for positions that are alike by symmetry.
	// Ids are made of it, so it must never change.
	Board func(g game.Game) string

	read sync.Once
	set  Set
	err  error
}

// Workshop builds and proves one game's puzzles.
type Workshop struct {
	*Source
	Start    game.Game
	Parse    func(text string) (game.Game, error)
	Player   func(level string, seed uint64) (game.Player, error)
	Analyzer game.Analyzer
}

// Embedded returns the puzzles that ship with the game, if any. Callers share
// them, and must not change them.
func (w Workshop) Embedded() (Set, error) {
	if w.Source == nil {
		return Set{Game: w.Start.ID()}, nil
	}
	w.read.Do(func() { w.set, w.err = Read(bytes.NewReader(w.File()), w.Start.ID()) })
	return w.set, w.err
}

// IDOf returns the id of the puzzle at g: 40 bits of a hash of its board.
func (s *Source) IDOf(g game.Game) string {
	sum := sha256.Sum256([]byte(s.Board(g)))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:5]))
}
