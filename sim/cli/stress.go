package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"tetrisim/sim/flags"
	"tetrisim/sim/stress"
	"tetrisim/sim/term"
)

const stressHelp = `Usage: tetrisim stress [flags] -- PROGRAM ARGS...

Compares the program with our solver on generated inputs. If they differ, it shrinks
the input, saves it, and names the command and the rule at fault where it can.
It takes -judge and the rule flags too. The exit status is 0 if nothing differs.

  -runs 200         the number of inputs (3 under -max)
  -out DIR          where to save a failing input and its answer (default: here)
  -ref PROGRAM      a reference to take our place; arguments may follow after spaces
` + runnerHelp + generatorHelp

func runStress(args []string) error {
	set := newFlagSet()
	var g generatorFlags
	var runner runnerFlags
	var runs int
	g.register(set)
	runner.register(set)
	intFlag(set, &runs, "runs", 1, 1_000_000_000)
	outDir := set.String("out", ".", "")
	var reference []string
	set.Func("ref", "", func(text string) error {
		if reference = strings.Fields(text); len(reference) == 0 {
			return errors.New("want a program")
		}
		if _, err := exec.LookPath(text); err == nil {
			reference = []string{text}
		}
		return nil
	})
	operands, program, err := parse(set, args, stressHelp)
	if err != nil {
		return err
	}
	if len(operands) > 0 || len(program) == 0 {
		return usagef("want the program after --, as in 'tetrisim stress -- python3 mine.py'")
	}
	problem, generator, err := g.generator()
	if err != nil {
		return err
	}
	test := &stress.Test{
		Settings: g.settings, Problem: problem, Generator: generator,
		Program: runner.program(program), Comparer: runner.comparer(12),
		Seed: g.seed.value, Runs: cmp.Or(runs, 200), OutDir: cmp.Or(*outDir, "."),
		Repeat: func(seed uint64) string {
			kept := withoutFlags(set, args[:len(args)-len(program)], "seed", "runs")
			return commandLine(slices.Concat([]string{"stress", "-seed", fmt.Sprint(seed), "-runs", "1"}, kept, program))
		},
	}
	if g.options.Max {
		test.Runs = cmp.Or(runs, 3)
	}
	if reference != nil {
		ref := runner.program(reference)
		test.Reference = &ref
	}
	if term.IsTerminal(os.Stderr) {
		test.Progress = os.Stderr
	}
	ctx, stop := interruptible()
	defer stop()
	return verdict(test.Run(ctx, os.Stdout))
}

// commandLine spells a run of this program for the user to copy.
func commandLine(args []string) string {
	if strings.Contains(os.Args[0], "go-build") { // a file that 'go run' removes
		return "go run . " + flags.Quote(args)
	}
	return flags.Quote(append([]string{os.Args[0]}, args...))
}
