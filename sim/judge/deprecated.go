package judge

import (
	"path"
	"reflect"
	"runtime"

	"tetrisim/sim"
)

// Facts about two problems.
//
// Deprecated: see the problems' files.
const (
	HduRows, HduCols = 12, 9
	SpojLetters      = "IJLOSTZ"
)

// KickstartShapes lists the pieces of kickstart-2014 in their order.
//
// Deprecated: see the problem's file.
func KickstartShapes() []*sim.Shapes {
	return turnsOf("#./##/.#", ".#/##/#.", "#./#./##", ".#/.#/##", "##/##", "#/#/#/#", ".#./###")
}

// SpojShapes lists the pieces of spoj-tetris2d in the order of SpojLetters.
//
// Deprecated: see the problem's file.
func SpojShapes() []*sim.Shapes {
	return turnsOf("####", "#../###", "..#/###", "##/##", ".##/##.", ".#./###", "##./.##")
}

func turnsOf(pictures ...string) (shapes []*sim.Shapes) {
	for _, picture := range pictures {
		shapes = append(shapes, sim.Draw(picture, 1).Turns())
	}
	return shapes
}

// HduPieces lists the pieces of hdu-5374 as they appear.
//
// Deprecated: see the problem's file.
func HduPieces() (pieces []sim.Piece) {
	for _, pictures := range [][]string{{"##/@#"}, {"#/#/#/@", "@###"}, {"#../@##", "##/#./@.", "###/o.#", ".#/.#/@#"}} {
		pieces = append(pieces, sim.Piece{Shapes: sim.DrawStates(pictures...), Row: 3, Col: 3})
	}
	return pieces
}

// HduTick plays one key of hdu-5374, up to the clearing of rows.
//
// Deprecated: see the problem's file.
func HduTick(board *sim.Board, piece *sim.Piece, key byte) (locked bool) {
	to := *piece
	switch key | 0x20 {
	case 'a':
		to.Col--
	case 'd':
		to.Col++
	case 's':
		to.Row++
	case 'w':
		to = to.Turned(1)
	}
	board.Try(piece, to)
	if board.Try(piece, piece.Shifted(1, 0)) {
		return false
	}
	board.Lock(*piece)
	return true
}

// Sources names the solver's function, and under sim/ its own file and those of the engine.
// For a loaded file it names nothing.
//
// Deprecated: bundle.Make finds what a problem needs.
func (p Problem) Sources() (entry string, files []string) {
	files = []string{
		"shape.go", "piece.go", "footprint.go", "board.go", "rows.go", "event.go",
		"internal/stream/stream.go", "internal/stream/scanner.go", "internal/stream/fields.go", "internal/stream/held.go",
	}
	switch {
	case p.play != nil:
		name := runtime.FuncForPC(reflect.ValueOf(p.play).Pointer()).Name()
		return path.Ext(name)[1:], append([]string{"problems/" + p.Name + ".go"}, files...)
	case p.file != nil:
		return "", nil
	}
	files = append(files, "judge/session.go", "judge/cases.go", "judge/format.go", "judge/alphabet.go", "judge/printer.go",
		"rules.go", "game.go", "pose.go", "score.go", "tetromino.go", "kicks.go")
	if p.format.Read != nil {
		return "solveLayout", append([]string{"judge/layout.go"}, files...)
	}
	return "solveStandard", append([]string{"judge/standard.go"}, files...)
}
