package pipe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/lines"
	"github.com/inarow/inarow/internal/notation"
)

// batch is the positions in a request's body. They are either texts, each of which
// ends with a NUL, or boards, with a signed byte for each cell from the top left.
type batch struct {
	kind  *games.Kind
	count int
	texts []string
	cells []byte
}

func (s Server) readBatch(r request) (b batch, err error) {
	if b.kind, err = s.Games.Game(r.Params["game"]); err != nil {
		return b, err
	}
	b.count = r.Count
	if r.Shape == nil {
		if b.texts = strings.Split(string(r.body), "\x00"); len(b.texts)-1 != r.Count {
			return b, &game.Error{Code: game.CodeBadNotation, Detail: "a position can't hold a NUL character"}
		}
		return b, nil
	}
	size := b.kind.Size
	switch {
	case size.Cells() == 0:
		return b, badGrid("a position of %s is text, and can't be an array", b.kind.Name)
	case !slices.Equal(r.Shape, []int{size.Rows, size.Columns}) && !slices.Equal(r.Shape, []int{size.Cells()}):
		return b, badGrid("a board of %s has the shape [%d %d] or [%d], not %v", b.kind.ID, size.Rows, size.Columns, size.Cells(), r.Shape)
	case len(r.body)%size.Cells() != 0 || len(r.body)/size.Cells() != r.Count:
		return b, api.BadParameter("count", "the number of boards in the body")
	}
	b.cells = r.body
	return b, nil
}

func (s Server) onePosition(r request) (*games.Kind, game.Game, error) {
	b, err := s.readBatch(r)
	if err != nil {
		return nil, nil, err
	}
	if b.count != 1 {
		return nil, nil, api.BadParameter("count", "1")
	}
	g, err := b.at(0)
	return b.kind, g, err
}

func (b batch) at(i int) (game.Game, error) {
	if b.texts == nil {
		size := b.kind.Size
		text, err := picture(size, b.cells[i*size.Cells():][:size.Cells()])
		if err != nil {
			return nil, err
		}
		return b.kind.Parse(text)
	}
	if len(b.texts[i]) > lines.MaxBytes {
		return nil, lines.ErrTooLong
	}
	r := b.kind.Read(b.texts[i])
	return r.Game, r.Err
}

// picture writes a board of 1 against 2, or of 1 against -1, in canonical notation.
// As in any other form, the side with more discs began, and with equal counts 1 did.
func picture(size notation.Size, cells []byte) (string, error) {
	const minusOne = 0xff
	var counts [256]uint8
	for _, cell := range cells {
		counts[cell]++
	}
	others := max(counts[2], counts[minusOne])
	if int(counts[0]+counts[1]+others) != len(cells) {
		return "", badGrid("a board's cells are 0, 1 and 2, or 0, 1 and -1")
	}
	marks := ".xoo" // for the low bits of 0, 1, 2 and -1
	if others > counts[1] {
		marks = ".oxx"
	}
	text := make([]byte, 0, 128)
	for row := range slices.Chunk(cells, size.Columns) {
		for _, cell := range row {
			text = append(text, marks[cell&3])
		}
		text = append(text, '/')
	}
	return string(text[:len(text)-1]), nil
}

func badGrid(format string, args ...any) error {
	return &game.Error{Code: notation.CodeBadGrid, Detail: fmt.Sprintf(format, args...)}
}
