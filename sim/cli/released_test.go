package cli_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"tetrisim/sim/internal/lang/sample"
)

var released = filepath.Join(moduleRoot, "testdata", "released")

func TestAProgramWrittenForTheFirstReleaseStillRuns(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("go", "run", "-ldflags=-w", released)
	runCommand(t, cmd, "").expectAnswer(t, "the program", sample.Read(t, filepath.Join(released, "program.out")))
}

func TestAGameRecordedByTheFirstReleaseStillReplays(t *testing.T) {
	t.Parallel()
	record, _ := filepath.Abs(filepath.Join(released, "game.in"))
	run(t, "", "check", record).expect(t, 0, "1 of 1 passed")
}
