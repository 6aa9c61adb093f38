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
func (b *Board) Fits(p Piece) bool { return b.holds(p.Shape(), p.Row, p.Col) }

// holds is Fits for a shape at a position.
func (b *Board) holds(s *Shape, row, col int) bool {
	row, col = row+s.top, col+s.left
	if row >= b.rows || uint(col) >= uint(b.cols) {
		return false
	}
	if s.tiles == nil { // the rows of the sky are all alike
		return b.cells.fits(footprintAt(s.mask, greater(row, -boxSize), col))
	}
	for i := range *s.tiles {
		if !b.holds(&(*s.tiles)[i], row, col) {
			return false
		}
	}
	return true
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
	if !b.Fits(candidate) {
		b.Report(Blocked, candidate, 0)
		return false
	}
	*p = candidate
	b.Report(Moved, candidate, 0)
	return true
}

// Drop returns the piece, which must be between the walls and above the floor, moved down
// to its first obstacle.
func (b *Board) Drop(p Piece) Piece {
	s := p.Shape()
	p.Row = greater(p.Row, b.top-s.top-s.height) // nothing is in the way above the stack
	if s.tiles == nil {
		p.Row += b.room(footprintOf(p))
		return p
	}
	for b.holds(s, p.Row+1, p.Col) {
		p.Row++
	}
	return p
}

// Lock writes the piece, which must be between the walls and above the floor, to the board.
// Cells above row 0 are lost.
func (b *Board) Lock(p Piece) {
	b.Report(Locked, p, 0)
	b.write(p.Shape(), p.Row, p.Col)
}

func (b *Board) write(s *Shape, row, col int) {
	row, col = row+s.top, col+s.left
	if s.tiles != nil {
		for i := range *s.tiles {
			b.write(&(*s.tiles)[i], row, col)
		}
		return
	}
	mask := s.mask
	if row < 0 {
		mask, row = mask>>uint(greater(row, -boxSize)*-laneBits), 0
	}
	b.settle(footprintAt(mask, row, col))
	for ; b.Colored && mask != 0; mask &= mask - 1 {
		bit := bits.TrailingZeros64(mask)
		b.colors[(row+bit/laneBits)*b.cols+col+bit%laneBits] = s.color
	}
}
