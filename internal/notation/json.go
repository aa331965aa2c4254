package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

const arrayForm = "array"

// decodeLiteral returns the value that text opens with, in JSON or as Python prints it.
func decodeLiteral(text string) (value any, rest string, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	if err = decoder.Decode(&value); err == nil {
		return value, text[decoder.InputOffset():], nil
	}
	literal, rest := cutLiteral(text)
	if json.Unmarshal([]byte(asJSON(literal)), &value) != nil {
		return nil, "", err
	}
	return value, rest, nil
}

// parseLiteral reads JSON, or what Python prints. Moves may follow a board.
func (p Parser) parseLiteral(text string) []Reading {
	value, rest, err := decodeLiteral(text)
	if err != nil {
		return []Reading{refused(p.notJSON(text, err))}
	}
	if rest = strings.TrimRight(rest, "; \t\r\n"); text[0] == '{' && strings.HasPrefix(strings.TrimLeft(rest, " ,"), "{") {
		return p.parseLiteral("[" + text + "]") // print(observation, configuration)
	}
	readings := p.parseValue(value)
	if rest = strings.Trim(rest, " \t\r\n,"); rest != "" && len(readings) > 0 && readings[0].Err == nil {
		picture, _, _ := strings.Cut(readings[0].Game.String(), " ")
		if len(readings) > 1 || p.Columns == 0 || readings[0].Game.Len() > 0 || readings[0].Game.ID() != p.Game {
			return []Reading{refused(badNotation(0, rest, "%q follows the closing bracket", excerpt(rest)))}
		}
		readings[0] = p.parseMoves(strings.TrimPrefix(picture, startWord), rest)
	}
	return readings
}

func (p Parser) notJSON(text string, err error) error {
	fault := "this is not JSON: " + err.Error()
	if errors.Is(err, io.ErrUnexpectedEOF) || Depth(text) > 0 {
		fault = "this one is cut short"
	}
	if p.Columns > 0 && text[0] == '{' {
		return badGrid(kaggleForm, `a Kaggle observation is {"board":[%d of 0, 1 or 2],"mark":1 or 2}, but %s`, p.Cells(), fault)
	}
	return badNotation(0, text, "a list holds moves, cells or positions, but %s", fault)
}

// parseValue returns several readings for a list of positions.
func (p Parser) parseValue(value any) []Reading {
	switch value := value.(type) {
	case map[string]any:
		if list, ok := asColumn(value); ok {
			return p.parseEach(list)
		}
		if isConfiguration(value) && p.Columns > 0 && p.Column == "" {
			if err := p.checkApart(value); err != nil {
				return []Reading{refused(err)}
			}
			return nil
		}
		hoistConfiguration(value)
		return p.parseObject(value)
	case []any:
		return p.parseList(value)
	case string:
		p.Column = ""
		return []Reading{p.parseText(value)}
	case float64:
		if value == math.Trunc(value) && value >= 0 && value < 1e15 { // more digits would have been rounded
			return []Reading{p.parseText(strconv.FormatFloat(value, 'f', 0, 64))}
		}
	}
	text, _ := json.Marshal(value)
	return []Reading{refused(badNotation(0, string(text), "%s is not a position: write moves in quotes", excerpt(string(text))))}
}

// asColumn recognises a table's column as pandas writes it: {"0": …, "1": …}.
func asColumn(object map[string]any) (list []any, ok bool) {
	for name := range object {
		if !allDigits(name) {
			return nil, false
		}
	}
	for _, name := range slices.SortedFunc(maps.Keys(object), func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }) {
		list = append(list, object[name])
	}
	return list, list != nil
}

func (p Parser) parseList(list []any) []Reading {
	if steps, ok := asSteps(list); ok {
		return []Reading{p.parseReplay(steps)}
	}
	if isStep(list) {
		return p.parseValue(list[0])
	}
	if p.Columns > 0 {
		if readings, ok := p.parseBeside(list); ok {
			return readings
		}
		if r, ok := p.parsePlanes(list); ok {
			return []Reading{r}
		}
		if r, ok := p.parseArray(list); ok {
			return []Reading{r}
		}
		if r, ok := p.parseMoveList(list); ok {
			return []Reading{r}
		}
	}
	return p.parseEach(list)
}

func (p Parser) parseEach(list []any) (readings []Reading) {
	for _, item := range list {
		readings = append(readings, p.parseValue(item)...)
	}
	return readings
}

