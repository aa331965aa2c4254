package game

import "context"

// Estimate is what a search that stops short of the end makes of a position.
type Estimate struct {
	// Depth is how many plies it looked ahead.
	Depth int
	// Moves are the legal moves, the most promising first.
	Moves []MoveEstimate
}

// MoveEstimate is how a move looks to the side that makes it.
type MoveEstimate struct {
	Move string
	// Advantage is a guess from -1 to 1, and no probability. Only a proved loss
	// or win reaches those ends.
	Advantage float64
	// Proved is the move's exact value, if the search saw how the game ends.
	Proved *Value
}

// Estimator judges positions that may take too long to solve.
type Estimator interface {
	// Estimate looks depth plies ahead or, for 0, as far as it can in a moment.
	// It proves every win and loss within the depth that it reports. It is safe
	// for concurrent use, and refuses a finished game with CodeGameOver.
	Estimate(ctx context.Context, g Game, depth int) (Estimate, error)
}
