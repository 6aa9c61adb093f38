package finding

import (
	"fmt"
	"slices"
)

// A Confirmation tests a guess on inputs that played no part in choosing it.
type Confirmation struct {
	*Guess
	// By which of the conditions they have, a bit for each. The last group has the guess as a whole.
	groups []group
}

type group struct {
	planned int
	tally
}

// A Source is where an input comes from. Variations share much with the failure, so they alone confirm little.
type Source int

// The sources.
const (
	Generated Source = iota
	Varied
)

// So many inputs are wanted with the guess, and so many without it. Fewer than the least tell nothing.
const wanted, leastInputs, leastOfOne = 24, 12, 4

// The rates of failure that confirm a guess.
const (
	leastWith, mostWithout = 0.7, 0.1
	mostWithOne            = 0.2 // of two conditions
	leastWithSize          = 0.9
	leastWithNeeded        = 0.33 // where none fails without it
)

// Confirm starts a test.
func (g *Guess) Confirm() *Confirmation {
	size := 1 << len(g.conditions)
	if g.inOneStep {
		size++
	}
	return &Confirmation{g, make([]group, size)}
}

func (c *Confirmation) groupOf(f Facts) (i int) {
	if c.Holds(f) {
		return len(c.groups) - 1
	}
	for bit, one := range c.conditions {
		if one.holds(f) {
			i |= 1 << bit
		}
	}
	return i
}

// room leaves a third of each group to variations, which come nearest to the failure.
func (c *Confirmation) room(i int, from Source) int {
	room := wanted
	if i < len(c.groups)-1 {
		room /= len(c.groups) - 1
	}
	if from == Generated {
		room -= room / 3
	}
	return room - c.groups[i].planned
}

// Takes reports whether an input is worth a run, and if so counts on it.
func (c *Confirmation) Takes(f Facts, from Source) bool {
	i := c.groupOf(f)
	if f.answer == c.blank || c.room(i, from) <= 0 {
		return false
	}
	c.groups[i].planned++
	return true
}

// IsFull reports whether it takes no more inputs from a source.
func (c *Confirmation) IsFull(from Source) bool {
	for i := range c.groups {
		if c.room(i, from) > 0 {
			return false
		}
	}
	return true
}

// Add takes the result of an input that was taken.
func (c *Confirmation) Add(f Facts, fails bool) { c.groups[c.groupOf(f)].add(fails) }

func (c *Confirmation) tallies() (with, without tally) {
	for _, g := range c.groups[:len(c.groups)-1] {
		without = tally{without.all + g.all, without.failing + g.failing}
	}
	return c.groups[len(c.groups)-1].tally, without
}

// IsConfirmed asks most of a size, which grows with everything else that may go wrong in an input.
func (c *Confirmation) IsConfirmed() bool {
	with, without := c.tallies()
	isNeedless := func(g group) bool { return g.all >= leastOfOne && g.rate() > mostWithOne } // the other condition
	switch {
	case with.all < leastInputs || without.all < leastInputs || slices.ContainsFunc(c.groups[:len(c.groups)-1], isNeedless):
		return false
	case slices.ContainsFunc(c.conditions, condition.isMeasure):
		return with.rate() >= leastWithSize && without.failing == 0
	}
	return with.rate() >= leastWith && without.rate() <= mostWithout
}

// IsNeeded is a weaker result: many inputs with a certain piece or rule pass, but none without it has failed, here or
// in the evidence.
func (c *Confirmation) IsNeeded(e *Evidence) bool {
	with, without := c.tallies()
	isGeneral := slices.ContainsFunc(c.conditions, func(one condition) bool { return !one.isSpecific })
	failsWithout := without.failing > 0 || slices.ContainsFunc(e.samples, func(o outcome) bool { return o.fails && !c.Holds(o.Facts) })
	isWellTried := with.all >= leastInputs && without.all == wanted
	return !isGeneral && !failsWithout && isWellTried && with.rate() >= leastWithNeeded
}

// Sentence gives the guess, with the counts behind it.
func (c *Confirmation) Sentence() string {
	what := c.conditions[0].text
	if c.inOneStep {
		what = fmt.Sprintf("%s and, in the same step, %s", what, c.conditions[1].text)
	} else if len(c.conditions) > 1 {
		what = fmt.Sprintf("both %s and %s", what, c.conditions[1].text)
	}
	with, without := c.tallies()
	share := ""
	if !c.IsConfirmed() {
		share = "some "
	}
	return fmt.Sprintf("The program fails on %sinputs that have %s.\nOf new inputs, %d of %d with that failed, and %d of %d without it.\n",
		share, what, with.failing, with.all, without.failing, without.all)
}
