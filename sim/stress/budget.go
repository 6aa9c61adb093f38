package stress

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tetrisim/sim/check"
)

// A budget is counted in runs of a quick program on a small input, never by the clock, so that a
// report is the same on a busy machine. The clock is only a backstop.
type budget struct {
	context.Context // ends with the budget
	stop            context.CancelFunc
	left, perRun    float64
}

// What other work costs, in such runs.
const (
	slowStartCost = 3    // of the 10 to 20 that it takes: a slow starter is given more time
	hangCost      = 20   // a run that is ended by its time limit
	bytesPerRun   = 8000 // of an input that is made, checked or solved
)

const backstop = 90 * time.Second

// newBudget must be stopped.
func (t *Test) newBudget(ctx context.Context, runs int) *budget {
	b := &budget{left: float64(runs), perRun: 1}
	if t.startsSlowly() {
		b.perRun = slowStartCost
	}
	b.Context, b.stop = context.WithTimeout(ctx, backstop)
	return b
}

// startsSlowly goes by the command, since a measured time would depend on the load.
func (t *Test) startsSlowly() bool {
	tool := strings.TrimRight(strings.TrimSuffix(strings.ToLower(filepath.Base(t.Program.Args[0])), ".exe"), "0123456789.")
	return slices.Contains([]string{"java", "python", "py", "pypy", "node", "nodejs"}, tool)
}

func (b *budget) spend(runs float64) {
	if b.left -= runs; b.left <= 0 {
		b.stop()
	}
}

func (b *budget) spendOnText(text []byte) { b.spend(float64(len(text)) / bytesPerRun) }

func (b *budget) spendOnRun(got trial) {
	b.spendOnText(got.text)
	b.spend(b.perRun)
	if got.verdict == check.TLE {
		b.spend(hangCost)
	}
}

func (b *budget) lasts() bool { return b.Err() == nil }

func (b *budget) clockCutIn() bool { return b.Err() == context.DeadlineExceeded }
