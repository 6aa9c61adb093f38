// Package trace takes the events of a solver's run. It writes a line and a picture for each step.
//
//	problem.Watch(in, out, trace.New(os.Stderr), nil)
package trace

import (
	"io"

	"tetrisim/sim"
	"tetrisim/sim/internal/stream"
	"tetrisim/sim/internal/watch/narrate"
)

type follower = narrate.Follower

// A Tracer is a judge.Watcher that writes a line and a picture for each step. A write that
// fails ends the run with that error.
type Tracer struct {
	// Keep, if set, picks the steps to write. What happens outside any step goes by the
	// number of the one before.
	Keep      func(step int64) bool
	OnlyCase  int64 // or 0 for all
	OnlyLocks bool  // only the steps in which a piece comes to rest

	follower
}

// New returns a tracer that writes to out.
func New(out io.Writer) *Tracer {
	t := new(Tracer)
	t.OnStep = func(s *narrate.Step) {
		if !t.wants(s) {
			return
		}
		if _, err := io.WriteString(out, s.Text()); err != nil {
			stream.Fail(err)
		}
	}
	return t
}

func (t *Tracer) wants(s *narrate.Step) bool {
	isKept := t.Keep == nil || t.Keep(s.Number)
	isOfCase := t.OnlyCase == 0 || s.Case == t.OnlyCase
	isOfKind := !t.OnlyLocks || s.Has(sim.Locked) || s.Has(sim.AboveCeiling)
	return isKept && isOfCase && isOfKind
}
