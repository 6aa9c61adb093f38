package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/internal/notation"
	"tetrisim/sim/internal/stream"
)

// notations counts the last arguments of a verb that describe text. They are read at once, and
// written out in the form that the runtime takes.
func notations(verb string) int {
	switch verb {
	case "IO.Picture", "IO.ReadBoard", "IO.Runs", "Board.Text":
		return 2
	case "IO.Choice", "IO.Name", "IO.Char", "IO.Word", "IO.Expect", "IO.Until", "IO.Keys", "IO.Line", "IO.GameOver":
		return 1
	}
	return 0
}

// valuesOfVerb lists the operands that are worked out when the program runs.
func (t *translator) valuesOfVerb(call *ast.CallExpr) []ast.Expr {
	verb, operands := t.Verb(call)
	if strings.HasPrefix(verb, "IO.") {
		operands = operands[1:]
	}
	return operands[:len(operands)-notations(verb)]
}

var isField = oneOf("Piece.State Piece.Row Piece.Col Board.Rows Board.Cols Well.Cols Well.Filled Cursor.Number")

// verb writes a call of the kit, given the code of its values. Print, AddScore, GameOver and
// Index are each language's own.
func (t *translator) verb(call *ast.CallExpr, values []code) code {
	verb, operands := t.Verb(call)
	var args, texts []string
	for _, value := range values {
		args = append(args, value.text)
	}
	for _, operand := range operands[len(operands)-notations(verb):] {
		texts = append(texts, t.String(operand))
	}
	receiver, name, isMethod := strings.Cut(verb, ".")
	switch {
	case !isMethod:
		if len(operands) == 1 && verb != "Spin" && t.mayHaveAnchor(operands[0]) {
			t.use("anchors")
		}
		return callOf(t.use(verb), args...)
	case receiver == "IO":
		return t.ioVerb(name, values, args, texts)
	case verb == "Cursor.Number" && t.isCounter(operands[0]):
		return values[0]
	case verb == "Board.Try":
		name = "Attempt"
	case verb == "Board.Admit" && !t.used["over"]:
		verb, name = "Board.Fits", "Fits"
	case verb == "Board.Paint":
		verb, name = "Board.Lock", "Lock"
	case verb == "Board.Text":
		g := notation.ParseGrid(texts[0], texts[1])
		args = append(args, t.quote(g.Cells[0]), t.quote(g.Between), t.quote(g.End))
		if g.Start != "" {
			verb, name, args = "Board.FramedText", "FramedText", append(args, t.quote(g.Start))
		}
	}
	t.use(verb)
	t.use(receiver)
	member := values[0].at(primary) + t.dialect.selector(t.TypeOf(operands[0]).Kind) + t.dialect.spell(name)
	if isField(verb) {
		return atom(member)
	}
	return callOf(member, args[1:]...)
}

func (t *translator) quote(text string) string {
	return t.dialect.literal(constant.MakeString(text), source.String).text
}

func (t *translator) mayHaveAnchor(picture ast.Expr) bool {
	if t.Constant(picture) == nil {
		return t.IsVerb(picture, "IO.Picture") == nil
	}
	return strings.ContainsAny(t.String(picture), "@o")
}

// helper writes a call of the runtime's function.
func (t *translator) helper(name string, args ...string) code {
	return callOf(t.dialect.spell(t.use(name)), args...)
}

