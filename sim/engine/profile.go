package engine

// A Profile is one state of a piece, with its rows counted from the bottom up.
type Profile struct {
	piece  Piece  // with its bounding box's top-left corner at row 0, column 0
	cells  []spot // from the bottom up
	feet   []spot // the lowest of each column
	height int
	reach  int // the height or the number of cells, whichever is more
}

type spot struct{ row, col int32 }

// ProfileOf takes a piece, and its leftmost column.
func ProfileOf(piece Piece, left int) *Profile {
	piece = piece.Shifted(-piece.Top(), -left)
	cells := piece.Shape().Cells()
	bottom := cells[len(cells)-1].Row + piece.Row
	p := &Profile{piece: piece, cells: make([]spot, 0, len(cells)), height: bottom + 1, reach: higher(bottom+1, len(cells))}
	hasFoot := make([]bool, piece.Shape().Width())
	for i := len(cells) - 1; i >= 0; i-- {
		c := spot{int32(bottom - piece.Row - cells[i].Row), int32(piece.Col + cells[i].Col)}
		p.cells = append(p.cells, c)
		if !hasFoot[c.col] {
			hasFoot[c.col], p.feet = true, append(p.feet, c)
		}
	}
	return p
}
