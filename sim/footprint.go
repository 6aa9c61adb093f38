package sim

// A footprint is a piece as the strips see it.
type footprint struct {
	mask        uint64 // moved to its columns in the strip
	at          int    // the index of its first row there
	row, height int
}

// footprintOf takes a piece less than a strip's width outside the walls.
func footprintOf(p Piece) footprint {
	s := p.Shape()
	row, col := p.Row+s.top, uint(p.Col+s.left+stripStep)
	return footprint{s.mask << (col % stripStep), origin(int(col/stripStep)-1) + row, row, s.height}
}

func (f footprint) lowered(rows int) footprint {
	return footprint{f.mask, f.at + rows, f.row + rows, f.height}
}

// fits is the one legality test.
func (l lanes) fits(f footprint) bool { return l.box(f.at)&f.mask == 0 }

// room is how many rows the footprint can move down.
func (b *Board) room(f footprint) int {
	rows := greater(b.top-f.height-f.row, 0) // nothing is in the way above the stack
	for b.cells.fits(f.lowered(rows + 1)) {
		rows++
	}
	return rows
}

// settle fills the footprint's cells, but for those above row 0.
func (b *Board) settle(f footprint) {
	if f.row < 0 {
		if f.row+f.height <= 0 {
			return
		}
		f = footprint{f.mask >> uint(-f.row*laneBits), f.at - f.row, 0, f.height + f.row}
	}
	box := b.cells.box(f.at) | f.mask
	b.cells.setBox(f.at, box)
	b.top = lesser(b.top, f.row)
	if fullLanes(box)&firstLanes(f.height) != 0 {
		b.suspect(f.row, f.row+f.height)
	}
	if b.strips > 1 {
		b.share(f)
	}
}

// share fills the cells that lie in the neighbouring strips too.
func (b *Board) share(f footprint) {
	const shared = (1<<(laneBits-stripStep) - 1) * everyLane
	left, right := f.at-stripRows, f.at+stripRows
	b.cells.setBox(left, b.cells.box(left)|f.mask&shared<<stripStep)
	b.cells.setBox(right, b.cells.box(right)|f.mask>>stripStep&shared)
}
