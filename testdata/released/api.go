package main

import (
	"context"
	"flag"
	"io"
	"io/fs"
	"os"
	"time"

	"tetrisim/sim"
	"tetrisim/sim/bundle"
	"tetrisim/sim/check"
	"tetrisim/sim/cli"
	"tetrisim/sim/explain"
	"tetrisim/sim/flags"
	"tetrisim/sim/gen"
	"tetrisim/sim/judge"
	"tetrisim/sim/play"
	"tetrisim/sim/stress"
	"tetrisim/sim/term"
	"tetrisim/sim/trace"
)

// Every name that release a91d221 exports, with its type. This file only has to compile.

var _ = []any{
	map[sim.Action]bool{},
	map[sim.Binding]bool{},
	is[*byte](&new(sim.Binding).Key),
	is[*sim.Action](&new(sim.Binding).Action),
	is[*bool](&new(sim.Board).Colored),
	is[*sim.Observer](&new(sim.Board).Observer),
	is[func(*sim.Board, int, int)]((*sim.Board).Reset),
	is[func(*sim.Board) (int, int)]((*sim.Board).Size),
	is[func(*sim.Board, int, int) uint16]((*sim.Board).Strip),
	is[func(*sim.Board, int, int) byte]((*sim.Board).Color),
	is[func(*sim.Board, sim.EventKind, sim.Piece, int64)]((*sim.Board).Report),
	is[func(*sim.Board, sim.Piece) bool]((*sim.Board).Fits),
	is[func(*sim.Board, sim.Piece) bool]((*sim.Board).Floats),
	is[func(*sim.Board, sim.Piece) bool]((*sim.Board).Admit),
	is[func(*sim.Board, *sim.Piece, sim.Piece) bool]((*sim.Board).Try),
	is[func(*sim.Board, sim.Piece) sim.Piece]((*sim.Board).Drop),
	is[func(*sim.Board, sim.Piece)]((*sim.Board).Lock),
	is[func(*sim.Board, int, []byte)]((*sim.Board).SetRow),
	is[func(*sim.Board) int]((*sim.Board).Top),
	is[func(*sim.Board, int) bool]((*sim.Board).Full),
	is[func(*sim.Board) int]((*sim.Board).ClearFullRows),
	is[func(*sim.Board, int)]((*sim.Board).RemoveRow),
	map[sim.Ceiling]bool{},
	map[sim.Cell]bool{},
	is[*int](&new(sim.Cell).Row),
	is[*int](&new(sim.Cell).Col),
	is[func(string, byte) sim.Shape](sim.Draw),
	is[func(...string) *sim.Shapes](sim.DrawStates),
	map[sim.Event]bool{},
	is[*sim.EventKind](&new(sim.Event).Kind),
	is[*sim.Piece](&new(sim.Event).Piece),
	is[*int64](&new(sim.Event).N),
	map[sim.EventKind]bool{},
	map[sim.Finish]bool{},
	is[*sim.Tally](&new(sim.Game).Tally),
	is[*sim.Board](&new(sim.Game).Board),
	is[func(*sim.Game, []sim.Kind, sim.Cell)]((*sim.Game).Start),
	is[func(*sim.Game, byte) bool]((*sim.Game).Takes),
	is[func(*sim.Game, []byte)]((*sim.Game).Play),
	is[func(*sim.Game)]((*sim.Game).Finish),
	is[func(*sim.Game) bool]((*sim.Game).CanHold),
	is[func(*sim.Game) bool]((*sim.Game).Over),
	is[func(*sim.Game) sim.Piece]((*sim.Game).Live),
	is[func(*sim.Game) (sim.Kind, bool)]((*sim.Game).Held),
	is[func(*sim.Game) []sim.Kind]((*sim.Game).Upcoming),
	is[func(*sim.Game, ...sim.Kind)]((*sim.Game).Deal),
	is[func(*sim.Game, sim.Kind) *sim.Shapes]((*sim.Game).Shapes),
	map[sim.Kicks]bool{},
	map[sim.Kind]bool{},
	map[sim.Lock]bool{},
	is[func(sim.Rules) *sim.Game](sim.NewGame),
	map[sim.Observer]bool{},
	is[sim.Observer](interface{ Observe(sim.Event) }(nil)),
	map[sim.Piece]bool{},
	is[**sim.Shapes](&new(sim.Piece).Shapes),
	is[*int](&new(sim.Piece).State),
	is[*int](&new(sim.Piece).Row),
	is[*int](&new(sim.Piece).Col),
	is[func(sim.Piece) []sim.Cell](sim.Piece.Cells),
	is[func(sim.Piece) *sim.Shape](sim.Piece.Shape),
	is[func(sim.Piece) int](sim.Piece.Top),
	is[func(sim.Piece, int, int) sim.Piece](sim.Piece.Shifted),
	is[func(sim.Piece, int) sim.Piece](sim.Piece.Turned),
	map[sim.Rotation]bool{},
	is[*sim.Rotation](&new(sim.Rules).Rotation),
	is[*sim.Kicks](&new(sim.Rules).Kicks),
	is[*sim.Lock](&new(sim.Rules).Lock),
	is[*sim.Ceiling](&new(sim.Rules).Ceiling),
	is[*bool](&new(sim.Rules).Gravity),
	is[**sim.Cell](&new(sim.Rules).Spawn),
	is[*bool](&new(sim.Rules).Cycle),
	is[*sim.Finish](&new(sim.Rules).Finish),
	is[*sim.Scoring](&new(sim.Rules).Scoring),
	is[*[]sim.Binding](&new(sim.Rules).Keys),
	is[func(*sim.Rules, sim.Action) (byte, bool)]((*sim.Rules).Key),
	is[func(*sim.Rules) [256]sim.Action]((*sim.Rules).Actions),
	is[*[]int64](&new(sim.Scoring).Rows),
	is[*int64](&new(sim.Scoring).DropPoints),
	is[*int64](&new(sim.Scoring).Combo),
	is[*int64](&new(sim.Scoring).LinesPerLevel),
	is[*int64](&new(sim.Scoring).PointsPerLevel),
	map[sim.Shape]bool{},
	is[func(*sim.Shape) byte]((*sim.Shape).Color),
	is[func(*sim.Shape) []sim.Cell]((*sim.Shape).Cells),
	is[func(*sim.Shape) int]((*sim.Shape).Width),
	is[func(sim.Shape) *sim.Shapes](sim.Shape.Turns),
	is[func(sim.Shape, int) *sim.Shapes](sim.Shape.TurnsInBox),
	map[sim.Shapes]bool{},
	map[sim.Tally]bool{},
	is[*int64](&new(sim.Tally).Score),
	is[*int64](&new(sim.Tally).Lines),
	is[*int64](&new(sim.Tally).Level),
	is[*int64](&new(sim.Tally).Chain),
}

