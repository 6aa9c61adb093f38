package hooks

import (
	"tetrisim/sim"
	"tetrisim/sim/internal/sparse"
)

// These adapt the stream to judge.Watcher, which is released, in both directions.

type watcher interface {
	sim.Observer
	Case(number int64, board *sim.Board)
	OpenCase(number int64, width int)
	Step(command ...any)
}

// ListenerOf passes events to a judge.Watcher. One that also has a method Listen is given, as
// well, what its four methods cannot carry.
func ListenerOf(w watcher) Listener {
	if direct, ok := w.(Listener); ok {
		return direct
	}
	listen := func(Event) {}
	if detailed, ok := w.(interface{ Listen(Event) }); ok {
		listen = detailed.Listen
	}
	return func(e Event) {
		switch {
		case e.Kind == Engine:
			w.Observe(e.Engine)
		case e.Kind == StepEnded:
			w.Step(e.Item.([]any)...)
		case e.Kind == Shown && e.Board != nil:
			w.Case(e.N, e.Board)
		case e.Kind == Shown:
			w.OpenCase(e.N, e.Well.Width())
			listen(e)
		default:
			listen(e)
		}
	}
}

// Observe makes a Listener a judge.Watcher, with Case, OpenCase and Step.
func (l Listener) Observe(e sim.Event) { l(Event{Kind: Engine, Engine: e}) }

// Case implements judge.Watcher.
func (l Listener) Case(number int64, board *sim.Board) {
	l(Event{Kind: Shown, N: number, Place: Place{Board: board}})
}

// OpenCase implements judge.Watcher. Only the width is known, so the well that it shows stays empty.
func (l Listener) OpenCase(number int64, width int) {
	well := new(sparse.Well)
	well.Reset(width)
	l(Event{Kind: Shown, N: number, Place: Place{Well: well}})
}

// Step implements judge.Watcher.
func (l Listener) Step(command ...any) { l(Event{Kind: StepEnded, Item: command}) }

// Deal takes the pieces of a case of the standard format.
func (l Listener) Deal(pieces []sim.Kind, at sim.Cell, names string) {
	l(Event{Kind: Dealt, Item: Deal{pieces, at}, Text: names})
}

// Commands takes the standard format's commands as they are read.
func (l Listener) Commands(text []byte, line int64) { l(Event{Kind: Commands, Item: text, Line: line}) }
