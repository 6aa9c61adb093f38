package engine

// A Well takes memory in proportion to its cells. Pieces only land on top of columns and rows
// only appear on top of the stack, so a column is a stack of cells, and a row has an index that
// orders it by height. Nothing moves in a clear: the row is marked, and its cells are
// passed over when they come to the top.
//
// In events the floor lies under row -1.
type Well struct {
	Observer Observer // may be nil

	rows      []row  // row 0 is the floor
	tops      []cell // each column's highest cell; at first the floor
	covered   []cell // the cells under others
	spare     int    // rows and cells that are certain to be at hand
	stretched []spot // scratch space
	gone      rowSet // the cleared rows
	tally
	journal *journal // nil unless moves may be taken back
}

type tally struct {
	topRow         int // the highest that holds a cell
	highestCleared int // or -1
	cleared        int
	stacked        int // cells, with those of cleared rows
	highestFull    int // that waits to be cleared, or 0
}

// A row counts its cells, and a full one adds the index of the next full one below.
// A cleared one is negative: at each end of a run of cleared rows, minus their number.
type row int32

func (r row) isCleared() bool { return r < 0 }

// run is the length of the run that ends or begins with this row, or 0.
func (r row) run() int { return int(-r & (r >> 31)) }

// below and above go from one row that is not cleared to the next.
func (w *Well) below(at int) int { return at - 1 - w.rows[at-1].run() }

func (w *Well) above(at int) int { return at + 1 + w.rows[at+1].run() }

// A cell is its row, and above that the index in covered of the cell under it. As a struct it
// would be stored in halves and loaded whole, which stalls.
type cell uint64

func cellAt(row, under int) cell { return cell(under)<<32 | cell(row) }

func (c cell) row() int { return int(uint32(c)) }

func (c cell) under() int { return int(c >> 32) }

// Reset makes the well empty and of that width. It reuses its memory.
func (w *Well) Reset(width int) {
	w.rows = append(w.rows[:0], 0)
	w.tally, w.spare = tally{highestCleared: -1}, 0
	w.tops = append(w.tops[:0], make([]cell, width+leastFeet)...)[:width] // with room for a narrow piece's feet
	w.journal = nil
	w.gone.reset()
}

// Width is the number of columns.
func (w *Well) Width() int { return len(w.tops) }

// Filled is the number of filled cells.
func (w *Well) Filled() int { return w.stacked - w.cleared*len(w.tops) }

// Height is that of the highest filled cell, or 0.
func (w *Well) Height() int { return w.heightOf(w.topRow) }

// ColumnHeight is Height for one column.
func (w *Well) ColumnHeight(col int) int {
	if w.cleared == 0 {
		return w.tops[col].row()
	}
	return w.heightOf(w.topOf(col))
}

func (w *Well) heightOf(row int) int {
	if row > w.highestCleared {
		return row - w.cleared
	}
	return row - w.gone.upTo(row)
}

// topOf is the row of a column's highest cell.
func (w *Well) topOf(col int) int {
	top := &w.tops[col]
	for w.rows[top.row()].isCleared() {
		w.journal.noteTop(col, *top)
		*top = w.covered[top.under()]
	}
	return top.row()
}

// HasFullRow reports whether ClearFullRows has anything to do.
func (w *Well) HasFullRow() bool { return w.highestFull > 0 }

// ClearFullRows removes every full row and returns how many went.
func (w *Well) ClearFullRows() (n int) {
	for ; w.highestFull > 0; n++ {
		at := w.highestFull
		w.highestFull = int(w.rows[at]) - len(w.tops)
		w.unlink(at)
	}
	if w.journal == nil && w.stacked > 2*(w.Filled()+len(w.tops)+len(w.rows)-w.cleared)+spareCells {
		w.compact()
	}
	return n
}

func (w *Well) unlink(at int) {
	if Tracing && w.Observer != nil {
		w.Observer.Observe(Event{Kind: Cleared, N: int64(-w.heightOf(at))})
	}
	below, above := w.below(at), w.above(at)
	if Tracing && w.journal != nil {
		w.journal.noteRows(w, below+1, at, above-1)
	}
	run := row(above - below - 1)
	w.rows[below+1], w.rows[at], w.rows[above-1] = -run, -run, -run
	w.gone.toggle(at)
	w.highestCleared = higher(w.highestCleared, at)
	w.cleared++
	if w.topRow == at {
		w.topRow = below
	}
	for w.topRow > 0 && w.rows[w.topRow] == 0 {
		w.topRow = w.below(w.topRow)
	}
}

// Cleared cells are dropped once there are this many more than cells in use.
const spareCells = 1 << 16

// compact drops the cleared rows and their cells, so that an endless game needs no more
// memory than its stack.
func (w *Well) compact() {
	kept := make([]cell, 0, w.Filled())
	for col := range w.tops {
		first := len(kept)
		for c := w.tops[col]; c.row() != 0; c = w.covered[c.under()] {
			if !w.rows[c.row()].isCleared() {
				kept = append(kept, cellAt(w.heightOf(c.row()), len(kept)))
			}
		}
		kept = append(kept, 0)
		w.tops[col] = kept[first]
		kept = append(kept[:first], kept[first+1:]...)
	}
	rows := w.rows[:0]
	for _, r := range w.rows {
		if !r.isCleared() {
			rows = append(rows, r)
		}
	}
	w.rows = rows
	w.tally = tally{topRow: w.Height(), highestCleared: -1, stacked: copy(w.covered, kept)}
	w.gone.reset()
}
