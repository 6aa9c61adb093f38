package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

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

func intFlag(set *flag.FlagSet, value *int, name string, least, most int) {
	set.Func(name, "", func(text string) (err error) {
		*value, err = strconv.Atoi(text)
		if err != nil || *value < least || *value > most {
			return fmt.Errorf("want a number from %d to %d", least, most)
		}
		return nil
	})
}

// withoutFlags takes the named flags and their values out of arguments that parse accepted.
func withoutFlags(set *flag.FlagSet, args []string, names ...string) (kept []string) {
	for len(args) > 0 {
		n := flagLength(set, args[0])
		if name, _, _ := strings.Cut(strings.TrimLeft(args[0], "-"), "="); !slices.Contains(names, name) {
			kept = append(kept, args[:n]...)
		}
		args = args[n:]
	}
	return kept
}
