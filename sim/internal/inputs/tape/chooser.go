package tape

import (
	"math/rand/v2"

	"tetrisim/sim/internal/inputs/sizes"
	"tetrisim/sim/internal/notation"
	"tetrisim/sim/kit"
)

// Under Max, lists without a limit have so many rounds: in all, in one of several cases, and as a word.
const (
	maxRounds, maxCaseRounds, maxWord = 50_000, 10_000, 10_000
	// Cases without a limit go on until the tape is this long.
	maxTape = 1_200_000
)

// A chooser makes the choices that nothing hints at.
type chooser struct {
	*rand.Rand
	Options
	scene *scene
	tier  sizes.Tier // of the current case
	style
	cases    int // planned
	keyCount int // of the latest list of keys
	// From a probe: the reads that give the board's size, and whether a case has a list.
	rowsSite, colsSite int32
	hasRounds          bool
	count              countRead
	wentFar            bool
	lastPicture        *grid
	habits             map[int32]*habit
	lengths            lengths
}

// A habit is how one read's values are drawn in one case.
type habit struct {
	manner    int
	reach     int // above the least
	favourite [2]int
	last, run int
}

func (c *chooser) oneIn(n int) bool { return c.IntN(n) == 0 }

func (c *chooser) between(least, most int) int {
	return least + int(c.Uint64N(min(uint64(most-least), 1<<62)+1))
}

func pick[T any](c *chooser, choices ...T) T { return choices[c.IntN(len(choices))] }

func (c *chooser) habit(site int32) *habit {
	if c.habits[site] == nil {
		c.habits[site] = &habit{manner: c.IntN(9), reach: pick(c, 1, 3, 6, 12), favourite: [2]int{c.IntN(1 << 20), c.IntN(1 << 20)}}
	}
	return c.habits[site]
}

func (c *chooser) number(site int32, least, most int, isShape bool) int {
	h, span := c.habit(site), int(min(uint64(most-least), kit.NoLimit))
	switch {
	case isShape && c.count.perRound > 0 && site == c.count.site:
		h.last = c.count.perRound * c.roundsOfCase(least/c.count.perRound, most/c.count.perRound, 1)
	case least < -nearZero && most > nearZero && !c.oneIn(farFromZeroOdds):
		h.last = c.aroundZero()
	case isShape && span > 8 && site == c.rowsSite && c.tier <= sizes.Small && !c.Max:
		h.last = least + c.IntN(min(span, pick(c, 2, 5, 12, 30, 30))+1)
	case isShape && span > 8:
		h.last = least + c.size(site, span, least)
	case isShape:
		h.last = c.between(least, most)
	case c.isAiming() && c.mayBeColumn(span) && !c.oneIn(4):
		h.last = least + c.aim() - c.IntN(3)
	case c.moves <= 1 && h.manner > 2 && span > 8: // neighbours in a list, such as heights, are often alike
		h.last += pick(c, 0, 0, 1, -1, 1, -1, 2, -2)
	case h.manner == 0 || span > 40 && c.oneIn(2):
		h.last = least + c.IntN(h.reach+1)
	case h.manner == 1 && c.oneIn(2) || c.oneIn(30):
		h.last = pick(c, least, least+span, least+span-1)
	case h.manner < 4 && span > 8:
		h.last += pick(c, 0, 0, 0, 1, -1, 2, -2)
	case h.manner == 4 && !c.oneIn(4):
		h.last = least + pick(c, h.favourite[:]...)%(span+1)
	default:
		h.last = c.between(least, least+span)
	}
	h.last = max(least, min(h.last, most))
	return h.last
}

// A range that reaches far to both sides of zero is most often that of a place, which is of use only near the board.
const nearZero, farFromZeroOdds = 20, 8

func (c *chooser) aroundZero() int {
	reach := nearZero
	if len(c.scene.places) > 0 {
		_, reach = c.scene.places[0].size()
	}
	return pick(c, 0, c.between(-2, 2), c.IntN(reach), c.IntN(reach))
}

func (c *chooser) isAiming() bool {
	return c.moves > 1 && len(c.scene.places) > 0 && c.tries > 1 && !c.isOver
}

// mayBeColumn goes by how far the read's values span. A few can be tried at random.
func (c *chooser) mayBeColumn(span int) bool {
	const few, timesWidth = 6, 1000
	_, cols := c.scene.places[0].size()
	return span > few && span <= timesWidth*cols
}

// aim is a column that is worth a piece.
func (c *chooser) aim() int {
	if c.scene.shaft >= 0 && c.oneIn(4) {
		return c.scene.shaft + 1
	}
	return c.scene.places[0].target
}

