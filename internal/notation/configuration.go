package notation

import (
	"maps"
	"slices"
	"strings"
)

// A Kaggle configuration is not always in the object that holds the board. It may be
// further in, beside it in a list, on a line of its own, or in a table's row.

// isConfiguration recognises an object that gives a size, and no position.
func isConfiguration(value any) bool {
	object, _ := value.(map[string]any)
	if object["inarow"] == nil && (object["rows"] == nil || object["columns"] == nil) {
		return false
	}
	for name, field := range object {
		switch field.(type) {
		case map[string]any, []any:
			return false
		}
		if isPositionName(strings.ReplaceAll(name, "_", " ")) {
			return false
		}
	}
	return true
}

// IsConfiguration reports whether text is a configuration and nothing else.
func IsConfiguration(text string) bool {
	value, _, _ := decodeLiteral(text)
	return isConfiguration(value)
}

// CheckConfiguration refuses a configuration, as JSON or as Python prints it, that is
// for another size. It is for one that is apart from its positions.
func (p Parser) CheckConfiguration(text string) error {
	value, _, _ := decodeLiteral(text)
	return p.checkApart(value)
}

func (p Parser) checkApart(configuration any) error {
	return Parser{Game: p.Game, Size: p.Size, Rules: p.Rules}.parseConfigured(configuration, startWord)[0].Err
}

func (p Parser) parseConfigured(configuration, value any) []Reading {
	if p.Column != "" { // which names a field of the value
		return p.parseObject(map[string]any{"configuration": configuration, strings.ToLower(p.Column): fieldOf(value, p.Column)})
	}
	return p.parseObject(map[string]any{"configuration": configuration, "pos": value})
}

func fieldOf(value any, name string) any {
	object, _ := value.(map[string]any)
	return object[name]
}

// parseBeside reads a list that has a configuration among its items.
func (p Parser) parseBeside(list []any) (readings []Reading, ok bool) {
	at := slices.IndexFunc(list, isConfiguration)
	if at < 0 {
		return nil, false
	}
	configuration := list[at]
	for _, item := range list {
		if isConfiguration(item) {
			configuration = item
		} else {
			readings = append(readings, p.parseConfigured(configuration, item)...)
		}
	}
	return readings, readings != nil
}

// hoistConfiguration brings up one that is in a field such as "environment".
func hoistConfiguration(object map[string]any) {
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if object["configuration"] != nil {
			return
		}
		if inner := fieldOf(object[name], "configuration"); inner != nil {
			object["configuration"] = inner
		} else if isConfiguration(object[name]) {
			object["configuration"] = object[name]
		}
	}
}
