package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"slices"

	"tetrisim/sim/check"
	"tetrisim/sim/explain"
	"tetrisim/sim/flags"
	"tetrisim/sim/term"
)

const fitHelp = `Usage: tetrisim fit [rule flags] SAMPLE.in SAMPLE.out

Lists the rule flags that reproduce a statement's sample, simplest first, and the rules
that the sample leaves undecided. Give the layout, and any rule that you know, as flags:
those stay as they are. The exit status is 1 if nothing fits.
`

func runFit(args []string) error {
	set, settings := newFlagSet(), flags.Settings{}
	settings.Register(set)
	operands, afterDashes, err := parse(set, args, fitHelp)
	if err != nil {
		return err
	}
	problem, err := settings.Problem()
	files := slices.Concat(operands, afterDashes)
	switch {
	case err != nil:
		return usageError{err}
	case problem.Format == nil:
		return usagef("%s fixes its own rules, so there is nothing to fit", problem.Name)
	case len(files) != 2:
		return usagef("want two files: the sample's input and its output")
	}
	input, inputErr := os.ReadFile(files[0])
	output, outputErr := os.ReadFile(files[1])
	if err := cmp.Or(inputErr, outputErr); err != nil {
		return err
	}
	var ours bytes.Buffer
	if err := problem.Solve(bytes.NewReader(input), &ours); err != nil {
		return fmt.Errorf("%q, %w", files[0], err)
	}
	if ours.Len() == 0 {
		return fmt.Errorf("%q holds no case", files[0])
	}
	ctx, stop := interruptible()
	defer stop()
	fits := explain.Fit(ctx, settings, explain.Sample{Input: input, Output: check.Normalize(output)})
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case fits != "":
		return write(fits)
	}
	comparer := check.Comparer{Color: term.WantsColor(os.Stdout), Context: 2}
	return cmp.Or(write("No rule flags reproduce the sample. If its layout differs, describe that with -print, -cells,\n"+
		"-rows or -origin. Under the flags given, we print what stands under \"actual\":\n"+
		comparer.Explain(output, check.Result{Stdout: ours.Bytes()})), errReported)
}
