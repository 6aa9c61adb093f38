package stress

import (
	"context"
	"hash/maphash"
	"slices"
	"sort"

	"tetrisim/sim/inputs"
	"tetrisim/sim/judge"
)

const (
	shrinkRuns = 1500
	// A large input costs more for each run, and gets so many times as much.
	costlyFactor = 4
	// Starting a program costs more than a small case does, so candidates are screened in
	// batches, as the cases of one input.
	batchInputs, batchBytes = 200, 64 << 10
	maxMisses               = 3 // batches that pointed at a candidate which passes alone
	fewCandidates           = 4 // are not screened, but run side by side
	maxHistory              = 100
)

// A shrinking says how that went.
type shrinking struct {
	outcome shrinkOutcome
	byWayOf uint64 // the seed, for viaOtherSeed
}

type shrinkOutcome int

const (
	notTried shrinkOutcome = iota
	unreadable
	needsItsSpelling // a user's text fails, and the same items as we write them do not
	finished
	outOfRuns
	viaOtherSeed
)

// shrink looks for a smaller input with the same verdict. A user's text stays as it is, still marked as given, if
// the failure does not outlast our way of writing it.
func shrink(ctx context.Context, r *runner, f failure) failure {
	if f.first.unread != nil {
		f.shrunk.outcome = unreadable
		return f
	}
	if f.first.isGiven {
		plain, err := r.try(ctx, r.programFor(f.first), f.first.input)
		if err != nil || plain.verdict != f.first.verdict {
			f.shrunk.outcome = needsItsSpelling
			return f
		}
		f.small = plain
	}
	isUntimed := r.slowest.Elapsed == 0
	shrunk, ok := confirmed(ctx, r, smallest(ctx, r, f))
	if !ok && (f.kind != endless || isUntimed) { // its runs may affect each other, or it starts more slowly than we guessed
		r.isolate()
		shrunk, ok = confirmed(ctx, r, smallest(ctx, r, f))
	}
	switch {
	case ok && len(shrunk.small.text) < len(f.first.text):
		f = shrunk
	case ok || f.kind != endless:
		f.small, f.history = f.first, shrunk.history
		f.small.isGiven = false
	default:
		f.small, f.kind = f.first, overLimit
	}
	if f.small.verdict == judge.RE {
		f.kind = crash
	} else if f.kind == wrongAnswer {
		f = withVariation(ctx, r, f)
	}
	return f
}

// confirmed gives the small input a run that a verdict can rest on. A wrong answer may then prove to be a memory error.
func confirmed(ctx context.Context, r *runner, f failure) (_ failure, ok bool) {
	program := r.Program
	program.Limits = f.first.limits
	got, err := r.judge(ctx, program, f.small)
	if got.verdict != judge.TLE {
		r.noteTime(got.run)
	}
	f.small = got
	return f, err == nil && (got.verdict == f.first.verdict || got.run.Crash.IsMemoryError)
}

type shrinker struct {
	*runner
	program  judge.Program
	budget   *budget
	best     trial
	history  []trial // the latest small ones
	hashSeed maphash.Seed
	tried    map[uint64]bool
	misses   int
}

func smallest(ctx context.Context, r *runner, f failure) failure {
	failed, seed, runs := f.small, f.seed, shrinkRuns
	if len(failed.text) > maxExamined {
		runs *= costlyFactor
	}
	s := &shrinker{runner: r, program: r.programFor(f.first), budget: r.newBudget(ctx, runs), hashSeed: maphash.MakeSeed()}
	defer r.end(s.budget)
	f.small = s.descend(failed)
	f.history, f.shrunk.outcome = s.history, finished
	if s.budget.left <= 0 {
		f.shrunk.outcome = outOfRuns
	}
	for r.isGenerated() && isLong(f.small) && s.budget.left > shrinkRuns/3 {
		other, ok := s.nextFailure(&seed)
		if !ok {
			break
		}
		if other = s.descend(other); len(other.text) < len(f.small.text) {
			f.small, f.history, f.shrunk = other, s.history, shrinking{viaOtherSeed, seed}
		}
	}
	return f
}

// isLong is true of a game that may have got stuck: where each move rests on those before, none can go alone.
// Another failing input may then shrink further.
func isLong(got trial) bool {
	const fewSteps, fewBytes = 4, 80
	return got.verdict != judge.TLE && got.input.Steps() > fewSteps && len(got.text) > fewBytes
}

