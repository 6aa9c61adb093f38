// Package stress finds an input on which a program is wrong, shrinks it and says why.
//
//	passed, err := (&stress.Test{...}).Run(ctx, os.Stdout)
package stress

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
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
	Program   check.Program
	Reference *check.Program // nil for our solver
	Comparer  check.Comparer
	Seed      uint64
	Runs      int
	OutDir    string
	Repeat    func(seed uint64) string // the command that repeats one run
	Progress  io.Writer                // a terminal, or nil

	inputPath string
	slowest   time.Duration // of the runs that ended by themselves
}

// A trial is one input and what the program made of it.
type trial struct {
	input          gen.Input
	text, expected []byte
	run            check.Result
	verdict        check.Verdict
}

// Run stops at the first input that fails, and reports on it.
func (t *Test) Run(ctx context.Context, out io.Writer) (passed bool, err error) {
	dir, err := os.MkdirTemp("", "tetrisim-stress-")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	t.inputPath = filepath.Join(dir, "input")

	cases := 0
	for i := range t.Runs {
		t.show("run %d of %d", i+1, t.Runs)
		seed := t.Seed + uint64(i)
		got, err := t.trySeed(ctx, seed)
		if t.show(""); err != nil {
			return false, fmt.Errorf("seed %d: %w", seed, err)
		}
		if got.verdict != check.AC {
			fmt.Fprintf(out, "%s on run %d, seed %d. To repeat it:\n    %s\n", got.verdict, i+1, seed, t.Repeat(seed))
			return false, t.report(ctx, out, got, seed)
		}
		cases += got.input.Cases()
	}
	_, err = fmt.Fprintf(out, "No difference in %s (%s) from seed %d.\n", count(t.Runs, "run"), count(cases, "case"), t.Seed)
	return true, err
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// show replaces the line of progress.
func (t *Test) show(format string, args ...any) {
	if t.Progress != nil {
		fmt.Fprintf(t.Progress, "\r%-30s\r", fmt.Sprintf(format, args...))
	}
}

func (t *Test) trySeed(ctx context.Context, seed uint64) (trial, error) {
	input, err := t.Generator.Input(seed)
	if err != nil {
		return trial{}, err
	}
	return t.try(ctx, t.Program, input)
}

func (t *Test) try(ctx context.Context, program check.Program, input gen.Input) (got trial, err error) {
	got = trial{input: input, text: input.Bytes()}
	if got.expected, err = t.answer(ctx, got.text); err != nil {
		return got, err
	}
	if got.run, err = t.execute(ctx, program, got.text); err != nil {
		return got, err
	}
	if got.verdict = t.Comparer.Judge(got.expected, got.run); got.verdict != check.TLE {
		t.slowest = max(t.slowest, got.run.Time)
	}
	return got, nil
}

func (t *Test) execute(ctx context.Context, program check.Program, text []byte) (check.Result, error) {
	if err := os.WriteFile(t.inputPath, text, 0o600); err != nil {
		return check.Result{}, err
	}
	return program.Run(ctx, t.inputPath)
}

// answer is the reference's output.
func (t *Test) answer(ctx context.Context, text []byte) ([]byte, error) {
	if t.Reference == nil {
		var out bytes.Buffer
		err := t.Problem.Solve(bytes.NewReader(text), &out)
		return out.Bytes(), err
	}
	run, err := t.execute(ctx, *t.Reference, text)
	if err == nil && run.Fault != "" {
		err = fmt.Errorf("the reference failed (%s: %s)", run.Fault, run.Reason)
	}
	return check.Normalize(run.Stdout), err
}
