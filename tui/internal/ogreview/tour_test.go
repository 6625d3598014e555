package ogreview

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// windows to try: the smallest, the usual ones, and those just either side of a change of layout.
var windowSizes = [][2]int{{80, 24}, {81, 25}, {100, 29}, {112, 30}, {114, 24}, {120, 35}, {143, 41}, {144, 41}, {174, 41}, {200, 55}, {80, 60}, {300, 80}}

func tourFloor(number int, region, headers string, rows ...string) sim.Level {
	return sim.Level{Name: "tour.txt", Text: fmt.Sprintf("ogre level format: 3\nname: The Old Steps\nfloor: %d\nregion: %s\n%smap:\n%s\n", number, region, headers, strings.Join(rows, "\n"))}
}

// touring starts a run whose first floor has a shrine and then a rare room, and whose stairs
// then fork between two guardians. With boons named, every hero has those.
func touring(t testing.TB, here, all int, rank uint8, boons ...string) rig {
	t.Helper()
	wide := strings.Repeat(".", 40)
	den := []string{wide, wide, wide, "@" + wide[1:30] + "Z" + wide[31:], wide, wide, "X" + wide[1:]}
	setup := sim.Setup{Game: "deeps", Version: 2, Seed: 42, Rank: rank, Locked: 1<<32 - 1, Levels: []sim.Level{
		tourFloor(1, "cisterns", "rare: The Larder\nstory: Somebody was saving all this.\nrare at: 14,1 to 16,3\n", wide[:20], "@.....}...........X.", wide[:20]),
		tourFloor(2, "crypt", "guardian: lich\n", den...), tourFloor(2, "glacier", "guardian: wyrm\n", den...),
	}}
	rules := ogre.DeepsRules()
	if len(boons) > 0 {
		rules = ogre.DeepsWith(boons...)
	}
	r := rig{screentest.NewRig(t, Deeps(), rules, setup, here), t}
	copy(r.Names[:], []string{"Ann", "Bob", "Cy", "Dee"}[:all])
	r.Step(1)
	return r
}

// walkUntil has everybody walk right until something is true.
func (r rig) walkUntil(done func() bool) rig {
	r.t.Helper()
	r.order(sim.AllSeats, ogre.Hold(sim.Right), 0)
	for limit := r.Tick + 40*second; !done(); r.Step(1) {
		if r.Tick > limit {
			r.t.Fatalf("they never got there:\n%s", r.screen())
		}
	}
	return r.order(sim.AllSeats, ogre.Stop, 1)
}

func (r rig) toFork() rig {
	return r.walkUntil(func() bool { return r.game().Phase() == ogre.Forking })
}

// reads fails the test unless every word of each text is on a grid, and nothing has been clipped.
func reads(t testing.TB, g *cell.Grid, texts ...string) {
	t.Helper()
	screen := strings.ToLower(g.String())
	for word := range strings.FieldsSeq(strings.ToLower(strings.Join(texts, " ")) + " ") {
		if !strings.Contains(screen, strings.TrimRight(word, ";.")) {
			t.Fatalf("at %dx%d, %q is cut off:\n%s", g.W, g.H, word, g)
		}
	}
	if strings.Contains(screen, "…") {
		t.Fatalf("at %dx%d, something is clipped:\n%s", g.W, g.H, g)
	}
}

// goldenSizes compares the screen at three sizes with those kept.
func (r rig) goldenSizes(name string) {
	r.t.Helper()
	screentest.Golden(r.t, name+"-80x24", r.Draw(80, 24, cell.ASCII))
	screentest.Golden(r.t, name+"-120x35", r.Draw(120, 35, cell.UTF8))
	screentest.Golden(r.t, name+"-200x55", r.Draw(200, 55, cell.UTF8))
}

var someBoons = []string{"Ember", "Frost", "Steam", "Skewer", "Chain Reaction", "Scorched Earth", "Second Wind", "Familiar", "Ricochet", "Chain Lightning"}

func TestARunAtThreeSizes(t *testing.T) {
	r := touring(t, 1, 4, 0)
	r.goldenSizes("heroes")
	r.ready().toFork().order(0b110, ogre.Choose(1), 1).goldenSizes("fork")
	r.order(sim.AllSeats, ogre.Choose(0), 2).goldenSizes("boons")

	r = touring(t, 1, 4, 2, someBoons...).ready().order(0b10, ogre.Ability, 1).order(0b1, ogre.Step(sim.Down), 3*second)
	r.Slow = true
	r.goldenSizes("party")
	r.Book[0] = someNews
	r.order(0b1, ogre.GiveUp, 2*second).goldenSizes("closing")
}

