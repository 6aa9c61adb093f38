package engine

// A journal keeps the rows and tops that were overwritten, for a search that takes moves back.
type journal struct {
	rows []oldRow
	tops []oldTop
}

type oldRow struct {
	at int
	row
}

type oldTop struct {
	col int
	cell
}

func (j *journal) noteRows(w *Well, rows ...int) {
	for _, at := range rows {
		j.rows = append(j.rows, oldRow{at, w.rows[at]})
	}
}

func (j *journal) noteTop(col int, top cell) {
	if j != nil {
		j.tops = append(j.tops, oldTop{col, top})
	}
}

func (j *journal) noteDrop(w *Well, cells []spot, bottom, left int) {
	for _, c := range cells {
		j.noteTop(left+int(c.col), w.tops[left+int(c.col)])
		j.noteRows(w, bottom+int(c.row))
	}
}

// A WellMark is a moment to which a well can go back.
type WellMark struct {
	tally
	rows, tops int
}

// Save fills in the mark. From then on the well keeps a journal.
func (w *Well) Save(m *WellMark) {
	if w.journal == nil {
		w.journal = new(journal)
	}
	*m = WellMark{w.tally, len(w.journal.rows), len(w.journal.tops)}
}

// Restore goes back to a mark. Later ones are then void.
func (w *Well) Restore(m *WellMark) {
	j := w.journal
	for i := len(j.rows) - 1; i >= m.rows; i-- {
		old := j.rows[i]
		if w.rows[old.at].isCleared() && !old.isCleared() {
			w.gone.toggle(old.at)
		}
		w.rows[old.at] = old.row
	}
	for i := len(j.tops) - 1; i >= m.tops; i-- {
		w.tops[j.tops[i].col] = j.tops[i].cell
	}
	j.rows, j.tops = j.rows[:m.rows], j.tops[:m.tops]
	w.tally = m.tally
}
