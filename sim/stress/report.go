package stress

import (
	"context"
	"fmt"
	"io"

	"tetrisim/sim/check"
)

// No step or finding is sought in a larger input, in bytes.
const maxExamined = 1 << 20

// A failure is one that has been shrunk.
type failure struct {
	first, small trial
	history      []trial // of the inputs that shrinking tried
	seed         uint64
	savedAs      string // empty if it could not be saved
}

// report shrinks, saves and explains a failure, unless the program's output varies. If the failure
// cannot be saved it is still shown.
func (t *Test) report(ctx context.Context, out io.Writer, failed trial, seed uint64) (isSteady bool, err error) {
	paragraph := func(text string) {
		if t.show(""); text != "" && ctx.Err() == nil {
			fmt.Fprintf(out, "\n%s", text)
		}
	}
	findMemoryError := t.startSanitizing(ctx, failed.verdict)
	f, how := failure{first: failed, small: failed, seed: seed}, fmt.Sprintf("The input has %d bytes", len(failed.text))
	variation := t.findVariation(ctx, failed)
	if variation == "" {
		f.small, f.history, how = t.reduce(ctx, failed, seed)
		variation = t.findVariation(ctx, f.small)
	}
	memoryError := findMemoryError(f.small)
	paragraph(memoryError)
	name, saveErr := t.save(f.small, seed)
	if saveErr == nil {
		f.savedAs = name + ".in"
		how += fmt.Sprintf(", saved as %s with the right answer in %s", quoted(f.savedAs), quoted(name+".out"))
	}
	fmt.Fprintf(out, "\n%s:\n%s\n%s", how, t.excerpt(f.small.text, inputLines), t.describeFailure(f.small, memoryError != ""))
	if paragraph(variation); variation == "" {
		t.explain(ctx, paragraph, f, memoryError != "")
	}
	if t.clockCutIn {
		paragraph(fmt.Sprintf("A search was stopped after %v, so another run of this seed may report otherwise.\n", backstop))
	}
	return variation == "", saveErr
}

func (t *Test) explain(ctx context.Context, paragraph func(string), f failure, hasCause bool) {
	small := f.small
	if silence := t.findSilence(ctx, small, f.seed); silence != "" || small.isGiven {
		paragraph(silence)
		return
	}
	if len(small.text) > maxExamined {
		var run coverage
		t.answer(ctx, small.text, run.listen)
		paragraph(fmt.Sprintf("The shrunk input is too large to compare with others. It has %s.\n", run.largest()))
		return
	}
	if small.verdict != check.PE {
		paragraph(t.findStep(ctx, small, f.savedAs))
	}
	if t.Problem.Format != nil && small.run.Fault == "" {
		rules := t.findRules(ctx, f)
		paragraph(rules)
		hasCause = hasCause || rules != ""
	}
	if small.verdict != check.PE && (!hasCause || t.Verbose) && ctx.Err() == nil {
		paragraph(t.findCause(ctx, f))
	}
}

// reduce shrinks a failure if it can, and says how that went. A user's text comes back as it
// is, still marked as given, if the failure does not outlast our way of writing it.
func (t *Test) reduce(ctx context.Context, failed trial, seed uint64) (small trial, history []trial, how string) {
	size := len(failed.text)
	if failed.unread != nil {
		return failed, nil, fmt.Sprintf("It cannot be shrunk (%v). It has %d bytes", failed.unread, size)
	}
	if failed.isGiven {
		plain, err := t.try(ctx, t.Program, failed.input)
		if err != nil || plain.verdict != failed.verdict {
			return failed, nil, fmt.Sprintf("The same items, written with plain spaces and line breaks, do not give %s, so it was not shrunk. It has %d bytes", failed.verdict, size)
		}
		failed = plain
	}
	small, history, remark := t.shrink(ctx, failed, seed)
	if t.jobs() > 1 && small.verdict != check.TLE {
		if alone, err := t.rerun(ctx, small); err == nil && alone.verdict != small.verdict { // its runs may share a file
			t.isAlone = true
			small, history, remark = t.shrink(ctx, failed, seed)
		}
	}
	return small, history, fmt.Sprintf("Shrunk from %d to %d bytes%s", size, len(small.text), remark)
}
