package stress

import (
	"cmp"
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

// report shrinks, saves and explains a failure. If it cannot be saved it is still shown.
func (t *Test) report(ctx context.Context, out io.Writer, failed trial, seed uint64) error {
	small, history, how := t.reduce(ctx, failed)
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
	if silence := t.findSilence(ctx, small, seed); silence != "" || small.isGiven {
		paragraph(silence)
		return cmp.Or(saveErr, ctx.Err())
	}
	if len(small.text) > maxExamined {
		var run survey
		t.answer(ctx, small.text, &run)
		paragraph(fmt.Sprintf("The shrunk input is too large to compare with others. It has %s.\n", run.largest()))
		return cmp.Or(saveErr, ctx.Err())
	}
	if small.verdict != check.PE {
		paragraph(t.findStep(ctx, small, savedAs))
	}
	if t.Problem.Format != nil && small.run.Fault == "" {
		paragraph(t.findRules(ctx, small, failed, seed))
	}
	if small.verdict != check.PE && ctx.Err() == nil {
		paragraph(t.findShared(ctx, small, history, seed))
	}
	return cmp.Or(saveErr, ctx.Err())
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
	small, history, finished := t.shrink(ctx, failed)
	how = fmt.Sprintf("Shrunk from %d to %d bytes", size, len(small.text))
	if !finished {
		how += " when the time for that ran out"
	}
	return small, history, how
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
