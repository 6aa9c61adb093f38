package stress

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tetrisim/sim/check"
)

// No step or finding is sought in a larger input, in bytes.
const maxExamined = 1 << 20

// report shrinks, saves and explains a failure, unless the program's output varies. If the failure
// cannot be saved it is still shown.
func (t *Test) report(ctx context.Context, out io.Writer, failed trial, seed uint64) (isSteady bool, err error) {
	small, history, how := failed, []trial(nil), fmt.Sprintf("The input has %d bytes", len(failed.text))
	variation := t.findVariation(ctx, failed)
	if variation == "" {
		small, history, how = t.reduce(ctx, failed)
		variation = t.findVariation(ctx, small)
	}
	t.show("")
	name, saveErr := t.save(small, seed)
	savedAs := ""
	fmt.Fprintf(out, "\n%s", how)
	if saveErr == nil {
		savedAs = name + ".in"
		fmt.Fprintf(out, ", saved as %s with the right answer in %s", quoted(savedAs), quoted(name+".out"))
	}
	fmt.Fprintf(out, ":\n%s\n%s", check.Excerpt(small.text), t.Comparer.Explain(small.expected, small.run))
	paragraph := func(text string) {
		if text != "" && ctx.Err() == nil {
			fmt.Fprintf(out, "\n%s", text)
		}
	}
	if paragraph(variation); variation == "" {
		t.explain(ctx, paragraph, failure{failed, small, history, seed, savedAs})
	}
	return variation == "", saveErr
}

// A failure is one that has been shrunk.
type failure struct {
	first, small trial
	history      []trial // of the inputs that shrinking tried
	seed         uint64
	savedAs      string // empty if it could not be saved
}

func (t *Test) explain(ctx context.Context, paragraph func(string), f failure) {
	small, seed := f.small, f.seed
	if silence := t.findSilence(ctx, small, seed); silence != "" || small.isGiven {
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
		paragraph(t.findRules(ctx, small, f.first, seed))
	}
	if small.verdict != check.PE && ctx.Err() == nil {
		paragraph(t.findShared(ctx, small, f.history, seed))
	}
}

// reduce shrinks a failure if it can, and says how that went. A user's text comes back as it
// is, still marked as given, if the failure does not outlast our way of writing it.
func (t *Test) reduce(ctx context.Context, failed trial) (small trial, history []trial, how string) {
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
	small, history, cutShort := t.shrink(ctx, failed)
	return small, history, fmt.Sprintf("Shrunk from %d to %d bytes%s", size, len(small.text), cutShort)
}

// save writes NAME.in and NAME.out under the first name that is free for both.
func (t *Test) save(small trial, seed uint64) (name string, err error) {
	if err := os.MkdirAll(t.OutDir, 0o777); err != nil {
		return "", err
	}
	stem := filepath.Join(t.OutDir, fmt.Sprint("stress-", seed))
	if t.Given != nil {
		stem = filepath.Join(t.OutDir, "stress-shrunk")
	}
	name = stem
	for n := 2; ; n++ {
		err = writeNew(name+".in", small.text)
		if err == nil {
			err = writeNew(name+".out", small.expected)
			if err != nil {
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
