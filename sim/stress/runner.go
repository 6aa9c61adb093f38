package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tetrisim/sim/inputs"
	"tetrisim/sim/inputs/sizes"
	"tetrisim/sim/judge"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/lang"
)

// A runner makes every run of the program, and keeps what one stage has to know of the runs of another.
type runner struct {
	*Config
	progress func(format string, args ...any)

	slowest    judge.Result // the CPU time and the elapsed time of the runs that ended by themselves
	forgiven   []kind       // that have been reported, and no longer count
	isAlone    bool         // runs side by side have gone otherwise than alone, so no more are made
	clockCutIn bool         // on some budget
}

func (r *runner) forgive(k kind) { r.forgiven = append(r.forgiven, k) }

func (r *runner) noteTime(run judge.Result) {
	r.slowest.Time, r.slowest.Elapsed = max(r.slowest.Time, run.Time), max(r.slowest.Elapsed, run.Elapsed)
}

// quick is the program for the many runs that only steer a search. What they find is confirmed by rerun.
func (r *runner) quick() judge.Program { return r.Program.Quick() }

// isolate makes every later run alone, and in a process of its own.
func (r *runner) isolate() {
	r.isAlone = true
	r.Program.Warm.Close()
}

// plain starts a process for each run, and has no sanitizers.
func (r *runner) plain() judge.Program {
	program := r.Program
	program.Sanitized, program.DeeperArgs = nil, nil
	return program
}

func (r *runner) fails(got trial) bool { return got.verdict != judge.AC }

func (r *runner) jobs() int {
	if r.isAlone {
		return 1
	}
	return r.Jobs
}

// programFor is the quick program that shows a failure. One that hangs gets less time, since every such run takes all of it.
func (r *runner) programFor(failed trial) judge.Program {
	const spare, timesSlowest = 200 * time.Millisecond, 3
	program := r.quick()
	switch {
	case failed.run.Crash.IsMemoryError && r.Program.Sanitized != nil:
		return r.Program.Sanitized.WithoutLines()
	case failed.verdict == judge.TLE:
		program.Limits.CPU, program.Limits.Idle = spare+timesSlowest*r.slowest.Time, spare+timesSlowest*r.slowest.Elapsed
	}
	return program
}

// firstLook runs the input of a search. Its time and memory count unless it is small and the program can be kept warm.
// A warm run that fails is made again in a fresh process, and if that passes no more are made.
func (r *runner) firstLook(ctx context.Context, run int, got trial) (trial, error) {
	program, tier := r.Program, sizes.TierOf(r.seedOf(run))
	isSmall := r.isGenerated() && !r.IsLargest && tier < sizes.Large
	if isSmall && tier <= sizes.Small { // the judge's time is for its largest tests
		program.Limits.CPU = min(program.Limits.CPU, judge.EndlessOnSmallInput)
	}
	if !isSmall || run == 0 || program.Warm == nil {
		return r.judge(ctx, program, got)
	}
	warm, err := r.judge(ctx, program.Quick(), got)
	if err != nil || !r.fails(warm) || warm.verdict == judge.TLE { // timed will run that again
		return warm, err
	}
	got, err = r.judge(ctx, program, got)
	if err == nil && warm.run.WasWarm && !r.fails(got) {
		program.Warm.Close()
	}
	return got, err
}

// timed runs an input that was too slow again, and waits some more to see whether it ends.
func (r *runner) timed(ctx context.Context, slow trial) (trial, error) {
	const timesLonger, mostLonger = 3, 5 * time.Second
	limits, patient := slow.limits, r.Program
	patient.Limits = limits
	patient.Limits.CPU += min(timesLonger*limits.CPU, mostLonger)
	patient.Limits.Clock += min(timesLonger*limits.Clock, mostLonger)
	got, err := r.judge(ctx, patient, slow)
	got.limits = limits
	switch {
	case err == nil && slow.run.WasWarm && got.run.Time < limits.CPU/2 && !r.fails(got):
		r.Program.Warm.Close()
	case err != nil || got.verdict == judge.TLE:
	case limits.CPU > 0 && got.run.Time > limits.CPU:
		got.verdict, got.hasEnded, got.run.Reason = judge.TLE, true, fmt.Sprintf("it took %d ms of CPU time", got.run.Time.Milliseconds())
	case limits.Clock > 0 && got.run.Elapsed >= limits.Clock:
		got.verdict, got.hasEnded = judge.TLE, true
		got.run.Reason = fmt.Sprintf("it took %d ms, of which %d were CPU time, and -timeout is %v", got.run.Elapsed.Milliseconds(), got.run.Time.Milliseconds(), limits.Clock)
	}
	return got, err
}

