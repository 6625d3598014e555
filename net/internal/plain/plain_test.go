package plain

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func FuzzTextIsCleanText(f *testing.F) {
	for _, s := range []string{"", " \tZoë\tand Bob ", "a\x1b[2J\u009b\x7fb\r\n", "\u202eevil\u2028\u2029", "\xff\xc3", "日本語のなまえ"} {
		f.Add(s, uint8(8))
		f.Add(s, uint8(64))
	}
	f.Fuzz(func(t *testing.T, s string, limit uint8) {
		if got, want := Text(s, int(limit)), sim.CleanText(s, int(limit)); got != want {
			t.Errorf("%q within %d bytes is %q, and to the rest of the program %q", s, limit, got, want)
		}
	})
}
