package connect4

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/inarow/inarow/game"
)

// parseKaggle reads a ConnectX observation, and ignores its other fields, such
// as "step".
func parseKaggle(text string) (Position, string, error) {
	const form = "kaggle"
	var observation struct {
		Board []*float64 `json:"board"` // NumPy writes 1.0
		Mark  *float64   `json:"mark"`
	}
	// Python prints an observation with single quotes.
	decoder := json.NewDecoder(strings.NewReader(strings.ReplaceAll(text, "'", `"`)))
	if err := decoder.Decode(&observation); err != nil {
		return Position{}, "", badGrid(form, `a Kaggle observation is {"board":[42 of 0, 1 or 2],"mark":1 or 2}, but %s`, jsonFault(err))
	}
	if n := len(observation.Board); n != Columns*Rows {
		return Position{}, "", badGrid(form, `a Kaggle observation's "board" has 42 cells, not %d`, n)
	}
	var g grid
	for i, mark := range observation.Board {
		cell := CellAt(Column(i%Columns), Rows-1-i/Columns)
		if mark == nil || *mark != 0 && *mark != 1 && *mark != 2 {
			return Position{}, "", badGrid(form, "a Kaggle observation's cells are 0, 1 or 2, but %s is not", cell)
		}
		g.put(cell, rune(".xo"[int(*mark)]), '.')
	}
	p, err := g.position()
	if err != nil {
		return Position{}, "", err
	}
	if mark := observation.Mark; mark != nil && *mark != float64(p.Turn()) {
		if *mark != float64(game.First) && *mark != float64(game.Second) {
			return Position{}, "", badGrid(form, `a Kaggle observation's "mark" is 1 or 2, not %g`, *mark)
		}
		first, second := g.counts()
		return Position{}, "", discCounts(first, second, fmt.Sprintf(`so the %s is to move, but "mark" is %g`, p.Turn(), *mark))
	}
	return p, text[decoder.InputOffset():], nil
}

// jsonFault describes a decoding error without Go's type names.
func jsonFault(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%q holds something else", mismatch.Field)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return "this one is cut short"
	}
	return "this is not JSON: " + err.Error()
}
