package engine

// Column lists whether each cell of a column is filled, from the height low up to high.
func (w *Well) Column(col, low, high int) []bool {
	filled := make([]bool, high-low+1)
	for c := w.tops[col]; c.row() != 0; c = w.covered[c.under()] {
		if w.rows[c.row()].isCleared() {
			continue
		}
		height := w.heightOf(c.row())
		if height < low {
			break
		}
		if height <= high {
			filled[height-low] = true
		}
	}
	return filled
}
