package stress

import (
	"bytes"
	"context"
	"fmt"
	"hash/maphash"
	"math/rand/v2"

	"tetrisim/sim/check"
	"tetrisim/sim/explain"
	"tetrisim/sim/gen"
	"tetrisim/sim/internal/inputs/sizes"
	"tetrisim/sim/internal/watch/finding"
)

const (
	// A change of rules has to hold for this many further inputs, or for as many as can be had.
	leastSamples, mostSamples = 8, 60
	maxSample                 = 64 << 10 // bytes

	ruleRuns, findingRuns = 250, 1100

	mostCasesAlone = 8 // that are each tried by themselves

	makingCost = 0.4 // of an input, which may turn out to be invalid or known

	// A finding rests on so many fresh inputs, and so many in all.
	freshEvidence, mostEvidence = 100, 400
	maxAlike                    = 3 // inputs that have the same facts of the failure
)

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
	budget := t.newBudget(ctx, ruleRuns)
	defer budget.stop()
	for i := 0; len(samples) < mostSamples && budget.lasts(); i++ {
		input, err := t.Generator.Input(smallSeed(seed, i))
		if err != nil || len(input.Bytes()) > maxSample {
			break
		}
		got, err := t.try(budget, t.Program, input)
		if budget.spendOnRun(got); err == nil && got.run.Fault == "" {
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
	// Reading through a file's name, even /dev/stdin, does not show as reading standard input.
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
		if err != nil {
			return ""
		}
		unread = unread && !got.run.ReadInput && bytes.Equal(got.run.Stdout, failed.run.Stdout)
		silent = silent && len(bytes.TrimSpace(got.run.Stdout)) == 0
	}
	const advice = " If it opens files of its own, name them with -files IN,OUT.\n"
	switch {
	case silent:
		return fmt.Sprintf("On all %d inputs tried, the program prints nothing.", more+1) + advice
	case unread:
		return fmt.Sprintf("On all %d inputs tried, the program prints the same.", more+1) + advice
	}
	return ""
}

// A sampler tries further small inputs, to learn what those that fail like one have in common.
type sampler struct {
	*Test
	budget   *budget
	small    trial
	program  check.Program
	examiner *finding.Examiner
	evidence finding.Evidence
	hashSeed maphash.Seed
	seen     map[uint64]bool
	alike    map[uint64]int
	failing  []gen.Input // that are small enough to vary
	others   int         // that failed in another way
}

// findShared is the finding. The history is of the inputs that shrinking tried.
func (t *Test) findShared(ctx context.Context, small trial, history []trial, seed uint64) string {
	defer t.show("")
	q := &sampler{
		Test: t, small: small, program: t.impatient(small.verdict), examiner: finding.NewExaminer(t.Problem),
		hashSeed: maphash.MakeSeed(), seen: map[uint64]bool{}, alike: map[uint64]int{},
	}
	opening := t.findCarry(ctx, small)
	q.budget = t.newBudget(ctx, findingRuns)
	defer q.budget.stop()
	q.add(small, q.examiner.Examine(small.text))
	for i := len(history) - 1; i >= 0 && q.budget.left > findingRuns*5/6; i-- {
		if q.isNew(history[i].text) {
			q.add(history[i], q.examine(history[i].text))
		}
	}
	r := rand.New(rand.NewPCG(seed, 0xf1d))
	for i, fresh := 0, 0; q.evidence.Size() < mostEvidence && q.budget.lasts(); i++ {
		t.show("testing a guess: %d inputs", q.evidence.Size())
		q.budget.spend(makingCost)
		if i%4 == 0 && fresh < freshEvidence {
			q.tryFresh(q.budget, smallSeed(seed, fresh), r)
			fresh++
		} else if varied, ok := q.failing[r.IntN(2)*r.IntN(len(q.failing))].Vary(r); ok {
			q.try(q.budget, varied, maxAlike)
		}
	}
	text := opening + q.evidence.Finding()
	if q.others > 0 {
		text += fmt.Sprintf(" Not counted: %s with another verdict than %s.", count(q.others, "input"), small.verdict)
	}
	if q.budget.clockCutIn() {
		text += " The clock cut this search short."
	}
	return text + "\n"
}

// findCarry tells of a failure that no case shows alone.
func (t *Test) findCarry(ctx context.Context, small trial) string {
	cases := small.input.Cases()
	for i := range cases {
		alone, ok := small.input.Case(i)
		if !ok || cases == 1 || cases > mostCasesAlone {
			return ""
		}
		if got, err := t.try(ctx, t.Program, alone); err != nil || t.fails(got) {
			return ""
		}
	}
	return "The shrunk input has a case that is right alone and wrong after an earlier one. "
}

// examine costs a run for so many steps, since a short input may start a long game.
func (q *sampler) examine(text []byte) finding.Facts {
	const stepsPerRun = 500
	facts := q.examiner.Examine(text)
	q.budget.spend(float64(facts.Steps) / stepsPerRun)
	return facts
}

func (q *sampler) isNew(text []byte) bool {
	hash := maphash.Bytes(q.hashSeed, text)
	isNew := !q.seen[hash]
	q.seen[hash] = true
	return isNew
}

// tryFresh takes one case of a generated input, and often only its start.
func (q *sampler) tryFresh(ctx context.Context, seed uint64, r *rand.Rand) {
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
func (q *sampler) try(ctx context.Context, input gen.Input, mostAlike int) {
	if !q.isNew(input.Bytes()) {
		return
	}
	facts := q.examine(input.Bytes())
	likeness := q.evidence.Likeness(facts)
	q.alike[likeness]++
	if q.alike[likeness] > mostAlike+q.evidence.Size()/50 {
		return
	}
	got, err := q.Test.try(ctx, q.program, input)
	if q.budget.spendOnRun(got); err == nil {
		q.add(got, facts)
	}
}

func (q *sampler) add(got trial, facts finding.Facts) {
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
