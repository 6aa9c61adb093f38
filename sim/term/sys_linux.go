package term

import "syscall"

const (
	getTermios         = syscall.TCGETS
	setTermios         = syscall.TCSETS
	flushAndSetTermios = syscall.TCSETS + 2 // TCSETSF, which syscall lacks on some architectures
)
