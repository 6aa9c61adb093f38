package kit

import "testing"

func TestJoinedGoesBySidesAlone(t *testing.T) {
	for picture, want := range map[string]bool{"#": true, "##/.#": true, "###/#.#/###": true, "#./.#": false, ".#/#.": false, "#.#": false} {
		if got := Spin(picture).Joined(); got != want {
			t.Errorf("%s: got %v", picture, got)
		}
	}
}
