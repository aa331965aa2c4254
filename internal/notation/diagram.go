package notation

import (
	"slices"
	"strings"
)

const diagramForm = "diagram"

type drawnRow struct {
	cells  []mark
	filler bool
}

func (p Parser) looksLikeDiagram(text string) bool {
	if !strings.Contains(text, "\n") {
		return !strings.ContainsFunc(text, isDigit) && p.PartOf(text) == Row && !p.hasColours(text)
	}
	lines := strings.Split(text, "\n")
	sure := slices.ContainsFunc(lines, func(line string) bool { part := p.PartOf(line); return part == Row || part == OddRow })
	rows := p.CountRows(lines)
	return sure && rows > 1 || rows == p.Rows && p.Diagram(lines).Err == nil
}

// rowsOf returns a diagram's rows, without its frame, and its other lines.
func (p Parser) rowsOf(lines []string) (rows []drawnRow, caption string) {
	var empties []mark
	for _, line := range lines {
		line = narrow(line)
		cells, isRow := p.row(line)
		switch part := p.PartOf(line); {
		case part == Rule && isRow && len(cells) == p.Columns:
			rows = append(rows, drawnRow{cells, true})
		case part >= OddRow || part == NoPart && isRow && len(rows) > 0 && len(cells) == len(rows[0].cells):
			rows = append(rows, drawnRow{cells, false})
			for _, m := range cells {
				if (m.isEmpty() || m.mayBeEmpty()) && !slices.Contains(empties, m) && count(cells, blank) < len(cells) {
					empties = append(empties, m)
				}
			}
		case part == NoPart:
			caption += line + "\n"
		}
	}
	// Dashes or spaces are a row only on a board whose empty cells are drawn so.
	sure := slices.ContainsFunc(empties, func(m mark) bool { return m != "o" && m != blueOrBlack })
	return slices.DeleteFunc(rows, func(row drawnRow) bool {
		return (row.filler || count(row.cells, blank) == len(row.cells)) && sure && !slices.Contains(empties, row.cells[0])
	}), caption
}

// CountRows returns the number of a board's rows among some lines.
func (p Parser) CountRows(lines []string) int {
	rows, _ := p.rowsOf(lines)
	return len(rows)
}

// Diagram reads a board from its lines, top first. They may include a frame, the
// columns' and rows' names, and a caption.
func (p Parser) Diagram(lines []string) Reading {
	rows, caption := p.rowsOf(lines)
	if !slices.ContainsFunc(rows, func(row drawnRow) bool { return !row.filler || row.cells[0] != blank }) {
		rows = nil
	}
	for len(rows) > p.Rows && rows[len(rows)-1].filler {
		rows = rows[:len(rows)-1]
	}
	for len(rows) > p.Rows && rows[0].filler {
		rows = rows[1:]
	}
	p.dropLabels(rows)
	if drawn := drawnSize(rows, p.Line); drawn.Columns >= narrowest && drawn.Columns != p.Columns && drawn.Rows >= narrowest {
		return refused(badGrid(diagramForm, "this board has %d columns and %d rows, as in %s, but this game has %d and %d",
			drawn.Columns, drawn.Rows, drawn.GameID(), p.Columns, p.Rows))
	}
	var cells []mark
	for i, row := range rows {
		if len(row.cells) != p.Columns {
			return refused(badGrid(diagramForm, "a board's rows have %d cells, but row %d from the top has %d", p.Columns, i+1, len(row.cells)))
		}
		cells = append(cells, row.cells...)
	}
	if len(rows) != p.Rows {
		return refused(badGrid(diagramForm, "a board has %d rows, but this one has %d", p.Rows, len(rows)))
	}
	if at := slices.IndexFunc(cells, isLabel); at >= 0 {
		return refused(badGrid(diagramForm, "%s is %s, which is neither a disc nor an empty cell", p.nameAt(at), excerpt(string(cells[at]))))
	}
	return p.parseBoard(board{form: diagramForm, cells: cells, caption: caption})
}

// drawnSize is zero unless the rows are all as long.
func drawnSize(rows []drawnRow, line int) Size {
	if len(rows) == 0 || slices.ContainsFunc(rows, func(row drawnRow) bool { return len(row.cells) != len(rows[0].cells) }) {
		return Size{}
	}
	return Size{len(rows[0].cells), len(rows), line}
}

// dropLabels takes the rows' numbers off either side, where they count up or down.
func (p Parser) dropLabels(rows []drawnRow) {
	for _, left := range [...]bool{true, false} {
		var labels []int
		for _, row := range rows {
			end := row.cells[len(row.cells)-1]
			if left {
				end = row.cells[0]
			}
			if len(row.cells) > p.Columns && end.isNumber() {
				labels = append(labels, atoi(string(end)))
			}
		}
		if len(labels) != len(rows) || !countsByOne(labels) {
			continue
		}
		for i, row := range rows {
			if rows[i].cells = row.cells[:len(row.cells)-1]; left {
				rows[i].cells = row.cells[1:]
			}
		}
	}
}

func countsByOne(numbers []int) bool {
	for i := 1; i < len(numbers); i++ {
		if step := numbers[i] - numbers[i-1]; step != numbers[1]-numbers[0] || step*step != 1 {
			return false
		}
	}
	return true
}
