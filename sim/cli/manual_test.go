package cli_test

import (
	"go/types"
	"path/filepath"
	"strings"
	"testing"

	"tetrisim/sim/internal/lang/sample"
	"tetrisim/sim/internal/lang/source"
)

func TestTheManualShowsTheFilesAsTheyAre(t *testing.T) {
	t.Parallel()
	if !strings.Contains(sample.Read(t, filepath.Join(moduleRoot, "README.md")), run(t, "", "source", "-judge", "cf-961a").stdout) {
		t.Error("the README's problem file is out of date")
	}
	sliders, _ := filepath.Abs(filepath.Join(moduleRoot, "testdata", "manual", "sliders"))
	if _, code, _ := strings.Cut(sample.Read(t, sliders+".go"), "\n\n"); !strings.Contains(sample.Read(t, filepath.Join(moduleRoot, "docs", "problem-files.md")), code) {
		t.Error("the walk's problem file is out of date")
	}
	run(t, "", "check", "-strict", "-judge", sliders+".go", sliders).expect(t, 0, "1 of 1 passed")
}

func TestTheManualListsEveryVerb(t *testing.T) {
	page, kit := sample.Read(t, filepath.Join(moduleRoot, "docs", "kit.md")), source.Kit().Scope()
	receivers := map[string]string{"IO": "io", "Cursor": "c", "Piece": "p", "Board": "board", "Well": "well"}
	var verbs []string
	for _, name := range kit.Names() {
		if named, ok := kit.Lookup(name).Type().(*types.Named); ok {
			for i := range named.NumMethods() {
				verbs = append(verbs, receivers[name]+"."+named.Method(i).Name()+"(")
			}
		} else {
			verbs = append(verbs, "kit."+name)
		}
	}
	for _, verb := range verbs {
		if !strings.Contains(page, "`"+verb) {
			t.Errorf("docs/kit.md has no %s", verb)
		}
	}
}
