package ogre

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// head puts the first row of a map on line 3.
const head = "ogre level format: 1\nmap:\n"

func check(text string) string {
	var lines []string
	for _, p := range Rules().Levels.Check(sim.Level{Name: "f", Text: text}) {
		lines = append(lines, p.Error())
	}
	return strings.Join(lines, "\n")
}

func TestCheckNamesEachFaultByLineAndColumn(t *testing.T) {
	for _, c := range []struct{ name, text, says string }{
		{"MissingExit", head + "@&..", "f:2:1: there is no exit"},
		{"DoorWithNoKey", head + "@&.\n..BX", "f:4:3: door B has no key"},
		{"DoorWhoseKeyIsLinkedElsewhere", head + "@&aABX\nlinks:\na -> B", "f:3:4: door A has no key"},
		{"KeyBehindItsOwnDoor", head + "X@&A.a", "f:3:6: key a is behind its own door"},
		{"KeysBehindEachOthersDoors", head + "bA@&XB.a", "f:3:1: key b is behind its own door"},
		{"KeyOutOfReach", head + "X@&A#a", "f:3:6: warning: key a can't be reached"},
		{"UnlinkedTransporter", head + "@&X\n.3.", "f:4:2: transporter 3 is not linked"},
		{"TransporterWithNoArrival", head + "@&X1\nlinks:\n1 -> 2", "f:3:4: transporter 1 is linked to 2, which is not in the map"},
		{"TransporterWithTwoArrivals", head + "@&X122\nlinks:\n1 -> 2", "f:3:6: this is a second 2"},
		{"TransporterLinkedTwice", head + "@&X123\nlinks:\n1 -> 2\n1 -> 3", "f:6:1: transporter 1 is linked twice"},
		{"LinkFromNowhere", head + "@&X\nlinks:\n1 -> 2", "f:5:1: there is no transporter 1"},
		{"KeyLinkedTwice", head + "@&XaAB\nlinks:\na -> A\na -> B", "f:6:1: key a is linked twice"},
		{"BadLink", head + "@&X\nlinks:\na = A", "f:5:1: a link is"},
		{"TrapDoorBehindAWall", head + "@&#X", "f:3:4: the trap door can't be reached"},
		{"TrapDoorBehindAGate", head + "@&|X", "f:3:4: the trap door can't be reached"},
		{"TrapDoorUpASlide", head + "@&<X", "f:3:4: the trap door can't be reached"},
		{"TrapDoorForOnlyOne", head + "@&(-.|X", "f:3:7: the trap door can be reached by only one"},
		{"TrapDoorBehindAStuckBoulder", head + "@&OX", "f:3:4: warning: no way was found to push the boulders"},
		{"SlideThatStrands", head + "X@&>.", "f:3:4: warning: stepping here can leave the team with no way to finish"},
		{"SwordOutOfReach", head + "@&...#/\n...Z.#.\n.....#.", "f:3:7: the sword can't be reached"},
		{"OgreOutOfReach", head + "@&#...\n./#.Z.\n..#...", "f:4:5: the ogre can't be reached"},
		{"OgreForOnlyOne", head + "@#&...\n.#/.Z.\n.#....", "f:4:5: warning: no way was found to bring both characters, and the sword, to the ogre"},
		{"SwordWithNoOgre", head + "@&/", "f:3:3: there is a sword but no ogre"},
		{"CrampedOgre", head + "@&/Z", "f:3:4: the ogre is three squares wide"},
		{"SecondOgre", head + "@&/ZZ", "f:3:5: this is a second ogre"},
		{"NoStart", head + "@X", "f:2:1: character 2 has no start"},
		{"SecondStart", head + "@&X@", "f:3:4: this is a second @"},
		{"UnknownMark", head + "@&X\n.é?", "f:4:2: 'é' stands for nothing in a map\nf:4:3: '?'"},
		{"ControlCode", head + "@&X\x1b", `f:3:4: '\x1b' stands for nothing`},
		{"RemarksBeforeTheMap", head + "; a note\n\n@&XA", "f:5:4: door A"},
		{"NoSignature", "\nmap:\n@&X", "f:2:1: a level begins with"},
		{"NewerFormat", "ogre level format: 4\nmap:\n@&X", "f:1:1: this program reads level formats 1 to 3"},
		{"UnknownField", "ogre level format: 1\ncolour: red\nmap:\n@&X", `f:2:1: unknown field "colour"`},
		{"BadNumber", "ogre level format: 1\nmenace: 10\nmap:\n@&X", "f:2:1: menace must be a whole number from 0 to 9"},
		{"NoMapLine", "ogre level format: 1\n@&X", `f:2:1: expected "field: value"`},
		{"Empty", "", "f: there is no map"},
		{"Binary", "\x89PNG\x00\x00\x00", "f: this is not a text file"},
		{"TooWide", head + "@&X" + floor(254), "f:3:257: the map is over 256 by 256"},
		{"TooTall", head + "@&X" + strings.Repeat("\n.", 256), "f:259:3: the map is over 256 by 256"},
		{"TooLarge", head + "@&X\n;" + floor(level.MaxBytes), "f: the file is over 1 MB"},
		{"TooCrowded", head + "@&X" + strings.Repeat("\n"+strings.Repeat("r", 100), 21), "f:4:1: there are over 2000 monsters"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := check(c.text); !strings.HasPrefix(got, c.says) {
				t.Errorf("got %q, want %q", got, c.says)
			}
		})
	}
}

