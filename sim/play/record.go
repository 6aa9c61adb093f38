package play

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"tetrisim/sim"
)

// A recorder writes games as cases of the standard format.
type recorder struct {
	file    *os.File
	started bool
	err     error // the first
}

// openRecord leaves what the file holds until there is a game to replace it.
func openRecord(path string) (*recorder, error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	return &recorder{file: file}, err
}

func (rec *recorder) add(r *round) {
	if info, err := rec.file.Stat(); !rec.started && err == nil && info.Mode().IsRegular() {
		rec.err = rec.file.Truncate(0)
	}
	rec.started = true
	rec.write(r.asCase())
}

func (rec *recorder) write(text string) {
	_, err := rec.file.WriteString(text)
	rec.err = cmp.Or(rec.err, err)
}

func (rec *recorder) close() error {
	if rec.started {
		rec.write("0 0\n")
	}
	return cmp.Or(rec.err, rec.file.Close())
}

func (r *round) asCase() string {
	letters := make([]byte, len(r.pieces))
	for i, kind := range r.pieces {
		letters[i] = sim.Letters[kind]
	}
	board := strings.Repeat(strings.Repeat("0 ", wellCols-1)+"0\n", wellRows)
	return fmt.Sprintf("%d %d\n%s%s %d %d\n%s\n", wellRows, wellCols, board, letters, r.start.Row, r.start.Col, r.commands)
}
