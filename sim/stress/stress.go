// Package stress takes a program and a problem. It gives a report: an input on which the program
// is wrong, shrunk and explained, or else what was tried.
//
//	passed, err := (&stress.Test{...}).Run(ctx, os.Stdout)
package stress

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/explain"
	"tetrisim/sim/flags"
	"tetrisim/sim/gen"
	"tetrisim/sim/internal/lang/directives"
	"tetrisim/sim/judge"
)

// A Test compares one program with a reference. Run i takes the input of seed Seed+i.
type Test struct {
	Settings   flags.Settings
	Problem    judge.Problem
	Generator  *gen.Generator
	Given      []byte         // an input to take in place of generated ones
	Maker      *check.Program // a generator to take in place of ours; the seed is its last argument
	Program    check.Program
	Reference  *check.Program // nil for our solver
	Comparer   check.Comparer
	Seed       uint64
	Runs       int
	OutDir     string
	Repeat     func(seed uint64) string   // the command that repeats one run
	Command    func(args []string) string // spells one of ours, if set
	Further    string                     // the flags that would test more, if any
	Progress   io.Writer                  // a terminal, or nil
	Jobs       int                        // runs at once; a failure is then confirmed alone
	Directives directives.Set             // for the judge's limits
	Verbose    bool                       // the report leaves nothing out for the sake of one screen
	// Sanitized, if set, builds the program with the sanitizers. Source is then its file.
	Sanitized func(context.Context) (check.Program, error)
	Source    string

	runInProcess func(text []byte) check.Result // set by our tests, in place of starting the program

	slowest    time.Duration    // of the runs that ended by themselves
	forgives   bool             // white space, once that has been reported
	warned     bool             // of an input that -strict refuses
	isAlone    bool             // runs side by side have gone otherwise than alone, so no more are made
	clockCutIn bool             // on some search
	passed     []explain.Sample // the first few, in the standard format
}

// Run goes on up to the first input that fails, and reports on it. After one that differs only
// in white space it looks for a worse one.
func (t *Test) Run(ctx context.Context, out io.Writer) (passed bool, err error) {
	t.forgives, t.warned, t.isAlone, t.clockCutIn, t.passed = false, false, false, false, nil
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	report := &stoppingWriter{out: out, stop: stop}
	passed, err = t.search(ctx, report)
	return passed, cmp.Or(report.err, err)
}

// A stoppingWriter ends the work once nobody reads of it.
type stoppingWriter struct {
	out  io.Writer
	stop func()
	err  error
}

func (w *stoppingWriter) Write(text []byte) (n int, err error) {
	n, err = w.out.Write(text)
	if err != nil {
		w.err = err
		w.stop()
	}
	return n, err
}

func (t *Test) fails(got trial) bool {
	return got.verdict != check.AC && (got.verdict != check.PE || !t.forgives)
}

func count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// show replaces the line of progress.
func (t *Test) show(format string, args ...any) {
	if t.Progress != nil {
		fmt.Fprintf(t.Progress, "\r%-40s\r", fmt.Sprintf(format, args...))
	}
}
