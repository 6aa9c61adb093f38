package tape

import (
	"cmp"
	"math"
	"slices"

	"tetrisim/sim/engine"
	"tetrisim/sim/kit"
	"tetrisim/sim/kit/hooks"
	"tetrisim/sim/lang/interp"
	"tetrisim/sim/lang/verbs"
	"tetrisim/sim/scan"
)

// A Recorder runs the file a part at a time, and can take a part back. It writes each item instead of
// reading it, and takes its choices from a hint for as long as that fits, and otherwise from its chooser.
type Recorder struct {
	*Problem
	progress
	Game  *hooks.Game
	Stops bool // every list ends with the hint, or as soon after as it may
	Pads  bool // keys go on past the hint, or past what was planned

	io           *kit.IO // reads nothing but what the file gives
	stream       *scan.Stream
	promised     map[promisedItem]bool
	cases        *kit.Cursor // the kit's own, which starts each case
	waived       waivers
	cursors      []int32 // their sites, by rank
	hint         []Choice
	chooser      Chooser // nil for the plainest choices
	ranOutOfKeys bool
	drains       bool // the keys that the file has left unread
	journal      []oldCursor
	stamp        int // of the latest snapshot
	lists        map[string]*scan.Names
}

// progress is what a snapshot restores by copying. Its slices only grow.
type progress struct {
	Tape       []Choice
	Places     []Place // of this case
	CaseNumber int
	Repeats    int         // the rounds of the first Repeat that has an end
	PausedAt   interp.Step // 0 at the start
	Ended      bool

	text, answer []byte
	given        givenText
	holes        []hole
	open         []*cursor // made in this case

	lineStart, wantsLine bool
	gap                  string
	rounds               int     // lists that are between their first round and their end
	shapeSites           []int32 // that have been read in this case
	marks                Mark
	moveEnded            bool // and no choice has been made since
}

// A Place is one that the file has made.
type Place struct {
	hooks.Place
	IsScratch bool
}

// A file that makes boards in a loop has only so many taken back.
const maxPlaces = 8

func (p *Problem) newRecorder(waived waivers) *Recorder {
	w := &Recorder{Problem: p, waived: waived, promised: map[promisedItem]bool{}, lists: map[string]*scan.Names{}}
	w.lineStart, w.gap = true, " "
	return w
}

func (w *Recorder) start(io *kit.IO, run *hooks.Run) {
	w.io, w.stream, w.Game, w.cases = io, &run.Stream, &run.Game, io.Repeat(kit.NoLimit)
	run.OnUndo = w.Machine.OnUndo
	w.Machine.Start(io, run, w)
}

func (w *Recorder) rankOf(site int32) uint8 {
	rank := slices.Index(w.cursors, site)
	if rank < 0 {
		rank, w.cursors = len(w.cursors), append(slices.Clip(w.cursors), site)
	}
	return uint8(min(rank, math.MaxUint8))
}

// Record makes an input. The work has to Run the file to its end.
func (p *Problem) Record(chooser Chooser, listener hooks.Listener, work func(*Recorder) error) (in *Input, err error) {
	w := p.newRecorder(waivers{})
	w.chooser = chooser
	defer w.Forget() // the machine outlives the run
	both := func(e hooks.Event) {
		w.listen(e)
		listener(e)
	}
	runErr := p.run(nil, both, func(io *kit.IO, run *hooks.Run) {
		w.start(io, run)
		if err = work(w); err == nil {
			in = w.finish()
		}
	})
	return in, cmp.Or(err, runErr)
}

func (w *Recorder) listen(e hooks.Event) {
	mark := w.markOf(e)
	w.marks, w.moveEnded = w.marks|mark, w.moveEnded || mark&EndsMove != 0
	switch e.Kind {
	case hooks.Made, hooks.MadeScratch:
		if len(w.Places) == maxPlaces {
			w.Places = w.Places[:maxPlaces/2]
		}
		w.Places = append(slices.Clip(w.Places), Place{e.Place, e.Kind == hooks.MadeScratch})
	case hooks.Printed:
		w.answer = append(w.answer, e.Text...)
	case hooks.CaseBegan:
		if w.CaseNumber > 1 { // those made before the first case may serve in it
			w.Places = nil
		}
	}
}

// Run goes on until the file ends, or until pausesAt says so before a choice. After a fault the
// recorder has to be restored.
func (w *Recorder) Run(hint []Choice, pausesAt func(interp.Step) bool) (fault *interp.Fault) {
	isResumed := w.PausedAt != 0
	w.Machine.Gate = func(step interp.Step, c verbs.Cursor) bool {
		list, _ := c.(*cursor)
		hasChoice := step != interp.Round || list != nil && !list.ended
		if isResumed || !hasChoice || !pausesAt(step) {
			isResumed = false
			return false
		}
		w.PausedAt = step
		return true
	}
	w.hint, w.ranOutOfKeys = hint, false
	w.Machine.Rest()
	w.Ended, fault = w.Machine.Run()
	if fault != nil && w.ranOutOfKeys && len(w.open) > 1 { // another list needed more of them
		w.Pads = true
	}
	return fault
}

// MainList tells of the case's first list: the rounds that it has had, and those that were planned. Keys that
// the file leaves unread count as had. There may be no such list.
func (w *Recorder) MainList() (rounds, planned int, ok bool) {
	if len(w.open) == 0 {
		return 0, 0, false
	}
	main := w.open[0]
	if isOver := w.Ended || w.PausedAt == interp.Case; isOver && main.HasKeys && !main.ended {
		return main.plan(), main.plan(), true
	}
	return main.rounds, main.plan(), true
}

// A Snapshot is a moment to which a recorder can go back.
type Snapshot struct {
	machine interp.Snapshot
	progress
	game    hooks.Game
	journal int
	boards  [maxPlaces]engine.Snapshot
	wells   [maxPlaces]engine.WellMark
}

// Save reuses the snapshot's memory.
func (w *Recorder) Save(s *Snapshot) {
	w.Machine.Save(&s.machine)
	s.progress, s.game, s.journal = w.progress, *w.Game, len(w.journal)
	for i, p := range w.Places {
		if p.Board != nil {
			p.Board.Save(&s.boards[i])
		} else {
			p.Well.Save(&s.wells[i])
		}
	}
	w.stamp++
}

// Restore cannot go back past the start of a case.
func (w *Recorder) Restore(s *Snapshot) {
	w.Machine.Restore(&s.machine)
	for i := len(w.journal) - 1; i >= s.journal; i-- {
		w.journal[i].cursorState = w.journal[i].state
	}
	tape, text, answer := w.Tape[:len(s.Tape)], w.text[:len(s.text)], w.answer[:len(s.answer)] // which may have grown
	w.progress, *w.Game, w.journal = s.progress, s.game, w.journal[:s.journal]
	w.Tape, w.text, w.answer = tape, text, answer
	for i, p := range w.Places {
		if p.Board != nil {
			p.Board.Restore(&s.boards[i])
		} else {
			p.Well.Restore(&s.wells[i])
		}
	}
	w.stamp++
}

// Forget frees what the snapshots so far need.
func (w *Recorder) Forget() {
	w.Machine.Forget()
	w.journal = nil
}

// Written is about the number of bytes so far.
func (w *Recorder) Written() int { return max(len(w.text), len(w.Tape)) }
