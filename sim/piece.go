package sim

import "math/bits"

// A Piece is a set of shapes in one state, 0 to 3, at one position.
type Piece struct {
	Shapes   *Shapes
	State    int
	Row, Col int
}

// Shape is the piece's current state.
func (p Piece) Shape() *Shape { return &p.Shapes[p.State&3] }

// Top is the row of the piece's highest cell.
func (p Piece) Top() int { return p.Row + p.Shape().top }

// Shifted is the piece moved down and right.
func (p Piece) Shifted(rows, cols int) Piece {
	return Piece{p.Shapes, p.State, p.Row + rows, p.Col + cols}
}

// Turned is the piece turned clockwise that many times.
func (p Piece) Turned(turns int) Piece {
	return Piece{p.Shapes, (p.State + turns) & 3, p.Row, p.Col}
}

// Fits reports whether no cell of the piece is in a wall, the floor or a filled cell.
func (b *Board) Fits(p Piece) bool { return b.reaches(p) && b.cells.fits(footprintOf(p)) }

// Floats reports whether the piece fits both where it is and one row lower.
func (b *Board) Floats(p Piece) bool { return b.reaches(p) && b.cells.floats(footprintOf(p)) }

// reaches reports whether a piece is near enough to have a footprint.
func (b *Board) reaches(p Piece) bool {
	s := p.Shape()
	return p.Row+s.top < b.rows && uint(p.Col+s.left) < uint(b.cols)
}

// Admit reports whether a new piece fits where it appears.
func (b *Board) Admit(p Piece) bool {
	if !b.Fits(p) {
		b.Report(NoRoom, p, 0)
		return false
	}
	b.Report(Appeared, p, 0)
	return true
}

// Try replaces the piece with the candidate if that fits.
func (b *Board) Try(p *Piece, candidate Piece) bool {
	if !b.reaches(candidate) || !b.cells.fits(footprintOf(candidate)) { // Fits, without the call
		b.Report(Blocked, candidate, 0)
		return false
	}
	*p = candidate
	b.Report(Moved, candidate, 0)
	return true
}

// Drop returns the piece, which must be between the walls, moved down to its first obstacle.
func (b *Board) Drop(p Piece) Piece { return p.Shifted(b.room(footprintOf(p)), 0) }

// Lock writes the piece to the board. Cells above row 0 are lost.
func (b *Board) Lock(p Piece) {
	b.Report(Locked, p, 0)
	f := footprintOf(p)
	if above := -f.row(); above > 0 {
		f = footprint{f.mask >> uint(above*laneBits), f.at + above*rowBytes}
	}
	b.settle(f)
	if !b.Colored {
		return
	}
	s := p.Shape()
	for mask := s.mask; mask != 0; mask &= mask - 1 {
		bit := bits.TrailingZeros64(mask)
		if row := p.Top() + bit/laneBits; row >= 0 {
			b.colors[row*b.cols+p.Col+s.left+bit%laneBits] = s.color
		}
	}
}