// nextFailure goes on through the small seeds, and stops at the next with the same verdict.
func (s *shrinker) nextFailure(seed *uint64) (failed trial, ok bool) {
	const seeds, costOfMaking = 100, 2
	for range seeds {
		*seed = smallSeed(*seed, 0)
		input, err := s.Generator.Input(*seed)
		if s.budget.spend(costOfMaking); err != nil || s.budget.left < shrinkRuns/4 {
			break
		}
		got, err := s.try(s.budget, s.program, input)
		if s.budget.spendOnRun(got); err == nil && got.verdict == s.best.verdict {
			return got, true
		}
	}
	return failed, false
}

// descend takes smaller inputs for as long as one fails.
func (s *shrinker) descend(failed trial) trial {
	s.best, s.history, s.tried = failed, nil, map[uint64]bool{}
	for from, isDone := 0, false; s.budget.lasts() && !isDone; {
		s.progress("shrinking: %d bytes", len(s.best.text))
		at, shrunk := s.pass(s.budget, from)
		isDone, from = !shrunk && from == 0, at
	}
	return s.best
}

type candidate struct {
	input inputs.Input
	size  int
	hash  uint64
}

// pass goes through the candidates, from that one on, until one fails. It returns where to
// go on, since those before it are likely to pass again.
func (s *shrinker) pass(ctx context.Context, from int) (at int, shrunk bool) {
	var batch []candidate
	seen, bytes := 0, 0
	s.best.input.Smaller(ctx, func(input inputs.Input) (done bool) {
		seen++
		if seen <= from {
			return false
		}
		text := input.Bytes()
		s.budget.spendOnText(text)
		if hash := maphash.Bytes(s.hashSeed, text); !s.tried[hash] {
			batch, bytes = append(batch, candidate{input, len(text), hash}), bytes+len(text)
		}
		hasRoom := len(batch) < fewCandidates || s.screens() && len(batch) < batchInputs
		if hasRoom && bytes < batchBytes {
			return false
		}
		shrunk = s.tryBatch(ctx, batch)
		if !shrunk {
			from = seen
		}
		batch, bytes = nil, 0
		return shrunk || ctx.Err() != nil
	})
	if shrunk || s.tryBatch(ctx, batch) {
		return from, true
	}
	return 0, false
}

func (s *shrinker) screens() bool {
	// A problem file writes each batch again, which pays only if the program is slow to start.
	pays := s.Problem.Format != nil || s.startsSlowly()
	canJoin := s.best.verdict == judge.WA && s.best.input.Cases() == 1
	return pays && canJoin && s.misses < maxMisses
}

// tryBatch takes the first candidate that fails in the same way, if there is one. Of many, the shortest come first.
func (s *shrinker) tryBatch(ctx context.Context, batch []candidate) (shrunk bool) {
	if len(batch) > fewCandidates {
		slices.SortStableFunc(batch, func(a, b candidate) int { return a.size - b.size })
		suspect, isTold := s.screen(ctx, batch)
		switch {
		case isTold && suspect == len(batch):
			return false
		case isTold && s.tryAlone(batch[suspect:suspect+1]):
			return true
		}
		s.misses++
	}
	return s.tryAlone(batch)
}

func (s *shrinker) tryAlone(batch []candidate) (shrunk bool) {
	s.tryEach(s.budget, s.program, inputsOf(batch), func(i int, got trial) bool {
		s.tried[batch[i].hash] = true
		if len(got.text) <= maxSample {
			s.history = append(s.history[max(0, len(s.history)-maxHistory+1):], got)
		}
		if shrunk = got.verdict == s.best.verdict; shrunk {
			s.best = got
		}
		return !shrunk
	})
	return shrunk
}

func inputsOf(batch []candidate) (list []inputs.Input) {
	for _, c := range batch {
		list = append(list, c.input)
	}
	return list
}

// screen returns the first candidate that is answered wrongly when all run as one input, or
// their number if none is. It reports whether the run told either.
func (s *shrinker) screen(ctx context.Context, batch []candidate) (suspect int, ok bool) {
	list := inputsOf(batch)
	all, ok := inputs.Join(list)
	if !ok {
		return 0, false
	}
	got, err := s.try(ctx, s.program, all)
	s.budget.spendOnRun(got)
	if err != nil || got.verdict != judge.WA {
		return len(batch), err == nil && got.run.Fault == ""
	}
	wrongAt, _ := judge.FirstDifference(got.expected, judge.Normalize(got.run.Stdout))
	return sort.Search(len(batch)-1, func(i int) bool {
		first, ok := inputs.Join(list[:i+1])
		if !ok {
			return true
		}
		answer, _ := s.answer(ctx, first.Bytes(), nil)
		return len(answer) > wrongAt
	}), true
}
