// Package build turns what a user names as a program into a command: it compiles a source
// file, once and in a folder of its own, and says why anything else will not start.
package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

// A Workshop holds the programs that it builds until Close.
type Workshop struct {
	Sanitize  bool
	Sanitized bool // something was built with the sanitizers
	dir       string
}

// Close removes what was built.
func (w *Workshop) Close() {
	if w.dir != "" {
		os.RemoveAll(w.dir)
	}
}

// Command returns what to run for a program and its arguments, and what to add to its environment.
func (w *Workshop) Command(ctx context.Context, args []string) (command, env []string, err error) {
	name, ending := args[0], strings.ToLower(filepath.Ext(args[0]))
	info, statErr := os.Stat(name)
	isSource := slices.Contains([]string{".c", ".cc", ".cpp", ".cxx", ".py", ".java", ".go"}, ending)
	if !isSource || statErr != nil || info.IsDir() || isScript(name, info) {
		return args, nil, whyNot(name)
	}
	if ending == ".py" {
		return slices.Concat([]string{firstFound("python3", "python", "py"), "-B", asOperand(name)}, args[1:]), nil, nil
	}
	if w.dir == "" {
		w.dir, err = os.MkdirTemp("", "tetrisim-build-")
		if err != nil {
			return nil, nil, err
		}
	}
	dir, err := os.MkdirTemp(w.dir, "")
	if err != nil {
		return nil, nil, err
	}
	command = []string{filepath.Join(dir, "program.exe")}
	switch ending {
	case ".java":
		command, err = buildJava(ctx, name, dir)
	case ".go":
		err = compile(ctx, name, []string{"go", "build", "-o", command[0], asOperand(name)})
	default:
		err = compile(ctx, name, w.compilerFor(name, ending == ".c", command[0]))
		if w.Sanitize {
			w.Sanitized, env = true, []string{"ASAN_OPTIONS=detect_leaks=0:" + os.Getenv("ASAN_OPTIONS")} // no judge minds a leak
		}
	}
	return append(command, args[1:]...), env, err
}

// isScript reports whether a file starts itself, through a #! line that works.
func isScript(name string, info os.FileInfo) bool {
	line := firstLine(name)
	return info.Mode()&0o111 != 0 && filepath.Base(name) != name && strings.HasPrefix(line, "#!") && !strings.HasSuffix(line, "\r")
}

func asOperand(name string) string {
	if strings.HasPrefix(name, "-") {
		return "./" + name
	}
	return name
}

// firstFound is the first of some tools that is installed, or else the first. On Windows,
// python3 is often a stub that opens the Store.
func firstFound(tools ...string) string {
	for _, tool := range tools {
		if path, err := exec.LookPath(tool); err == nil && (runtime.GOOS != "windows" || !strings.Contains(path, "WindowsApps")) {
			return tool
		}
	}
	return tools[0]
}

func (w *Workshop) compilerFor(source string, isC bool, program string) []string {
	compiler, flags, libraries := cmp.Or(strings.TrimSpace(os.Getenv("CXX")), firstFound("g++", "clang++", "c++")), os.Getenv("CXXFLAGS"), []string(nil)
	if isC {
		compiler, flags, libraries = cmp.Or(strings.TrimSpace(os.Getenv("CC")), firstFound("gcc", "clang", "cc")), os.Getenv("CFLAGS"), []string{"-lm"}
	}
	command, options := strings.Fields(compiler), []string{"-O2"}
	if _, err := exec.LookPath(compiler); err == nil {
		command = []string{compiler}
	}
	if w.Sanitize {
		options = []string{"-O1", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"}
	}
	return slices.Concat(command, options, []string{"-o", program, asOperand(source)}, strings.Fields(flags), libraries)
}

// buildJava compiles a copy that is named after its public class, as a judge would.
func buildJava(ctx context.Context, name, dir string) (command []string, err error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	text = bytes.TrimPrefix(text, []byte("\uFEFF"))
	find := func(pattern string) string {
		if match := regexp.MustCompile(pattern).FindSubmatch(text); match != nil {
			return string(match[1])
		}
		return ""
	}
	public := find(`(?m)^ ?public\s+(?:final\s+)?class\s+(\w+)`)
	main := cmp.Or(find(`(?ms).*^ ?(?:public\s+)?(?:final\s+)?class\s+(\w+).*?void\s+main\s*\(`), public, "Main")
	if pack := find(`(?m)^\s*package\s+([\w.]+)\s*;`); pack != "" {
		main = pack + "." + main
	}
	copied := filepath.Join(dir, cmp.Or(public, "Main")+".java")
	if err := os.WriteFile(copied, text, 0o600); err != nil {
		return nil, err
	}
	if err := compile(ctx, name, []string{"javac", "-encoding", "UTF-8", "-d", dir, copied}); err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), copied, name))
	}
	return []string{"java", "-XX:+UseSerialGC", "-Xss64m", "-cp", dir, main}, nil
}

// So many lines of a compiler's errors are shown.
const maxErrorLines = 40

func compile(ctx context.Context, name string, command []string) error {
	out, err := exec.CommandContext(ctx, command[0], command[1:]...).CombinedOutput()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.As(err, new(*exec.ExitError)):
		lines := strings.Split(strings.TrimSpace(string(out)), "\n")
		return fmt.Errorf("%s cannot compile %q:\n%s", command[0], name, strings.Join(lines[:min(len(lines), maxErrorLines)], "\n"))
	case err != nil:
		return fmt.Errorf("cannot compile %q: %q is not installed, or not in PATH", name, command[0])
	}
	return nil
}
