package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/fair"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/match"
)

const balancedOpenings = "balanced"

// chooseOpenings reads --openings. A file called balanced is still that file.
func (m *matchCommand) chooseOpenings(kind *games.Kind) (err error) {
	balanced := m.openings == balancedOpenings || m.openings == "" && m.test != nil && kind.Fair != nil
	if file, err := os.Stat(m.openings); balanced && err == nil && !file.IsDir() {
		fmt.Fprintf(m.stderr, "note: the openings are those of the file ./%s; rename it to have the solver's\n", m.openings)
		balanced = false
	}
	if !balanced {
		m.options.Openings, err = readOpenings(kind, m.openings, m.stderr)
		return err
	}
	dealer, err := fair.NewDealer(kind, m.options.Seed)
	if err != nil {
		return usageError{err}
	}
	m.options.NextOpening = dealer.Next
	return nil
}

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
	for record := range kind.Records(file) {
		for _, note := range notesOn(kind, record.Reading) {
			fmt.Fprintf(notes, "%s: line %d: note: %s\n", path, record.Line, note)
		}
		if record.Err == nil && record.Game.Result() != game.Ongoing {
			record.Err = game.OverError(record.Game.Result())
		}
		if record.Err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, record.Line, record.Err)
		}
		openings = append(openings, record.Game)
	}
	if len(openings) == 0 {
		return nil, fmt.Errorf("%s holds no openings", path)
	}
	return openings, nil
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

// noteGame tells of a forfeit, and saves the game.
func noteGame(notes, saved io.Writer, kind *games.Kind, record match.Record, names [2]string) error {
	if record.Forfeit != nil {
		fmt.Fprintf(notes, "game %d: %s\n", record.Number, describeForfeit(record, names))
	}
	return saveGame(saved, kind, record, names)
}

// saveGame puts all but the moves in a comment, so that the other commands can
// read the file as it is.
func saveGame(w io.Writer, kind *games.Kind, record match.Record, names [2]string) error {
	comment := fmt.Sprintf("game %d: %s vs %s, %s", record.Number,
		names[entrantAt(record, game.First)], names[entrantAt(record, game.Second)], scoreLines[record.Result()])
	if record.Forfeit != nil {
		comment += ", " + describeForfeit(record, names)
	}
	if _, err := fmt.Fprintf(w, "%s # %s\n", kind.Spell(record.Game.String()), strings.Join(strings.Fields(comment), " ")); err != nil {
		return fmt.Errorf("saving the games: %w", err)
	}
	return nil
}
