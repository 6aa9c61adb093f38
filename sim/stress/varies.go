package stress

import (
	"context"
	"fmt"

	"tetrisim/sim/check"
)

// repeatsOf is how often an input is run again, to see whether its result is steady.
func repeatsOf(got trial) int {
	const ofSmall, ofLarge = 8, 2
	if len(got.text) > maxSample {
		return ofLarge
	}
	return ofSmall
}

// findVariation runs a failing input again, and tells of the first run that goes otherwise. It is
// empty if none does. Running out of time says nothing of the program's output.
func (t *Test) findVariation(ctx context.Context, failed trial) string {
	for i := 0; i < repeatsOf(failed) && failed.verdict != check.TLE; i++ {
		again, err := t.rerun(ctx, failed)
		if err != nil || again.verdict == check.TLE {
			break
		}
		if other := t.difference(again); again.verdict != failed.verdict || other != t.difference(failed) {
			return fmt.Sprintf("The program's output varies between runs on the same input: another run gave %s.\n%s"+
				"So no cause is sought. Look for memory that is never set or is read out of bounds,\n"+
				"random numbers, the clock, and the order of a set or a map.\n", again.verdict, other)
		}
	}
	return ""
}

// difference shows where a run that ended well parts from the answer. Standard error may hold
// addresses and timings, so it is left out.
func (t *Test) difference(got trial) string {
	if got.verdict != check.WA && got.verdict != check.PE {
		return ""
	}
	return t.comparer().Explain(got.expected, check.Result{Stdout: got.run.Stdout})
}
