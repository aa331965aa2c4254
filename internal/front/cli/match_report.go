package cli

import (
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/inarow/inarow/game"
	"github.com/inarow/inarow/internal/api"
	"github.com/inarow/inarow/internal/front/words"
	"github.com/inarow/inarow/internal/games"
	"github.com/inarow/inarow/internal/rating"
	"github.com/inarow/inarow/match"
)

// matchReport is a match's outcome, for people and for programs.
type matchReport struct {
	match.Report
	game     *games.Kind
	names    [2]string
	seed     uint64
	judged   int
	accuracy [2]match.Accuracy
	test     *sprt
	// The openings are balanced, or listed in a file, or there are none.
	balanced, listed bool
}

func (r matchReport) paired() bool { return r.balanced || r.listed }

func (r matchReport) elo() match.Elo {
	if r.paired() {
		return r.PairedElo()
	}
	return r.Elo()
}

func (r matchReport) warn(w io.Writer) {
	distinct := r.Distinct()
	if !rating.Repetitive(r.Games(), distinct) {
		return
	}
	remedy := "Play no more than two games for each opening."
	if !r.balanced && r.game.Fair != nil {
		remedy = "Use --openings balanced."
	} else if !r.paired() {
		remedy = "Use --openings FILE."
	}
	writeParagraph(w, 0, fmt.Sprintf("warning: only %d of the %d games are distinct. The interval counts each repeat as new evidence, "+
		"so don't trust it. %s", distinct, r.Games(), remedy))
}

// entrantAt returns 0 if A played the side, and 1 if B did.
func entrantAt(record match.Record, side game.Side) int {
	if side == record.SideOfA {
		return 0
	}
	return 1
}

func describeForfeit(record match.Record, names [2]string) string {
	return fmt.Sprintf("%s forfeits: %v", names[entrantAt(record, record.Game.Turn())], record.Forfeit)
}

func (r matchReport) forfeits() []forfeitJSON {
	forfeits := []forfeitJSON{}
	for _, record := range r.Records {
		if record.Forfeit != nil {
			loser := entrantAt(record, record.Game.Turn())
			forfeits = append(forfeits, forfeitJSON{record.Number, [...]string{"a", "b"}[loser], r.game.Spell(record.Game.String()), record.Forfeit.Error()})
		}
	}
	return forfeits
}

func (r matchReport) writeScore(w io.Writer) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s vs %s: %s of %s, seed %d\n", r.names[0], r.names[1], words.Count(r.Games(), "game", "games"), r.game.Name, r.seed)
	fmt.Fprintf(&text, "Score       %s (%.1f%%)\n",
		words.Results(r.Wins, r.Draws, r.Losses), 100*r.Share())
	fmt.Fprintf(&text, "Elo         %s\n", describeElo(r.elo()))
	if distinct := r.Distinct(); distinct < r.Games() || r.balanced {
		fmt.Fprintf(&text, "Distinct    %d of %s\n", distinct, words.Count(r.Games(), "game", "games"))
	}
	if pairs := r.Pairs(); r.balanced {
		fmt.Fprintf(&text, "Pairs       %d, %d, %d, %d, %d with 0, ½, 1, 1½, 2 points, from balanced openings\n", pairs[0], pairs[1], pairs[2], pairs[3], pairs[4])
	}
	if r.test != nil {
		fmt.Fprintf(&text, "SPRT        %s\n", r.test.describe(r.names[0]))
	}
	by := map[string]int{}
	for _, forfeit := range r.forfeits() {
		by[forfeit.Player]++
	}
	if len(by) > 0 {
		fmt.Fprintf(&text, "Forfeits    %d by %s, %d by %s\n", by["a"], r.names[0], by["b"], r.names[1])
	}
	_, err := io.WriteString(w, text.String())
	return err
}

