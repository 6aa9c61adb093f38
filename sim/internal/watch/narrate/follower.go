// Package narrate takes a run's events, cut into steps. It gives each step in the game's words and in
// a picture of the engine's own board, and changes nothing.
//
//	follower := &narrate.Follower{OnStep: func(s *narrate.Step) { fmt.Println(s.Words()) }}
//	problem.Watch(in, out, hooks.Listener(follower.Listen), nil)
package narrate

import (
	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
)

// A Step is what came of one command, or of none, and how the game then stands.
type Step struct {
	Case, Number int64 // what happens outside any step goes by the number of the one before
	Command      []any
	Events       []Event
	SetsCells    bool
	Changes      []hooks.Event // cells that were removed or fell, and turns of the board
	Line, Key    int64         // in the input; Key counts those of the case, if it has keys

	Well     Well
	Spelling string // the input's character for each colour, if it has a board
	Score    int64
	Live     sim.Piece // has no Shapes when none is in play
	Focus    sim.Piece // the last piece that moved or locked
	Over     bool
}

// An Event is the engine's, with what it leaves unsaid.
type Event struct {
	sim.Event
	From          sim.Piece // the live piece before it
	Name          string    // of the piece
	Obstacle      Obstacle
	Reason        string // why a problem file ended the game
	Score         int64  // after it
	changesBefore int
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

// A Follower gathers events into steps. Its functions may be nil; what they are given lasts until they return.
type Follower struct {
	OnStep  func(*Step)
	OnEvent func(*Step, *Event) // before the engine acts on a lock
	OnItem  func(what string, item any)

	now    Step
	namer  namer
	reason string
	locked bool // in this step
}

// Listen is a hooks.Listener.
func (f *Follower) Listen(e hooks.Event) {
	switch e.Kind {
	case hooks.Engine:
		f.observe(e.Engine)
	case hooks.Shown:
		if e.N != f.now.Case {
			f.now = Step{Case: e.N, Events: f.now.Events[:0], Line: f.now.Line, Spelling: f.now.Spelling}
		}
		f.now.Well = Well{e.Board, e.Well}
	case hooks.StepEnded:
		f.endStep(e)
	case hooks.Read, hooks.KeyRead:
		if f.OnItem != nil {
			f.OnItem(e.Text, e.Item)
		}
	case hooks.Picked:
		f.namer.item = e.Item
	case hooks.Dealt:
		f.namer.setKinds(e.Text)
	case hooks.Commands:
		f.now.Line = e.Line
	case hooks.CellSet:
		f.now.SetsCells = true
	case hooks.Removed, hooks.Fell, hooks.BoardTurned:
		f.now.Changes = append(f.now.Changes, e)
	case hooks.Spelled:
		f.now.Spelling = e.Text
	case hooks.GameOver:
		f.reason = e.Text
	}
}

func (f *Follower) endStep(e hooks.Event) {
	s := &f.now
	s.Command = e.Item.([]any)
	if len(s.Command) > 0 {
		s.Number++
	}
	s.Key = s.Number // in the standard format, whose lines come with its commands
	if e.Line > 0 {
		s.Key, s.Line = e.N, e.Line
	}
	if isEmpty := len(s.Command)+len(s.Events)+len(s.Changes) == 0 && !s.SetsCells; !isEmpty && f.OnStep != nil {
		f.OnStep(s)
	}
	s.Events, s.Changes, s.SetsCells, f.locked = s.Events[:0], nil, false, false
}

func (f *Follower) observe(e sim.Event) {
	s := &f.now
	if e.Kind == sim.Scored && e.N == 0 {
		return
	}
	s.Events = append(s.Events, Event{Event: e, From: s.Live, changesBefore: len(s.Changes)})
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
