package cli_test

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tetrisim/sim/flags"
	"tetrisim/sim/internal/lang/sample"
)

func TestTranslationsGiveTheGoldenAnswers(t *testing.T) {
	t.Parallel()
	for _, problem := range problemNames()[1:] {
		for _, w := range translations() {
			t.Run(problem+"/"+w.name, func(t *testing.T) {
				t.Parallel()
				command, all := w.command(t, "-judge", problem), slices.Concat(ownGoldens(t, problem), outsideGoldens(t, problem))
				runProgram(t, command, strings.ReplaceAll(all[0].input, "\n", "\r\n")).expectAnswer(t, "with CRLF", all[0].output)
				for _, g := range all {
					if w.large || !strings.HasSuffix(g.name, ".gz") {
						runProgram(t, command, g.input).expectAnswer(t, g.name, g.output)
					}
				}
			})
		}
	}
}

func TestTranslationsFitTheirJudgeAndAreAlwaysTheSame(t *testing.T) {
	t.Parallel()
	for _, problem := range problemNames() {
		for _, language := range []string{"cpp", "python"} {
			program := run(t, "", "bundle", "-judge", problem, "-lang", language).stdout
			run(t, "", "bundle", "-judge", problem, "-lang", language).expectAnswer(t, "a second run", program)
			if len(program) > sourceLimit/2 || strings.Contains(program, "promise") {
				t.Errorf("%s has %d bytes of %s:\n%s", problem, len(program), language, program)
			}
		}
	}
	run(t, "", "bundle", "-judge", "hdu-5374", "-lang", "cpp").expect(t, 0, "bool steerUntilLocked(", "// only the fall after a key locks", "// http://acm.hdu")
}

func TestTranslationsOfTheStandardFormatActAsTheEngine(t *testing.T) {
	t.Parallel()
	for seed := range map[bool]uint64{false: 2, true: 16}[thorough] {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			args := flags.Settings(sample.RuleFlags(rand.New(rand.NewPCG(seed, 2)))).Args()
			if seed == 0 {
				args = nil
			}
			input := run(t, "", append([]string{"gen", "-seed", "1", "-cases", "60"}, args...)...).stdout
			want, name := run(t, input, args...), flags.Quote(args)
			if want.status != 0 || want.stdout == "" {
				t.Fatalf("%s: %+v", name, want)
			}
			for _, w := range translations() {
				t.Run(w.name, func(t *testing.T) { runProgram(t, w.command(t, args...), input).expectAnswer(t, name, want.stdout) })
			}
		})
	}
}

func TestNamedFilesInEveryLanguage(t *testing.T) {
	t.Parallel()
	flags := []string{"-judge", "cf-961a", "-files", `tétris "1".in,tetris.out`}
	expectFiles := func(t *testing.T, command []string) {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = writeFiles(t, map[string]string{`tétris "1".in`: "2 2\n1 2\n"})
		runCommand(t, cmd, "").expectAnswer(t, "standard output", "")
		if got := readFile(t, filepath.Join(cmd.Dir, "tetris.out")); got != "1\n" {
			t.Errorf("it wrote %q", got)
		}
	}
	expectFiles(t, []string{toolchains()[0].build(t, makeBundle(t, flags...))})
	for _, w := range translations()[:2] {
		t.Run(w.name, func(t *testing.T) { expectFiles(t, w.command(t, flags...)) })
	}
}

func TestAProblemsOwnFilesAreUsedWhereTheyAreThere(t *testing.T) {
	t.Parallel()
	flags := []string{"-judge", "usaco-mooyo"}
	const input, answer = "2 3\n2000000000\n1110000003\n", "0000000000\n2000000003\n"
	expectBoth := func(t *testing.T, command []string) {
		runProgram(t, command, input).expectAnswer(t, "standard input", answer)
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Dir = writeFiles(t, map[string]string{"mooyomooyo.in": input})
		runCommand(t, cmd, "").expectAnswer(t, "standard output", "")
		if got := readFile(t, filepath.Join(cmd.Dir, "mooyomooyo.out")); got != answer {
			t.Errorf("it wrote %q", got)
		}
	}
	expectBoth(t, []string{toolchains()[0].build(t, makeBundle(t, flags...))})
	for _, w := range translations() {
		t.Run(w.name, func(t *testing.T) { expectBoth(t, w.command(t, flags...)) })
	}
}
