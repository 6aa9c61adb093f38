package interp

import "tetrisim/sim/kit"

// A binder makes the instruction that calls a verb on the values in some slots.
type binder func(result slot, operands []slot) func()

// verbs lists all but Print, Promise and Require.
func (m *Machine) verbs() map[string]binder {
	return map[string]binder{
		"Spin":                gives1(kit.Spin),
		"Box":                 gives1(kit.Box),
		"Pivot":               gives1(kit.Pivot),
		"States":              gives1(kit.States),
		"Rect":                gives2(m.rect),
		"Index":               gives2(func(text string, c int) int { return kit.Index(text, byte(c)) }),
		"IO.Int":              gives4(Input.Int),
		"IO.Size":             gives4(Input.Size),
		"IO.Choice":           gives3(Input.Choice),
		"IO.Name":             gives3(Input.Name),
		"IO.Char":             gives3(func(in Input, what, chars string) int { return int(in.Char(what, chars)) }),
		"IO.Word":             gives5(Input.Word),
		"IO.Picture":          gives6(Input.Picture),
		"IO.ReadBoard":        does5(Input.ReadBoard),
		"IO.Expect":           does2(Input.Expect),
		"IO.SkipLoneNumber":   does1(Input.SkipLoneNumber),
		"IO.NewLine":          does1(Input.NewLine),
		"IO.Gap":              does2(Input.Gap),
		"IO.Count":            gives4(Input.Count),
		"IO.Repeat":           gives2(Input.Repeat),
		"IO.Until":            gives5(Input.Until),
		"IO.Keys":             gives5(Input.Keys),
		"IO.Line":             gives5(Input.Line),
		"IO.Runs":             gives6(Input.Runs),
		"IO.Strict":           tells1(func(Input) bool { return m.io.Strict() }),
		"IO.AddScore":         does2(func(_ Input, points int) { m.io.AddScore(points) }),
		"IO.Score":            gives1(func(Input) int { return m.io.Score() }),
		"IO.GameOver":         does2(func(_ Input, reason string) { m.io.GameOver(reason) }),
		"IO.Over":             tells1(func(Input) bool { return m.io.Over() }),
		"IO.NewBoard":         gives3(m.newBoard),
		"IO.NewWell":          gives2(m.newWell),
		"Cursor.Next":         tells1(Cursor.Next),
		"Cursor.NextCase":     tells1(Cursor.NextCase),
		"Cursor.Key":          gives1(func(c Cursor) int { return int(c.Key()) }),
		"Cursor.Number":       gives1(Cursor.Number),
		"Cursor.Left":         gives1(Cursor.Left),
		"Piece.At":            gives3(kit.Piece.At),
		"Piece.Shifted":       gives3(kit.Piece.Shifted),
		"Piece.Turned":        gives2(kit.Piece.Turned),
		"Piece.State":         gives1(kit.Piece.State),
		"Piece.Row":           gives1(kit.Piece.Row),
		"Piece.Col":           gives1(kit.Piece.Col),
		"Piece.Top":           gives1(kit.Piece.Top),
		"Piece.Bottom":        gives1(kit.Piece.Bottom),
		"Piece.Left":          gives1(kit.Piece.Left),
		"Piece.Right":         gives1(kit.Piece.Right),
		"Piece.Height":        gives1(kit.Piece.Height),
		"Piece.Width":         gives1(kit.Piece.Width),
		"Piece.Size":          gives1(kit.Piece.Size),
		"Piece.CellRow":       gives2(kit.Piece.CellRow),
		"Piece.CellCol":       gives2(kit.Piece.CellCol),
		"Piece.Covers":        gives3(func(p kit.Piece, row, col int) int { return bit(p.Covers(row, col)) }),
		"Piece.Picture":       gives1(kit.Piece.Picture),
		"Piece.Joined":        tells1(kit.Piece.Joined),
		"Board.Rows":          gives1((*kit.Board).Rows),
		"Board.Cols":          gives1((*kit.Board).Cols),
		"Board.Fits":          tells2((*kit.Board).Fits),
		"Board.Admit":         tells2((*kit.Board).Admit),
		"Board.Bring":         gives4((*kit.Board).Bring),
		"Board.Try":           gives3((*kit.Board).Try),
		"Board.Drop":          gives2((*kit.Board).Drop),
		"Board.DropAt":        gives3((*kit.Board).DropAt),
		"Board.Lock":          does2((*kit.Board).Lock),
		"Board.Paint":         does3((*kit.Board).Paint),
		"Board.ClearFullRows": gives1((*kit.Board).ClearFullRows),
		"Board.Cell":          gives3((*kit.Board).Cell),
		"Board.Set":           does4((*kit.Board).Set),
		"Board.Top":           gives1((*kit.Board).Top),
		"Board.ColumnHeight":  gives2((*kit.Board).ColumnHeight),
		"Board.Full":          tells2((*kit.Board).Full),
		"Board.FilledIn":      gives2((*kit.Board).FilledIn),
		"Board.Filled":        gives1((*kit.Board).Filled),
		"Board.RemoveRow":     does2((*kit.Board).RemoveRow),
		"Board.BlankRow":      does2((*kit.Board).BlankRow),
		"Board.Empty":         does1((*kit.Board).Empty),
		"Board.Text":          gives3(m.text),
		"Well.Cols":           gives1((*kit.Well).Cols),
		"Well.Drop":           does3((*kit.Well).Drop),
		"Well.ClearFullRows":  gives1((*kit.Well).ClearFullRows),
		"Well.Height":         gives1((*kit.Well).Height),
		"Well.ColumnHeight":   gives2((*kit.Well).ColumnHeight),
		"Well.Filled":         gives1((*kit.Well).Filled),
	}
}

// These are the verbs that take much memory.

func (m *Machine) newBoard(_ Input, rows, cols int) *kit.Board {
	m.allocate(kit.MaxSide*kit.MaxSide, 1)
	return m.io.NewBoard(rows, cols)
}

func (m *Machine) newWell(_ Input, cols int) *kit.Well {
	well := m.io.NewWell(cols)
	m.allocate(cols+32, 8)
	return well
}

func (m *Machine) rect(height, width int) kit.Piece {
	piece := kit.Rect(height, width)
	const bytesPerCell = 100 // in four states
	m.allocate(piece.Size(), bytesPerCell)
	return piece
}

func (m *Machine) text(board *kit.Board, cells, form string) string {
	m.allocate(board.Rows()*board.Cols(), len(form))
	return board.Text(cells, form)
}
