package cli

import (
	"fmt"
	"io/fs"
	"strings"

	"tetrisim/sim/bundle"
	"tetrisim/sim/flags"
	"tetrisim/sim/judge"
)

const judgesHelp = `Usage: tetrisim judges

Lists the values of -judge, with each problem's title and where it is hosted.
`

func runJudges(args []string) error {
	if err := parseFlagsOnly(newFlagSet(), args, judgesHelp); err != nil {
		return err
	}
	var list strings.Builder
	for _, p := range append([]judge.Problem{judge.Standard(judge.Format{})}, judge.RealProblems()...) {
		fmt.Fprintf(&list, "%-15s %-22s %s\n", p.Name, p.Title, p.Host)
	}
	return write(list.String())
}

const bundleHelp = `Usage: tetrisim bundle [-judge NAME] [rule flags] > solution.go

Writes the solver for one problem as a single file that Go 1.12 or later compiles.
'tetrisim judges' lists the problems, and 'tetrisim -h' the rule flags.
`

func runBundle(args []string, sources fs.FS) error {
	set, settings := newFlagSet(), flags.Settings{}
	settings.Register(set)
	if err := parseFlagsOnly(set, args, bundleHelp); err != nil {
		return err
	}
	problem, err := settings.Problem()
	if err != nil {
		return usageError{err}
	}
	source, err := bundle.Make(sources, problem)
	if err != nil {
		return err
	}
	return write(string(source))
}
