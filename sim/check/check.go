// Package check runs a program as a judge would, and compares what it prints with an answer.
//
//	suite := check.Suite{Program: check.Program{Args: argv, Timeout: time.Second, MaxOutput: 1 << 20}}
//	passed, err := suite.Run(ctx, os.Stdout, []string{"testdata"})
package check

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// unjudged marks a case whose own files are at fault.
const unjudged Verdict = "??"

// A Suite runs one program on files of cases.
type Suite struct {
	Program   Program
	Comparer  Comparer
	UsesFlags bool // the program is given the arguments in each NAME.flags
}

// Run reports on each input under the paths, against its answer. A path that gives no case is an error.
func (s Suite) Run(ctx context.Context, out io.Writer, paths []string) (passed bool, err error) {
	inputs, err := findCases(paths)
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

func (s Suite) runCase(ctx context.Context, c testCase) (verdict Verdict, report string, err error) {
	name := visible(c.input, false)
	notRun := func(why error) string { return fmt.Sprintf("%8s  %s: %s\n", "", name, visible(why.Error(), false)) }
	expected, program, err := s.load(c)
	if err != nil {
		return unjudged, notRun(err), nil
	}
	run, err := program.Run(ctx, c.input)
	if err != nil {
		return "", "", err
	}
	report = fmt.Sprintf("%5d ms  %s\n", run.Time.Milliseconds(), name)
	verdict = s.Comparer.Judge(expected, run)
	if verdict == WA && (!utf8.Valid(expected) || bytes.IndexByte(expected, 0) >= 0) { // UTF-16 is full of zero bytes
		return unjudged, notRun(fmt.Errorf("its answer %q is not UTF-8 text; save it as UTF-8", c.answer)), nil
	}
	if verdict != AC {
		report += s.Comparer.Explain(expected, run)
	}
	return verdict, report, nil
}

// load returns an input's answer, and the program with that case's arguments.
func (s Suite) load(c testCase) (expected []byte, program Program, err error) {
	program = s.Program
	if c.fault != nil {
		return nil, program, c.fault
	}
	input, err := os.Open(c.input)
	if err != nil {
		return nil, program, errors.Unwrap(err)
	}
	input.Close()
	expected, err = os.ReadFile(c.answer)
	if text, ended := bytes.CutSuffix(bytes.TrimRight(expected, " \r\n"), []byte("\x1a")); ended {
		expected = text
	}
	if err != nil || !s.UsesFlags {
		return expected, program, err
	}
	stem := strings.TrimSuffix(c.input, filepath.Ext(c.input))
	text, err := os.ReadFile(stem + ".flags")
	if errors.Is(err, fs.ErrNotExist) {
		text, err = os.ReadFile(stem + ".FLAGS")
	}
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
