package kit_test

import (
	"math/rand"
	"os"
	"strings"
	"testing"

	"tetrisim/sim/kit"
)

func Example() {
	squares := func(io *kit.IO) {
		well := io.NewWell(io.Size("the width", 1, 1000))
		for drops := io.Count("the number of squares", 1, 1000); drops.Next(); {
			well.Drop(kit.Spin("#"), io.Int("a column", 1, well.Cols())-1)
			io.AddScore(well.ClearFullRows())
		}
		io.Print(io.Score(), "\n")
	}
	kit.Run(squares, strings.NewReader("2 5\n1 2 2 1 2\n"), os.Stdout)
	// Output: 2
}

func ExampleBoard_Try() {
	kit.Run(func(io *kit.IO) {
		board := io.NewBoard(3, 3)
		piece := kit.Spin("###/.#.")
		piece = board.Try(piece, piece.Shifted(0, 1)) // the wall is in the way
		piece = board.Try(piece, piece.Turned(1))
		board.Lock(piece)
		io.Print(board.Text(".#", "##\n"))
	}, strings.NewReader(""), os.Stdout)
	// Output:
	// .#.
	// ##.
	// .#.
}

func play(t *testing.T, input string, problem func(io *kit.IO)) string {
	t.Helper()
	var out strings.Builder
	if err := kit.Run(problem, strings.NewReader(input), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func randomPiece(r *rand.Rand, side int) kit.Piece {
	height, width := 1+r.Intn(side), 1+r.Intn(side)
	picture := []byte(kit.Rect(height, width).Picture())
	for i := range picture {
		if picture[i] == '#' && i > 0 && r.Intn(4) == 0 {
			picture[i] = '.'
		}
	}
	return kit.Spin(string(picture)).Turned(r.Intn(4))
}

// The pieces may be larger than a mask, and in several parts.
func TestWellAndBoardAgreeWithAGridOfCells(t *testing.T) {
	r := rand.New(rand.NewSource(1))
	for range 150 {
		play(t, "", func(io *kit.IO) {
			const rows = 300
			side := 1 + r.Intn(7)
			cols := side + r.Intn(2)*r.Intn(25)
			board, well, grid := io.NewBoard(rows, cols), io.NewWell(cols), make([][]bool, rows)
			for row := range grid {
				grid[row] = make([]bool, cols)
			}
			for range 40 {
				piece := randomPiece(r, side)
				col := r.Intn(cols - piece.Width() + 1)
				cleared := dropOnGrid(grid, piece.At(-piece.Height(), col))
				board.Lock(board.DropAt(piece, col))
				well.Drop(piece, col)
				if a, b := board.ClearFullRows(), well.ClearFullRows(); a != cleared || b != cleared || board.Filled() != well.Filled() || rows-board.Top() != well.Height() {
					t.Fatalf("cleared %d and %d rows, want %d:\n%s", a, b, cleared, board.Text(".#", "##\n"))
				}
			}
			for i := range rows * cols {
				if row, col := i/cols, i%cols; grid[row][col] != (board.Cell(row, col) == 1) || board.ColumnHeight(col) != well.ColumnHeight(col) {
					t.Fatalf("they differ at row %d, column %d", row, col)
				}
			}
		})
	}
}

func dropOnGrid(grid [][]bool, piece kit.Piece) (cleared int) {
	fits := func(p kit.Piece) bool {
		for i := range p.Size() {
			if row := p.CellRow(i); row >= len(grid) || row >= 0 && grid[row][p.CellCol(i)] {
				return false
			}
		}
		return true
	}
	for fits(piece.Shifted(1, 0)) {
		piece = piece.Shifted(1, 0)
	}
	for i := range piece.Size() {
		grid[piece.CellRow(i)][piece.CellCol(i)] = true
	}
	for row, cells := range grid {
		full := true
		for _, filled := range cells {
			full = full && filled
		}
		if full {
			copy(grid[1:row+1], grid)
			grid[0] = make([]bool, len(cells))
			cleared++
		}
	}
	return cleared
}

// So many rows go that the well has to drop what it keeps of them.
func TestWellKeepsItsStackThroughALongGame(t *testing.T) {
	got := play(t, "", func(io *kit.IO) {
		well := io.NewWell(3)
		well.Drop(kit.Spin("##./#.."), 0)
		for range 100000 {
			well.Drop(kit.Rect(1, 3), 0)
			io.AddScore(well.ClearFullRows())
		}
		well.Drop(kit.Spin("#"), 2)
		io.Print(io.Score(), " ", well.Height(), well.ColumnHeight(0), well.ColumnHeight(1), well.ColumnHeight(2), well.Filled())
	})
	if got != "100000 22214" {
		t.Errorf("got %q", got)
	}
}

func TestLargePiecesLandInAWell(t *testing.T) {
	got := play(t, "", func(io *kit.IO) {
		well := io.NewWell(60)
		well.Drop(kit.Rect(40, 50).Turned(1).At(3, 7), 0)
		well.Drop(kit.Rect(60, 20), 40)
		io.Print(well.ClearFullRows(), " ", well.ColumnHeight(39), " ", well.ColumnHeight(40))
	})
	if got != "50 0 10" {
		t.Errorf("got %q", got)
	}
}

func TestALineOfKeysForEachGame(t *testing.T) {
	got := play(t, "ad\n\n D a\n2 dd\n", func(io *kit.IO) {
		for games := io.Until("the games", kit.EndOfInput, 0, 9); games.NextCase(); {
			if games.Number() == 3 {
				io.Int("a count", 0, 9)
			}
			for keys := io.Line("a key", "ad", 0, 9); keys.Next(); {
				io.Print(keys.Key())
			}
			io.Print(";")
		}
	})
	if got != "ad;da;dd;" {
		t.Errorf("got %q", got)
	}
}

func TestCursorsCountTheirTurns(t *testing.T) {
	got := play(t, "3 ad\nL2,L1,N,L40", func(io *kit.IO) {
		for _, c := range []*kit.Cursor{io.Count("a count", 0, 9), io.Keys("a key", "ad", 0, 9), io.Repeat(-1)} {
			for c.Next() {
				io.Print(c.Number(), c.Left(), " ")
			}
			io.Print(c.Number(), c.Left(), ";")
		}
		runs := io.Runs("a move", "L", "N", 0, 99)
		for runs.Next() {
			io.Print(runs.Key())
		}
		io.Print(runs.Number())
	})
	if want := "12 21 30 30;11 20 20;00;LLLN" + strings.Repeat("L", 40) + "44"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachCaseStartsAfresh(t *testing.T) {
	got := play(t, "", func(io *kit.IO) {
		for cases := io.Repeat(2); cases.NextCase(); {
			io.Require(!io.Over(), "the game is over")
			io.AddScore(1)
			io.GameOver("it is")
			io.Print(io.Score())
		}
	})
	if got != "11" {
		t.Errorf("got %q", got)
	}
}

func TestALargePieceFitsNowhereUnderTheFloor(t *testing.T) {
	play(t, "", func(io *kit.IO) {
		board, parts := io.NewBoard(4, 4), kit.Spin("#"+strings.Repeat("/.", 40)+"/#")
		io.Require(board.Fits(parts.At(-38, 0)) && !board.Fits(parts.At(-37, 0)) && !board.Fits(parts), "the floor is not solid")
	})
}

func TestWhatIsOneStepTooFarIsRefused(t *testing.T) {
	for want, problem := range map[string]func(*kit.IO){
		"reaches row 2 of a board 2 high": func(io *kit.IO) { io.NewBoard(2, 2).Lock(kit.Rect(2, 1).At(1, 0)) },
		"found 0 and 256":                 func(io *kit.IO) { io.NewBoard(2, 2).Set(0, 0, 256) },
		`found "Nx"`:                      func(io *kit.IO) { io.Choice("a name", "N No") },
		`found "L:"`: func(io *kit.IO) {
			io.Expect("Nx")
			for runs := io.Runs("a move", "L", "N", 0, 99); runs.Next(); {
			}
		},
	} {
		if err := kit.Run(problem, strings.NewReader("Nx L1,L:,L1\n"), new(strings.Builder)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
