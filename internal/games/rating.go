package games

import (
	"encoding/json"
	"fmt"
)

// RatingsVersion is the format of [Ratings].
const RatingsVersion = 1

// Ratings put a game's levels on one Elo scale, on which random is 0. The
// tournament command writes them.
type Ratings struct {
	Version int `json:"version"`
	// FirstMove is the points that moving first is worth, over all the games.
	FirstMove int               `json:"first_move"`
	Levels    map[string]Rating `json:"levels"`
}

// Rating is one level's.
type Rating struct {
	Rating int `json:"rating"`
	// Error is half the width of the 95% interval.
	Error int `json:"error"`
	// FirstMove is the points that moving first is worth in this level's games.
	FirstMove int `json:"first_move"`
}

// Ratings returns the ratings of the game's levels, or nil if it has none.
func (d *Descriptor) Ratings() (*Ratings, error) {
	if d.RatingsFile == "" {
		return nil, nil
	}
	var r Ratings
	if err := json.Unmarshal([]byte(d.RatingsFile), &r); err != nil {
		return nil, fmt.Errorf("the ratings of %s: %w", d.ID, err)
	}
	if r.Version != RatingsVersion {
		return nil, fmt.Errorf("the ratings of %s are version %d, and this program reads version %d", d.ID, r.Version, RatingsVersion)
	}
	return &r, nil
}
