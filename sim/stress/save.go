package stress

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// save writes NAME.in and NAME.out under the first name that is free for both.
func (t *Test) save(small trial, seed uint64) (name string, err error) {
	if err := os.MkdirAll(t.OutDir, 0o777); err != nil {
		return "", err
	}
	stem := filepath.Join(t.OutDir, fmt.Sprint("stress-", seed))
	if t.Given != nil {
		stem = filepath.Join(t.OutDir, "stress-shrunk")
	}
	name = stem
	for n := 2; ; n++ {
		err = writeNew(name+".in", small.text)
		if err == nil {
			err = writeNew(name+".out", small.expected)
			if err != nil {
				os.Remove(name + ".in")
			}
		}
		if !errors.Is(err, fs.ErrExist) {
			return name, err
		}
		name = fmt.Sprintf("%s-%d", stem, n)
	}
}

func writeNew(path string, data []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	return errors.Join(err, f.Close())
}
