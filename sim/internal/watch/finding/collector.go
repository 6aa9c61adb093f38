package finding

import (
	"fmt"
	"slices"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/watch/narrate"
)

// These keep the work for one run small.
const (
	longestItem = 24 // bytes of one that becomes a fact
	mostFacts   = 2000
	mostCells   = 64 // of a piece, that are looked at when it lands
)

// A collector gathers the facts of one run.
type collector struct {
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
	removals                   int64 // steps that removed cells
	height, area               int
}

type pieceFact struct {
	name  string
	state int
	what  string
}

func (c *collector) note(holds bool, fact string) {
	if holds {
		c.has[fact] = ofEvent
	}
}

func (c *collector) raise(format string, value int64) {
	key := measure{format: format}
	if old, ok := c.measures[key]; !ok || value > old {
		c.measures[key] = value
	}
}

// size notes a value of which both a large and a small one may matter.
func (c *collector) size(format string, value int64) {
	c.raise(format, value)
	key := measure{format, true}
	if old, ok := c.measures[key]; !ok || value < old {
		c.measures[key] = value
	}
}

func (c *collector) item(what string, item any) {
	if n, ok := item.(int); ok {
		c.size("%s as "+strings.ReplaceAll(what, "%", "%%"), int64(n))
	}
	if text := fmt.Sprint(item); len(text) <= longestItem && len(c.has) < mostFacts {
		if _, isText := item.(string); isText {
			text = "`" + text + "`"
		}
		c.has[text+" as "+what] = ofValue
	}
}

func (c *collector) beginCase(s *narrate.Step) {
	if s.Case == c.number {
		return
	}
	before := c.tally
	c.endCase()
	rows, cols := s.Well.Size()
	c.tally = tally{number: s.Case, area: max(rows, 1) * cols}
	c.raise("%s cases", s.Case)
	c.size("%s columns", int64(cols))
	if s.Case > 1 {
		const after = "a case after one that "
		c.note(true, "a case after an earlier one")
		c.note(before.score != 0, after+"scored")
		c.note(before.isOver, after+"ended in a game over")
		c.note(before.height > 0, after+"left cells on the board")
		c.note(before.area != c.area, after+"had another size")
	}
	c.has[[]string{"an even", "an odd"}[cols%2]+" number of columns"] = ofValue
	if !s.Well.IsOpen() {
		c.size("%s rows", int64(rows))
		c.raise("%s cells on a board", int64(c.area))
		c.note(rows > cols, "a board with more rows than columns")
		c.note(cols > rows, "a board with more columns than rows")
	}
}

func (c *collector) endCase() {
	if c.number > 0 {
		c.note(c.isLive && !c.isOver, "a piece still in play when its case ends")
		c.note(c.locks == 0, "a case in which no piece locks")
		c.note(c.height == 0, "a case that ends with an empty board")
	}
}

