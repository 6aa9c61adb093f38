// Package hooks is what the kit shares with the tools that run a problem file.
//
// It is submitted to judges, and so is Go 1.12.
package hooks

import (
	"io"

	"tetrisim/sim"
	"tetrisim/sim/internal/sparse"
	"tetrisim/sim/internal/stream"
)

// A Stage is an input, given to kit.Run in place of a plain one, that also sets the terms of
// the run and shows how it stands.
type Stage struct {
	io.Reader
	Strict   bool
	Onlooker Onlooker // may be nil
	Stream   stream.Stream
	KeyLine  int64 // where the latest key stands in the input, if anyone looks on
	Game
}

// A Game is how the current case stands, besides its boards.
type Game struct {
	Score int64
	Over  bool
}

// An Onlooker is told what a problem file does.
type Onlooker interface {
	// Case says that another case begins, and the boards of the last are gone.
	Case()
	// Turn says that a cursor has moved on, to another turn or to its end.
	Turn(kind Cursor, more bool)
	// Read gives an item of the input.
	Read(what string, item interface{})
	// Board and Well return the observer for a new one.
	Board(*sim.Board) sim.Observer
	Well(*sparse.Well) sim.Observer
	// Trying gives the piece that the next event is about to move, and Dropped where one would land.
	Trying(*sim.Board, sim.Piece)
	Dropped(*sim.Board, sim.Piece)
	// Changed says that a cell was set.
	Changed(*sim.Board)
	Scored(points int64)
	GameOver(reason string)
	Printed()
}

// A Cursor is a kind of kit.Cursor.
type Cursor uint8

// The kinds of cursor.
const (
	Counted Cursor = iota // the number of turns is given
	Ended                 // something ends them
	Keyed                 // each is a key
)

// A Misuse is the panic of a verb that cannot take its arguments.
type Misuse string

// NoKey is the misuse of Cursor.Key.
const NoKey = Misuse("there is a key only after Next, on a cursor from Keys, Line or Runs")