// parseArray reads a board's cells, flat or in rows.
func (p Parser) parseArray(list []any) (r Reading, isBoard bool) {
	if cells, ok := marksIn(list); ok {
		if len(cells) == p.Cells() {
			return p.parseBoard(board{form: arrayForm, cells: cells}), true
		}
		// A game in three columns is shorter than this.
		return refused(badGrid(arrayForm, "a board has %d cells, but this list has %d", p.Cells(), len(cells))), len(cells) > 3*p.Rows
	}
	var cells []mark
	width := 0
	for i, item := range list {
		row, ok := item.([]any)
		marks, allMarks := marksIn(row)
		if text, isText := item.(string); isText && !strings.Contains(text, "/") {
			marks, ok = p.tokens(strings.ReplaceAll(text, " ", "."))
			allMarks = !slices.ContainsFunc(marks, isLabel) && (len(list) == p.Rows || !p.mayBeMoves(text))
		}
		if !ok || !allMarks || len(marks) < narrowest || len(marks) > 2*p.Columns || i > 0 && len(marks) != width {
			return Reading{}, false
		}
		cells, width = append(cells, marks...), len(marks)
	}
	if len(list) != p.Rows || width != p.Columns {
		return refused(badGrid(arrayForm, "a board has %d rows of %d cells, but this array has %d rows of %d",
			p.Rows, p.Columns, len(list), width)), len(list) >= narrowest
	}
	return p.parseBoard(board{form: arrayForm, cells: cells}), true
}

func marksIn(list []any) ([]mark, bool) {
	cells := make([]mark, len(list))
	for i, item := range list {
		ok := false
		switch item := item.(type) {
		case nil:
			cells[i], ok = dot, true
		case float64:
			cells[i], ok = numberMark(item)
		case string:
			cells[i], ok = markOf(item)
		}
		if !ok {
			return nil, false
		}
	}
	return cells, true
}

// parseMoveList reads a list with one move in each item.
func (p Parser) parseMoveList(list []any) (r Reading, isMoves bool) {
	var moves []string
	numbers := false
	for _, item := range list {
		switch item := item.(type) {
		case float64:
			if item >= 10 {
				return Reading{}, false
			} else if item != math.Trunc(item) || item < 0 {
				return refused(p.notAColumn(len(moves)+1, strconv.FormatFloat(item, 'g', -1, 64))), true
			}
			moves, numbers = append(moves, strconv.Itoa(int(item))), true
		case string:
			_, rest, isCell := cutCell(item)
			if _, coloured := splitColours(item); len(item) != 1 && (!isCell || rest != "") && len(coloured) != 1 {
				return Reading{}, false
			}
			moves = append(moves, item)
		default:
			return Reading{}, false
		}
	}
	r = p.parseMoves("", strings.Join(moves, " "))
	// Programs count both ways, and only the last column shows that they count from 1.
	if numbers && p.Base == Unsaid && r.Err == nil && !slices.Contains(moves, strconv.Itoa(p.Columns)) {
		return refused(Ambiguous(OptionZeroBased, []string{"true", "false"},
			"this list doesn't show whether its columns count from 0 or from 1: say --zero-based, or --zero-based=false")), true
	}
	return r, true
}

// PositionNames are what a table's column or an object's field is called when it
// holds a position. Those of the second group count only where none of the first is.
var PositionNames = [...][]string{
	{"pos", "position", "moves", "move sequence", "movesequence", "sequence", "move list", "move history", "board", "ходы", "позиция", "棋譜", "手順"},
	{"positions", "seq", "history", "actions", "opening", "state", "grid", "game", "line", "link", "url"},
}

func isPositionName(name string) bool {
	name = strings.ToLower(strings.TrimSpace(name))
	return slices.Contains(PositionNames[0], name) || slices.Contains(PositionNames[1], name)
}

// parseObject finds the position among an object's fields.
func (p Parser) parseObject(object map[string]any) []Reading {
	fail := func(err error) []Reading { return []Reading{refused(err)} }
	for name, value := range object {
		if lower := strings.ToLower(name); object[lower] == nil {
			object[lower] = value
		}
	}
	if given, found := p.configuration(object); found && given != p.Size {
		return p.parseResized(object, given)
	} else if found {
		p.Resize = nil // so that another, further in, can't overrule it
	}
	if id, ok := object["game"].(string); ok && object["pos"] != nil {
		if err := p.checkGame(id); err != nil {
			return fail(err)
		}
	}
	if name := strings.ToLower(p.Column); name != "" {
		if object[name] == nil {
			return fail(badNotation(0, p.Column, "this object has no field %q, which --column names", excerpt(p.Column)))
		}
		if p.Column = ""; name != "board" {
			return p.parseValue(object[name])
		}
	}
	if r, ok := p.parseKaggle(object); ok {
		return r
	}
	for _, name := range slices.Concat(PositionNames[:]...) {
		if value := object[strings.ReplaceAll(name, " ", "_")]; value != nil {
			return p.parseValue(value)
		}
	}
	if p.Columns == 0 {
		return fail(badNotation(0, "{", `this object has no "pos": name its position's field with --column`))
	}
	return fail(badGrid(kaggleForm, `this object has no "board", "steps", "pos" or "moves": name its position's field with --column`))
}
