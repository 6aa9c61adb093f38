package stress

import (
	"bytes"
	"context"
	"fmt"
	"hash/maphash"
	"math/rand/v2"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/explain"
	"tetrisim/sim/gen"
	"tetrisim/sim/internal/inputs/sizes"
	"tetrisim/sim/internal/watch/finding"
)

const (
	// A change of rules has to hold for this many further inputs, or as many as the time allows.
	leastSamples, mostSamples = 8, 60
	maxSample                 = 64 << 10 // bytes

	// A finding rests on so many fresh inputs, and so many in all.
	freshEvidence, mostEvidence = 100, 400
	maxKin                      = 3 // inputs that have the same facts of the failure
)

// budget is a time for a program that starts at once, and more for one as slow as Java's.
func (t *Test) budget(usual time.Duration, runs int) time.Duration {
	return min(max(usual, time.Duration(runs)*t.quickest), 15*usual)
}

// smallSeed is the i-th seed after that one whose input is small.
func smallSeed(seed uint64, i int) uint64 {
	for ; i >= 0; i-- {
		for seed++; sizes.TierOf(seed) > sizes.Small; seed++ {
		}
	}
	return seed
}

// findRules gathers the program's outputs for more inputs, and looks for rule flags that explain them.
func (t *Test) findRules(ctx context.Context, small, failed trial, seed uint64) string {
	defer t.show("")
	t.show("looking for a rule")
	var samples []explain.Sample
	add := func(got trial) {
		if len(got.text) <= maxSample {
			samples = append(samples, explain.Sample{Input: got.text, Output: check.Normalize(got.run.Stdout)})
		}
	}
	add(small)
	add(failed)
	if len(samples) == 0 {
		return ""
	}
	deadline := time.Now().Add(t.budget(time.Second, mostSamples))
	for i := 0; i < leastSamples || len(samples) < mostSamples && time.Now().Before(deadline); i++ {
		input, err := t.Generator.Input(smallSeed(seed, i))
		if err != nil || len(input.Bytes()) > maxSample {
			break
		}
		if got, err := t.try(ctx, t.Program, input); err == nil && got.run.Fault == "" {
			add(got)
		}
	}
	if len(samples) < leastSamples {
		return ""
	}
	return explain.Cause(ctx, t.Settings, samples, t.Comparer.Tokens || t.Comparer.Trim || t.forgives)
}

// findSilence tells of a program that prints nothing, or does not look at its input.
func (t *Test) findSilence(ctx context.Context, failed trial, seed uint64) string {
	if failed.run.Fault != "" || failed.run.ReadInput && len(bytes.TrimSpace(failed.run.Stdout)) > 0 {
		return ""
	}
	const more = 5
	unread, silent := !failed.run.ReadInput, len(bytes.TrimSpace(failed.run.Stdout)) == 0
	for i := range more {
		input, err := t.Generator.Input(smallSeed(seed, i))
		if err != nil {
			return ""
		}
		got, err := t.try(ctx, t.Program, input)
		unread = unread && err == nil && !got.run.ReadInput && bytes.Equal(got.run.Stdout, failed.run.Stdout)
		silent = silent && err == nil && len(bytes.TrimSpace(got.run.Stdout)) == 0
	}
	const advice = " Does it use files of its own, as with freopen?\n"
	switch {
	case unread && silent:
		return fmt.Sprintf("On all %d inputs tried, the program never reads its standard input and prints nothing.", more+1) + advice
	case unread:
		return fmt.Sprintf("On all %d inputs tried, the program never reads its standard input, and prints the same.", more+1) + advice
	case silent:
		return fmt.Sprintf("On all %d inputs tried, the program prints nothing on its standard output.", more+1) + advice
	}
	return ""
}

// An inquiry tries further small inputs, to learn what those that fail like one have in common.
type inquiry struct {
	*Test
	small    trial
	program  check.Program
	examiner *finding.Examiner
	evidence finding.Evidence
	hashSeed maphash.Seed
	seen     map[uint64]bool
	kin      map[uint64]int
	failing  []gen.Input // that are small enough to vary
	others   int         // that failed in another way
}

