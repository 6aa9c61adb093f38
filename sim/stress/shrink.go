package stress

import (
	"context"
	"hash/maphash"
	"slices"
	"sort"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/gen"
)

const (
	shrinkBudget = 4 * time.Second
	shrinkRuns   = 400 // that a slow starter is given time for
	// Starting a program costs more than a small case does, so candidates are screened in
	// batches, as the cases of one input.
	batchInputs, batchBytes = 200, 64 << 10
	maxMisses               = 3 // batches that pointed at a candidate which passes alone
	maxHistory              = 100
)

type shrinker struct {
	*Test
	program  check.Program
	best     trial
	history  []trial // the latest small ones
	hashSeed maphash.Seed
	tried    map[uint64]bool
	misses   int
}

// impatient is the program, with less time if it is known to hang: every such run takes all of it.
func (t *Test) impatient(verdict check.Verdict) check.Program {
	program := t.Program
	if verdict == check.TLE {
		program.Timeout = min(program.Timeout, max(200*time.Millisecond, 3*t.slowest))
	}
	return program
}

// shrink returns the smallest input that it finds with the same verdict, and whether it had time to try all.
func (t *Test) shrink(ctx context.Context, failed trial) (small trial, history []trial, finished bool) {
	s := &shrinker{Test: t, program: t.impatient(failed.verdict), best: failed, hashSeed: maphash.MakeSeed(), tried: map[uint64]bool{}}
	budget := t.budget(shrinkBudget, shrinkRuns)
	if failed.verdict == check.TLE || len(failed.text) > 1<<20 {
		budget += 3 * shrinkBudget
	}
	limited, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	for from := 0; limited.Err() == nil && !finished; {
		t.show("shrinking: %d bytes", len(s.best.text))
		at, shrunk := s.pass(limited, from)
		finished, from = !shrunk && from == 0 && limited.Err() == nil, at
	}
	if s.program.Timeout < t.Program.Timeout {
		s.best, _ = t.try(ctx, t.Program, s.best.input)
		if s.best.verdict != failed.verdict {
			return failed, nil, false
		}
	}
	return s.best, s.history, finished
}

type candidate struct {
	input gen.Input
	size  int
	hash  uint64
}

// pass goes through the candidates, from that one on, until one fails. It returns where to
// go on, since those before it are likely to pass again.
func (s *shrinker) pass(ctx context.Context, from int) (at int, shrunk bool) {
	var batch []candidate
	seen, bytes := 0, 0
	s.best.input.SmallerContext(ctx, func(input gen.Input) (done bool) {
		seen++
		if seen <= from {
			return false
		}
		text := input.Bytes()
		if hash := maphash.Bytes(s.hashSeed, text); !s.tried[hash] {
			batch, bytes = append(batch, candidate{input, len(text), hash}), bytes+len(text)
		}
		if s.screens() && len(batch) < batchInputs && bytes < batchBytes {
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
	pays := s.Problem.Format != nil || s.quickest > 20*time.Millisecond
	return pays && s.best.verdict == check.WA && s.best.input.Cases() == 1 && s.misses < maxMisses
}

// tryBatch takes the shortest candidate that fails in the same way, if there is one.
func (s *shrinker) tryBatch(ctx context.Context, batch []candidate) (shrunk bool) {
	slices.SortStableFunc(batch, func(a, b candidate) int { return a.size - b.size })
	if len(batch) > 2 {
		suspect, ok := s.screen(ctx, batch)
		if ok && (suspect == len(batch) || s.tryAlone(ctx, batch[suspect])) {
			return suspect < len(batch)
		}
		s.misses++
	}
	return slices.ContainsFunc(batch, func(c candidate) bool { return ctx.Err() == nil && s.tryAlone(ctx, c) })
}

func (s *shrinker) tryAlone(ctx context.Context, c candidate) (shrunk bool) {
	s.tried[c.hash] = true
	got, err := s.try(ctx, s.program, c.input)
	if err == nil && len(got.text) <= maxSample {
		s.history = append(s.history[max(0, len(s.history)-maxHistory+1):], trial{input: got.input, text: got.text, verdict: got.verdict})
	}
	shrunk = err == nil && got.verdict == s.best.verdict
	if shrunk {
		s.best = got
	}
	return shrunk
}

// screen returns the first candidate that is answered wrongly when all run as one input, or
// their number if none is. It reports whether the run told either.
func (s *shrinker) screen(ctx context.Context, batch []candidate) (suspect int, ok bool) {
	inputs := make([]gen.Input, len(batch))
	for i, c := range batch {
		inputs[i] = c.input
	}
	all, ok := gen.Join(inputs)
	if !ok {
		return 0, false
	}
	got, err := s.try(ctx, s.program, all)
	if err != nil || got.verdict != check.WA {
		return len(batch), err == nil && got.run.Fault == ""
	}
	wrongAt, _ := check.FirstDifference(got.expected, check.Normalize(got.run.Stdout))
	return sort.Search(len(batch)-1, func(i int) bool {
		first, ok := gen.Join(inputs[:i+1])
		if !ok {
			return true
		}
		answer, _ := s.answer(ctx, first.Bytes(), nil)
		return len(answer) > wrongAt
	}), true
}
