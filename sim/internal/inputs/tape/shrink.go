package tape

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tetrisim/sim/internal/inputs/sizes"
)

// Choices and cells are lowered one by one only on a tape, or in a grid, this small.
const fewChoices = 400

// A span is a part of a tape.
type span struct{ from, to int }

func isCase(c choice) bool { return c.flags&startsCase != 0 }

// spans lists the rounds that start with such a choice. Each lasts until its cursor, or one outside it, moves on.
func (in *Input) spans(starts func(choice) bool) (spans []span) {
	for i := 0; i < len(in.tape); i++ {
		if first := in.tape[i]; first.role == round && starts(first) {
			to := i + 1
			for to < len(in.tape) && (in.tape[to].role == item || in.tape[to].rank > first.rank) {
				to++
			}
			spans, i = append(spans, span{i, to}), to-1
		}
	}
	return spans
}

// lists gives the rounds of each cursor of the file, the outermost first, and then the rounds from lock to lock.
func (in *Input) lists() (lists [][]span) {
	for rank := range len(in.problem.ranks) {
		lists = append(lists, in.spans(func(c choice) bool { return int(c.rank) == rank }))
	}
	var moves []span
	for _, s := range in.steps() {
		if n := len(moves); n > 0 && moves[n-1].to == s.from && in.tape[s.from].flags&afterLock == 0 {
			moves[n-1].to = s.to
		} else {
			moves = append(moves, s)
		}
	}
	if len(moves) < len(in.steps()) {
		lists = append(lists, moves)
	}
	return lists
}

// steps lists the rounds of the first list in the last case.
func (in *Input) steps() []span {
	start := 0
	if cases := in.spans(isCase); len(cases) > 0 {
		start = cases[len(cases)-1].from + 1
	}
	i := slices.IndexFunc(in.tape[start:], func(c choice) bool { return c.role == round })
	if i < 0 {
		return nil
	}
	site := in.tape[start+i].site
	return slices.DeleteFunc(in.spans(func(c choice) bool { return c.site == site }), func(s span) bool { return s.from < start })
}

func (in *Input) without(spans []span) []choice {
	tape, from := make([]choice, 0, len(in.tape)), 0
	for _, s := range spans {
		tape, from = append(tape, in.tape[from:s.from]...), s.to
	}
	return append(tape, in.tape[from:]...)
}

// Of a list this long, the length may be all that matters.
const manyRounds = 100

// plainer has the plainest choices in some rounds.
func (in *Input) plainer(spans []span) []choice {
	tape := slices.Clone(in.tape)
	for _, s := range spans {
		for i := s.from; i < s.to; i++ {
			tape[i].value = 0
		}
	}
	return tape
}

// weight orders inputs of one length.
func (in *Input) weight() (weight uint64) {
	for _, c := range in.tape {
		weight += uint64(max(c.value, -c.value))
		if c.grid != nil {
			for _, cell := range c.grid.cells {
				weight += uint64(cell)
			}
		}
	}
	return weight
}

// Smaller offers valid inputs that are simpler, the boldest first, until one is taken. None
// hides a piece above the top if this one does not. It asks goesOn between them.
func (in *Input) Smaller(take func(*Input) bool, goesOn func() bool) (taken bool) {
	weight := in.weight()
	offer := func(tape []choice) bool {
		if !goesOn() {
			return true
		}
		simpler := in.replay(tape, nil)
		taken = simpler != nil && (in.hidden || !simpler.hidden) &&
			cmp.Or(cmp.Compare(len(simpler.Text), len(in.Text)), cmp.Compare(simpler.weight(), weight)) < 0 && take(simpler)
		return taken
	}
	lists := in.lists()
	for depth := range sizes.Depths {
		for _, list := range lists {
			if sizes.Cuts(len(list), 0, depth, func(from, to int) bool {
				return offer(in.without(list[from:to])) || len(list) > manyRounds && depth < 3 && offer(in.plainer(list[from:to]))
			}) {
				return taken
			}
		}
		if in.withSmallerShapes(depth, offer) || in.withEmptierGrids(depth, offer) {
			return taken
		}
	}
	in.withLowerChoices(offer)
	return taken
}

func (in *Input) with(i int, c choice) []choice {
	tape := slices.Clone(in.tape)
	tape[i] = c
	return tape
}

// withSmallerShapes lowers a size: alone, and with all the values of another read, which may be columns.
func (in *Input) withSmallerShapes(depth int, offer func([]choice) bool) bool {
	offered := 0
	for i, c := range in.tape {
		cut := c.value >> depth
		if c.flags&isShape == 0 || cut <= 0 || offered == 12 {
			continue
		}
		offered++
		c.value -= cut
		if offer(in.with(i, c)) {
			return true
		}
		var sites []int32
		for _, other := range in.tape[i+1:] {
			if other.role == item && (other.value > c.value/2 || other.grid != nil) && !slices.Contains(sites, other.site) && len(sites) < 4 {
				sites = append(sites, other.site)
				if offer(shifted(in.with(i, c), i+1, other.site, cut)) {
					return true
				}
			}
		}
	}
	return false
}

