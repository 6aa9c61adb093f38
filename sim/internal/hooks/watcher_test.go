package hooks

import (
	"fmt"
	"testing"

	"tetrisim/sim"
	"tetrisim/sim/internal/sparse"
)

type plain struct{ calls []string }

func (p *plain) note(parts ...any)               { p.calls = append(p.calls, fmt.Sprint(parts...)) }
func (p *plain) Observe(e sim.Event)             { p.note("observe ", e.N) }
func (p *plain) Case(number int64, _ *sim.Board) { p.note("case ", number) }
func (p *plain) OpenCase(number int64, cols int) { p.note("open ", number, cols) }
func (p *plain) Step(command ...any)             { p.note("step ", command) }

type detailed struct{ plain }

func (d *detailed) Listen(e Event) { d.note("listen ", e.Text) }

// A user's watcher may embed a Tracer and override one method, so Listen must not take their place.
func TestAWatcherGetsItsFourCallsWhetherOrNotItListens(t *testing.T) {
	well := new(sparse.Well)
	well.Reset(7)
	p, d := new(plain), new(detailed)
	for _, listen := range []Listener{ListenerOf(p), ListenerOf(d)} {
		listen.Case(1, new(sim.Board))
		listen(Event{Kind: Shown, N: 2, Place: Place{Well: well}, Text: "well"})
		listen(Event{Kind: GameOver, Text: "over"})
		listen.Observe(sim.Event{N: 3})
		listen.Step("a", 4)
	}
	if got := fmt.Sprint(p.calls, d.calls); got != "[case 1 open 2 7 observe 3 step [a 4]] [case 1 open 2 7 listen well listen over observe 3 step [a 4]]" {
		t.Error(got)
	}
}
