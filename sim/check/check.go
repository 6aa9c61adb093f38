// Package check runs a program as a judge would, and compares what it prints with an answer.
//
//	suite := check.Suite{Program: check.Program{Args: argv, Timeout: time.Second, MaxOutput: 1 << 20}}
//	passed, err := suite.Run(ctx, os.Stdout, []string{"testdata"})
package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// unjudged marks a case whose own files are at fault.
const unjudged Verdict = "??"

// A Suite runs one program on files of cases.
type Suite struct {
	Program   Program
	Comparer  Comparer
	UsesFlags bool // the program is given the arguments in each NAME.flags
}

// Run reports on each NAME.in under the paths, against NAME.out or NAME.ans.
func (s Suite) Run(ctx context.Context, out io.Writer, paths []string) (passed bool, err error) {
	inputs, err := findInputs(paths)
	if err != nil {
		return false, err
	}
	counts := map[Verdict]int{}
	for _, input := range inputs {
		verdict, report, err := s.runCase(ctx, input)
		if err != nil {
			return false, err
		}
		counts[verdict]++
		if _, err := fmt.Fprintf(out, "%s %s", s.Comparer.label(verdict), report); err != nil {
			return false, err
		}
	}
	summary := []string{fmt.Sprintf("%d of %d passed", counts[AC], len(inputs))}
	for _, v := range []Verdict{WA, PE, RE, TLE, OLE} {
		if counts[v] > 0 {
			summary = append(summary, fmt.Sprintf("%d %s", counts[v], v))
		}
	}
	if counts[unjudged] > 0 {
		summary = append(summary, fmt.Sprintf("%d not run", counts[unjudged]))
	}
	_, err = fmt.Fprintln(out, strings.Join(summary, ", "))
	return counts[AC] == len(inputs), err
}

func (s Suite) runCase(ctx context.Context, input string) (verdict Verdict, report string, err error) {
	name := visible(input, false)
	expected, program, err := s.load(input)
	if err != nil {
		return unjudged, fmt.Sprintf("%8s  %s: %s\n", "", name, visible(err.Error(), false)), nil
	}
	run, err := program.Run(ctx, input)
	if err != nil {
		return "", "", err
	}
	report = fmt.Sprintf("%5d ms  %s\n", run.Time.Milliseconds(), name)
	if verdict = s.Comparer.Judge(expected, run); verdict != AC {
		report += s.Comparer.Explain(expected, run)
	}
	return verdict, report, nil
}

// load returns an input's answer, and the program with that case's arguments.
func (s Suite) load(input string) (expected []byte, program Program, err error) {
	program = s.Program
	if expected, err = readBeside(input, ".out", ".ans"); errors.Is(err, fs.ErrNotExist) {
		err = errors.New("no answer: neither a .out nor a .ans file is beside it")
	}
	if err != nil || !s.UsesFlags {
		return expected, program, err
	}
	text, err := readBeside(input, ".flags")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, program, err
	}
	args, err := parseFlags(text)
	if err != nil {
		return nil, program, fmt.Errorf("its .flags file, %w", err)
	}
	program.Args = slices.Concat(program.Args, args)
	return expected, program, nil
}
