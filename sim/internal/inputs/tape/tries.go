package tape

import "slices"

func isKeyed(c choice) bool { return c.flags&isKey != 0 }

// nextTry hints at nothing, at the move before, or at a small change to that or to the best so far.
func (c *chooser) nextTry(best, lastMove []choice, tried int) []choice {
	asHint := func(move []choice) []choice {
		return slices.DeleteFunc(slices.Clone(move), func(old choice) bool { return old.role == end || old.role == round && !isKeyed(old) })
	}
	switch steers := slices.ContainsFunc(best, isKeyed); {
	case tried == 1 && (c.Max || steers || c.oneIn(3)):
		return asHint(lastMove)
	case steers && tried > 3 && tried%64 < 48 && !c.oneIn(3):
		return c.steeredAnew(asHint(best))
	case steers && tried > 3 && !c.oneIn(12):
		hint := c.changed(asHint(best))
		for c.oneIn(2) {
			hint = c.changed(hint)
		}
		return hint
	case tried < 4 || c.oneIn(3):
		return nil
	}
	return c.changed(asHint(best))
}

// steeredAnew presses some keys, then the one that brings a piece down, and then the last of a move.
func (c *chooser) steeredAnew(move []choice) (hint []choice) {
	down, last := move[slices.IndexFunc(move, isKeyed)], move[len(move)-1]
	down.value = c.scene.downKey(c.keyCount)
	rows := 0
	if len(c.scene.places) > 0 {
		rows, _ = c.scene.places[0].size()
	}
	press := func(key choice, times int) {
		for range times {
			hint = append(hint, key)
		}
	}
	press(down, c.IntN(2)*c.IntN(3))
	for range 3 {
		other := down
		other.value = c.IntN(c.keyCount)
		if other.value != down.value && other.value != last.value {
			press(other, c.between(1, pick(c, 2, 3, 5)))
		}
	}
	press(down, min(rows, longestMove/2))
	return append(hint, last)
}

// changedRun takes keys out of a run, makes it longer, or puts a run of another key before it.
func (c *chooser) changedRun(tape []choice, i int) []choice {
	from, to := i, i+1
	for from > 0 && isKeyed(tape[from-1]) && tape[from-1].value == tape[i].value {
		from--
	}
	for to < len(tape) && isKeyed(tape[to]) && tape[to].value == tape[i].value {
		to++
	}
	added, count := tape[i], pick(c, 1, 1, 2, 3, 5, 12)
	switch c.IntN(4) {
	case 0:
		return slices.Delete(tape, from, min(to, from+count))
	case 1:
	default:
		added.value, count = c.IntN(c.keyCount), c.between(1, 4)
		from = pick(c, from, to, slices.IndexFunc(tape, isKeyed))
	}
	for range count {
		tape = slices.Insert(tape, from, added)
	}
	return tape
}

// changed alters one choice of a tape, in place if it can.
func (c *chooser) changed(tape []choice) []choice {
	if len(tape) == 0 {
		return tape
	}
	i := c.IntN(len(tape))
	for n := 0; n < 8 && (tape[i].role != item && !isKeyed(tape[i]) || i > 0 && tape[i] == tape[i-1]); n++ {
		i = c.IntN(len(tape))
	}
	switch old := &tape[i]; {
	case isKeyed(*old) && !c.oneIn(8):
		return c.changedRun(tape, i)
	case old.grid != nil && old.grid.cols > 0 && !c.oneIn(4):
		old.grid = &grid{old.grid.cols, slices.Clone(old.grid.cells)}
		cell := &old.grid.cells[c.IntN(len(old.grid.cells))]
		if other := pick(c, old.grid.cells...); *cell != 0 && other != 0 && other != *cell {
			*cell = other
		} else {
			*cell = 1 - min(*cell, 1)
		}
	case old.grid == nil && old.value != redrawn && (old.flags&isShape != 0 || c.oneIn(2)):
		old.value = max(old.value+pick(c, -1, 1, 1, -2, 2), min(old.value, 0))
	default:
		old.value = redrawn
	}
	return tape
}

// backOff keeps the start of a move that was refused, up to one of its last rounds.
func (c *chooser) backOff(refused []choice) []choice {
	for i := len(refused) - 1; i > 0; i-- {
		if refused[i].role == round && !c.oneIn(4) {
			return slices.Clone(refused[:i])
		}
	}
	return nil
}
