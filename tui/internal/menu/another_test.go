package menu

import (
	"testing"

	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func another(t *testing.T, f *fake, script string, last ...Play) driven {
	d := driven{NewAnother(f.catalog(), last), f}
	t.Cleanup(d.Close)
	screentest.Type(d, script)
	return d
}

func TestAnotherGameOffersAllThatStartingOneDoes(t *testing.T) {
	screentest.Golden(t, "another", screentest.Draw(another(t, newFake(), "")))
	for script, want := range map[string]Choice{
		"return":            Again{},
		"m return":          Play{Game: "monsta", Seating: hosting},
		"o s s p":           Play{Game: "ogre", Seating: hosting, Start: 3},
		"o f mine return p": Play{Game: "ogre", Seating: hosting, Levels: "mine", Start: 2},
		"s o old return":    Resume{"old", true},
	} {
		f := newFake()
		if m := another(t, f, script); !m.Done() || m.Choice() != nil {
			t.Errorf("after %q the menu is still there", script)
		}
		wantAsked(t, f, spell(want))
	}
}

func TestAGameIsOfferedAsItWasLeft(t *testing.T) {
	f, left := newFake(), Play{Game: "ogre", Seating: hosting, Start: 5, Options: map[string]string{"difficulty": "hard"}}
	another(t, f, "o return", left)
	wantAsked(t, f, spell(left))
}
