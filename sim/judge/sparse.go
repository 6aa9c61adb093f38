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
	tops    []sparseCell // each column's highest cell; at first the floor
	cells   []sparseCell // those that another cell has covered
	gone    []int        // the cleared rows in order, kept only for a watcher
}

type sparseRow struct {
	below, above int32 // above is 0 for the highest row
	empty        int32 // cells; 0 once it is cleared
	height       int32 // as of the last call of measure
}

type sparseCell struct{ row, below int32 } // below is an index into cells

// A profile is a tetromino's cells from the bottom up, with their rows counted that way.
type profile struct {
	piece         sim.Piece
	width, height int
	cells         [4]sim.Cell
}

func profileOf(piece sim.Piece) profile {
	cells := piece.Shape().Cells()
	p := profile{piece: piece, width: piece.Shape().Width(), height: cells[3].Row + 1}
	for i, c := range cells {
		p.cells[3-i] = sim.Cell{Row: p.height - 1 - c.Row, Col: c.Col}
	}
	return p
}

// reserve spares the copying and the garbage of growing, up to that many pieces.
func (w *sparseWell) reserve(pieces int) {
	w.rows, w.cells = make([]sparseRow, 0, 4*pieces+1), make([]sparseCell, 0, 4*pieces)
}

func (w *sparseWell) reset(width int) {
	w.gone, w.cells = w.gone[:0], w.cells[:0]
	w.rows = append(w.rows[:0], sparseRow{empty: 1})
	w.tops = append(w.tops[:0], make([]sparseCell, width+3)...)[:width] // room to slice any four
}

// topRow is the row of a column's highest cell.
func (w *sparseWell) topRow(top *sparseCell) int32 {
	for w.rows[top.row].empty == 0 {
		*top = w.cells[top.below]
	}
	return top.row
}

// higher has no branch, since none could be predicted.
func higher(a, b int32) int32 { return a - (a-b)&((a-b)>>31) }

// rowAbove makes that row if there is none yet.
func (w *sparseWell) rowAbove(row int32) int32 {
	r := &w.rows[row]
	if r.above != 0 {
		return r.above
	}
	r.above = int32(len(w.rows))
	w.rows = append(w.rows, sparseRow{below: row, empty: int32(len(w.tops))})
	return int32(len(w.rows) - 1)
}

// landing finds the rows in which a piece comes to rest, from the bottom up.
func (w *sparseWell) landing(p *profile, left int, rows *[4]int32) {
	tops := w.tops[left:][:4]
	var under [4]int32 // the highest cell under each row of the piece
	for i := range p.cells {
		c := p.cells[i]
		under[c.Row&3] = higher(under[c.Row&3], w.topRow(&tops[c.Col&3]))
	}
	row := higher(under[2], w.rows[under[3]].below)
	row = higher(under[1], w.rows[row].below)
	rows[0] = w.rowAbove(higher(under[0], w.rows[row].below))
	rows[1] = w.rowAbove(rows[0])
	rows[2] = w.rowAbove(rows[1])
	rows[3] = w.rowAbove(rows[2])
}

// drop lands a piece with its left edge in that column and returns how many rows it cleared.
func (w *sparseWell) drop(p *profile, left int) (cleared int) {
	var landing [4]int32
	w.landing(p, left, &landing)
	if w.watcher != nil {
		w.watcher.Observe(sim.Event{Kind: sim.Locked, Piece: p.piece.Shifted(1-w.heightOf(landing[0])-p.height, left)})
	}
	first := len(w.cells)
	w.cells = append(w.cells, sparseCell{}, sparseCell{}, sparseCell{}, sparseCell{})
	rows, tops, covered := w.rows, w.tops[left:][:4], w.cells[first:][:4]
	for i := range p.cells {
		row, top := landing[p.cells[i].Row&3], &tops[p.cells[i].Col&3]
		covered[i] = sparseCell{top.row, top.below} // one wide load would stall
		*top = sparseCell{row, int32(first + i)}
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
	r := w.rows[row]
	w.rows[r.below].above = r.above
	if r.above != 0 {
		w.rows[r.above].below = r.below
	}
}

// measure numbers the rows from the floor up.
func (w *sparseWell) measure() {
	for row, height := w.rows[0].above, int32(1); row != 0; row, height = w.rows[row].above, height+1 {
		w.rows[row].height = height
	}
}

// columnHeight needs the well to be measured.
func (w *sparseWell) columnHeight(col int) int64 { return int64(w.rows[w.topRow(&w.tops[col])].height) }

// heightOf gives a watcher the height of a row at any time.
func (w *sparseWell) heightOf(row int32) int { return int(row) - sort.SearchInts(w.gone, int(row)) }
