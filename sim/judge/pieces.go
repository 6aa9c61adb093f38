package judge

import "tetrisim/sim"

// What the generators need to know of the real problems.

// The size of hdu-5374's board, and the names of spoj-tetris2d's pieces.
const (
	HduRows, HduCols = hduRows, hduCols
	SpojLetters      = spojLetters
)

// KickstartShapes lists the pieces of kickstart-2014 in their order.
func KickstartShapes() []*sim.Shapes { return turnsOf(kickstartPictures[:]) }

// SpojShapes lists the pieces of spoj-tetris2d in the order of SpojLetters.
func SpojShapes() []*sim.Shapes { return turnsOf(spojPictures[:]) }

// HduPieces lists the pieces of hdu-5374 as they appear.
func HduPieces() []sim.Piece { return hduPieces() }

// HduTick plays one key of hdu-5374, up to the clearing of rows.
func HduTick(board *sim.Board, piece *sim.Piece, key byte) (locked bool) {
	return hduTick(board, piece, key)
}

func turnsOf(pictures []string) (shapes []*sim.Shapes) {
	for _, picture := range pictures {
		shapes = append(shapes, sim.Draw(picture, 1).Turns())
	}
	return shapes
}
