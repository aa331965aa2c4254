package api

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/records"
)

const (
	// MaxBodyBytes bounds a body that is a parameter. A Kaggle replay, indented, has
	// about a tenth of it.
	MaxBodyBytes = 1 << 20
	// mostFound is as many positions as a person would look through.
	mostFound = 24
)

// readRequest is a text, or the bytes of a file, to find positions in.
type readRequest struct {
	kind *games.Kind
	text string
}

func readText(p *params) readRequest {
	kind := p.withNotation(readKind(p))
	p.written = nil // it translates, so its answers are canonical however the text counts
	return readRequest{kind, p.text("text")}
}

// Found is a position that a text holds, or may hold.
type Found struct {
	Pos  string `json:"pos"`
	Line int    `json:"line"`
	// Choice is the value of the open option under which the text reads so.
	Choice string `json:"choice,omitempty"`
	// Order is a game from the start that leads to Pos, where that begins with a board.
	Order       string `json:"order,omitempty"`
	Unreachable bool   `json:"unreachable,omitempty"`
}

// Findings are the positions in a text.
type Findings struct {
	Positions []Found `json:"positions"`
	// Open is the option that the text leaves open. Each of its choices then has a
	// position in Positions, and asking again with one of them gives the rest.
	Open string `json:"open,omitempty"`
	// More is set if the text goes on after the last of Positions.
	More bool `json:"more,omitempty"`
	// Refused are the first of the lines that hold no position.
	Refused []RefusedLine `json:"refused,omitempty"`
}

// RefusedLine is a line's number and its fault.
type RefusedLine struct {
	Line    int     `json:"line"`
	Problem Problem `json:"problem"`
}

func findPositions(ctx context.Context, r readRequest) (Findings, error) {
	text, cut, err := decodeText(r.text)
	if err != nil {
		return Findings{}, err
	}
	found, more := records.First(r.kind.Parser(), text, mostFound)
	findings := Findings{More: more || cut}
	var firstErr error
	for _, record := range found {
		if err := ctx.Err(); err != nil {
			return Findings{}, err
		}
		if record.Err == nil {
			findings.Positions = append(findings.Positions, describeFound(r.kind, record))
		} else if open := weighChoices(r.kind, text, record); len(open.Positions) > 0 {
			return open, nil
		} else {
			firstErr = cmp.Or(firstErr, namingParameters(record.Err))
			findings.Refused = append(findings.Refused, RefusedLine{record.Line, ProblemOf(namingParameters(record.Err))})
		}
	}

	// A long game may have been wrapped, and its later lines then seldom stand alone.
	if whole := r.kind.Read(text); len(found) != 1 && whole.Err == nil {
		wrapped := describeFound(r.kind, records.Record{Line: 1, Reading: whole})
		if firstErr != nil || len(found) == 0 {
			return Findings{Positions: []Found{wrapped}}, nil //nolint:nilerr // the lines were refused only because they are one game
		}
		wrapped.Line = 0
		findings.Positions = append(findings.Positions, wrapped)
	} else if len(findings.Positions) == 0 {
		return Findings{}, cmp.Or(firstErr, whole.Err)
	}
	return findings, nil
}

// decodeText returns as much of a file as fits in a body, once it is unpacked.
func decodeText(file string) (text string, cut bool, err error) {
	var decoded strings.Builder
	for line, err := range lines.NewTextReader(strings.NewReader(file)).All() {
		switch {
		case game.CodeOf(err) != "":
			return "", false, err
		case err != nil && decoded.Len() == 0: // damaged gzip
			return "", false, lines.ErrNotText
		case err != nil || decoded.Len()+len(line.Text) > MaxBodyBytes:
			return decoded.String(), true, nil
		}
		decoded.WriteString(line.Text + "\n")
	}
	return decoded.String(), false, nil
}

// weighChoices reads a refused record again under each choice that its refusal offers.
func weighChoices(kind *games.Kind, text string, refused records.Record) (open Findings) {
	refusal, ok := errors.AsType[*game.Error](refused.Err)
	if !ok || refusal.Params["option"] == "" {
		return open
	}
	open.Open = refusal.Params["option"]
	for choice := range strings.SplitSeq(refusal.Params["choices"], ", ") {
		p := kind.Parser()
		p.Options = p.Choose(open.Open, choice)
		found, _ := records.First(p, text, mostFound)
		for _, record := range found {
			if record.Line < refused.Line {
				continue
			}
			if record.Err == nil {
				candidate := describeFound(kind, record)
				candidate.Choice = choice
				open.Positions = append(open.Positions, candidate)
			}
			break
		}
	}
	return open
}

func describeFound(kind *games.Kind, record records.Record) Found {
	found := Found{Pos: record.Game.String(), Line: record.Line}
	found.Order, found.Unreachable = orderOf(kind, record.Game)
	return found
}

// orderOf returns one game that leads to g, or "" if g has all its moves or none does.
func orderOf(kind *games.Kind, g game.Game) (order string, unreachable bool) {
	ordered, reach := kind.Parser().Order(g)
	if reach != notation.Reachable || ordered.Len() == g.Len() {
		return "", reach == notation.Unreachable
	}
	return ordered.String(), false
}
