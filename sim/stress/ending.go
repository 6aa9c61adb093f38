package stress

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"tetrisim/sim/check"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/watch/narrate"
)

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
	well    int // which of the case's
	picture narrate.Picture
	near    narrate.Picture // the rows around the piece
}

// So many steps are told.
const maxTold = 3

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
		if s.Number+maxTold <= length && !s.Over {
			return // it will not be shown
		}
		rows := pictureRows
		if len(s.Others) > 0 { // each is drawn
			rows = pictureRows * 3 / 4
		}
		e.last = shownStep{s.Number, s.Label() + ": " + s.Words(), s.WellAt, s.Picture(narrate.MaxRows, narrate.MaxCols), s.Picture(rows, narrate.MaxCols)}
		if s.Over && e.over.words == "" {
			e.over = e.last
		}
		if s.Number >= from {
			e.steps = append(e.steps[max(0, len(e.steps)-maxTold+1):], e.last)
		}
	}}
	t.Problem.Watch(bytes.NewReader(got.text), &ours, hooks.Listener(follower.Listen), nil)
	e.isOurs = t.Comparer.Judge(got.expected, check.Result{Stdout: ours.Bytes()}) == check.AC
	return e
}

// describeSteps draws each well once, after the last step that is told of it.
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
		lines := step.words + "\n"
		isDrawnLater := slices.ContainsFunc(e.steps[i+1:], func(later shownStep) bool { return later.well == step.well })
		if t.Verbose || !isDrawnLater {
			lines += t.draw(step, got, i == len(e.steps)-1 && step.number == e.last.number)
		}
		text += "    " + strings.ReplaceAll(strings.TrimSuffix(lines, "\n"), "\n", "\n    ") + "\n"
	}
	if t.Command != nil && savedAs != "" {
		args := slices.Concat([]string{"view"}, t.Settings.Args(), []string{"-case", fmt.Sprint(e.lastCase), "-step", fmt.Sprint(e.steps[0].number), savedAs})
		text += fmt.Sprintf("To step through the shrunk input:\n    %s\n", t.Command(args))
	}
	return text
}

// draw puts the program's board beside that of the last step, if the outputs first differ in that board.
func (t *Test) draw(step shownStep, got trial, isLast bool) string {
	picture, notes := step.picture, map[int]string{}
	printed, differing := printedRows(picture, got.expected, check.Normalize(got.run.Stdout))
	switch {
	case !isLast || len(printed) == 0:
		if !t.Verbose {
			picture = step.near
		}
		return picture.Text(nil)
	case !t.Verbose: // the rows above the first difference are the same
		at := slices.IndexFunc(picture.Rows, func(row narrate.Row) bool { return row.Name == differing })
		from := max(0, min(at-1, len(picture.Rows)-pictureRows/2))
		picture.Rows = picture.Rows[from:min(len(picture.Rows), from+pictureRows)]
	}
	label := "    <- the program's board"
	for _, row := range picture.Rows {
		if line, ok := printed[row.Name]; ok {
			notes[row.Name], label = "    "+line+label, ""
		}
	}
	return picture.Text(notes)
}