func TestARegionAndTheRankAreAnnounced(t *testing.T) {
	r := touring(t, 1, 1, 2)
	r.shows("Rank 2: " + ogre.Ranks()[1])
	r.tap(' ').shows("You enter the Cisterns.", ogre.RegionOf("cisterns").Danger.Lore, ogre.Ranks()[0], ogre.Ranks()[1], "rank 2")
	if page := r.page("The rules of rank 2"); !strings.Contains(page, ogre.Ranks()[1]) || strings.Contains(page, ogre.Ranks()[2]) {
		t.Errorf("the help gives these as the rules:\n%s", page)
	}
	r.toFork().tap(' ', ' ', ' ')
	risk, reward := r.game().Bargain()
	r.shows("You enter the Crypt.", "Risk: "+risk, "Reward: "+reward, "the Lich is waiting")
}

func TestAShrineSaysWhatItSellsAndHowToBuy(t *testing.T) {
	r := touring(t, 1, 1, 0).ready().order(0b1, ogre.Step(sim.Right), second)
	r.hides("Shrine: a boon")
	shrine := r.game().Shrines()[0]
	offer, price, _ := r.game().ShrineOffer(0, shrine)
	r.walkUntil(func() bool { return r.at(0).X == shrine.X-2 })
	r.shows(fmt.Sprintf("for %d of your energy", price), offer.Name, offer.Does, offer.Family, "stand on it, and Space buys", "every later shrine asks more")
	r.Type("right", second)
	r.shows("Space buys it")
	r.hides("Stopped")
	r.Draw(120, 35, cell.UTF8)
	r.send(' ', keys.Press, 1)
	screentest.Shows(t, r.Draw(120, 35, cell.UTF8), "│ "+offer.Name+": ")
	r.shows(fmt.Sprintf("You bought %s, for %d energy.", offer.Name, price))
	r.hides("Shrine: a boon")
	r.until("Boons: " + offer.Name)
}

func TestARareRoomTellsItsStoryOnce(t *testing.T) {
	r := touring(t, 1, 1, 0).ready()
	r.hides("The Larder")
	r.walkUntil(func() bool { return r.at(0).X == 15 }).shows("The Larder", "Somebody was saving all this.")
	r.Step(8 * second)
	r.hides("The Larder")
}

func TestAChampionIsNamedAsItWakes(t *testing.T) {
	r := banding(t, 1, 1, tourFloor(1, "glacier", "cast: Q champion yeti\n", "@"+strings.Repeat(".", 30)+"Q", "X")).ready()
	champion, _ := r.game().Monsters()[0].Champion()
	r.walkUntil(func() bool { return r.game().Monsters()[0].Awake }).shows(champion.String(), champion.Trait.Lore())
}

func TestAGuardianHasABarAndTheHintThatBeatsIt(t *testing.T) {
	r := touring(t, 1, 2, 0).ready().toFork().order(0b11, ogre.Choose(1), 1)
	for r.game().Phase() == ogre.Choosing {
		r.order(0b11, ogre.Choose(0), 1)
	}
	r.Step(5 * second)
	r.walkUntil(func() bool { return sceneOf(&r.Context).fighting() })
	r.shows("THE WYRM", "after ", sentence(ogre.Wyrm.Lore()))
	r.hides("The Wyrm: ")
	r.Now += hintTime
	r.shows(sentence(ogre.Wyrm.Weakness()))
}

func TestEveryBoonHeldIsInSightAtAnySize(t *testing.T) {
	r := touring(t, 1, 4, uint8(ogre.TopRank), someBoons...).ready().order(0b1, ogre.Step(sim.Down), 4*second)
	r.Online = true
	r.Type("m", 1) // A small window has them beside the map.
	for _, size := range windowSizes {
		g := cell.NewGrid(size[0], size[1], cell.UTF8)
		spare := r.View.Draw(&r.Context, g)
		reads(t, g, append([]string{"Ann Bob Cy Dee Warden Thief Witch Gunner Rampart Dash Vortex Bomb ready"}, someBoons...)...)
		if wide := layoutOf(g).side.W > 0; wide != (spare.Panel.W >= view.MinPanelWidth && spare.Panel.H >= 3) {
			t.Errorf("at %v the chat is left %v", size, spare.Panel)
		}
	}
}

