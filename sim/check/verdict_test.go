package check

import "testing"

func TestTrimForgivesOnlyTheEnds(t *testing.T) {
	for output, want := range map[string]Verdict{
		"1 2 \n3\t\n\n": AC, "1 2\r\n3": AC, " 1 2\n3\n": PE, "1 2\n 3\n": PE, "1  2\n3\n": PE, "1 2\n\n3\n": PE, "1 2\n4\n": WA,
	} {
		if got := (Comparer{Trim: true}).Judge([]byte("1 2\n3\n"), Result{Stdout: []byte(output)}); got != want {
			t.Errorf("%q is %s, want %s", output, got, want)
		}
	}
}
