package tape

import (
	"slices"

	"tetrisim/sim/internal/inputs/sizes"
	"tetrisim/sim/internal/lang/interp"
)

// firstGoal gives any three seeds in a row the widest and the tallest, even if an input is one case.
func firstGoal(seed uint64) sizes.Goal {
	return [...]sizes.Goal{sizes.Widest, sizes.Tallest, sizes.MostClears, sizes.Widest, sizes.Tallest, sizes.HighestScore}[seed%6]
}

// A style is how one case is played. Strong play alone would never clear several rows at once, or lose.
type style struct {
	goal            sizes.Goal
	tries           int  // for each move
	reckless        bool // it does not mind losing
	pilesFrom       int  // the move from which it piles pieces up to lose, or 0
	wanted          int  // rows, for which a column is kept open
	side            float64
	runs            bool // keys come in runs
	moves           int
	isOver, playsOn bool // the game, and whether its list then runs to its planned end
}

const fatal = -100_000

// Each round of a chain is worth so much, which is more than a part of the file that is reached for the first time.
const chainMerit = 50

func (c *chooser) beginCase(tier sizes.Tier, g sizes.Goal, attempt int) {
	c.tier = tier
	if c.cases > 8 && !c.Max || attempt > 20 {
		c.tier = sizes.Tiny
	}
	c.habits, c.wentFar = map[int32]*habit{}, false
	c.style = style{goal: g, tries: 24, side: pick(c, 0, 0.999, c.Float64()), runs: !c.oneIn(3), playsOn: c.oneIn(2)}
	switch {
	case c.Max:
		c.tries, c.wanted = 16, map[sizes.Goal]int{sizes.Tallest: 1 << 30, sizes.HighestScore: 4}[g]
	case c.Length > 0 && attempt > 0:
		c.tries = 40
	case c.tier == sizes.Large:
		c.tries, c.wanted = pick(c, 1, 40, 40, 40), pick(c, 0, 0, 0, 4, 1<<30)
	default:
		c.tries, c.wanted, c.reckless = pick(c, 1, 4, 12, 24, 24, 40), pick(c, 0, 0, 2, 3, 4, 4, 4), c.oneIn(4)
		if c.reckless && c.oneIn(2) {
			c.wanted = 1 << 30 // a tower, up to the top
		} else if c.tier > sizes.Tiny && c.oneIn(5) { // it loses with rows left to clear, so that it matters just when
			c.tries, c.wanted, c.pilesFrom = 24, 4, c.between(8, 20)
		}
	}
}

func (s *style) isPiling() bool { return s.pilesFrom > 0 && s.moves >= s.pilesFrom }

// prepareMove decides whether a column is kept open for it, and returns the number of tries.
func (g *generator) prepareMove() (tries int) {
	c := g.chooser
	c.moves++
	c.isOver = g.game.Over
	if c.isOver {
		return 1
	}
	steers := slices.ContainsFunc(g.lastMove, isKeyed)
	if steers && (c.wanted > 4 || c.cases == 0 && c.wanted < 4) {
		c.wanted = 0 // a tower is in the way of pieces that are steered, and a single case has to clear
	}
	g.shaft = -1
	if len(g.places) > 0 && c.wanted > 0 {
		rows, cols := g.places[0].size()
		floor := g.places[0].floor
		isLate := c.wanted > 4 && len(g.open) > 0 && 2*g.open[0].rounds > g.open[0].plan(false)
		if isLate || c.wanted > 4 && rows > 0 && floor > rows-12 {
			c.wanted = 0 // the rows now go from under a tall stack
		} else if shaft := int(c.side * float64(cols)); cols > 1 && (c.wanted > 4 || floor-g.places[0].height(shaft) < 7) && (rows == 0 || floor < rows-5 || c.reckless) {
			g.shaft = shaft
		}
	}
	for _, p := range g.places {
		p.survey()
	}
	allowed := int64(usualWork)
	if steers && c.cases == 0 && c.tier >= sizes.Medium {
		allowed *= 3 // only a long game meets the later pieces of a fixed list
	}
	switch {
	case g.work() > allowed && !c.Max && c.Length == 0:
		return min(c.tries, 2)
	case c.Max && c.cases == 0 && (steers || g.work() < maxWork/4):
		return 12 * c.tries
	case steers && c.tries > 4:
		return 3 * c.tries
	}
	return c.tries
}

// isEnough reports whether to stop trying. A long game takes the first move that does no harm.
func (g *generator) isEnough(tried, tries, bestMerit int, isCurrent bool) bool {
	c := g.chooser
	isHarmless := isCurrent && !c.isPiling() && g.locks > 0 && g.covered == 0 && bestMerit > fatal/2 && g.rise < 2 && (!g.inShaft || g.cleared >= c.wanted)
	isPlain := g.locks == 0 && g.removals == 0 && !g.ended && g.stoppedAt != interp.Case && g.inHeader // sizes, before any round
	if isPlain && bestMerit > fatal/2 || (c.Max || c.tier == sizes.Large || tried > c.tries/3 && g.pressed) && isHarmless {
		return true
	}
	if bestMerit < fatal/2 && (c.Max || c.Length > 0) {
		tries *= 4
	}
	return tried >= tries
}

// novelty counts what an input has had, so that the rest is sought.
type novelty struct {
	branches []bool
	events   map[any]int
}

// A clearing is a kind of clear.
type clearing struct {
	rows                int
	apart, fillsOverTop bool
}

func (g *generator) clearing() clearing { return clearing{g.cleared, g.apart(), g.fillsOverTop} }

// rate gives the merit of the move just tried.
func (g *generator) rate() int {
	c := g.chooser
	merit := g.merit - 24*g.covered + 20*g.cleared - (len(g.tape)-g.moveStart)/3
	switch {
	case g.locks == 0 && slices.ContainsFunc(g.tape[g.moveStart:], isKeyed):
		merit = -1000
	case g.locks == 0:
		merit = -60
	case g.inShaft && g.cleared < c.wanted && !g.apart():
		merit -= 150
	}
	if c.isPiling() && g.game.Over {
		return -fatal - g.peak // it loses by as little as it can
	} else if c.isPiling() && g.locks > 0 {
		return 10*g.rise - 100*g.cleared + c.IntN(4)
	}
	if g.game.Over && !g.wasOver && !c.reckless && (!g.fillsOverTop || c.Max || c.Length > 0) {
		merit += fatal
	}
	for i, hits := range g.machine.Hits {
		if hits > 0 && !g.novelty.branches[i] {
			merit += 30
		}
	}
	merit += chainMerit * g.removals
	if c.Max {
		return merit
	}
	if g.cleared > 1 || g.fillsOverTop {
		merit += 200 / (1 + g.novelty.events[g.clearing()])
	}
	return merit + 12/(1+g.novelty.events[g.pose]) + c.IntN(4)
}

func (g *generator) noteMove() {
	for i, hits := range g.machine.Hits {
		g.novelty.branches[i] = hits > 0
	}
	if !g.chooser.Max {
		g.novelty.events[g.clearing()]++
		g.novelty.events[g.pose]++
	}
}
