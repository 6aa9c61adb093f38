package engine

import "math/bits"

// Drop lands a piece, which must be between the walls, with its left edge in that column.
func (w *Well) Drop(p *Profile, left int) {
	if w.spare < p.reach {
		w.reserve(p)
	}
	w.spare -= p.reach
	under, cells := w.support(p, left), p.cells
	if under <= w.highestCleared {
		under, cells = w.acrossGaps(p, left)
	}
	if Tracing && (w.Observer != nil || w.journal != nil) {
		w.noteDrop(p, cells, under, left)
	}
	w.stack(cells, under+1, left)
}

// stack puts cells on top of their columns.
func (w *Well) stack(cells []spot, bottom, left int) {
	n, at := w.stacked, 0
	for _, c := range cells {
		at = bottom + int(c.row)
		top := &w.tops[left+int(c.col)]
		w.covered[n], *top = *top, cellAt(at, n)
		n++
		count := &w.rows[at]
		if *count++; int(*count) == len(w.tops) {
			*count, w.highestFull = *count+row(w.highestFull), at
		}
	}
	w.topRow, w.stacked = greater(w.topRow, at), n
}

func (w *Well) noteDrop(p *Profile, cells []spot, under, left int) {
	if w.Observer != nil {
		w.Observer.Observe(Event{Kind: Locked, Piece: p.piece.Shifted(-w.heightOf(under)-p.height, left)})
	}
	if w.journal != nil {
		w.journal.noteDrop(w, cells, under+1, left)
	}
}

// higher is greater without a branch. The compiler would use one where the result is an index, and none could be predicted.
func higher(a, b int) int { return a - (a-b)&((a-b)>>(bits.UintSize-1)) }

// support is the row under a piece that has come to rest, if no row above that was cleared. A
// column whose top was cleared can only raise it to a cleared row or lower, which acrossGaps
// then corrects.
func (w *Well) support(p *Profile, left int) (under int) {
	tops := w.tops[left : left+len(p.feet)]
	for col, foot := range p.feet {
		under = greater(under, tops[col].row()-foot)
	}
	return under
}

// acrossGaps is for a piece that lands among cleared rows. It returns the row under it, and
// its cells with their rows counted from the next index.
func (w *Well) acrossGaps(p *Profile, left int) (under int, cells []spot) {
	for col, foot := range p.feet[:p.width] {
		if foot == noFoot {
			continue
		}
		row := w.topOf(left + col)
		for n := foot; n > 0 && row > 0; n-- {
			row = w.below(row)
		}
		under = higher(under, row)
	}
	if len(w.stretched) < len(p.cells) {
		w.stretched = make([]spot, len(p.cells))
	}
	cells = w.stretched[:len(p.cells)]
	at, reached := w.above(under), 0
	for i, c := range p.cells {
		for ; reached < int(c.row); reached++ {
			at = w.above(at)
		}
		cells[i] = spot{int32(at - under - 1), c.col}
	}
	return under, cells
}

// reserve adds the empty rows and the room for cells that a piece may need, and some more.
func (w *Well) reserve(p *Profile) {
	w.spare = p.reach + 64 + len(w.rows)/64
	rows := greater(w.topRow, w.highestCleared) + w.spare + 2
	if rows > cap(w.rows) {
		w.rows = append(make([]row, 0, roomFor(rows)), w.rows...)
	}
	w.rows = append(w.rows, make([]row, greater(0, rows-len(w.rows)))...)
	if cells := w.stacked + w.spare; cells > len(w.covered) {
		grown := make([]cell, roomFor(cells))
		copy(grown, w.covered)
		w.covered = grown
	}
}

// MaxWellCells is the most that a well is meant to hold.
const MaxWellCells = 1 << 26

// roomFor grows a slice in few steps, since the addresses of the old ones are not used again. The system supplies only
// the pages that are touched.
func roomFor(n int) int {
	switch {
	case n < 1<<10:
		return 4 * n
	case n < MaxWellCells/8:
		return 1<<19 + 3*n
	}
	return greater(MaxWellCells+MaxWellCells/16, n+n/4)
}
