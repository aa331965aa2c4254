package picture_test

import (
	"encoding/xml"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/games/all"
	"github.com/inarow/inarow/internal/picture"
)

type document struct {
	Title  string `xml:"title"`
	Groups []struct {
		Transform string   `xml:"transform,attr"`
		Circles   []circle `xml:"circle"`
	} `xml:"g"`
	Circles []circle `xml:"circle"`
	Texts   []string `xml:"text"`
}

type circle struct {
	X      int    `xml:"cx,attr"`
	Y      int    `xml:"cy,attr"`
	Fill   string `xml:"fill,attr"`
	Stroke string `xml:"stroke,attr"`
}

func draw(t *testing.T, d *games.Descriptor, g game.Game, options picture.Options) (doc document) {
	t.Helper()
	if err := xml.Unmarshal([]byte(picture.Draw(d, d.View(g), options).SVG), &doc); err != nil {
		t.Fatal(err)
	}
	return doc
}

// cells names the places in a picture by reading its holes and dishes like a page.
func (doc document) cells(board games.Board) map[[2]int]string {
	var places [][2]int
	for _, c := range doc.Circles {
		if strings.Contains(c.Fill, "recess") || strings.Contains(c.Fill, "dish") {
			places = append(places, [2]int{c.Y, c.X})
		}
	}
	slices.SortFunc(places, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	cells := map[[2]int]string{}
	for i, name := range slices.Concat(board.Rows...) {
		cells[places[i]] = name
	}
	return cells
}

func TestAPictureReadsBackAsItsPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, d := range all.Games {
		wins := 0
		for length := range 60 {
			g := d.Start
			for g.Len() < length && g.Result() == game.Ongoing {
				g, _ = g.Play(g.Legal()[random.IntN(len(g.Legal()))])
			}
			doc, view := draw(t, d, g, picture.Options{}), d.View(g)
			cells, pieces, hand := doc.cells(d.Board), map[string]game.Side{}, make([]int, len(view.Hand))
			for _, group := range doc.Groups {
				var x, y int
				if _, err := fmt.Sscanf(group.Transform, "translate(%d %d) scale", &x, &y); err != nil {
					continue // not a piece
				}
				side := game.Second
				if strings.Contains(group.Circles[0].Fill, strings.ToLower(d.SideName(game.First))) {
					side = game.First
				}
				if y < 0 {
					hand[side-1]++
				} else {
					pieces[cells[[2]int{y, x}]] = side
				}
			}
			var ringed []string
			for _, c := range doc.Circles {
				if c.Fill == "none" {
					ringed = append(ringed, cells[[2]int{c.Y, c.X}])
				}
			}
			wantRinged := view.Winning
			if len(wantRinged) > 0 {
				wins++
			} else if view.Last != nil {
				wantRinged = strings.Fields(view.Last.To)
			}
			if !maps.Equal(pieces, view.Pieces) || !slices.Equal(hand, view.Hand) || !slices.Equal(slices.Compact(ringed), wantRinged) {
				t.Errorf("%s: the picture has %v, %v in hand, and rings on %v", g, pieces, hand, ringed)
			}
		}
		if wins == 0 {
			t.Errorf("no game of %s was won", d.ID)
		}
	}
}

func TestTitlesAndCoordinates(t *testing.T) {
	const markup = `</title><b a="1"> & 'й' 青`
	for _, c := range []struct {
		game         int
		pos          string
		options      picture.Options
		title, texts string
	}{
		{0, "start", picture.Options{}, "Four in a Row. Blue to move.", "1234567"},
		{0, "1212121", picture.Options{}, "Four in a Row. Blue won. Blue: a1, a2, a3, a4. Red: b1, b2, b3.", "1234567"},
		{0, "4", picture.Options{Title: markup, Coordinates: true}, markup, "1 · a2 · b3 · c4 · d5 · e6 · f7 · g654321"},
		{1, "BCFS/EIQW/1 B-R Q-Z R-B Z-Q B-R Q-Z R-B Z-Q", picture.Options{}, "Simpei. A draw. Red: B, C, F, S. Blue: E, I, Q, W.", ""},
		{1, "L I", picture.Options{Coordinates: true}, "Simpei. Red to move. Red: L. Blue: I.", "BCDERSTFGHUVWJKMXYZNOPQIL"},
	} {
		g, err := all.Games[c.game].Parse(c.pos)
		if err != nil {
			t.Fatal(err)
		}
		if doc := draw(t, all.Games[c.game], g, c.options); doc.Title != c.title || strings.Join(doc.Texts, "") != c.texts {
			t.Errorf("%s: got %q and %q", c.pos, doc.Title, doc.Texts)
		}
	}
}

func TestTheArtworkIsThePages(t *testing.T) {
	var page []byte
	for _, name := range []string{"styles/theme.css", "styles/board.css", "board/Artwork.tsx"} {
		source, err := os.ReadFile("../../web/src/" + name)
		if err != nil {
			t.Fatal(err)
		}
		page = append(page, source...)
	}
	colour, emblem := regexp.MustCompile(`#[0-9a-f]{6}`), regexp.MustCompile(`"M0-[^"]+"`)
	for _, d := range all.Games {
		g := d.Start
		for g.Result() == game.Ongoing {
			g, _ = g.Play(g.Legal()[0])
		}
		svg := picture.Draw(d, d.View(g), picture.Options{Coordinates: true}).SVG
		emblems := slices.Compact(slices.Sorted(slices.Values(emblem.FindAllString(svg, -1))))
		if len(emblems) != 2 {
			t.Errorf("%s: the sides need an emblem each, to differ in grey: got %q", d.ID, emblems)
		}
		for _, part := range append(emblems, colour.FindAllString(svg, -1)...) {
			if !strings.Contains(string(page), part) {
				t.Errorf("%s: the page has no %s", d.ID, part)
			}
		}
	}
}