// shifted moves the values of a read, or the cells of its grids, to the left for the rest of the case.
func shifted(tape []choice, from int, site int32, by int) []choice {
	for i := from; i < len(tape) && !isCase(tape[i]); i++ {
		c := &tape[i]
		if c.site == site && c.grid == nil {
			c.value -= by
		} else if c.site == site && c.grid.cols > by {
			old := c.grid
			c.grid = &grid{cols: old.cols - by}
			for row := 0; row < len(old.cells); row += old.cols {
				c.grid.cells = append(c.grid.cells, old.cells[row+by:row+old.cols]...)
			}
		}
	}
	return tape
}

// withEmptierGrids cuts parts out of a word. Of a board it empties cells, or takes out rows.
func (in *Input) withEmptierGrids(depth int, offer func([]choice) bool) bool {
	offered := 0
	for i, c := range in.tape {
		old := c.grid
		if old == nil || offered == 12 {
			continue
		}
		offered++
		offerCells := func(parts ...[]int16) bool {
			c.grid = &grid{old.cols, slices.Concat(parts...)}
			return !slices.Equal(c.grid.cells, old.cells) && offer(in.with(i, c))
		}
		cols := max(1, old.cols)
		if sizes.Cuts(len(old.cells)/cols, 0, depth, func(from, to int) bool { return offerCells(old.cells[:from*cols], old.cells[to*cols:]) }) ||
			old.cols > 0 && sizes.Cuts(len(old.cells), 0, depth, func(from, to int) bool {
				return offerCells(old.cells[:from], make([]int16, to-from), old.cells[to:])
			}) {
			return true
		}
	}
	return false
}

func (in *Input) withLowerChoices(offer func([]choice) bool) bool {
	for i := 0; i < len(in.tape) && len(in.tape) <= fewChoices; i++ {
		c := in.tape[i]
		for _, value := range slices.Compact([]int{0, c.value / 2, c.value - 1}) {
			if lower := c; value >= 0 && value < c.value && c.flags&isShape == 0 {
				lower.value = value
				if offer(in.with(i, lower)) {
					return true
				}
			}
		}
		for j := 0; c.grid != nil && j < len(c.grid.cells) && len(c.grid.cells) <= fewChoices; j++ {
			if emptier := c; c.grid.cells[j] != 0 {
				emptier.grid = &grid{c.grid.cols, slices.Clone(c.grid.cells)}
				emptier.grid.cells[j] = 0
				if offer(in.with(i, emptier)) {
					return true
				}
			}
		}
	}
	return false
}

// Steps is the number of rounds that Prefix can keep.
func (in *Input) Steps() int { return len(in.steps()) }

// Prefix ends the last case after so many rounds. It is nil if that is not valid.
func (in *Input) Prefix(rounds int) *Input {
	prefix := in.replay(in.without(in.steps()[rounds:]), nil)
	if prefix == nil || prefix.Steps() != rounds {
		return nil
	}
	return prefix
}

// Case is one case alone, from 0. It is nil if that is not valid.
func (in *Input) Case(i int) *Input {
	cases := in.spans(isCase)
	if len(cases) == 0 {
		return in
	}
	return in.replay(in.without(slices.Delete(cases, i, i+1)), nil)
}

// Join puts the cases of several inputs into one. It is nil if the problem does not allow that.
func Join(inputs []*Input) *Input {
	first, count := inputs[0], 0
	frame := first.spans(isCase)
	if len(frame) == 0 {
		return nil
	}
	tape := slices.Clone(first.tape[:frame[0].from])
	for _, in := range inputs {
		for _, s := range in.spans(isCase) {
			tape, count = append(tape, in.tape[s.from:s.to]...), count+1
		}
	}
	if joined := first.replay(append(tape, first.tape[frame[len(frame)-1].to:]...), nil); joined != nil && joined.Cases() == count {
		return joined
	}
	return nil
}

// Vary makes an input that differs in a few choices. It is nil if that is not valid.
func (in *Input) Vary(r *rand.Rand) *Input {
	c := &chooser{Rand: r, keyCount: 8}
	c.beginCase(sizes.Tiny, 0, 0)
	c.tries = 1
	tape := slices.Clone(in.tape)
	if rounds := slices.Concat(in.lists()...); len(rounds) > 0 && c.oneIn(3) {
		s := pick(c, rounds...)
		added := slices.Clone(tape[s.from:s.to])
		tape = slices.Delete(tape, s.from, s.to)
		if !c.oneIn(3) {
			tape = slices.Insert(tape, s.from, pick(c, slices.Concat(c.changed(slices.Clone(added)), added), slices.Concat(added, c.changed(slices.Clone(added))))...)
		}
	}
	for changes := c.IntN(3); changes >= 0; changes-- {
		tape = c.changed(tape)
	}
	return in.replay(tape, c)
}
