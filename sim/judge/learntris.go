// The Learntris test plan.
// https://github.com/LearnProgramming/learntris

package judge

import (
	"strings"

	"tetrisim/sim"
)

const (
	learntrisRows, learntrisCols = 22, 10
	learntrisLetters             = "IOZSJLT"
	learntrisCells               = ".cyrgbom" // empty, then the colours of the letters
	learntrisCommands            = "qgcpPt;?)(<>vVs@!" + learntrisLetters
	learntrisTitle               = "Learntris (c) 1992 Tetraminex, Inc.\nPress start button to begin.\n"
	learntrisPause               = "Paused\nPress start button to continue.\n"
)

var learntrisPictures = [...]string{"..../####", "##/##", "##./.##", ".##/##.", "#../###", "..#/###", ".#./###"}

type learntris struct {
	*session
	cells, queries *alphabet

	board   sim.Board
	shapes  [len(learntrisLetters)]*sim.Shapes
	piece   sim.Piece // has no Shapes when none is live
	kind    int
	cleared int64
	screen  string // what is printed in place of the well, if anything
	over    bool
}

func solveLearntris(s *session) {
	l := &learntris{session: s, board: sim.Board{Colored: true}}
	l.cells, l.queries = newAlphabet("a cell (. b c g m o r y)", learntrisCells), newAlphabet("s or n after ?", "sn")
	for kind, picture := range learntrisPictures {
		shape := sim.Draw(picture, byte(kind+1))
		l.shapes[kind] = shape.TurnsInBox(shape.Width())
	}
	l.board.Reset(learntrisRows, learntrisCols)
	s.watch(1, &l.board)
	commands := newAlphabet("a command", learntrisCommands)
	for s.more() {
		command := learntrisCommands[s.symbol(commands)]
		if command == 'q' {
			return
		}
		l.perform(command)
		if s.watcher != nil {
			s.watcher.Step(string(command))
		}
	}
}

func (l *learntris) perform(command byte) {
	switch command {
	case 'g':
		l.readWell()
	case 'c':
		l.board.Reset(learntrisRows, learntrisCols)
	case 'p', 'P':
		l.printWell(command == 'P')
	case ';':
		l.print("\n")
	case '?':
		l.printNumber(l.cleared * [...]int64{100, 1}[l.symbol(l.queries)])
		l.print("\n")
	case 's':
		l.blankFullRows()
	case '@':
		l.screen = learntrisTitle
	case '!':
		if l.screen == "" {
			l.screen = learntrisPause
		} else {
			l.screen = ""
		}
	case 'I', 'O', 'Z', 'S', 'J', 'L', 'T':
		l.kind = strings.IndexByte(learntrisLetters, command)
		l.piece = sim.Piece{Shapes: l.shapes[l.kind], Col: (learntrisCols - l.boxSize()) / 2}
		l.board.Report(sim.Appeared, l.piece, 0)
	default:
		if l.piece.Shapes != nil {
			l.performOnPiece(command)
		}
	}
}

func (l *learntris) performOnPiece(command byte) {
	switch command {
	case 't':
		box := sim.Piece{Shapes: l.piece.Shapes, State: l.piece.State}
		l.printCells(l.boxSize(), l.boxSize(), func(int, int) byte { return 0 }, box, learntrisCells[l.kind+1])
	case ')':
		l.board.Try(&l.piece, l.piece.Turned(1))
	case '(':
		l.board.Try(&l.piece, l.piece.Turned(-1))
	case '<':
		l.board.Try(&l.piece, l.piece.Shifted(0, -1))
	case '>':
		l.board.Try(&l.piece, l.piece.Shifted(0, 1))
	case 'v':
		l.board.Try(&l.piece, l.piece.Shifted(1, 0))
	case 'V':
		landed := l.board.Drop(l.piece)
		l.board.Lock(landed)
		l.piece = sim.Piece{}
		if landed.Top() < 2 {
			l.over = true
			l.board.Report(sim.ToppedOut, landed, int64(landed.Top()))
		}
	}
}

func (l *learntris) boxSize() int { return l.shapes[l.kind][0].Width() }

func (l *learntris) readWell() {
	var colors [learntrisCols]byte
	for row := 0; row < learntrisRows; row++ {
		for col := range colors {
			colors[col] = byte(l.symbol(l.cells))
		}
		l.board.SetRow(row, colors[:])
	}
}

// blankFullRows leaves the higher rows where they are.
func (l *learntris) blankFullRows() {
	var empty [learntrisCols]byte
	for row := 0; row < learntrisRows; row++ {
		if l.board.Full(row) {
			l.board.SetRow(row, empty[:])
			l.cleared++
			l.board.Report(sim.Cleared, l.piece, int64(row))
			l.board.Report(sim.Scored, l.piece, 100)
		}
	}
}

func (l *learntris) printWell(withPiece bool) {
	if l.screen != "" {
		l.print(l.screen)
		return
	}
	var shown sim.Piece
	if withPiece {
		shown = l.piece
	}
	l.printCells(learntrisRows, learntrisCols, l.board.Color, shown, learntrisCells[l.kind+1]-'a'+'A')
	if l.over {
		l.print("Game Over\n")
	}
}

// printCells prints a grid of colours, and over it the piece, if there is one, in that mark.
func (l *learntris) printCells(rows, cols int, color func(row, col int) byte, piece sim.Piece, mark byte) {
	start := len(l.out)
	for row := 0; row < rows; row++ {
		for col := 0; col < cols; col++ {
			l.out = append(l.out, learntrisCells[color(row, col)], ' ')
		}
		l.out[len(l.out)-1] = '\n'
	}
	if piece.Shapes != nil {
		for _, c := range piece.Shape().Cells() {
			l.out[start+2*((piece.Row+c.Row)*cols+piece.Col+c.Col)] = mark
		}
	}
	l.flushIfFull()
}
