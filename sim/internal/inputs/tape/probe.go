package tape

import (
	"fmt"
	"slices"

	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/inputs/sizes"
	"tetrisim/sim/kit"
)

// boardSize is what a run shows of its first board, and of the reads that may have sized it.
type boardSize struct {
	known      bool
	rows, cols int // no rows for a well
	ranges     map[int32][2]int
}

func (s *boardSize) noteRange(site int32, least, most int) {
	if s.ranges == nil {
		s.ranges = map[int32][2]int{}
	}
	s.ranges[site] = [2]int{least, most}
}

// lengths is what a run shows of its lists.
type lengths struct{ mostCases, mostRounds int }

func (l *lengths) note(most int) {
	if l.mostRounds == 0 {
		l.mostRounds = most
	}
}

// A probe is what one small run showed.
type probe struct {
	sizes   boardSize
	lengths lengths
	tape    []choice
	repeats int
}

func rowsOf(run probe) int { return run.sizes.rows }
func colsOf(run probe) int { return run.sizes.cols }

// probe makes, once, a few small inputs of one case, for what they show.
func (p *Problem) probe() (runs []probe, err error) {
	for seed := uint64(len(p.probes)); seed < 8; seed++ {
		g := p.newGenerator(seed, Options{Cases: 1})
		p.run(nil, g.scene.listen, func(io *kit.IO, st *hooks.Run) {
			g.start(io, st)
			err = g.generate(sizes.Small, 0)
		})
		if err != nil {
			return nil, err
		}
		p.probes = append(p.probes, probe{g.sizes, g.chooser.lengths, g.tape, g.repeats})
	}
	return p.probes, nil
}

// An Unfit is an option that goes past the problem's limits. It reads as the end of a sentence about the problem.
type Unfit string

func (u Unfit) Error() string { return string(u) }

func unfit(format string, args ...any) error { return Unfit(fmt.Sprintf(format, args...)) }

// Admit checks the options, and fixes the size of the board unless that is 0 by 0. It reports
// whether the problem has no rows to fix.
func (p *Problem) Admit(o Options, rows, cols int) (isWell bool, err error) {
	if o.Cases <= 1 && o.Length <= 1 && rows == 0 {
		return false, nil
	}
	runs, err := p.probe()
	if err != nil {
		return false, err
	}
	var most lengths
	for _, g := range runs {
		most = lengths{max(most.mostCases, g.lengths.mostCases, 1), max(most.mostRounds, g.lengths.mostRounds, 1)}
	}
	switch {
	case o.Cases > most.mostCases:
		return false, unfit("takes -cases up to %d", most.mostCases)
	case o.Length > most.mostRounds:
		return false, unfit("takes -length up to %d", most.mostRounds)
	case max(1, o.Cases)*o.Length > maxChoices/8:
		return false, unfit("takes at most %d rounds in all its cases", maxChoices/8)
	case rows == 0:
		return false, nil
	}
	return runs[0].sizes.rows == 0, p.fixSize(runs, [2]int{rows, cols})
}

func (p *Problem) fixSize(runs []probe, asked [2]int) error {
	fixed := map[int32]int{}
	var least, most [2]int
	for axis, side := range []func(probe) int{rowsOf, colsOf} {
		site, isConstant := followedRead(runs, side)
		switch limits := runs[0].sizes.ranges[site]; {
		case isConstant && side(runs[0]) == 0:
			least[axis], most[axis] = 1, max(asked[axis], 1_000_000)
		case isConstant:
			least[axis], most[axis] = side(runs[0]), side(runs[0])
		case site < 0:
			return unfit("takes no -size: no read gives its board's")
		default:
			least[axis], most[axis], fixed[site] = limits[0], limits[1], asked[axis]
		}
	}
	switch {
	case !runs[0].sizes.known:
		return unfit("takes no -size: it has no board")
	case least[0] <= asked[0] && asked[0] <= most[0] && least[1] <= asked[1] && asked[1] <= most[1]:
		p.fixed = fixed
		return nil
	case least == most:
		return unfit("has a fixed size of %dx%d", most[0], most[1])
	}
	return unfit("takes -size from %dx%d to %dx%d", least[0], least[1], most[0], most[1])
}

// followedRead finds the read that a side rises and falls with, or -1.
func followedRead(runs []probe, side func(probe) int) (site int32, isConstant bool) {
	isConstant = true
	for _, g := range runs {
		isConstant = isConstant && side(g) == side(runs[0])
	}
	for _, first := range runs[0].tape {
		agreeing := 0
		for i := 0; i < len(runs) && first.flags&isShape != 0; i++ {
			g := runs[i]
			for _, c := range g.tape {
				if c.site == first.site && c.role == item {
					if side(g)-c.value == side(runs[0])-first.value {
						agreeing++
					}
					break
				}
			}
		}
		if agreeing == len(runs) {
			return first.site, isConstant
		}
	}
	return -1, isConstant
}

// A countRead is a number that tells the rounds of a Repeat, as n does in Repeat(n/4).
type countRead struct {
	site     int32
	perRound int
}

// countReadOf is zero if the probes show no such read.
func countReadOf(runs []probe) countRead {
	for _, first := range runs[0].tape {
		if first.flags&isShape == 0 || runs[0].repeats <= 0 || first.value < runs[0].repeats {
			continue
		}
		read := countRead{first.site, first.value / runs[0].repeats}
		disagrees := func(run probe) bool {
			i := slices.IndexFunc(run.tape, func(c choice) bool { return c.site == read.site })
			return i < 0 || run.tape[i].value/read.perRound != run.repeats
		}
		if !slices.ContainsFunc(runs, disagrees) {
			return read
		}
	}
	return countRead{}
}
