package tape

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/inputs/sizes"
	"tetrisim/sim/internal/lang/interp"
	"tetrisim/sim/internal/lang/verbs"
	"tetrisim/sim/kit"
)

// Options shape an input. A zero leaves the choice to chance.
type Options struct {
	Cases, Length int
	Max           bool
}

const (
	longestMove = 96  // choices, where no piece locks
	maxRefusals = 150 // of one move, before its case ends there
	// Work is counted in choices and in rounds of the file's loops, so that it is the same on every system.
	usualWork, maxWork = 100_000, 5_000_000 // after which moves are no longer improved
	futileWork         = 4_000_000          // after which a case that keeps failing is given up
)

// A generator plays the file move by move. It tries each several times, going back to a
// snapshot, and keeps the best.
type generator struct {
	*writer
	move, caseStart snapshot
	moveStart       int  // on the tape
	resumed         bool // the gate has already been asked about this step
	wasOver         bool
	inHeader        bool // no list has had a round in this case
	stoppedAt       interp.Step
	ended           bool

	lastMove  []choice
	made      [][]choice // cases that may be repeated
	novelty   novelty
	choices   int64 // in all tries
	refusals  map[string]int
	commonest *interp.Fault
}

// Generate makes the input that belongs to a seed. It fails if the file has a mistake, or its
// promises can hardly be kept.
func (p *Problem) Generate(seed uint64, o Options) (in *Input, err error) {
	runs, err := p.probe()
	if err != nil {
		return nil, err
	}
	g := p.newGenerator(seed, o)
	if site, isConstant := followedRead(runs, rowsOf); !isConstant {
		g.chooser.rowsSite = site
	}
	if site, isConstant := followedRead(runs, colsOf); !isConstant {
		g.chooser.colsSite = site
	}
	if read := countReadOf(runs); read.site != g.chooser.rowsSite && read.site != g.chooser.colsSite {
		g.chooser.count = read
	}
	g.chooser.hasRounds = runs[0].lengths.mostRounds > 0
	runErr := p.run(nil, g.scene.listen, func(io *kit.IO, st *hooks.Run) {
		g.start(io, st)
		err = g.generate(sizes.TierOf(seed), firstGoal(seed))
		if err == nil {
			g.drainKeys()
			p.noteReached(g.writer)
			in = g.input()
		}
	})
	if err == nil {
		err = runErr
	}
	return in, err
}

func (p *Problem) newGenerator(seed uint64, o Options) *generator {
	g := &generator{writer: p.newWriter(waivers{}), refusals: map[string]int{}}
	g.chooser = &chooser{Rand: rand.New(rand.NewPCG(seed, 0x7a9e)), Options: o, scene: &g.scene}
	g.novelty = novelty{branches: make([]bool, len(p.machine.Hits)), events: map[any]int{}}
	return g
}

func (g *generator) work() int64 { return g.choices + g.machine.Work()/4 }

func (g *generator) generate(tier sizes.Tier, first sizes.Goal) error {
	g.machine.Gate, g.chooser.tier = g.gate, tier
	for !g.ended {
		if err := g.playCase(tier, (first+sizes.Goal(g.caseNumber))%sizes.Goals); err != nil {
			return err
		}
		g.chooser.tier = tier
		if !g.ended { // a case cannot be taken back once the next has begun
			g.hint, g.stops, g.pads = nil, false, false
			if fault := g.runMove(); fault != nil {
				return fault
			}
			g.machine.Forget()
			g.journal = g.journal[:0]
		}
	}
	return nil
}

// gate pauses the file between moves, and on both sides of the start of a case.
func (g *generator) gate(step interp.Step, c verbs.Cursor) bool {
	list, _ := c.(*cursor)
	switch {
	case g.resumed:
		g.resumed, g.inHeader = false, step == interp.Case || g.inHeader && step == interp.Item
		return false
	case step == interp.Round && (list == nil || list.ended):
		return false
	}
	isDue := step == interp.Case || g.stoppedAt == interp.Case || g.locks > 0 || g.dealt || g.game.Over != g.wasOver ||
		step == interp.Round && (g.inHeader || len(g.tape)-g.moveStart >= longestMove || g.game.Over)
	if isDue {
		g.stoppedAt = step
	}
	return isDue
}

func (g *generator) runMove() *interp.Fault {
	g.outcome = outcome{locked: g.locked, hidden: g.hidden}
	g.moveStart, g.wasOver, g.resumed = len(g.tape), g.game.Over, g.stoppedAt != 0
	g.machine.Rest()
	ended, fault := g.machine.Run()
	g.ended = ended
	g.choices += int64(len(g.tape) - g.moveStart + 1)
	return fault
}

