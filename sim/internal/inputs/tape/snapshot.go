package tape

import (
	"tetrisim/sim"
	"tetrisim/sim/internal/hooks"
	"tetrisim/sim/internal/lang/interp"
	"tetrisim/sim/internal/sparse"
)

// A snapshot is a moment to which the generator can go back.
type snapshot struct {
	machine interp.Snapshot
	progress
	places  []*place
	hidden  bool
	game    hooks.Game
	journal int
	boards  [maxPlaces]sim.Snapshot
	wells   [maxPlaces]sparse.Mark
}

// A pause is how the file stood besides a snapshot.
type pause struct {
	stoppedAt        interp.Step
	inHeader, locked bool
}

func (g *generator) save(s *snapshot) pause {
	g.machine.Save(&s.machine)
	s.progress, s.places, s.hidden, s.game, s.journal = g.progress, g.places, g.hidden, *g.game, len(g.journal)
	for i, p := range g.places {
		if p.board != nil {
			p.board.Save(&s.boards[i])
		} else {
			p.well.Save(&s.wells[i])
		}
	}
	g.stamp++
	return pause{g.stoppedAt, g.inHeader, g.locked}
}

func (g *generator) restore(s *snapshot, at pause) {
	g.machine.Restore(&s.machine)
	for i := len(g.journal) - 1; i >= s.journal; i-- {
		g.journal[i].cursorState = g.journal[i].state
	}
	tape, text := g.tape[:len(s.tape)], g.text[:len(s.text)] // which may have grown
	g.progress, g.places, g.hidden, *g.game, g.journal = s.progress, s.places, s.hidden, s.game, g.journal[:s.journal]
	g.tape, g.text = tape, text
	for i, p := range g.places {
		if p.board != nil {
			p.board.Restore(&s.boards[i])
		} else {
			p.well.Restore(&s.wells[i])
		}
	}
	g.stamp++
	g.stoppedAt, g.inHeader, g.locked, g.ended = at.stoppedAt, at.inHeader, at.locked, false
}
