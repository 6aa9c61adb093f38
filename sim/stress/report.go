package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"tetrisim/sim/check"
	"tetrisim/sim/explain"
	"tetrisim/sim/flags"
)

// An explanation has to hold for this many further inputs, or as many as the time allows.
const (
	leastEvidence, mostEvidence = 8, 60
	evidenceBudget              = 2 * time.Second
)

// report shrinks, saves and explains a failure. If it cannot be saved it is still shown.
func (t *Test) report(ctx context.Context, out io.Writer, failed trial, seed uint64) error {
	small := t.shrink(ctx, failed)
	t.show("")
	name, saveErr := t.save(small, seed)
	fmt.Fprintf(out, "\nShrunk from %d to %d bytes", len(failed.text), len(small.text))
	if saveErr == nil {
		fmt.Fprintf(out, ", saved as %s with the right answer in %s", flags.Quote([]string{name + ".in"}), flags.Quote([]string{name + ".out"}))
	}
	fmt.Fprintf(out, ":\n%s\n%s", check.Excerpt(small.text), t.Comparer.Explain(small.expected, small.run))

	if t.Problem.Format != nil && small.verdict != check.PE {
		if step := t.findStep(ctx, small); step != "" {
			fmt.Fprintf(out, "\n%s", step)
		}
	}
	if t.Problem.Format != nil && small.run.Fault == "" {
		if cause := t.findCause(ctx, small, failed, seed); ctx.Err() == nil {
			fmt.Fprintf(out, "\n%s", cause)
		}
	}
	if saveErr != nil {
		return saveErr
	}
	return ctx.Err()
}

// save writes NAME.in and NAME.out under the first name that is free for both.
func (t *Test) save(small trial, seed uint64) (name string, err error) {
	if err := os.MkdirAll(t.OutDir, 0o777); err != nil {
		return "", err
	}
	stem := filepath.Join(t.OutDir, fmt.Sprint("stress-", seed))
	name = stem
	for n := 2; ; n++ {
		if err = writeNew(name+".in", small.text); err == nil {
			if err = writeNew(name+".out", small.expected); err != nil {
				os.Remove(name + ".in")
			}
		}
		if !errors.Is(err, fs.ErrExist) {
			return name, err
		}
		name = fmt.Sprintf("%s-%d", stem, n)
	}
}

func writeNew(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}

// findCause gathers the program's outputs for more inputs, and has them explained.
func (t *Test) findCause(ctx context.Context, small, failed trial, seed uint64) string {
	defer t.show("")
	t.show("looking for the cause")
	sampleOf := func(got trial) explain.Sample {
		return explain.Sample{Input: got.text, Output: check.Normalize(got.run.Stdout)}
	}
	samples, faults := []explain.Sample{sampleOf(small), sampleOf(failed)}, 0
	deadline := time.Now().Add(evidenceBudget)
	for i := uint64(1); i <= leastEvidence || len(samples) < mostEvidence && time.Now().Before(deadline); i++ {
		if got, err := t.trySeed(ctx, seed+i); err != nil || got.run.Fault != "" {
			faults++
		} else {
			samples = append(samples, sampleOf(got))
		}
	}
	if len(samples) < leastEvidence {
		return "Too few other runs ended well to name a cause.\n"
	}
	cause := explain.Cause(ctx, t.Settings, samples, t.Comparer.Tokens)
	if faults > 0 {
		cause += fmt.Sprintf("Left out: %s that crashed or passed a limit.\n", count(faults, "more run"))
	}
	return cause
}
