package gen

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

const (
	highestStart = -4          // any piece is above the board there
	maxCommands  = 1_000_000   // what Options.Max asks for; the format has no limit
	maxSymbols   = 200_000_000 // cells, pieces and commands in an input, which is made in memory
	longGame     = 200         // commands; such a game has to be played with care
)

// standard makes cases of the standard format by playing them on the engine.
type standard struct {
	format  judge.Format
	options Options
	writer  writer
	engine  *sim.Game
	actions [256]sim.Action
	// Since the game was started.
	locks  int
	broken bool // something happened that is to be avoided
}

// A game is one case of the standard format.
type game struct {
	*standard
	board    [][]byte // colours, top row first
	pieces   []sim.Kind
	at       sim.Cell
	commands []byte
}

func newStandard(f judge.Format, o Options) (*Generator, error) {
	s := &standard{format: f, writer: newWriter(f, o.Board), engine: sim.NewGame(f.Rules), actions: f.Rules.Actions()}
	if !s.reads(judge.FieldRows) {
		o.Rows = f.Rows
	}
	if !s.reads(judge.FieldCols) {
		o.Cols = f.Cols
	}
	cells := o.choose(o.Rows, sim.MaxSide, 10) * o.choose(o.Cols, sim.MaxSide, 10)
	if symbols := cells + o.choose(o.Length, maxCommands, 0) + o.choose(0, judge.MaxPieces, 0); o.Cases > maxSymbols/symbols {
		return nil, fmt.Errorf("cases of that size take -cases up to %d", maxSymbols/symbols)
	}
	s.options = o
	s.engine.Board.Observer = s
	s.engine.Board.Colored = len(s.writer.cells) > 2
	around := &frame{counted: f.Reads(judge.FieldCases)}
	if f.Read == nil {
		around.closing = "0 0\n"
	}
	return &Generator{o, around, 1, s.makeCase}, nil
}

// reads reports whether the input gives a field, which is then free to vary.
func (s *standard) reads(field judge.Field) bool {
	return s.format.Read == nil || s.format.Reads(field)
}

func (s *standard) avoids(what Avoid) bool { return s.options.Avoid&what != 0 }

// Observe implements sim.Observer.
func (s *standard) Observe(e sim.Event) {
	if e.Kind == sim.Locked {
		s.locks++
	}
	s.broken = s.broken || e.Kind == sim.NoRoom && s.avoids(avoidBlocked) ||
		e.Piece.Shapes != nil && e.Piece.Top() < 0 && s.avoids(avoidNegative)
}

func (s *standard) makeCase(r *rand.Rand) (testCase, bool) {
	o := s.options
	length := o.choose(o.Length, maxCommands, between(r, 1, pick(r, 8, 25, 25, 60, 120)))
	rows := between(r, pick(r, 1, 4, 4), pick(r, 5, 8, 12, 12, 22))
	cols := between(r, pick(r, 1, 4, 4, 4, 4), pick(r, 4, 6, 6, 10, 16))
	if length > longGame {
		rows, cols = between(r, 16, 24), between(r, 8, 12)
	}
	rows, cols = o.choose(o.Rows, sim.MaxSide, rows), o.choose(o.Cols, sim.MaxSide, cols)

	g := game{standard: s, at: s.chooseStart(r, rows, cols, length > longGame)}
	g.board = g.makeBoard(r, rows, cols, length > longGame)
	count := length + 1
	if o.Length == 0 && !o.Max && oneIn(r, 4) {
		count = between(r, 1, 4) // so that they run out
	}
	g.pieces = makePieces(r, o.choose(0, judge.MaxPieces, min(count, judge.MaxPieces)), length > longGame)
	if !s.reads(judge.FieldBoard) || length > longGame || !oneIn(r, 12) {
		g.makeRoom()
	}
	g.commands = g.play(r, length)
	if !o.Max {
		g.pieces = g.pieces[:min(len(g.pieces), g.piecesUsed()+r.IntN(3))]
	}
	return g, g.valid()
}

func (s *standard) chooseStart(r *rand.Rand, rows, cols int, long bool) sim.Cell {
	at := sim.Cell{Row: pick(r, 0, 0, 0, 1, -1, -1, -2, highestStart), Col: r.IntN(max(1, cols-3))}
	switch {
	case long:
		at = sim.Cell{Row: min(1, rows/4), Col: max(0, cols-4) / 2}
	case oneIn(r, 8):
		at = sim.Cell{Row: between(r, -2, rows-1), Col: r.IntN(cols)}
	}
	if s.avoids(avoidNegative) || s.format.Rules.Ceiling == sim.CeilingWall && !oneIn(r, 10) {
		at.Row = max(0, at.Row)
	}
	return s.fixStart(at, cols)
}

// fixStart replaces what the layout cannot say of a position.
func (s *standard) fixStart(at sim.Cell, cols int) sim.Cell {
	if !s.reads(judge.FieldRow) {
		at.Row = s.format.Start(cols).Row
	}
	if !s.reads(judge.FieldCol) {
		at.Col = s.format.Start(cols).Col
	}
	return at
}

// makePieces deals whole bags for a long game, and otherwise favours the I, which clears most.
func makePieces(r *rand.Rand, count int, long bool) []sim.Kind {
	pieces := make([]sim.Kind, count)
	extraI := pick(r, 0, 2, 7)
	for i := range pieces {
		if long {
			other := i - r.IntN(i%len(sim.Letters)+1)
			pieces[i] = pieces[other]
			pieces[other] = sim.Kind(i % len(sim.Letters))
		} else {
			pieces[i] = sim.Kind(max(0, between(r, -extraI, len(sim.Letters)-1)))
		}
	}
	return pieces
}

// start loads the case into the engine, up to its first command.
func (g game) start() {
	g.engine.Board.Reset(len(g.board), len(g.board[0]))
	for row, colors := range g.board {
		g.engine.Board.SetRow(row, colors)
	}
	g.locks, g.broken = 0, false
	g.engine.Start(g.pieces, g.at)
}

// piecesUsed counts the pieces that have appeared in the engine.
func (g game) piecesUsed() int {
	if g.format.Rules.Cycle {
		return min(len(g.pieces), g.locks+2)
	}
	return len(g.pieces) - len(g.engine.Upcoming())
}

// valid reports whether the case can be written in the layout, and keeps to the options.
func (g game) valid() bool {
	rows, cols := len(g.board), len(g.board[0])
	if len(g.commands) == 0 || rows != cmp.Or(g.options.Rows, rows) || cols != cmp.Or(g.options.Cols, cols) ||
		g.at != g.fixStart(g.at, cols) || g.reads(judge.FieldCol) && (g.at.Col < 0 || g.at.Col >= cols) ||
		g.reads(judge.FieldRow) && (g.at.Row < highestStart || g.at.Row >= rows) {
		return false
	}
	for _, row := range g.board {
		if !g.reads(judge.FieldBoard) && slices.Max(row) > 0 || g.avoids(avoidFullRows) && slices.Min(row) > 0 {
			return false
		}
	}
	if !g.avoids(avoidNegative | avoidBlocked) {
		return true
	}
	g.start()
	g.engine.Play(g.commands)
	g.engine.Finish()
	return !g.broken
}
