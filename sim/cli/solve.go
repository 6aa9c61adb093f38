package cli

import (
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"

	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/solver"
	"tetrisim/sim/standard"
	"tetrisim/sim/term"
	"tetrisim/sim/watch"
)

func runSolve(args []string) error {
	set, settings := newFlagSet(), standard.Settings{}
	settings.Register(set)
	var tracing traceFlags
	tracing.register(set)
	strict := set.Bool("strict", false, "")
	showVersion := set.Bool("version", false, "")
	operands, afterDashes, err := parse(set, args, mainHelp)
	if err != nil {
		return err
	}
	if *showVersion {
		return write("tetrisim " + version() + "\n")
	}
	problem, err := solver.Choose(settings)
	if err != nil {
		return usageError{err}
	}
	problem.Strict = *strict
	in := os.Stdin
	switch files := slices.Concat(operands, afterDashes); {
	case len(files) > 1:
		return usagef("want a command or at most one file, found %q and %q", files[0], files[1])
	case len(files) == 1 && files[0] != "-":
		in, err = os.Open(files[0])
		if err != nil {
			return err
		}
		defer in.Close()
	}
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is a failed write like any other

	if problem.Format == nil && !tracing.on {
		debug.SetGCPercent(400) // most runs then end before a first collection
	}

	var listener hooks.Listener
	if tracing.on {
		listener = watch.NewTracer(os.Stderr, tracing.Part).Listen
	}
	if problem.Format == nil || !term.IsTerminal(os.Stderr) {
		return problem.Watch(in, os.Stdout, listener, nil)
	}
	skipped := watch.NewSkipped(problem.Format.Rules)
	err = problem.Watch(in, os.Stdout, listener, skipped.Scan)
	if warning := skipped.Warning(); warning != "" && err == nil {
		note(warning)
	}
	return err
}
