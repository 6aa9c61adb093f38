package engine

// A Profile is one state of a piece, with its rows counted from the bottom up.
type Profile struct {
	piece         Piece  // with its bounding box's top-left corner at row 0, column 0
	cells         []spot // from the bottom up
	feet          []int  // the lowest row of each column, or noFoot
	width, height int
	reach         int // the height or the number of cells, whichever is more
}

const (
	noFoot    = 1 << 30 // is above any stack
	leastFeet = 4       // so that a loop over them is as long for every tetromino, and is predicted
)

type spot struct{ row, col int32 }

// ProfileOf takes a piece, and its leftmost column.
func ProfileOf(piece Piece, left int) *Profile {
	piece = piece.Shifted(-piece.Top(), -left)
	cells := piece.Shape().Cells()
	bottom := cells[len(cells)-1].Row + piece.Row
	p := &Profile{piece: piece, cells: make([]spot, 0, len(cells)), width: piece.Shape().Width(), height: bottom + 1, reach: greater(bottom+1, len(cells))}
	for len(p.feet) < greater(leastFeet, p.width) {
		p.feet = append(p.feet, noFoot)
	}
	for i := len(cells) - 1; i >= 0; i-- {
		row, col := bottom-piece.Row-cells[i].Row, piece.Col+cells[i].Col
		p.cells, p.feet[col] = append(p.cells, spot{int32(row), int32(col)}), lesser(p.feet[col], row)
	}
	return p
}
