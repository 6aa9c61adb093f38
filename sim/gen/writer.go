package gen

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

// A BoardStyle says how an input's board is written. It is a flag.Value. Unset, it is
// digits in the standard layout and printed in any other.
type BoardStyle string

const (
	boardDigits  BoardStyle = "digits"  // with spaces between
	boardPrinted BoardStyle = "printed" // as in the output
)

// Set implements flag.Value.
func (b *BoardStyle) Set(name string) error {
	*b = BoardStyle(name)
	if *b != boardDigits && *b != boardPrinted {
		return errors.New("want one of digits, printed")
	}
	return nil
}

func (b *BoardStyle) String() string { return string(*b) }

var standardFields = []judge.Field{
	judge.FieldRows, judge.FieldCols, judge.FieldBoard, judge.FieldPieces, judge.FieldRow, judge.FieldCol, judge.FieldCommands,
}

// A writer knows how a format spells its cases.
type writer struct {
	fields            []judge.Field
	cells, names      []rune
	cellSep, pieceSep string
}

func newWriter(f judge.Format, style BoardStyle) writer {
	w := writer{fields: f.Read, names: []rune(cmp.Or(f.Names, sim.Letters)), cellSep: " "}
	printed := style == boardPrinted || style == "" && f.Read != nil
	if f.Read == nil {
		w.fields = standardFields
	}
	if printed && strings.Trim(f.Sep, " \t,") == "" {
		w.cellSep = f.Sep
	}
	if f.Reads(judge.FieldCount) && strings.Trim(string(w.names), "0123456789") == "" {
		w.pieceSep = " " // a program will read them as numbers
	}
	// The characters of -cells win over the usual ones, so a digit may stand for another colour.
	output := []rune(f.Cells)
	for color, own := range output {
		choices := []rune{rune('0' + color), own, rune(".#"[min(color, 1)])}
		if printed {
			choices[0], choices[1] = choices[1], choices[0]
		}
		w.cells = append(w.cells, choices[max(0, slices.IndexFunc(choices, func(c rune) bool {
			return !judge.IsSeparator(c) && (slices.Index(output, c) == color || !slices.Contains(output, c))
		}))])
	}
	return w
}

// appendTo puts numbers that follow one another on one line, and a position after its pieces.
func (g game) appendTo(text []byte) []byte {
	previous := judge.FieldCases
	for _, field := range g.writer.fields {
		placesPieces := previous == judge.FieldPieces && (field == judge.FieldRow || field == judge.FieldCol)
		if placesPieces || isNumber(previous) && isNumber(field) {
			text[len(text)-1] = ' '
		}
		if field != judge.FieldCases {
			text = append(g.appendField(text, field), '\n')
		}
		previous = field
	}
	return text
}

func isNumber(field judge.Field) bool {
	return !slices.Contains([]judge.Field{judge.FieldCases, judge.FieldBoard, judge.FieldPieces, judge.FieldCommands}, field)
}

func (g game) appendField(text []byte, field judge.Field) []byte {
	number := 1 // for {skip}
	switch field {
	case judge.FieldBoard:
		for i := range g.board {
			if g.format.BottomFirst {
				i = len(g.board) - 1 - i
			}
			text = append(appendSymbols(text, g.board[i], g.writer.cells, g.writer.cellSep), '\n')
		}
		return text[:len(text)-1]
	case judge.FieldPieces:
		return appendSymbols(text, g.pieces, g.writer.names, g.writer.pieceSep)
	case judge.FieldCommands:
		return append(text, g.commands...)
	case judge.FieldRows:
		number = len(g.board)
	case judge.FieldCols:
		number = len(g.board[0])
	case judge.FieldCount:
		number = len(g.pieces)
	case judge.FieldSteps:
		number = len(g.commands)
	case judge.FieldRow:
		number = g.at.Row + g.format.Origin
	case judge.FieldCol:
		number = g.at.Col + g.format.Origin
	}
	return strconv.AppendInt(text, int64(number), 10)
}

func appendSymbols[T ~byte](text []byte, values []T, symbols []rune, sep string) []byte {
	for i, value := range values {
		if i > 0 {
			text = append(text, sep...)
		}
		text = utf8.AppendRune(text, symbols[value])
	}
	return text
}
