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
	watcher Watcher      // may be nil
	rows    []sparseRow  // row 0 is the floor
	cells   []sparseCell // cell 0 is the floor under every column
	tops    []int32      // each column's highest cell
	gone    []int        // the cleared rows in order, kept only for a watcher
}

type sparseRow struct {
	below, above int32 // above is 0 for the highest row
	filled       int32
}

type sparseCell struct{ row, below int32 }

// A profile is a tetromino as one unbroken run of cells in each column, counted from its bottom.
type profile struct {
	piece         sim.Piece
	width, height int
	from, to      [4]int
}

func profileOf(piece sim.Piece) profile {
	cells := piece.Shape().Cells()
	p := profile{piece: piece, width: piece.Shape().Width(), height: cells[len(cells)-1].Row + 1}
	for _, c := range cells {
		p.from[c.Col] = p.height - 1 - c.Row
		if p.to[c.Col] == 0 {
			p.to[c.Col] = p.height - c.Row
		}
	}
	return p
}

func (w *sparseWell) reset(width int) {
	w.gone = w.gone[:0]
	w.rows = append(w.rows[:0], sparseRow{})
	w.cells = append(w.cells[:0], sparseCell{})
	w.tops = append(w.tops[:0], make([]int32, width)...)
}

func (w *sparseWell) cleared(row int32) bool { return int(w.rows[row].filled) == len(w.tops) }

// topRow is the row of a column's highest cell.
func (w *sparseWell) topRow(col int) int32 {
	for w.cleared(w.cells[w.tops[col]].row) {
		w.tops[col] = w.cells[w.tops[col]].below
	}
	return w.cells[w.tops[col]].row
}

// rowAbove makes that row if there is none yet.
func (w *sparseWell) rowAbove(row int32) int32 {
	if w.rows[row].above == 0 {
		w.rows[row].above = int32(len(w.rows))
		w.rows = append(w.rows, sparseRow{below: row})
	}
	return w.rows[row].above
}

// drop lands a piece with its left edge in that column and returns how many rows it cleared.
func (w *sparseWell) drop(p *profile, left int) (cleared int) {
	under := int32(0) // the row just under the piece's lowest
	for i := 0; i < p.width; i++ {
		row := w.topRow(left + i)
		for n := p.from[i]; n > 0; n-- {
			row = w.rows[row].below
		}
		if row > under {
			under = row
		}
	}
	var rows [4]int32
	for i, row := 0, under; i < p.height; i++ {
		row = w.rowAbove(row)
		rows[i] = row
	}
	if w.watcher != nil {
		w.watcher.Observe(sim.Event{Kind: sim.Locked, Piece: p.piece.Shifted(w.goneBelow(under)-int(under)-p.height, left)})
	}
	for i := 0; i < p.width; i++ {
		for _, row := range rows[p.from[i]:p.to[i]] {
			w.cells = append(w.cells, sparseCell{row, w.tops[left+i]})
			w.tops[left+i] = int32(len(w.cells) - 1)
			w.rows[row].filled++
		}
	}
	for i := p.height - 1; i >= 0; i-- {
		if w.cleared(rows[i]) {
			w.unlink(rows[i])
			cleared++
		}
	}
	return cleared
}

func (w *sparseWell) unlink(row int32) {
	if w.watcher != nil {
		n := w.goneBelow(row)
		w.watcher.Observe(sim.Event{Kind: sim.Cleared, N: int64(n) - int64(row)})
		w.gone = append(w.gone, 0)
		copy(w.gone[n+1:], w.gone[n:])
		w.gone[n] = int(row)
	}
	r := w.rows[row]
	w.rows[r.below].above = r.above
	if r.above != 0 {
		w.rows[r.above].below = r.below
	}
}

// heights lists the height of each column.
func (w *sparseWell) heights() []int32 {
	ofRow := make([]int32, len(w.rows))
	for row, height := w.rows[0].above, int32(1); row != 0; row, height = w.rows[row].above, height+1 {
		ofRow[row] = height
	}
	heights := make([]int32, len(w.tops))
	for col := range heights {
		heights[col] = ofRow[w.topRow(col)]
	}
	return heights
}

// goneBelow counts the cleared rows below that one, so that row-goneBelow(row) is its height.
func (w *sparseWell) goneBelow(row int32) int {
	return sort.SearchInts(w.gone, int(row))
}
