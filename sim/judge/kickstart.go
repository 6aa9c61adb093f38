// Google Kick Start 2014 Round C, "Tetris".
// https://github.com/google/coding-competitions-archive/tree/main/kickstart/2014/round_c/tetris

package judge

import "tetrisim/sim"

var kickstartPictures = [...]string{"#./##/.#", ".#/##/#.", "#./#./##", ".#/.#/##", "##/##", "#/#/#/#", ".#./###"}

type kickstart struct {
	*session
	board  sim.Board
	shapes [len(kickstartPictures)]*sim.Shapes
}

func solveKickstart(s *session) {
	if !s.more() {
		return
	}
	k := &kickstart{session: s}
	for i, picture := range kickstartPictures {
		k.shapes[i] = sim.Draw(picture, 1).Turns()
	}
	printer := newBoardPrinter(".x", "")
	for game, games := int64(1), s.count("the number of games"); game <= games; game++ {
		lost := k.readCase(game)
		s.print("Case #")
		s.printNumber(game)
		s.print(":\n")
		if lost {
			s.print("Game Over!")
		} else {
			printer.print(s, &k.board)
		}
		s.print("\n")
	}
	s.end()
}

// readCase reads and plays one game.
func (k *kickstart) readCase(game int64) (lost bool) {
	width := k.integer("the width", 1, sim.MaxSide)
	k.board.Reset(k.integer("the height", 1, sim.MaxSide), width)
	k.watch(game, &k.board)
	for n := k.count("the number of pieces"); n > 0; n-- {
		kind := k.integer("a piece", 1, len(k.shapes))
		turns := k.integer("the number of turns", 0, 3)
		piece := sim.Piece{Shapes: k.shapes[kind-1], Row: -4}.Turned(-turns)
		piece.Col = k.integer("a column", 0, width-1)
		if right := piece.Col + piece.Shape().Width() - 1; right >= width {
			k.failf("expected a piece between the walls, found one that reaches column %d of a well %d wide", right, width)
		}
		if !lost {
			lost = k.drop(piece)
			if k.watcher != nil {
				k.watcher.Step(kind, turns, piece.Col)
			}
		}
	}
	return lost
}

// drop lands a piece. The height is judged before any row is cleared.
func (k *kickstart) drop(piece sim.Piece) (lost bool) {
	piece = k.board.Drop(piece)
	if piece.Top() < 0 {
		k.board.Report(sim.AboveCeiling, piece, 0)
		return true
	}
	k.board.Lock(piece)
	k.board.ClearFullRows()
	return false
}
