package term

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// A Style is the parameters of an SGR sequence, such as "1;31". The empty one is plain.
type Style string

type cell struct {
	char  rune
	style Style
}

var blank = cell{char: ' '}

// A Frame is one picture of the whole window. Each character takes one column.
type Frame struct {
	rows, cols int
	cells      []cell
}

// NewFrame returns a blank frame.
func NewFrame(rows, cols int) *Frame {
	f := &Frame{rows, cols, make([]cell, rows*cols)}
	for i := range f.cells {
		f.cells[i] = blank
	}
	return f
}

// Put writes text from a place on. What lies outside the frame is lost.
func (f *Frame) Put(row, col int, style Style, text string) {
	for _, c := range text {
		if 0 <= row && row < f.rows && 0 <= col && col < f.cols {
			f.cells[row*f.cols+col] = cell{c, style}
		}
		col++
	}
}

// String is the frame's text.
func (f *Frame) String() string {
	var b strings.Builder
	for i, c := range f.cells {
		b.WriteRune(c.char)
		if (i+1)%f.cols == 0 {
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// A Screen remembers what the terminal shows. The zero value knows nothing, and redraws all.
type Screen struct{ shown *Frame }

// Update returns the bytes that change the terminal to show the frame: none if it does.
func (s *Screen) Update(f *Frame, color bool) (out []byte) {
	if s.shown == nil || s.shown.rows != f.rows || s.shown.cols != f.cols {
		s.shown, out = NewFrame(f.rows, f.cols), append(out, "\x1b[2J"...)
	}
	cursor, style := -1, Style("")
	for i, c := range f.cells {
		if c == s.shown.cells[i] {
			continue
		}
		if i != cursor || i%f.cols == 0 {
			out = fmt.Appendf(out, "\x1b[%d;%dH", i/f.cols+1, i%f.cols+1)
		}
		if color && c.style != style {
			out, style = fmt.Appendf(out, "\x1b[%sm", strings.TrimSuffix("0;"+string(c.style), ";")), c.style
		}
		out, cursor = utf8.AppendRune(out, c.char), i+1
	}
	s.shown = f
	if style != "" {
		out = append(out, "\x1b[0m"...)
	}
	return out
}
