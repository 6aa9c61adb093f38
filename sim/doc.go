// Package sim is the Tetris engine: pieces and commands go in, and boards, scores and events come out. It
// knows no clock, no I/O and no randomness.
//
// A Board offers the verbs that every problem is built from:
//
//	var board sim.Board
//	board.Reset(20, 10)
//	t := sim.Piece{Shapes: sim.Draw("###/.#.", 1).Turns(), Row: -2, Col: 3}
//	board.Try(&t, t.Turned(1))
//	board.Lock(board.Drop(t))
//	cleared := board.ClearFullRows()
//
// A Game puts them together under a set of Rules and plays strings of keys.
//
// Every file but this one, inspect.go, snapshot.go and deprecated.go is submitted to judges,
// and so is Go 1.12.
package sim
