// Package cli is the command line: flags, subcommands and exit statuses.
package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
)

const version = "1.0.0"

// The exit statuses.
const (
	exitOK          = 0
	exitFailure     = 1 // bad input, a failed write, or a program found wrong
	exitUsage       = 2
	exitInterrupted = 130
)

// A usageError is a mistake on the command line.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported fails a command that has already said why.
var errReported = errors.New("reported")

// Main runs a command line and returns the exit status. The sources are the submitted
// files, under their paths from the module's root.
func Main(args []string, sources fs.FS) int {
	commands := map[string]func([]string) error{
		"judges": runJudges,
		"bundle": func(args []string) error { return runBundle(args, sources) },
	}
	run, helpCommand := runSolve, "tetrisim -h"
	if len(args) > 0 && commands[args[0]] != nil {
		run, helpCommand, args = commands[args[0]], "tetrisim "+args[0]+" -h", args[1:]
	}
	err := run(args)
	switch {
	case err == nil || errors.Is(err, flag.ErrHelp):
		return exitOK
	case errors.Is(err, errReported):
		return exitFailure
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "tetrisim: interrupted")
		return exitInterrupted
	case errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "tetrisim: %v (see '%s')\n", err, helpCommand)
		return exitUsage
	}
	fmt.Fprintln(os.Stderr, "tetrisim:", describe(err))
	return exitFailure
}

// describe quotes the path in an error about a file, since it is the user's text.
func describe(err error) string {
	if pathErr, ok := err.(*fs.PathError); ok {
		return fmt.Sprintf("cannot %s %q: %v", pathErr.Op, pathErr.Path, pathErr.Err)
	}
	return err.Error()
}

func newFlagSet() *flag.FlagSet {
	set := flag.NewFlagSet("tetrisim", flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return set
}

// parse reads flags wherever they stand. It returns the other arguments, and apart from
// them those after "--". For -h it prints the help and returns flag.ErrHelp.
func parse(set *flag.FlagSet, args []string, help string) (operands, afterDashes []string, err error) {
	for len(args) > 0 {
		if args[0] == "--" {
			return operands, args[1:], nil
		}
		if len(args[0]) < 2 || args[0][0] != '-' {
			operands, args = append(operands, args[0]), args[1:]
			continue
		}
		n := min(len(args), flagLength(set, args[0]))
		if err := set.Parse(args[:n]); errors.Is(err, flag.ErrHelp) {
			return nil, nil, cmp.Or(write(help), err)
		} else if err != nil {
			return nil, nil, usageError{err}
		}
		args = args[n:]
	}
	return operands, nil, nil
}

// flagLength is 2 if the flag takes the next argument as its value, and otherwise 1.
func flagLength(set *flag.FlagSet, arg string) int {
	f := set.Lookup(strings.TrimLeft(arg, "-"))
	if f == nil {
		return 1
	}
	if b, ok := f.Value.(interface{ IsBoolFlag() bool }); ok && b.IsBoolFlag() {
		return 1
	}
	return 2
}

// parseFlagsOnly is parse for a command that takes nothing else.
func parseFlagsOnly(set *flag.FlagSet, args []string, help string) error {
	operands, afterDashes, err := parse(set, args, help)
	if extra := slices.Concat(operands, afterDashes); len(extra) > 0 {
		return usagef("unexpected argument %q", extra[0])
	}
	return err
}

func write(text string) error {
	_, err := io.WriteString(os.Stdout, text)
	return err
}

// interruptible returns a context that ends when the user or the system asks us to stop.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
