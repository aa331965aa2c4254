package ugi

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/inarow/inarow/internal/games"
)

const (
	maxThreads = 1024
	maxHashMB  = 65536
)

// Config is an engine's options as it starts.
type Config struct {
	Version     string
	Games       games.List
	Game, Level string
	Seed        uint64
	Search      games.Options
}

func (s *session) introduce() {
	c := s.config
	s.say("id name inarow %s", c.Version)
	s.say("id author the inarow authors")
	ids := c.Games.IDs()
	if !slices.Contains(ids, s.kind.ID) { // a size, of which there are too many to list
		ids = append(ids, s.kind.ID)
	}
	s.say("option name Game type combo default %s var %s", s.kind.ID, strings.Join(ids, " var "))
	s.say("option name Level type combo default %s var %s", s.level(), strings.Join(c.everyLevel(), " var "))
	s.say("option name Seed type spin default %d min 0 max %d", c.Seed, max(c.Seed, math.MaxInt64))
	s.say("option name Threads type spin default %d min 1 max %d", cmp.Or(c.Search.Threads, runtime.GOMAXPROCS(0)), maxThreads)
	s.say("option name Hash type spin default %d min 1 max %d", c.Search.TableMB, maxHashMB)
	s.say("ugiok")
}

// everyLevel lists the levels of all the games.
func (c Config) everyLevel() (levels []string) {
	for _, d := range c.Games {
		for _, level := range d.AllLevels() {
			if !slices.Contains(levels, level) {
				levels = append(levels, level)
			}
		}
	}
	return levels
}

// setOption changes nothing unless the new value is good.
func (s *session) setOption(words []string) error {
	name, value, err := parseOption(words)
	if err != nil {
		return err
	}
	c := s.config
	switch strings.ToLower(name) {
	case "game":
		c.Game = value
	case "level":
		// Runners send options in any order, so the level's game may be yet to come.
		if c.Level = strings.ToLower(value); !slices.Contains(c.everyLevel(), c.Level) {
			err = fmt.Errorf("unknown level %.40q: the levels are %s", value, s.kind.LevelChoices())
		}
	case "seed":
		if c.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = fmt.Errorf("the option Seed is a whole number from 0, not %.40q", value)
		}
	case "threads":
		c.Search.Threads, err = parseSpin("Threads", value, maxThreads)
	case "hash":
		c.Search.TableMB, err = parseSpin("Hash", value, maxHashMB)
	default:
		err = fmt.Errorf("unknown option %.40q: the options are Game, Level, Seed, Threads and Hash", name)
	}
	if err != nil {
		return err
	}
	s.stop()
	return s.configure(c)
}

func parseSpin(name, value string, most int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("the option %s is from 1 to %d, not %.40q", name, most, value)
	}
	return n, nil
}

func (s *session) configure(c Config) (err error) {
	opened, reopen := s.opened, s.opened == nil || c.Search != s.config.Search
	if reopen {
		if opened, err = c.Games.Open(c.Search); err != nil {
			return err
		}
	}
	kind, err := opened.Game(c.Game)
	if err != nil {
		return err
	}
	if reopen {
		s.opened.Close()
	}
	otherGame := s.kind == nil || s.kind.ID != kind.ID
	s.config, s.opened, s.kind, s.player = c, opened, kind, nil
	if otherGame {
		s.newGame()
	}
	return nil
}

// level is the game's strongest, until one is chosen.
func (s *session) level() string {
	levels := s.kind.Levels()
	return cmp.Or(s.config.Level, levels[len(levels)-1])
}

// hire makes the player, if there is none. It is kept from game to game, so that
// one seed gives a series of different games.
func (s *session) hire() (err error) {
	if s.player == nil {
		s.player, err = s.kind.Player(s.level(), s.config.Seed)
	}
	return err
}
