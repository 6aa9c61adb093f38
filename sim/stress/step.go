package stress

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/check"
	"tetrisim/sim/flags"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/watch/narrate"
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
	defer budget.stop()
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
	return title + t.describeSteps(wrong, shown, savedAs)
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

// An ending is the last steps of the right run of an input.
type ending struct {
	lastCase, number int64
	steps            []shownStep // from the one asked for
	last, over       shownStep   // over is the step that ended the game
	isOurs           bool        // the expected output is our solver's
}

type shownStep struct {
	number  int64
	words   string
	picture narrate.Picture
}

// So many steps are drawn.
const maxDrawn = 3

func (t *Test) follow(got trial, from int64) (e ending) {
	var ours bytes.Buffer
	var run coverage
	t.Problem.Watch(bytes.NewReader(got.text), io.Discard, hooks.Listener(run.listen), nil)
	length := run.step
	follower := &narrate.Follower{OnStep: func(s *narrate.Step) {
		if s.Case != e.lastCase {
			e = ending{lastCase: s.Case}
		}
		e.number = s.Number
		if s.Number+maxDrawn <= length && !s.Over {
			return // it will not be shown
		}
		e.last = shownStep{s.Number, s.Label() + ": " + s.Words(), s.Picture(narrate.MaxRows, narrate.MaxCols)}
		if s.Over && e.over.words == "" {
			e.over = e.last
		}
		if s.Number >= from {
			e.steps = append(e.steps[max(0, len(e.steps)-maxDrawn+1):], e.last)
		}
	}}
	t.Problem.Watch(bytes.NewReader(got.text), &ours, hooks.Listener(follower.Listen), nil)
	e.isOurs = t.Comparer.Judge(got.expected, check.Result{Stdout: ours.Bytes()}) == check.AC
	return e
}

func (t *Test) describeSteps(got trial, from int64, savedAs string) string {
	e, text := t.follow(got, from), " What should happen:\n"
	switch {
	case !e.isOurs:
		return " Our solver disagrees with the reference there, so its trace is no guide.\n"
	case e.steps == nil && e.over.words != "":
		e.steps, text = []shownStep{e.over}, " By then the case is over, and the rest does nothing. It ended here:\n"
	case e.steps == nil && e.last.words != "":
		e.steps, text = []shownStep{e.last}, " No piece moves there. The last step is:\n"
	case e.steps == nil:
		return "\n"
	}
	for i, step := range e.steps {
		var notes map[int]string
		if i == len(e.steps)-1 && step.number == e.last.number {
			notes = printedRows(step.picture, got.expected, check.Normalize(got.run.Stdout))
		}
		text += "    " + strings.ReplaceAll(strings.TrimSuffix(step.words+"\n"+step.picture.Text(notes), "\n"), "\n", "\n    ") + "\n"
	}
	if t.Command != nil && savedAs != "" {
		args := append(append([]string{"view"}, t.Settings.Args()...), "-case", fmt.Sprint(e.lastCase), "-step", fmt.Sprint(e.steps[0].number), savedAs)
		text += fmt.Sprintf("To step through the shrunk input:\n    %s\n", t.Command(args))
	}
	return text
}

// quoted spells arguments for the shell.
func quoted(args ...string) string { return flags.Quote(args) }
