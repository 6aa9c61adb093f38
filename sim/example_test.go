package sim_test

import (
	"fmt"

	"tetrisim/sim"
)

func ExampleBoard() {
	var board sim.Board
	board.Reset(4, 4)
	board.SetRow(3, []byte{1, 0, 0, 0})

	t := sim.Piece{Shapes: sim.Draw("###/.#.", 1).Turns(), Row: -2, Col: 1}
	fmt.Println("moved right:", board.Try(&t, t.Shifted(0, 1)))
	fmt.Println("turned over:", board.Try(&t, t.Turned(2)))
	board.Lock(board.Drop(t))
	fmt.Println("rows cleared:", board.ClearFullRows())
	// Output:
	// moved right: false
	// turned over: true
	// rows cleared: 1
}

func ExampleGame() {
	game := sim.NewGame(sim.Rules{
		Keys:    []sim.Binding{{Key: 'd', Action: sim.Right}, {Key: 'x', Action: sim.HardDrop}},
		Scoring: sim.Scoring{Rows: []int64{100, 300}},
	})
	const square = sim.Kind(1) // its place in sim.Letters
	game.Board.Reset(6, 4)
	game.Start([]sim.Kind{square, square}, sim.Cell{})
	game.Play([]byte("xddx"))
	game.Finish()
	fmt.Println(game.Lines, "rows for", game.Score, "points")
	// Output: 2 rows for 300 points
}
