package cli_test

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tetrisim/sim/judge"
)

// The problems' own data may not be copied into the project, so it is read from beside it.
const outsideData = moduleRoot + "/../shared/judges"

// A golden is an input, the arguments that go with it and the right output.
type golden struct {
	name          string
	args          []string
	input, output string
}

func problemNames() []string {
	names := []string{judge.StandardName}
	for _, p := range judge.RealProblems() {
		names = append(names, p.Name)
	}
	return names
}

// goldens reads the pairs that a pattern names, for one problem.
func goldens(t *testing.T, problem, pattern string) (all []golden) {
	t.Helper()
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		stem, zipped, _ := strings.Cut(filepath.Base(path), ".in")
		stem = filepath.Join(filepath.Dir(path), stem)
		g := golden{path, []string{"-judge", problem}, readData(t, path), readData(t, stem+".out"+zipped)}
		if text, err := os.ReadFile(stem + ".flags"); err == nil {
			g.args = strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
		}
		all = append(all, g)
	}
	return all
}

func readData(t *testing.T, path string) string {
	t.Helper()
	text := readFile(t, path)
	if filepath.Ext(path) != ".gz" {
		return text
	}
	reader, err := gzip.NewReader(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func ownGoldens(t *testing.T, problem string) []golden {
	t.Helper()
	all := goldens(t, problem, filepath.Join(moduleRoot, "testdata", problem, "*.in"))
	if len(all) == 0 {
		t.Fatalf("no golden files for %s", problem)
	}
	return all
}

// outsideGoldens is for the thorough run, and empty where that data is absent.
func outsideGoldens(t *testing.T, problem string) []golden {
	t.Helper()
	if !thorough {
		return nil
	}
	dir := filepath.Join(outsideData, problem)
	return append(goldens(t, problem, filepath.Join(dir, "*", "*.in")), goldens(t, problem, filepath.Join(dir, "*.in.gz"))...)
}

// printedFile saves what tetrisim source prints, and returns the flags that run it.
func printedFile(t *testing.T, flags ...string) []string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a problem.go")
	run(t, "", append([]string{"source", "-o", path}, flags...)...).expectAnswer(t, "source", "")
	return []string{"-judge", path}
}

func TestGoldenFiles(t *testing.T) {
	t.Parallel()
	for _, problem := range problemNames() {
		file := printedFile(t, "-judge", problem)
		for _, g := range ownGoldens(t, problem) {
			t.Run(problem+"/"+filepath.Base(g.name), func(t *testing.T) {
				run(t, g.input, g.args...).expectAnswer(t, g.name, g.output)
				if problem != judge.StandardName {
					run(t, g.input, file...).expectAnswer(t, g.name+", interpreted", g.output)
				}
			})
		}
	}
}

func TestPublishedAndLargestData(t *testing.T) {
	slow(t)
	t.Parallel()
	for _, p := range judge.RealProblems() {
		t.Run(p.Name, func(t *testing.T) {
			all, file := outsideGoldens(t, p.Name), printedFile(t, "-judge", p.Name)
			if len(all) == 0 {
				t.Skip("the problem's published data is not beside the project")
			}
			for _, g := range all {
				run(t, g.input, g.args...).expectAnswer(t, g.name, g.output)
				run(t, g.input, file...).expectAnswer(t, g.name+", interpreted", g.output)
			}
		})
	}
}
