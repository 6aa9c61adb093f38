package bot

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"

	"tetrisim/sim/inputs/tape"
	"tetrisim/sim/kit"
	"tetrisim/sim/lang"
	"tetrisim/sim/lang/interp"
)

// A reach is what some inputs have exercised.
type reach struct {
	branches   []bool
	locked     bool // a piece
	hasAnswers bool // other than that of the plainest input
	reads      map[int32]tape.Read
	highest    map[int32]int // by site: a number, or the length of a list
}

func newReach(branches []interp.Branch) reach {
	return reach{branches: make([]bool, len(branches)), reads: map[int32]tape.Read{}, highest: map[int32]int{}}
}

func (r *reach) note(in *tape.Input, reads map[int32]tape.Read) {
	for i, n := range in.Hits {
		r.branches[i] = r.branches[i] || n > 0
	}
	r.locked = r.locked || in.HasMove()
	r.addReads(reads)
	rounds := map[int32]int{}
	for _, c := range in.Choices() {
		switch {
		case c.Role == tape.Round:
			rounds[c.Site]++
			r.highest[c.Site] = max(r.highest[c.Site], rounds[c.Site])
		case c.Role == tape.End:
			rounds[c.Site] = 0
		case c.IsShape():
			r.highest[c.Site] = max(r.highest[c.Site], c.Value)
		}
	}
}

func (r *reach) addReads(reads map[int32]tape.Read) {
	for _, read := range reads {
		widen(r.reads, read)
	}
}

// widen keeps a read with the widest range that it has had.
func widen(reads map[int32]tape.Read, read tape.Read) {
	if old, isKnown := reads[read.Site]; isKnown {
		read.Least, read.Most = min(read.Least, old.Least), max(read.Most, old.Most)
	}
	reads[read.Site] = read
}

// reachOf does not depend on which fork made which input.
func reachOf(forks []*Bot) reach {
	all := newReach(forks[0].problem.Machine.Branches)
	for _, b := range forks {
		for i, isReached := range b.reach.branches {
			all.branches[i] = all.branches[i] || isReached
		}
		for site, value := range b.reach.highest {
			all.highest[site] = max(all.highest[site], value)
		}
		all.locked, all.hasAnswers = all.locked || b.reach.locked, all.hasAnswers || b.reach.hasAnswers
		all.addReads(b.reach.reads)
	}
	return all
}

func (r reach) readsInOrder() (reads []tape.Read) {
	for _, read := range r.reads {
		reads = append(reads, read)
	}
	slices.SortFunc(reads, func(a, b tape.Read) int { return cmp.Compare(a.Site, b.Site) })
	return reads
}

// parts gives the places, among the branches, of the notes and of the others that an answer rests on.
func (b *Bot) parts() (parts []int) {
	counts := map[token.Pos]bool{}
	b.file.Needed(false).Each(func(node ast.Node) {
		for _, s := range lang.StatementsOf(node) {
			counts[s.Pos()] = true
		}
	})
	entered := map[*lang.Func]bool{b.file.Entry: true}
	var visit func(ast.Node) bool
	visit = func(node ast.Node) bool { // the notes that a run passes though it tells no story
		if call, ok := node.(*ast.CallExpr); ok && b.file.IsVerb(call, "IO.Note") != nil {
			counts[call.Pos()] = true
		} else if ok && b.file.Callee(call) != nil && !entered[b.file.Callee(call)] {
			entered[b.file.Callee(call)] = true
			ast.Inspect(b.file.Callee(call).Body, visit)
		}
		return !b.file.IsGuarded(node)
	}
	ast.Inspect(b.file.Entry.Body, visit)
	for i, branch := range b.problem.Machine.Branches {
		if branch.Edge == nil && counts[branch.Start] {
			parts = append(parts, i)
		}
	}
	return parts
}

// A Reach says what some inputs exercise of a file.
type Reach struct {
	Notes, Branches, MissedNotes, MissedBranches int
	// Unreached has the form "line 7: text". A file with notes is spoken of by those alone.
	Unreached   []string
	UnmetLimits []string // of the statement, which the inputs have stayed below
}

// Gaps words what was missed, with so many lines of each kind at most.
func (r Reach) Gaps(most int) (lines []string) {
	for _, line := range r.Unreached[:min(len(r.Unreached), most)] {
		lines = append(lines, "Never reached in the problem's file: "+line)
	}
	if len(r.Unreached) > most {
		lines = append(lines, fmt.Sprintf("Never reached: %d more.", len(r.Unreached)-most))
	}
	for _, line := range r.UnmetLimits[:min(len(r.UnmetLimits), most)] {
		lines = append(lines, fmt.Sprintf("Not tested at its limit: %s.", line))
	}
	return lines
}

// ReachOf is that of some inputs of a bot and its forks, or without any that of all which they have made or read.
func ReachOf(forks []*Bot, inputs ...*tape.Input) (told Reach) {
	b, r := forks[0], reachOf(forks)
	if inputs != nil {
		reads := r.reads
		r = newReach(b.problem.Machine.Branches)
		for _, in := range inputs {
			r.note(in, reads)
		}
	}
	lastMissed := -3 // its line
	for _, i := range b.parts() {
		branch := b.problem.Machine.Branches[i]
		all, missed, line := &told.Branches, &told.MissedBranches, b.file.Position(branch.Start).Line
		if branch.Note != "" {
			all, missed = &told.Notes, &told.MissedNotes
		}
		if *all++; r.branches[i] {
			lastMissed = -3
			continue
		}
		if *missed++; branch.Note != "" {
			told.Unreached = append(told.Unreached, fmt.Sprintf("line %d: %q", line, branch.Note))
		} else if line > lastMissed+2 && !b.file.CallsVerb("IO.Note") {
			told.Unreached = append(told.Unreached, fmt.Sprintf("line %d: %s", line, b.file.Line(branch.Start)))
		}
		lastMissed = line
	}
	told.UnmetLimits = b.unmetLimits(r)
	return told
}

// Worths gives what it is worth to reach each branch: much for a note or a line, and a little for the edge of a comparison.
func (b *Bot) Worths() []int {
	const ofPart = 100
	worths := make([]int, len(b.problem.Machine.Branches))
	for i, branch := range b.problem.Machine.Branches {
		if branch.Edge != nil {
			worths[i] = 1
		}
	}
	for _, i := range b.parts() {
		worths[i] = ofPart
	}
	return worths
}

func (b *Bot) unmetLimits(all reach) (lines []string) {
	for _, read := range all.readsInOrder() {
		highest, isSize := all.highest[read.Site]
		isStated := read.IsLimit && read.Least >= 0 && read.Most < kit.NoLimit && b.hasConstantLimit(read)
		if isSize && isStated && highest < read.Most {
			lines = append(lines, fmt.Sprintf("%s went up to %d, and may be %d", read.What, highest, read.Most))
		}
	}
	return lines
}

// hasConstantLimit is false of a read whose limit comes of the input, so that the widest that it has had may not be the widest.
func (b *Bot) hasConstantLimit(read tape.Read) (isConstant bool) {
	lang.Each(b.file.Syntax, func(call *ast.CallExpr) {
		if call.Fun.Pos() <= read.At && read.At < call.Fun.End() && len(call.Args) > 0 {
			isConstant = b.file.Constant(call.Args[len(call.Args)-1]) != nil
		}
	})
	return isConstant
}
