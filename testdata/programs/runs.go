// Runs, which must be the last read.
package problems

import "tetrisim/sim/kit"

func Runs(io *kit.IO) {
	well := io.NewWell(io.Int("the width", 2, 9))
	for runs := io.Runs("a run", "LR", "N", 0, 99); runs.Next(); {
		io.Print(runs.Key(), runs.Number())
		well.Drop(kit.Pivot("#./@#"), runs.Number()%2)
	}
	io.Print(" ", well.Height(), well.ColumnHeight(2), well.Filled(), "\n")
}
