package term

import (
	"os"
	"syscall"
	"time"
)

const (
	getTermios         = syscall.TIOCGETA
	setTermios         = syscall.TIOCSETA
	flushAndSetTermios = syscall.TIOCSETAF
)

func tone(*os.File, int, time.Duration) bool { return false }
