package trace

import (
	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
)

// These pass the calls of a judge.Watcher on to the one stream of events that a Tracer reads.

func (t *Tracer) events() hooks.Listener { return t.Listen }

// Observe implements judge.Watcher.
func (t *Tracer) Observe(e sim.Event) { t.events().Observe(e) }

// Case implements judge.Watcher.
func (t *Tracer) Case(number int64, board *sim.Board) { t.events().Case(number, board) }

// OpenCase implements judge.Watcher.
func (t *Tracer) OpenCase(number int64, width int) { t.events().OpenCase(number, width) }

// Step implements judge.Watcher.
func (t *Tracer) Step(command ...any) { t.events().Step(command...) }

// Deal takes the standard format's names for the pieces.
func (t *Tracer) Deal(pieces []sim.Kind, at sim.Cell, names string) {
	t.events().Deal(pieces, at, names)
}

// Commands takes the standard format's commands as they are read, for their line.
func (t *Tracer) Commands(text []byte, line int64) { t.events().Commands(text, line) }

// Item takes something that was read.
//
// Deprecated: Problem.Watch tells a Tracer by itself.
func (t *Tracer) Item(what string, item any, _ bool) {
	t.Listen(hooks.Event{Kind: hooks.Read, Text: what, Item: item})
}

// Changed says that cells were set.
//
// Deprecated: Problem.Watch tells a Tracer by itself.
func (t *Tracer) Changed() { t.Listen(hooks.Event{Kind: hooks.Copied}) }

// Ending gives the reason for the event that is about to end a game.
//
// Deprecated: Problem.Watch tells a Tracer by itself.
func (t *Tracer) Ending(reason string) { t.Listen(hooks.Event{Kind: hooks.GameOver, Text: reason}) }
