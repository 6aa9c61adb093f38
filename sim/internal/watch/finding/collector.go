package finding

import (
	"fmt"
	"slices"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/internal/watch/narrate"
)

// A witness gathers the facts of one run.
type witness struct {
	Facts
	pieces map[pieceFact]bool
	tally
}

// A tally is of the current case.
type tally struct {
	number, locks, rows, score int64
	cleared                    []int // in this step
	discarded                  int   // since the latest lock
	clears                     int
	lastLockCleared, isOver    bool
	isLive                     bool
	height, area               int
}

type pieceFact struct {
	name  string
	state int
	what  string
}

func (w *witness) note(holds bool, fact string) {
	if holds {
		w.has[fact] = ofEvent
	}
}

func (w *witness) raise(format string, value int64) {
	key := measure{format: format}
	if old, ok := w.measures[key]; !ok || value > old {
		w.measures[key] = value
	}
}

// size notes a value of which both a large and a small one may matter.
func (w *witness) size(format string, value int64) {
	w.raise(format, value)
	key := measure{format, true}
	if old, ok := w.measures[key]; !ok || value < old {
		w.measures[key] = value
	}
}

func (w *witness) item(what string, item any) {
	if n, ok := item.(int); ok {
		w.size("%s as "+strings.ReplaceAll(what, "%", "%%"), int64(n))
	}
	if text := fmt.Sprint(item); len(text) <= 24 && len(w.has) < 2000 {
		if _, isText := item.(string); isText {
			text = "`" + text + "`"
		}
		w.has[text+" as "+what] = ofValue
	}
}

func (w *witness) beginCase(s *narrate.Step) {
	if s.Case == w.number {
		return
	}
	before := w.tally
	w.endCase()
	rows, cols := s.Well.Size()
	w.tally = tally{number: s.Case, area: max(rows, 1) * cols}
	w.raise("%s cases", s.Case)
	w.size("%s columns", int64(cols))
	if s.Case > 1 {
		const after = "a case after one that "
		w.note(true, "a case after an earlier one")
		w.note(before.score != 0, after+"scored")
		w.note(before.isOver, after+"ended in a game over")
		w.note(before.height > 0, after+"left cells on the board")
		w.note(before.area != w.area, after+"had another size")
	}
	w.has[[]string{"an even", "an odd"}[cols%2]+" number of columns"] = ofValue
	if !s.Well.IsOpen() {
		w.size("%s rows", int64(rows))
		w.raise("%s cells on a board", int64(w.area))
		w.note(rows > cols, "a board with more rows than columns")
		w.note(cols > rows, "a board with more columns than rows")
	}
}

func (w *witness) endCase() {
	if w.number > 0 {
		w.note(w.isLive && !w.isOver, "a piece still in play when its case ends")
		w.note(w.locks == 0, "a case in which no piece locks")
		w.note(w.height == 0, "a case that ends with an empty board")
	}
}

func (w *witness) event(s *narrate.Step, e *narrate.Event) {
	w.beginCase(s)
	piece := e.Piece
	if e.Kind == sim.Blocked && e.From.Shapes != nil {
		piece = e.From
	}
	does := func(holds bool, what string) {
		if holds {
			w.pieces[pieceFact{e.Name, piece.State, what}] = true
		}
	}
	does(piece.Shapes != nil && e.Kind != sim.OutOfPieces, "")
	switch e.Kind {
	case sim.Appeared, sim.Moved, sim.Kicked:
		if e.Kind == sim.Moved && e.Piece != e.From {
			does(true, " that is "+e.Motion().Done())
		}
		does(e.Kind == sim.Kicked, " that is kicked")
		does(piece.Top() < 0, " with a cell above the top")
	case sim.Blocked:
		does(true, fmt.Sprintf(" whose %s is blocked", e.Motion()))
		does(true, fmt.Sprintf(" whose %s is blocked by %s", e.Motion(), e.Obstacle.Kind))
		does(true, " that is blocked by "+e.Obstacle.Kind)
	case sim.Held:
		does(true, " that is held")
	case sim.NoRoom:
		does(true, " that has no room to appear")
		does(true, " that is blocked by "+e.Obstacle.Kind)
	case sim.Locked:
		w.locks, w.discarded = w.locks+1, 0
		w.raise("%s pieces that lock in a case", w.locks)
		w.landing(s.Well, piece, does)
	case sim.AboveCeiling:
		if !s.Has(sim.Locked) {
			w.landing(s.Well, piece, does)
		}
	case sim.Cleared:
		w.cleared = append(w.cleared, int(e.N))
	case sim.Discarded:
		w.discarded++
		w.note(true, "a row that is thrown away")
		w.note(w.discarded > 1, "a piece after which several rows are thrown away")
	}
	if e.Kind >= sim.NoRoom && e.Reason != "" {
		w.has["a game that ends because "+e.Reason] = ofBranch
	}
}

