package cli_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// compiled builds a problem file as it is, with the real kit.
func compiled(t *testing.T, path string) []string {
	t.Helper()
	text := readFile(t, path)
	entry := regexp.MustCompile(`(?m)^func ([A-Z]\w*)`).FindStringSubmatch(text)[1]
	dir := writeFiles(t, map[string]string{
		"file.go": strings.Replace(text, "\npackage problems", "\npackage main", 1),
		"main.go": fmt.Sprintf("package main\nimport (\"os\"; \"tetrisim/sim/kit\")\nfunc main() { if err := kit.Run(%s, os.Stdin, os.Stdout); err != nil { panic(err) } }", entry),
	})
	inside, _ := filepath.Abs(filepath.Join(moduleRoot, "compiled"))
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{
		filepath.Join(inside, "file.go"): filepath.Join(dir, "file.go"), filepath.Join(inside, "main.go"): filepath.Join(dir, "main.go"),
	}})
	overlayPath := filepath.Join(writeFiles(t, map[string]string{"overlay": string(overlay)}), "overlay")
	build := exec.Command("go", "build", "-overlay", overlayPath, "-o", filepath.Join(dir, "program"), "./compiled")
	build.Dir = moduleRoot
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return []string{filepath.Join(dir, "program")}
}

// expectOneMeaning compares every way of running a file with the Go compiler's.
func expectOneMeaning(t *testing.T, path, input string) {
	path, _ = filepath.Abs(path)
	want := runProgram(t, compiled(t, path), input)
	if want.status != 0 || want.stdout == "" {
		t.Fatalf("compiled, it gave %+v", want)
	}
	run(t, input, "-judge", path).expectAnswer(t, "interpreted", want.stdout)
	source := run(t, "", "bundle", "-judge", path).stdout
	for _, tc := range toolchains() {
		runProgram(t, []string{tc.build(t, source)}, input).expectAnswer(t, fmt.Sprint("bundled for ", tc), want.stdout)
	}
	for _, w := range translations() {
		t.Run(w.name, func(t *testing.T) {
			command := w.command(t, "-judge", path)
			runProgram(t, command, input).expectAnswer(t, path, want.stdout)
			runProgram(t, command, strings.ReplaceAll(input, "\n", "\r\n")).expectAnswer(t, "with CRLF", want.stdout)
		})
	}
}

func TestWrittenProgramsHaveOneMeaning(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(filepath.Join(moduleRoot, "testdata", "programs", "*.go"))
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			expectOneMeaning(t, path, readFile(t, strings.TrimSuffix(path, ".go")+".in"))
		})
	}
}

func TestRandomProgramsHaveOneMeaning(t *testing.T) {
	t.Parallel()
	for seed := range map[bool]uint64{false: 1, true: 3}[thorough] {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			expectOneMeaning(t, filepath.Join(writeFiles(t, map[string]string{"random.go": randomProgram(seed, 25)}), "random.go"), "")
		})
	}
}

func TestNegativeIndexFailsInEveryLanguage(t *testing.T) {
	t.Parallel()
	path := problemFile(t, `io.Print([]int{1, 2}[io.Int("an index", -1, 1)])`)
	run(t, "-1", "-judge", path).expect(t, 1, "index out of range")
	for _, w := range translations() {
		t.Run(w.name, func(t *testing.T) {
			if got := runProgram(t, w.command(t, "-judge", path), "-1"); got.status == 0 || got.stdout != "" {
				t.Errorf("got %+v", got)
			}
		})
	}
}
