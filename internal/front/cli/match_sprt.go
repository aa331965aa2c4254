package cli

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/inarow/inarow/match"
)

const (
	sprtGames = 20_000
	// staleLimit is the repeated pairs in a row after which a test gives up.
	staleLimit = 25
	maxSPRTElo = 1000
)

// errTestOver stops a match whose test needs no more games.
var errTestOver = errors.New("the test is over")

// sprt is the test of --sprt.
type sprt struct{ match.SPRT }

func parseSPRT(text string) (*sprt, error) {
	first, second, _ := strings.Cut(text, ",")
	elo0, err0 := strconv.ParseFloat(strings.TrimSpace(first), 64)
	elo1, err1 := strconv.ParseFloat(strings.TrimSpace(second), 64)
	if ordered := -maxSPRTElo <= elo0 && elo0 < elo1 && elo1 <= maxSPRTElo; err0 != nil || err1 != nil || !ordered {
		return nil, usagef("--sprt must be two leads from -%d to %[1]d, the smaller first, as in 0,20, not %q", maxSPRTElo, text)
	}
	return &sprt{match.SPRT{Elo0: elo0, Elo1: elo1}}, nil
}

// take returns errTestOver after the last game that the test needs.
func (t *sprt) take(record match.Record) error {
	if t.Add(record); t.result() != "undecided" || t.Stale >= staleLimit {
		return errTestOver
	}
	return nil
}

func (t *sprt) result() string {
	switch llr := t.LLR(); {
	case llr >= match.SPRTBound:
		return "H1"
	case llr <= -match.SPRTBound:
		return "H0"
	default:
		return "undecided"
	}
}

func (t *sprt) describe(name string) string {
	verdict := fmt.Sprintf("undecided between %+g and %+g", t.Elo0, t.Elo1)
	switch result := t.result(); {
	case result == "H1":
		verdict = fmt.Sprintf("H1 accepted: %s leads by %+g rather than %+g", name, t.Elo1, t.Elo0)
	case result == "H0":
		verdict = fmt.Sprintf("H0 accepted: %s leads by %+g rather than %+g", name, t.Elo0, t.Elo1)
	case t.Stale >= staleLimit:
		verdict += ", since the games only repeat"
	}
	return fmt.Sprintf("%s (LLR %.2f, bounds ±%.2f)", verdict, t.LLR(), match.SPRTBound)
}

type sprtJSON struct {
	Elo0   float64 `json:"elo0"`
	Elo1   float64 `json:"elo1"`
	LLR    float64 `json:"llr"`
	Bound  float64 `json:"bound"`
	Pairs  int     `json:"pairs"`
	Result string  `json:"result"`
}

func (t *sprt) json() *sprtJSON {
	if t == nil {
		return nil
	}
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	return &sprtJSON{t.Elo0, t.Elo1, round(t.LLR()), round(match.SPRTBound), t.Pairs.Count(), t.result()}
}
