package trace

import (
	"fmt"
	"slices"
	"strings"

	"tetrisim/sim"
)

// A picture shows this much of a well at most.
const maxRows, maxCols = 30, 36

// A well is a board, or an openWell.
type well interface {
	Size() (rows, cols int)
	Color(row, col int) byte
}

// An openWell is a picture of a well with no ceiling, kept up from its events. It has no
// row 0: the floor lies under row -1, and rows go by their height.
type openWell struct {
	width  int
	stacks [][]int // the filled columns of each row, from the floor up
}

func (w *openWell) Size() (rows, cols int) { return 0, w.width }

func (w *openWell) Color(row, col int) byte {
	if i := -row - 1; i < len(w.stacks) {
		if _, filled := slices.BinarySearch(w.stacks[i], col); filled {
			return 1
		}
	}
	return 0
}

func (w *openWell) follow(e sim.Event) {
	switch e.Kind {
	case sim.Locked:
		for _, c := range e.Piece.Cells() {
			i := -c.Row - 1
			for len(w.stacks) <= i {
				w.stacks = append(w.stacks, nil)
			}
			at, _ := slices.BinarySearch(w.stacks[i], c.Col)
			w.stacks[i] = slices.Insert(w.stacks[i], at, c.Col)
		}
	case sim.Cleared:
		w.stacks = slices.Delete(w.stacks, int(-e.N-1), int(-e.N))
	}
}

func rowName(w well, row int) int {
	if _, open := w.(*openWell); open {
		return -row
	}
	return row
}

// bounds returns the corners of a piece's bounding box.
func bounds(p sim.Piece) (first, last sim.Cell) {
	cells := p.Cells()
	first, last = cells[0], cells[len(cells)-1]
	for _, c := range cells {
		first.Col, last.Col = min(first.Col, c.Col), max(last.Col, c.Col)
	}
	return first, last
}

// window picks at most size of the numbers from..to-1, around the centre.
func window(from, to, centre, size int) (int, int) {
	start := max(from, min(centre-size/2, to-size))
	return start, min(to, start+size)
}

// draw shows settled cells as '#', the live piece as '@', and empty cells as '.', or as '~'
// above the board. A large well is cut to the part around the focus.
func draw(w well, live, focus sim.Piece) string {
	rows, cols := w.Size()
	var centre sim.Cell
	if focus.Shapes != nil {
		centre, _ = bounds(focus)
	}
	top := 0
	open, isOpen := w.(*openWell)
	if isOpen {
		top = -len(open.stacks)
	}
	fromRow, toRow := window(top, rows, centre.Row, maxRows)
	fromCol, toCol := window(0, cols, centre.Col, maxCols)

	var b strings.Builder
	if toCol-fromCol < cols {
		fmt.Fprintf(&b, "       columns %d to %d of %d\n", fromCol, toCol-1, cols)
	}
	var liveCells []sim.Cell
	if live.Shapes != nil {
		liveCells = live.Cells()
	}
	drawRow := func(row int) {
		fmt.Fprintf(&b, "%6d %s", rowName(w, row), edge(fromCol == 0))
		for col := fromCol; col < toCol; col++ {
			switch {
			case slices.Contains(liveCells, sim.Cell{Row: row, Col: col}):
				b.WriteString(" @")
			case row < top:
				b.WriteString(" ~")
			case w.Color(row, col) != 0:
				b.WriteString(" #")
			default:
				b.WriteString(" .")
			}
		}
		fmt.Fprintf(&b, " %s\n", edge(toCol == cols))
	}
	if live.Shapes != nil && live.Top() < 0 && fromRow == 0 {
		end := min(0, live.Top()+6)
		for row := live.Top(); row < end; row++ {
			drawRow(row)
		}
		if end < 0 {
			b.WriteString("   ...\n")
		}
	}
	for row := fromRow; row < toRow; row++ {
		drawRow(row)
	}
	return b.String()
}

// edge is a wall, or the place where the picture was cut.
func edge(isWall bool) string {
	if isWall {
		return "|"
	}
	return ":"
}
