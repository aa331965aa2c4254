package notation

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/inarow/inarow/game"
)

// result is a game's result as it was written. The zero value claims nothing.
type result struct {
	text    string
	claimed game.Result
}

// results are for the first player, as in chess. A word doesn't say whose it is.
var results = map[string]game.Result{
	"1-0": game.FirstWon, "1:0": game.FirstWon, "0-1": game.SecondWon, "0:1": game.SecondWon,
	"1/2-1/2": game.Drawn, "½-½": game.Drawn, "½:½": game.Drawn, "0.5-0.5": game.Drawn, "1/2": game.Drawn, "½": game.Drawn,
	"*": "", "win": "", "loss": "", "draw": "", "resigns": "",
}

var arrows = strings.NewReplacer("->", " ", "→", " ", " ... ", " ")

// dropRemarks takes out a score's {comments}, its arrows, and a last "Red wins".
func dropRemarks(text string) string {
	var kept strings.Builder
	for {
		before, remark, opened := strings.Cut(text, " {")
		_, after, closed := strings.Cut(remark, "}")
		if !opened || !closed || strings.ContainsAny(remark[:len(remark)-len(after)], `"'`) && strings.Contains(remark, ":") {
			break // with quotes and a colon, it is data
		}
		kept.WriteString(before + " ")
		text = after
	}
	text = arrows.Replace(kept.String() + text)
	for _, verb := range [...]string{" wins", " won", " resigns"} {
		if rest, ok := strings.CutSuffix(strings.TrimRight(text, ".!)"), verb); ok {
			at := strings.LastIndexAny(rest, " (")
			if _, after, isColour := cutColour(rest[at+1:]); isColour && after == "" && at > 0 && len(rest[at+1:]) > 1 {
				return rest[:at]
			}
		}
	}
	return text
}

// cutResult takes a result off the end of a game.
func (p Parser) cutResult(text string) (string, result) {
	at := strings.LastIndexAny(text, " \t\r\n,;")
	if at < 0 {
		return text, result{}
	}
	moves, last := text[:at], strings.ToLower(strings.Trim(text[at+1:], "()"))
	last = strings.NewReplacer("–", "-", "—", "-").Replace(last)
	claimed, ok := results[last]
	// Counted from 0, "3-3 1-0" is two pairs of moves.
	if !ok || p.Base == FromZero && len(last) == len("1-0") && last[1] == '-' && strings.Contains(moves, "-") {
		return text, result{}
	}
	return moves, result{last, claimed}
}

// check lets an unfinished game have any result, since a player may resign.
func (r result) check(g game.Game) error {
	if r.claimed == "" || g.Result() == game.Ongoing || g.Result() == r.claimed {
		return nil
	}
	return badNotation(0, r.text, "the result is given as %s, but %s", r.text, game.OverError(g.Result()).Detail)
}

// numberedPart is a move number, and the text up to the next one.
type numberedPart struct{ number, moves string }

// cutNumber takes "12.", "12..." or "12)" off the front of text.
func cutNumber(text string) (number, rest string, ok bool) {
	number = leadingDigits(text)
	rest = strings.TrimLeft(text[len(number):], ".)…")
	return number, rest, number != "" && len(number)+len(rest) < len(text)
}

// splitNumbered returns nothing unless text opens with a move number.
func splitNumbered(text string) (parts []numberedPart) {
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		if number, rest, ok := cutNumber(word); ok {
			parts = append(parts, numberedPart{number, rest})
		} else if parts == nil {
			return nil
		} else {
			parts[len(parts)-1].moves += " " + word
		}
	}
	return parts
}

// dropNumbers checks that a game's move numbers count up from 1, so that no move
// is taken for one, and no line of the score is missing.
func dropNumbers(text string) (string, error) {
	if !strings.ContainsAny(text, ".)") {
		return text, nil
	}
	parts := splitNumbered(text)
	if parts == nil {
		return text, nil
	}
	if isListItem(parts) {
		return parts[0].moves, nil
	}
	var moves strings.Builder
	last := 0
	for _, part := range parts {
		// "1. d1 1... d2" gives a number twice.
		if number, _ := strconv.Atoi(part.number); number == last+1 || number == last && last > 0 {
			last = number
		} else {
			return "", badNotation(0, part.number, "move number %s stands where %d should", excerpt(part.number), last+1)
		}
		moves.WriteString(" " + part.moves)
	}
	return moves.String(), nil
}

// isListItem recognises "2. 4453", whose number is a game's and not a move's.
func isListItem(parts []numberedPart) bool {
	if len(parts) != 1 || !strings.HasPrefix(parts[0].moves, " ") {
		return false
	}
	digits := 0
	for _, r := range parts[0].moves {
		if isDigit(r) {
			digits++
		}
	}
	return digits > 2
}

// OpensScore reports whether a line is the first of a game with move numbers,
// which may go on over more lines.
func OpensScore(line string) bool {
	parts := splitNumbered(narrow(line))
	return len(parts) > 0 && parts[0].number == "1" && strings.TrimSpace(parts[0].moves) != "" && !isListItem(parts)
}

// ContinuesScore reports whether a line carries on the numbered game in score.
func (p Parser) ContinuesScore(score, line string) bool {
	score, line = narrow(score), narrow(line)
	if _, ended := p.cutResult(score); ended.text != "" || OpensScore(line) {
		return false
	}
	_, ends := p.cutResult(" " + line)
	return ends.text != "" || len(splitNumbered(score+" "+line)) > len(splitNumbered(score))
}
