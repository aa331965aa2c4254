package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/datafile"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

// readOpenings refuses the whole file for one bad line, since a match without
// that opening is not the one that was asked for.
func readOpenings(kind *games.Kind, path string, notes io.Writer) (openings []game.Game, err error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("reading the openings: %w", err)
	}
	defer file.Close()
	for record, err := range kind.Records(datafile.Read(file)) {
		if record.Note != "" {
			fmt.Fprintf(notes, "%s: line %d: note: %s\n", path, record.Line, record.Note)
		}
		var opening game.Game
		if err == nil {
			opening, err = parseOpening(kind, record.Position)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, record.Line, err)
		}
		openings = append(openings, opening)
	}
	if len(openings) == 0 {
		return nil, fmt.Errorf("%s holds no openings", path)
	}
	return openings, nil
}

func parseOpening(kind *games.Kind, text string) (game.Game, error) {
	if text == "startpos" { // as in the files of cutegames
		return kind.Start, nil
	}
	opening, err := kind.Parse(text)
	if err == nil && opening.Result() != game.Ongoing {
		return nil, game.OverError(opening.Result())
	}
	return opening, err
}

// createGamesFile opens the file of --save, or a stand-in when there is none.
func createGamesFile(path, openingsPath string) (io.WriteCloser, error) {
	if path == "" {
		return nowhere{io.Discard}, nil
	}
	existing, _ := os.Stat(path)
	if openings, _ := os.Stat(openingsPath); os.SameFile(existing, openings) {
		return nil, usagef("--save would overwrite the openings in %s", openingsPath)
	}
	file, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("saving the games: %w", err)
	}
	return file, nil
}

type nowhere struct{ io.Writer }

func (nowhere) Close() error { return nil }

var scoreLines = map[game.Result]string{game.FirstWon: "1-0", game.SecondWon: "0-1", game.Drawn: "1/2-1/2"}

// saveGame puts all but the moves in a comment, so that the other commands can
// read the file as it is.
func saveGame(w io.Writer, record match.Record, names [2]string) error {
	comment := fmt.Sprintf("game %d: %s vs %s, %s", record.Number,
		names[entrantAt(record, game.First)], names[entrantAt(record, game.Second)], scoreLines[record.Result()])
	if record.Forfeit != nil {
		comment += ", " + describeForfeit(record, names)
	}
	if _, err := fmt.Fprintf(w, "%s # %s\n", record.Game, strings.Join(strings.Fields(comment), " ")); err != nil {
		return fmt.Errorf("saving the games: %w", err)
	}
	return nil
}
