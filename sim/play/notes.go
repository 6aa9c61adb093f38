package play

import (
	"fmt"
	"time"
)

const noteTime = 1500 * time.Millisecond

// notes tell of points just won.
type notes struct {
	drop, clear, combo note
	dropPoints         int64 // of the piece in play
}

type note struct {
	text  string
	until time.Duration
}

func (n *notes) addDrop(points int64, now time.Duration) {
	n.dropPoints += points
	if points > 0 {
		n.drop = note{fmt.Sprintf("+%d drop", n.dropPoints), now + noteTime}
	}
}

func (n *notes) setClear(rows, points, combo int64, now time.Duration) {
	name := [...]string{"single", "double", "triple", "tetris"}[rows-1]
	n.clear, n.combo = note{fmt.Sprintf("+%d %s", points, name), now + noteTime}, note{}
	if combo > 0 {
		n.combo = note{fmt.Sprintf("+%d combo", combo), now + noteTime}
	}
}

func (n *notes) current(now time.Duration) (texts []string) {
	for _, each := range []note{n.drop, n.clear, n.combo} {
		if now < each.until {
			texts = append(texts, each.text)
		}
	}
	return texts
}
