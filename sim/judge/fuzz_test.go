package judge_test

import (
	"io"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"tetrisim/sim/judge"
	"tetrisim/sim/trace"
)

const (
	maxSeed   = 1500 // bytes; the fuzzer is slow on larger ones
	maxTraced = 200
)

var oneLineWithPosition = regexp.MustCompile(`^(line [1-9][0-9]*: [^\n]+)?$`)

// checkAnyInput holds a solver to what is true of every input: it ends in an answer or a
// line-numbered error, however the input is cut into reads, traced or not.
func checkAnyInput(t *testing.T, p judge.Problem, input string) {
	output, failure := solve(p, strings.NewReader(input))
	if !oneLineWithPosition.MatchString(failure) {
		t.Errorf("the error is %q", failure)
	}
	if slowOutput, slowFailure := solve(p, iotest.OneByteReader(strings.NewReader(input))); slowOutput != output || slowFailure != failure {
		t.Errorf("read whole: %q, %q\nby the byte: %q, %q", output, failure, slowOutput, slowFailure)
	}
	if len(input) <= maxTraced {
		var traced strings.Builder
		if p.Watch(strings.NewReader(input), &traced, trace.New(io.Discard), nil); traced.String() != output {
			t.Errorf("plain: %q\ntraced: %q", output, traced.String())
		}
	}
}

func fuzzProblem(f *testing.F, name string) {
	for _, g := range goldens(f, name+"/*") {
		f.Add(g.input[:min(len(g.input), maxSeed)])
		f.Add(g.input[:min(len(g.input), maxTraced)])
	}
	p := problemOf(f, "-judge", name)
	f.Fuzz(func(t *testing.T, input string) { checkAnyInput(t, p, input) })
}

func FuzzKickstart(f *testing.F) { fuzzProblem(f, "kickstart-2014") }
func FuzzSpoj(f *testing.F)      { fuzzProblem(f, "spoj-tetris2d") }
func FuzzHdu(f *testing.F)       { fuzzProblem(f, "hdu-5374") }
func FuzzCsp(f *testing.F)       { fuzzProblem(f, "csp-201604-2") }
func FuzzBoj(f *testing.F)       { fuzzProblem(f, "boj-20061") }
func FuzzTencent(f *testing.F)   { fuzzProblem(f, "tencent-2021") }
func FuzzLearntris(f *testing.F) { fuzzProblem(f, "learntris") }

// FuzzStandard crosses any input with the rules and the layout of any golden file.
func FuzzStandard(f *testing.F) {
	all := goldens(f, "standard/*")
	for i, g := range all {
		f.Add(uint8(i), g.input[:min(len(g.input), maxSeed)])
	}
	f.Fuzz(func(t *testing.T, rules uint8, input string) {
		checkAnyInput(t, all[int(rules)%len(all)].problem, input)
	})
}