var someNews = &book.News{
	Gains: []book.Gain{{Kind: book.Opened, Text: "The Warden's Quake is open."}, {Kind: book.Best, Text: "Your deepest run"}, {Kind: book.Found, Text: "Met the eel"}},
	Next:  []string{"Beat a guardian", "Buy from three shrines in a run"},
}

func TestTheLastCardIsWholeAtAnySizeAndCanBeCopied(t *testing.T) {
	for _, players := range []int{1, 2, 4} {
		r := touring(t, 1, players, 3, someBoons...).ready().order(0b1, ogre.GiveUp, 2*second)
		r.Book[0] = someNews
		for _, size := range windowSizes {
			g := r.Draw(size[0], size[1], cell.UTF8)
			reads(t, g, "kills", "Ann, the Warden", someNews.Gains[0].Text, someNews.Gains[1].Text, someNews.Next[0])
			if screentest.Shows(t, g, "schloorp deeps --seed 42 --rank 3"); g.WantsMouse() {
				t.Error("the mouse isn't free to select the command")
			}
		}
	}
}

func TestTheHelpAgreesWithTheRulesOnWhatHurtsTheOgre(t *testing.T) {
	for name, r := range map[string]rig{"campaign": arena(t), "deeps": touring(t, 1, 1, 0)} {
		if help := r.page(""); strings.Contains(help, ogre.TheOgre.Lore()) != r.game().Delving() || strings.Contains(help, "only annoy") == r.game().Delving() {
			t.Errorf("%s: the help is wrong about shots:\n%s", name, help)
		}
	}
}

func TestTheLegendBeginsWithThisFloor(t *testing.T) {
	page := touring(t, 1, 1, 0).page("On this floor")
	if !strings.Contains(page, "Shrine: ") || !strings.Contains(page, ogre.Eel.Lore()) || strings.Contains(page, "Wolf") {
		t.Errorf("the page has:\n%s", page)
	}
}

func TestTheHelpHasEveryBoonAndWhatItIsMadeOf(t *testing.T) {
	r := touring(t, 1, 1, 0)
	for _, b := range r.game().Deck() {
		if page := r.page(either(combined(b), "Combined", "Families")); !strings.Contains(page, b.Name) || !strings.Contains(page, andList(b.Needs)) {
			t.Errorf("the help lacks %s", b.Name)
		}
	}
}

func BenchmarkSidePanel(b *testing.B) {
	r := touring(b, 1, 4, 3, someBoons...).ready()
	g := cell.NewGrid(200, 55, cell.UTF8)
	s, side := sceneOf(&r.Context), layoutOf(g).side
	b.ReportAllocs()
	for b.Loop() {
		r.View.(*deeps).drawSide(s, g, side, true)
	}
}

func BenchmarkChoice(b *testing.B) {
	r, g := touring(b, 1, 4, 3), cell.NewGrid(200, 55, cell.UTF8)
	b.ReportAllocs()
	for b.Loop() {
		r.View.Draw(&r.Context, g)
	}
}

func TestASlowLineIsSparedTheShotsOfFriendsAtOtherScreens(t *testing.T) {
	r := touring(t, 1, 2, 0).ready().order(0b11, ogre.Face(sim.Right), 5*second).order(0b11, ogre.AutoFire, second/3)
	for _, r.Slow = range []bool{false, true} {
		_, friend, _ := strings.Cut(r.screen().String(), "&→")
		friend, own, _ := strings.Cut(friend, "@►")
		if strings.Contains(friend, "─") == r.Slow || !strings.Contains(own, "×") {
			t.Errorf("with slow = %v:\n%s", r.Slow, r.screen())
		}
	}
}

func TestAGuardiansShellHidesNoWarning(t *testing.T) {
	wide := strings.Repeat(".", 20)
	r := banding(t, 1, 1, tourFloor(1, "lair", "guardian: crab\n", wide, wide, wide, "...@.....Z..........", wide, wide, wide)).ready()
	for r.game().Phase() == ogre.Exploring && (len(r.game().Zones()) == 0 || r.game().Zones()[0].Radius != 1) {
		r.Step(1)
	}
	screentest.Shows(t, r.Draw(80, 24, cell.ASCII), "xx")
}

func TestTheHelpSaysWhereFoodAndStrengthComeFrom(t *testing.T) {
	r := touring(t, 1, 1, 0)
	for title, says := range map[string]string{"Things to fear": "leaves food", "Set pieces": "more each time", "Combined boons": "all the harm"} {
		if page := r.page(title); !strings.Contains(page, says) {
			t.Errorf("%s doesn't say %q:\n%s", title, says, page)
		}
	}
}
