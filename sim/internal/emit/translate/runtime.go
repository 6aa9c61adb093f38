package translate

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
)

var (
	//go:embed runtime/runtime.cpp
	cppRuntime string
	//go:embed runtime/runtime.py
	pythonRuntime string
)

// sections cuts from a runtime the parts that are used, and those that they need.
func sections(runtime, marker string, used map[string]bool) string {
	var text strings.Builder
	for known := -1; known < len(used); { // a last pass adds nothing, and so has the final text
		known = len(used)
		text.Reset()
		for _, part := range strings.Split(runtime, "\n"+marker)[1:] {
			title, body, hasBody := strings.Cut(part, "\n")
			names, needs, _ := strings.Cut(title, ":")
			if slices.ContainsFunc(strings.Fields(names), func(name string) bool {
				return used[strings.TrimPrefix(name, "!")] == strings.HasPrefix(name, "!")
			}) {
				continue
			}
			for _, need := range strings.Fields(needs) {
				used[need] = true
			}
			if hasBody {
				text.WriteString(body + "\n")
			}
		}
	}
	return strings.TrimRight(text.String(), "\n") + "\n"
}

// withoutAnnotations takes the types out of the Python runtime's definitions and assignments.
func withoutAnnotations(runtime string) string {
	const annotation = `(\w+)(\[[^=]*?\]+(, \w+\])?)?( \| \w+)?`
	parameter := regexp.MustCompile(`: ` + annotation + `([,)]| = )`)
	runtime = regexp.MustCompile(`(?m)^ *def .*`).ReplaceAllStringFunc(runtime, func(line string) string {
		line, _, _ = strings.Cut(line, " -> ")
		return strings.ReplaceAll(parameter.ReplaceAllString(line, "$5"), " = ", "=") + ":"
	})
	return regexp.MustCompile(`(?m)^( *[\w.]+): [^=\n]+ = `).ReplaceAllString(runtime, "$1 = ")
}
