// Package stress finds an input on which a program is wrong, shrinks it and says why.
//
//	passed, err := (&stress.Test{...}).Run(ctx, os.Stdout)
package stress

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/flags"
	"tetrisim/sim/gen"
	"tetrisim/sim/judge"
)

// A Test compares one program with a reference. Run i takes the input of seed Seed+i.
type Test struct {
	Settings  flags.Settings
	Problem   judge.Problem
	Generator *gen.Generator
	Given     []byte         // an input to take in place of generated ones
	Maker     *check.Program // a generator to take in place of ours; the seed is its last argument
	Program   check.Program
	Reference *check.Program // nil for our solver
	Comparer  check.Comparer
	Seed      uint64
	Runs      int
	OutDir    string
	Repeat    func(seed uint64) string   // the command that repeats one run
	Command   func(args []string) string // spells one of ours, if set
	Further   string                     // the flags that would test more, if any
	Progress  io.Writer                  // a terminal, or nil

	inputPath string
	slowest   time.Duration // of the runs that ended by themselves
	quickest  time.Duration // of those on small inputs: the time that the program takes to start
	forgives  bool          // white space, once that has been reported
	warned    bool          // of an input that -strict refuses
}

// Run goes on up to the first input that fails, and reports on it. After one that differs only
// in white space it looks for a worse one.
func (t *Test) Run(ctx context.Context, out io.Writer) (passed bool, err error) {
	dir, err := os.MkdirTemp("", "tetrisim-stress-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	t.inputPath, t.forgives, t.warned = filepath.Join(dir, "input"), false, false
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

func (t *Test) search(ctx context.Context, out io.Writer) (passed bool, err error) {
	var tried survey
	var ahead func() (trial, error)
	for i := range t.Runs {
		t.show("run %d of %d", i+1, t.Runs)
		seed := t.Seed + uint64(i)
		if ahead == nil {
			ahead = sync.OnceValues(func() (trial, error) { return t.prepare(ctx, seed) })
		}
		got, err := ahead()
		ahead = nil
		if err == nil {
			if i+1 < t.Runs && !got.isGiven && len(got.text) < 1<<20 { // our next input is made while the program runs
				ahead = sync.OnceValues(func() (trial, error) { return t.prepare(ctx, seed+1) })
				go ahead()
			}
			t.warnIfNotStrict(out, got)
			got, err = t.finish(ctx, t.Program, got, &tried)
		}
		t.show("")
		if err != nil && t.Given != nil {
			return false, err
		} else if err != nil {
			return false, fmt.Errorf("seed %d: %w", seed, err)
		}
		if !t.fails(got) {
			continue
		}
		if ahead != nil {
			ahead() // the report needs the generator
		}
		if t.Given != nil {
			fmt.Fprintf(out, "%s on the input given.\n", got.verdict)
		} else {
			fmt.Fprintf(out, "%s on run %d, seed %d. To repeat it:\n    %s\n", got.verdict, i+1, seed, t.Repeat(seed))
		}
		if err := t.report(ctx, out, got, seed); err != nil || got.verdict != check.PE {
			return false, err
		}
		t.forgives = true
		fmt.Fprintln(out)
	}
	t.summarize(out, &tried)
	return !t.forgives, nil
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
