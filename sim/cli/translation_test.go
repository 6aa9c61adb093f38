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

// randomFlags picks a value for some of the rule and layout flags.
func randomFlags(seed uint64) (args []string) {
	r, settings := rand.New(rand.NewPCG(seed, 2)), flags.Settings{}
	for _, choices := range [][]string{
		{"preset", "arcade", "modern"}, {"rotation", "corner", "center", "pivot", "srs"}, {"kicks", "none", "side", "srs"},
		{"lock", "contact", "blocked"}, {"ceiling", "clip", "wall", "over"}, {"gravity", "true"}, {"spawn", "0,1", "-2,0"},
		{"queue", "cycle"}, {"finish", "lock", "drop"}, {"score", "1", "7,1000000,0,9,5"}, {"drop-points", "0", "3"}, {"combo", "0", "11"},
		{"level", "none", "lines:1", "score:90"}, {"origin", "1"}, {"names", "1234567", "abcdefg", "一二三四五六七"}, {"rows", "bottom"},
		{"keys", `left=",right=\,ccw=',drop=.`, "left=l,right=L,cw=u,hold=h,wait=?", "fall=f,cw=w,ccw=e,hold=c,left=a,right=d,down=s"},
		{"cells", ".#", " #", "10", ".IOTSZJL", "·■"}, {"sep", "", "#", ", "}, {"between", `--\n`},
		{"print", `{score}\n`, `Case {case}: {lines}\n{board}\n`, `é"??/%d {board}|{score}{board}`},
		{"read", "{cases} {count} {commands} {pieces}", "{skip} {cols} {rows} {steps} {commands} {col} {board} {pieces}", "{rows} {cols} {pieces} {row} {commands}"},
	} {
		if r.IntN(5) < 2 {
			settings[choices[0]] = choices[1+r.IntN(len(choices)-1)]
		}
	}
	if _, err := settings.Format(); err != nil {
		settings["kicks"] = "side"
	}
	return settings.Args()
}

func TestStandardFileAndItsTranslationsActAsTheEngine(t *testing.T) {
	t.Parallel()
	for seed := range map[bool]uint64{false: 30, true: 90}[thorough] {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			args := randomFlags(seed)
			if seed == 0 {
				args = nil
			}
			input := run(t, "", append([]string{"gen", "-seed", "1", "-cases", "60"}, args...)...).stdout
			want, name := run(t, input, args...), flags.Quote(args)
			if want.status != 0 || want.stdout == "" {
				t.Fatalf("%s: %+v", name, want)
			}
			run(t, input, printedFile(t, args...)...).expectAnswer(t, name, want.stdout)
			for _, w := range translations() {
				if seed < 2 || thorough && seed < 16 {
					t.Run(w.name, func(t *testing.T) { runProgram(t, w.command(t, args...), input).expectAnswer(t, name, want.stdout) })
				}
			}
		})
	}
}

func TestStandardFileTakesACountAndEmptyCommands(t *testing.T) {
	t.Parallel()
	input := "2\n2 2\n..\n.#\n1 -2 0\n\n2 2\n0 0\n0 0\no -2 0\n? X\n"
	run(t, input, printedFile(t)...).expectAnswer(t, "the file", run(t, input).stdout)
	if file := run(t, "", "source", "-print", `{board}\n`).stdout; strings.Contains(file, "Score") || strings.Contains(file, "level") {
		t.Errorf("the file keeps a score that it does not print:\n%s", file)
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
