package stress

import (
	"bytes"
	"context"
	"fmt"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/flags"
)

// Prefixes are tried one by one up to this many steps, and by halves past it.
const fewSteps = 64

const stepRuns = 400

// findStep says after which step the program first goes wrong, with our trace of that step.
// In the standard format no output shows the live piece, so each prefix is tried with a drop.
func (t *Test) findStep(ctx context.Context, small trial, savedAs string) string {
	steps := small.input.Steps()
	if t.Problem.Format != nil && small.input.Cases() > 1 {
		return ""
	}
	program, budget := t.impatient(small.verdict), t.newBudget(ctx, stepRuns)
	defer t.end(budget)
	wrong, before, right, first := small, trial{}, -1, "first "
	for n := 0; n < steps && right+1 < steps; n++ {
		if steps-right > fewSteps {
			n, first = max(n, (right+steps)/2), ""
		}
		probe, valid := small.input.Probe(n)
		if !valid || bytes.Equal(probe.Bytes(), small.text) {
			continue
		}
		got, err := t.try(budget, program, probe)
		budget.spendOnRun(got)
		switch {
		case err != nil:
			return ""
		case got.verdict == small.verdict:
			wrong, steps, n = got, n, right
		default:
			before, right = got, n
		}
	}
	if t.Problem.Format != nil {
		return t.describeCommand(wrong, steps, first, savedAs)
	}
	shown := int64(0)
	if right := t.follow(before, 0); before.text != nil && right.lastCase == t.follow(wrong, 0).lastCase {
		shown = right.number + 1
	}
	title := fmt.Sprintf("They %sdiffer when the case is cut after %s.", first, count(steps, "round"))
	if steps == small.input.Steps() {
		title = fmt.Sprintf("They %sdiffer at the end of the case.", first)
	}
	if before.text == nil && steps == small.input.Steps() {
		title = "They differ at the end of the case."
	}
	told := t.describeSteps(wrong, shown, savedAs)
	if told == "\n" && steps == small.input.Steps() { // the problem has no board to show
		return ""
	}
	return title + told
}

// describeCommand traces command n of a trial, from 1, and the drop after it if there is one.
func (t *Test) describeCommand(got trial, n int, first, savedAs string) string {
	commands, how := got.input.Commands(), ""
	if len(commands) > n {
		how = ", as a drop there shows"
	}
	title := fmt.Sprintf("They differ before the first command%s.", how)
	if n > 0 {
		title = fmt.Sprintf("They %sdiffer after command %d (%s)%s.", first, n, strings.Trim(fmt.Sprintf("%+q", commands[n-1:n]), `"`), how)
	}
	actions := t.Problem.Format.Rules.Actions()
	step := int64(0) // as the trace counts
	for _, key := range commands[:n] {
		if actions[key] != sim.NoAction {
			step++
		}
	}
	if n > 0 && actions[commands[n-1]] == sim.NoAction {
		return title + " That character is no command, and changes nothing.\n"
	}
	return title + t.describeSteps(got, step, savedAs)
}

// quoted spells arguments for the shell.
func quoted(args ...string) string { return flags.Quote(args) }
