package ogreview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

var charsets = [...]cell.Charset{cell.UTF8, cell.DEC, cell.ASCII}

func TestScreensInEachCharset(t *testing.T) {
	for i, name := range []string{"utf8", "dec", "ascii"} {
		screentest.Golden(t, "start-"+name, sampler(t).Draw(cell.MinWidth, cell.MinHeight, charsets[i]))
	}
	screentest.Golden(t, "start-large", sampler(t).Draw(120, 30, cell.UTF8))
}

func TestEveryObjectHasGlyphsOfItsOwn(t *testing.T) {
	for _, charset := range charsets {
		owners := map[string]object{}
		for o := wall; o < objects; o++ {
			looks := o.looks()
			if len(looks) == 0 || catalogue[o].name == "" {
				t.Fatalf("object %d has no look or no name", o)
			}
			for _, l := range looks {
				g := cell.NewGrid(4, 1, charset)
				width := g.Glyph(0, 0, l.glyph, l.style)
				text := strings.TrimSpace(g.String())
				if text != strings.TrimSpace(l.glyph.In(charset)) || width != squareWidth && l.mark != ogreLook.mark {
					t.Errorf("charset %d: the %s comes out as %q", charset, o.noun(), text)
				}
				if other, taken := owners[text]; taken {
					t.Errorf("charset %d: %q is both the %s and the %s", charset, text, o.noun(), other.noun())
				}
				owners[text] = o
			}
		}
	}
}

func TestLegendHasEveryObject(t *testing.T) {
	all := delving(t, 1).page("")
	for o, entry := range catalogue[wall:] {
		if entry.name == "" || entry.does == "" || !strings.Contains(all, entry.name+": ") {
			t.Errorf("the legend lacks object %d, %q", o+int(wall), entry.name)
		}
		if width := len("OVVO : ") + len(entry.name) + len(entry.does); width > cell.MinWidth {
			t.Errorf("the line can't introduce the %s, which takes %d columns", entry.name, width)
		}
	}
}

func TestEachObjectIsNamedOnceNearestFirst(t *testing.T) {
	r := play(t, 1, "###########", "#@&.$.%.$X#", "###########")
	var named []string
	for range 15 * second / 10 {
		r.Step(10)
		line := strings.Split(r.screen().String(), "\n")[cell.MinHeight-rowsBelow]
		if name, _, ok := strings.Cut(line, ":"); ok {
			named = append(named, strings.TrimSpace(name))
		}
	}
	if got, want := slices.Compact(named), []string{"◆  Gem", "♥  Food", "∨∨ Trap door"}; !slices.Equal(got, want) {
		t.Errorf("named %q, want %q", got, want)
	}
}

func TestLessonsGoAsTheKeysAreFound(t *testing.T) {
	r := field(t, 1)
	r.shows("Arrows walk", "x stop", "Space fire", "The Yard", "Room to try things.")
	r.Type("left", titleTime)
	r.hides("Arrows walk")
	r.hides("Room to try things.")
	r.shows("f bring your partner along")
	r.Step(lessonTime)
	r.hides("bring your partner along")
}

func TestHintsNameTheKeysInUse(t *testing.T) {
	r := field(t, 1)
	r.Keys = keyTable().Bind(keys.Overrides{"solo": {"up": {"k"}, "left": {"h"}, "down": {"j"}, "right": {"l"}, "fire": {"tab"}}}, keys.Solo)
	r.shows("khjl walk", "Tab fire")
}

func TestDoorsAndKeysExplainThemselves(t *testing.T) {
	r := play(t, 1, "#######", "#A@.a&#", "#X#####", "#######")
	r.Type("left", 2)
	r.shows("locked", "Its key is somewhere")
	r.Type("right", second/3)
	r.shows("+key", "1 key", "o]", "You found a key")
}

