package stress

import (
	"context"
	"slices"

	"tetrisim/sim/check"
	"tetrisim/sim/explain"
	"tetrisim/sim/gen"
	"tetrisim/sim/internal/inputs/sizes"
)

const (
	maxSample = 64 << 10 // bytes

	// A change of rules has to hold for so many further inputs, or for as many as can be had. It also has to hold
	// for the inputs that shrinking tried, and for those that passed before.
	leastFurther, mostFurther, mostPassed = 8, 60, 200

	ruleRuns = 250
)

// smallSeed is the i-th seed after that one whose input is small.
func smallSeed(seed uint64, i int) uint64 {
	for ; i >= 0; i-- {
		for seed++; sizes.TierOf(seed) > sizes.Small; seed++ {
		}
	}
	return seed
}

func withSample(samples []explain.Sample, got trial) []explain.Sample {
	if len(got.text) > maxSample || got.run.Fault != "" {
		return samples
	}
	return append(samples, explain.Sample{Input: got.text, Output: check.Normalize(got.run.Stdout)})
}

// findRules gathers the program's outputs for more inputs, and looks for rule flags that explain them.
func (t *Test) findRules(ctx context.Context, f failure) string {
	t.show("looking for a rule")
	samples := withSample(withSample(nil, f.small), f.first)
	if len(samples) == 0 {
		return ""
	}
	var inputs []gen.Input
	for i := range mostFurther {
		input, err := t.Generator.Input(smallSeed(f.seed, i))
		if err != nil || len(input.Bytes()) > maxSample {
			break
		}
		inputs = append(inputs, input)
	}
	budget := t.newBudget(ctx, ruleRuns)
	defer t.end(budget)
	t.tryEach(budget, t.Program, inputs, func(_ int, got trial) bool {
		samples = withSample(samples, got)
		return true
	})
	if len(samples) < leastFurther {
		return ""
	}
	for _, got := range f.history {
		samples = withSample(samples, got)
	}
	return explain.Rules(ctx, t.Settings, slices.Concat(samples, t.passed), t.Comparer.Tokens || t.Comparer.Trim || t.forgives)
}