var _ = []any{
	is[func(fs.FS, judge.Problem) ([]byte, error)](bundle.Make),
}

var _ = []any{
	map[check.Comparer]bool{},
	is[*bool](&new(check.Comparer).Tokens),
	is[*bool](&new(check.Comparer).Color),
	is[*int](&new(check.Comparer).Context),
	is[func(check.Comparer, []byte, check.Result) check.Verdict](check.Comparer.Judge),
	is[func(check.Comparer, []byte, check.Result) string](check.Comparer.Explain),
	is[func([]byte) string](check.Excerpt),
	is[func([]byte, []byte) (int, int)](check.FirstDifference),
	is[func([]byte) []byte](check.Normalize),
	is[*[]string](&new(check.Program).Args),
	is[*time.Duration](&new(check.Program).Timeout),
	is[*int64](&new(check.Program).MaxOutput),
	is[func(check.Program, context.Context, string) (check.Result, error)](check.Program.Run),
	is[*check.Verdict](&new(check.Result).Fault),
	is[*string](&new(check.Result).Reason),
	is[*[]byte](&new(check.Result).Stdout),
	is[*[]byte](&new(check.Result).Stderr),
	is[*time.Duration](&new(check.Result).Time),
	is[*check.Program](&new(check.Suite).Program),
	is[*check.Comparer](&new(check.Suite).Comparer),
	is[*bool](&new(check.Suite).UsesFlags),
	is[func(check.Suite, context.Context, io.Writer, []string) (bool, error)](check.Suite.Run),
	map[check.Verdict]bool{},
}

var _ = []any{
	is[func([]string, fs.FS) int](cli.Main),
}

var _ = []any{
	is[func(context.Context, flags.Settings, []explain.Sample, bool) string](explain.Cause),
	is[func(context.Context, flags.Settings, explain.Sample) string](explain.Fit),
	is[*[]byte](&new(explain.Sample).Input),
	is[*[]byte](&new(explain.Sample).Output),
}

