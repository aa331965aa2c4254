package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/game"
)

const kaggleForm = "kaggle"

// configuration returns the size that an object gives, wherever it does, with the
// parser's own for what it leaves out. It prefers one that differs from that.
func (p Parser) configuration(object map[string]any) (given Size, found bool) {
	for _, name := range [...]string{"", "configuration", "config", "conf"} {
		fields, _ := object[name].(map[string]any)
		if name == "" {
			fields = object
		}
		given = p.Size
		for key, size := range map[string]*int{"columns": &given.Columns, "rows": &given.Rows, "inarow": &given.Line} {
			switch value := fields[key].(type) {
			case float64:
				*size, found = int(min(max(value, 0), 1e6)), true
			case string:
				*size, found = atoi(value), true
			}
		}
		if given != p.Size {
			break
		}
	}
	return given, found && p.Columns > 0
}

// parseResized reads an object whose configuration is for another size.
func (p Parser) parseResized(object map[string]any, given Size) []Reading {
	if p.Resize == nil {
		refusal := otherGame(given.GameID(), "the configuration is for %s, which is %s, but this game has %s", given, given.GameID(), p.Size)
		refusal.Params["columns"], refusal.Params["rows"] = strconv.Itoa(given.Columns), strconv.Itoa(given.Rows)
		refusal.Params["inarow"] = strconv.Itoa(given.Line)
		return []Reading{refused(refusal)}
	}
	resized, err := p.Resize(given.GameID())
	if err != nil {
		return []Reading{refused(err)}
	}
	resized.Resize = nil
	readings := resized.parseObject(object)
	for i := range readings {
		readings[i].Note = Note{given.GameID(), "the configuration picks the game " + given.GameID()}
	}
	return readings
}

func (s Size) String() string {
	return fmt.Sprintf("%d columns, %d rows and %d in a row", s.Columns, s.Rows, s.Line)
}

// parseKaggle reads an observation, or whatever holds one: an agent's state, a
// request to an agent, or a replay.
func (p Parser) parseKaggle(object map[string]any) (readings []Reading, ok bool) {
	if p.Columns == 0 {
		return nil, false
	}
	if list, isList := object["steps"].([]any); isList {
		if steps, ok := asSteps(list); ok {
			return []Reading{p.parseReplay(steps)}, true
		}
	}
	if _, found := object["board"]; found {
		return []Reading{p.parseObservation(object)}, true
	}
	for _, name := range [...]string{"observation", "obs", "state", "environment"} {
		inner, isObject := object[name].(map[string]any)
		if !isObject {
			continue
		}
		if status, ok := object["status"].(string); ok && status != "ACTIVE" {
			delete(inner, "mark") // it is the agent's own, and the agent is not to move
		}
		return p.parseObject(inner), true
	}
	return nil, false
}

func (p Parser) parseObservation(observation map[string]any) Reading {
	cells, err := p.kaggleCells(observation["board"])
	if err != nil {
		// Other programs keep a board in rows, or in other marks, under the same name.
		if r := p.parseValue(observation["board"]); observation["mark"] == nil && len(r) == 1 && r[0].Err == nil && r[0].Game.Len() == 0 && r[0].Game.String() != startWord {
			return r[0]
		}
		return refused(err)
	}
	r := p.rules(p.fixedPicture(cells, "1", "2"))
	if r.Err != nil || observation["mark"] == nil {
		return r
	}
	given, isNumber := observation["mark"].(float64)
	first, second := count(cells, "1"), count(cells, "2")
	turn := r.Game.Turn()
	if mark("2").isCalled(p.First) {
		turn = turn.Other()
	}
	switch {
	case !isNumber:
		return refused(p.holdsSomethingElse("mark"))
	case given != float64(game.First) && given != float64(game.Second):
		return refused(badGrid(kaggleForm, `a Kaggle observation's "mark" is 1 or 2, not %g`, given))
	// A replay keeps every step's board in the first agent's observation.
	case given == float64(turn) || given == 1 && observation["step"] == float64(first+second):
		return r
	}
	return refused(discCounts(first, second, fmt.Sprintf(`so the %s is to move, but "mark" is %g`, turn, given)))
}

func (p Parser) holdsSomethingElse(field string) error {
	return badGrid(kaggleForm, `a Kaggle observation is {"board":[%d of 0, 1 or 2],"mark":1 or 2}, but %q holds something else`, p.Cells(), field)
}

// kaggleCells reads a board that is flat, or that has been reshaped into rows.
func (p Parser) kaggleCells(value any) ([]mark, error) {
	list, ok := value.([]any)
	if !ok {
		return nil, p.holdsSomethingElse("board")
	}
	var flat []any
	for _, item := range list {
		if row, ok := item.([]any); ok && len(row) == p.Columns {
			flat = append(flat, row...)
		} else {
			flat = append(flat, item)
		}
	}
	if len(flat) != p.Cells() {
		return nil, badGrid(kaggleForm, `a Kaggle observation's "board" has %d cells, not %d`, p.Cells(), len(flat))
	}
	cells := make([]mark, len(flat))
	for i, item := range flat {
		number, isNumber := item.(float64)
		if cells[i], ok = numberMark(number); !ok || !isNumber || number < 0 {
			return nil, badGrid(kaggleForm, "a Kaggle observation's cells are 0, 1 or 2, but %s is not", p.nameAt(i))
		}
	}
	return cells, nil
}

// isStep recognises both agents' states at one step, in which one has the board.
func isStep(list []any) bool {
	if len(list) != 2 {
		return false
	}
	first, second := observationOf(list[0]), observationOf(list[1])
	return first["board"] != nil && second != nil && (second["board"] == nil || fmt.Sprint(second["board"]) == fmt.Sprint(first["board"]))
}

func observationOf(state any) map[string]any {
	object, _ := state.(map[string]any)
	observation, _ := object["observation"].(map[string]any)
	return observation
}

// asSteps returns the board of each of a replay's steps.
func asSteps(list []any) (boards []any, ok bool) {
	for _, item := range list {
		step, _ := item.([]any)
		if len(step) == 0 || observationOf(step[0]) == nil {
			return nil, false
		}
		boards = append(boards, observationOf(step[0])["board"])
	}
	return boards, len(boards) > 0
}

// parseReplay takes the moves from the boards and not from the actions, which
// include a last one that was refused or came too late.
func (p Parser) parseReplay(boards []any) Reading {
	var before []mark
	var canonical strings.Builder
	for step, value := range boards {
		cells, err := p.kaggleCells(value)
		if err != nil {
			return refused(badGrid(kaggleForm, "step %d of the replay: %v", step, err))
		}
		if step == 0 {
			canonical.WriteString(p.picture(cells, "1", "2") + " ")
		} else if !slices.Equal(cells, before) {
			column, ok := p.droppedColumn(before, cells)
			if !ok {
				return refused(badGrid(kaggleForm, "step %d of the replay is not one move after the step before it", step))
			}
			canonical.WriteByte(byte('1' + column))
		}
		before = cells
	}
	return p.rules(strings.TrimSpace(canonical.String()))
}

// droppedColumn finds the one move that turns a board into the next.
func (s Size) droppedColumn(before, after []mark) (column int, ok bool) {
	at := 0
	for before[at] == after[at] {
		at++
	}
	mover := [...]mark{"1", "2"}[(len(before)-count(before, "0"))%2]
	rests := at+s.Columns >= len(before) || before[at+s.Columns] != "0"
	return at % s.Columns, before[at] == "0" && after[at] == mover && rests && slices.Equal(before[at+1:], after[at+1:])
}