func TestIdleCharacterBeingHurtIsSaidAtOnce(t *testing.T) {
	r := play(t, 1, "########", "#@X#&.t#", "########")
	for full := r.game().Character(1).Energy; r.game().Character(1).Energy == full; r.Step(1) {
		if r.hides("HURT"); r.Tick > 20*second {
			t.Fatal("the troll never struck")
		}
	}
	r.shows("HURT!", "Your partner is being hurt! Return swaps, and e has it fight back.")
	if r.Step(2 * second); r.Bells != 1 {
		t.Errorf("the bell rang %d times, want once", r.Bells)
	}
}

func TestADeadPlayerWatchesThePartner(t *testing.T) {
	gap := strings.Repeat(".", 70)
	r := playLevels(t, 1, levelText(1, strings.Repeat("#", 78), "#t@#"+gap+".&X#", strings.Repeat("#", 78))).overLAN()
	r.until("You were killed by a troll!")
	r.shows("@×", "DEAD")
	g := r.until("Bob must take a cross.")
	if _, ok := find(g, 1); !ok {
		t.Errorf("the partner is out of sight:\n%s", g)
	}
}

func TestRetryWhenBothAreDead(t *testing.T) {
	r := playLevels(t, 1, levelText(1, "########", "#t@&t#X#", "########"))
	for r.game().Phase() != ogre.Defeated && r.Tick < 20*second {
		r.watch(1)
	}
	if r.Type("return", 2); r.game().Phase() != ogre.Defeated {
		t.Error("a Return meant as a swap began a retry")
	}
	screentest.Golden(t, "defeat", r.watch(4*second))
	if r.Type("return", 2); r.game().Retries() != 1 {
		t.Error("Return did not retry")
	}
}

func TestMapShowsOnlyWhatHasBeenSeen(t *testing.T) {
	wall := strings.Repeat("#", 70)
	r := play(t, 1, wall, "#@.%.a"+strings.Repeat(".", 60)+"A.X#", "#&"+strings.Repeat(".", 64)+"####", wall)
	r.Type("m", 1)
	screentest.Golden(t, "map", r.screen())
	r.Type("right", 7*second)
	r.shows("D▄▼")
	r.Type("esc", 1)
	r.hides("m close")
}

func TestBeingHurtClosesTheMap(t *testing.T) {
	r := play(t, 1, "########", "#t.@#&X#", "########")
	r.Type("m", 1)
	r.until("No time for the map")
}

func arena(t testing.TB) rig {
	t.Helper()
	wall, floor := strings.Repeat("#", 24), "#"+strings.Repeat(".", 22)+"#"
	return play(t, 1, wall, floor, floor, floor, floor, "#@/.......Z............#", floor, floor, floor, floor, wall, "#&#", "###")
}

func TestTheOgreWarnsOfHisAttacks(t *testing.T) {
	r := arena(t)
	r.shows("z Z z")
	r.Type("c right c", 10)
	g := r.until("STOMP!")
	screentest.Shows(t, g, "THE OGRE", "after @►", "▼▲▲▼")
	marked := 0
	for _, c := range g.Cells() {
		marked += either(c.Rune == '╳' && c.Style == warningLook.style, 1, 0)
	}
	if marked == 0 {
		t.Errorf("no ground is marked:\n%s", g)
	}
	r.hides("STRIKE!")
	r.until("* dazed *")
	r.shows("STRIKE!")
}

func TestEndingShowsBothScores(t *testing.T) {
	r := play(t, 2, "#######", "#@$$$X#", "#####&#", "#######")
	r.Slow = true
	r.Type("right w", second)
	r.Type("right", second/2)
	if r.Type("n", 1); r.game().Phase() != ogre.Victorious {
		t.Fatalf("the game is not won, or the ending was skipped:\n%s", r.screen())
	}
	screentest.Golden(t, "ending", r.until("Together"))
	if r.Type("n", 2); r.game().Phase() != ogre.Exploring {
		t.Error("n did not begin a new game")
	}
}
