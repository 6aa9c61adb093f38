package gen

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

const (
	kickstartSide, kickstartPieces = 100, 5000
	spojLimit                      = 30000 // of the width and of the pieces
)

// A dropper makes cases of the two problems whose pieces come straight down an empty well.
type dropper struct {
	shapes    []*sim.Shapes
	options   Options
	narrowest int
	spell     func(text []byte, w well) []byte
	board     sim.Board
}

type well struct {
	*dropper
	rows, cols int
	drops      []sim.Piece
}

func newKickstart(o Options) func(*rand.Rand) (testCase, bool) {
	d := &dropper{shapes: judge.KickstartShapes(), options: o, narrowest: 4, spell: func(text []byte, w well) []byte {
		text = fmt.Appendln(text, w.cols, w.rows, len(w.drops))
		for _, p := range w.drops {
			text = fmt.Appendln(text, slices.Index(w.shapes, p.Shapes)+1, -p.State&3, p.Col)
		}
		return text
	}}
	return func(r *rand.Rand) (testCase, bool) {
		rows := o.choose(o.Rows, kickstartSide, between(r, 1, pick(r, 6, 12, 30, 30)))
		cols := o.choose(o.Cols, kickstartSide, between(r, 4, pick(r, 4, 4, 5, 8, 12, 70)))
		return d.fill(r, rows, cols, o.choose(o.Length, kickstartPieces, r.IntN(pick(r, 2, 6, 6)*cols))), true
	}
}

func newSpoj(o Options) func(*rand.Rand) (testCase, bool) {
	d := &dropper{shapes: judge.SpojShapes(), options: o, narrowest: 1, spell: func(text []byte, w well) []byte {
		text = fmt.Appendln(text, w.cols, len(w.drops))
		for _, p := range w.drops {
			text = fmt.Appendf(text, "%c %d %d\n", judge.SpojLetters[slices.Index(w.shapes, p.Shapes)], p.Col, 90*p.State)
		}
		return text
	}}
	d.options.Rows = sim.MaxSide // the problem has no height; this one serves for aiming
	return func(r *rand.Rand) (testCase, bool) {
		cols := o.choose(o.Cols, spojLimit, between(r, 1, pick(r, 4, 6, 12)))
		return d.fill(r, sim.MaxSide, cols, o.choose(o.Length, spojLimit, r.IntN(pick(r, 2, 6)*cols))), true
	}
}

// fill takes the best of a few random drops each time. In some cases it saves one column
// until several rows can be cleared there at once.
func (d *dropper) fill(r *rand.Rand, rows, cols, count int) well {
	w := well{dropper: d, rows: rows, cols: cols}
	aimed := cols <= sim.MaxSide
	tries, saved := pick(r, 1, 6, 12, 30), pick(r, -1, 0, cols-1, r.IntN(cols))
	if d.options.Max {
		tries, saved = 12, -1
	}
	if aimed {
		d.board.Reset(rows, cols)
	}
	for len(w.drops) < count {
		var drop sim.Piece
		switch {
		case !aimed:
			drop = d.randomDrop(r, 0, cols)
		case saved >= 0 && len(w.drops)%(cols+1) == cols:
			drop = d.randomDrop(r, saved, saved+1)
		default:
			drop = d.bestDrop(r, tries, saved)
		}
		if w.drops = append(w.drops, drop); aimed {
			landed := d.board.Drop(drop)
			d.board.Lock(landed)
			d.board.ClearFullRows()
			aimed = landed.Top() >= 0
		}
	}
	return w
}

// randomDrop returns a piece within the columns from..to-1.
func (d *dropper) randomDrop(r *rand.Rand, from, to int) sim.Piece {
	for {
		p := sim.Piece{Shapes: pick(r, d.shapes...), State: r.IntN(4), Row: highestStart}
		if last := to - p.Shape().Width(); last >= from {
			p.Col = between(r, from, last)
			return p
		}
	}
}

// bestDrop looks around the deepest of a few columns.
func (d *dropper) bestDrop(r *rand.Rand, tries, saved int) (best sim.Piece) {
	_, cols := d.board.Size()
	deepest := sim.Piece{Shapes: plumb, Row: highestStart}
	for range tries {
		if p := d.board.Drop(sim.Piece{Shapes: plumb, Row: highestStart, Col: r.IntN(cols)}); p.Row > deepest.Row {
			deepest = p
		}
	}
	bestMerit := math.MinInt
	for try := range tries {
		p := d.randomDrop(r, max(0, deepest.Col-2), min(cols, deepest.Col+3))
		if try == 9 { // an upright I leaves no hole
			p = d.randomDrop(r, deepest.Col, deepest.Col+1)
		}
		m := merit(&d.board, d.board.Drop(p))
		if p.Col <= saved && saved < p.Col+p.Shape().Width() {
			m -= sim.MaxSide
		}
		if m > bestMerit {
			best, bestMerit = p, m
		}
	}
	return best
}

var plumb = sim.DrawStates("#")

func (w well) appendTo(text []byte) []byte { return w.spell(text, w) }

func (w well) smaller(take func(testCase) bool) bool {
	if without(w.drops, 0, func(rest []sim.Piece, _, _ int) bool { return take(well{w.dropper, w.rows, w.cols, rest}) }) {
		return true
	}
	for cut := w.rows - 1; cut > 0 && w.options.Rows == 0; cut /= 2 {
		if take(well{w.dropper, w.rows - cut, w.cols, w.drops}) {
			return true
		}
	}
	return w.options.Cols == 0 && without(make([]struct{}, w.cols), w.narrowest, func(rest []struct{}, from, to int) bool {
		narrower := well{dropper: w.dropper, rows: w.rows, cols: len(rest)}
		for _, p := range w.drops {
			if p.Col >= to {
				narrower.drops = append(narrower.drops, p.Shifted(0, from-to))
			} else if p.Col+p.Shape().Width() <= from {
				narrower.drops = append(narrower.drops, p)
			}
		}
		return take(narrower)
	})
}
