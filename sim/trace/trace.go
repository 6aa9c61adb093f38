// Package trace tells, step by step, what happens in a solver's run.
//
//	problem.Watch(in, out, trace.New(os.Stderr), nil)
package trace

import (
	"fmt"
	"io"
	"strings"

	"tetrisim/sim"
)

// A Tracer is a judge.Watcher that writes a line and a picture for each step.
type Tracer struct {
	// Keep, if set, picks the steps to write. What happens outside any step goes by the
	// number of the one before.
	Keep func(step int64) bool

	out              io.Writer
	well             well
	caseNumber, step int64
	score            int64
	live             sim.Piece // has no Shapes when none is in play
	focus            sim.Piece // what the picture of a large well centres on
	locked           bool      // in this step
	outcomes         []string
}

// New returns a tracer that writes to out.
func New(out io.Writer) *Tracer { return &Tracer{out: out} }

// Case implements judge.Watcher.
func (t *Tracer) Case(number int64, board *sim.Board) {
	t.well = board
	if number != t.caseNumber {
		t.caseNumber, t.step, t.score, t.live, t.focus = number, 0, 0, sim.Piece{}, sim.Piece{}
	}
}

// OpenCase implements judge.Watcher.
func (t *Tracer) OpenCase(number int64, width int) {
	t.Case(number, nil)
	t.well = &openWell{width: width}
}

// Step implements judge.Watcher.
func (t *Tracer) Step(command ...any) {
	outcome := strings.Join(t.outcomes, "; ")
	t.outcomes, t.locked = t.outcomes[:0], false
	var label string
	switch {
	case len(command) > 0:
		t.step++
		label = fmt.Sprintf("step %d, command %s", t.step, strings.TrimSuffix(fmt.Sprintln(command...), "\n"))
	case outcome == "":
		return
	case t.step == 0:
		label = "before step 1"
	default:
		label = fmt.Sprintf("after step %d", t.step)
	}
	if outcome == "" {
		outcome = "no move"
	}
	if t.Keep == nil || t.Keep(t.step) {
		fmt.Fprintf(t.out, "case %d, %s: %s\n%s", t.caseNumber, label, outcome, draw(t.well, t.live, t.focus))
	}
}

// Observe implements sim.Observer.
func (t *Tracer) Observe(e sim.Event) {
	if text := t.describe(e); text != "" {
		t.outcomes = append(t.outcomes, text)
	}
	if open, ok := t.well.(*openWell); ok {
		open.follow(e)
	}
	switch e.Kind {
	case sim.Appeared, sim.Moved, sim.Kicked:
		t.live = e.Piece
		if !t.locked {
			t.focus = e.Piece
		}
	case sim.Locked:
		t.live, t.focus, t.locked = sim.Piece{}, e.Piece, true
	case sim.AboveCeiling:
		if !t.locked {
			t.live, t.focus = e.Piece, e.Piece
		}
	case sim.Held:
		t.live = sim.Piece{}
	}
}

func (t *Tracer) describe(e sim.Event) string {
	switch e.Kind {
	case sim.Appeared:
		return "a piece appears at " + position(e.Piece)
	case sim.Moved:
		if e.Piece != t.live {
			return pastTense[motionOf(t.live, e.Piece)] + " to " + position(e.Piece)
		}
	case sim.Blocked:
		return noun[motionOf(t.live, e.Piece)] + " blocked by " + t.obstacle(e.Piece)
	case sim.Kicked:
		return "kicked to " + position(e.Piece)
	case sim.Held:
		return "held"
	case sim.Locked:
		text := "locked in " + extent(t.well, e.Piece)
		if t.live.Shapes != nil && e.Piece.Row > t.live.Row {
			return fmt.Sprintf("dropped by %d and %s", e.Piece.Row-t.live.Row, text)
		}
		return text
	case sim.Cleared:
		return fmt.Sprintf("cleared row %d", rowName(t.well, int(e.N)))
	case sim.Discarded:
		return fmt.Sprintf("discarded row %d", e.N)
	case sim.Scored:
		if t.score += e.N; e.N != 0 {
			return fmt.Sprintf("+%d points (score %d)", e.N, t.score)
		}
	case sim.NoRoom:
		return "game over: the new piece is blocked by " + t.obstacle(e.Piece)
	case sim.OutOfPieces:
		return "game over: no piece is left"
	case sim.AboveCeiling:
		return "game over: the piece came to rest above row 0"
	case sim.ToppedOut:
		return fmt.Sprintf("game over: the stack reached row %d", e.N)
	}
	return ""
}

type motion int

const (
	left motion = iota
	right
	down
	turn
)

var (
	pastTense = [...]string{"moved left", "moved right", "moved down", "turned"}
	noun      = [...]string{"move left", "move right", "move down", "turn"}
)

func motionOf(from, to sim.Piece) motion {
	switch {
	case to.State != from.State:
		return turn
	case to.Col < from.Col:
		return left
	case to.Col > from.Col:
		return right
	}
	return down
}

func position(p sim.Piece) string { return fmt.Sprintf("row %d, column %d", p.Row, p.Col) }

// extent names the rows and columns that a piece covers.
func extent(w well, p sim.Piece) string {
	first, last := bounds(p)
	span := func(what string, a, b int) string {
		if a == b {
			return fmt.Sprintf("%s %d", what, a)
		}
		return fmt.Sprintf("%ss %d to %d", what, min(a, b), max(a, b))
	}
	return span("row", rowName(w, first.Row), rowName(w, last.Row)) + ", " + span("column", first.Col, last.Col)
}

// obstacle names the first thing in the way of a piece that does not fit.
func (t *Tracer) obstacle(p sim.Piece) string {
	rows, cols := t.well.Size()
	first, last := bounds(p)
	switch {
	case first.Col < 0:
		return "the left wall"
	case last.Col >= cols:
		return "the right wall"
	case last.Row >= rows:
		return "the floor"
	}
	for _, c := range p.Cells() {
		if c.Row >= 0 && t.well.Color(c.Row, c.Col) != 0 {
			return fmt.Sprintf("the cell at row %d, column %d", c.Row, c.Col)
		}
	}
	return "the ceiling"
}
