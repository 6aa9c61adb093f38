package term

import "syscall"

const (
	getTermios         = syscall.TIOCGETA
	setTermios         = syscall.TIOCSETA
	flushAndSetTermios = syscall.TIOCSETAF
)
