// Package stdfile takes the rules and the layout of the standard format. It gives a problem file that
// plays by them.
package stdfile

import (
	"fmt"
	"go/format"
	"slices"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

// A writer collects the lines of a file that has only what its format needs.
type writer struct {
	judge.Format
	text strings.Builder
}

// File returns the name and the text of any problem's file.
func File(problem judge.Problem) (name string, text []byte) {
	if problem.Format == nil {
		return problem.File()
	}
	w := &writer{Format: *problem.Format}
	w.line("// The standard format of tetrisim.\n\npackage problems\n\nimport \"tetrisim/sim/kit\"\n")
	w.tables()
	w.cases()
	w.play()
	if w.hasTurnFunction() {
		w.turnFunction()
	}
	if w.prints(judge.FieldBoard) && !w.printsByText() {
		w.printFunction()
	}
	text, err := format.Source([]byte(w.text.String()))
	if err != nil {
		panic(err)
	}
	return judge.StandardName + ".go", text
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

// when writes a line only if it applies.
func (w *writer) when(applies bool, format string, args ...any) {
	if applies {
		w.line(format, args...)
	}
}

// only is the text if it applies, and otherwise empty.
func only(applies bool, text string) string {
	if applies {
		return text
	}
	return ""
}

// binds reports whether any of the actions has a key.
func (w *writer) binds(actions ...sim.Action) bool {
	return slices.ContainsFunc(w.Rules.Keys, func(b sim.Binding) bool { return slices.Contains(actions, b.Action) })
}

func (w *writer) prints(field judge.Field) bool {
	return slices.ContainsFunc(w.Print, func(part judge.Part) bool { return part.Field == field })
}

// reads reports whether the input gives a field.
func (w *writer) reads(field judge.Field) bool { return slices.Contains(w.fields(), field) }

func (w *writer) fields() []judge.Field {
	if w.Read != nil {
		return w.Read
	}
	return []judge.Field{judge.FieldRows, judge.FieldCols, judge.FieldBoard, judge.FieldPieces, judge.FieldRow, judge.FieldCol, judge.FieldCommands}
}

func (w *writer) colored() bool { return len([]rune(w.Cells)) > 2 && w.prints(judge.FieldBoard) }

func joined[T any](values []T, format string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = fmt.Sprintf(format, value)
	}
	return strings.Join(texts, ", ")
}
