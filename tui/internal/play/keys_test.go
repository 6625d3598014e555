package play

import (
	"testing"

	"github.com/schloorp/schloorp/tui/internal/keys"
)

// rigWithKeys plays alone, with one action of one table bound to a key.
func rigWithKeys(t *testing.T, table, action, key string) *rig {
	r := newRig(t, asSolo)
	r.overrides = keys.Custom{table: {"solo": {action: {key}}}}
	r.play = New(r, r, r.games(), nil)
	r.frame()
	return r
}

func TestAGameMayTakeACommonKeyAndEveryHintStaysTrue(t *testing.T) {
	inTheMenu := newRig(t, asSolo)
	inTheMenu.types("p c return q")
	inTheMenu.shows(`q no longer does "quit, asking first" here; Ctrl-X does.`)
	inTheMenu.types("esc p")
	inTheMenu.frame()
	inTheMenu.log = nil
	for _, r := range []*rig{rigWithKeys(t, "box", "up", "q"), inTheMenu} {
		r.press("q", "up 0")
		if hint := r.play.stage.QuitKey; hint != "Ctrl-X" {
			t.Errorf("the hints say that %q quits", hint)
		}
		r.press("ctrl-x return", "pause, quit")
	}
	r := rigWithKeys(t, "box", "up", "q")
	r.types("?")
	r.shows("Ctrl-X")
	rigWithKeys(t, "box", "up", "ctrl-w").press("ctrl-w", "up 0")
}

func TestACommonKeyThatWasChosenIsTakenFromAGame(t *testing.T) {
	r := rigWithKeys(t, "common", "quit", "k")
	r.press("up k return", "up 0, pause, quit")
}

func TestAKeyThatMostTerminalsLackIsNotTaken(t *testing.T) {
	r := newRig(t, asSolo)
	r.press("p c return ctrl-j", "pause")
	r.shows("Most terminals send Return for Ctrl-J")
}
