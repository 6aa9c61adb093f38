// Package translate turns a problem file into a short C++ or Python program, after a runtime
// of only the verbs that it uses.
//
//	program, err := translate.Cpp("mine.go", text, nil)
package translate

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

// A dialect is what differs between the languages in the statements that they share.
type dialect interface {
	expr(ast.Expr) code
	literal(value constant.Value, kind source.Kind) code
	binary(op token.Token, left, right code) code
	not(code) code
	// anyOf is the condition of a clause of a switch, which may have no tag.
	anyOf(tag ast.Expr, value code, cases []ast.Expr) code
	// after works out one expression, and gives another.
	after(first, value code) code
	// spell is the runtime's name for a verb or a helper, list a list of strings, and selector
	// what stands between a value and its member.
	spell(camel string) string
	list(items []string) string
	selector(receiver source.Kind) string
	// state names the score of the case, or whether it is over.
	state(name string) string
	// cursorWhile makes a cursor that gives a turn whenever the test holds.
	cursorWhile(test code) code
	// statement writes any that the translator does not.
	statement(ast.Stmt)
	// set writes an assignment to a variable of the translator's own, which may be new.
	set(name string, t source.Type, value string, isNew bool)
	// arm writes a branch of an if. The last may have no condition.
	arm(first bool, condition string, at token.Pos, body func())
	// endArms follows the last.
	endArms()
}

// A translator holds what both languages need.
type translator struct {
	*trimmer
	*page
	*namer
	dialect  dialect
	used     map[string]bool       // sections of the runtime
	counters map[types.Object]bool // the lone cursors
	chain
}

func newTranslator(name string, text []byte, reserved func(string) bool, indentation string, comment func(string) string) (*translator, error) {
	file, err := source.Load(name, text)
	if err != nil {
		return nil, err
	}
	t := &translator{trimmer: trim(file), used: map[string]bool{}, counters: map[types.Object]bool{}}
	t.page, t.namer = newPage(file, t.gone, indentation, comment), newNamer(file, reserved)
	source.Each(file.Syntax, func(call *ast.CallExpr) {
		if verb, _ := t.Verb(call); verb == "IO.AddScore" || verb == "IO.Score" {
			t.use("score")
		} else if verb == "IO.GameOver" || verb == "IO.Over" {
			t.use("over")
		}
	})
	return t, nil
}

// heading is the comment above the package clause.
func (t *translator) heading() string {
	t.commentsBefore(t.Syntax.Package)
	return t.text()
}

// use notes that a section of the runtime is needed, and returns its name.
func (t *translator) use(section string) string {
	t.used[section] = true
	return section
}

func (t *translator) nameOf(name *ast.Ident) string { return t.names[t.Object(name)] }

// funcs lists the functions that are left.
func (t *translator) funcs() []*source.Func {
	return slices.DeleteFunc(slices.Clone(t.Funcs), func(fn *source.Func) bool { return !t.read[t.Object(fn.Name)] })
}

// globals lists the declarations outside the functions, constants first.
func (t *translator) globals() (decls []*ast.GenDecl) {
	for _, kind := range []token.Token{token.CONST, token.VAR} {
		for _, decl := range t.Syntax.Decls {
			if values, ok := decl.(*ast.GenDecl); ok && values.Tok == kind {
				decls = append(decls, values)
			}
		}
	}
	return decls
}

// startDecl writes the comments between a declaration and the one before it in the file.
func (t *translator) startDecl(decl ast.Decl) {
	t.from = t.Syntax.Package
	if i := slices.Index(t.Syntax.Decls, decl); i > 0 {
		t.from = t.Syntax.Decls[i-1].End()
	}
	t.reach(decl.Pos())
}

func isIO(param *types.Var) bool { return source.Classify(param.Type()).Is(source.IO) }

// operandsOf is the arguments of a call of the file's own function, without io.
func (t *translator) operandsOf(call *ast.CallExpr) []ast.Expr {
	return slices.DeleteFunc(slices.Clone(call.Args), func(arg ast.Expr) bool { return t.TypeOf(arg).Is(source.IO) })
}

// constantCode writes an expression that has a value already. It is false for one that is
// written out like any other.
func (t *translator) constantCode(e ast.Expr) (c code, ok bool) {
	if _, isLiteral := e.(*ast.BasicLit); t.Constant(e) == nil || t.asWritten(e) && !isLiteral {
		return code{}, false
	}
	return t.dialect.literal(t.Constant(e), t.TypeOf(e).Kind), true
}

// elements writes those of a literal, broken into lines as they are in the file.
func (t *translator) elements(literal *ast.CompositeLit, each func(ast.Expr) string) string {
	var text strings.Builder
	line := t.lineOf(literal.Lbrace)
	for i, e := range literal.Elts {
		if i > 0 {
			text.WriteString(",")
		}
		if t.lineOf(e.Pos()) > line {
			text.WriteString(t.endOfLine(line) + "\n" + t.indentation)
		} else if i > 0 {
			text.WriteString(" ")
		}
		text.WriteString(strings.ReplaceAll(each(e), "\n", "\n"+t.indentation))
		line = t.lineOf(e.End())
	}
	if len(literal.Elts) > 0 && t.lineOf(literal.Rbrace) > line {
		text.WriteString("," + t.endOfLine(line) + "\n")
	}
	return text.String()
}

// endOfLine takes the comment that ends a line of the file.
func (t *translator) endOfLine(line int) string {
	i := slices.IndexFunc(t.comments, func(c *ast.Comment) bool { return t.lineOf(c.Pos()) == line && strings.HasPrefix(c.Text, "//") })
	if i < 0 {
		return ""
	}
	text := t.comments[i].Text[2:]
	t.comments = slices.Delete(t.comments, i, i+1)
	return "  " + t.commentLine(text)
}

var anInt = source.Type{Kind: source.Int}
