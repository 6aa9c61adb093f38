// Package engine is the Tetris engine: pieces and commands go in, and boards, scores and events come out. It
// knows no clock, no I/O and no randomness.
//
// A Board offers the verbs that every problem is built from:
//
//	var board engine.Board
//	board.Reset(20, 10)
//	t := engine.Piece{Shapes: engine.Draw("###/.#.", 1).Turns(), Row: -2, Col: 3}
//	board.Try(&t, t.Turned(1))
//	board.Lock(board.Drop(t))
//	cleared := board.ClearFullRows()
//
// A Game puts them together under a set of Rules and plays strings of keys. A Well has no ceiling and any
// width, and takes only straight drops.
package engine

import "embed"

// Submitted holds the files that Go bundles are cut from. They are written in Go 1.12.
//
//go:embed board.go event.go footprint.go game.go kicks.go piece.go pose.go rows.go rules.go score.go shape.go
//go:embed snapshot.go tetromino.go well.go well_drop.go journal.go profile.go rowset.go
var Submitted embed.FS