// playCase plays up to the start of the next case, or to the end. It starts again after a dead end.
func (g *generator) playCase(tier sizes.Tier, goal sizes.Goal) error {
	if g.stoppedAt == interp.Case {
		return nil
	}
	g.inHeader = true
	at, from, began := g.save(&g.caseStart), len(g.tape), g.work()
	for attempt := 0; ; attempt++ {
		g.chooser.beginCase(tier, goal, attempt)
		g.pads, g.lastMove, g.shaft = false, nil, -1
		isNew := len(g.made) < int(sizes.Goals) || g.work() <= maxWork
		ok, err := isNew || g.repeatCase(), error(nil)
		for ok && err == nil && !g.ended && g.stoppedAt != interp.Case {
			ok, err = g.playMove()
		}
		switch {
		case err != nil:
			return err
		case ok && g.hasLength():
			if g.chooser.Max && g.caseNumber > 0 && isNew {
				g.made = append(g.made, slices.Clone(g.tape[from:]))
			}
			return nil
		case g.work()-began > futileWork || attempt == 300:
			return g.giveUp(ok)
		}
		g.restore(&g.caseStart, at)
	}
}

// repeatCase copies an earlier case, once no work is left for new ones.
func (g *generator) repeatCase() (ok bool) {
	g.hint, g.stops = g.made[g.caseNumber%len(g.made)], true
	defer func() { g.stops = false }()
	for !g.ended && g.stoppedAt != interp.Case {
		if g.runMove() != nil {
			g.made = nil
			return false
		}
	}
	return true
}

// hasLength reports whether the case's first list has the length that was asked for.
func (g *generator) hasLength() bool {
	if g.chooser.Length == 0 || len(g.open) == 0 || g.caseNumber == 0 && !g.ended {
		return true
	}
	main := g.open[0]
	return main.rounds == g.chooser.Length || main.names != nil && !main.ended
}

func (g *generator) giveUp(isShort bool) error {
	if isShort && g.commonest == nil {
		return fmt.Errorf("found no case with a -length of %d", g.chooser.Length)
	} else if isShort {
		return fmt.Errorf("found no case with a -length of %d that keeps %s", g.chooser.Length, g.commonest.Message)
	}
	return fmt.Errorf("%v: found no input that gets past this: %s", g.commonest.Position, g.commonest.Message)
}

func (g *generator) refuse(fault *interp.Fault) {
	g.refusals[fault.Message]++
	if g.commonest == nil || g.refusals[fault.Message] > g.refusals[g.commonest.Message] {
		g.commonest = fault
	}
}

// playMove plays the best of some tries. If none is valid it ends the case, and is false if that is not valid either.
func (g *generator) playMove() (ok bool, err error) {
	tries := g.prepareMove()
	at := g.save(&g.move)
	var best, hint []choice
	bestMerit, isCurrent := math.MinInt, false
	for tried, refused := 0, 0; ; g.restore(&g.move, at) {
		g.hint, g.stops = hint, refused > maxRefusals && best == nil
		before := g.machine.Work()
		fault := g.runMove()
		made, isCostly := g.tape[g.moveStart:], g.machine.Work()-before > 5000
		if fault != nil && !fault.Misuse {
			return false, fault
		}
		isCurrent = false
		if fault != nil {
			g.refuse(fault)
			g.pads = g.pads || g.ranOutOfKeys && len(g.open) > 1
			refused++
			if refused > maxRefusals+10 || isCostly && best == nil && at.inHeader && refused > 8 {
				break
			}
			hint = g.chooser.backOff(made)
			if best == nil || refused < 4*tries {
				continue
			}
			break
		}
		if merit := g.rate(); merit > bestMerit {
			bestMerit, isCurrent = merit, true
			best = append(make([]choice, 0, len(made)), made...)
		}
		tried++
		if isCostly || g.stops || len(made) == 1 && made[0].role == end || g.isEnough(tried, tries, bestMerit, isCurrent) {
			break
		}
		hint = g.chooser.nextTry(best, g.lastMove, tried)
	}
	if best == nil {
		return false, nil
	}
	return g.commit(best, bestMerit, at, isCurrent), nil
}

// commit plays the best try again, unless it was the last. A game that is to stay alive ends before it is lost.
func (g *generator) commit(best []choice, merit int, at pause, isCurrent bool) (ok bool) {
	if merit < fatal/2 && g.chooser.Max && g.chooser.Length == 0 {
		g.restore(&g.move, at)
		g.hint, g.stops = nil, true
		if fault := g.runMove(); fault == nil && !g.game.Over {
			return true
		}
		isCurrent = false
	}
	if !isCurrent {
		g.restore(&g.move, at)
		g.hint, g.stops = best, false
		if g.runMove() != nil {
			return false
		}
	}
	g.noteMove()
	g.lastMove = best
	return true
}
