// Aizu Online Judge 0178, "Tetris".
// https://onlinejudge.u-aizu.ac.jp/problems/0178

//tetrisim:names aizu-0178 https://judge.u-aizu.ac.jp/onlinejudge/description.jsp?id=0178
//tetrisim:class Main

package problems

import "tetrisim/sim/kit"

func Aoj0178(io *kit.IO) {
	for games := io.Until("the number of games", "0", 1, 20); games.NextCase(); {
		well := io.NewWell(5)
		for bars := io.Count("the number of bars", 1, 1000); bars.Next(); {
			io.NewLine()
			direction := io.Int("a direction", 1, 2)
			bar := kit.Rect(1, io.Int("a length", 1, 5))
			if direction == 2 { // standing
				bar = bar.Turned(1)
			}
			well.Drop(bar, io.Int("a column", 1, 6-bar.Width())-1)
			well.ClearFullRows()
		}
		io.Print(well.Filled(), "\n")
	}
}
