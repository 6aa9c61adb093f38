package term

import (
	"os"
	"syscall"
	"time"
)

const (
	getTermios         = syscall.TCGETS
	setTermios         = syscall.TCSETS
	flushAndSetTermios = syscall.TCSETS + 2 // TCSETSF, which syscall lacks on some architectures
)

// tone works on Linux's own console, and in no terminal emulator.
func tone(out *os.File, hertz int, length time.Duration) bool {
	const makeTone, clockRate = 0x4b30, 1193180 // KDMKTONE
	_, _, errno := syscall.Syscall(syscall.SYS_IOCTL, out.Fd(), makeTone, uintptr(length.Milliseconds())<<16|uintptr(clockRate/hertz))
	return errno == 0
}
