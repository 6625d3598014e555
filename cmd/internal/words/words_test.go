package words

import (
	"testing"

	"github.com/schloorp/schloorp/lobby"
)

func TestAPathIsSpeltForAShellWithNoLiveControlCodes(t *testing.T) {
	for path, want := range map[string]string{
		"/tmp/Zoë/a-1.schloorp": "/tmp/Zoë/a-1.schloorp",
		"my game; it's good":    `"my game; it's good"`,
		`C:\My games\a`:         `"C:\My games\a"`,
		"$(x)'":                 `$'$(x)\''`,
		"a\x1b[2Jb\n":           `$'a\x1b[2Jb\n'`,
		`ends\`:                 `$'ends\\'`,
	} {
		if got := Argument(path); got != want {
			t.Errorf("%q: got %s, want %s", path, got, want)
		}
	}
}

func TestEveryEventHasWords(t *testing.T) {
	for kind := lobby.Watching; kind <= lobby.PassedBy; kind++ {
		if Line(lobby.Event{Kind: kind, You: true}).Text == "" {
			t.Errorf("kind %d has none", kind)
		}
	}
}
