// Package emit takes a problem and a language. It gives one file to submit to a judge.
package emit

import (
	"cmp"
	"io/fs"

	"tetrisim/sim/internal/emit/cpp"
	"tetrisim/sim/internal/emit/gobundle"
	"tetrisim/sim/internal/emit/java"
	"tetrisim/sim/internal/emit/listing"
	"tetrisim/sim/internal/emit/python"
	"tetrisim/sim/internal/emit/stdfile"
	"tetrisim/sim/internal/lang/directives"
	"tetrisim/sim/internal/lang/source"
	"tetrisim/sim/judge"
)

// A Language is one in which programs are submitted.
type Language string

// The languages.
const (
	Go     Language = "go"
	Cpp    Language = "cpp"
	Python Language = "python"
	Java   Language = "java"
)

// A Request says what to make. What it leaves empty comes from the problem's directives.
type Request struct {
	Problem  judge.Problem
	Language Language
	Files    directives.Files
	Class    string // for Java
	Sources  fs.FS  // the module's, for Go
}

var translators = map[Language]func(*source.File, listing.Options) (string, error){
	Cpp: cpp.Translate, Python: python.Translate, Java: java.Translate,
}

// Program gives the text, which is ASCII.
func (r Request) Program() ([]byte, error) {
	if r.Language == Go {
		return gobundle.Problem(r.Sources, r.Problem, r.Files)
	}
	file, err := source.Load(stdfile.File(r.Problem))
	if err != nil {
		return nil, err
	}
	files := cmp.Or(r.Files, file.Directives.Files)
	text, err := translators[r.Language](file, listing.Options{
		In: files.In, Out: files.Out, MayUseStreams: files != r.Files, Class: cmp.Or(r.Class, file.Directives.Class, "Main"),
	})
	return []byte(text), err
}
