package judge

import (
	"sort"

	"tetrisim/sim"
)

// A sparseWell has no ceiling and takes memory in proportion to its cells. Pieces only land
// on top of columns and rows only appear on top of the stack, so a column is a stack of cells,
// and a row keeps for good an index that orders it by height. Nothing moves in a clear: the
// row leaves a linked list, and its cells are passed over when they come to the top.
type sparseWell struct {
	watcher Watcher         // may be nil
	rows    []sparseRow     // row 0 is the floor
	tops    []sparseCell    // each column's highest cell; at first the floor
	covered [][4]sparseCell // for each piece, the cells that it hid
	gone    []int           // the cleared rows in order, kept only for a watcher

	highestCleared int32 // or -1
}

type sparseRow struct {
	below, above int32
	empty        int32 // cells; 0 once it is cleared
	height       int32 // as of the last call of measure
}

// A sparseCell is its row, and above bit 32 the place in covered of the cell under it.
type sparseCell int64

func (c sparseCell) row() int32 { return int32(c) }

// A profile is a tetromino's cells from the bottom up, with their rows counted that way.
type profile struct {
	piece         sim.Piece
	width, height int
	cells         [4]sim.Cell
	bottoms       [4]int32 // the row of each column's lowest cell
}

func profileOf(piece sim.Piece) profile {
	cells := piece.Shape().Cells()
	p := profile{piece: piece, width: piece.Shape().Width(), height: cells[3].Row + 1}
	for i, c := range cells {
		p.cells[3-i] = sim.Cell{Row: p.height - 1 - c.Row, Col: c.Col}
		p.bottoms[c.Col] = int32(p.cells[3-i].Row)
	}
	return p
}

// reset reserves room for the pieces, since growing would leave several times that as garbage.
func (w *sparseWell) reset(width, pieces int) {
	if pieces > cap(w.covered) {
		w.rows, w.covered = make([]sparseRow, 0, 4*pieces+64), make([][4]sparseCell, 0, pieces)
	}
	w.gone, w.covered, w.highestCleared = w.gone[:0], w.covered[:0], -1
	w.rows = append(w.rows[:0], sparseRow{above: 1, empty: 1})
	w.tops = append(w.tops[:0], make([]sparseCell, width+3)...)[:width] // room to slice any four
	w.grow()
}

// topRow is the row of a column's highest cell.
func (w *sparseWell) topRow(top *sparseCell) int32 {
	for w.rows[top.row()].empty == 0 {
		*top = w.covered[*top>>34][*top>>32&3]
	}
	return top.row()
}

// higher has no branch, since none could be predicted.
func higher(a, b int32) int32 { return a - (a-b)&((a-b)>>31) }

// grow adds empty rows. There are always four or more, so a piece finds all that it needs.
func (w *sparseWell) grow() {
	for i := 0; i < 32; i++ {
		row := int32(len(w.rows))
		w.rows = append(w.rows, sparseRow{below: row - 1, above: row + 1, empty: int32(len(w.tops))})
	}
}

// land finds the rows in which a piece comes to rest, from the bottom up.
func (w *sparseWell) land(p *profile, tops []sparseCell, rows *[4]int32) {
	under := int32(0) // the row under the piece
	for col, bottom := range p.bottoms[:p.width] {
		under = higher(under, w.topRow(&tops[col])-bottom)
	}
	if under > w.highestCleared { // the rows have no gaps here
		rows[0], rows[1], rows[2], rows[3] = under+1, under+2, under+3, under+4
		return
	}
	under = 0
	for col, bottom := range p.bottoms[:p.width] {
		row := tops[col].row()
		for ; bottom > 0; bottom-- {
			row = w.rows[row].below
		}
		under = higher(under, row)
	}
	for i := range rows {
		under = w.rows[under].above
		rows[i] = under
	}
}

// drop lands a piece with its left edge in that column and returns how many rows it cleared.
func (w *sparseWell) drop(p *profile, left int) (cleared int) {
	tops := w.tops[left : left+4 : left+4]
	var landing [4]int32
	w.land(p, tops, &landing)
	if w.watcher != nil {
		w.watcher.Observe(sim.Event{Kind: sim.Locked, Piece: p.piece.Shifted(1-w.heightOf(landing[0])-p.height, left)})
	}
	if int(landing[3])+4 >= len(w.rows) {
		w.grow()
	}
	w.covered = append(w.covered, [4]sparseCell{})
	rows, covered, first := w.rows, &w.covered[len(w.covered)-1], 4*(len(w.covered)-1)
	for i := range p.cells {
		row, top := landing[p.cells[i].Row&3], &tops[p.cells[i].Col&3]
		covered[i], *top = *top, sparseCell(first+i)<<32|sparseCell(row)
		if rows[row].empty--; rows[row].empty == 0 {
			cleared++
		}
	}
	for i := p.height - 1; cleared > 0 && i >= 0; i-- {
		if rows[landing[i]].empty == 0 {
			w.unlink(landing[i])
		}
	}
	return cleared
}

func (w *sparseWell) unlink(row int32) {
	if w.watcher != nil {
		w.watcher.Observe(sim.Event{Kind: sim.Cleared, N: int64(-w.heightOf(row))})
		n := sort.SearchInts(w.gone, int(row))
		w.gone = append(w.gone, 0)
		copy(w.gone[n+1:], w.gone[n:])
		w.gone[n] = int(row)
	}
	w.highestCleared = higher(w.highestCleared, row)
	r := w.rows[row]
	w.rows[r.below].above, w.rows[r.above].below = r.above, r.below
}

// measure numbers the rows from the floor up.
func (w *sparseWell) measure() {
	height := int32(-1)
	for i := range w.rows {
		if w.rows[i].empty != 0 {
			height++
		}
		w.rows[i].height = height
	}
}

// columnHeight needs the well to be measured.
func (w *sparseWell) columnHeight(col int) int64 { return int64(w.rows[w.topRow(&w.tops[col])].height) }

// heightOf gives a watcher the height of a row at any time.
func (w *sparseWell) heightOf(row int32) int { return int(row) - sort.SearchInts(w.gone, int(row)) }