// findShared is the finding. The history is of the inputs that shrinking tried.
func (t *Test) findShared(ctx context.Context, small trial, history []trial, seed uint64) string {
	defer t.show("")
	q := &inquiry{
		Test: t, small: small, program: t.impatient(small.verdict), examiner: finding.NewExaminer(t.Problem),
		hashSeed: maphash.MakeSeed(), seen: map[uint64]bool{}, kin: map[uint64]int{},
	}
	opening := t.findCarry(ctx, small)
	budget := t.budget(3*time.Second, 150)
	limited, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	q.add(small, q.examiner.Examine(small.text))
	for i, until := len(history)-1, time.Now().Add(budget/6); i >= 0 && time.Now().Before(until); i-- {
		if q.isNew(history[i].text) {
			q.add(history[i], q.examiner.Examine(history[i].text))
		}
	}
	r := rand.New(rand.NewPCG(seed, 0xf1d))
	for i, fresh := 0, 0; i < 20*mostEvidence && q.evidence.Size() < mostEvidence && limited.Err() == nil; i++ {
		t.show("testing a guess: %d inputs", q.evidence.Size())
		if i%4 == 0 && fresh < freshEvidence {
			q.tryFresh(limited, smallSeed(seed, fresh), r)
			fresh++
		} else if varied, ok := q.failing[r.IntN(2)*r.IntN(len(q.failing))].Vary(r); ok {
			q.try(limited, varied, maxKin)
		}
	}
	text := opening + q.evidence.Finding()
	if q.others > 0 {
		text += fmt.Sprintf(" Not counted: %s with another verdict than %s.", count(q.others, "input"), small.verdict)
	}
	return text + "\n"
}

// findCarry tells of a failure that no case shows alone.
func (t *Test) findCarry(ctx context.Context, small trial) string {
	cases := small.input.Cases()
	for i := range cases {
		alone, ok := small.input.Case(i)
		if !ok || cases == 1 || cases > 8 {
			return ""
		}
		if got, err := t.try(ctx, t.Program, alone); err != nil || t.fails(got) {
			return ""
		}
	}
	return "The shrunk input has a case that is right alone and wrong after an earlier one. "
}

func (q *inquiry) isNew(text []byte) bool {
	hash := maphash.Bytes(q.hashSeed, text)
	isNew := !q.seen[hash]
	q.seen[hash] = true
	return isNew
}

// tryFresh takes one case of a generated input, and often only its start.
func (q *inquiry) tryFresh(ctx context.Context, seed uint64, r *rand.Rand) {
	input, err := q.Generator.Input(seed)
	if err != nil || len(input.Bytes()) > maxSample {
		return
	}
	if alone, ok := input.Case(r.IntN(input.Cases())); ok && (q.small.input.Cases() == 1 || r.IntN(2) == 0) {
		input = alone
	}
	if steps := input.Steps(); steps > 2*q.small.input.Steps()+4 {
		if start, ok := input.Probe(1 + r.IntN(2*q.small.input.Steps()+4)); ok {
			input = start
		}
	}
	q.try(ctx, input, freshEvidence)
}

// try runs an input unless so many like it have been.
func (q *inquiry) try(ctx context.Context, input gen.Input, mostKin int) {
	if !q.isNew(input.Bytes()) {
		return
	}
	facts := q.examiner.Examine(input.Bytes())
	kinship := q.evidence.Kinship(facts)
	q.kin[kinship]++
	if q.kin[kinship] > mostKin+q.evidence.Size()/50 {
		return
	}
	if got, err := q.Test.try(ctx, q.program, input); err == nil {
		q.add(got, facts)
	}
}

func (q *inquiry) add(got trial, facts finding.Facts) {
	q.isNew(got.text)
	fails := got.verdict == q.small.verdict
	if !fails && q.fails(got) && got.verdict != check.PE {
		q.others++
		return
	}
	q.evidence.Add(facts, fails)
	if fails && len(got.text) <= 2*len(q.small.text)+20 {
		q.failing = append(q.failing, got.input)
	}
}