// A trial is one input and what the program made of it.
type trial struct {
	input          inputs.Input
	isGiven        bool  // the text is a user's, and input is the same as we would write it
	unread         error // why there is no such input
	text, expected []byte
	run            judge.Result
	verdict        judge.Verdict
	limits         judge.Limits // of the run
	hasEnded       bool         // though it was too slow
}

// prepare gets the input of a seed.
func (r *runner) prepare(ctx context.Context, seed uint64) (got trial, err error) {
	if r.isGenerated() {
		got.input, err = r.Generator.Input(seed)
		if err == nil {
			got.text = got.input.Bytes()
		}
		return got, err
	}
	got.text, got.isGiven = r.Given, true
	if r.Maker != nil {
		maker := *r.Maker
		maker.Args, maker.Files = slices.Concat(maker.Args, []string{fmt.Sprint(seed)}), lang.Files{}
		got.text, err = r.output(ctx, "the generator", maker, nil)
		if err != nil {
			return got, err
		}
	}
	if len(bytes.TrimSpace(got.text)) == 0 {
		return got, errors.New("the input is empty")
	}
	function := r.Problem.Directives().Function
	isCall := function != nil && lang.IsSiteNotation(got.text)
	if isCall {
		if got.text, err = function.Input(got.text); err != nil {
			return got, fmt.Errorf("our solver refuses the input: %w", err)
		}
	}
	// Reading it also stops a problem file that would never end.
	got.input, got.unread = r.Generator.Read(got.text)
	if got.unread != nil && r.Reference == nil && !errors.Is(got.unread, inputs.ErrUnwritable) {
		return got, fmt.Errorf("our solver refuses the input: %w", got.unread)
	}
	if isCall && got.unread == nil {
		got.text = got.input.Bytes()
	}
	return got, nil
}

// try runs the reference and the program on an input.
func (r *runner) try(ctx context.Context, program judge.Program, input inputs.Input) (got trial, err error) {
	got = trial{input: input, text: input.Bytes()}
	if got.expected, err = r.answer(ctx, got.text, nil); err != nil {
		return got, err
	}
	return r.judge(ctx, program, got)
}

// rerun is a run that a verdict can rest on.
func (r *runner) rerun(ctx context.Context, got trial) (trial, error) {
	return r.judge(ctx, r.Program, got)
}

func (r *runner) judge(ctx context.Context, program judge.Program, got trial) (_ trial, err error) {
	if r.runInProcess != nil {
		got.run = r.runInProcess(got.text)
	} else if got.run, err = program.Examine(ctx, got.text); err != nil {
		return got, err
	}
	got.verdict, got.limits = r.Comparer.Judge(got.expected, got.run), program.Limits
	isForgiven := got.verdict == judge.PE && slices.Contains(r.forgiven, whiteSpace) ||
		got.verdict == judge.WA && slices.Contains(r.forgiven, extraLines) && r.Comparer.HasExtraLines(got.expected, got.run)
	if isForgiven {
		got.verdict = judge.AC
	}
	return got, nil
}

// answer is the reference's output. The listener, which may be nil, follows our solver.
func (r *runner) answer(ctx context.Context, text []byte, listener hooks.Listener) ([]byte, error) {
	var ours bytes.Buffer
	var err error
	if listener != nil {
		err = r.Problem.Watch(bytes.NewReader(text), &ours, listener, nil)
	} else if r.Reference == nil {
		err = r.Problem.Solve(bytes.NewReader(text), &ours)
	}
	if r.Reference == nil {
		return ours.Bytes(), err
	}
	answer, err := r.output(ctx, "the reference", *r.Reference, text)
	return judge.Normalize(answer), err
}

// output is that of a helper, which has to end well.
func (r *runner) output(ctx context.Context, helper string, program judge.Program, input []byte) ([]byte, error) {
	run, err := program.Run(ctx, input)
	if err == nil && run.Fault != "" {
		err = fmt.Errorf("%s failed (%s: %s)", helper, run.Fault, run.Reason)
		if len(run.Stderr) > 0 {
			err = fmt.Errorf("%w; its standard error:\n%s", err, strings.TrimSuffix(judge.Excerpt(run.Stderr), "\n"))
		}
	}
	return run.Stdout, err
}
