package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// titled is the corridor, made a screen of its own by some rock out of the way.
func titled(title string, rock int) string {
	return strings.NewReplacer("Corridor", title, "!", "!"+strings.Repeat("#", rock)).Replace(corridor)
}

// inNumberedPack makes a pack as people have them, and returns its full path.
func inNumberedPack(t *testing.T) string {
	inEmptyHome(t)
	for name, text := range map[string]string{
		"screen.0": titled("Zero", 0), "screen.1": titled("One", 1), "screen.5": titled("Five", 2),
		"notes.txt": "Three screens, by Ann.\n", "solution.5": "lll\n",
	} {
		write(t, "pack/"+name, text)
	}
	pack, err := filepath.Abs("pack")
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func TestAScreensNumberIsTheOneInItsName(t *testing.T) {
	inNumberedPack(t)
	for flags, place := range map[string]int{"pack --screen 0": 1, "pack --screen 1": 2, "pack --screen 5": 3, "pack/screen.5 --screen 5": 1, "pack/screen.5 --screen 1": 1} {
		if got := result(t, "wanderer --headless --ticks 1 --screens "+flags).Level; got != place {
			t.Errorf("%s starts in place %d", flags, got)
		}
	}
	for flags, says := range map[string]string{
		"--screens pack --screen 3": "the nearest are 1 and 5", "--screens pack --screen 6": "the last is screen 5", "--screen 0": "the first is screen 1",
	} {
		if o := schloorp("wanderer --headless --ticks 1 "+flags, ""); o.status != exitUsage || !strings.Contains(o.stderr, says) {
			t.Errorf("%s: %+v", flags, o)
		}
	}
}

func TestCheckReadsTheFilesThatTheGameReads(t *testing.T) {
	inNumberedPack(t)
	if o := succeed(t, "check pack"); strings.Count(o.stdout, ": ok") != 3 || o.stderr != "" {
		t.Errorf("%+v", o)
	}
}

func TestASolveWithAPacksSolutionIsRememberedAndSoIsThePack(t *testing.T) {
	pack := inNumberedPack(t)
	visit(t, "wanderer --screens "+pack+" --screen 5",
		"Screen 5 (3 of 3)  Five", "i", "Stuck?", "n", "Next: ", "lll", "with help", "q", "Quit", "q")
	visit(t, "",
		"LAN games", "w", "the game: 0 of", "f", "pack", pack[:len(pack)-2]+"\t", "pack/", "\r",
		"1 of 3 solved", "p", "Screen 5", "~", "helped   260 points    3 turns", "q", "Five", "l", "Diamonds 1/1", "q", "Save and quit", "q",
		"Play alone", "q", "LAN games", "q")
	visit(t, "wanderer --screens "+pack, "after 1 turn. To start afresh, press r.", "q", "Save and quit", "q")
}

func TestTheEditorOpensAScreenByItsNumber(t *testing.T) {
	pack := inNumberedPack(t)
	visit(t, "wanderer -e --screens "+pack+" --screen 5", "Editing screen.5  Five", "q")
	copied := filepath.Join(pack, "copy")
	visit(t, "wanderer -e --screen 5 "+copied, "A copy of screen.5", "q")
	if text, err := os.ReadFile(copied); err != nil || !strings.Contains(string(text), "@") {
		t.Errorf("the copy holds %q (%v)", text, err)
	}
}
