package bench

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/inarow/inarow/internal/child"
)

// maxMicroseconds is about eleven days, and keeps totals from overflowing.
const maxMicroseconds = 1e12

// StartPeer runs an outside solver, which has limit for each answer. Call stop
// to end it.
func StartPeer(command string, limit time.Duration) (peer Contender, stop func(), err error) {
	words, err := child.ParseCommand("peer", command)
	if err != nil {
		return Contender{}, nil, err
	}
	process, err := child.Start(words)
	if err != nil {
		return Contender{}, nil, fmt.Errorf("the peer %q %w", command, err)
	}
	solve := func(ctx context.Context, c Case) (Answer, error) {
		reply, err := process.Exchange(ctx, limit, c.Moves+"\n", "answer", func(words []string) bool { return len(words) > 0 })
		if err != nil {
			return Answer{}, err
		}
		return parseAnswer(c.Moves, reply)
	}
	return Contender{Name: command, Solve: solve}, func() { process.Quit("") }, nil
}

// parseAnswer reads "MOVES SCORE NODES MICROSECONDS". The empty board's moves
// are nothing, or "start".
func parseAnswer(moves string, words []string) (Answer, error) {
	malformed := fmt.Errorf("it answered %.100q, not MOVES SCORE NODES MICROSECONDS", strings.Join(words, " "))
	if len(words) != 4 && (len(words) != 3 || moves != "") {
		return Answer{}, malformed
	}
	if len(words) == 4 && words[0] != moves && (words[0] != "start" || moves != "") {
		return Answer{}, fmt.Errorf("it answered for %.50q when asked about %q", words[0], moves)
	}
	numbers := words[len(words)-3:]
	score, scoreErr := strconv.Atoi(numbers[0])
	nodes, nodesErr := strconv.ParseUint(numbers[1], 10, 64)
	microseconds, timeErr := strconv.ParseFloat(numbers[2], 64)
	if inRange := microseconds >= 0 && microseconds <= maxMicroseconds; scoreErr != nil || nodesErr != nil || timeErr != nil || !inRange {
		return Answer{}, malformed
	}
	return Answer{Score: score, Nodes: nodes, Time: time.Duration(microseconds * float64(time.Microsecond))}, nil
}
