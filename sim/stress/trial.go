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
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/lang/directives"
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
		maker.Args, maker.Files = slices.Concat(maker.Args, []string{fmt.Sprint(seed)}), directives.Files{}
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

// finish runs the reference and the program on a trial's text. The listener may be nil.
func (t *Test) finish(ctx context.Context, program check.Program, got trial, listener hooks.Listener) (_ trial, err error) {
	if got.expected, err = t.answer(ctx, got.text, listener); err != nil {
		return got, err
	}
	return t.judge(ctx, program, got)
}

func (t *Test) rerun(ctx context.Context, got trial) (trial, error) {
	return t.judge(ctx, t.Program, got)
}

func (t *Test) judge(ctx context.Context, program check.Program, got trial) (_ trial, err error) {
	if t.runInProcess != nil {
		got.run = t.runInProcess(got.text)
	} else if got.run, err = execute(ctx, program, got.text); err != nil {
		return got, err
	}
	got.verdict = t.Comparer.Judge(got.expected, got.run)
	return got, nil
}

// execute keeps the input's file only while the program runs, so that Ctrl-C at any other time leaves none.
func execute(ctx context.Context, program check.Program, text []byte) (check.Result, error) {
	file, err := os.CreateTemp("", "tetrisim-input-")
	if err != nil {
		return check.Result{}, err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(text)
	if err := cmp.Or(err, file.Close()); err != nil {
		return check.Result{}, err
	}
	return program.Run(ctx, file.Name())
}

// answer is the reference's output. The listener, which may be nil, follows our solver.
func (t *Test) answer(ctx context.Context, text []byte, listener hooks.Listener) ([]byte, error) {
	var ours bytes.Buffer
	var err error
	if listener != nil {
		err = t.Problem.Watch(bytes.NewReader(text), &ours, listener, nil)
	} else if t.Reference == nil {
		err = t.Problem.Solve(bytes.NewReader(text), &ours)
	}
	if t.Reference == nil {
		return ours.Bytes(), err
	}
	answer, err := t.output(ctx, "the reference", *t.Reference, text)
	return check.Normalize(answer), err
}

// output is that of a helper, which has to end well.
func (t *Test) output(ctx context.Context, helper string, program check.Program, input []byte) ([]byte, error) {
	run, err := execute(ctx, program, input)
	if err == nil && run.Fault != "" {
		err = fmt.Errorf("%s failed (%s: %s)", helper, run.Fault, run.Reason)
		if len(run.Stderr) > 0 {
			err = fmt.Errorf("%w; its standard error:\n%s", err, strings.TrimSuffix(check.Excerpt(run.Stderr), "\n"))
		}
	}
	return run.Stdout, err
}
