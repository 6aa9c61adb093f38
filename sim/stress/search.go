package stress

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/internal/jobs"
	"tetrisim/sim/internal/usage"
)

// A search goes through the seeds in order, several at a time, until one fails.
type search struct {
	*Test
	out      io.Writer
	coverage coverage
	meter    usage.Meter
	caveats  map[string]int // the runs that each applies to
}

// An attempt is a trial of one seed, with what its input tests, or else why there is none.
type attempt struct {
	trial
	coverage coverage
	atLimits bool // of the statement, though the largest inputs were not asked for
	err      error
}

// isExcused is true of a run that is too slow at the limits: judges give more time to some languages, and
// their tests may be smaller.
func (a attempt) isExcused() bool { return a.atLimits && a.verdict == check.TLE }

func (t *Test) search(ctx context.Context, out io.Writer) (passed bool, err error) {
	s := &search{Test: t, out: out, meter: usage.Meter{Judge: t.Directives}, caveats: map[string]int{}}
	fmt.Fprintln(out, t.heading())
	for i := 0; i < t.Runs; i++ {
		var got attempt
		i = jobs.InOrder(ctx, s.workers(), i, t.Runs, s.attempt, func(i int, a attempt) bool {
			got = a
			return s.take(i, a)
		})
		t.show("")
		if i == t.Runs {
			break
		}
		if got.err == nil && s.workers() > 1 {
			got.trial, got.err = s.repeatAlone(ctx, got.trial, i)
		}
		if got.err != nil && t.Given != nil {
			return false, got.err
		} else if got.err != nil {
			return false, fmt.Errorf("seed %d: %w", t.seedOf(i), got.err)
		}
		s.count(got)
		if !t.fails(got.trial) || got.isExcused() {
			continue
		}
		if goOn, err := s.examine(ctx, got.trial, i); !goOn {
			return false, err
		}
	}
	s.summarize()
	return !t.forgives, nil
}

func (t *Test) jobs() int {
	if t.isAlone {
		return 1
	}
	return t.Jobs
}

func (s *search) workers() int { return min(s.jobs(), s.Runs) }

func (t *Test) seedOf(run int) uint64 { return t.Seed + uint64(run) }

// heading names the problem, so that a forgotten -judge is seen.
func (t *Test) heading() string {
	text := fmt.Sprintf("Problem: %s.", quoted(t.Problem.Name))
	if args := t.Settings.Args(); t.Problem.Format != nil && len(args) > 0 {
		text = fmt.Sprintf("Problem: the standard format, with %s.", quoted(args...))
	} else if t.Problem.Format != nil {
		text = "Problem: the standard format, since no -judge is given."
	} else if t.Problem.Title != "" {
		text = fmt.Sprintf("Problem: %s, %q (%s).", t.Problem.Name, t.Problem.Title, t.Problem.Host)
	}
	if habit := t.Comparer.Habit.Sentence(); habit != "" {
		text += " " + habit
	}
	if files := t.Program.Files; files.In != "" {
		text += fmt.Sprintf("\nThe program runs in a temporary folder, and may use %s and %s there.", quoted(files.In), quoted(files.Out))
	}
	return text
}

// attempt may run beside others.
func (s *search) attempt(ctx context.Context, run int) (a attempt) {
	a.atLimits = s.Given == nil && s.Maker == nil && s.Generator.AtLimits(s.seedOf(run))
	if a.trial, a.err = s.prepare(ctx, s.seedOf(run)); a.err == nil {
		a.trial, a.err = s.finish(ctx, s.Program, a.trial, a.coverage.listen)
	}
	return a
}

// take counts a run that needs no second look, and reports whether it is one.
func (s *search) take(run int, a attempt) bool {
	s.show("run %d of %d", run+1, s.Runs)
	if a.err != nil {
		return false
	}
	s.warnIfNotStrict(s.out, a.trial)
	isInDoubt := s.fails(a.trial) || s.workers() > 1 && s.meter.WouldWarn(a.run.Time)
	if isInDoubt && !a.isExcused() {
		return false
	}
	s.count(a)
	return true
}

func (s *search) count(a attempt) {
	if a.isExcused() {
		s.caveats[fmt.Sprintf("the input was at the statement's limits, and the program was still running after %v; to judge that, use -max", s.Program.Timeout)]++
		return
	}
	s.coverage.add(a.coverage)
	if s.Problem.Format != nil && a.verdict == check.AC && len(s.passed) < mostPassed {
		s.passed = withSample(s.passed, a.trial)
	}
	if a.verdict != check.TLE {
		s.slowest = max(s.slowest, a.run.Time)
		s.meter.Add(a.run.Time, a.run.Memory)
	}
	if caveat := s.Comparer.Caveat(a.expected, a.run); caveat != "" {
		s.caveats[caveat]++
	}
}

// repeatAlone runs an input again with nothing else running, and gives the first failure or else the
// last run. If a failure does not come back, no more runs are made side by side.
func (s *search) repeatAlone(ctx context.Context, beside trial, run int) (alone trial, err error) {
	tries := 1
	if s.fails(beside) && beside.verdict != check.TLE {
		tries = repeatsOf(beside)
	}
	for range tries {
		if alone, err = s.rerun(ctx, beside); err != nil || s.fails(alone) {
			return alone, err
		}
	}
	if s.fails(beside) {
		s.isAlone = true
	}
	if tries > 1 {
		fmt.Fprintf(s.out, "Note: seed %d gave %s beside other runs, and passed %d times alone. The program's output varies, or its runs share a file.\n",
			s.seedOf(run), beside.verdict, tries)
	}
	return alone, nil
}

// examine reports on a failure, and says whether the search goes on.
func (s *search) examine(ctx context.Context, failed trial, run int) (goOn bool, err error) {
	seed := s.seedOf(run)
	if failed.verdict == check.TLE && s.workers() <= 1 { // the machine itself may have been busy
		if again, err := s.rerun(ctx, failed); err != nil || !s.fails(again) {
			s.meter.Add(again.run.Time, again.run.Memory)
			return err == nil, err
		}
	}
	if s.Given != nil {
		fmt.Fprintf(s.out, "%s on the input given.\n", failed.verdict)
	} else {
		fmt.Fprintf(s.out, "%s on run %d, seed %d. To repeat it:\n    %s\n", failed.verdict, run+1, seed, s.Repeat(seed))
	}
	if limit := s.Directives.Time; failed.verdict == check.TLE && s.Program.Timeout < limit {
		fmt.Fprintf(s.out, "The judge allows %v for its largest tests. To wait as long, add -timeout %[1]v.\n", limit)
	}
	isSteady, err := s.report(ctx, s.out, failed, seed)
	if err != nil || !isSteady || failed.verdict != check.PE {
		return false, cmp.Or(err, ctx.Err())
	}
	s.forgives = true
	fmt.Fprintln(s.out)
	return true, nil
}

// impatient is the program, with less time if it is known to hang: every such run takes all of it.
func (t *Test) impatient(verdict check.Verdict) check.Program {
	const shortest, timesSlowest = 200 * time.Millisecond, 3
	program := t.Program
	if verdict == check.TLE {
		program.Timeout = min(program.Timeout, max(shortest, timesSlowest*t.slowest))
	}
	return program
}
