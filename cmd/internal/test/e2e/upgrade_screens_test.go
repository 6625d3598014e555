package e2e

// All that the tests of old homes know of the screens, their keys and their words is in this file.

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/test/drive"
)

const (
	keyDown = "\x1b[B"
	keyEnd  = "\x1b[F"
	// titleMenu is known by the name in the settings.
	titleMenu = "Zoë"
)

// converse runs a command on a terminal, and then takes turns to wait for a pattern
// and to type. Patterns ignore case, and their dots stay within a line. The menu drops
// keys during a slow look-up, so a script must see each page before it types there.
func (o *oldHome) converse(options drive.Options, command string, script ...string) *drive.Process {
	o.Helper()
	options.Terminal = drive.Xterm
	p := o.start(options, strings.Fields(command)...)
	for turn := range slices.Chunk(script, 2) {
		o.must(p.Until(turn[0], regexp.MustCompile("(?i)"+turn[0]).MatchString))
		if len(turn) == 2 && turn[1] != "" {
			o.must(p.Send(turn[1]))
		}
	}
	return p
}

// shown is the end of a script that waits for each of the patterns.
func shown(patterns ...string) (script []string) {
	for _, pattern := range patterns {
		script = append(script, pattern, "")
	}
	return script
}

// fromMenu is a script that types on the title menu, and waits for each of the patterns.
func fromMenu(keys string, patterns ...string) []string {
	return append([]string{titleMenu, keys}, shown(patterns...)...)
}

// fromKeys is a script that opens one game's keys in the settings, and waits for each of the patterns.
func fromKeys(game string, patterns ...string) []string {
	return append([]string{titleMenu, "s", `amber`, "e", `In every game`, game}, shown(patterns...)...)
}

// tour is a way to see something that was stored. One with no command stays in the menu.
type tour struct {
	name     string
	releases []string
	command  string
	script   []string
}

var onlySecond = []string{secondHome}

// gamesToContinue are the second home's: none that is over, the computer's, or only watched.
var gamesToContinue = fromMenu("c", `\b9 games`,
	`MONSTA.*Bob.*Zoë.*0:12`, `Ogre.*Zoë.*Bob.*Cy.*0:11`, `Wanderer.*Bob.*Zoë.*0:14`, `MONSTA.*Zoë.*Bob.*0:12`, `Witch run.*0:15`,
	`MONSTB.*Zoë.*0:11`, `Wanderer.*Zoë.*0:13`, `Wanderer.*Zoë.*0:04`, `Ogre.*Zoë.*1:28`)

var tours = []tour{
	{"settings", everyHome, "", fromMenu("s", `amber`, `bell.*\boff\b`)},
	{"later settings", onlySecond, "", fromMenu("s", `blink.*\boff\b`, `unicode`, `latched`, `look.*classic`, `trail.*shown`, `ahead.*\boff\b`)},
	{"keys for Ogre's Lair", everyHome, "", fromKeys("o", `\bup +i\b`)},
	{"keys for a second player", onlySecond, "", fromKeys("o", `\bup .*\by\b`)},
	{"keys for the Deeps", onlySecond, "", fromKeys("d", `\bup +u\b`, `ability +b\b`)},
	{"keys for every game", onlySecond, "wanderer", shown(`F10`)},

	{"her runs of the Deeps, in the book", onlySecond, "", fromMenu("y", `Witch +\d runs?,`)},
	{"high scores", everyHome, "", fromMenu("h", `\b1\..*Zoë`)},
	{"replays", []string{firstHome}, "", fromMenu("r", `MONSTB.*won.*2:39`)},
	{"names and stars", onlySecond, "", []string{titleMenu, "r", `Witch run`, keyEnd, `★.*Première victoire`}},
	{"games to continue", onlySecond, "", gamesToContinue},

	{"a medal on a built-in level", onlySecond, "", fromMenu("o", `silver.*1:17`)},
	{"a medal on her own level", onlySecond, "", []string{titleMenu, "o", `level 1 of`, "f", `/lair`, keyDown + "\r", `gold.*0:16`}},
	{"the level reached", onlySecond, "", []string{titleMenu, "o", `level 1 of`, "s", `level 2 of`}},

	{"a pack kept from a friend", onlySecond, "", []string{titleMenu, "w", `solved`, "f", `kept-1`, keyDown + "\r", `Bob's Shed`}},
	{"a record on a built-in screen", onlySecond, "", fromMenu("w", `\b1 of \d+ solved`)},
	{"records on her own screens", onlySecond, "wanderer --screens ~/screens", []string{`Cellar`, "~", `Porch.*260.*\b3\b`, "", `Attic.*262.*\b4\b`}},
	{"a position on a built-in screen", onlySecond, "wanderer", shown(`#::::@!`)},
	// These moves win only from where she was, and "i" is her key for up.
	{"a position on her own screen", onlySecond, "wanderer --screens ~/screens", []string{`#    @  #`, "hhhhiii", `\b282\b`}},
}

func TestWhatWasStoredIsOnTheScreens(t *testing.T) {
	t.Parallel()
	for _, tour := range tours {
		for _, release := range tour.releases {
			t.Run(release+"/"+tour.name, func(t *testing.T) {
				t.Parallel()
				newOldHome(t, release).converse(drive.Options{}, tour.command, tour.script...)
			})
		}
	}
}

func TestOldGamesAreListedAlikeWithoutTheirIndex(t *testing.T) {
	t.Parallel()
	o := newOldHome(t, secondHome)
	o.must(os.Remove(o.path(indexFile)))
	o.converse(drive.Options{}, "", gamesToContinue...)
}

// oneStep is a Wanderer screen that a step up wins.
func oneStep(title string) string { return "X\n@" + strings.Repeat("\n", 15) + title + "\n" }

// winOneStep plays a pack that must open on the oneStep of that title. "i" is Zoë's key for up.
func (o *oldHome) winOneStep(pack, title string) {
	o.Helper()
	o.must(o.converse(drive.Options{}, "wanderer --screens ~/"+pack, title, "i", `\b250\b`).Stop())
}

func TestOldProgressOutlastsTheEditingOfItsScreen(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		o.write("screens/screen.2", oneStep("Scullery"))
		o.winOneStep("screens", "Scullery")
	})
}

func TestAnOldDraftIsOffered(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		o.must(o.converse(drive.Options{}, "wanderer -e ~/screens/screen.4", "unsaved", "q").Wait())
		if saved := o.read("screens/screen.4"); !strings.HasPrefix(saved, "  OO* ") {
			t.Errorf("the draft was saved as\n%s", saved)
		}
	})
}

func TestAnOldAddressIsOffered(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		h, o := newHouse(t), newOldHome(t, release)
		o.converse(drive.Options{Host: h.free[0]}, "", titleMenu, "l", "address", "a", `10\.77\.0\.2\b`)
	})
}
