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
func (b *Board) Fits(p Piece) bool {
	s := p.Shape()
	return b.obstacles(lesser(p.Row+s.top, b.rows), p.Col+s.left, 0)&s.mask == 0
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

// Drop returns the piece, which must be between the walls, moved down to its first obstacle.
func (b *Board) Drop(p Piece) Piece {
	s := p.Shape()
	row := greater(p.Row+s.top, b.top-s.height) // nothing is in the way above the stack
	for col := p.Col + s.left; b.obstacles(row+1, col, 0)&s.mask == 0; {
		row++
	}
	p.Row = row - s.top
	return p
}

// Lock writes the piece to the board. Cells above row 0 are lost.
func (b *Board) Lock(p Piece) {
	b.Report(Locked, p, 0)
	s := p.Shape()
	mask, row, col := s.mask, p.Row+s.top, p.Col+s.left
	end := row + s.height
	if end <= 0 {
		return
	}
	if row < 0 {
		mask, row = mask>>uint(-row*laneBits), 0
	}
	b.fill(mask, row, col)
	b.touch(row, end)
	if b.Colored {
		for ; mask != 0; mask &= mask - 1 {
			bit := bits.TrailingZeros64(mask)
			b.colors[(row+bit/laneBits)*b.cols+col+bit%laneBits] = s.color
		}
	}
}
