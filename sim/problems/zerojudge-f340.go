// ZeroJudge f340, "Tetris" (TOI beginners' contest, August 2020).
// https://zerojudge.tw/ShowProblem?problemid=f340

//tetrisim:compare trim

package problems

import "tetrisim/sim/kit"

func ZerojudgeF340(io *kit.IO) {
	width := io.Size("the width", 3, 100)
	height := io.Size("the height", 3, 100)
	screen := io.NewBoard(height, width)
	piece := screen.Bring(kit.Pivot("#@#/.#."), 0, (width-1)/2)
	io.Require(screen.Fits(piece), "expected a screen with room for the piece, found a smaller one")
	io.NewLine()
	commands := io.Count("the number of commands", 1, height-1)
	io.NewLine()
	for commands.Next() {
		command := io.Int("a command", 0, 4)
		if piece.Bottom() == height-1 {
			continue // on the floor, commands are ignored
		}
		piece = screen.Try(piece, piece.Shifted(1, 0)) // first the fall, then the command
		switch command {
		case 1:
			piece = screen.Try(piece, piece.Shifted(0, 1))
		case 2:
			piece = screen.Try(piece, piece.Shifted(0, -1))
		case 3:
			piece = screen.Try(piece, screen.Drop(piece))
		case 4:
			io.Promise(piece.Turned(1).Bottom() < height, "the floor blocks no turn")
			piece = screen.Try(piece, piece.Turned(1))
		}
	}
	screen.Lock(piece) // even in the air
	io.Print(screen.Text("01", "##\n"))
}