// size is how far a size lies above its least.
func (c *chooser) size(site int32, span, least int) int {
	switch {
	case c.Max && site == c.colsSite && c.goal != sizes.Widest && c.hasRounds && (span > 200 || c.oneIn(2)):
		return max(0, [sizes.Goals]int{sizes.Tallest: 2, sizes.MostClears: pick(c, 2, 4), sizes.HighestScore: 4}[c.goal]-least) // a narrow well clears most, and grows tallest
	case c.Max && (site == c.rowsSite || site == c.colsSite || c.oneIn(2)):
		return min(span, 1_000_000)
	case c.tier == sizes.Tiny:
		return c.IntN(min(span, pick(c, 1, 3, 3, 5, 8)) + 1)
	case c.tier == sizes.Small || c.oneIn(3):
		return c.IntN(min(span, pick(c, 1, 3, 6, 12, 22)) + 1)
	case c.tier == sizes.Medium:
		return c.between(min(span, 8), min(span, 70))
	case span <= 320 || span <= 1000 && !c.wentFar && c.oneIn(2):
		c.wentFar = span > 320
		return span
	}
	return c.between(101, 320)
}

// name is a place in a list. Keys come in runs, as a player presses them.
func (c *chooser) name(site int32, names *notation.Names) int {
	h, count := c.habit(site), len(names.List)
	switch {
	case names.Open && h.manner == 0 && c.oneIn(6):
		return placeOf(names, pick(c, []byte("?!z*")...))
	case h.run > 0:
		h.run--
	case h.manner == 4 && !c.oneIn(3):
		h.last = pick(c, h.favourite[:]...) % count
	default:
		h.last = c.IntN(count)
		if count < 12 && c.runs && c.oneIn(2) {
			h.run = c.IntN(pick(c, 3, 6, 20))
		}
	}
	return h.last
}

func (c *chooser) word(site int32, names *notation.Names, least, most int, isInner bool) []int16 {
	length := 1 + c.IntN(12)
	if !isInner {
		length = min(c.roundsOfCase(least, most, 4), max(c.Length, maxWord))
	}
	places := make([]int16, max(least, min(length, most)))
	for i := range places {
		places[i] = int16(c.name(site, names))
	}
	return places
}

// length plans the rounds of a list.
func (c *chooser) length(list *cursor, isCase bool) int {
	switch {
	case isCase:
		c.cases = c.numberOfCases(list.most)
		return c.cases
	case list.isInner:
		return c.IntN(pick(c, 4, 12))
	case list.names != nil:
		return c.roundsOfCase(list.least, list.most, pick(c, 8, 40, 60))
	}
	return c.roundsOfCase(list.least, list.most, 1)
}

func (c *chooser) numberOfCases(most int) int {
	c.lengths.mostCases = most
	switch {
	case c.Cases > 0:
		return c.Cases
	case c.Max:
		return most
	case c.tier == sizes.Large && c.oneIn(5):
		return min(most, 120)
	case c.tier == sizes.Large:
		return c.between(1, 3)
	}
	return c.between(1, 8)
}

// roundsOfCase is for a list of which so many rounds make a move.
func (c *chooser) roundsOfCase(least, most, perMove int) int {
	c.lengths.note(most)
	switch {
	case c.Length > 0:
		return c.Length
	case c.Max && most < kit.NoLimit:
		return min(most, 10*maxRounds)
	case c.Max && c.cases > 1:
		return maxCaseRounds * perMove
	case c.Max:
		return maxRounds
	case c.tier == sizes.Large && most <= 10_000 && c.oneIn(3):
		return most
	case c.tier == sizes.Large:
		return c.between(1100, 3000) * min(perMove, 2)
	case c.oneIn(25):
		return least
	}
	moves := c.between(1, [...]int{pick(c, 3, 8, 16), pick(c, 8, 20, 40), pick(c, 40, 130)}[c.tier])
	if len(c.scene.places) > 0 && c.tier > sizes.Tiny {
		_, cols := c.scene.places[0].size()
		moves = moves * max(6, min(cols, 14)) / 6 // a wider row takes more to fill
	}
	if c.pilesFrom > 0 {
		moves = max(moves, c.pilesFrom+24)
	}
	return moves * perMove
}

// playsOnWhenOver is true for the few rounds that test whether a program passes over them.
func (c *chooser) playsOnWhenOver() bool {
	return c.Length > 0 || c.Max || c.playsOn || c.isPiling() || !c.oneIn(4)
}
