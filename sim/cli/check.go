package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"os"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/flags"
	"tetrisim/sim/internal/build"
	"tetrisim/sim/term"
)

const runnerHelp = `  -timeout 2s       the time limit of one run
  -max-output 64    the output limit of one run, in MiB
  -trim             ignore white space at the ends of lines and of the output
  -tokens           ignore all white space
  -sanitize         build C and C++ with the address and undefined-behaviour sanitizers
`

const checkHelp = `Usage: tetrisim check [flags] PATH... [-- PROGRAM ARGS...]

Runs our solver, or the program, on each input under the paths and compares its output
with the answer: 1.in with 1.ans or 1.out, input1.txt with output1.txt, and the like.
The program may be a source file in C++, C, Python, Java or Go. Our solver takes -judge,
-strict and the rule flags, and the arguments in NAME.flags, one a line.

` + runnerHelp + `
Verdicts: AC right, WA wrong, PE wrong in white space only, RE crashed, TLE too slow,
OLE too much output. The exit status is 0 only if every case is AC.
`

// runnerFlags are the flags of the commands that run a program.
type runnerFlags struct {
	timeout      time.Duration
	maxOutput    int
	tokens, trim bool
	workshop     build.Workshop
}

func (r *runnerFlags) register(set *flag.FlagSet) {
	r.timeout, r.maxOutput = 2*time.Second, 64
	set.Func("timeout", "", func(text string) (err error) {
		r.timeout, err = time.ParseDuration(text)
		if err != nil || r.timeout <= 0 {
			return errors.New("want a time with its unit, such as 2s or 500ms")
		}
		return nil
	})
	intFlag(set, &r.maxOutput, "max-output", 1, 1024)
	set.BoolVar(&r.tokens, "tokens", false, "")
	set.BoolVar(&r.trim, "trim", false, "")
	set.BoolVar(&r.workshop.Sanitize, "sanitize", false, "")
}

// program builds one if it is a source file. It is nil without arguments.
func (r *runnerFlags) program(ctx context.Context, args []string) (*check.Program, error) {
	if args == nil {
		return nil, nil
	}
	command, env, err := r.workshop.Command(ctx, args)
	return &check.Program{Args: command, Env: env, Timeout: r.timeout, MaxOutput: int64(r.maxOutput) << 20}, err
}

// checkSanitized comes after every program is built.
func (r *runnerFlags) checkSanitized() error {
	if r.workshop.Sanitize && !r.workshop.Sanitized {
		return usagef("-sanitize needs a C or C++ source file as the program")
	}
	return nil
}

func (r *runnerFlags) comparer(context int) check.Comparer {
	return check.Comparer{Tokens: r.tokens, Trim: r.trim, Color: term.WantsColor(os.Stdout), Context: context}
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
	suite := check.Suite{Comparer: runner.comparer(2), UsesFlags: program == nil}
	if program == nil {
		self, err := os.Executable()
		if err != nil {
			return err
		}
		program = append([]string{self}, settings.Args()...)
		if *strict {
			program = append(program, "-strict")
		}
	}
	ctx, stop := interruptible()
	defer stop()
	defer runner.workshop.Close()
	built, err := runner.program(ctx, program)
	if err := cmp.Or(err, runner.checkSanitized()); err != nil {
		return err
	}
	suite.Program = *built
	return verdict(suite.Run(ctx, os.Stdout, paths))
}
