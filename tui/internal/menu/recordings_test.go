package menu

import (
	"errors"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// newLibrary has games a to g, each in a file of that name.
func newLibrary() *fake {
	f := newFake()
	f.recordings = []Recording{
		{Title: "MONSTA", Players: "Ann", Scored: true},
		{Title: "Ogre's Lair", Players: "Ann & Bob", Resumable: true, Save: Save{File: "own"}, Files: 3},
		{Title: "Wanderer", Players: "Bob", Kept: true},
		{Title: "MONSTA", Players: "Ann & Cleo", Name: "The close one"},
		{Title: "MONSTA", Players: "Ann", InUse: true},
		{Title: "MONSTB", Players: "Dan", Empty: true},
		{Title: "MONSTA", Players: "Ann & Bob"},
	}
	for i := range f.recordings {
		r := &f.recordings[i]
		r.ID, r.Files, r.Standing, r.Length, r.When = string('a'+rune(i)), max(r.Files, 1), "level 1", "1:05", day
		r.File = r.ID
	}
	return f
}

func TestGoldenLibrary(t *testing.T) {
	screentest.Golden(t, "library", screentest.Draw(open(t, newLibrary(), "r down")))
	screentest.Golden(t, "delete", screentest.Draw(open(t, newLibrary(), "r d")))
}

func TestFiltersNarrowTheList(t *testing.T) {
	for script, want := range map[string]string{
		"r": "abcdeg", "r g": "adeg", "r G": "c", "r g g g g": "abcdeg", "r p p": "bcg", "r g p p": "g",
		"r v": "c", "r v v": "f", "r g v": "", "c": "b", "c v v": "b",
	} {
		var got strings.Builder
		for _, r := range open(t, newLibrary(), script).top().(*recordingsPage).table.rows {
			got.WriteString(r.ID)
		}
		if got.String() != want {
			t.Errorf("%q lists %q, want %q", script, &got, want)
		}
	}
}

func TestWhatTidyingAsksFor(t *testing.T) {
	for script, want := range map[string]Choice{
		"r n Best return":            Name{"a", "Best"},
		"r v n Best return":          Name{"c", "Best"},
		"r p p p n ctrl-u return":    Name{"d", ""},
		"r s":                        Star{"a", true},
		"r v s":                      Star{"c", false},
		"r d y":                      Delete{[]string{"a"}, false},
		"r c y":                      Delete{[]string{"b", "g"}, true},
		"r g c y":                    Delete{[]string{"g"}, true},
		"r v v c y":                  Delete{[]string{"f"}, true},
		"c return":                   Resume{"own", false},
		"r down d return d n return": Replay{"b", 0},
	} {
		t.Run(script, func(t *testing.T) {
			f := newLibrary()
			open(t, f, script)
			wantAsked(t, f, spell(want))
		})
	}
}

func TestNothingIsDeletedWithoutAWarningAndAYes(t *testing.T) {
	for script, want := range map[string]string{
		"r d d": "A high score points here", "c d": "this is its save", "r c c": "1 unfinished game",
		"r v d y": "This game is kept", "r end up d y": "is being played", "r v c y": "Nothing to clear out",
	} {
		f := newLibrary()
		screentest.Shows(t, screentest.Draw(open(t, f, script)), want)
		wantAsked(t, f)
	}
}

func TestTheCursorFollowsItsGameUpTheList(t *testing.T) {
	f := newLibrary()
	m := open(t, f, "r down")
	f.recordings[0], f.recordings[1] = f.recordings[1], f.recordings[0]
	screentest.Type(m, "return return")
	wantAsked(t, f, spell(Replay{File: "b"}), spell(Replay{File: "b"}))
}

func TestTheLibraryExplainsWhatIsMissing(t *testing.T) {
	f := newLibrary()
	f.trouble, f.tables[0].Scores[0].Recording = errors.New("library.json is damaged"), ""
	screentest.Shows(t, screentest.Draw(open(t, f, "r")), "library.json is damaged", "Wanderer")
	screentest.Shows(t, screentest.Draw(open(t, f, "h return")), "has been deleted")
}

func TestAGameWhoseResultIsNotSavedIsSparedOrWarnedOf(t *testing.T) {
	f := newLibrary()
	f.recordings[1].Unfiled = true
	screentest.Shows(t, screentest.Draw(open(t, f, "r down d")), "Its result is not saved yet")
	open(t, f, "r c y")
	wantAsked(t, f, spell(Delete{[]string{"g"}, true}))
}
