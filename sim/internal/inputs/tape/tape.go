// Package tape generates, shrinks and varies the inputs of a problem file, by running the file
// itself. An input is a tape of choices, which the file's reads turn into text. Ranges and counts
// so hold by construction, and a broken promise rejects the choices that led to it.
//
//	problem := tape.New(file)
//	input, err := problem.Generate(seed, tape.Options{})
//	os.Stdout.Write(input.Text)
package tape

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"io"
	"slices"

	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/lang/interp"
	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/kit"
)

// A choice is one item of an input, or one answer of a cursor.
type choice struct {
	value int   // a number, or a place in a list of names
	grid  *grid // instead, for a word, a picture or a board
	site  int32 // the read, or the call that made the cursor
	role  role
	rank  uint8 // of a cursor: one that the file makes later is inside those made before
	flags flags
}

type role uint8

const (
	item role = iota
	turn
	end // of a cursor's turns
)

type flags uint8

const (
	startsCase flags = 1 << iota
	afterLock        // it is the first choice since a piece locked
	isShape          // it is read before the turns, as a size is
	isKey
)

// A grid holds colours, or for a word places in its list. It is never changed.
type grid struct {
	cols  int
	cells []int16
}

// An Input is a valid one.
type Input struct {
	Text []byte

	problem *Problem
	tape    []choice
	waived  waivers
	hidden  bool // a piece comes to rest above the top, where no answer shows it
}

// waivers lists what an input that was given, not generated, does not keep to.
type waivers struct {
	promises map[string]bool
	limits   bool
}

// A Problem makes the inputs of one file. It serves one goroutine.
type Problem struct {
	file     *source.File
	machine  *interp.Machine
	promises []ast.Node
	ranks    map[int32]uint8
	reached  []bool
	probes   []probe
	fixed    map[int32]int // the values of the reads that a size was asked for
}

// New prepares a file.
func New(file *source.File) *Problem {
	p := &Problem{file: file, machine: interp.New(file, interp.Options{Strict: true, Watched: true, Undoable: true}), ranks: map[int32]uint8{}}
	p.reached = make([]bool, len(p.machine.Branches))
	source.Each(file.Syntax, func(node ast.Node) {
		if e, ok := node.(ast.Expr); ok && file.IsVerb(e, "IO.Promise") != nil || file.IsStrictBlock(node) {
			p.promises = append(p.promises, node)
		}
	})
	return p
}

// Fork returns a problem with the same size asked for, which serves another goroutine.
func (p *Problem) Fork() *Problem {
	other := New(p.file)
	if other.fixed = p.fixed; p.fixed != nil {
		other.probes = p.probes // they were made before the size was fixed
	}
	return other
}

// inPromise reports whether the machine is working one out.
func (p *Problem) inPromise() bool {
	at := p.machine.Pos()
	for _, node := range p.promises {
		if node.Pos() <= at && at < node.End() {
			return true
		}
	}
	return false
}

func (p *Problem) rankOf(site int32) uint8 {
	if _, known := p.ranks[site]; !known {
		p.ranks[site] = uint8(min(len(p.ranks), 255))
	}
	return p.ranks[site]
}

// run calls the work inside kit.Run, on a text that may be empty.
func (p *Problem) run(text []byte, listener hooks.Listener, work func(*kit.IO, *hooks.Run)) error {
	st := &hooks.Run{Reader: bytes.NewReader(text), Strict: text == nil, Listener: listener}
	p.machine.Gate = nil
	return kit.Run(func(io *kit.IO) { work(io, st) }, st, io.Discard)
}

func (p *Problem) noteReached() {
	for i, hits := range p.machine.Hits {
		p.reached[i] = p.reached[i] || hits > 0
	}
}

// Unreached lists the parts of the file that no input of a problem or its forks has reached, as "line 7: text".
func Unreached(forks []*Problem) (lines []string) {
	if forks == nil {
		return nil
	}
	reached := func(i int) bool { return slices.ContainsFunc(forks, func(p *Problem) bool { return p.reached[i] }) }
	p, last := forks[0], token.NoPos
	for i, branch := range p.machine.Branches {
		if !reached(i) && (i == 0 || reached(i-1) || p.file.Position(branch.Start).Line > p.file.Position(last).Line+2) {
			lines = append(lines, fmt.Sprintf("line %d: %s", p.file.Position(branch.Start).Line, p.file.Line(branch.Start)))
		}
		last = branch.Start
	}
	return lines
}

// Cases is the number of cases.
func (in *Input) Cases() int { return max(1, len(in.spans(isCase))) }

// Strict reports whether the input is meant to keep every limit and promise.
func (in *Input) Strict() bool { return !in.waived.limits && len(in.waived.promises) == 0 }
