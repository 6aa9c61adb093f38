package play

import (
	"fmt"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/term"
)

// The layout, which is centred in the window.
const (
	skyRows            = 2 // shown above the board
	viewRows, viewCols = skyRows + wellRows + 1, 64
	wellLeft           = 18 // the first cell's column
	panelLeft          = wellLeft + 2*wellCols + 4
)

const bold, dim term.Style = "1", "2"

// pieceStyles is by colour: I O T S Z J L from 1.
var pieceStyles = [...]term.Style{"", "36", "33", "35", "32", "31", "34", "38;5;208"}

type glyphs struct {
	block, ghost, empty     string
	wall, floor             string
	leftCorner, rightCorner string
	left, right, down, up   string
}

var (
	unicodeGlyphs = glyphs{"██", "░░", " ·", "│", "─", "└", "┘", "←", "→", "↓", "↑"}
	asciiGlyphs   = glyphs{"[]", "::", " .", "|", "-", "+", "+", "left", "right", "down", "up"}
)

type view struct {
	glyphs
	frame    *term.Frame
	row, col int // of the layout's corner
}

// draw changes nothing.
func (a *app) draw() *term.Frame {
	v := view{unicodeGlyphs, term.NewFrame(a.rows, a.cols), (a.rows - viewRows) / 2, (a.cols - viewCols) / 2}
	if a.ASCII {
		v.glyphs = asciiGlyphs
	}
	if !a.fitsWindow() {
		for i, line := range []string{"Window too small", fmt.Sprintf("It needs %dx%d", viewCols, viewRows), "Paused; q quits"} {
			v.frame.Put(i, 0, "", line)
		}
		return v.frame
	}
	v.drawWell()
	v.drawKeys()
	if a.round != nil {
		v.drawBoard(a.round, a.Ghost)
		v.drawPanels(a.round)
	}
	switch a.state {
	case inMenu:
		v.drawBanner("T E T R I S I M", "Enter to start")
	case paused:
		v.drawBanner("PAUSED", "p to go on")
	case gameOver:
		v.drawBanner("GAME OVER", "Enter to restart")
	}
	return v.frame
}

func (v view) put(row, col int, style term.Style, text string) {
	v.frame.Put(v.row+row, v.col+col, style, text)
}

func (v view) drawWell() {
	for row := skyRows; row < skyRows+wellRows; row++ {
		v.put(row, wellLeft-1, dim, v.wall+strings.Repeat(v.empty, wellCols)+v.wall)
	}
	v.put(skyRows+wellRows, wellLeft-1, dim, v.leftCorner+strings.Repeat(v.floor, 2*wellCols)+v.rightCorner)
}

func (v view) drawKeys() {
	for i, line := range [][2]string{
		{v.left + " a", "move left"}, {v.right + " d", "move right"}, {v.down + " s", "soft drop"}, {v.up + " w", "turn"},
		{"z", "turn back"}, {"space", "hard drop"}, {"c", "hold"}, {"g", "ghost"}, {"p", "pause"}, {"q", "quit"},
	} {
		v.put(13+i, panelLeft, "", line[0])
		v.put(13+i, panelLeft+9, dim, line[1])
	}
}

func (v view) drawBoard(r *round, withGhost bool) {
	for row := range wellRows {
		for col := range wellCols {
			if color := r.engine.Board.Color(row, col); color != 0 {
				v.put(skyRows+row, wellLeft+2*col, pieceStyles[color], v.block)
			}
		}
	}
	if r.engine.Over() {
		return
	}
	if withGhost {
		v.drawPiece(r.ghost(), skyRows, wellLeft, v.ghost)
	}
	v.drawPiece(r.engine.Live(), skyRows, wellLeft, v.block)
}

// drawPiece takes the place of row 0, column 0.
func (v view) drawPiece(p sim.Piece, row, col int, glyph string) {
	for _, c := range p.Cells() {
		v.put(row+c.Row, col+2*c.Col, pieceStyles[p.Shape().Color()], glyph)
	}
}

func (v view) drawPanels(r *round) {
	v.put(2, 2, bold, "HOLD")
	if kind, ok := r.engine.Held(); ok {
		glyph := v.block
		if !r.engine.CanHold() {
			glyph = v.ghost
		}
		v.drawPiece(sim.Piece{Shapes: r.engine.Shapes(kind)}, 3, 2, glyph)
	}
	for i, value := range []int64{r.engine.Score, r.engine.Level, r.engine.Lines} {
		v.put(7+3*i, 2, bold, []string{"SCORE", "LEVEL", "LINES"}[i])
		v.put(8+3*i, 2, "", fmt.Sprint(value))
	}
	for i, text := range r.notes.current(r.now) {
		v.put(17+i, 2, bold, fmt.Sprintf("%.*s", wellLeft-3, text))
	}
	v.put(2, panelLeft, bold, "NEXT")
	for i, kind := range r.engine.Upcoming()[:previews] {
		v.drawPiece(sim.Piece{Shapes: r.engine.Shapes(kind)}, 3+3*i, panelLeft, v.block)
	}
}

func (v view) drawBanner(title, hint string) {
	for i, line := range []string{"", title, "", hint, ""} {
		margin := (2*wellCols - len(line)) / 2
		v.put(9+i, wellLeft, bold, fmt.Sprintf("%*s%-*s", margin, "", 2*wellCols-margin, line))
	}
}
