// Package gen makes valid random inputs that reach the rules' corners, and shrinks them.
//
//	generator, err := gen.New(problem, gen.Options{Rows: 20, Cols: 10})
//	input, err := generator.Input(seed)
//	os.Stdout.Write(input.Bytes())
package gen

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"

	"tetrisim/sim/judge"
)

// Options shape the inputs. A zero leaves the choice to chance.
type Options struct {
	Rows, Cols int
	Cases      int
	Length     int  // commands in a case; for a real problem, pieces
	Max        bool // what is left to chance goes to the problem's limits instead
	Avoid      Avoid
	Board      BoardStyle
}

// A Generator makes inputs for one problem. It and its inputs serve one goroutine.
type Generator struct {
	options  Options
	frame    *frame
	maxCases int // what Options.Max asks for
	makeCase func(r *rand.Rand) (testCase, bool)
}

// New returns an error if the problem has no generator or the options break its promises.
func New(problem judge.Problem, o Options) (*Generator, error) {
	if problem.Format != nil {
		return newStandard(*problem.Format, o)
	}
	p, ok := realProblems[problem.Name]
	if !ok {
		return nil, fmt.Errorf("%s has no generator", problem.Name)
	}
	if err := p.admits(o); err != nil {
		return nil, fmt.Errorf("%s %w", problem.Name, err)
	}
	return &Generator{o, &frame{counted: p.cases > 1, single: p.cases == 1}, p.cases, p.newMaker(o)}, nil
}

const (
	usualCases = 8 // at most
	attempts   = 200
)

// Input makes the input that belongs to a seed.
func (g *Generator) Input(seed uint64) (Input, error) {
	r := rand.New(rand.NewPCG(seed, 0x7e7215))
	count := 1 + r.IntN(usualCases)
	if g.options.Max || g.frame.single {
		count = g.maxCases
	}
	count = cmp.Or(g.options.Cases, count)
	in := Input{frame: g.frame}
	for failures := 0; len(in.cases) < count; {
		if c, ok := g.makeCase(r); ok {
			in.cases, failures = append(in.cases, c), 0
		} else if failures++; failures == attempts {
			return in, errors.New("found no case that keeps to -avoid under these rules and this size")
		}
	}
	return in, nil
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func between(r *rand.Rand, least, most int) int { return least + r.IntN(most-least+1) }

func oneIn(r *rand.Rand, n int) bool { return r.IntN(n) == 0 }

// choose is the number that was asked for, or else the limit under Max, or else the usual one.
func (o Options) choose(asked, limit, usual int) int {
	if o.Max {
		usual = limit
	}
	return cmp.Or(asked, usual)
}
