package cli_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode"
)

// A way is one of those in which a problem is run: it turns the flags into a command.
type way struct {
	name  string
	tool  string // that it needs
	make  func(t *testing.T, tool string, flags []string) (command []string)
	large bool // it is quick enough for the largest inputs
}

// thorough is set in CI, where no tool may be missing and the slower ways run too.
var thorough = os.Getenv("TETRISIM_THOROUGH") != ""

// slow keeps a test for the thorough run, so that the usual one takes less than two minutes.
func slow(t *testing.T) {
	t.Helper()
	if !thorough {
		t.Skip("slow; set TETRISIM_THOROUGH to run it")
	}
}

var warnings = []string{"-std=c++11", "-Wall", "-Wextra", "-Werror"}

func translations() []way {
	ways := []way{
		{"g++", "g++", quickCpp, false},
		{"python", "python3", python, false},
	}
	if thorough {
		ways[0] = way{"g++", "g++", cppWith("-O2"), true}
		ways = append(ways,
			way{"clang++ with sanitizers", "clang++", cppWith("-fsanitize=address,undefined", "-fno-sanitize-recover=all"), false},
			way{"python 3.6", cmp.Or(os.Getenv("TETRISIM_OLD_PYTHON"), "python3.6"), python, false})
	}
	return ways
}

// command skips the test if the way's tool is missing.
func (w way) command(t *testing.T, flags ...string) []string {
	t.Helper()
	if _, err := exec.LookPath(w.tool); err != nil && thorough {
		t.Fatal(err)
	} else if err != nil {
		t.Skipf("%s is not installed", w.tool)
	}
	return w.make(t, w.tool, flags)
}

// translated writes the program for those flags, checked for what every judge asks.
func translated(t *testing.T, name string, flags []string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	run(t, "", append([]string{"bundle", "-o", path}, flags...)...).expect(t, 0)
	if strings.ContainsFunc(readFile(t, path), func(c rune) bool { return c > unicode.MaxASCII }) {
		t.Errorf("%s is not ASCII", name)
	}
	return path
}

func cppWith(options ...string) func(*testing.T, string, []string) []string {
	return func(t *testing.T, compiler string, flags []string) []string {
		t.Helper()
		path := translated(t, "solution.cpp", flags)
		program := strings.TrimSuffix(path, ".cpp")
		if out, err := exec.Command(compiler, append(append([]string{"-o", program, path}, warnings...), options...)...).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%.3000s", err, out)
		}
		return []string{program}
	}
}

// usualHeaders precompiles what takes most of a build's time. The thorough run goes without.
var usualHeaders = sync.OnceValues(func() (path string, err error) {
	var text []byte
	for _, name := range []string{"algorithm", "iostream", "map", "string", "vector"} {
		text = fmt.Appendf(text, "#include <%s>\n", name)
	}
	path = filepath.Join(filepath.Dir(tetrisim), "usual.hpp")
	if err := os.WriteFile(path, text, 0o644); err != nil {
		return "", err
	}
	return path, exec.Command("g++", append([]string{"-o", path + ".gch", path}, warnings...)...).Run()
})

func quickCpp(t *testing.T, compiler string, flags []string) []string {
	t.Helper()
	headers, err := usualHeaders()
	if err != nil {
		t.Fatal(err)
	}
	return cppWith("-include", headers)(t, compiler, flags)
}

func python(t *testing.T, interpreter string, flags []string) []string {
	t.Helper()
	// A version manager's shim may take longer to start than the interpreter behind it.
	executable := runProgram(t, []string{interpreter, "-S", "-c", "import sys; print(sys.executable)"}, "").stdout
	return []string{strings.TrimSpace(executable), "-S", translated(t, "solution.py", flags)}
}

func runProgram(t *testing.T, command []string, input string) result {
	t.Helper()
	return runCommand(t, exec.Command(command[0], command[1:]...), input)
}