func TestCheckPassesSoundLevels(t *testing.T) {
	for name, text := range map[string]string{
		"the least":      head + "@&X",
		"the largest":    head + "@&X" + floor(253) + strings.Repeat("\n"+floor(256), 255),
		"blocks":         head + "@&==R=X",
		"a lock for two": head + "(#####(\n.#####.\n@&-.|.X",
		"a boulder":      head + "@&O..\n###X#",
		"every object":   read(t, "every-object.txt").Text,
		"the ogre":       read(t, "den.txt").Text,
	} {
		equal(t, name, check(text), "")
	}
}

func parse(t *testing.T, text string) *level.Level {
	t.Helper()
	l, problems := level.Parse(sim.Level{Text: text})
	if l == nil {
		t.Fatal(problems)
	}
	return l
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	const ragged = "ogre level format: 1\nname: Café\nmap:\n  ######\n ##@&a ##\n #  A  X#\n ########\nlinks:\na -> A\n"
	wide := func(text string) string {
		b := []byte{0xff, 0xfe}
		for _, unit := range utf16.Encode([]rune(text)) {
			b = append(b, byte(unit), byte(unit>>8))
		}
		return string(b)
	}
	for _, text := range []string{ragged, read(t, "every-object.txt").Text} {
		for name, saved := range map[string]string{
			"CRLF":             strings.ReplaceAll(text, "\n", "\r\n"),
			"CR":               strings.ReplaceAll(text, "\n", "\r"),
			"a BOM":            "\ufeff" + text,
			"trailing spaces":  strings.ReplaceAll(text, "\n", "  \t \n"),
			"no last newline":  strings.TrimSuffix(text, "\n"),
			"blank last lines": text + "\n \n",
			"UTF-16":           wide(text),
			"Latin-1":          strings.ReplaceAll(text, "é", "\xe9"),
			"capitals":         strings.NewReplacer("map:", "Map :", "links:", "LINKS:", " -> ", "->").Replace(text),
		} {
			equal(t, "the level's being the same with "+name, reflect.DeepEqual(parse(t, saved), parse(t, text)), true)
			equal(t, "its being recognized with "+name, Rules().Levels.Recognizes(sim.Level{Text: saved}), true)
		}
	}
}

func TestTrimmingSpacesThatStandForFloorChangesNothing(t *testing.T) {
	equal(t, "the level's being the same", reflect.DeepEqual(parse(t, head+"@&#X\n    \n.   "), parse(t, head+"@&#X\n\n.")), true)
}

func TestANameNeverCarriesControlCodes(t *testing.T) {
	equal(t, "the name", parse(t, "ogre level format: 1\nname: a\x1b[2Jb\x07\nmap:\n@&X").Name, "a[2Jb")
}

func TestGoldenLevelOfFormat1(t *testing.T) {
	l := parse(t, read(t, "every-object.txt").Text)
	equal(t, "the words", l.Name+": "+l.Idea, "The Museum: One of everything.")
	equal(t, "the menace", l.Menace, 3)
	equal(t, "the standard", l.Standard, level.Kit{Energy: 120, Armour: 1, FirePower: 1, FireSpeed: 1})
	equal(t, "the starts", l.Starts, [...]sim.Point{xy(2, 2), xy(2, 3)})
	keys, doors, pads := l.Find(tile.Key), l.Find(tile.Door), l.Find(tile.Transporter)
	equal(t, "the door of key b", l.Lock(keys[1]), l.Lock(doors[1]))
	equal(t, "the door of key a", l.Lock(keys[0]), l.Lock(doors[0]))
	equal(t, "the arrivals", [...]sim.Point{l.Arrival(pads[0]), l.Arrival(pads[1]), l.Arrival(pads[2])},
		[...]sim.Point{pads[1], pads[0], l.Find(tile.Arrival)[0]})
	stage(t, read(t, "every-object.txt")).shows(`
		########Y#Y###########################
		#@.$%]pq....O>>v###..r..R..M....=..sS#
		#&......#######v###.....t.......=...k#
		#.!.!.!.######.v#(#!.=.M...T..###D#.U#`)
}

