package level

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const castLevel = signature + `: 3
brood: r w
cast: w Wolf, Q champion  troll, _ eel
floor: 4
rare: The ` + "\x1b[2J" + `Larder
story: Full of` + "\a" + ` rats.
rare at: 2,1 to 6, 2
map:
@wQ_,X
tr[\P}
`

func TestFormatThreeLendsMarksAndNamesARareRoom(t *testing.T) {
	l, problems := Parse(sim.Level{Text: castLevel})
	if l == nil {
		t.Fatal(problems)
	}
	if got, want := l.Marks[l.Board.Index(sim.Point{X: 2, Y: 1}):][:3], []byte{MarkWolf, MarkTroll, MarkEel}; !slices.Equal(got, want) {
		t.Errorf("the marks are %q, want %q", got, want)
	}
	if !slices.Equal(l.Champions, []sim.Point{{X: 3, Y: 1}}) || l.Brood != string([]byte{MarkRat, MarkWolf}) || l.Floor != 4 {
		t.Errorf("the champions are %v, the brood %q and the floor %d", l.Champions, l.Brood, l.Floor)
	}
	if ground := l.Board.At(sim.Point{X: 4, Y: 1}); ground != tile.Pool {
		t.Errorf("the eel lies on %c", ground)
	}
	if want := (Rare{"The [2JLarder", "Full of rats.", sim.Point{X: 2, Y: 1}, sim.Point{X: 6, Y: 2}}); l.Rare != want {
		t.Errorf("the rare room is %+v", l.Rare)
	}
	if !l.Rare.Contains(l.Rare.To) || l.Rare.Contains(l.Starts[0]) {
		t.Error("the rare room does not end at its corners")
	}
}

func TestEachMonsterHasItsName(t *testing.T) {
	for mark, name := range map[byte]string{
		MarkRat: "rat", MarkTroll: "troll", MarkSpitter: "spitter", MarkWraith: "wraith",
		MarkShieldbearer: "shieldbearer", MarkStrangler: "strangler", MarkMender: "mender", MarkLobber: "lobber", MarkSlime: "slime",
		MarkEel: "eel", MarkCinder: "cinder", MarkSalamander: "salamander", MarkSkeleton: "skeleton", MarkShade: "shade",
		MarkWolf: "wolf", MarkYeti: "yeti", MarkWisp: "wisp", MarkSentry: "sentry", MarkMirror: "mirror", MarkMagnet: "magnet",
	} {
		if part, _ := ParsePart(name); part.Monster != mark || !IsMonster(mark) || part.String() != name {
			t.Errorf("the %s is read as %q, want %q", name, part.Monster, mark)
		}
	}
}

func TestABadHeaderOfFormatThreeSaysWhy(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"format: 3", "format: 2", `the field cast needs the first line to be "ogre level format: 3"`},
		{"floor: 4", "floor: 0", "floor must be a whole number from 1 to 99"},
		{"w Wolf", "w poodle", `unknown monster "poodle": use rat, troll,`},
		{"w Wolf", "wolf", "each part of a cast is one of the marks"},
		{"w Wolf", "X wolf", "each part of a cast is one of the marks"},
		{"w Wolf", "Q wolf", "the mark Q is cast twice"},
		{"@wQ", "@VQ", "'V' stands for nothing until it is cast"},
		{"@wQ", "@\u0080Q", "stands for nothing in a map"},
		{"brood: r w", "brood: V", "brood must list monsters by their marks, from rtswnumzyQ_"},
		{"brood: r w", "brood: _", "a burrow can't let out the eel"},
		{"brood: r w", "brood: Q", "a burrow can't let out the champion troll"},
		{"rare: ", "; ", "the rare room has no name"},
		{"rare at: ", "; ", "the rare room has no place"},
		{"to 6, 2", "to 7,2", "outside the map of 6 by 2"},
		{"to 6, 2", "to 1,2", "rare at must be the column and row"},
		{"to 6, 2", "to 6,2 or so", "rare at must be the column and row"},
	} {
		_, problems := Parse(sim.Level{Text: strings.Replace(castLevel, c.old, c.with, 1)})
		if len(problems) == 0 || !strings.Contains(problems[0].Message, c.want) {
			t.Errorf("%q gives %v, want %q", c.with, problems, c.want)
		}
	}
}

func FuzzFormatThree(f *testing.F) {
	f.Add(castLevel)
	f.Add(signature + ": 3\nregion: crypt\nguardian: lich\ncast: V champion shade\nmap:\n@...)\n..Z.V\n.....")
	f.Fuzz(func(t *testing.T, text string) {
		l, problems := Parse(sim.Level{Text: text})
		for _, p := range problems {
			if strings.ContainsFunc(p.Message, sim.Unshowable) {
				t.Errorf("%q is not safe to show", p.Message)
			}
		}
		if l == nil {
			return
		}
		if strings.ContainsFunc(l.Rare.Name+l.Rare.Story, sim.Unshowable) || !l.Board.Contains(l.Rare.To) {
			t.Errorf("the rare room is %+v", l.Rare)
		}
		for _, at := range l.Champions {
			if !IsMonster(l.Marks[l.Board.Index(at)]) {
				t.Errorf("the champion at %v is no monster", at)
			}
		}
	})
}
