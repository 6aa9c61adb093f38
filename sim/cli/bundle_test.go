package cli_test

import (
	"cmp"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
)

const sourceLimit = 50000 // SPOJ's, in bytes

// A toolchain is a go command and what it adds to the environment.
type toolchain struct {
	command string
	env     []string
}

// toolchains is the local Go and, if TETRISIM_OLD_GOROOT names one, Go 1.12, both ways round.
func toolchains() []toolchain {
	all := []toolchain{{"go", nil}}
	if root := os.Getenv("TETRISIM_OLD_GOROOT"); root != "" {
		old, env := filepath.Join(root, "bin", "go"), []string{"GOROOT=" + root, "GOFLAGS=", "CGO_ENABLED=0"}
		all = append(all, toolchain{old, append(env, "GOARCH=386")}, toolchain{old, append(env, "GOARCH=amd64")},
			toolchain{"go", []string{"GOARCH=386"}})
	}
	return all
}

// makeBundle returns the source for those flags, checked for what every judge asks.
func makeBundle(t *testing.T, args ...string) string {
	t.Helper()
	made := run(t, "", append([]string{"bundle"}, args...)...)
	made.expect(t, 0, "\npackage main\n")
	source := made.stdout
	if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
		t.Errorf("the bundle is not gofmt-clean (%v)", err)
	}
	if size := len(source) + strings.Count(source, "\n"); size > sourceLimit != strings.Contains(made.stderr, "SPOJ") {
		t.Errorf("the bundle has %d bytes, and it says %q", size, made.stderr)
	}
	if strings.ContainsFunc(source, func(c rune) bool { return c > unicode.MaxASCII }) {
		t.Error("the bundle is not ASCII")
	}
	return source
}

func (tc toolchain) build(t *testing.T, source string) (program string) {
	t.Helper()
	dir := writeFiles(t, map[string]string{"solution.go": source})
	cmd := exec.Command(tc.command, "build", "-ldflags=-w", "solution.go")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), tc.env...)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", tc, err, out)
	}
	return filepath.Join(dir, "solution")
}

func TestBundlesGiveTheGoldenAnswers(t *testing.T) {
	t.Parallel()
	byFlags := map[string][]golden{}
	for _, problem := range problemNames() {
		for _, g := range slices.Concat(ownGoldens(t, problem), outsideGoldens(t, problem)) {
			if name := strings.Join(g.args, " "); thorough || g.args[0] == "-judge" { // other flags only change a literal
				byFlags[name] = append(byFlags[name], g)
			}
		}
	}
	for name, all := range byFlags {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			source := makeBundle(t, all[0].args...)
			for _, tc := range toolchains() {
				program := tc.build(t, source)
				for _, g := range all {
					runCommand(t, exec.Command(program), g.input).expectAnswer(t, g.name+" "+strings.Join(tc.env, " "), g.output)
				}
			}
		})
	}
}

func TestBundleOfEveryFlagActsAsTheBinary(t *testing.T) {
	t.Parallel()
	args := []string{
		"-preset", "modern", "-gravity", "-spawn", "-1,2", "-queue", "cycle", "-finish", "drop", "-origin", "1",
		"-score", "1000000,1000000,1000000,1000000,1000000", "-combo", "1000000", "-drop-points", "1000000",
		"-keys", `left=',right=\,down=",cw=1,drop=` + "`,ccw=q,hold=c,fall=f,wait=p", "-names", "一二三四五六七",
		"-read", "{cases} {skip} {cols} {rows} {steps} {commands} {board} {count} {pieces} {col} {row}",
		"-rows", "bottom", "-cells", "·IOTSZJ■", "-sep", "\"`%d", "-between", `*/\t\\`,
		"-print", "sim.Case \"{case}\" `é` \xff%s\r\\n{board}\\n{score} {lines}\\n",
	}
	source := makeBundle(t, args...)
	if source != makeBundle(t, args...) {
		t.Error("two runs made different bundles")
	}
	input := run(t, "", append([]string{"gen", "-seed", "1", "-cases", "20", "-length", "3000"}, args...)...).stdout
	for _, tc := range toolchains() {
		program := tc.build(t, source)
		for _, text := range []string{input, input[:len(input)/2]} {
			want := run(t, text, args...)
			want.expect(t, cmp.Compare(len(input), len(text)), "sim.Case \"2\" `é` \xff%s\r\n")
			if got := runCommand(t, exec.Command(program), text); got != want {
				t.Errorf("%v: the bundle gave %.300v, the binary %.300v", tc, got, want)
			}
		}
	}
}

func TestBundleHoldsOnlyItsProblem(t *testing.T) {
	t.Parallel()
	for _, problem := range problemNames() {
		source := makeBundle(t, "-judge", problem)
		if n := len(regexp.MustCompile(`\nfunc (solve\w+\(s \*session|[A-Z]\w*\(io \*IO\) {)`).FindAllString(source, -1)); n != 1 {
			t.Errorf("%s: %d solvers", problem, n)
		}
		if size := len(source) + strings.Count(source, "\n"); size > sourceLimit {
			t.Errorf("%s: %d bytes", problem, size)
		}
		for _, unwanted := range []string{`"flag"`, "tetrisim/sim", "Tracer"} {
			if strings.Contains(source, unwanted) {
				t.Errorf("%s: the bundle holds %s", problem, unwanted)
			}
		}
	}
}
