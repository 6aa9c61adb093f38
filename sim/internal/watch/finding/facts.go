// Package finding takes inputs, and whether a program failed on each. It gives a sentence on what happens
// in the right runs of the failing ones, and claims nothing but its counts.
package finding

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/lang/interp"
	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/internal/watch/narrate"
	"tetrisim/sim/internal/watch/steps"
	"tetrisim/sim/judge"
	"tetrisim/sim/kit"
)

// Facts are what the right run of an input has.
type Facts struct {
	Steps int // in all its cases

	has      map[string]cost // each completes "the input has ..."
	measures map[measure]int64
}

// A cost breaks a tie: the plainer condition is told.
type cost float64

const (
	ofWholeKind cost = iota - 1 // of which other facts are special cases
	ofEvent
	ofBranch
	ofPiece
	ofState
	ofValue
	ofMeasure
)

// A measure is a format for its value, such as "%s rows".
type measure struct {
	format  string
	isLeast bool // its least value in the input counts, not its greatest
}

// An Examiner runs inputs of one problem.
type Examiner struct {
	problem judge.Problem
	file    *source.File // nil for the standard format
	machine *interp.Machine
	naming  steps.Names
}

// NewExaminer prepares a problem.
func NewExaminer(problem judge.Problem) *Examiner {
	e := &Examiner{problem: problem}
	if problem.Format == nil {
		e.file, _ = source.Load(problem.File()) // it has been loaded before
		e.machine, e.naming = interp.New(e.file, interp.Options{Watched: true}), steps.NamesOf(e.file)
	}
	return e
}

// Examine takes an input that the solver takes.
func (e *Examiner) Examine(input []byte) Facts {
	c := &collector{Facts: Facts{has: map[string]cost{}, measures: map[measure]int64{}}, pieces: map[pieceFact]bool{}}
	follower := &narrate.Follower{OnEvent: c.event, OnStep: c.step, OnItem: c.item}
	if e.file == nil {
		actions := e.problem.Format.Rules.Actions()
		e.problem.Watch(bytes.NewReader(input), io.Discard, hooks.Listener(follower.Listen), func(text []byte, _ int64) {
			c.note(bytes.ContainsFunc(text, func(c rune) bool { return !judge.IsSeparator(c) && (c > 127 || actions[c] == sim.NoAction) }),
				"a character among the commands that is no command")
			c.raise("%s commands in a case", int64(len(text)))
		})
	} else {
		st := &hooks.Run{Reader: bytes.NewReader(input)}
		steps.Run(func(io *kit.IO) { e.machine.Solve(io, st) }, st, io.Discard, follower.Listen, e.naming)
		e.addBranches(c.Facts)
	}
	c.endCase()
	c.addPieces()
	for _, line := range bytes.Split(input, []byte("\n")) {
		c.raise("%s characters in a line", int64(len(line)))
	}
	return c.Facts
}

// A line of the file is quoted up to this length, and cut shorter to make room for its block's comment.
const maxQuoted, maxCode = 130, 60

func (e *Examiner) addBranches(f Facts) {
	for i, branch := range e.machine.Branches {
		if e.machine.Hits[i] == 0 {
			continue
		}
		at, price := branch.Start, ofValue
		if branch.Choice.IsValid() {
			price = ofBranch
			if strings.HasPrefix(e.file.Line(branch.Choice), "} else {") == strings.Contains(e.file.Line(branch.Choice), "} else { //") {
				at = branch.Choice
			}
		}
		text := e.file.Line(at)
		if _, comment, ok := strings.Cut(e.file.Line(branch.Start), "//"); ok && !strings.Contains(text, "//") {
			text = fmt.Sprintf("%.*s ... //%s", maxCode, text, comment)
		}
		if strings.Contains(text, "//") {
			price = ofEvent
		}
		if !strings.Contains(text, "io.Strict()") {
			f.has[fmt.Sprintf("a run that enters line %d of the problem's file (`%s`)", e.file.Position(at).Line, clipped(text))] = price
		}
	}
}

func clipped(text string) string {
	if kept := fmt.Sprintf("%.*s", maxQuoted, text); kept != text {
		return kept + "..."
	}
	return text
}
