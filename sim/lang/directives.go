package lang

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Directives are the comments of a file that start with "//tetrisim:". A zero field was not given.
type Directives struct {
	Names    []string // other names, numbers and addresses of the problem
	Judges   []Judge  // that have it
	Files    Files
	Compare  Comparison
	Time     time.Duration
	TimeOf   map[Language]time.Duration // where the statement gives a language its own
	Memory   int64                      // in bytes
	Class    string                     // that a Java program must have
	Function *Function                  // that the site calls

	given []string
}

// A Comparison is a judge's way of comparing an output with the answer. Empty means that there is no judge, and nothing is forgiven.
type Comparison string

// The comparisons, from the strictest.
const (
	Exact   Comparison = "exact"
	Trim    Comparison = "trim"    // white space at the ends of lines and of the output is forgiven
	Ends    Comparison = "ends"    // and so are blank lines at its start; this is for a judge whose habit is unknown
	Lines   Comparison = "lines"   // and all blank lines
	Tokens  Comparison = "tokens"  // all white space is forgiven
	Numbers Comparison = "numbers" // a person copies the number of each part out of the output
)

var comparisons = []Comparison{Exact, Trim, Lines, Tokens, Numbers}

// Sentence tells a user how outputs are compared. It is empty unless the judge's habit is known.
func (c Comparison) Sentence() string {
	return map[Comparison]string{
		Exact:   "Outputs are compared exactly, as on its judge.",
		Trim:    "Spaces at line ends are forgiven, as on its judge.",
		Lines:   "Spaces at line ends and blank lines are forgiven, as on its judge.",
		Tokens:  "All white space is forgiven, as on its judge.",
		Numbers: "Only the number of each part is compared, as on its judge.",
	}[c]
}

// Files names the input and the output of a program that does not use the standard streams. Out may be empty.
type Files struct{ In, Out string }

// ParseFiles takes two names.
func ParseFiles(names []string) (Files, error) {
	if len(names) != 2 || slices.Contains(names, "") || filepath.Clean(names[0]) == filepath.Clean(names[1]) {
		return Files{}, errors.New("want two different names, as in tetris.in,tetris.out")
	}
	return Files{names[0], names[1]}, nil
}

// CheckLocal refuses names that lead out of the program's folder.
func (f Files) CheckLocal() error {
	for _, name := range []string{f.In, f.Out} {
		if name != "" && !filepath.IsLocal(name) {
			return fmt.Errorf("%q lies outside the folder in which the program runs", name)
		}
	}
	return nil
}

const directiveKinds = "names, judge, files, compare, time, memory, class, function"

// Add takes one comment, and passes over any that is no directive. After a space, as in
// "// tetrisim:time 1s", only a known word makes it one, since it may be prose.
func (d *Directives) Add(comment string) error {
	text, isLine := strings.CutPrefix(comment, "//")
	words := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \t,", c) })
	if !isLine || len(words) == 0 {
		return nil
	}
	kind, isOurs := strings.CutPrefix(strings.ToLower(words[0]), "tetrisim:")
	isKnown := slices.Contains(strings.Split(directiveKinds, ", "), kind)
	switch {
	case !isOurs, !isKnown && !strings.HasPrefix(text, words[0]):
		return nil
	case !isKnown:
		return fmt.Errorf("%q is no directive; right after //tetrisim: write one of %s", words[0], directiveKinds)
	case kind != "names" && slices.Contains(d.given, kind):
		return fmt.Errorf("//tetrisim:%s is given twice; keep one", kind)
	}
	d.given = append(d.given, kind)
	values := words[1:]
	if remark := slices.Index(values, "//"); remark >= 0 {
		values = values[:remark]
	}
	if err := d.set(kind, values); err != nil {
		return fmt.Errorf("//tetrisim:%s: %w", kind, err)
	}
	return nil
}

func (d *Directives) set(kind string, values []string) (err error) {
	joined := strings.ToLower(strings.Join(values, "")) // a unit may stand apart from its number
	switch kind {
	case "names":
		d.Names = append(d.Names, values...)
		if len(values) == 0 {
			return errors.New("want a name or an address, as in boj-3019")
		}
	case "judge":
		for _, name := range values {
			j, err := judgeNamed(strings.ToLower(name))
			if err != nil {
				return err
			}
			d.Judges = append(d.Judges, j)
		}
		if len(values) == 0 {
			_, err = judgeNamed("")
		}
	case "function":
		d.Function, err = parseFunction(strings.Join(values, " "))
	case "files":
		if d.Files, err = ParseFiles(values); err == nil {
			err = d.Files.CheckLocal()
		}
	case "compare":
		d.Compare = Comparison(joined)
		if !slices.Contains(comparisons, d.Compare) {
			return errors.New("want one of exact, trim, lines, tokens, numbers")
		}
	case "time":
		err = d.setTimes(joined)
	case "memory":
		d.Memory, err = parseMemory(joined)
	case "class":
		d.Class = strings.Join(values, " ")
		if !IsClassName(d.Class) {
			return errors.New("want the name of a Java class, such as Main")
		}
	}
	return err
}

// setTimes takes "3s", "3sjava3spython15s" or "1sforall".
func (d *Directives) setTimes(text string) error {
	languages := map[string]Language{"java": Java, "python": Python, "javascript": JavaScript}
	text, isForAll := strings.CutSuffix(text, "forall")
	for i, part := range strings.Split(strings.NewReplacer("javascript", " javascript=", "java", " java=", "python", " python=").Replace(text), " ") {
		name, value, _ := strings.Cut(part, "=")
		if i == 0 {
			value = part
		}
		limit, err := time.ParseDuration(value)
		switch {
		case err != nil || limit <= 0:
			return errors.New(`want a time with its unit, such as "2s", "1s for all" or "3s, python 15s"`)
		case i == 0:
			d.Time = limit
		case d.TimeOf == nil:
			d.TimeOf = map[Language]time.Duration{languages[name]: limit}
		default:
			d.TimeOf[languages[name]] = limit
		}
	}
	if isForAll {
		d.TimeOf = map[Language]time.Duration{Java: d.Time, Python: d.Time, JavaScript: d.Time}
	}
	return nil
}

// DirectivesIn gives those that start a line of a file which is known to be right. Unlike Load it takes next to no time.
func DirectivesIn(text []byte) (d Directives) {
	for _, line := range strings.Split(string(text), "\n") {
		if strings.HasPrefix(line, "//tetrisim:") {
			d.Add(line)
		}
	}
	return d
}

// parseMemory counts as judges do, in powers of 1024.
func parseMemory(text string) (bytes int64, err error) {
	for i, unit := range []string{"k", "m", "g"} {
		digits, hasUnit := strings.CutSuffix(strings.TrimSuffix(strings.TrimSuffix(text, "b"), "i"), unit)
		if n, err := strconv.ParseUint(digits, 10, 32); hasUnit && err == nil && digits[0] != '0' && len(digits) <= 9 {
			return int64(n) << (10 * (i + 1)), nil
		}
	}
	return 0, errors.New("want a size with its unit, such as 256MB")
}

// IsClassName reports whether a name has the form of a Java identifier.
func IsClassName(name string) bool { return regexp.MustCompile(`^[\pL_][\pL\d_]*$`).MatchString(name) }
