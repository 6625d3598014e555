package ogre

import (
	"testing"
)

func TestAPingSaysWhatItsPlaceSuggests(t *testing.T) {
	for drawing, want := range map[string]Mark{
		"@....":       {Call: Here, At: xy(1, 1)},
		"@...%":       {Call: Look, At: xy(5, 1)},
		"@.#.%":       {Call: Here, At: xy(1, 1)},
		"@.... ...(.": {Call: Press, At: xy(4, 2)},
		"@|#(..&.(X":  {Call: Press, At: xy(9, 1)},
		"@t..%":       {Call: Help, At: xy(1, 1)},
	} {
		s := drawNormal(t, drawing).press(Face(right), Ping)
		got, _ := s.Mark(0)
		equal(t, drawing, Mark{Call: got.Call, At: got.At}, want)
		got, _ = s.press(Ping).Mark(0)
		equal(t, "a second ping", got.Call, Help)
		_, lasts := s.wait(markTime).Mark(0)
		equal(t, "its lasting", lasts, false)
	}
}