func (t *translator) ioVerb(name string, values []code, args, texts []string) code {
	switch name {
	case "Int", "Size":
		return t.helper("readInt")
	case "Expect":
		return t.helper("expect", t.quote(withoutSeparators(texts[0])))
	case "SkipLoneNumber":
		return t.helper("skipLoneNumber")
	case "Picture":
		marks, frame := t.grid(texts[0], texts[1])
		if frame == nil {
			return t.helper("readPicture", append(args, marks...)...)
		}
		return t.helper("toPicture", t.helper("readFramed", slices.Concat(args, marks, frame)...).text)
	case "ReadBoard":
		board := values[0].at(primary) + t.dialect.selector(source.Board)
		marks, frame := t.grid(texts[0], texts[1])
		if frame == nil {
			t.use("Board.read")
			return callOf(board+"read", marks...)
		}
		return atom(board + "grid = " + t.helper("readFramed", slices.Concat([]string{board + "rows", board + "cols"}, marks, frame)...).text)
	case "Count", "Repeat":
		t.use("counted")
		if name == "Count" {
			args = []string{t.helper("readInt").text}
		}
		return callOf("Cursor", args...)
	case "Until":
		t.use("until")
		cursor := t.dialect.cursorWhile(t.goesOn(texts[0]))
		if texts[0] == notation.EndOfLine {
			return t.dialect.after(t.helper("more"), cursor)
		}
		return cursor
	case "NewBoard", "NewWell":
		return callOf(t.use(strings.TrimPrefix(name, "New")), args...)
	case "Score", "Over":
		return atom(t.dialect.state(lowerCamel(name)))
	}
	return t.readNames(name, notation.ParseNames(strings.Join(texts, "")))
}

// readNames writes one of the reads that take a list of names.
func (t *translator) readNames(verb string, names *notation.Names) code {
	chars := strings.Join(names.List, "")
	spelled, list := t.quote(chars), make([]string, len(names.List))
	if names.Open {
		spelled = `""` // no letter changes its case
	}
	for i, name := range names.List {
		list[i] = t.quote(name)
	}
	switch {
	case verb == "Choice" && names.Longest == 1:
		t.noteLetters(chars)
		return t.helper("readChoice", spelled)
	case verb == "Choice":
		return t.helper("readOneOf", t.dialect.list(list))
	case verb == "Name":
		return t.helper("readName", t.dialect.list(list))
	case (verb == "Char" || verb == "Line") && names.Open:
		return t.helper("readAny" + verb)
	case verb == "Keys":
		for c, index := range names.Index {
			if index >= 0 && !strings.Contains(chars, string(rune(c))) {
				chars += string(rune(c))
			}
		}
		return t.helper("readKeys", t.quote(chars), spelled)
	}
	return t.helper("read"+verb, spelled)
}

// goesOn is the test that a list has not come to that end. It passes the end.
func (t *translator) goesOn(end string) code {
	words, _ := notation.ParseEnd(end)
	more := t.helper("more")
	switch text := strings.Join(words, " "); {
	case end == notation.EndOfLine:
		return callOf(t.dialect.spell("moreOnLine"))
	case text == "":
		return more
	case len(text) == 1 && text[0]-'0' > 9:
		char := t.dialect.literal(constant.MakeInt64(int64(text[0])), source.Byte)
		return t.dialect.binary(token.LAND, more, t.dialect.not(t.helper("takeChar", char.text)))
	default:
		return t.dialect.binary(token.LAND, more, t.dialect.not(t.helper("take", t.quote(strings.Map(lowerASCII, text)))))
	}
}

// noteLetters has a choice read by a helper that minds letter case, if that can matter.
func (t *translator) noteLetters(list string) {
	if strings.ToLower(list) != strings.ToUpper(list) {
		t.use("readChar")
	}
}

func lowerASCII(c rune) rune {
	if 'A' <= c && c <= 'Z' {
		return c | 0x20
	}
	return c
}

func withoutSeparators(text string) string {
	return strings.Join(strings.FieldsFunc(text, stream.IsSeparator), "")
}

// grid gives the marks, in which a cell's colour is its place modulo their number of colours,
// and the frame if there is one.
func (t *translator) grid(cells, form string) (marks, frame []string) {
	g := notation.ParseGrid(cells, form)
	colors, list := len(slices.MaxFunc(g.Cells, func(a, b string) int { return len(a) - len(b) })), ""
	for _, spelling := range g.Cells {
		list += strings.Repeat(g.Cells[0][:1], (colors-len(list)%colors)%colors) + spelling
	}
	t.noteLetters(list)
	if g.HasBlank || withoutSeparators(g.Start+g.Between+g.End) != "" {
		frame = []string{number(int64(g.Colors[' '])).text}
		for _, part := range []string{g.Start, g.Between, g.End} {
			frame = append(frame, t.quote(withoutSeparators(part)))
		}
	}
	return []string{t.quote(list), strconv.Itoa(colors)}, frame
}
