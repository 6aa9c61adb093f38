package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"tetrisim/sim/inputs"
	"tetrisim/sim/inputs/sizes"
	"tetrisim/sim/judge/build"
	"tetrisim/sim/stress"
	"tetrisim/sim/term"
)

const stressHelp = `Usage: tetrisim stress [flags] -- PROGRAM ARGS...

Gives the verdict that the judge would give. It compares the program with our solver on
generated inputs, up to the statement's largest, and holds it to the judge's limits. For a
wrong answer it shrinks the input, saves it, tells the right run and names a cause if it can
confirm one. The program may be a source file in C++, C, Python, Java, JavaScript or Go. It
takes -judge and the rule flags too. The exit status is 0 if the program passes.

  -runs 200         the number of inputs (3 under -max)
  -v                report everything, not only what fits on one screen
  -out DIR          where to save a failing input and its answer (default: here)
  -ref PROGRAM      a reference to take our place; arguments may follow after spaces
  -in FILE          take this one input, such as a judge's failed test
  -gen PROGRAM      take inputs from this generator, with the seed as its last argument
` + runnerHelp + generatorHelp

const usualRuns, runsOfLargest = 200, 3

// stressFlags are those that only stress has.
type stressFlags struct {
	runs             int
	verbose          bool
	outDir, input    string
	reference, maker []string
}

func (s *stressFlags) register(set *flag.FlagSet) {
	intFlag(set, &s.runs, "runs", 1, 1_000_000_000)
	set.BoolVar(&s.verbose, "v", false, "")
	set.StringVar(&s.outDir, "out", ".", "")
	set.StringVar(&s.input, "in", "", "")
	programFlag(set, &s.reference, "ref")
	programFlag(set, &s.maker, "gen")
}

// programFlag splits its value at spaces, unless that names a file.
func programFlag(set *flag.FlagSet, args *[]string, name string) {
	set.Func(name, "", func(text string) error {
		*args = strings.Fields(text)
		if len(*args) == 0 {
			return errors.New("want a program")
		}
		_, lookErr := exec.LookPath(text)
		if _, err := os.Stat(text); err == nil || lookErr == nil {
			*args = []string{text}
		}
		return nil
	})
}

// checkSource refuses the flags that shape inputs which are not ours to shape.
func (s *stressFlags) checkSource(set *flag.FlagSet) (err error) {
	own, others := "in", []string{"gen", "runs", "cases", "length", "max", "within", "avoid", "board"}
	if s.input == "" && s.maker == nil {
		return nil
	} else if s.input == "" {
		own, others = "gen", others[2:]
	}
	set.Visit(func(f *flag.Flag) {
		if slices.Contains(others, f.Name) {
			err = usagef("-%s cannot go with -%s, which gives the inputs", f.Name, own)
		}
	})
	return err
}

func runStress(args []string) error {
	set := newFlagSet()
	var g generatorFlags
	var runner runnerFlags
	var own stressFlags
	g.register(set)
	runner.register(set)
	own.register(set)
	operands, program, err := parse(set, args, stressHelp)
	if err != nil {
		return err
	}
	if len(operands) > 0 || len(program) == 0 {
		return usagef("want the program after --, as in 'tetrisim stress -- mine.cpp'")
	}
	if err := own.checkSource(set); err != nil {
		return err
	}
	problem, generator, err := g.generator()
	if err != nil {
		return err
	}
	if err := runner.adopt(problem, g.settings, program); err != nil {
		return err
	}
	usual := inputs.Options{Avoid: g.options.Avoid, Board: g.options.Board, Within: g.options.Within}
	test := stress.Config{
		Verbose: own.verbose, Jobs: runner.jobs, IsLargest: g.options != usual,
		Settings: g.settings, Problem: problem, Generator: generator,
		Seed: g.seed.value, Runs: cmp.Or(own.runs, usualRuns), OutDir: cmp.Or(own.outDir, "."), Command: commandLine,
		Repeat: func(seed uint64) string {
			kept := withoutFlags(set, args[:len(args)-len(program)], "seed", "runs")
			return commandLine(slices.Concat([]string{"stress", "-seed", fmt.Sprint(seed), "-runs", "1"}, kept, program))
		},
		Further: "-runs 2000",
	}
	switch {
	case own.input != "":
		test.Runs, test.Further = 1, "leave out -in, for inputs of ours"
		if !g.seed.given { // it only steers the search for a cause
			test.Seed = 0
		}
		test.Given, err = os.ReadFile(own.input)
		if err != nil {
			return err
		}
	case own.maker != nil:
		test.Further = "leave out -gen, for inputs of ours"
	case g.options.Max:
		test.Runs, test.Further = cmp.Or(own.runs, runsOfLargest), "leave out -max, for small inputs and lost games"
	case !g.seed.given:
		test.Seed -= test.Seed % sizes.Round // so that sizes grow from the start
	}
	// Each of thousands of small runs leaves a megabyte behind. This block makes collections rare, and is never touched.
	// A memory limit would do so too, but then collects without pause beside a large input.
	defer runtime.KeepAlive(make([]byte, 32<<20))
	debug.SetGCPercent(50)
	if term.IsTerminal(os.Stderr) {
		test.Progress = os.Stderr
	}
	defer runner.builder.Close()
	return untilInterrupted(func(ctx context.Context) error {
		if test.Program, err = runner.program(ctx, program, build.Request{Sanitizers: runner.sanitizers, KeepsWarm: true}); err != nil {
			return err
		}
		if test.Reference, err = runner.helper(ctx, own.reference); err != nil {
			return err
		}
		if test.Maker, err = runner.helper(ctx, own.maker); err != nil {
			return err
		}
		test.Comparer = runner.comparer(12, test.Program)
		return verdict(stress.Run(ctx, os.Stdout, test))
	})
}

// commandLine spells a run of this program for the user to copy.
func commandLine(args []string) string {
	if strings.Contains(os.Args[0], "go-build") { // a file that 'go run' removes
		return "go run . " + term.Quote(args)
	}
	return term.Quote(append([]string{os.Args[0]}, args...))
}
