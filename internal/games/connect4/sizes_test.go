package connect4

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inarow/inarow/connect4/sized"
	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/refdata"
)

func openCatalog(t testing.TB) games.Catalog {
	catalog, err := games.List{Descriptor}.Open(games.Options{TableMB: 4, Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(catalog.Close)
	return catalog
}

func everySize() (sizes []sized.Size) {
	for i := range 3 * 6 * 7 {
		sizes = append(sizes, sized.Size{InARow: 3 + i/42, Columns: 4 + i/7%6, Rows: 4 + i%7})
	}
	return sizes
}

func TestEverySizeIsAGame(t *testing.T) {
	catalog := openCatalog(t)
	for _, size := range everySize() {
		kind, err := catalog.Game(strings.ToUpper(size.String()))
		if err != nil {
			t.Fatal(err)
		}
		if (kind == catalog[0]) != (size == usualSize) || kind.Start.ID() != kind.ID || slices.Contains(kind.Levels(), "perfect") == (kind.Estimator != nil) {
			t.Errorf("%s is %s, with the levels %q", size, kind.ID, kind.Levels())
		}
		g := kind.Read(strings.Repeat(strconv.Itoa(size.Columns)+" ", size.Rows)).Game
		if view := kind.View(g); view.Last.To != kind.Board.Rows[0][size.Columns-1] || len(view.Pieces) != size.Rows || len(view.Options) != size.Columns-1 {
			t.Errorf("%s with a full column is %+v", size, view)
		}
	}
	for _, id := range []string{"8x7", "connect5", "connect4-", "connect4-8", "connect4-3x6", "connect4-10x7", "connect4-7x11", "connect2-7x6", "connect6-7x6", "connect4-08x7", "connect4-8x7x4", "connect4--8x7"} {
		if _, err := catalog.Game(id); game.CodeOf(err) != games.CodeBadSize || !strings.Contains(err.Error(), "4 to 9 columns and 4 to 10 rows, and a line is 3 to 5") {
			t.Errorf("%s gave %v", id, err)
		}
	}
}

// Paths are counted again by merging those that meet, which also counts the
// positions, and so ties perft to a published figure.
func TestPerftAgreesWithPublishedCountsOfPositions(t *testing.T) {
	file, err := os.Open(refdata.Path(t, "connect4/sizes.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	catalog, checked, most := openCatalog(t), 0, 200_000
	if os.Getenv("INAROW_SLOW_TESTS") != "" {
		most = 4_000_000
	}
	for _, row := range rows {
		want, err := strconv.Atoi(row[4])
		if err != nil || want > most {
			continue
		}
		kind, _ := catalog.Game(fmt.Sprintf("connect4-%sx%s", row[0], row[1]))
		positions, layer := 0, map[sized.Position]uint64{anyPosition(kind.Start): 1}
		for depth := 1; len(layer) > 0; depth++ {
			next, paths := map[sized.Position]uint64{}, uint64(0)
			for p, ways := range layer {
				for column := range kind.Size.Columns {
					if after := p.Play(column); after != p {
						next[after], paths = next[after]+ways, paths+ways
					}
				}
			}
			positions, layer = positions+len(layer), next
			if depth <= 10 {
				if got, err := kind.Perft(t.Context(), kind.Start, depth); got != paths || err != nil {
					t.Errorf("%s has %d paths of %d moves, got %d, %v", kind.ID, paths, depth, got, err)
				}
			}
		}
		if checked++; positions != want {
			t.Errorf("%s has %d positions, want %d", kind.ID, positions, want)
		}
	}
	if checked == 0 {
		t.Error("no count was checked")
	}
}

// quickNodes is the most that an analysis may take where perfect is offered.
const quickNodes = 3_000_000

// Every move is valued on the empty board, and for eight plies of easy's play from
// each first move, each time from an empty table of the browser's size.
func TestPerfectIsOfferedOnlyWhereTheSolverIsQuick(t *testing.T) {
	if os.Getenv("INAROW_SLOW_TESTS") == "" {
		t.Skip("INAROW_SLOW_TESTS is not set")
	}
	catalog := openCatalog(t)
	for _, size := range everySize() {
		if kind, _ := catalog.Game(size.String()); isQuick(size) {
			nodes := mostNodes(t, kind)
			if t.Log(size, nodes); nodes > quickNodes {
				t.Errorf("%s takes %d nodes", size, nodes)
			}
		}
	}
}

func mostNodes(t *testing.T, kind *games.Kind) (most uint64) {
	positions := []game.Game{kind.Start}
	for first := range (kind.Size.Columns + 1) / 2 {
		g, _ := kind.Start.Play(sized.Move(first))
		easy, _ := kind.Player("easy", 1)
		for g.Len() <= 8 && g.Result() == game.Ongoing {
			positions = append(positions, g)
			choice, _ := easy.Choose(t.Context(), g, game.Limits{})
			g, _ = g.Play(choice.Move)
		}
	}
	for _, g := range positions {
		kind.Search.Clear()
		before := kind.Search.Nodes()
		if _, err := kind.Analyzer.Analyze(t.Context(), g); err != nil {
			t.Fatal(err)
		}
		most = max(most, kind.Search.Nodes()-before)
	}
	return most
}
