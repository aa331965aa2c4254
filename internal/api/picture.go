package api

import (
	"context"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inarow/inarow/internal/picture"
)

// PictureRequest asks for a drawing of a position.
type PictureRequest struct {
	Position
	picture.Options
}

func readPicture(p *params) PictureRequest {
	r := PictureRequest{readPosition(p), picture.Options{Title: p.text("title"), Coordinates: p.flag("coordinates")}}
	notForXML := func(c rune) bool { return unicode.IsControl(c) || c == 0xFFFE || c == 0xFFFF }
	p.need(utf8.ValidString(r.Title) && !strings.ContainsFunc(r.Title, notForXML), "title", "one line of text in UTF-8")
	return r
}

// Picture is a position as an SVG document.
type Picture struct {
	Pos string `json:"pos"`
	picture.Picture
}

// Draw returns the picture of a position.
func Draw(_ context.Context, r PictureRequest) (Picture, error) {
	r.FromZero = r.Kind.Notation.FirstColumn() == 0
	return Picture{r.Game.String(), picture.Draw(r.Kind.Descriptor, r.Kind.View(r.Game), r.Options)}, nil
}
