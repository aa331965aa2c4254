package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inarow/inarow/game"
)

// sequence is the moves that have been read so far.
type sequence struct {
	Parser
	digits  []byte // canonical
	heights [9]int
}

// parseMoves reads moves after a picture, which is "" for the empty board. Each
// layer of a game's score is taken off in turn: remarks, the result, the move numbers,
// the colours, and last the cells or columns.
func (p Parser) parseMoves(picture, text string) Reading {
	text, result := p.cutResult(dropRemarks(text))
	text, err := dropNumbers(text)
	if err != nil {
		return refused(err)
	}
	if p.hasColours(text) {
		if text, err = dropColours(text); err != nil {
			return refused(err)
		}
	}
	s := p.after(picture)
	fault := s.read(text)
	r := s.play(picture, fault)
	if r.Err == nil {
		r.Err = result.check(r.Game)
	} else if refusal, ok := errors.AsType[*game.Error](r.Err); ok && refusal.Code == CodeNoSuchColumn {
		p.suggestOtherBase(refusal, picture, text)
	}
	return r
}

func (p Parser) after(picture string) *sequence {
	s := &sequence{Parser: p}
	for row := range strings.SplitSeq(picture, "/") {
		for column := range len(row) {
			if row[column] != '.' {
				s.heights[column]++
			}
		}
	}
	return s
}

// read stops at the first move that it can't read.
func (s *sequence) read(text string) error {
	for word := range strings.FieldsFuncSeq(text, isSeparator) {
		read := s.readColumns
		if cells := strings.TrimRight(word, "!?+."); isCells(cells) {
			word, read = cells, s.readCells
		}
		if err := read(word); err != nil {
			return err
		}
	}
	return nil
}

// readColumns reads a digit or a letter for each move.
func (s *sequence) readColumns(word string) error {
	for i, symbol := range word {
		column, isLetter := s.letter(symbol)
		switch {
		case isLetter && leadingDigits(word[i+1:]) != "" && strings.HasPrefix(word[i+1:], strconv.Itoa(s.heights[column]+1)):
			return badNotation(s.next(), word, "%q mixes cells with columns: write every move one way, or put spaces between them", excerpt(word))
		case isLetter:
		case !isDigit(symbol):
			return s.notAColumn(s.next(), string(symbol))
		default:
			if column = int(symbol-'0') - s.FirstColumn(); column < 0 || column >= s.Columns {
				return s.noSuchColumn(s.next(), int(symbol-'0'))
			}
		}
		s.drop(column)
	}
	return nil
}

func (p Parser) letter(symbol rune) (column int, ok bool) {
	column = int(unicode.ToLower(symbol) - 'a')
	return column, symbol <= unicode.MaxASCII && 0 <= column && column < p.Columns
}

func (s *sequence) next() int { return len(s.digits) + 1 }

func (s *sequence) drop(column int) {
	s.digits = append(s.digits, byte('1'+column))
	s.heights[column]++
}

// play gives the moves to the rules, whose refusal comes before a later fault.
func (s *sequence) play(picture string, fault error) Reading {
	r := s.rules(strings.TrimSpace(picture + " " + string(s.digits)))
	switch code := game.CodeOf(fault); {
	case r.Err != nil:
		r.Err = s.RespellError(r.Err)
	case (code == CodeNoSuchColumn && !IsColumnZero(fault) || code == CodeWrongCell) && r.Game.Result() != game.Ongoing:
		over := game.OverError(r.Game.Result())
		over.Move, r.Err = s.next(), over
	default:
		r.Err = fault
	}
	return r
}

// IsColumnZero reports whether err refuses a move in column 0.
func IsColumnZero(err error) bool {
	refusal, ok := errors.AsType[*game.Error](err)
	return ok && refusal.Code == CodeNoSuchColumn && refusal.Params["column"] == "0"
}

// suggestOtherBase adds a way out to the refusal of a column, if the moves are a
// game when counted from the other base.
func (p Parser) suggestOtherBase(refusal *game.Error, picture, text string) {
	other, advice := p, "if they count from 0, use --zero-based"
	if other.Base = FromZero; p.Base == FromZero {
		other.Base, advice = FromOne, "if they count from 1, leave out --zero-based"
	}
	if s := other.after(picture); s.play(picture, s.read(text)).Err == nil {
		refusal.Detail += fmt.Sprintf(" (%s)", advice)
		refusal.Params["option"], refusal.Params["choices"] = OptionZeroBased, strconv.FormatBool(other.Base == FromZero)
	}
}

// ColumnOf reads one move, the game's nth, and returns its column from 0.
func (p Parser) ColumnOf(n int, move string) (int, error) {
	text := strings.TrimFunc(narrow(move), isSeparator)
	symbol, size := utf8.DecodeRuneInString(text)
	column, isLetter := p.letter(symbol)
	switch {
	case size != len(text) || !isLetter && !isDigit(symbol):
		return 0, p.notAColumn(n, move)
	case isLetter:
		return column, nil
	}
	// From 1, the rules refuse a column that is too high, unless the game is over.
	if column = int(symbol-'0') - p.FirstColumn(); column < 0 || p.Base == FromZero && column >= p.Columns {
		return 0, p.noSuchColumn(n, int(symbol-'0'))
	}
	return column, nil
}

// Move returns the canonical form of a move, if it is legal in g.
func (p Parser) Move(g game.Game, move string) (string, error) {
	if p.Base == FromZero {
		column, err := p.ColumnOf(g.Len()+1, move)
		if err != nil {
			return "", err
		}
		move = strconv.Itoa(column + 1)
	}
	_, err := g.Play(move)
	return move, p.RespellError(err)
}
