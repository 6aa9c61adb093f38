// Package flags takes the rule and layout flags, as they were typed. It gives the problem that they
// describe.
//
//	problem, err := flags.Settings{"preset": "modern", "lock": "contact"}.Problem()
package flags

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"tetrisim/sim"
	"tetrisim/sim/judge"
)

// Settings holds the flags that were given, by name and as typed.
type Settings map[string]string

// Register lets a flag set fill in the named settings, or all of them.
func (s Settings) Register(set *flag.FlagSet, names ...string) {
	if names == nil {
		names = Names()
	}
	for _, name := range names {
		store := func(value string) error { s[name] = value; return nil }
		if name == "gravity" {
			set.BoolFunc(name, "", store)
		} else {
			set.Func(name, "", store)
		}
	}
}

// Names lists the flags in the order of the help.
func Names() []string {
	names := []string{"judge", "preset"}
	for _, r := range rules {
		names = append(names, r.name)
	}
	return names
}

// With returns a copy in which that flag is given too.
func (s Settings) With(name, value string) Settings {
	changed := Settings{}
	maps.Copy(changed, s)
	changed[name] = value
	return changed
}

// Value is what a flag comes to: as given, or else by the preset, or else by default.
func (s Settings) Value(name string) string {
	if value, given := s[name]; given {
		return value
	}
	if value, set := presets[s["preset"]][name]; set {
		return value
	}
	for _, r := range rules {
		if r.name == name {
			return r.initial
		}
	}
	return ""
}

// Args spells the settings as arguments.
func (s Settings) Args() []string {
	var args []string
	for _, name := range Names() {
		switch value, given := s[name]; {
		case !given:
		case name != "gravity":
			args = append(args, "-"+name, value)
		case value == "true":
			args = append(args, "-gravity")
		default:
			args = append(args, "-gravity="+value)
		}
	}
	return args
}

// Problem is the problem that the settings describe.
func (s Settings) Problem() (judge.Problem, error) {
	name, given := s["judge"]
	if !given || name == judge.StandardName {
		format, err := s.Format()
		return judge.Standard(format), err
	}
	problem, err := findOrLoad(name)
	if err != nil {
		return problem, err
	}
	for _, other := range Names() {
		if _, given := s[other]; given && other != "judge" {
			return problem, fmt.Errorf("-%s cannot go with -judge %s, which fixes its own rules", other, name)
		}
	}
	return problem, nil
}

func findOrLoad(name string) (judge.Problem, error) {
	if !strings.EqualFold(filepath.Ext(name), ".go") {
		problem, err := judge.Find(name)
		if err != nil {
			err = fmt.Errorf("-judge %q: %w, or a FILE.go", name, err)
		}
		return problem, err
	}
	file, err := os.Open(name)
	if err != nil {
		return judge.Problem{}, fmt.Errorf("-judge %q: %w", name, errors.Unwrap(err))
	}
	defer file.Close()
	return judge.Load(name, file)
}

// Format is the variant of the standard problem that the settings describe.
func (s Settings) Format() (judge.Format, error) {
	var f judge.Format
	if name, given := s["preset"]; given && presets[name] == nil {
		return f, fmt.Errorf("-preset %q: want one of %s", name, strings.Join(presetNames, ", "))
	}
	for _, r := range rules {
		value := s.Value(r.name)
		if _, given := s[r.name]; !given && value == "" {
			continue
		}
		if err := r.apply(&f, value); err != nil {
			return f, fmt.Errorf("-%s %q: %w", r.name, value, err)
		}
	}
	if f.Rules.Kicks == sim.KickSRS && f.Rules.Rotation != sim.RotateSRS {
		return f, errors.New("-kicks srs needs -rotation srs; other rotations take -kicks none or side")
	}
	return f, nil
}
