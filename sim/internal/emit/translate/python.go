package translate

import (
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"strings"

	"tetrisim/sim/internal/lang/directives"
	"tetrisim/sim/internal/lang/source"
)

// Python refuses loops that are nested deeper than this.
const maxLoops = 20

// A python translates to Python 3.6. A byte is a string of one character, and a rune a number.
type python struct {
	*translator
	signs
	posts   []ast.Stmt // of the loops around, or nil: a continue must run its loop's first
	tooDeep token.Pos
}

var isPythonWord = oneOf(`False None True and as assert async await class def del elif except finally from global in is lambda
	nonlocal not or pass raise try while with yield
	IndexError all any bisect_left bool chr enumerate int len list map max min next open ord print range reversed set sorted sum
	lru_cache sys threading SimpleNamespace ThreadPoolExecutor
	io rest more more_on_line take take_char expect skip_lone_number div mod checked copy_into run_deep to_picture turns_while
	read_int read_char read_any_char read_choice read_name read_one_of read_word read_picture read_framed read_keys read_line
	read_any_line read_runs draw turns_in_square Cursor Piece Board Well Spin Rect Box Pivot States`)

// Python translates a problem file. The program uses the standard streams, or else the two files named.
func Python(name string, text []byte, files directives.Files) ([]byte, error) {
	t, err := newTranslator(name, text, isPythonWord, "    ", pythonComment)
	if err != nil {
		return nil, err
	}
	p := &python{translator: t, signs: findSigns(t.trimmer)}
	t.dialect = p
	heading := p.heading()
	in, out := "0", "1"
	if own := p.Directives.Files; files.In == "" && own.In != "" {
		exists := fmt.Sprintf(` if __import__("os").path.exists(%s) else `, pythonName(own.In))
		in, out = pythonName(own.In)+exists+in, pythonName(own.Out)+exists+out
	} else if files.In != "" {
		in, out = pythonName(files.In), pythonName(files.Out)
	}
	for _, decl := range p.globals() {
		p.startDecl(decl)
		p.declaration(decl)
	}
	start := p.nameOf(p.Entry.Name) + "()"
	for _, fn := range p.funcs() {
		p.function(fn)
		if fn.Reaches(fn) {
			start = "run_" + p.use("deep") + "(" + p.nameOf(p.Entry.Name) + ")"
		}
	}
	if p.tooDeep.IsValid() {
		return nil, &source.Error{Position: p.Position(p.tooDeep), Message: fmt.Sprintf("Python nests at most %d loops; move some into a function", maxLoops)}
	}
	runtime := regexp.MustCompile(`\n{4,}`).ReplaceAllString(withoutAnnotations(sections(pythonRuntime, "#@", p.used)), "\n\n\n")
	return fmt.Appendf(nil, "%s%s\n\n%s\n\n"+pythonStart, heading, runtime, p.text(), in, out, start), nil
}

// In Latin-1 a character is a byte.
const pythonStart = `sys.stdin = open(%s, encoding="latin-1")
sys.stdout = open(%s, "w", encoding="latin-1")
%s
`

// pythonComment keeps a comment from naming the file's encoding.
func pythonComment(text string) string {
	return "# " + regexp.MustCompile(`coding([:=])`).ReplaceAllString(text, "coding $1")
}

// pythonName writes a file's name, which is text where all other strings are bytes.
func pythonName(name string) string { return fmt.Sprintf("%+q", name) }

func (p *python) function(fn *source.Func) {
	var params, globals []string
	for _, param := range fn.Params {
		if name := p.names[param]; name != "" && !isIO(param) {
			params = append(params, name)
		} else if !isIO(param) {
			params = append(params, p.fresh("unused"))
		}
	}
	for _, decl := range p.globals() {
		source.Each(decl, func(name *ast.Ident) {
			if o := p.Info.Defs[name]; o != nil && p.Mentions(fn.Body, o) && p.Assigns(fn.Body, o) {
				globals = append(globals, p.names[o])
			}
		})
	}
	p.blankLines(2)
	p.startDecl(fn.FuncDecl)
	p.suite("def "+callOf(p.nameOf(fn.Name), params...).text, fn.Body.Lbrace, func() {
		if globals != nil {
			p.line("global %s", strings.Join(globals, ", "))
		}
		p.block(fn.Body.List, fn.Body.Rbrace)
	})
}
