package gen

import (
	"slices"

	"tetrisim/sim"
)

// Commands returns the commands of an input that is one case of the standard format, and
// nil for any other.
func (in Input) Commands() []byte {
	if g, ok := in.cases[0].(game); ok && len(in.cases) == 1 {
		return g.commands
	}
	return nil
}

// Probe cuts such an input after that many commands and adds a drop, if that has a key, so
// that the output shows where the live piece was. It reports whether the result is valid.
func (in Input) Probe(commands int) (Input, bool) {
	g := in.cases[0].(game)
	g.commands = slices.Clone(g.commands[:commands])
	if key, bound := g.format.Rules.Key(sim.HardDrop); bound {
		g.commands = append(g.commands, key)
	}
	return Input{in.frame, []testCase{g}}, g.valid()
}