var _ = []any{
	is[func(string) []string](flags.Choices),
	is[func([]sim.Binding) string](flags.FormatKeys),
	is[func() string](flags.Help),
	is[func() []string](flags.Names),
	is[func(string, int) (int, int, error)](flags.ParseSize),
	is[func([]string) string](flags.Quote),
	is[func(flags.Settings, *flag.FlagSet, ...string)](flags.Settings.Register),
	is[func(flags.Settings, string, string) flags.Settings](flags.Settings.With),
	is[func(flags.Settings, string) string](flags.Settings.Value),
	is[func(flags.Settings) []string](flags.Settings.Args),
	is[func(flags.Settings) (judge.Problem, error)](flags.Settings.Problem),
	is[func(flags.Settings) (judge.Format, error)](flags.Settings.Format),
}

var _ = []any{
	map[gen.Avoid]bool{},
	is[func(*gen.Avoid, string) error]((*gen.Avoid).Set),
	is[func(*gen.Avoid) string]((*gen.Avoid).String),
	map[gen.BoardStyle]bool{},
	is[func(*gen.BoardStyle, string) error]((*gen.BoardStyle).Set),
	is[func(*gen.BoardStyle) string]((*gen.BoardStyle).String),
	is[func(*gen.Generator, uint64) (gen.Input, error)]((*gen.Generator).Input),
	is[func(gen.Input) []byte](gen.Input.Bytes),
	is[func(gen.Input) int](gen.Input.Cases),
	is[func(gen.Input, func(gen.Input) bool) bool](gen.Input.Smaller),
	is[func(gen.Input) []byte](gen.Input.Commands),
	is[func(gen.Input, int) (gen.Input, bool)](gen.Input.Probe),
	is[func([]gen.Input) (gen.Input, bool)](gen.Join),
	is[func(judge.Problem, gen.Options) (*gen.Generator, error)](gen.New),
	map[gen.Options]bool{},
	is[*int](&new(gen.Options).Rows),
	is[*int](&new(gen.Options).Cols),
	is[*int](&new(gen.Options).Cases),
	is[*int](&new(gen.Options).Length),
	is[*bool](&new(gen.Options).Max),
	is[*gen.Avoid](&new(gen.Options).Avoid),
	is[*gen.BoardStyle](&new(gen.Options).Board),
}

var _ = []any{
	map[judge.Field]bool{},
	is[func(string) (judge.Problem, error)](judge.Find),
	is[*sim.Rules](&new(judge.Format).Rules),
	is[*[]judge.Field](&new(judge.Format).Read),
	is[*int](&new(judge.Format).Rows),
	is[*int](&new(judge.Format).Cols),
	is[*int](&new(judge.Format).Origin),
	is[*string](&new(judge.Format).Names),
	is[*bool](&new(judge.Format).BottomFirst),
	is[*string](&new(judge.Format).Cells),
	is[*string](&new(judge.Format).Sep),
	is[*[]judge.Part](&new(judge.Format).Print),
	is[*string](&new(judge.Format).Between),
	is[func(*judge.Format, judge.Field) bool]((*judge.Format).Reads),
	is[func(*judge.Format, int) sim.Cell]((*judge.Format).Start),
	is[func() []sim.Piece](judge.HduPieces),
	is[func(*sim.Board, *sim.Piece, byte) bool](judge.HduTick),
	is[func(rune) bool](judge.IsSeparator),
	is[func() []*sim.Shapes](judge.KickstartShapes),
	map[judge.Part]bool{},
	is[*string](&new(judge.Part).Text),
	is[*judge.Field](&new(judge.Part).Field),
	is[*string](&new(judge.Problem).Name),
	is[*string](&new(judge.Problem).Title),
	is[*string](&new(judge.Problem).Host),
	is[**judge.Format](&new(judge.Problem).Format),
	is[func(judge.Problem) (string, []string)](judge.Problem.Sources),
	is[func(judge.Problem, io.Reader, io.Writer) error](judge.Problem.Solve),
	is[func(judge.Problem, io.Reader, io.Writer, judge.Watcher, func(text []byte, line int64)) error](judge.Problem.Watch),
	is[func() []judge.Problem](judge.RealProblems),
	is[func() []*sim.Shapes](judge.SpojShapes),
	is[func(judge.Format) judge.Problem](judge.Standard),
	map[judge.Watcher]bool{},
	is[judge.Watcher](interface {
		Case(number int64, board *sim.Board)
		OpenCase(number int64, width int)
		Step(command ...interface{})
		sim.Observer
	}(nil)),
}

var _ = []any{
	is[*sim.Rules](&new(play.Config).Rules),
	is[*uint64](&new(play.Config).Seed),
	is[*time.Duration](&new(play.Config).DAS),
	is[*time.Duration](&new(play.Config).ARR),
	is[*bool](&new(play.Config).Ghost),
	is[*bool](&new(play.Config).ASCII),
	is[*bool](&new(play.Config).Sound),
	is[*string](&new(play.Config).Record),
	is[func(context.Context, play.Config) ([]sim.Tally, error)](play.Run),
}

