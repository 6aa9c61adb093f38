package tape

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"tetrisim/sim/internal/lang/source"
)

// A reach is what some inputs have exercised.
type reach struct {
	branches []bool
	locked   bool // a piece
}

func (p *Problem) noteReached(w *writer) {
	for i, hits := range p.machine.Hits {
		p.reach.branches[i] = p.reach.branches[i] || hits > 0
	}
	p.reach.locked = p.reach.locked || w.hasLocked()
}

func (w *writer) hasLocked() bool {
	return w.locked || slices.ContainsFunc(w.tape, func(c choice) bool { return c.flags&afterLock != 0 })
}

func reachOf(forks []*Problem) reach {
	all := reach{branches: make([]bool, len(forks[0].reach.branches))}
	for _, p := range forks {
		for i, isReached := range p.reach.branches {
			all.branches[i] = all.branches[i] || isReached
		}
		all.locked = all.locked || p.reach.locked
	}
	return all
}

func (r reach) parts() (reached int) {
	for _, isReached := range r.branches {
		if isReached {
			reached++
		}
	}
	return reached
}

// Unreached lists the parts of the file that no input of a problem or its forks has reached, as "line 7: text".
func Unreached(forks []*Problem) (lines []string) {
	p, reached, last := forks[0], reachOf(forks).branches, token.NoPos
	for i, branch := range p.machine.Branches {
		line := p.file.Position(branch.Start).Line
		continuesLast := i > 0 && !reached[i-1] && line <= p.file.Position(last).Line+2
		if !reached[i] && !continuesLast {
			lines = append(lines, fmt.Sprintf("line %d: %s", line, p.file.Line(branch.Start)))
		}
		last = branch.Start
	}
	return lines
}

// Weakness is empty unless the inputs of a problem and its forks have exercised almost nothing. Then it
// says so in full sentences, and names a read if holding that at one value is seen to help.
func Weakness(forks []*Problem) string {
	p := forks[0]
	lack := p.lack(reachOf(forks))
	if lack == "" {
		return ""
	}
	text := "These inputs test almost nothing: " + lack + "."
	if p.lack(p.reachWith(nil)) == "" { // other seeds do better, so no range is to blame
		return text
	}
	for _, read := range numberReadsOf(forks) {
		for _, value := range read.likelyValues() {
			if p.lack(p.reachWith(map[int32]int{read.site: value})) == "" {
				return fmt.Sprintf("%s They test more when %q is %d, so narrow its range of %d to %d in line %d of the problem's file.",
					text, read.what, value, read.least, read.most, p.file.Position(read.at).Line)
			}
		}
	}
	return text
}

func (p *Problem) lack(r reach) string {
	switch {
	case !r.locked && p.locksPieces():
		return "no piece locks"
	case 2*r.parts() < len(r.branches):
		return "most of the problem's file is never reached"
	}
	return ""
}

// locksPieces is false for a file with scratch boards: it may lock pieces only there, where nobody is told.
func (p *Problem) locksPieces() bool {
	return (p.calls("Board.Lock") || p.calls("Well.Drop")) && !p.calls("IO.NewScratchBoard")
}

func (p *Problem) calls(verb string) (isCalled bool) {
	source.Each(p.file.Syntax, func(node ast.Node) {
		if e, ok := node.(ast.Expr); ok && p.file.IsVerb(e, verb) != nil {
			isCalled = true
		}
	})
	return isCalled
}

// reachWith is that of a few small inputs in which some reads have fixed values.
func (p *Problem) reachWith(fixed map[int32]int) reach {
	const firstSeed, seeds = 20, 8
	trial := New(p.file)
	trial.fixed, trial.probes = fixed, p.probes
	for seed := range uint64(seeds) {
		if _, err := trial.Generate(firstSeed+seed, Options{}); err != nil {
			break
		}
	}
	return trial.reach
}

// A numberRead is a call of Int or Size, with the widest range that it has had.
type numberRead struct {
	site        int32
	what        string
	at          token.Pos
	least, most int
}

func (p *Problem) noteNumber(site int32, what string, least, most int) {
	if old, isKnown := p.numbers[site]; !isKnown || cmp.Or(cmp.Compare(least, old.least), cmp.Compare(old.most, most)) < 0 {
		p.numbers[site] = numberRead{site, what, p.machine.Pos(), least, most}
	}
}

// numberReadsOf is in the order of the file, whichever fork made which input.
func numberReadsOf(forks []*Problem) (reads []numberRead) {
	for _, p := range forks {
		for _, read := range p.numbers {
			reads = append(reads, read)
		}
	}
	slices.SortFunc(reads, func(a, b numberRead) int {
		return cmp.Or(cmp.Compare(a.site, b.site), cmp.Compare(a.least, b.least), cmp.Compare(b.most, a.most))
	})
	return slices.CompactFunc(reads, func(a, b numberRead) bool { return a.site == b.site })
}

func (r numberRead) likelyValues() []int {
	values := []int{0, 1, 4, 10, r.least, r.least/2 + r.most/2, r.most}
	return slices.DeleteFunc(values, func(v int) bool { return v < r.least || v > r.most })
}
