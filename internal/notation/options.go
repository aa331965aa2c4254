package notation

import (
	"strconv"
	"strings"
)

// The options, as routes and refusals name them.
const (
	OptionZeroBased = "zero_based"
	OptionColumn    = "column"
	OptionFirst     = "first"
)

// Flag returns the command-line flag for an option, by which messages name it.
func Flag(option string) string { return "--" + strings.ReplaceAll(option, "_", "-") }

// Base is the number of the leftmost column.
type Base uint8

// Unsaid counts from 1, except in a list of numbers, which programs write both ways.
const (
	Unsaid Base = iota
	FromZero
	FromOne
)

// ParseBase reads the value of OptionZeroBased, which is "" when it isn't given.
func ParseBase(zeroBased string) (Base, error) {
	if zeroBased == "" {
		return Unsaid, nil
	}
	fromZero, err := strconv.ParseBool(zeroBased)
	if fromZero {
		return FromZero, nil
	}
	return FromOne, err
}

// Options settle what a text leaves open.
type Options struct {
	Base Base
	// Column is the name, or the number from 1, of the column that holds a table's
	// positions.
	Column string
	// First is the mark or the colour of the side that began.
	First string
}

// Choose returns the options with one of the choices that a refusal offers.
func (o Options) Choose(option, choice string) Options {
	switch option {
	case OptionZeroBased:
		o.Base, _ = ParseBase(choice)
	case OptionColumn:
		o.Column = choice
	case OptionFirst:
		o.First = choice
	}
	return o
}

// Check returns an option that is of no use as it is, if any, and what it must be.
func (p Parser) Check() (option, wanted string) {
	const absent = "left out: this game has no columns or discs"
	first, isMark := markOf(narrow(p.First))
	switch number, err := strconv.Atoi(p.Column); {
	case p.Columns == 0 && p.Base == FromZero:
		return OptionZeroBased, absent
	case p.Columns == 0 && p.First != "":
		return OptionFirst, absent
	case p.First != "" && (!isMark || first.isEmpty()):
		return OptionFirst, "a disc's mark or colour, such as x, 2, red or 🟡"
	case err == nil && (number < 1 || !allDigits(p.Column)):
		return OptionColumn, "a column's name, or its number from 1"
	}
	return "", ""
}