var _ = []any{
	is[*flags.Settings](&new(stress.Test).Settings),
	is[*judge.Problem](&new(stress.Test).Problem),
	is[**gen.Generator](&new(stress.Test).Generator),
	is[*check.Program](&new(stress.Test).Program),
	is[**check.Program](&new(stress.Test).Reference),
	is[*check.Comparer](&new(stress.Test).Comparer),
	is[*uint64](&new(stress.Test).Seed),
	is[*int](&new(stress.Test).Runs),
	is[*string](&new(stress.Test).OutDir),
	is[*func(seed uint64) string](&new(stress.Test).Repeat),
	is[*io.Writer](&new(stress.Test).Progress),
	is[func(*stress.Test, context.Context, io.Writer) (bool, error)]((*stress.Test).Run),
}

var _ = []any{
	map[term.Code]bool{},
	is[*bool](&new(term.Decoder).ReportsReleases),
	is[func(*term.Decoder, []byte) []term.Key]((*term.Decoder).Feed),
	is[func(*term.Frame, int, int, term.Style, string)]((*term.Frame).Put),
	is[func(*term.Frame) string]((*term.Frame).String),
	is[func(*os.File) bool](term.IsTerminal),
	map[term.Key]bool{},
	is[*term.Code](&new(term.Key).Code),
	is[*term.Stroke](&new(term.Key).Stroke),
	is[func(int, int) *term.Frame](term.NewFrame),
	is[func(*os.File, *os.File) (*term.Session, error)](term.Open),
	map[term.Screen]bool{},
	is[func(*term.Screen, *term.Frame, bool) []byte]((*term.Screen).Update),
	is[*<-chan []byte](&new(term.Session).Input),
	is[*<-chan os.Signal](&new(term.Session).Resized),
	is[func(*term.Session) (int, int)]((*term.Session).Size),
	is[func(*term.Session)]((*term.Session).Close),
	map[term.Stroke]bool{},
	map[term.Style]bool{},
	is[func(*os.File) bool](term.WantsColor),
}

var _ = []any{
	is[func(io.Writer) *trace.Tracer](trace.New),
	is[func(sim.Rules) *trace.Skipped](trace.NewSkipped),
	map[trace.Skipped]bool{},
	is[func(*trace.Skipped, []byte, int64)]((*trace.Skipped).Scan),
	is[func(*trace.Skipped) string]((*trace.Skipped).Warning),
	is[*func(step int64) bool](&new(trace.Tracer).Keep),
	is[func(*trace.Tracer, int64, *sim.Board)]((*trace.Tracer).Case),
	is[func(*trace.Tracer, int64, int)]((*trace.Tracer).OpenCase),
	is[func(*trace.Tracer, ...any)]((*trace.Tracer).Step),
	is[func(*trace.Tracer, sim.Event)]((*trace.Tracer).Observe),
}

func is[T any](value T) T { return value }

var constants = []any{
	sim.AboveCeiling, sim.Anticlockwise, sim.Appeared, sim.Blocked, sim.CeilingClip, sim.CeilingOver,
	sim.CeilingWall, sim.Cleared, sim.Clockwise, sim.Discarded, sim.Down, sim.Fall,
	sim.FinishDrop, sim.FinishIgnore, sim.FinishLock, sim.HardDrop, sim.Held, sim.Hold,
	sim.KickNone, sim.KickSRS, sim.KickSide, sim.Kicked, sim.Left, sim.Letters,
	sim.LockOnContact, sim.LockWhenBlocked, sim.Locked, sim.MaxSide, sim.Moved, sim.NoAction,
	sim.NoRoom, sim.OutOfPieces, sim.Right, sim.RotateCenter, sim.RotateCorner, sim.RotatePivot,
	sim.RotateSRS, sim.Scored, sim.StripStep, sim.ToppedOut, sim.Wait, check.AC,
	check.OLE, check.PE, check.RE, check.TLE, check.WA, judge.FieldBoard,
	judge.FieldCase, judge.FieldCases, judge.FieldCol, judge.FieldCols, judge.FieldCommands, judge.FieldCount,
	judge.FieldLines, judge.FieldPieces, judge.FieldRow, judge.FieldRows, judge.FieldScore, judge.FieldSkip,
	judge.FieldSteps, judge.HduCols, judge.HduRows, judge.MaxPieces, judge.MaxStart, judge.SpojLetters,
	judge.StandardName, term.CtrlC, term.Down, term.Enter, term.Left, term.Press,
	term.Release, term.Repeat, term.Right, term.Up,
}
