package cli

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tetrisim/sim/inputs"
	"tetrisim/sim/solver"
	"tetrisim/sim/standard"
	"tetrisim/sim/submit"
	"tetrisim/sim/term"
)

const testsHelp = `Usage: tetrisim tests [flags] -o DIR|FILE.zip

Writes a set of tests, named 01.in and 01.out and so on, from small ones to the statement's
limits. They are chosen to reach every rule and to vary in their answers; it says what they reach.
'tetrisim check DIR -- PROGRAM' runs them. It takes -judge and the rule flags too.

  -o DIR|FILE.zip   where to write them; a file of your own there is kept as NAME.bak
  -n N              the number of tests (default 20)
` + generatorHelp

func runTests(args []string) error {
	set, size := newFlagSet(), 20
	var g generatorFlags
	g.register(set)
	intFlag(set, &size, "n", 1, 99)
	output := outputFlag(set)
	if err := parseFlagsOnly(set, args, testsHelp); err != nil {
		return err
	} else if output.path == "" {
		return usagef("want -o with a folder or a .zip file")
	}
	problem, generator, err := g.generator()
	if err != nil {
		return err
	}
	file := problem
	if problem.Format != nil {
		name, text := submit.SourceOf(problem)
		if file, err = solver.Load(name, bytes.NewReader(text)); err != nil {
			return err
		}
	}
	tests, err := inputs.NewSet(generator, problem, file, g.seed.value, size)
	if err != nil {
		return err
	}
	if strings.EqualFold(filepath.Ext(output.path), ".zip") {
		err = writeZip(output, tests.Tests, g.settings)
	} else if err = os.MkdirAll(output.path, 0o777); err == nil {
		err = eachFile(tests.Tests, func(name string, data []byte) error {
			return output.within(name).write(data, g.settings)
		})
	}
	if err != nil {
		return err
	}
	return write(fmt.Sprintf("Wrote %q, with -seed %d.\n", output.path, g.seed.value) + describeSet(tests, generator.AreTrivial()))
}

func eachFile(tests []inputs.Test, write func(name string, data []byte) error) error {
	for i, test := range tests {
		if err := write(fmt.Sprintf("%02d.in", i+1), test.Input); err != nil {
			return err
		} else if err := write(fmt.Sprintf("%02d.out", i+1), test.Answer); err != nil {
			return err
		}
	}
	return nil
}

func writeZip(output *output, tests []inputs.Test, settings standard.Settings) error {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := eachFile(tests, func(name string, data []byte) error {
		// A fixed date keeps the same seed's archive the same.
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)})
		if err == nil {
			_, err = file.Write(data)
		}
		return err
	})
	if err := cmp.Or(err, archive.Close()); err != nil {
		return err
	}
	return output.write(packed.Bytes(), settings)
}

func describeSet(set inputs.Set, areTrivial bool) string {
	answers, r := map[string]bool{}, set.Reach
	for _, test := range set.Tests {
		answers[string(test.Answer)] = true
	}
	lines := []string{
		fmt.Sprintf("Tests: %d, of %d to %d bytes. Different answers: %d.", len(set.Tests), len(set.Tests[0].Input), len(set.Tests[len(set.Tests)-1].Input), len(answers)),
		fmt.Sprintf("Branches of the problem's file that they reach: %d of %d.", r.Branches-r.MissedBranches, r.Branches),
	}
	if r.Notes > 0 {
		lines = append(lines, fmt.Sprintf("Notes on its rules that they reach: %d of %d.", r.Notes-r.MissedNotes, r.Notes))
	}
	for _, line := range r.Gaps(math.MaxInt) {
		lines = append(lines, term.Printable(line))
	}
	if areTrivial {
		lines = append(lines, "Every answer is a trivial one, such as 0 or an empty board, which a wrong program gives too.")
	}
	return "    " + strings.Join(lines, "\n    ") + "\n"
}
