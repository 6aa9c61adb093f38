package play

import (
	"math/rand/v2"
	"time"

	"tetrisim/sim"
)

const (
	wellRows, wellCols = 20, 10
	previews           = 3
)

// A round is one game: the engine, what it was given, and the clocks that drive it.
type round struct {
	engine   *sim.Game
	rules    sim.Rules
	random   *rand.Rand
	start    sim.Cell
	pieces   []sim.Kind
	commands []byte

	clocks
	notes   notes
	cleared bool // since the bell last had its chance
}

func newRound(c Config, random *rand.Rand) *round {
	r := &round{engine: sim.NewGame(c.Rules), rules: c.Rules, random: random, start: sim.Cell{Row: -1, Col: 3}}
	if c.Rules.Ceiling == sim.CeilingWall {
		r.start.Row = 0 // nothing could appear higher
	}
	r.clocks = clocks{das: c.DAS, arr: max(c.ARR, time.Millisecond), lowest: r.start.Row}
	r.engine.Board.Colored = true
	r.engine.Board.Reset(wellRows, wellCols)
	r.engine.Start(r.dealBag(), r.start)
	return r
}

func (r *round) dealBag() (bag []sim.Kind) {
	for _, kind := range r.random.Perm(len(sim.Letters)) {
		bag = append(bag, sim.Kind(kind))
	}
	r.pieces = append(r.pieces, bag...)
	return bag
}

func (r *round) landed() bool { return !r.engine.Board.Fits(r.engine.Live().Shifted(1, 0)) }

func (r *round) ghost() sim.Piece { return r.engine.Board.Drop(r.engine.Live()) }

// send gives the engine one command, records it, and tells the clocks what came of it.
func (r *round) send(action sim.Action) {
	if r.engine.Over() {
		return
	}
	if len(r.engine.Upcoming()) <= previews {
		r.engine.Deal(r.dealBag()...)
	}
	piece, tally, landed, couldHold := r.engine.Live(), r.engine.Tally, r.landed(), r.engine.CanHold()
	dropped := r.ghost().Row - piece.Row
	key, _ := r.rules.Key(action)
	r.commands = append(r.commands, key)
	r.engine.Play([]byte{key})

	switch {
	case action == sim.HardDrop:
		r.lockedAfter(tally, int64(dropped))
	case action == sim.Fall && landed:
		r.lockedAfter(tally, 0)
	case action == sim.Hold && couldHold:
		r.newPiece()
	case r.engine.Live() != piece:
		r.notes.addDrop(r.engine.Score-tally.Score, r.now)
		r.moved(landed)
	}
}

// lockedAfter notes what a lock earned, given the tally before it and the rows dropped.
func (r *round) lockedAfter(before sim.Tally, dropped int64) {
	drop := dropped * r.rules.Scoring.DropPoints
	r.notes.addDrop(drop, r.now)
	if rows := r.engine.Lines - before.Lines; rows > 0 {
		combo := r.rules.Scoring.Combo * before.Chain * before.Level
		r.notes.setClear(rows, r.engine.Score-before.Score-drop-combo, combo, r.now)
		r.cleared = true
	}
	r.newPiece()
}
