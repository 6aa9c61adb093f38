// Package tape generates, shrinks and varies the inputs of a problem file, by running the file
// itself. An input is a tape of choices, which the file's reads round into text. Ranges and counts
// so hold by construction, and a broken promise rejects the choices that led to it.
//
//	problem := tape.New(file)
//	input, err := problem.Generate(seed, tape.Options{})
//	os.Stdout.Write(input.Text)
package tape

import (
	"bytes"
	"go/ast"
	"io"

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
	round
	end // of a cursor's rounds
)

type flags uint8

const (
	startsCase flags = 1 << iota
	afterLock        // it is the first choice since a piece locked
	isShape          // it is read before the rounds, as a size is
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
	reach    reach
	numbers  map[int32]numberRead
	probes   []probe
	fixed    map[int32]int // the values of the reads that a size was asked for
}

// New prepares a file.
func New(file *source.File) *Problem {
	p := &Problem{file: file, machine: interp.New(file, interp.Options{Strict: true, Watched: true, Undoable: true}), ranks: map[int32]uint8{}}
	p.reach.branches, p.numbers = make([]bool, len(p.machine.Branches)), map[int32]numberRead{}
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

// Cases is the number of cases.
func (in *Input) Cases() int { return max(1, len(in.spans(isCase))) }

// Strict reports whether the input is meant to keep every limit and promise.
func (in *Input) Strict() bool { return !in.waived.limits && len(in.waived.promises) == 0 }
