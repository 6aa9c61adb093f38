// Package narrate follows a solver's run, and tells each step in the game's words and in a picture.
// It draws the engine's own boards, and changes nothing.
//
//	problem.Watch(in, out, &narrate.Follower{OnStep: func(s *narrate.Step) { fmt.Println(s.Words()) }}, nil)
package narrate

import (
	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/sparse"
)

// A Step is what came of one command, or of none, and how the game then stands.
type Step struct {
	Case, Number int64 // what happens outside any step goes by the number of the one before
	Command      []any
	Events       []Event
	SetsCells    bool
	Line, Key    int64 // in the input; Key counts those of the case, if it has keys

	Well  Well
	Score int64
	Live  sim.Piece // has no Shapes when none is in play
	Focus sim.Piece // the last piece that moved or locked
	Over  bool
}

// An Event is the engine's, with what it leaves unsaid.
type Event struct {
	sim.Event
	From     sim.Piece // the live piece before it
	Name     string    // of the piece
	Obstacle Obstacle
	Reason   string // why a problem file ended the game
	Score    int64  // after it
}

// Has reports whether an event of that kind is part of the step.
func (s *Step) Has(kind sim.EventKind) bool {
	for i := range s.Events {
		if s.Events[i].Kind == kind {
			return true
		}
	}
	return false
}

// A Follower is a judge.Watcher. Its functions may be nil; what they are given lasts until they return.
type Follower struct {
	OnStep  func(*Step)
	OnEvent func(*Step, *Event) // before the engine acts on a lock
	OnItem  func(what string, item any)

	now    Step
	namer  namer
	reason string
	stage  *hooks.Stage // of a problem file
	locked bool         // in this step
}

// Case implements judge.Watcher.
func (f *Follower) Case(number int64, board *sim.Board) {
	if number != f.now.Case {
		f.now = Step{Case: number, Events: f.now.Events[:0], Line: f.now.Line, SetsCells: f.now.SetsCells}
	}
	f.now.Well = Well{board: board}
}

// OpenCase implements judge.Watcher.
func (f *Follower) OpenCase(number int64, width int) {
	f.Case(number, nil)
	f.now.Well.width = width
}

// Step implements judge.Watcher.
func (f *Follower) Step(command ...any) {
	s := &f.now
	if len(command) > 0 {
		s.Number++
	}
	switch {
	case f.stage == nil:
		s.Key = s.Number
	case s.Key > 0 && len(command) > 0:
		s.Line = f.stage.KeyLine
	default:
		s.Line = f.stage.Stream.Line
	}
	s.Command = command
	if f.OnStep != nil && (len(command) > 0 || len(s.Events) > 0 || s.SetsCells) {
		f.OnStep(s)
	}
	s.Events, s.SetsCells, f.locked = s.Events[:0], false, false
}

// Observe implements sim.Observer.
func (f *Follower) Observe(e sim.Event) {
	s := &f.now
	if e.Kind == sim.Scored && e.N == 0 {
		return
	}
	s.Events = append(s.Events, Event{Event: e, From: s.Live})
	event := &s.Events[len(s.Events)-1]
	if e.Piece.Shapes != nil {
		event.Name = f.namer.nameOf(e.Piece, e.Piece.Shapes != s.Live.Shapes || e.Kind == sim.Appeared)
	}
	switch e.Kind {
	case sim.Appeared, sim.Moved, sim.Kicked:
		s.Live = e.Piece
		if !f.locked {
			s.Focus = e.Piece
		}
	case sim.Blocked, sim.NoRoom:
		event.Obstacle = s.Well.obstacle(e.Piece)
	case sim.Locked:
		s.Live, s.Focus, f.locked = sim.Piece{}, e.Piece, true
	case sim.AboveCeiling:
		if !f.locked {
			s.Live, s.Focus = e.Piece, e.Piece
		}
	case sim.Held:
		s.Live = sim.Piece{}
	case sim.Scored:
		s.Score += e.N
	}
	event.Score = s.Score
	if e.Kind >= sim.NoRoom {
		s.Over, event.Reason, f.reason = true, f.reason, ""
	}
	if f.OnEvent != nil {
		f.OnEvent(s, event)
	}
}

// Commands takes the standard format's commands as they are read, for their line.
func (f *Follower) Commands(_ []byte, line int64) { f.now.Line = line }

// Deal takes the standard format's names for the pieces.
func (f *Follower) Deal(_ []sim.Kind, _ sim.Cell, names string) { f.namer.setKinds(names) }

// Begin implements steps.Detailed.
func (f *Follower) Begin(st *hooks.Stage, naming string) { f.stage, f.namer.read = st, naming }

// OpenWell implements steps.Detailed.
func (f *Follower) OpenWell(well *sparse.Well) { f.now.Well.open = well }

// Item implements steps.Detailed.
func (f *Follower) Item(what string, item any, isKey bool) {
	if what == f.namer.read {
		f.namer.item = item
	}
	if isKey {
		f.now.Key++
	}
	if f.OnItem != nil {
		f.OnItem(what, item)
	}
}

// Changed implements steps.Detailed.
func (f *Follower) Changed() { f.now.SetsCells = true }

// Ending implements steps.Detailed.
func (f *Follower) Ending(reason string) { f.reason = reason }
