package stress

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"tetrisim/sim/check"
)

// startSanitizing builds the program with the sanitizers while the input is shrunk. The function that it
// gives must be called. It runs that build once, and is empty unless they report a line of the source.
func (t *Test) startSanitizing(ctx context.Context, verdict check.Verdict) func(trial) string {
	if t.Sanitized == nil || verdict == check.PE {
		return func(trial) string { return "" }
	}
	var program check.Program
	build := sync.OnceValue(func() (err error) {
		program, err = t.Sanitized(ctx)
		return err
	})
	if verdict != check.TLE { // a compiler beside it would slow a run that is being timed
		go build()
	}
	return func(small trial) string {
		if t.show("running the sanitizers"); build() != nil { // they are not installed
			return ""
		}
		run, _ := execute(ctx, program, small.text)
		return describeSanitizerReport(string(run.Stderr), t.Source)
	}
}

var (
	sanitizerComplaint = regexp.MustCompile(`runtime error: (.*)|ERROR: AddressSanitizer: (?:attempting )?([\w-]+)`)
	sanitizerAddress   = regexp.MustCompile(` ?0x[0-9a-f]+`) // differs from run to run
)

var sanitizerKinds = map[string]string{
	"heap-buffer-overflow":          "an access outside a vector, or outside memory from new or malloc",
	"stack-buffer-overflow":         "an access outside a local array",
	"stack-buffer-underflow":        "an access outside a local array",
	"dynamic-stack-buffer-overflow": "an access outside a local array",
	"global-buffer-overflow":        "an access outside a global array",
	"heap-use-after-free":           "a use of memory that was freed",
	"stack-overflow":                "the stack overflows",
	"SEGV":                          "an access to memory that the program does not have",
	"ABRT":                          "the program aborts",
}

// describeSanitizerReport takes the first line of the source in the report: that of the error, or of the call that led to it.
func describeSanitizerReport(report, source string) string {
	at := sanitizerComplaint.FindStringSubmatchIndex(report)
	if at == nil {
		return ""
	}
	complaint, ownLine := sanitizerComplaint.FindStringSubmatch(report), strings.LastIndex(report[:at[0]], "\n")+1
	trace, _, _ := strings.Cut(report[ownLine:], "\n\n") // later ones tell where memory was allocated
	place := regexp.MustCompile(`(?:^|[\s/\\])` + regexp.QuoteMeta(filepath.Base(source)) + `:(\d+)`).FindStringSubmatch(trace)
	if place == nil {
		return ""
	}
	what := cmp.Or(sanitizerAddress.ReplaceAllString(complaint[1], ""), sanitizerKinds[complaint[2]], complaint[2])
	text := fmt.Sprintf("%s:%s: %s. The sanitizers report this on the input below.\n", quoted(source), place[1], strings.TrimSpace(what))
	code, _ := os.ReadFile(source)
	lines := linesOf(code)
	if line, _ := strconv.Atoi(place[1]); line >= 1 && line <= len(lines) {
		text += check.Excerpt([]byte(strings.TrimSpace(lines[line-1])))
	}
	return text
}
