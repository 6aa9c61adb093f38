// Package bot takes a problem file and a seed. It gives an input in which a simulated player reaches the
// corners of the rules.
//
// Everything here is a guess at what makes a good test, and none of it can make an input invalid: package
// tape sees to that. The program in testdata/bench/mutants measures whether a change helps.
package bot

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"

	"tetrisim/sim/engine"
	"tetrisim/sim/inputs/sizes"
	"tetrisim/sim/inputs/tape"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/lang"
)

// Options shape an input. A zero leaves the choice to chance.
type Options struct {
	Cases, Length int
	Max           bool
}

// A Bot makes the inputs of one file. It serves one goroutine.
type Bot struct {
	file     *lang.File
	problem  *tape.Problem
	layout   *layout // nil until the file has been probed
	probeErr error
	reach    reach
}

// New prepares a file.
func New(file *lang.File) *Bot {
	b := &Bot{file: file, problem: tape.New(file, markOf)}
	b.reach = newReach(b.problem.Machine.Branches)
	return b
}

// Fork returns a bot with the same size asked for, which serves another goroutine.
func (b *Bot) Fork() *Bot {
	other := New(b.file)
	if fixed := b.problem.Fixed; fixed != nil { // the layout was probed before the size was fixed
		other.problem.Fixed, other.layout = fixed, b.layout
	}
	return other
}

// markOf ends a move where a piece locks. No answer shows a cell that comes to rest above the top.
func markOf(e hooks.Event) (mark tape.Mark) {
	landed := e.Piece
	if e.Kind == hooks.Engine && e.Engine.Kind == engine.Locked {
		landed, mark = e.Engine.Piece, tape.EndsMove
	} else if e.Kind != hooks.Dropped {
		return 0
	}
	if e.Board != nil && landed.Top() < 0 {
		mark |= tape.Hides
	}
	return mark
}

// MeetsLimits reports whether some seeds go to the statement's limits: they do if no size is asked for.
func (b *Bot) MeetsLimits(o Options) bool { return o == Options{} && b.problem.Fixed == nil }

// Generate makes the input that belongs to a seed. It fails if the file has a mistake, or its
// promises can hardly be kept.
func (b *Bot) Generate(seed uint64, o Options) (*tape.Input, error) {
	if err := b.probe(); err != nil {
		return nil, err
	}
	asked := o
	if b.MeetsLimits(o) && sizes.AtLimits(seed) {
		b.problem.Machine.MaxWork = quickLoops
		if sizes.IsCostliest(seed, false) {
			b.problem.Machine.MaxWork, o.Max = costliestLoops, true
		}
		in, err := b.generate(seed, o, true)
		if b.problem.Machine.MaxWork = 0; err == nil { // otherwise the file is too slow there, and a large input serves
			return in, nil
		}
	}
	return b.generate(seed, asked, false)
}

// generate tries again a few times where the answer is that of the plainest input, since a wrong program gives that too.
// Some small seeds also try again until they reach a rare note, and end there.
func (b *Bot) generate(seed uint64, o Options, atLimits bool) (*tape.Input, error) {
	const retries, retryWork, plainEvery, seekingEvery = 12, 4 * usualWork, 8, 3
	tier, work, sought := sizes.TierOf(seed), int64(0), -1
	if rare := b.layout.rareNotes; rare != nil && tier == sizes.Small && seed%seekingEvery == 0 && o.Length == 0 {
		sought = rare[seed/seekingEvery%uint64(len(rare))]
	}
	for try := uint64(0); ; try++ {
		g := newGenerator(seed+try*sizes.Period<<16, o, *b.layout)
		g.atLimits, g.isCostliest = atLimits, o.Max && sizes.IsCostliest(seed, !atLimits)
		in, err := g.generate(b.problem, tier)
		if err != nil {
			return nil, err
		}
		isTrivial := b.isTrivial(in)
		if cut := g.endAfterRareNote(in, sought); cut != in {
			if isCutTrivial := b.isTrivial(cut); isTrivial || !isCutTrivial {
				in, isTrivial = cut, isCutTrivial
			}
		}
		serves := (!isTrivial || seed%plainEvery == 0) && (sought < 0 || in.Hits[sought] > 0)
		if work += g.work(); serves || try == retries || work > retryWork || g.isExtreme() {
			b.reach.note(in, g.reads)
			b.reach.hasAnswers = b.reach.hasAnswers || !isTrivial
			return in, nil
		}
		if sought < 0 {
			tier = []sizes.Tier{sizes.TierOf(seed), sizes.Tiny, sizes.Small, sizes.Small}[try%4]
		}
	}
}

func (b *Bot) isTrivial(in *tape.Input) bool {
	return outline(in.Answer) == b.layout.plainAnswer
}

// outline leaves out white space and whatever repeats, so that empty boards of all sizes have the same one.
func outline(answer []byte) string {
	var lines []string
	for _, line := range bytes.Split(answer, []byte("\n")) {
		lines = append(lines, string(slices.Compact(bytes.Join(bytes.Fields(line), nil))))
	}
	return strings.Join(slices.Compact(lines), "\n")
}

// Read is that of package tape. What the text exercises counts as reached.
func (b *Bot) Read(text []byte) (*tape.Input, error) {
	in, err := b.problem.Read(text)
	if in != nil {
		b.reach.note(in, nil)
	}
	return in, err
}

// Vary makes an input that differs in a few choices. It is nil if that is not valid.
func (b *Bot) Vary(in *tape.Input, r *rand.Rand) *tape.Input {
	if b.probe() != nil {
		return nil
	}
	c := newChooser(r, Options{}, *b.layout)
	c.commandSite = noSite // commands come and go with their rounds
	return in.Replay(c.varied(in), c)
}