// landing looks at a piece that has come to rest, before it is part of the well.
func (w *witness) landing(well narrate.Well, piece sim.Piece, does func(bool, string)) {
	rows, cols := well.Size()
	cells := piece.Cells()
	first, last := narrate.Bounds(piece)
	var rests, overHole, underCell bool
	for _, c := range cells[:min(len(cells), 64)] {
		isFoot := !slices.Contains(cells, sim.Cell{Row: c.Row + 1, Col: c.Col})
		rests = rests || isFoot && well.Filled(c.Row+1, c.Col)
		overHole = overHole || isFoot && !well.Filled(c.Row+1, c.Col)
		underCell = underCell || well.Filled(c.Row-1, c.Col)
		if isFoot && c.Row+2 < rows && well.Filled(c.Row+1, c.Col) && !well.Filled(c.Row+2, c.Col) {
			does(true, " that lands on an overhang")
		}
	}
	does(true, " that lands")
	does(first.Col == 0, " that lands in the first column")
	does(last.Col == cols-1, " that lands in the last column")
	does(last.Row == rows-1, " that lands on the floor")
	does(rests && last.Row < rows-1, " that lands on other cells")
	does(!rests, " that locks in mid-air")
	does(rests && overHole, " that leaves a gap under it")
	does(underCell, " that lands under an overhang")
	if well.IsOpen() {
		return
	}
	does(first.Row == 0, " that lands with its top in row 0")
	does(first.Row < 0, " that lands with a cell above the top")
	for row := max(0, first.Row); row <= last.Row; row++ {
		col := 0
		for col < cols && (well.Filled(row, col) || slices.Contains(cells, sim.Cell{Row: row, Col: col})) {
			col++
		}
		does(col == cols, " that fills a row")
		does(col == cols && first.Row < 0, " that fills a row while a cell of it is above the top")
	}
}

func (w *witness) step(s *narrate.Step) {
	w.beginCase(s)
	w.Steps++
	w.note(w.isOver && len(s.Command) > 0, "a step after the game is over")
	w.note(s.Over, "a game that is over")
	if s.Over && !w.isOver {
		w.has[fmt.Sprintf("a game that ends with its stack exactly %d high", s.Well.Height())] = ofState
	}
	w.isOver, w.isLive, w.score, w.height = s.Over, s.Live.Shapes != nil, s.Score, s.Well.Height()
	w.raise("%s steps in a case", s.Number)
	w.raise("%s points in a case", s.Score)
	w.raise("%s rows in a stack", int64(w.height))
	if len(s.Command) == 1 && s.Key > 0 {
		w.has[fmt.Sprintf("the command `%v`", s.Command[0])] = ofState
	}
	if s.Number == 0 && !s.Well.IsOpen() {
		w.note(w.height > 0, "a board that starts with filled cells")
		w.note(hasFullRow(s.Well), "a board that starts with a full row")
	}
	if len(w.cleared) > 0 {
		w.clear(s)
	}
	if s.Has(sim.Locked) {
		w.lastLockCleared = len(w.cleared) > 0
		w.note(!s.Well.IsOpen() && hasFullRow(s.Well), "a full row that stays")
	}
	w.cleared = w.cleared[:0]
}

func hasFullRow(well narrate.Well) bool {
	rows, cols := well.Size()
	for row := rows - well.Height(); row < rows; row++ {
		col := 0
		for col < cols && well.Filled(row, col) {
			col++
		}
		if col == cols {
			return true
		}
	}
	return false
}

func (w *witness) clear(s *narrate.Step) {
	rows, cols := s.Well.Size()
	count, highest, lowest := len(w.cleared), slices.Min(w.cleared), slices.Max(w.cleared)
	w.clears, w.rows = w.clears+1, w.rows+int64(count)
	w.raise("%s rows cleared in a case", w.rows)
	w.raise("%s rows cleared at once", int64(count))
	w.has["a row that is cleared"] = ofWholeKind
	w.note(count > 1, "a clear of several rows at once")
	w.has[fmt.Sprintf("a clear of exactly %d %s", count, map[bool]string{true: "row", false: "rows"}[count == 1])] = ofPiece
	w.note(lowest-highest >= count, "a clear of rows that are apart")
	for _, row := range w.cleared {
		if slices.Contains(w.cleared, row+1) {
			w.has["a clear of two rows that touch"] = ofBranch
		}
	}
	w.note(w.clears > 1, "a second clear in one case")
	w.note(w.lastLockCleared && s.Has(sim.Locked), "clears by two pieces in a row")
	w.note(highest == 0 && !s.Well.IsOpen(), "a clear of the top row")
	w.note(lowest == rows-1, "a clear of the bottom row")
	w.note(lowest < rows-1, "a clear above the bottom row")
	w.note(rows-w.height <= lowest, "a clear with cells above it")
	w.note(w.height == 0, "a clear that empties the board")
	w.note(!s.Well.IsOpen() && w.height == rows-count, "a clear while a cell is in row 0")
	for col := 0; col < cols && lowest+1 < rows; col++ {
		above := s.Well.Column(col, min(lowest+1, rows-w.height), lowest+2)
		w.note(slices.Max(above) == 0, "a clear that uncovers a hole")
	}
}

// addPieces says each thing of any piece, of that piece, and of that piece in that state.
func (w *witness) addPieces() {
	for fact := range w.pieces {
		subject := "a " + fact.name
		if len(fact.name) < 3 && strings.Contains("AEFHILMNORSX", fact.name[:1]) {
			subject = "an " + fact.name
		}
		w.has[subject+fact.what] = ofPiece
		w.has[fmt.Sprint(subject, " in state ", fact.state, fact.what)] = ofState
		w.has[fmt.Sprint("a piece in state ", fact.state, fact.what)] = ofState
		w.note(fact.what != "", "a piece"+fact.what)
	}
}
