package term

// Everything is drawn in ASCII and coloured spaces, since block and line characters are two
// columns wide on some terminals.

// By colour: none, and then I O T S Z J L.
var (
	foregrounds = [...]Style{"37", "36", "33", "35", "32", "31", "34", "38;5;208"}
	backgrounds = [...]Style{"47", "46", "43", "45", "42", "41", "44", "48;5;208"}
)

// Block is a filled cell, two columns wide: coloured spaces if it is solid, and otherwise brackets.
func Block(color int, solid bool) (Style, string) {
	if solid {
		return backgrounds[color%len(backgrounds)], "  "
	}
	return Ink(color), "[]"
}

// Ink is the style of text in a cell's colour.
func Ink(color int) Style { return foregrounds[color%len(foregrounds)] }