// Whatever the text, the checker gives clean messages, and a level that can be
// read can be played: by random keys, and by the bot.
func FuzzLevel(f *testing.F) {
	for _, text := range []string{
		read(f, "every-object.txt").Text, read(f, "den.txt").Text,
		head + "@&X", head + "@O>v\n&X^<", head + "w@1\n&2YX\nlinks:\n1<->2", head + "W@MN\n*&UX", head + "@...\n&.Z.\n/...",
		gallery("mother").Text, head2 + "@iiiIX\n&o.u,\nlinks:\ni -> I: lantern, open 2",
	} {
		f.Add(text, uint64(1))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		file := sim.Level{Name: "f", Text: text}
		sound := true
		for _, p := range Rules().Levels.Check(file) {
			sound = sound && p.Warning
			equal(t, "the message made safe", sim.CleanText(p.Message, 500), p.Message)
		}
		g, err := Rules().New(sim.Setup{Version: version, Seed: seed, Levels: []sim.Level{file}})
		if err != nil {
			equal(t, "passing a level that can't be read", sound, false)
			return
		}
		r, keys, bot := sim.NewRand(seed), moves(), NewBot(0, seed)
		for range calmTime + 5*second {
			in := sim.Inputs{bot.Next(g, nil), sim.Absent}
			if seed%3 > 0 {
				in[1] = sim.Idle
			}
			if seat := r.Below(16); seat < int32(seed%3) {
				in[1-seat] = keys[r.Below(int32(len(keys)))]
			}
			g.Step(in)
		}
	})
}

// head2 is head for format 2.
const head2 = "ogre level format: 2\nmap:\n"

func TestCheckNamesEachFaultOfFormat2(t *testing.T) {
	const link = "\nlinks:\ni -> I: "
	for _, c := range []struct{ name, text, says string }{
		{"NewMarkInFormat1", head + "@&,X", "f:3:3: ',' stands for nothing in a map of format 1"},
		{"NewFieldInFormat1", "ogre level format: 1\nregion: caves\nmap:\n@&X", "f:2:1: the field region needs the first line"},
		{"UnknownRegion", "ogre level format: 2\nregion: moon\nmap:\n@&X", "f:2:1: region must be one of lair, cisterns"},
		{"UnknownBrood", "ogre level format: 2\nbrood: r X r\nmap:\n@&X", "f:2:1: brood must list monsters"},
		{"GuardianWithNoPlace", "ogre level format: 2\nguardian: crab\nmap:\n@&X", "f:3:1: the header names a guardian"},
		{"GuardianOutOfReach", "ogre level format: 2\nguardian: crab\nmap:\n@&,...\n..,.Z.\n..,...", "f:5:5: the guardian can't be reached"},
		{"TrapDoorAcrossAPool", head2 + "@&,X", "f:3:4: the trap door can't be reached"},
		{"SwitchAlone", head2 + "@&jX", "f:3:3: switch j has no portcullis"},
		{"PortcullisAlone", head2 + "@&KX", "f:3:3: portcullis K has no switch"},
		{"BurrowAlone", head2 + "@&oX", "f:3:3: a burrow opens while"},
		{"SwitchBehindItsPortcullis", head2 + "@&iIiX", "f:3:4: warning: portcullis I can't be raised"},
		{"BothPlatesOnOnesSide", head2 + "X@iiI&", "f:3:5: warning: portcullis I can't be raised"},
		{"BellOutOfRange", head2 + "i,,,,,@&IX" + link + "bells", "f:3:9: warning: portcullis I can't be raised"},
		{"ThreePlates", head2 + "@&iiiIX", "f:3:5: two characters can't stand on 3"},
		{"OddRunes", head2 + "@&iiiIX" + link + "runes", "f:3:3: runes light up in pairs"},
		{"BrokenRails", head2 + "@&ii.iiIX" + link + "lantern", "f:3:3: the rails i must make one line"},
		{"WavesWithNoBurrow", head2 + "@&iIX" + link + "waves 2", "f:3:3: the waves of switch i"},
		{"UnknownTerm", head2 + "@&iIX" + link + "levers", `f:5:1: unknown term "levers"`},
		{"BadSeconds", head2 + "@&iIX" + link + "hold 0", "f:5:1: hold must be followed by a whole number from 1 to 60"},
		{"CrossedLink", head2 + "@&iIX\nlinks:\ni -> J: plates", "f:5:1: a link with a colon"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := check(c.text); !strings.HasPrefix(got, c.says) {
				t.Errorf("got %q, want %q", got, c.says)
			}
		})
	}
}

func TestCheckPassesSoundLevelsOfFormat2(t *testing.T) {
	for name, text := range map[string]string{
		"a plate on each side":      head2 + "X@iIi&",
		"one mechanism for another": head2 + "@&iIjjJX",
		"a key behind a portcullis": head2 + "aIi@&AX",
		"a bell across a pool":      head2 + "i,,,,@&IX\nlinks:\ni -> I: Bells , hold 2 ; a remark",
		"a guardian and no exit":    "ogre level format: 2\nguardian: mother\nmap:\n@&...\n...Z.\n.....",
	} {
		equal(t, name, check(text), "")
	}
}

func TestRailsRunTowardsTheirPortcullis(t *testing.T) {
	l := parse(t, head2+"XIii@\n##.i&\nlinks:\ni -> I: lantern")
	if got := l.Mechanisms[0].Switches; !slices.Equal(got, []sim.Point{xy(4, 2), xy(4, 1), xy(3, 1)}) {
		t.Errorf("the rails run %v", got)
	}
}
