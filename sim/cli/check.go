package cli

import (
	"errors"
	"flag"
	"os"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/flags"
	"tetrisim/sim/term"
)

const runnerHelp = `  -timeout 2s       the time limit of one run
  -max-output 64    the output limit of one run, in MiB
  -tokens           ignore white space
`

const checkHelp = `Usage: tetrisim check [flags] PATH... [-- PROGRAM ARGS...]

Runs our solver, or the program, on each NAME.in under the paths and compares its
output with NAME.out or NAME.ans. Our solver takes -judge and the rule flags, and
the arguments in NAME.flags, one a line.

` + runnerHelp + `
Verdicts: AC right, WA wrong, PE wrong in white space only, RE crashed, TLE too slow,
OLE too much output. The exit status is 0 only if every case is AC.
`

// runnerFlags are the flags of the commands that run a program.
type runnerFlags struct {
	timeout   time.Duration
	maxOutput int
	tokens    bool
}

func (r *runnerFlags) register(set *flag.FlagSet) {
	r.timeout, r.maxOutput = 2*time.Second, 64
	set.Func("timeout", "", func(text string) (err error) {
		if r.timeout, err = time.ParseDuration(text); err != nil || r.timeout <= 0 {
			return errors.New("want a time with its unit, such as 2s or 500ms")
		}
		return nil
	})
	intFlag(set, &r.maxOutput, "max-output", 1, 1024)
	set.BoolVar(&r.tokens, "tokens", false, "")
}

func (r *runnerFlags) program(args []string) check.Program {
	return check.Program{Args: args, Timeout: r.timeout, MaxOutput: int64(r.maxOutput) << 20}
}

func (r *runnerFlags) comparer(context int) check.Comparer {
	return check.Comparer{Tokens: r.tokens, Color: term.WantsColor(os.Stdout), Context: context}
}

func runCheck(args []string) error {
	set, settings := newFlagSet(), flags.Settings{}
	settings.Register(set)
	var runner runnerFlags
	runner.register(set)
	strict := set.Bool("strict", false, "")
	paths, program, err := parse(set, args, checkHelp)
	if err != nil {
		return err
	}
	if _, err := settings.Problem(); err != nil {
		return usageError{err}
	}
	switch {
	case len(paths) == 0:
		return usagef("want a file or folder of cases")
	case program != nil && len(program) == 0:
		return usagef("want a program after --")
	case program != nil && *strict:
		return usagef("-strict is for our solver, so it cannot go with a program")
	}
	suite := check.Suite{Program: runner.program(program), Comparer: runner.comparer(2), UsesFlags: program == nil}
	if program == nil {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		suite.Program.Args = append([]string{self}, settings.Args()...)
		if *strict {
			suite.Program.Args = append(suite.Program.Args, "-strict")
		}
	}
	ctx, stop := interruptible()
	defer stop()
	return verdict(suite.Run(ctx, os.Stdout, paths))
}
