// This program was written against release a91d221, and program.out is what it printed there.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/flags"
	"tetrisim/sim/gen"
	"tetrisim/sim/judge"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// A printer prints what a judge.Watcher is told.
type printer struct{}

func (printer) Case(number int64, board *sim.Board) {
	rows, cols := board.Size()
	fmt.Println("case", number, "on", rows, "by", cols)
}

func (printer) OpenCase(number int64, width int) { fmt.Println("open case", number, "of width", width) }

func (printer) Step(...any) {}

func (printer) Observe(e sim.Event) {
	if e.Kind == sim.Locked {
		fmt.Println("locked", e.Piece.Cells())
	} else if e.Kind == sim.Cleared {
		fmt.Println("cleared", e.N)
	}
}

func useBoard() {
	var board sim.Board
	board.Reset(judge.HduRows, judge.HduCols)
	piece := judge.HduPieces()[2]
	for !judge.HduTick(&board, &piece, 'a') {
	}
	bar := sim.Piece{Shapes: judge.SpojShapes()[0], Col: 2}
	fmt.Println(board.Floats(bar), board.Drop(bar).Cells(), board.Top(), board.Strip(11, 0))
	fmt.Println(judge.KickstartShapes()[0][1].Cells())
}

func useGame() {
	game := sim.NewGame(must(flags.Settings{"preset": "modern"}.Format()).Rules)
	game.Board.Reset(8, 4)
	game.Start([]sim.Kind{0, 1, 1, 2}, sim.Cell{})
	game.Play([]byte("xaxdxw"))
	fmt.Println(game.Tally, game.Over(), game.Live().Cells())
}

func useProblems() {
	for _, c := range [][2]string{
		{"standard", "4 4\n0000\n0000\n0000\n1100\nOT -1 1\ndxwax\n0 0\n"},
		{"kickstart-2014", "1\n4 4 2\n6 1 0\n7 0 1\n"},
		{"spoj-tetris2d", "1\n4 2\nI 0 0\nT 0 90\n"},
	} {
		problem := must(flags.Settings{"judge": c[0]}.Problem())
		fmt.Println(problem.Watch(strings.NewReader(c[1]), os.Stdout, printer{}, nil))
	}
	problem := must(judge.Find("hdu-5374"))
	input := must(must(gen.New(problem, gen.Options{Cases: 3})).Input(1))
	var answer strings.Builder
	fmt.Println(input.Cases(), problem.Solve(strings.NewReader(string(input.Bytes())), &answer), strings.Count(answer.String(), "Case"))
}

func main() {
	fmt.Println(constants...)
	useBoard()
	useGame()
	useProblems()
}
