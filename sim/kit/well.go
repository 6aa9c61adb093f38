package kit

import (
	"tetrisim/sim/engine"
	"tetrisim/sim/kit/hooks"
)

const maxWellWidth = 1000000

// A Well has no top, and pieces only drop straight into it. Its memory grows with its cells,
// however wide or high it is. Heights count from 1 at the floor.
type Well struct {
	run    *hooks.Run
	engine *engine.Well // nil once its case has ended
}

// NewWell makes an empty well, up to 1,000,000 columns wide.
func (io *IO) NewWell(cols integer) *Well {
	checkSide("the width", cols, maxWellWidth)
	w := &Well{run: io.run}
	if n := len(io.spare.wells); n > 0 {
		w.engine, io.spare.wells = io.spare.wells[n-1], io.spare.wells[:n-1]
	} else {
		w.engine = new(engine.Well)
	}
	if len(io.wells) < reusedBoards {
		io.wells = append(io.wells, w)
	}
	w.engine.Reset(int(cols))
	if engine.Tracing && io.listener != nil {
		w.engine.Observer = io.listener.Announce(hooks.Place{Well: w.engine})
	}
	return w
}

func (w *Well) cells() *engine.Well {
	if w.engine == nil {
		panic(staleBoard)
	}
	return w.engine
}

// Cols is the number of columns.
func (w *Well) Cols() integer { return integer(w.cells().Width()) }

// Drop lands and locks a piece from above everything, with its leftmost cell in that column.
func (w *Well) Drop(p Piece, col integer) {
	well, s := w.cells(), p.state()
	if col < 0 || col > integer(well.Width()-s.width) || well.Filled() > engine.MaxWellCells {
		checkWalls(col, col+p.Width()-1, w.Cols())
		misuse("expected at most %d cells in the well, found more", engine.MaxWellCells)
	}
	profile := s.profile
	if profile == nil {
		profile = engine.ProfileOf(p.At(0, 0).placed(), s.left)
	}
	well.Drop(profile, int(col))
}

// ClearFullRows removes every full row, moves the rows above down and returns how many went.
func (w *Well) ClearFullRows() integer {
	if w.engine == nil || w.engine.HasFullRow() { // short enough to be inlined
		return w.clear()
	}
	return 0
}

func (w *Well) clear() integer {
	well := w.cells()
	if engine.Tracing && w.run.Tells {
		w.run.Listener(hooks.Event{Kind: hooks.Changing, Place: hooks.Place{Well: well}})
	}
	return integer(well.ClearFullRows())
}

// Height is that of the highest filled cell, or 0.
func (w *Well) Height() integer { return integer(w.cells().Height()) }

// ColumnHeight is Height for one column.
func (w *Well) ColumnHeight(col integer) integer {
	if col < 0 || col >= w.Cols() {
		checkWalls(col, col, w.Cols())
	}
	return integer(w.engine.ColumnHeight(int(col)))
}

// Filled counts the filled cells.
func (w *Well) Filled() integer { return integer(w.cells().Filled()) }
