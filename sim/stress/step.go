package stress

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"time"

	"tetrisim/sim"
	"tetrisim/sim/check"
	"tetrisim/sim/trace"
)

const probeBudget = 2 * time.Second

// findStep says after which command the program first goes wrong, with our trace of that
// step. No output shows the live piece, so each prefix of the commands is tried with a drop.
func (t *Test) findStep(ctx context.Context, small trial) string {
	commands := small.input.Commands()
	if commands == nil {
		return fmt.Sprintf("It takes %s to go wrong, so no single command is to blame.\n", count(small.input.Cases(), "case"))
	}
	deadline := time.Now().Add(probeBudget)
	for n := range len(commands) {
		probe, valid := small.input.Probe(n)
		if bytes.Equal(probe.Commands(), commands) || !valid {
			continue
		}
		got, err := t.try(ctx, t.Program, probe)
		switch {
		case err == nil && got.verdict != check.AC && len(probe.Commands()) > n:
			return t.describeStep(got, n, ", as a drop there shows")
		case err == nil && got.verdict != check.AC:
			return t.describeStep(got, n, "")
		case err != nil || time.Now().After(deadline):
			return fmt.Sprintf("They agree through the first %s; there was no time to try more.\n", count(n, "command"))
		}
	}
	return t.describeStep(small, len(commands), "")
}

// describeStep traces command n of a trial, from 1, and the drop after it if there is one.
func (t *Test) describeStep(got trial, n int, how string) string {
	commands := got.input.Commands()
	title := fmt.Sprintf("They differ before the first command%s.", how)
	if n > 0 {
		title = fmt.Sprintf("They first differ after command %d (%c)%s.", n, commands[n-1], how)
	}
	actions := t.Problem.Format.Rules.Actions()
	first := int64(0) // as the trace counts
	for _, key := range commands[:n] {
		if actions[key] != sim.NoAction {
			first++
		}
	}
	if n > 0 && actions[commands[n-1]] == sim.NoAction {
		return title + " That character is no command, and changes nothing.\n"
	}
	var text, ours strings.Builder
	tracer := trace.New(&text)
	tracer.Keep = func(step int64) bool { return step >= first }
	t.Problem.Watch(bytes.NewReader(got.text), &ours, tracer, nil)
	switch {
	case t.Comparer.Judge(got.expected, check.Result{Stdout: []byte(ours.String())}) != check.AC:
		return title + " Our solver disagrees with the reference there, so its trace is no guide.\n"
	case text.Len() == 0:
		return title + " By then the case is over, and the command does nothing.\n"
	}
	return title + " What should happen:\n    " + strings.ReplaceAll(strings.TrimSuffix(text.String(), "\n"), "\n", "\n    ") + "\n"
}