func (c *collector) event(s *narrate.Step, e *narrate.Event) {
	c.beginCase(s)
	piece := e.Piece
	if e.Kind == sim.Blocked && e.From.Shapes != nil {
		piece = e.From
	}
	does := func(holds bool, what string) {
		if holds {
			c.pieces[pieceFact{e.Name, piece.State, what}] = true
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
		c.locks, c.discarded = c.locks+1, 0
		c.raise("%s pieces that lock in a case", c.locks)
		c.landing(s.Well, piece, does)
	case sim.AboveCeiling:
		if !s.Has(sim.Locked) {
			c.landing(s.Well, piece, does)
		}
	case sim.Cleared:
		c.cleared = append(c.cleared, int(e.N))
	case sim.Discarded:
		c.discarded++
		c.note(true, "a row that is thrown away")
		c.note(c.discarded > 1, "a piece after which several rows are thrown away")
	}
	if e.Kind >= sim.NoRoom && e.Reason != "" {
		c.has["a game that ends because "+e.Reason] = ofBranch
	}
}

// landing looks at a piece that has come to rest, before it is part of the well.
func (c *collector) landing(well narrate.Well, piece sim.Piece, does func(bool, string)) {
	rows, cols := well.Size()
	cells := piece.Cells()
	first, last := narrate.Bounds(piece)
	var rests, overHole, underCell bool
	for _, cell := range cells[:min(len(cells), mostCells)] {
		isFoot := !slices.Contains(cells, sim.Cell{Row: cell.Row + 1, Col: cell.Col})
		rests = rests || isFoot && well.Filled(cell.Row+1, cell.Col)
		overHole = overHole || isFoot && !well.Filled(cell.Row+1, cell.Col)
		underCell = underCell || well.Filled(cell.Row-1, cell.Col)
		isOverhang := cell.Row+2 < rows && well.Filled(cell.Row+1, cell.Col) && !well.Filled(cell.Row+2, cell.Col)
		does(isFoot && isOverhang, " that lands on an overhang")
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

func (c *collector) step(s *narrate.Step) {
	c.beginCase(s)
	c.Steps++
	c.note(c.isOver && len(s.Command) > 0, "a step after the game is over")
	c.note(s.Over, "a game that is over")
	if s.Over && !c.isOver {
		c.has[fmt.Sprintf("a game that ends with its stack exactly %d high", s.Well.Height())] = ofState
	}
	c.isOver, c.isLive, c.score, c.height = s.Over, s.Live.Shapes != nil, s.Score, s.Well.Height()
	c.raise("%s steps in a case", s.Number)
	c.raise("%s points in a case", s.Score)
	c.raise("%s rows in a stack", int64(c.height))
	if len(s.Command) == 1 && s.Key > 0 {
		c.has[fmt.Sprintf("the command `%v`", s.Command[0])] = ofState
	}
	if s.Number == 0 && !s.Well.IsOpen() {
		c.note(c.height > 0, "a board that starts with filled cells")
		c.note(hasFullRow(s.Well), "a board that starts with a full row")
	}
	c.changes(s)
	if len(c.cleared) > 0 {
		c.clear(s)
	}
	if s.Has(sim.Locked) {
		c.lastLockCleared = len(c.cleared) > 0
		c.note(!s.Well.IsOpen() && hasFullRow(s.Well), "a full row that stays")
	}
	c.cleared = c.cleared[:0]
}

func (c *collector) changes(s *narrate.Step) {
	for _, e := range s.Changes {
		c.note(e.Kind == hooks.Fell, "cells that fall")
		c.note(e.Kind == hooks.BoardTurned, "a turn of the board")
		if e.Kind == hooks.Removed {
			c.removals++
			c.note(true, "cells that are removed")
			c.note(c.removals > 1, "a second removal of cells in one case")
			c.raise("%s removals of cells in a case", c.removals)
			c.size("%s cells removed at once", int64(len(e.Item.([]sim.Cell))))
		}
	}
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

func (c *collector) clear(s *narrate.Step) {
	rows, cols := s.Well.Size()
	count, highest, lowest := len(c.cleared), slices.Min(c.cleared), slices.Max(c.cleared)
	c.clears, c.rows = c.clears+1, c.rows+int64(count)
	c.raise("%s rows cleared in a case", c.rows)
	c.raise("%s rows cleared at once", int64(count))
	c.has["a row that is cleared"] = ofWholeKind
	c.note(count > 1, "a clear of several rows at once")
	c.has[fmt.Sprintf("a clear of exactly %d %s", count, map[bool]string{true: "row", false: "rows"}[count == 1])] = ofPiece
	c.note(lowest-highest >= count, "a clear of rows that are apart")
	for _, row := range c.cleared {
		if slices.Contains(c.cleared, row+1) {
			c.has["a clear of two rows that touch"] = ofBranch
		}
	}
	c.note(c.clears > 1, "a second clear in one case")
	c.note(c.lastLockCleared && s.Has(sim.Locked), "clears by two pieces in a row")
	c.note(highest == 0 && !s.Well.IsOpen(), "a clear of the top row")
	c.note(lowest == rows-1, "a clear of the bottom row")
	c.note(lowest < rows-1, "a clear above the bottom row")
	c.note(rows-c.height <= lowest, "a clear with cells above it")
	c.note(c.height == 0, "a clear that empties the board")
	c.note(!s.Well.IsOpen() && c.height == rows-count, "a clear while a cell is in row 0")
	for col := 0; col < cols && lowest+1 < rows; col++ {
		above := s.Well.Column(col, min(lowest+1, rows-c.height), lowest+2)
		c.note(slices.Max(above) == 0, "a clear that uncovers a hole")
	}
}

// addPieces says each thing of any piece, of that piece, and of that piece in that state.
func (c *collector) addPieces() {
	for fact := range c.pieces {
		subject := "a " + fact.name
		if len(fact.name) < 3 && strings.Contains("AEFHILMNORSX", fact.name[:1]) {
			subject = "an " + fact.name
		}
		c.has[subject+fact.what] = ofPiece
		c.has[fmt.Sprint(subject, " in state ", fact.state, fact.what)] = ofState
		c.has[fmt.Sprint("a piece in state ", fact.state, fact.what)] = ofState
		c.note(fact.what != "", "a piece"+fact.what)
	}
}
