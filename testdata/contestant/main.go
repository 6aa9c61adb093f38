// Contestant solves the standard problem the plain way, and makes the mistakes named in its
// arguments. It shares no code with tetrisim, and is what the tests of stress try to catch.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
)

func makes(mistake string) bool { return slices.Contains(os.Args[1:], mistake) }

type cell struct{ row, col int }

var pictures = map[byte]string{
	'I': "####", 'O': "##/##", 'T': "###/.#.", 'S': ".##/##.", 'Z': "##./.##", 'J': "###/..#", 'L': "###/#..",
}

func shapeOf(name byte) (cells []cell) {
	for row, line := range strings.Split(pictures[name], "/") {
		for col, mark := range line {
			if mark == '#' {
				cells = append(cells, cell{row, col})
			}
		}
	}
	return cells
}

func turned(shape []cell) (cells []cell) {
	var corner cell
	for _, c := range shape {
		to := cell{c.col, -c.row}
		if makes("anticlockwise") {
			to = cell{-c.col, c.row}
		}
		cells, corner = append(cells, to), cell{min(corner.row, to.row), min(corner.col, to.col)}
	}
	for i := 0; i < len(cells) && !makes("pivot"); i++ {
		cells[i] = cell{cells[i].row - corner.row, cells[i].col - corner.col}
	}
	return cells
}

type game struct {
	board     [][]int
	pieces    string
	shape     []cell
	start, at cell
	score     int
	over      bool
}

func (g *game) fits(shape []cell, down, right int) bool {
	width := len(g.board[0])
	if makes("narrow") {
		width--
	}
	for _, c := range shape {
		row, col := g.at.row+c.row+down, g.at.col+c.col+right
		if col < 0 || col >= width || row >= len(g.board) || row < 0 && makes("roof") ||
			(row >= 0 || makes("crash")) && g.board[row][col] != 0 {
			return false
		}
	}
	return true
}

func (g *game) try(shape []cell, down, right int) bool {
	if !g.fits(shape, down, right) {
		return false
	}
	g.shape, g.at = shape, cell{g.at.row + down, g.at.col + right}
	return true
}

func (g *game) next() {
	if g.over = g.pieces == ""; !g.over {
		g.shape, g.at, g.pieces = shapeOf(g.pieces[0]), g.start, g.pieces[1:]
		g.over = !g.fits(g.shape, 0, 0)
	}
}

func (g *game) drop() {
	for g.try(g.shape, 1, 0) {
	}
}

func (g *game) step(command rune) {
	locks := false
	switch command {
	case 'a':
		g.try(g.shape, 0, -1)
	case 'd':
		g.try(g.shape, 0, 1)
	case 's':
		locks = !g.try(g.shape, 1, 0)
	case 'w':
		for _, kick := range []int{0, -1, 1, -2, 2} {
			if g.try(turned(g.shape), 0, kick) || !makes("kicks") {
				break
			}
		}
	case 'x':
		g.drop()
		locks = true
	default:
		return
	}
	if !locks && makes("gravity") {
		locks = !g.try(g.shape, 1, 0)
	}
	if locks || !makes("late-lock") && !g.fits(g.shape, 1, 0) {
		g.lock()
	}
}

func (g *game) lock() {
	above := false
	for _, c := range g.shape {
		if row := g.at.row + c.row; row >= 0 {
			g.board[row][g.at.col+c.col] = 1
		} else {
			above = true
		}
	}
	g.clear()
	if g.over = above && makes("top-out"); !g.over {
		g.next()
	}
}

func (g *game) clear() {
	cleared := 0
	for row := len(g.board) - 1; row >= 0; row-- {
		if slices.Contains(g.board[row], 0) {
			continue
		}
		copy(g.board[1:], g.board[:row])
		g.board[0] = make([]int, len(g.board[0]))
		if cleared++; !makes("skip-row") {
			row++
		}
	}
	points := []int{0, 100, 300, 500, 800}
	switch {
	case makes("table"):
		points = []int{0, 40, 100, 300, 1200}
	case makes("four"):
		points[4] = 1000
	case makes("hang") && cleared == 2:
		time.Sleep(time.Hour)
	}
	g.score += points[min(cleared, 4)]
}

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var g game
	for rows, cols := 0, 0; ; {
		if n, _ := fmt.Fscan(in, &rows, &cols); n < 2 || rows == 0 {
			return
		}
		if g.board = make([][]int, rows); !makes("carry") {
			g.score = 0
		}
		for row := range g.board {
			g.board[row] = make([]int, cols)
			for col := range g.board[row] {
				fmt.Fscan(in, &g.board[row][col])
			}
		}
		var commands string
		fmt.Fscan(in, &g.pieces, &g.start.row, &g.start.col, &commands)
		g.next()
		for _, command := range commands {
			if !g.over {
				g.step(command)
			}
		}
		if !g.over && makes("finish") {
			g.drop()
			g.lock()
		}
		for _, row := range g.board {
			if out.WriteString(strings.Trim(fmt.Sprint(row), "[]")); makes("space") {
				out.WriteString(" ")
			}
			out.WriteString("\n")
		}
		if fmt.Fprintln(out, g.score); makes("one-case") {
			return
		}
	}
}
