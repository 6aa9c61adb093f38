package play

import "time"

type sound uint8

const (
	noSound sound = iota
	turnSound
	clearSound
)

// playSound starts a tone for what has happened. Without tones it returns the bell, for a clear only.
func (a *app) playSound(tone func(hertz int, length time.Duration) bool) (bell string) {
	if !a.Sound || a.round == nil {
		return ""
	}
	due := a.round.sound
	a.round.sound = noSound
	if due == turnSound {
		tone(440, 30*time.Millisecond)
	} else if due == clearSound && !tone(880, 120*time.Millisecond) {
		return "\a"
	}
	return ""
}
