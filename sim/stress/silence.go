package stress

import (
	"bytes"
	"context"
	"fmt"
)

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
