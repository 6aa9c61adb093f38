package stress

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"tetrisim/sim/check"
	"tetrisim/sim/gen"
	"tetrisim/sim/judge"
)

// A trial is one input and what the program made of it.
type trial struct {
	input          gen.Input
	isGiven        bool  // the text is a user's, and input is the same as we would write it
	unread         error // why there is no such input
	text, expected []byte
	run            check.Result
	verdict        check.Verdict
}

// prepare gets the input of a seed.
func (t *Test) prepare(ctx context.Context, seed uint64) (got trial, err error) {
	if t.Given == nil && t.Maker == nil {
		got.input, err = t.Generator.Input(seed)
		if err == nil {
			got.text = got.input.Bytes()
		}
		return got, err
	}
	got.text, got.isGiven = t.Given, true
	if t.Maker != nil {
		maker := *t.Maker
		maker.Args = slices.Concat(maker.Args, []string{fmt.Sprint(seed)})
		got.text, err = t.output(ctx, "the generator", maker, nil)
		if err != nil {
			return got, err
		}
	}
	if len(bytes.TrimSpace(got.text)) == 0 {
		return got, errors.New("the input is empty")
	}
	// Reading it also stops a problem file that would never end.
	got.input, got.unread = t.Generator.Read(got.text)
	if got.unread != nil && t.Reference == nil && !errors.Is(got.unread, gen.ErrUnwritable) {
		return got, fmt.Errorf("our solver refuses the input: %w", got.unread)
	}
	return got, nil
}

func (t *Test) warnIfNotStrict(out io.Writer, got trial) {
	strict := t.Problem
	strict.Strict = true
	if !got.isGiven || got.unread != nil || t.warned {
		return
	}
	if err := strict.Solve(bytes.NewReader(got.text), io.Discard); err != nil {
		t.warned = true
		t.show("")
		fmt.Fprintf(out, "Note: -strict refuses this input, so a judge may never give one like it: %v\n", err)
	}
}

func (t *Test) try(ctx context.Context, program check.Program, input gen.Input) (trial, error) {
	return t.finish(ctx, program, trial{input: input, text: input.Bytes()}, nil)
}

// finish runs the reference and the program on a trial's text. The survey may be nil.
func (t *Test) finish(ctx context.Context, program check.Program, got trial, tried *survey) (_ trial, err error) {
	var watcher judge.Watcher
	if tried != nil {
		watcher = tried
		tried.begin()
	}
	got.expected, err = t.answer(ctx, got.text, watcher)
	if err != nil {
		return got, err
	}
	got.run, err = t.execute(ctx, program, got.text)
	if err != nil {
		return got, err
	}
	got.verdict = t.Comparer.Judge(got.expected, got.run)
	if got.verdict != check.TLE {
		t.slowest = max(t.slowest, got.run.Time)
	}
	if got.verdict != check.TLE && len(got.text) <= maxSample {
		t.quickest = min(cmp.Or(t.quickest, got.run.Time), got.run.Time)
	}
	return got, nil
}

func (t *Test) execute(ctx context.Context, program check.Program, text []byte) (check.Result, error) {
	if err := os.WriteFile(t.inputPath, text, 0o600); err != nil {
		return check.Result{}, err
	}
	return program.Run(ctx, t.inputPath)
}

// answer is the reference's output. The watcher, which may be nil, follows our solver.
func (t *Test) answer(ctx context.Context, text []byte, watcher judge.Watcher) ([]byte, error) {
	var ours bytes.Buffer
	if t.Reference == nil {
		err := t.Problem.Watch(bytes.NewReader(text), &ours, watcher, nil)
		return ours.Bytes(), err
	}
	if watcher != nil {
		t.Problem.Watch(bytes.NewReader(text), io.Discard, watcher, nil)
	}
	answer, err := t.output(ctx, "the reference", *t.Reference, text)
	return check.Normalize(answer), err
}

// output is that of a helper, which has to end well.
func (t *Test) output(ctx context.Context, helper string, program check.Program, input []byte) ([]byte, error) {
	run, err := t.execute(ctx, program, input)
	if err == nil && run.Fault != "" {
		err = fmt.Errorf("%s failed (%s: %s)", helper, run.Fault, run.Reason)
		if len(run.Stderr) > 0 {
			err = fmt.Errorf("%w; its standard error:\n%s", err, strings.TrimSuffix(check.Excerpt(run.Stderr), "\n"))
		}
	}
	return run.Stdout, err
}
