package games

import (
	"io"
	"iter"
	"reflect"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/notation"
	"github.com/inarow/inarow/internal/records"
)

// UnreachableNote is for a position of which [Kind.Unreachable] is true.
const UnreachableNote = "no order of moves reaches this board, so a disc may be misplaced, or the other side began"

// With returns the same game and solver, for a user who writes positions so.
func (k *Kind) With(options notation.Options) *Kind {
	own := *k
	own.Notation = options
	return &own
}

// Parser returns the reader and the writer of the user's notation.
func (k *Kind) Parser() notation.Parser {
	p := notation.Parser{Game: k.ID, Size: k.Size, Options: k.Notation, Rules: k.Parse}
	if k.AnySize {
		p.Resize = k.siblingsParser
	}
	return p
}

func (k *Kind) siblingsParser(id string) (notation.Parser, error) {
	sibling, err := k.Sibling(id)
	if err != nil {
		return notation.Parser{}, err
	}
	return sibling.Parser(), nil
}

// Read reads one position that a user gave.
func (k *Kind) Read(text string) notation.Reading { return records.One(k.Parser(), text) }

// Records reads the positions in a user's file.
func (k *Kind) Records(file io.Reader) iter.Seq[records.Record] {
	return records.Read(k.Parser(), file)
}

// Unreachable reports whether g starts from a board that no order of moves reaches.
func (d *Descriptor) Unreachable(g game.Game) bool {
	if d.Size.Columns == 0 || g.Prefix(0) == d.Start {
		return false
	}
	_, reach := notation.Parser{Size: d.Size, Rules: d.Parse}.Order(g)
	return reach == notation.Unreachable
}

// Spell returns a move or a position as the user counts columns.
func (k *Kind) Spell(canonical string) string { return k.Parser().Respell(canonical) }

// Respell returns an answer with each move and position in it as the user counts
// columns. It knows them by their shape, so that a new field needs no new code: a
// string of digits is moves, unless it is an ID or a Choice, and Text is English.
func Respell[Answer any](k *Kind, answer Answer) Answer {
	if k.Notation.Base == notation.FromZero {
		respell(k.Parser(), reflect.ValueOf(&answer).Elem(), "")
	}
	return answer
}

// respell copies what v refers to before it changes that, since it may be shared.
func respell(p notation.Parser, v reflect.Value, field string) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			respell(p, v.Field(i), v.Type().Field(i).Name)
		}
	case !v.CanSet() || v.IsZero() || field == "ID" || field == "Choice":
	case kind == reflect.String && field == "Text":
		v.SetString(p.RespellProse(v.String()))
	case kind == reflect.String:
		v.SetString(p.Respell(v.String()))
	case kind == reflect.Pointer || kind == reflect.Interface:
		copied := reflect.New(v.Elem().Type())
		copied.Elem().Set(v.Elem())
		if respell(p, copied.Elem(), field); kind == reflect.Interface {
			copied = copied.Elem()
		}
		v.Set(copied)
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case kind == reflect.Array:
		for i := range v.Len() {
			respell(p, v.Index(i), field)
		}
	}
}
