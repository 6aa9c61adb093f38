package translate

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"tetrisim/sim/internal/lang/source"
)

// A page collects a program's lines, with the file's comments and blank lines among them.
type page struct {
	file  *source.File
	lines []string
	depth int
	// One level of it.
	indentation string

	comment  func(text string) string // makes one line of it
	comments []*ast.Comment           // that are still to be written
	from     token.Pos                // earlier ones wait
	lastLine int                      // in the file, of what was written last
}

// newPage leaves out the comments in what is gone, above it and after it on its line.
func newPage(file *source.File, gone []ast.Node, indentation string, comment func(string) string) *page {
	p := &page{file: file, indentation: indentation, comment: comment}
	for _, group := range file.Syntax.Comments {
		ownLine := strings.HasPrefix(file.Line(group.Pos()), "/")
		if !slices.ContainsFunc(gone, func(node ast.Node) bool {
			first, last := p.lineOf(node.Pos()), p.lineOf(node.End())
			return ownLine && p.lineOf(group.End()) == first-1 || group.Pos() > node.Pos() && p.lineOf(group.Pos()) <= last
		}) {
			p.comments = append(p.comments, group.List...)
		}
	}
	return p
}

func (p *page) lineOf(at token.Pos) int { return p.file.Position(at).Line }

func (p *page) line(format string, args ...any) {
	for _, line := range strings.Split(fmt.Sprintf(format, args...), "\n") {
		p.lines = append(p.lines, strings.Repeat(p.indentation, p.depth)+line)
	}
}

// blankLines makes sure of that many, unless a block has just begun.
func (p *page) blankLines(count int) {
	n := len(p.lines)
	if n == 0 || p.lines[n-1] != "" && !strings.HasPrefix(p.lines[n-1], strings.Repeat(p.indentation, p.depth)) {
		return
	}
	for ; count > 0 && p.lines[n-1] == ""; n-- {
		count--
	}
	p.lines = append(p.lines, make([]string, count)...)
}

// reach writes the comments before a place, and keeps a blank line above it.
func (p *page) reach(at token.Pos) {
	p.commentsBefore(at)
	p.keepBlankLine(at)
}

func (p *page) keepBlankLine(at token.Pos) {
	position := p.file.Position(at)
	if start := position.Offset - position.Column; start > 0 && position.Line > p.lastLine && p.file.Line(at-token.Pos(position.Column)) == "" {
		p.blankLines(1)
	}
}

// passed notes that the last line written is the file's at that place, and adds its comment.
func (p *page) passed(at token.Pos) {
	p.lastLine = p.lineOf(at)
	p.take(func(c *ast.Comment) bool { return p.lineOf(c.Pos()) == p.lastLine && strings.HasPrefix(c.Text, "//") })
}

func (p *page) commentsBefore(at token.Pos) {
	p.take(func(c *ast.Comment) bool { return p.from <= c.Pos() && c.Pos() < at })
}

func (p *page) take(wanted func(*ast.Comment) bool) {
	p.comments = slices.DeleteFunc(p.comments, func(c *ast.Comment) bool {
		if !wanted(c) {
			return false
		}
		text, isBlock := strings.CutPrefix(c.Text, "/*")
		if isBlock {
			text = strings.TrimSpace(strings.TrimSuffix(text, "*/"))
		}
		if !isBlock && p.lineOf(c.Pos()) == p.lastLine && len(p.lines) > 0 {
			p.lines[len(p.lines)-1] += "  " + p.commentLine(text[2:])
			return true
		}
		p.keepBlankLine(c.Pos())
		for _, line := range strings.Split(text, "\n") {
			if !isBlock {
				line = line[2:]
			}
			p.line("%s", p.commentLine(line))
		}
		return true
	})
}

// commentLine keeps the text to printable ASCII.
func (p *page) commentLine(text string) string {
	var plain strings.Builder
	for _, c := range strings.TrimSpace(strings.ReplaceAll(text, "\t", " ")) {
		if ' ' <= c && c <= '~' {
			plain.WriteRune(c)
		} else {
			plain.WriteString(strings.Trim(strconv.QuoteRuneToASCII(c), "'"))
		}
	}
	return strings.TrimSpace(p.comment(plain.String()))
}

// text returns the lines so far, and starts afresh.
func (p *page) text() string {
	text := strings.Trim(strings.Join(p.lines, "\n"), "\n")
	p.lines = nil
	if text == "" {
		return ""
	}
	return text + "\n"
}
