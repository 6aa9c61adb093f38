package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// findInputs lists each NAME.in under the paths once, in their order.
func findInputs(paths []string) (inputs []string, err error) {
	seen := map[string]bool{}
	for _, root := range paths {
		info, err := os.Stat(root)
		if err != nil {
			return nil, err
		}
		start := root
		if info.IsDir() {
			start += string(filepath.Separator) // so that a link to a folder is followed
		}
		found := false
		err = filepath.WalkDir(start, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !strings.EqualFold(filepath.Ext(path), ".in") {
				return err
			}
			if path, found = filepath.Clean(path), true; !seen[path] {
				seen[path], inputs = true, append(inputs, path)
			}
			return nil
		})
		// A shell pattern such as tests/* names the answers too.
		if err == nil && !found && info.IsDir() {
			err = fmt.Errorf("no cases found: no NAME.in under %q", root)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(inputs) == 0 {
		return nil, fmt.Errorf("no cases found: %q is no NAME.in", paths[0])
	}
	return inputs, nil
}

// readBeside reads the first file that has the input's name and one of those endings, in either case.
func readBeside(input string, endings ...string) (data []byte, err error) {
	name := strings.TrimSuffix(input, filepath.Ext(input))
	for _, ending := range endings {
		for _, spelling := range []string{ending, strings.ToUpper(ending)} {
			if data, err = os.ReadFile(name + spelling); !errors.Is(err, fs.ErrNotExist) {
				return data, err
			}
		}
	}
	return nil, err
}

// After these flags a blank line is a value.
var textFlags = []string{"sep", "between", "print"}

// parseFlags reads one argument a line.
func parseFlags(text []byte) (args []string, err error) {
	verbatim := false
	for i, line := range strings.Split(strings.TrimSuffix(string(Normalize(text)), "\n"), "\n") {
		if verbatim {
			args, verbatim = append(args, line), false
			continue
		}
		name, _, _ := strings.Cut(strings.TrimSpace(line), "=")
		isText := strings.HasPrefix(name, "-") && slices.Contains(textFlags, strings.TrimLeft(name, "-"))
		switch arg := strings.TrimSpace(line); {
		case arg == "":
		case isText && arg != name:
			args = append(args, strings.TrimLeft(line, " \t"))
		case len(name) > 1 && name[0] == '-' && name[1] > '9' && strings.ContainsAny(name, " \t"):
			return nil, fmt.Errorf("line %d: expected one argument a line, found %q", i+1, arg)
		default:
			args, verbatim = append(args, arg), isText
		}
	}
	return args, nil
}