func describeElo(elo match.Elo) string {
	switch {
	case math.IsInf(elo.Difference, 1):
		return fmt.Sprintf("+∞ (at least %+.0f, with 95%% confidence)", elo.Low)
	case math.IsInf(elo.Difference, -1):
		return fmt.Sprintf("-∞ (at most %+.0f, with 95%% confidence)", elo.High)
	default:
		return fmt.Sprintf("%+.0f ± %.0f (%+.0f to %+.0f, with 95%% confidence)", elo.Difference, elo.Margin(), elo.Low, elo.High)
	}
}

func (r matchReport) writeAccuracy(w io.Writer) error {
	if r.judged == 0 {
		return nil
	}
	var text strings.Builder
	for i, heading := range [...]string{"Best moves", ""} {
		figure := "no choices to judge"
		if share, ok := r.accuracy[i].Share(); ok {
			figure = fmt.Sprintf("%.1f%% (%d of %d)", 100*share, r.accuracy[i].Best, r.accuracy[i].Choices)
		}
		fmt.Fprintf(&text, "%-11s %s: %s\n", heading, r.names[i], figure)
	}
	if r.judged < r.Games() {
		fmt.Fprintf(&text, "%-11s in the first %s; --judge all takes every game\n", "", words.Count(r.judged, "game", "games"))
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// In the JSON report, a figure that is infinite or unknown is null.
type (
	matchJSON struct {
		Game      string        `json:"game"`
		A         string        `json:"a"`
		B         string        `json:"b"`
		Seed      uint64        `json:"seed"`
		Games     int           `json:"games"`
		Wins      int           `json:"wins"`
		Draws     int           `json:"draws"`
		Losses    int           `json:"losses"`
		Score     float64       `json:"score"`
		Elo       *float64      `json:"elo"`
		EloError  *float64      `json:"elo_error"`
		EloLow    *float64      `json:"elo_low"`
		EloHigh   *float64      `json:"elo_high"`
		BestMoves bestMovesJSON `json:"best_moves"`
		Forfeits  []forfeitJSON `json:"forfeits"`

		DistinctGames int          `json:"distinct_games"`
		Repetitive    bool         `json:"repetitive"`
		Pairs         *match.Pairs `json:"pairs,omitempty"`
		SPRT          *sprtJSON    `json:"sprt,omitempty"`
	}
	bestMovesJSON struct {
		Games int          `json:"games"`
		A     accuracyJSON `json:"a"`
		B     accuracyJSON `json:"b"`
	}
	accuracyJSON struct {
		Best    int      `json:"best"`
		Choices int      `json:"choices"`
		Share   *float64 `json:"share"`
	}
	forfeitJSON struct {
		Game   int    `json:"game"`
		Player string `json:"player"`
		Pos    string `json:"pos"`
		Reason string `json:"reason"`
	}
)

func (r matchReport) writeJSON(w io.Writer) error {
	elo, distinct := r.elo(), r.Distinct()
	var pairs *match.Pairs
	if r.paired() {
		pairs = new(r.Pairs())
	}
	return api.Encode(w, matchJSON{
		Game: r.game.ID, A: r.names[0], B: r.names[1], Seed: r.seed,
		Games: r.Games(), Wins: r.Wins, Draws: r.Draws, Losses: r.Losses, Score: r.Share(),
		Elo: eloJSON(elo.Difference), EloError: eloJSON(elo.Margin()), EloLow: eloJSON(elo.Low), EloHigh: eloJSON(elo.High),
		BestMoves: bestMovesJSON{r.judged, newAccuracyJSON(r.accuracy[0]), newAccuracyJSON(r.accuracy[1])},
		Forfeits:  r.forfeits(),

		DistinctGames: distinct, Repetitive: rating.Repetitive(r.Games(), distinct), Pairs: pairs, SPRT: r.test.json(),
	})
}

func eloJSON(points float64) *float64 {
	if math.IsInf(points, 0) {
		return nil
	}
	return new(math.Round(points*10) / 10)
}

func newAccuracyJSON(accuracy match.Accuracy) accuracyJSON {
	figures := accuracyJSON{Best: accuracy.Best, Choices: accuracy.Choices}
	if share, ok := accuracy.Share(); ok {
		figures.Share = &share
	}
	return figures
}
