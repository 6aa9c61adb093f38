package watch

import (
	"slices"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit/hooks"
)

// A Step is what came of one command, or of none, and how the game then stands.
type Step struct {
	Case, Number int64 // what happens outside any step goes by the number of the one before
	Command      []hooks.Item
	Events       []Event
	Changes      []hooks.Event // that the engine does not tell: removals, falls, turns and notes
	Line, Key    int64         // in the input; Key counts those of the case, if it has keys

	Well  Well // in which the latest thing happened
	Score int64
	Live  engine.Piece // has no Shapes when none is in play
	Focus engine.Piece // the last piece that moved or locked
	Over  bool

	hasPositions bool // the statement gives each piece a row, a column and a state, as the standard format does
	teller       *teller
}

// An Event is the engine's, with what it leaves unsaid.
type Event struct {
	engine.Event
	From      engine.Piece // the live piece before it
	Name      string       // of the piece
	Obstacle  Obstacle
	Reason    string // why a problem file ended the game
	IsRemnant bool   // it locks again after a clear, and is not the piece that the input names
}

// Has reports whether an event of that kind is part of the step.
func (s *Step) Has(kind engine.EventKind) bool {
	return slices.ContainsFunc(s.Events, func(e Event) bool { return e.Kind == kind })
}

// Locks reports whether a piece comes to rest in the step.
func (s *Step) Locks() bool { return s.Has(engine.Locked) || s.Has(engine.AboveCeiling) }

// Clears reports whether rows or marked cells go in the step.
func (s *Step) Clears() bool {
	return s.Has(engine.Cleared) || slices.ContainsFunc(s.Changes, func(e hooks.Event) bool { return e.Kind == hooks.Removed })
}

// Story tells the step, if the follower was asked for that. It has one phase at least.
func (s *Step) Story() []Phase { return s.teller.finish() }

// A Follower gathers events into steps. Its functions may be nil; what they are given lasts until they return.
type Follower struct {
	OnStep  func(*Step)
	OnEvent func(*Step, *Event) // before the engine acts on a lock
	OnItem  func(what string, item hooks.Item)
	// Tells is asked before each step whether its Story may be wanted. The step still has the number of the one before.
	Tells      func(*Step) bool
	Rows, Cols int // of a picture, at most

	now       Step
	namer     namer
	reason    string
	places    []hooks.Place
	looks     map[hooks.Place]hooks.Look
	manner    hooks.Manner
	hasLocked bool // a piece, in this step
	isAsked   bool // whether this step is told
}

// Listen is a hooks.Listener.
func (f *Follower) Listen(e hooks.Event) {
	s := &f.now
	switch e.Kind {
	case hooks.Engine:
		f.observe(e.Engine)
	case hooks.Shown:
		f.show(e)
	case hooks.Described:
		f.describe(e)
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
		s.hasPositions = true
	case hooks.Commands:
		s.Line = e.Line
	case hooks.Spelled:
		f.manner = *e.Manner
	case hooks.GameOver:
		f.reason = e.Text
	default:
		f.change(e)
	}
}

func (f *Follower) change(e hooks.Event) {
	s := &f.now
	switch e.Kind {
	case hooks.BoardRead:
		if len(e.Text) >= len(f.manner.Spelling) {
			f.manner.Spelling = e.Text
		}
	case hooks.Removed, hooks.Fell, hooks.BoardTurned, hooks.Noted:
		s.Changes = append(s.Changes, e)
	}
	if t := f.teller(); t != nil {
		t.change(e)
	}
}

// teller is nil unless this step is told.
func (f *Follower) teller() *teller {
	if !f.isAsked {
		f.isAsked, f.now.teller = true, nil
		if f.Tells != nil && f.Tells(&f.now) {
			f.now.teller = &teller{Follower: f}
		}
	}
	return f.now.teller
}

func (f *Follower) wellOf(place hooks.Place) Well { return Well{place, f.looks[place]} }

func (f *Follower) show(e hooks.Event) {
	s := &f.now
	if e.N != s.Case {
		*s, f.isAsked = Step{Case: e.N, Events: s.Events[:0], Line: s.Line, hasPositions: s.hasPositions}, false
	} else if f.isAsked && s.teller != nil {
		s.teller.leaveBoard()
	}
	s.Well, s.Focus, f.places = f.wellOf(e.Place), engine.Piece{}, e.Places
}

func (f *Follower) describe(e hooks.Event) {
	if f.looks == nil {
		f.looks = map[hooks.Place]hooks.Look{}
	}
	look := *e.Look
	look.IsTopless = look.IsTopless || !look.IsNumbered && look != (hooks.Look{}) && f.looks[e.Place].IsTopless
	if delete(f.looks, e.Place); look != (hooks.Look{}) {
		f.looks[e.Place] = look
	}
	if f.now.Well.Place == e.Place {
		f.now.Well = f.wellOf(e.Place)
	}
}

func (f *Follower) endStep(e hooks.Event) {
	s := &f.now
	isEmpty := !f.isAsked && len(e.Command) == 0
	f.teller()
	if s.Command = e.Command; len(s.Command) > 0 {
		s.Number++
	}
	s.Key = s.Number // in the standard format, whose lines come with its commands
	if e.Line > 0 {
		s.Key, s.Line = e.N, e.Line
	}
	if !isEmpty && f.OnStep != nil {
		f.OnStep(s)
	}
	s.Events, s.Changes, f.isAsked, f.hasLocked = s.Events[:0], s.Changes[:0], false, false
}

func (f *Follower) observe(e engine.Event) {
	if e.Kind == engine.Scored && e.N == 0 {
		return
	}
	s, t := &f.now, f.teller()
	hasLocked := f.hasLocked
	f.hasLocked = hasLocked || e.Kind == engine.Locked
	event := Event{Event: e, From: s.Live, IsRemnant: e.Kind == engine.Locked && hasLocked && s.Has(engine.Cleared) && s.Focus.Shapes != nil}
	if event.IsRemnant {
		event.Name = name(e.Piece.Shapes, hooks.Item{})
	} else if e.Piece.Shapes != nil {
		event.Name = f.namer.nameOf(e.Piece, e.Piece.Shapes != s.Live.Shapes || e.Kind == engine.Appeared)
	}
	if t != nil && e.Kind == engine.Locked {
		t.begin(piecesChange)
	}
	switch e.Kind {
	case engine.Appeared, engine.Moved, engine.Kicked:
		if s.Live = e.Piece; !hasLocked {
			s.Focus = e.Piece
		}
	case engine.Blocked, engine.NoRoom:
		event.Obstacle = s.Well.obstacle(e.Piece)
	case engine.Locked:
		s.Live, s.Focus = engine.Piece{}, e.Piece
	case engine.AboveCeiling:
		if !hasLocked {
			s.Live, s.Focus = e.Piece, e.Piece
		}
	case engine.Held:
		s.Live = engine.Piece{}
	case engine.Scored:
		s.Score += e.N
	}
	if e.Kind >= engine.NoRoom {
		s.Over, event.Reason, f.reason = true, f.reason, ""
	}
	s.Events = append(s.Events, event)
	if t != nil {
		t.observe(event)
	}
	if f.OnEvent != nil {
		f.OnEvent(s, &event)
	}
}
